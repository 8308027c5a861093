"""Scene composition: layout, scale and background (Wille et al., section III-C)."""

import cv2
import numpy as np

from seasight.boxes import Boxes, intersections
from seasight.domains.filtered import Filtered
from seasight.media import Pixels

OBJECT_MEASUREMENTS = (
    "object_count",
    "foreground_coverage",
    "occlusion",
    "small_object_ratio",
    "large_object_ratio",
    "mean_object_scale",
)
BACKGROUND_MEASUREMENTS = ("bg_orb_keypoint_density", "bg_edge_density", "bg_laplacian_abs_mean")

LEAST_BACKGROUND = 0.01
"""The share of a region that must be background for it to be measured."""

_SMALL, _LARGE = 0.005, 0.025
_ORB_FEATURES = 3000
_ORB_BORDER = 31
_PAIR_BLOCK = 512  # rows of the table of pairs held at once


def objects(boxes: Boxes, size: tuple[int, int], background: Pixels) -> dict[str, float]:
    """The layout and scale measurements. An image without boxes has no scale, so those are left out."""
    layout = {
        "object_count": len(boxes),
        "foreground_coverage": 1 - cv2.countNonZero(background) / background.size,
        "occlusion": occlusion(boxes),
    }
    if not len(boxes):
        return layout
    shares = boxes.area / (size[0] * size[1])
    return layout | {
        "small_object_ratio": float(np.mean(shares < _SMALL)),
        "large_object_ratio": float(np.mean(shares > _LARGE)),
        "mean_object_scale": float(shares.mean()),
    }


def occlusion(boxes: Boxes) -> float:
    """The summed overlap of every pair of boxes, each pair once, over their summed area. From 0 (all apart)."""
    shared = sum(
        np.triu(intersections(boxes[i : i + _PAIR_BLOCK], boxes[i:]), 1).sum()
        for i in range(0, len(boxes), _PAIR_BLOCK)
    )
    return float(shared / boxes.area.sum()) if shared else 0.0


def background_mask(boxes: Boxes, size: tuple[int, int], shape: tuple[int, ...]) -> Pixels:
    """An array of this shape that is 1 outside the boxes of an image of this (width, height), and 0 inside."""
    mask = np.ones(shape[:2], np.uint8)
    corners = boxes.rescaled(size, (shape[1], shape[0])).xyxy.round().clip(0).astype(int)
    for left, top, right, bottom in corners.tolist():
        mask[top:bottom, left:right] = 0
    return mask


def background(filtered: Filtered, mask: Pixels) -> dict[str, float]:
    """The clutter measurements where `mask` is set, each from 0 (featureless). Empty for a mere sliver."""
    area = cv2.countNonZero(mask)
    if area < LEAST_BACKGROUND * mask.size:
        return {}
    return {
        "bg_orb_keypoint_density": keypoint_count(filtered.grey, mask) / area * 1e6,
        "bg_edge_density": cv2.countNonZero(cv2.bitwise_and(cv2.Canny(filtered.grey, 100, 200), mask)) / area,
        "bg_laplacian_abs_mean": cv2.norm(filtered.laplacian, cv2.NORM_L1, mask) / area,
    }


def keypoint_count(grey: Pixels, mask: Pixels) -> int:
    """Of the best 3,000 ORB keypoints in the whole image, the number where `mask` is set."""
    if min(grey.shape) <= 2 * _ORB_BORDER:
        return 0
    # The patch sets only a keypoint's angle and size, so the smallest finds the same keypoints sooner.
    keypoints = cv2.ORB.create(_ORB_FEATURES, patchSize=2).detect(grey)
    if not keypoints:
        return 0
    x, y = np.asarray(cv2.KeyPoint.convert(keypoints)).astype(int).T
    return int(np.count_nonzero(mask[y, x]))
