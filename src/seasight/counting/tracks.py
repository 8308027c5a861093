"""Following animals from frame to frame.

No maintained tracker fits: `trackers` needs the desktop build of OpenCV, and the usual ones match boxes by overlap,
which a small fish does not have with itself a fifth of a second later. This one matches by distance from where a
steady motion would put each animal, in the manner of SORT (Bewley et al., 2016), and by the shape of its box. As in
ByteTrack (Zhang et al., 2022), a box under the threshold may carry a track on, but starts none.
"""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import NO_TRACK, Boxes

TRACKER_VERSION = 2  # raise it when the tracks change, so that stored ones are made again
MEMORY_SECONDS, MEMORY_FRAMES = 2.0, 2  # a track ends when it has been unseen for longer than both
_REACH, _FIRST_REACH = 1.0, 2.0  # in box sizes. A new track's speed is not known yet
_REACH_PER_TRAVEL = 0.5  # a fast fish strays further from its course
_FAINT_REACH, _FAINT_COST = 0.5, 0.3  # the share of the reach in which a faint box is taken, and its handicap
_MAX_GROWTH = math.log(2.5)  # of a box's size, from one sighting to the next
_WIDTH_WEIGHT = 0.5  # a fish that turns changes its width more than its height
_DOUBT_PER_SECOND = 2.0  # the longer a fish was missed, the better a box must fit
_MAX_COST = 2.0
_SPEED_SECONDS = 1 / 6  # how long an earlier speed is remembered

# The columns of an array with a row for each track, or for each box of a frame.
_ID, _KIND, _SIZE, _LOG_WIDTH, _LOG_HEIGHT, _FAINT, _TIME, _BEFORE, _FRAME, _HITS = range(10)
_CENTRE, _SPEED = slice(10, 12), slice(12, 14)

Rows = NDArray[np.float64]


class Tracker:
    """Give it each frame's boxes in turn, and it numbers the animals from 1.

    Args:
        conf: A box with a lower score has a track only if it continues one.
    """

    def __init__(self, conf: float = 0.0) -> None:
        self._conf = conf
        self._live = np.zeros((0, _SPEED.stop))
        self._frames = self._started = 0
        self._time = 0.0

    def __call__(self, boxes: Boxes, time: float) -> Boxes:
        """One frame's boxes, each with its track."""
        return self.follow(boxes, np.zeros(len(boxes), np.int64), np.array([time]))

    def follow(self, boxes: Boxes, owner: NDArray[np.int64], times: NDArray[np.float64]) -> Boxes:
        """The same for the frames at these `times`. The boxes are in order, and `owner` is each one's frame."""
        seen = np.zeros((len(boxes), _SPEED.stop))
        sides = boxes.xywh[:, 2:].clip(1)
        clock = np.concatenate([[self._time], times])
        seen[:, _ID], seen[:, _HITS] = NO_TRACK, 1
        seen[:, _KIND], seen[:, _FAINT] = boxes.class_id, boxes.score < self._conf
        seen[:, _CENTRE] = (boxes.xyxy[:, :2] + boxes.xyxy[:, 2:]) / 2
        seen[:, _SIZE] = sides.max(axis=1, initial=1)
        seen[:, [_LOG_WIDTH, _LOG_HEIGHT]] = np.log(sides)
        seen[:, _TIME], seen[:, _BEFORE] = times[owner], clock[owner]
        seen[:, _FRAME] = self._frames + owner
        edges = np.flatnonzero(np.diff(owner, prepend=-1, append=-1)).tolist()
        for start, end in pairwise(edges):
            self._take(seen[start:end])
        self._frames = self._frames + len(times)
        self._time = clock[-1]
        return replace(boxes, track=seen[:, _ID].astype(np.int64))

    def _take(self, seen: Rows) -> None:
        """Fill in the id, speed and hits of one frame's boxes."""
        live = self._live
        time = seen[0, _TIME]
        frame = seen[0, _FRAME]
        live = live[(time - live[:, _TIME] <= MEMORY_SECONDS) | (frame - live[:, _FRAME] <= MEMORY_FRAMES)]
        old, new = _paired(live, seen)
        before = live[old]
        seconds = np.maximum(time - before[:, _TIME, None], 1e-6)
        speed = (seen[new, _CENTRE] - before[:, _CENTRE]) / seconds
        remembered = np.exp(-seconds / _SPEED_SECONDS) * (before[:, _HITS, None] > 1)
        seen[new, _SPEED] = speed + remembered * (before[:, _SPEED] - speed)
        seen[new, _ID], seen[new, _HITS] = before[:, _ID], before[:, _HITS] + 1
        if len(new) < len(seen):
            fresh = np.flatnonzero((seen[:, _HITS] == 1) & (seen[:, _FAINT] == 0))
            seen[fresh, _ID] = np.arange(len(fresh)) + self._started + 1
            self._started += len(fresh)
            seen = seen[seen[:, _ID] != NO_TRACK]
        unseen = np.ones(len(live), bool)
        unseen[old] = False
        self._live = np.concatenate([seen, live[unseen]])


def _paired(live: Rows, seen: Rows) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    from scipy.optimize import linear_sum_assignment  # slow to load, and stills do without

    tracks = live[:, None]  # down the rows, with the boxes across
    travel = tracks[..., _SPEED] * (seen[0, _TIME] - tracks[..., _TIME, None])
    offset = tracks[..., _CENTRE] + travel - seen[:, _CENTRE]
    distance = np.hypot(offset[..., 0], offset[..., 1]) / tracks[..., _SIZE]
    reach = _REACH + _REACH_PER_TRAVEL * np.hypot(travel[..., 0], travel[..., 1]) / tracks[..., _SIZE]
    reach = np.where(tracks[..., _HITS] > 1, reach, _FIRST_REACH) * np.where(seen[:, _FAINT], _FAINT_REACH, 1)
    misfit = distance + np.abs(tracks[..., _LOG_HEIGHT] - seen[:, _LOG_HEIGHT])
    misfit += _WIDTH_WEIGHT * np.abs(tracks[..., _LOG_WIDTH] - seen[:, _LOG_WIDTH])
    # The doubt is a factor, so that a fish that was missed still gets the box that lies just where it should be.
    doubt = 1 + _DOUBT_PER_SECOND * (seen[0, _BEFORE] - tracks[..., _TIME])
    # A pair costs what it saves over leaving both alone, so that a poor pair cannot break up a good one.
    cost = misfit * doubt + (_FAINT_COST * seen[:, _FAINT] - _MAX_COST)
    possible = (tracks[..., _KIND] == seen[:, _KIND]) & (distance < reach) & (cost < 0)
    possible &= np.abs(np.log(tracks[..., _SIZE] / seen[:, _SIZE])) < _MAX_GROWTH
    old, new = linear_sum_assignment(cost * possible)
    paired = possible[old, new]
    return old[paired], new[paired]
