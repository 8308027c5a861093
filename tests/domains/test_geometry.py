import math

import cv2
import numpy as np
import pytest
import torch
from PIL import Image

import seasight
from seasight import SeasightError
from seasight.domains.geometry import Depth, geometry
from seasight.optics import WATERS, Camera, render_scene

SIZE = (320, 180)


def labelled(tmp_path, depth, name="a.npy", **options):
    for folder in ("images", "depth"):
        (tmp_path / folder).mkdir(exist_ok=True)
    Image.new("RGB", SIZE).save(tmp_path / "images/a.jpg")
    np.save(tmp_path / "depth" / name, depth) if name.endswith("npy") else cv2.imwrite(
        str(tmp_path / "depth" / name), depth
    )
    return seasight.label(tmp_path / "images", depth=tmp_path / "depth", **options)


def pose(labels):
    return labels.table.select("orientation_category", "perspective_category").row(0)


@pytest.mark.parametrize(
    ("tilt", "roll", "expected"),
    [
        (0, 0, ("upright", "nadir")),
        (15, 10, ("upright", "nadir")),
        (45, 0, ("upright", "oblique")),
        (45, -12, ("tilted", "oblique")),
        (45, 35, ("rotated", "oblique")),
        (70, 0, ("upright", "front")),
        (78, 0, ("upright", "front")),
        (68, -30, ("rotated", "front")),
    ],
)
@pytest.mark.parametrize("height", [0.5, 4])
def test_rendered_poses(tmp_path, tilt, roll, expected, height):
    scene = render_scene(Camera(height, tilt, roll, size=SIZE), WATERS["clear"], animals=0)
    assert pose(labelled(tmp_path, scene.depth)) == expected


def test_a_level_seabed_gives_the_formula(tmp_path):
    camera = Camera(tilt=40, size=SIZE)
    half_view = SIZE[1] / 2 / camera.focal_length
    difference = labelled(tmp_path, camera.seabed()[1]).table["bg_relative_top_bottom_diff"].item()
    assert difference == pytest.approx(-4 / 3 * half_view * math.tan(math.radians(40)), rel=0.01)


@pytest.mark.parametrize(
    ("name", "store", "options"),
    [
        ("a_depth.png", lambda metres: (1000 * metres).astype(np.uint16), {}),
        ("A.TIF", lambda metres: metres[::2, ::2], {}),
        ("a.pfm", lambda metres: metres, {}),
        ("a.jpg.npy", lambda metres: (50 / metres)[None], {"inverse_depth": True}),
    ],
)
def test_unit_format_and_size_do_not_matter(tmp_path, name, store, options):
    labels = labelled(tmp_path, store(Camera(tilt=45, size=SIZE).seabed()[1]), name, **options)
    assert labels.table["bg_relative_top_bottom_diff"].item() == pytest.approx(-0.525, abs=0.005)


@pytest.mark.parametrize("invalid", [0, -9999, np.nan, np.inf, 3.4e38])
def test_invalid_pixels_are_ignored(tmp_path, invalid):
    depth = np.full(SIZE[::-1], 2, np.float32)
    depth[:50, :100] = invalid
    depth[170, 300] = 1e-4  # a stray match
    assert pose(labelled(tmp_path, depth)) == ("upright", "nadir")
    depth[:60] = invalid
    labels = labelled(tmp_path, depth)
    assert pose(labels) == ("upright", "unknown")
    assert "no background with valid depth" in labels.notes[-1]


def test_objects_are_not_background():
    nearness, background = np.ones((90, 90), np.float32), np.ones((90, 90), np.uint8)
    nearness[:30, :20], background[:30, :20] = 9, 0
    assert list(geometry(Depth(nearness, False), background).values()) == [0, 0, 0]
    assert geometry(Depth(nearness, False), 0 * background) == {}


@pytest.mark.parametrize(
    ("depth", "cause"),
    [
        (np.full((180, 320, 3), (9, 90, 200), np.uint8), "colour picture"),
        (np.ones((320, 180), np.uint8), "not the shape"),
    ],
)
def test_a_bad_map_is_a_failure(tmp_path, depth, cause):
    labels = labelled(tmp_path, depth, "a.png")
    assert cause in labels.failures[0].reason
    assert pose(labels) == ("unknown", "unknown")


def test_maps_named_like_no_image_are_an_error(tmp_path):
    with pytest.raises(SeasightError, match="no depth map named like an image"):
        labelled(tmp_path, np.ones((180, 320)), "other.npy")


@pytest.mark.slow
def test_depth_anything_from_a_folder(tmp_path, scenes):
    """The stand-in has Depth Anything V2's architecture and preprocessing, but is tiny and untrained."""
    import transformers

    torch.manual_seed(0)
    backbone = transformers.Dinov2Config(
        hidden_size=16,
        num_hidden_layers=4,
        num_attention_heads=2,
        out_indices=[1, 2, 3, 4],
        reshape_hidden_states=False,
        image_size=70,
    )
    config = transformers.DepthAnythingConfig(
        backbone_config=backbone,
        reassemble_hidden_size=16,
        neck_hidden_sizes=[8] * 4,
        fusion_hidden_size=8,
        head_hidden_size=8,
        initializer_range=0.15,
    )
    network = transformers.DepthAnythingForDepthEstimation(config).eval()
    torch.nn.init.constant_(network.head.conv3.bias, 20)
    prepare = transformers.DPTImageProcessor(
        size={"height": 70, "width": 70}, keep_aspect_ratio=True, ensure_multiple_of=14
    )
    for part in (network, prepare):
        part.save_pretrained(tmp_path / "tiny")
    with torch.no_grad():
        raw = network(**prepare(Image.fromarray(scenes[0].pixels), return_tensors="pt")).predicted_depth[0].numpy()
    row = seasight.label(scenes[0].pixels, depth_model=tmp_path / "tiny").table.row(0, named=True)
    third = len(raw) // 3
    assert raw.std() > 0.01
    assert row["bg_top_bottom_depth_diff"] == pytest.approx(raw[:third].mean() - raw[-third:].mean(), abs=1e-4)
    assert row["bg_depth_range_p90_p10"] == pytest.approx(np.ptp(np.percentile(raw, [10, 90])), abs=1e-4)
    assert row["depth_from"] == "tiny"
    assert "unknown" not in (row["orientation_category"], row["perspective_category"])
    with pytest.raises(SeasightError, match="could not be loaded"):
        seasight.label(scenes[0].pixels, depth_model=tmp_path)
