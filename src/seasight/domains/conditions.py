"""What tells whether a frame is like those that a model has seen. None of it needs boxes."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from seasight.domains.appearance import APPEARANCE_MEASUREMENTS, appearance
from seasight.domains.filtered import Filtered
from seasight.domains.overlays import rows_without_text
from seasight.media import Pixels

SURVEY_MEASUREMENTS = (*APPEARANCE_MEASUREMENTS, "detail_ratio", "color_variety", "shadow_ratio", "red_contrast")
CONDITIONS = (
    "tenengrad",
    "rms_contrast",
    "median_luminance",
    "blue_green_ratio",
    "red_ratio",
    "detail_ratio",
    "color_variety",
    "shadow_ratio",
    "red_contrast",
)
"""The measurements that a model records of its training images."""

NEIGHBOURS = 3
_CHUNK = 512

Floats = NDArray[np.float64]


def conditions(rgb: Pixels) -> dict[str, float]:
    """The `SURVEY_MEASUREMENTS` of an image at the working size."""
    rgb = rgb[rows_without_text(rgb)]
    filtered = Filtered.of(rgb)
    small = cv2.resize(np.ascontiguousarray(rgb[::4, ::4]), (60, 45), interpolation=cv2.INTER_AREA)
    patches = small.reshape(-1, 3).astype(np.float64, order="F")  # sums down a channel are then six times as fast
    patches += 8  # so that near-black noise is not a colour
    return appearance(rgb, filtered) | {
        "detail_ratio": detail_ratio(filtered.grey),
        "color_variety": color_variety(patches),
        "shadow_ratio": shadow_ratio(patches),
        "red_contrast": red_contrast(patches),
    }


def detail_ratio(grey: Pixels) -> float:
    """Laplacian energy at a quarter of the size, over that at a sixteenth. From 0; blur lowers it.

    Unlike the gradient, it does not change with contrast, and lies well above the scale of noise and compression.
    """
    fine = cv2.pyrDown(cv2.pyrDown(grey).astype(np.float32))
    coarse = cv2.pyrDown(cv2.pyrDown(fine))
    top, bottom = (
        np.square(_inner(cv2.Laplacian(level, cv2.CV_32F))).mean(dtype=np.float64) for level in (fine, coarse)
    )
    return float(top / max(bottom, 1e-6))


def color_variety(patches: Floats) -> float:
    """The spread of chromaticity over an image's `(n, 3)` patches. From 0; haze lowers it."""
    return float(np.sqrt((patches / patches.sum(axis=1, keepdims=True)).var(axis=0).sum()))


def shadow_ratio(patches: Floats) -> float:
    """The green of the darkest fiftieth of the patches, over the median. From 0 to 1; haze raises it."""
    green = np.sort(patches[:, 1])
    return float(green[len(green) // 50] / green[len(green) // 2])


def red_contrast(patches: Floats) -> float:
    """The spread of log red over that of log green. From 0; it is low where water has left no red to vary."""
    red, green = np.log(patches[:, :2]).std(axis=0)
    return float(red / max(green, 1e-3))


def neighbour_distance(rows: Floats, examples: Sequence[Sequence[float]], skip: int = 0) -> tuple[Floats, Floats]:
    """How far each row of `CONDITIONS` lies from its third nearest example, and by how much in each measurement.

    Measurements are taken as logarithms, in units of their spread among the examples.

    Args:
        skip: Pass over this many nearest examples: 1 if the rows are the examples themselves.
    """
    known = np.log(np.add(examples, 1e-3))
    spread = np.maximum(known.std(axis=0), 0.02)
    known, points = known / spread, np.log(rows + 1e-3) / spread
    distances, offsets = [np.zeros(0)], [points[:0]]
    for start in range(0, len(points), _CHUNK):
        part = points[start : start + _CHUNK]
        squares = np.sum([np.subtract.outer(a, b) ** 2 for a, b in zip(part.T, known.T, strict=True)], axis=0)
        nearest = np.argpartition(squares, NEIGHBOURS + skip - 1, axis=1)[:, : NEIGHBOURS + skip]
        distances.append(np.sqrt(np.take_along_axis(squares, nearest[:, -1:], axis=1)[:, 0]))
        offsets.append(part - known[nearest].mean(axis=1))
    return np.concatenate(distances), np.concatenate(offsets)


def _inner(values: NDArray[Any]) -> NDArray[Any]:
    return values[2:-2, 2:-2] if min(values.shape) > 4 else values
