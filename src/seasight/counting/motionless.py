"""Boxes that never move, as when a model takes a rock for a fish.

A rock's boxes come back to the very same place for as long as the camera stands, however often the model loses it.
A fish that hovers there is seen to swim in or out, and the boxes of fish that mill about lie all around the place.
`joined` gives each such place one track, and `motionless` picks out the tracks that keep their place.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import NO_TRACK, Boxes, iou

_ON, _AT, _NEAR = 0.7, 0.5, 0.3  # a box's overlap with a place. Of a rock's boxes, most are on it and all are near
_LEAST_SECONDS, _AMPLE_SECONDS = 20.0, 60.0
_LEAST_SIGHTINGS = 8
_PAUSE_SECONDS = 2.0  # a longer gap ends a stay
_CELL = 0.25  # in box sizes, of the grid on which places are first sought

Times = NDArray[np.float64]
Rows = NDArray[np.intp]


def seconds_needed(duration: float) -> float:
    """For how long a thing must keep its place in a deployment of this many seconds. A short clip cannot tell."""
    return float(np.clip(duration / 2, _LEAST_SECONDS, _AMPLE_SECONDS))


def motionless(boxes: Boxes, times: Times, duration: float) -> list[int]:
    """The tracks that keep their place for long enough. The boxes are in order, each with its frame's time."""
    tracks, first, length = np.unique(boxes.track, return_index=True, return_counts=True)
    order = np.argsort(boxes.track, kind="stable")
    ends = np.cumsum(length)
    lasting = (times[order[ends - 1]] - times[first] >= seconds_needed(duration)) & (tracks != NO_TRACK)
    paths = ((tracks[i], order[ends[i] - length[i] : ends[i]]) for i in np.flatnonzero(lasting))
    return [int(track) for track, rows in paths if _keeps_its_place(boxes[rows], times[rows], duration)]


def joined(boxes: Boxes, times: Times, duration: float, swimming: NDArray[np.bool_]) -> Boxes:
    """The same boxes, with a new track for all the sightings of each thing that never moves.

    Args:
        boxes: In order, with their tracks. Faint ones help, since a rock is often in doubt.
        swimming: For each box, whether its class is one that should move.
    """
    if duration < _LEAST_SECONDS or not swimming.any():
        return boxes
    scene = _Scene(boxes, times, duration)
    track = boxes.track.copy()
    free = swimming.copy()
    for seeds in _crowded_cells(boxes, times, np.flatnonzero(swimming & ~scene.is_passing), duration):
        if 2 * free[seeds].sum() > len(seeds) and len(rows := scene.fixture(seeds, free)):
            track[rows], free[rows] = track.max(initial=0) + 1, False
    return replace(boxes, track=track)


def place_of(boxes: Boxes) -> Boxes:
    """The median box."""
    return Boxes.of(np.median(boxes.xyxy, axis=0), [0], ("",))


def _keeps_its_place(boxes: Boxes, times: Times, duration: float) -> bool:
    if not _lasts(times, duration):
        return False
    overlap = iou(boxes, place_of(boxes))[:, 0]
    return bool(overlap.min() >= _NEAR and np.median(overlap) >= _ON)


def _lasts(times: Times, duration: float) -> bool:
    return len(times) >= _LEAST_SIGHTINGS and times[-1] - times[0] >= seconds_needed(duration)


def _crowded_cells(boxes: Boxes, times: Times, rows: Rows, duration: float) -> Iterator[Rows]:
    """Of these boxes, each set that is alike in class, size and place and is spread over time; the largest first."""
    corners = boxes.xyxy[rows]
    level = np.log2((corners[:, 2:] - corners[:, :2]).clip(1)).round()
    cells = (corners[:, :2] + corners[:, 2:]) / 2 // (_CELL * 2**level)
    keys = np.column_stack([boxes.class_id[rows], level, cells])
    order = np.lexsort(keys.T)
    starts = np.flatnonzero(np.diff(keys[order], axis=0, prepend=np.inf).any(axis=1))
    lengths = np.diff(starts, append=len(rows))
    for i in np.argsort(-lengths, kind="stable")[: (lengths >= 3).sum()]:  # a place may straddle some cells
        seeds = rows[order[starts[i] : starts[i] + lengths[i]]]
        if np.ptp(times[seeds]) >= seconds_needed(duration) / 2:
            yield seeds


class _Scene:
    """A deployment's boxes, and where each one's track begins and ends."""

    def __init__(self, boxes: Boxes, times: Times, duration: float) -> None:
        self._boxes, self._times, self._duration = boxes, times, duration
        alone = -1 - np.arange(len(boxes))
        track = np.where(boxes.track == NO_TRACK, alone, boxes.track)
        _, first, self._track, self._length = np.unique(track, True, True, True)
        last = np.zeros_like(first)
        np.maximum.at(last, self._track, np.arange(len(boxes)))
        self._first, self._last = first[self._track], last[self._track]
        self._centres = (boxes.xyxy[:, :2] + boxes.xyxy[:, 2:]) / 2
        self._by_x = np.argsort(self._centres[:, 0])
        self._xs = self._centres[self._by_x, 0]
        self._longest_stay = min(2 * seconds_needed(duration), 0.9 * duration)

    @property
    def is_passing(self) -> NDArray[np.bool_]:
        """For each box, whether its track is a brief one that ends elsewhere. It spares most of the search."""
        travel = np.abs(self._centres[self._last] - self._centres[self._first]) / self._boxes.xywh[:, 2:].clip(1)
        seconds = self._times[self._last] - self._times[self._first]
        return (travel.max(axis=1, initial=0) > 1) & (seconds < _LEAST_SECONDS)

    def fixture(self, seeds: Rows, free: NDArray[np.bool_]) -> Rows:
        """The boxes of a thing that never moves from where the `seeds` are. None if there is no such thing."""
        place = place_of(self._boxes[seeds])
        nothing = seeds[:0]
        rows, overlap = self._around(place, seeds[0], free)
        if (overlap >= _ON).sum() < _LEAST_SIGHTINGS / 2:
            return nothing
        place = place_of(self._boxes[rows[overlap >= _ON]])
        rows, overlap = self._around(place, seeds[0], free)
        on = overlap >= _ON
        evidence = self._without_swimmers(rows[on], place)
        if not _lasts(self._times[evidence], self._duration):
            return nothing
        # Where fish mill about, some boxes fall on any place by chance, but many more fall beside it.
        beside = rows[~on & self._is_near(self._first[rows], place) & self._is_near(self._last[rows], place)]
        if len(np.setdiff1d(self._times[beside], self._times[evidence])) > len(evidence):
            return nothing
        _, track, near = np.unique(self._track[rows], return_inverse=True, return_counts=True)
        stays = 2 * near[track] > self._length[self._track[rows]]
        has_been_at = np.bincount(track, overlap >= _AT)[track] > 0
        own = on | (stays & (overlap >= _AT)) | (has_been_at & (near[track] == self._length[self._track[rows]]))
        best_first = rows[own][np.argsort(-overlap[own], kind="stable")]
        found = best_first[np.unique(self._times[best_first], return_index=True)[1]]  # one in each frame
        return found if _keeps_its_place(self._boxes[found], self._times[found], self._duration) else nothing

    def _around(self, place: Boxes, like: int, free: NDArray[np.bool_]) -> tuple[Rows, NDArray[np.float64]]:
        """The free boxes near a place that have the class of the box `like`, in order, and their overlaps."""
        left, top, right, bottom = place.xyxy[0]
        rows = self._by_x[slice(*np.searchsorted(self._xs, [left, right]))]
        y = self._centres[rows, 1]
        rows = rows[(top <= y) & (y <= bottom)]
        rows = np.sort(rows[free[rows] & (self._boxes.class_id[rows] == self._boxes.class_id[like])])
        overlap = iou(self._boxes[rows], place)[:, 0]
        return rows[overlap >= _NEAR], overlap[overlap >= _NEAR]

    def _is_near(self, rows: Rows, place: Boxes) -> NDArray[np.bool_]:
        return iou(self._boxes[rows], place)[:, 0] >= _NEAR

    def _without_swimmers(self, rows: Rows, place: Boxes) -> Rows:
        """Of the boxes on a place, all but those of animals that swam in or out, and did not stay for long.

        A stay is judged as a whole first, because the track of a fish that hovers may break while it is there.
        """
        times = self._times[rows]
        starts = np.flatnonzero(np.diff(times, prepend=-np.inf) > _PAUSE_SECONDS)
        ends = np.flatnonzero(np.diff(times, append=np.inf) > _PAUSE_SECONDS)
        begins_here, ends_here = self._is_near(self._first[rows], place), self._is_near(self._last[rows], place)
        is_long = times[ends] - times[starts] >= self._longest_stay
        by_stay = np.repeat((begins_here[starts] & ends_here[ends]) | is_long, ends - starts + 1)
        _, first, track = np.unique(self._track[rows], return_index=True, return_inverse=True)
        lingers = np.bincount(track, times - times[first][track] >= _LEAST_SECONDS / 2)[track] > 0
        return rows[by_stay & ((begins_here & ends_here) | lingers)]
