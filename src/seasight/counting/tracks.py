"""Following animals from frame to frame.

No maintained tracker fits: `trackers` needs the desktop build of OpenCV, and the usual ones match boxes by overlap,
which a small fish does not have with itself a fifth of a second later. This one matches by distance from where a
steady motion would put each animal, in the manner of SORT (Bewley et al., 2016).
"""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from seasight.boxes import Boxes

_MEMORY_SECONDS, _MEMORY_FRAMES = 1.0, 2  # a track ends when it has been unseen for longer than both
_REACH, _FIRST_REACH = 1.0, 2.0  # in box sizes. A new track's speed is not known yet
_MAX_GROWTH = 2.5

_TRACK = np.dtype(
    [
        ("id", "i8"),
        ("kind", "i8"),
        ("centre", "f8", 2),
        ("speed", "f8", 2),
        ("size", "f8"),
        ("time", "f8"),
        ("frame", "i8"),
        ("hits", "i8"),
    ]
)


class Tracker:
    """Give it each frame's boxes in turn, and it numbers the animals from 1."""

    def __init__(self) -> None:
        self._live = np.zeros(0, _TRACK)
        self._frames = self._started = 0

    def __call__(self, boxes: Boxes, time: float) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Each box's track, and the number of frames in which that track has been seen so far."""
        self._frames += 1
        if not len(boxes):
            return np.zeros(0, np.int64), np.zeros(0, np.int64)
        live = self._live
        live = live[(time - live["time"] <= _MEMORY_SECONDS) | (self._frames - live["frame"] <= _MEMORY_FRAMES)]
        seen = np.zeros(len(boxes), _TRACK)
        seen["kind"], seen["centre"] = boxes.class_id, (boxes.xyxy[:, :2] + boxes.xyxy[:, 2:]) / 2
        seen["size"] = np.maximum((boxes.xyxy[:, 2:] - boxes.xyxy[:, :2]).max(axis=1), 1)
        seen["time"], seen["frame"], seen["hits"] = time, self._frames, 1
        old, new = _paired(live, seen, time)
        before = live[old]
        speed = (seen["centre"][new] - before["centre"]) / np.maximum(time - before["time"], 1e-6)[:, None]
        seen["speed"][new] = np.where(before["hits"][:, None] > 1, (speed + before["speed"]) / 2, speed)
        seen["id"][new], seen["hits"][new] = before["id"], before["hits"] + 1
        fresh = np.flatnonzero(seen["hits"] == 1)
        seen["id"][fresh] = self._started + 1 + np.arange(len(fresh))
        self._started += len(fresh)
        self._live = np.concatenate([seen, np.delete(live, old)])
        return seen["id"].copy(), seen["hits"].copy()


def _paired(live: NDArray[np.void], seen: NDArray[np.void], time: float) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    expected = live["centre"] + live["speed"] * (time - live["time"])[:, None]
    distance = np.linalg.norm(expected[:, None] - seen["centre"], axis=2) / live["size"][:, None]
    growth = np.abs(np.log(live["size"][:, None] / seen["size"]))
    possible = (live["kind"][:, None] == seen["kind"]) & (growth < np.log(_MAX_GROWTH))
    possible &= distance < np.where(live["hits"] > 1, _REACH, _FIRST_REACH)[:, None]
    # A pair costs what it saves over leaving both alone, so that a poor pair cannot break up a good one.
    cost = (
        distance + growth + 0.2 * (seen["frame"] - live["frame"][:, None] > 1) - _FIRST_REACH - np.log(_MAX_GROWTH) - 1
    )
    old, new = linear_sum_assignment(np.where(possible, cost, 0))
    return old[possible[old, new]], new[possible[old, new]]
