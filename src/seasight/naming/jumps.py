"""Cutting a track where it has jumped to another animal, as its looks show."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import NO_TRACK, Boxes

LOOSE_OVERLAP = 0.3  # a box that overlaps its track's last by less could be of another animal, so it is cut out
_UNLIKE_IF_LOOSE, _UNLIKE = 0.55, 0.35  # cosines under which it is another
_REMEMBERED = 3  # vectors of an animal


def overlaps(boxes: NDArray[np.float64], others: NDArray[np.float64]) -> NDArray[np.float64]:
    """The intersection over union of each row of corners with its counterpart."""
    shared = (np.minimum(boxes[:, 2:], others[:, 2:]) - np.maximum(boxes[:, :2], others[:, :2])).clip(0).prod(axis=1)
    return shared / (Boxes.plain(boxes).area + Boxes.plain(others).area - shared).clip(1e-9)


def cut_at_jumps(boxes: Boxes, described: NDArray[np.intp], vectors: NDArray[np.float32]) -> NDArray[np.int64]:
    """The boxes' tracks, with a new one from each box that is unlike its track's last few.

    Args:
        boxes: Those that count, in the order of their frames.
        described: For each, its row among the `vectors`, or -1.
    """
    order = np.argsort(boxes.track, kind="stable")
    order = order[boxes.track[order] != NO_TRACK]
    is_loose = overlaps(boxes.xyxy[order], boxes.xyxy[np.roll(order, 1)]) < LOOSE_OVERLAP
    least = np.where(is_loose, _UNLIKE_IF_LOOSE, _UNLIKE)
    rows = described[order]
    tracks = boxes.track.copy()
    last_track = int(boxes.track.max(initial=0))
    for start, end in pairwise(np.flatnonzero(np.diff(boxes.track[order], prepend=-2, append=-2)).tolist()):
        recent: list[int] = []
        for position in (start + np.flatnonzero(rows[start:end] >= 0)).tolist():
            if recent and (vectors[recent[-_REMEMBERED:]] @ vectors[rows[position]]).max() < least[position]:
                last_track = last_track + 1
                recent = []
                tracks[order[position:end]] = last_track
            recent.append(rows[position])
    return tracks
