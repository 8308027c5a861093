"""Acquisition geometry: orientation and perspective (Wille et al., section III-D).

The paper does not say which regions it compares; outer thirds fit its published values best, and that is unchecked.
"""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from seasight.domains.composition import LEAST_BACKGROUND
from seasight.media import Pixels

MODEL_MEASUREMENTS = ("bg_left_right_depth_diff", "bg_top_bottom_depth_diff", "bg_depth_range_p90_p10")
MAP_MEASUREMENTS = ("bg_relative_left_right_diff", "bg_relative_top_bottom_diff", "bg_relative_range_p90_p10")


@dataclass(frozen=True, eq=False)
class Depth:
    """How near each pixel is: inverse depth, NaN where that is not known. It may be smaller than its image.

    Attributes:
        true_zero: Whether 0 means infinitely far, as for a measured map. Such a map is compared with its own
            mean, so its unit does not matter. Otherwise the values are on Depth Anything V2's scale.
    """

    nearness: NDArray[np.floating]
    true_zero: bool


def geometry(depth: Depth, background: Pixels) -> dict[str, float]:
    """Left minus right, top minus bottom, and the 90th minus the 10th percentile of the background's nearness.

    All are 0 for a camera that faces a flat surface squarely. One whose region holds no background is left out.
    """
    valid = np.isfinite(depth.nearness) & (background > 0)
    if valid.mean() < LEAST_BACKGROUND:
        return {}
    least, low, high, most = np.percentile(depth.nearness[valid], [1, 10, 90, 99])
    nearness, unit = depth.nearness, 1.0
    if depth.true_zero:  # one stray point just in front of the lens would outweigh a whole region
        nearness = nearness.clip(least, most)
        unit = float(nearness[valid].mean())
    values = (_first_minus_last(nearness.T, valid.T), _first_minus_last(nearness, valid), high - low)
    names = MAP_MEASUREMENTS if depth.true_zero else MODEL_MEASUREMENTS
    return {name: float(value / unit) for name, value in zip(names, values, strict=True) if value is not None}


def _first_minus_last(values: NDArray[Any], valid: NDArray[np.bool_]) -> float | None:
    """The mean of the first third of the rows minus that of the last."""
    third = len(values) // 3
    regions = slice(None, third), slice(len(values) - third, None)
    if not third or min(valid[rows].mean() for rows in regions) < LEAST_BACKGROUND:
        return None
    first, last = (values[rows][valid[rows]].mean(dtype=np.float64) for rows in regions)
    return first - last


def brightness_gradient(grey: Pixels) -> float:
    """Mean grey of the top quarter minus that of the bottom quarter. From −255 to 255; high facing open water."""
    quarter = max(len(grey) // 4, 1)
    return cv2.mean(grey[:quarter])[0] - cv2.mean(grey[-quarter:])[0]
