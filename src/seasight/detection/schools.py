"""Noticing a school of fish that are too small or too close for the network, and looking at the small ones in tiles.

A network that cannot make out a school still gives its fish tiny, faint boxes. Sizes here are the square root of a
box's area, in the pixels that the network was shown. `benchmarks/schools.py` measures what the constants do.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import FAINT, Boxes, iou
from seasight.detection.decode import suppress
from seasight.detection.manifest import Manifest
from seasight.detection.tiling import find_tiled
from seasight.detection.uncounted import TOO_DENSE, TOO_SMALL
from seasight.media import Frame

_CUE = 0.25  # of the model's own threshold, so that the user's changes nothing
_SCHOOL = 25  # boxes
_LOST, _TINY, _CLEAR = 10, 14, 20  # sizes at which most fish are missed, many are, and few are
_HANDOVER = 0.8  # of `_CLEAR`. The two passes draw a fish a little differently, so their ranges of size overlap
_LEAST_GAIN = 1.25  # tiles that enlarge less are not worth their cost
_CROWD = 100  # a dense school has so many boxes in doubt, and as many that overlap another
_TOUCHING = 0.1
_SUREST = 1000  # boxes that are compared with each other


def cue_score(model: Manifest) -> float:
    """The score down to which boxes are needed here."""
    return _CUE * model.conf if model.swimming else 1.0


def with_small_fish(
    frame: Frame, overall: Boxes, find: Callable[[Frame], Boxes], model: Manifest
) -> tuple[Boxes, int | None]:
    """The frame's `overall` boxes, with a school's taken from tiles; and the tiles' side, if any were needed.

    Tiles give only the small fish: on large ones, and on the sea floor, they add more false boxes than true ones.
    """
    side = _finer_side(overall, max(frame.size), _TINY, model)
    if side is None:
        return overall, None
    frame, clear = frame.in_full(), _CLEAR * max(frame.size) / model.image_size
    least = min(FAINT, cue_score(model))  # at a threshold for scoring, tiles give too many boxes to join
    kept = overall[~_is_smaller(overall, _HANDOVER * clear, model) | (overall.score < least)]

    def find_in(part: Frame) -> Boxes:
        boxes = find(part)
        return boxes[boxes.score >= least]

    while True:
        tiled = find_tiled(frame, side, find_in, model.nms_iou, overall[overall.score >= least])
        found = suppress(Boxes.joined([kept, tiled[_is_smaller(tiled, clear, model)]]), model.nms_iou)
        # A network draws no box under a certain size, so the first pass may have taken the fish for larger.
        if (finer := _finer_side(found, side, _LOST, model)) is None:
            return found, side
        side = finer


def uncounted_school(boxes: Boxes, side: int, model: Manifest) -> str | None:
    """Why these boxes, which come best first from views of `side` pixels, are no count of a school; or None."""
    if len(_sizes_under(boxes, side, _LOST, model)) >= _SCHOOL:
        return TOO_SMALL
    fish = _cues(boxes, model)
    if (fish.score < model.conf).sum() < _CROWD:
        return None
    overlapping = (iou(fish[:_SUREST], fish[:_SUREST]) > _TOUCHING).sum(axis=1) > 1
    return TOO_DENSE if overlapping.sum() >= _CROWD else None


def _finer_side(boxes: Boxes, side: int, limit: float, model: Manifest) -> int | None:
    """If views of this `side` showed a school under `limit` in size, the side at which it would be clear."""
    sizes = _sizes_under(boxes, side, limit, model)
    if len(sizes) < _SCHOOL or side < _LEAST_GAIN * model.image_size:
        return None
    return max(round(side * float(np.median(sizes)) / _CLEAR), model.image_size)


def _sizes_under(boxes: Boxes, side: int, limit: float, model: Manifest) -> NDArray[np.float64]:
    sizes = np.sqrt(_cues(boxes, model).area) * model.long_side_for((side, side)) / side
    return sizes[sizes < limit]


def _cues(boxes: Boxes, model: Manifest) -> Boxes:
    return boxes[_swims(boxes, model) & (boxes.score >= cue_score(model))]


def _is_smaller(boxes: Boxes, pixels: float, model: Manifest) -> NDArray[np.bool_]:
    """True for a swimming animal whose size is under this many of the frame's own pixels."""
    return _swims(boxes, model) & (boxes.area < pixels**2)


def _swims(boxes: Boxes, model: Manifest) -> NDArray[np.bool_]:
    return np.array([name in model.swimming for name in boxes.classes], bool)[boxes.class_id]
