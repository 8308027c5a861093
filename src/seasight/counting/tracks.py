"""Following animals from frame to frame.

No maintained tracker fits: `trackers` needs the desktop build of OpenCV, and the usual ones match boxes by overlap,
which a small fish does not have with itself a fifth of a second later. This one matches by distance from where a
steady motion would put each animal, in the manner of SORT (Bewley et al., 2016).
"""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes

TRACKER_VERSION = 1  # raise it when the tracks change, so that stored ones are made again
MEMORY_SECONDS, MEMORY_FRAMES = 1.0, 2  # a track ends when it has been unseen for longer than both
_REACH, _FIRST_REACH = 1.0, 2.0  # in box sizes. A new track's speed is not known yet
_MAX_GROWTH = math.log(2.5)  # of a box's size, from one sighting to the next

# The columns of an array with a row for each track, or for each box of a frame.
_ID, _KIND, _SIZE, _TIME, _FRAME, _HITS = range(6)
_CENTRE, _SPEED = slice(6, 8), slice(8, 10)

Rows = NDArray[np.float64]


class Tracker:
    """Give it each frame's boxes in turn, and it numbers the animals from 1."""

    def __init__(self) -> None:
        self._live = np.zeros((0, _SPEED.stop))
        self._frames = self._started = 0

    def __call__(self, boxes: Boxes, time: float) -> Boxes:
        """One frame's boxes, each with its track."""
        return self.follow(boxes, np.zeros(len(boxes), np.int64), np.array([time]))

    def follow(self, boxes: Boxes, owner: NDArray[np.int64], times: NDArray[np.float64]) -> Boxes:
        """The same for the frames at these `times`. The boxes are in order, and `owner` is each one's frame."""
        seen = np.zeros((len(boxes), _SPEED.stop))
        seen[:, _KIND], seen[:, _HITS] = boxes.class_id, 1
        seen[:, _CENTRE] = (boxes.xyxy[:, :2] + boxes.xyxy[:, 2:]) / 2
        seen[:, _SIZE] = boxes.xywh[:, 2:].max(axis=1, initial=1)
        seen[:, _TIME], seen[:, _FRAME] = times[owner], self._frames + owner
        edges = np.flatnonzero(np.diff(owner, prepend=-1, append=-1)).tolist()
        for start, end in pairwise(edges):
            self._take(seen[start:end])
        self._frames += len(times)
        return replace(boxes, track=seen[:, _ID].astype(np.int64))

    def _take(self, seen: Rows) -> None:
        """Fill in the id, speed and hits of one frame's boxes."""
        live, time, frame = self._live, seen[0, _TIME], seen[0, _FRAME]
        live = live[(time - live[:, _TIME] <= MEMORY_SECONDS) | (frame - live[:, _FRAME] <= MEMORY_FRAMES)]
        old, new = _paired(live, seen, time, frame)
        before = live[old]
        speed = (seen[new, _CENTRE] - before[:, _CENTRE]) / np.maximum(time - before[:, _TIME, None], 1e-6)
        seen[new, _SPEED] = np.where(before[:, _HITS, None] > 1, (speed + before[:, _SPEED]) / 2, speed)
        seen[new, _ID], seen[new, _HITS] = before[:, _ID], before[:, _HITS] + 1
        if fresh := len(seen) - len(new):
            seen[seen[:, _HITS] == 1, _ID] = np.arange(fresh) + self._started + 1
            self._started += fresh
        unseen = np.ones(len(live), bool)
        unseen[old] = False
        self._live = np.concatenate([seen, live[unseen]])


def _paired(live: Rows, seen: Rows, time: float, frame: float) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    from scipy.optimize import linear_sum_assignment  # slow to load, and stills do without

    tracks = live[:, None]  # down the rows, with the boxes across
    offset = tracks[..., _CENTRE] + tracks[..., _SPEED] * (time - tracks[..., _TIME, None]) - seen[:, _CENTRE]
    distance = np.hypot(offset[..., 0], offset[..., 1]) / tracks[..., _SIZE]
    growth = np.abs(np.log(tracks[..., _SIZE] / seen[:, _SIZE]))
    possible = (tracks[..., _KIND] == seen[:, _KIND]) & (growth < _MAX_GROWTH)
    possible &= distance < np.where(tracks[..., _HITS] > 1, _REACH, _FIRST_REACH)
    # A pair costs what it saves over leaving both alone, so that a poor pair cannot break up a good one.
    cost = distance + growth + (0.2 * (frame - tracks[..., _FRAME] > 1) - (_FIRST_REACH + _MAX_GROWTH + 1))
    old, new = linear_sum_assignment(cost * possible)
    paired = possible[old, new]
    return old[paired], new[paired]
