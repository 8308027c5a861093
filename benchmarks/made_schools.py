"""Schools of a known number: real fish, shrunk and pasted on a real frame."""

from collections.abc import Sequence

import cv2
import numpy as np

from seasight import Boxes
from seasight.boxes import iou
from seasight.datasets import Sample
from seasight.media import Pixels, fit, load_frame, resize

_LEAST_LENGTH = 80  # of a fish that is cut out


def fish_shapes(samples: Sequence[Sample]) -> list[np.ndarray]:
    """Fish that are seen from the side and touch no other, each as its difference from the water around it."""
    shapes = []
    for sample in samples:
        pixels, (width, height) = load_frame(sample.path).pixels, sample.boxes.xywh[:, 2:].T
        alone = (iou(sample.boxes, sample.boxes) > 0).sum(axis=1) == 1
        fitting = alone & (width >= _LEAST_LENGTH) & (1.5 * height < width) & (width < 3 * height)
        for x1, y1, x2, y2 in sample.boxes.clipped(sample.size).xyxy[fitting].astype(int):
            crop = pixels[y1:y2, x1:x2].astype(np.float32)
            water = np.median(np.concatenate([crop[0], crop[-1], crop[:, 0], crop[:, -1]]), axis=0)
            oval = cv2.ellipse(np.zeros((64, 64), np.float32), (32, 32), (31, 31), 0, 0, 360, 1, -1)
            shapes.append((crop - water) * cv2.resize(cv2.blur(oval, (5, 5)), (x2 - x1, y2 - y1))[..., None])
    return shapes


def school(
    water: Pixels, shapes: Sequence[np.ndarray], number: int, length: int, spacing: float, seed: int
) -> tuple[Pixels, Boxes]:
    """The frame with fish of about this `length` in pixels, whose centres are about `spacing` lengths apart."""
    rng, pixels, corners = np.random.default_rng(seed), water.astype(np.float32), []
    size, step = np.array(water.shape[1::-1]), spacing * length * np.array([1, 0.6])
    columns = min(int(np.sqrt(number * 1.5)), int(0.9 * size[0] / step[0]))
    places = np.column_stack(np.divmod(np.arange(number), columns)[::-1]) + rng.uniform(-0.3, 0.3, (number, 2))
    start = (size - step * places.max(axis=0) - length) * [0.5, 0.2]
    for x, y in (start + step * places).clip(0).astype(int):
        shape = shapes[rng.integers(len(shapes))]
        width, height = fit(shape.shape[1::-1], round(length * rng.uniform(0.85, 1.15)))
        x, y = min(x, size[0] - width), min(y, size[1] - height)
        pixels[y : y + height, x : x + width] += resize(shape, (width, height))
        corners.append([x, y, x + width, y + height])
    return pixels.clip(0, 255).astype(np.uint8), Boxes.of(corners, [0] * number, ("fish",))
