"""The 51 features from which the refiner judges a proposal (Lateef and Abdul Jabbar, stage 3).

The paper lists four spatial statistics of attention but counts three statistics in all; these are the three.
A network without a branch has NaN for the branch's features, which LightGBM ignores.
"""

from collections.abc import Sequence
from typing import Any

import cv2
import numba
import numpy as np
from numpy.typing import NDArray

from seasight.detection.decode import Proposals
from seasight.detection.letterbox import Letterbox

Floats = NDArray[np.float64]

_SOURCES = ("p3", "p4", "p5", "branch_early", "branch_late")
FEATURES = (
    *("score", "score_share", "class_entropy"),
    *("aspect_ratio", "relative_area", "center_x", "center_y"),
    *(f"{channel}_{statistic}" for statistic in ("mean", "std") for channel in ("red", "green", "blue")),
    *(f"{source}_{statistic}" for source in _SOURCES for statistic in ("mean", "std", "max", "min")),
    *(f"{source}_{name}" for source in _SOURCES for name in ("channel_attention", "attention_mean", "attention_std")),
    *("neighbor_score", "neighbor_count", "nearest_distance"),
)


def features(
    proposals: Proposals, rows: NDArray[np.int64], view: Letterbox, summaries: Sequence[NDArray[Any]]
) -> NDArray[np.float32]:
    """`(len(rows), 51)`, in the order of `FEATURES`. All proposals count as neighbours, not only those in `rows`.

    Args:
        summaries: The network's `(6, height, width)` reductions of its maps.
    """
    corners = proposals.boxes.xyxy.clip(np.tile(view.offset, 2), np.tile(np.add(view.offset, view.inner), 2))
    own, canvas = corners[rows], view.pixels.shape[1::-1]
    statistics = np.full((len(rows), len(_SOURCES), 7), np.nan)
    for position, summary in enumerate(summaries):
        statistics[:, position] = _pooled(summary, _cells(own, canvas, (summary.shape[2], summary.shape[1])))
    groups = [
        _certainty(proposals.class_scores[rows]),
        _geometry(own - np.tile(view.offset, 2), view.inner),
        _colour(view.pixels, _cells(own, canvas, canvas)),
        statistics[..., :4].reshape(len(rows), 4 * len(_SOURCES)),
        statistics[..., 4:].reshape(len(rows), 3 * len(_SOURCES)),
        _context(corners, proposals.boxes.score, rows, float(np.hypot(*view.inner))),
    ]
    return np.hstack(groups, dtype=np.float32)


def _certainty(class_scores: NDArray[Any]) -> Floats:
    shares = class_scores / class_scores.sum(axis=1, keepdims=True, dtype=np.float64)
    entropy = -(shares * np.log(np.maximum(shares, 1e-30))).sum(axis=1)
    return np.column_stack([class_scores.max(axis=1), shares.max(axis=1), entropy])


def _geometry(corners: Floats, size: tuple[int, int]) -> Floats:
    extent = np.maximum(corners[:, 2:] - corners[:, :2], 1)
    centre = (corners[:, :2] + corners[:, 2:]) / 2 / size
    return np.column_stack([extent[:, 0] / extent[:, 1], (extent / size).prod(axis=1), centre])


def _cells(corners: Floats, canvas: Sequence[int], grid: Sequence[int]) -> NDArray[np.int64]:
    """The cells of a grid over the canvas that each box touches, at least one: left, top, and the ends."""
    scale = np.divide(grid, canvas)
    start = np.minimum(np.floor(corners[:, :2] * scale), np.subtract(grid, 1))
    return np.hstack([start, np.maximum(np.ceil(corners[:, 2:] * scale), start + 1)]).astype(np.int64)


def _colour(pixels: NDArray[Any], cells: NDArray[np.int64]) -> Floats:
    left, top, right, bottom = cells.T
    areas = (right - left) * (bottom - top)
    if areas.sum() < 4 * pixels.shape[0] * pixels.shape[1]:  # then summed-area tables would cost more
        moments = [cv2.meanStdDev(pixels[y1:y2, x1:x2]) for x1, y1, x2, y2 in cells.tolist()]
        return np.reshape(moments, (len(cells), 6))
    mean, square = (
        (table[bottom, right] - table[top, right] - table[bottom, left] + table[top, left]) / areas[:, None]
        for table in cv2.integral2(pixels, sdepth=cv2.CV_64F)
    )
    return np.hstack([mean, np.sqrt(np.maximum(square - mean**2, 0))])


@numba.njit(cache=True, nogil=True)
def _pooled(summary: NDArray[np.float32], cells: NDArray[np.int64]) -> Floats:
    """A map's mean, deviation, maximum and minimum in each box, then its three attention statistics."""
    result = np.empty((len(cells), 7))
    for i, (left, top, right, bottom) in enumerate(cells):
        total = square = gate = gate_square = 0.0
        high = -np.inf
        low = np.inf
        for y in range(top, bottom):
            for x in range(left, right):
                total, square = total + summary[0, y, x], square + summary[1, y, x]
                high = max(high, summary[2, y, x])
                low = min(low, summary[3, y, x])
                gate, gate_square = gate + summary[4, y, x], gate_square + np.float64(summary[4, y, x]) ** 2
        n = (right - left) * (bottom - top)
        spread, gate_spread = max(square / n - (total / n) ** 2, 0), max(gate_square / n - (gate / n) ** 2, 0)
        result[i] = total / n, spread**0.5, high, low, np.float64(summary[5, 0, 0]), gate / n, gate_spread**0.5
    return result


@numba.njit(cache=True, nogil=True)
def _context(corners: Floats, scores: Floats, rows: NDArray[np.int64], diagonal: float) -> Floats:
    """The mean score and number of other proposals within one box diagonal; the nearest, in picture diagonals."""
    x, y = (corners[:, 0] + corners[:, 2]) / 2, (corners[:, 1] + corners[:, 3]) / 2
    result = np.empty((len(rows), 3))
    for i, row in enumerate(rows):
        reach = (corners[row, 2] - corners[row, 0]) ** 2 + (corners[row, 3] - corners[row, 1]) ** 2
        total = 0.0
        count = 0.0
        nearest = diagonal**2
        for other in range(len(x)):
            if other != row:
                distance = (x[other] - x[row]) ** 2 + (y[other] - y[row]) ** 2
                nearest = min(nearest, distance)
                if distance <= reach:
                    total, count = total + scores[other], count + 1
        result[i] = total / max(count, 1), count, nearest**0.5 / diagonal
    return result
