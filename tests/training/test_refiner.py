"""Stage 3, against direct computations."""

import math
import time
from copy import deepcopy

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from seasight import Boxes
from seasight.detection.decode import Proposals
from seasight.detection.features import FEATURES, features
from seasight.detection.letterbox import letterbox
from seasight.detection.pipeline import rescored
from seasight.detection.refiner import Refiner
from seasight.media import Frame
from seasight.network.batching import BatchedNetwork
from seasight.network.hardware import Hardware
from seasight.network.model import Network
from seasight.training.refiner import boosting
from seasight.training.refiner.boosting import Examples, fit, focal_derivatives, labels_of


def full_maps(network, view):
    """The five sources with all their channels, and the channel and spatial attention on each."""
    seen = {}
    modules = {"p3": network.model[4], "branch": network.branch} | {i: network.fusions[i] for i in (0, 1)}
    modules |= {(i, "before"): network.fusions[i].compress for i in (0, 1)}
    for name, module in modules.items():
        module.register_forward_hook(lambda _, __, made, name=name: seen.update({name: made}))
    network(torch.from_numpy(view.pixels).permute(2, 0, 1)[None] / 255)
    sources, attention = [seen["p3"], seen[0], seen[1], *seen["branch"]], []
    for position, source in enumerate(sources):
        if position in (1, 2):  # Woo et al.'s equations 2 and 3
            cbam, x = network.fusions[position - 1].cbam, seen[position - 1, "before"]
            pooled = x.mean((2, 3), keepdim=True), x.amax((2, 3), keepdim=True)
            channel = sum(cbam.channel.fc2(cbam.channel.fc1(p).relu()) for p in pooled).sigmoid()
            x = x * channel
            spatial = cbam.spatial.conv(torch.stack([x.mean(1), x.amax(1)], 1)).sigmoid()
        else:
            means = source.mean((2, 3)), source.mean(1, keepdim=True)
            channel, spatial = (((m - m.mean()) / (m.var(correction=0) + 1e-6).sqrt()).sigmoid() for m in means)
        attention.append((channel.numpy(), spatial[0, 0].numpy()))
    return [source[0].double().numpy() for source in sources], attention


def direct_features(i, corners, class_scores, view, sources, attention):
    (left, top), (width, height) = view.offset, view.inner
    corners = corners.clip([left, top] * 2, [left + width, top + height] * 2)
    x1, y1, x2, y2 = corners[i]

    def inside(array, stride):
        rows, columns = (slice(int(a // stride), math.ceil(b / stride)) for a, b in ((y1, y2), (x1, x2)))
        return array[..., rows, columns]

    share = class_scores[i] / class_scores[i].sum()
    w, h = max(x2 - x1, 1), max(y2 - y1, 1)
    row = [class_scores[i].max(), share.max(), -sum(p * math.log(p) for p in share), w / h, w * h / width / height]
    row += [((x1 + x2) / 2 - left) / width, ((y1 + y2) / 2 - top) / height]
    crop = inside(view.pixels.transpose(2, 0, 1), 1)
    row += [*crop.mean(axis=(1, 2)), *crop.std(axis=(1, 2))]
    strides = 8, 16, 32, 8, 16
    for source, stride in zip(sources, strides, strict=True):
        row += [statistic(inside(source, stride)) for statistic in (np.mean, np.std, np.max, np.min)]
    for (channel, spatial), stride in zip(attention, strides, strict=True):
        row += [channel.mean(), inside(spatial, stride).mean(), inside(spatial, stride).std()]
    centres = (corners[:, :2] + corners[:, 2:]) / 2
    distances = {j: math.dist(centres[i], centres[j]) for j in range(len(corners)) if j != i}
    near = [class_scores[j].max() for j, distance in distances.items() if distance <= math.hypot(x2 - x1, y2 - y1)]
    return [*row, np.mean(near or 0), len(near), min(distances.values()) / math.hypot(width, height)]


@pytest.mark.parametrize("count", [3, 150])  # few boxes take their colours directly, and many from summed areas
@torch.no_grad()
@pytest.mark.slow
def test_the_51_features_equal_the_direct_computation(scenes, count):
    torch.manual_seed(0)
    rng, classes = np.random.default_rng(count), ("a", "b", "c")
    view = letterbox(Frame(scenes[0].pixels, (960, 540)), 192, enhance="percentile")
    network = Network(classes, "yolov8n", "resnet50", attention=True)
    for norm in (module for module in network.modules() if isinstance(module, torch.nn.BatchNorm2d)):
        norm.momentum = 1  # or untrained maps fade to nothing
    network(torch.from_numpy(view.pixels).permute(2, 0, 1)[None].repeat(2, 1, 1, 1) / 255)
    network.eval()
    centres, halves = rng.uniform((5, 15), (187, 110), (count, 2)), rng.uniform(0.2, 7, (count, 2)) ** 2
    corners, scores = np.hstack([centres - halves, centres + halves]), rng.uniform(0.01, 1, (count, 3))
    proposals = Proposals(Boxes.of(corners, scores.argmax(axis=1), classes, scores.max(axis=1)), scores)
    outputs = BatchedNetwork(deepcopy(network), Hardware.choose("cpu"), described=True, half=False)(
        view.pixels, alone=True
    )
    rows, slow = np.arange(1, count), full_maps(network, view)
    expected = [direct_features(i, corners, scores, view, *slow) for i in rows]
    assert len(set(FEATURES)) == 51
    assert np.ptp(expected, axis=0).astype(bool).sum() >= 40
    np.testing.assert_allclose(features(proposals, rows, view, outputs[1:]), expected, rtol=1e-3, atol=1e-4)
    assert features(proposals, rows[:0], view, outputs[1:]).shape == (0, 51)
    unbranched = np.isnan(features(proposals, rows, view, outputs[1:4])).any(axis=0)
    assert unbranched.tolist() == [name.startswith("branch") for name in FEATURES]


@given(st.floats(-12, 12), st.integers(0, 1))
def test_focal_derivatives_equal_numerical_ones(margin, label):
    def loss(x):
        p = 1 / (1 + math.exp(-x if label else x))
        return -(0.25 if label else 0.75) * (1 - p) ** 2 * math.log(p)

    h = 1e-3
    gradient, hessian = focal_derivatives(np.array([margin]), np.array([label]))
    assert gradient[0] == pytest.approx((loss(margin + h) - loss(margin - h)) / (2 * h), abs=1e-6)
    assert hessian[0] == pytest.approx((loss(margin + h) - 2 * loss(margin) + loss(margin - h)) / h**2, abs=1e-6)


@pytest.mark.parametrize(
    ("right", "kind", "expected"), [(100, 0, 1), (50, 0, 1), (49, 0, -1), (30, 0, -1), (29, 0, 0), (100, 1, 0)]
)
def test_a_proposals_label_follows_its_overlap_and_class(right, kind, expected):
    truth = Boxes.of([0, 0, 100, 10], [0], ("a", "b"))
    assert labels_of(Boxes.of([0, 0, right, 10], [kind], truth.classes), truth).tolist() == [expected]


def test_a_proposal_in_a_crowd_teaches_nothing():
    crowd = Boxes.of([0, 0, 100, 100], [0], ("a",), crowd=[True])
    assert labels_of(Boxes.of([10, 10, 20, 20], [0], ("a",)), crowd).tolist() == [-1]


def test_filter_and_rescoring():
    proposals = Boxes.of([[0, 0, 1, 1]] * 3, [0] * 3, ("a",), [0.8, 0.6, 0.4])
    assert rescored(proposals, np.array([0.49, 0.5, 1]), 0.5).score.tolist() == [0.3, 0.4]


def examples(seed, count, telling=True):
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(count, 51)).astype(np.float32)
    return Examples(values, ((values[:, 7] if telling else rng.normal(size=count)) > 0.8).astype(int))


@pytest.mark.slow
def test_the_trees_find_the_telling_feature():
    trees, settings = fit(examples(0, 1500), examples(1, 300), seed=0)
    fresh = examples(2, 500)
    assert ((Refiner(trees.model_to_string())(fresh.features) >= 0.5) == fresh.labels).mean() > 0.97
    assert FEATURES[trees.feature_importance("gain").argmax()] == "red_mean"
    assert (settings["num_leaves"], settings["settings_tried"]) == (63, 1)
    assert (
        fit(examples(0, 1500, False), examples(1, 300, False), seed=0)[0].best_iteration < 450
    )  # on noise it stops early


def test_the_grid_search_keeps_the_best_and_ends_in_time(monkeypatch):
    assert math.prod(map(len, boosting.GRID.values())) == 243
    monkeypatch.setattr(boosting, "_ROUNDS", 10)
    monkeypatch.setattr(boosting, "GRID", {"learning_rate": (0.01, 0.1, 0.02)})
    settings = fit(examples(0, 500), examples(1, 200), 0, search_until=math.inf)[1]
    assert (settings["learning_rate"], settings["settings_tried"]) == (0.1, 4)
    assert fit(examples(0, 500), examples(1, 200), 0, search_until=time.monotonic())[1]["settings_tried"] == 1
