"""Telling a time-lapse from continuous video, by whether each sampled frame follows on from the one before."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import Boxes, iou

_LEAST_FRAMES, _LEAST_BOXES, _MOST_PAIRS = 6, 20, 200
# Seconds. Over a longer time, the picture of continuous video need not follow on either; and its animals even less.
_LONGEST_STEP, _LONGEST_STEP_FOR_ANIMALS = 0.42, 0.26
_LOOKS = ("median_luminance", "rms_contrast", "red_ratio", "blue_green_ratio")
_JUMP = 0.04  # in the logarithm of those measurements
_STAYING, _OVER_CHANCE = 0.35, 0.15


def is_like_time_lapse(frames: pl.DataFrame, boxes: Boxes, owner: NDArray[np.intp]) -> bool:
    """Whether the picture jumps from most frames to the next, or the animals do.

    Args:
        frames: In order, with `deployment_time` and the measurements of appearance.
        boxes, owner: In order, with the position of each one's frame.
    """
    if len(frames) < _LEAST_FRAMES:
        return False
    step = float(np.median(np.diff(frames["deployment_time"].to_numpy())))
    if step > _LONGEST_STEP_FOR_ANIMALS:
        return step <= _LONGEST_STEP and _picture_jump(frames) > _JUMP * step / _LONGEST_STEP_FOR_ANIMALS
    return _picture_jump(frames) > _JUMP or _animals_jump(boxes, owner, len(frames))


def _picture_jump(frames: pl.DataFrame) -> float:
    """The typical change in brightness, contrast and colour from one frame to the next, as a fraction."""
    looks = np.log(frames.select(_LOOKS).fill_null(0).to_numpy() + [2, 2, 0.1, 0.1])  # noqa: RUF005
    return float(np.median(np.abs(np.diff(looks, axis=0)).mean(axis=1)))


def _animals_jump(boxes: Boxes, owner: NDArray[np.intp], frames: int) -> bool:
    """Whether most boxes are gone in the next frame, and about as many as in a distant one."""

    def boxes_in(frame: int) -> Boxes:
        return boxes[slice(*np.searchsorted(owner, [frame, frame + 1]).tolist())]

    occupied = np.unique(owner[owner < frames - 1])
    total = in_next = in_distant = 0
    for frame in occupied[:: len(occupied) // _MOST_PAIRS + 1].tolist():
        own = boxes_in(frame)
        total += len(own)
        in_next += int(iou(own, boxes_in(frame + 1)).any(axis=1).sum())
        in_distant += int(iou(own, boxes_in((frame + frames // 2) % frames)).any(axis=1).sum())
    return total >= _LEAST_BOXES and in_next < min(_STAYING * total, in_distant + _OVER_CHANCE * total)
