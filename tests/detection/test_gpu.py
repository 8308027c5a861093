"""The GPU back end: on CUDA where there is one, and on PyTorch's CPU device everywhere."""

import threading

import numpy as np
import pytest
import torch

import seasight
from seasight import Detector, SeasightError
from seasight.boxes import iou
from seasight.detection import gpu
from seasight.network import batching
from seasight.network.hardware import Hardware
from seasight.parallel import thread_map

pytestmark = pytest.mark.slow

CUDA = pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU"))


@pytest.fixture(params=["cpu", CUDA])
def device(request, monkeypatch):
    monkeypatch.setattr(gpu, "find_gpu", lambda _: Hardware.choose(request.param))
    monkeypatch.setattr(batching, "BATCH", 4)
    return "cuda"


def assert_alike(expected, found):
    """Every confident box on either side has its like on the other."""
    for first, second in ((expected, found), (found, expected)):
        for one, other in zip(first.samples, second.samples, strict=True):
            sure = one.boxes[one.boxes.score > 0.5]
            assert ((iou(sure, other.boxes) > 0.75) & (sure.class_id[:, None] == other.boxes.class_id)).any(1).all()
        assert (first.table["score"] > 0.5).sum() > len(first)


def test_it_finds_what_the_cpu_does(device, nano, small_yolo):
    options = {"media": small_yolo / "images", "model": nano.folder, "conf": 0.2}
    assert_alike(seasight.detect(**options), seasight.detect(**options, device=device))


def test_a_pictures_boxes_do_not_depend_on_its_batch(device, nano, small_yolo):
    """On CUDA, the later batches of each shape replay a graph, and the shapes take turns."""
    frames = [sample.load().pixels for sample in seasight.read_dataset(small_yolo).samples[:6]]
    frames += [np.ascontiguousarray(frame[:64]) for frame in frames[:3]]
    network = Detector(nano.folder, device=device).pipeline.network
    expected = [network(frame, alone=False)[0] for frame in frames]
    for number, found in enumerate(thread_map(lambda frame: network(frame, alone=False)[0], frames * 3, 8)):
        np.testing.assert_array_equal(found, expected[number % len(frames)])


def test_waiting_pictures_share_a_run_and_its_failure(device, nano):
    network, sizes = Detector(nano.folder, device=device).pipeline.network, []

    def full(_, pictures):
        sizes.append(len(pictures))
        raise torch.OutOfMemoryError

    def call(_):
        with pytest.raises(SeasightError, match="out of memory"):
            network(np.zeros((64, 64, 3), np.uint8), alone=False)

    network._run, threads = full, [threading.Thread(target=call, args=[i]) for i in range(6)]
    with network._running:
        for thread in threads:
            thread.start()
        while len(network._waiting) < len(threads):
            threads[0].join(0.01)
    for thread in threads:
        thread.join()
    assert sizes == [4, 2]


def test_survey_runs_on_it_and_keeps_its_results_apart(device, nano, small_yolo, tmp_path, caplog):
    on_cpu = seasight.survey(small_yolo / "images/val", tmp_path, model=nano.folder)
    with caplog.at_level("INFO"):
        on_gpu = seasight.survey(small_yolo / "images/val", tmp_path, model=nano.folder, device=device)
    assert "earlier run" not in caplog.text
    assert (on_cpu.counts["count"] - on_gpu.counts["count"]).abs().sum() <= 2


def test_the_bundled_models_open_on_it(device, scenes):
    for model in ("seabed", "reef"):
        expected, found = (Detector(model, conf=0.01, device=name)(scenes[0].pixels) for name in ("cpu", device))
        assert iou(expected[:1], found).max() > 0.8
        assert found.score[0] == pytest.approx(expected.score[0], abs=0.08)


@pytest.mark.skipif(torch.cuda.is_available() or torch.backends.mps.is_available(), reason="there is a GPU")
def test_without_a_gpu_auto_is_the_cpu_and_cuda_says_so():
    assert Detector(device="Auto").pipeline.batch == 0
    with pytest.raises(SeasightError, match="no device 'cuda' here"):
        Detector(device="cuda")


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
@pytest.mark.parametrize("preset", ["default", "nano", "paper"])
def test_each_preset_trains_on_it(preset, small_yolo, dinov2_weights, resnet_weights, tmp_path):
    branch_weights = {"default": dinov2_weights, "paper": resnet_weights}.get(preset)
    options = {"weights": "scratch", "branch_weights": branch_weights, "image_size": 128, "report": False}
    model = seasight.train(small_yolo, tmp_path / "mine", preset=preset, epochs=20, device="cuda", **options)
    assert model.manifest.training.device.startswith("CUDA")
    for name in ("cpu", "cuda"):
        assert len(seasight.detect(small_yolo / "images/val", model=model.folder, device=name)) == 6
