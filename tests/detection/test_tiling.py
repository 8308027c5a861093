import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import seasight
from seasight import Boxes
from seasight.boxes import iou
from seasight.detection.tiling import find_tiled, tile_starts
from seasight.evaluation import match, precision_recall
from seasight.media import Frame
from seasight.optics import WATERS, Camera, render_scene


def blobs(frame, sees_whole_frame):
    """A detector that is right about whatever part of an object it is shown."""
    stats = cv2.connectedComponentsWithStats(np.ascontiguousarray(frame.pixels[..., 0]))[2][1:, :4]
    stats = stats[: None if sees_whole_frame or max(frame.size) <= 200 else 0]
    return Boxes.of(
        np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:]]), [0] * len(stats), ("a",), [0.9] * len(stats)
    )


@given(st.integers(0, 10_000), st.booleans())
def test_each_object_gets_one_box_wherever_the_seams_fall(seed, sees_whole_frame):
    rng = np.random.default_rng(seed)
    size = tuple(rng.integers(210, 800, 2).tolist())
    pixels, corners = np.zeros((*size[::-1], 3), np.uint8), []
    for _ in range(60):
        extent = rng.integers(6, rng.choice([30, 30, 150]), 2)
        (x1, y1) = start = rng.integers(0, size - extent)
        x2, y2 = start + extent
        if not pixels[max(y1 - 1, 0) : y2 + 1, max(x1 - 1, 0) : x2 + 1].any():
            pixels[y1:y2, x1:x2] = 255
            corners.append([x1, y1, x2, y2])
    found = find_tiled(Frame(pixels, size), 200, lambda frame: blobs(frame, sees_whole_frame), 0.5)
    assert sorted(found.xyxy.tolist()) == sorted(corners)


@pytest.mark.parametrize(("length", "expected"), [(500, [0]), (640, [0]), (641, [0, 1]), (1920, [0, 427, 853, 1280])])
def test_tiles_cover_the_frame(length, expected):
    assert tile_starts(length, 640) == expected


@pytest.mark.slow
def test_tiles_find_animals_that_the_whole_frame_hides(tmp_path):
    scenes = [render_scene(Camera(tilt=10, size=(640, 360)), WATERS["green"], seed=seed) for seed in range(2)]
    pixels = np.tile(np.hstack([scene.pixels for scene in scenes]), (4, 4, 1))
    shifts = [(640 * column, 360 * row) for row in range(4) for column in range(8)]
    parts = [scenes[i % 2].boxes for i in range(32)]
    truth = Boxes.joined(
        [Boxes.of(p.xyxy + shift * 2, p.class_id, p.classes) for p, shift in zip(parts, shifts, strict=True)]
    )
    plain, tiled = (seasight.detect(pixels, tile=tile) for tile in (None, 640))
    found = tiled.samples[0].boxes
    precision, recall = precision_recall(match([truth], [found]), 0)
    assert recall > 0.6 > 3 * precision_recall(match([truth], [plain.samples[0].boxes]), 0)[1]
    alone = [sample.boxes for sample in seasight.detect([scene.pixels for scene in scenes]).samples]
    assert precision > precision_recall(match(parts[:2], alone), 0)[0] - 0.05  # the seams add no false boxes
    assert (iou(truth, found) > 0.3).sum(axis=1).clip(1).mean() < 1.03
    assert seasight.survey(pixels, tmp_path, tile=640).detections[tiled.table.columns].equals(tiled.table)
