"""Choosing a few good sightings of each animal as the frames go by, and cutting them out."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from seasight.boxes import NO_TRACK, Boxes, intersections
from seasight.counting.tracks import Tracker
from seasight.media import Frame, Pixels, resize
from seasight.naming.jumps import LOOSE_OVERLAP, overlaps

MARGIN = 1.15  # a crop's side, over its box's longer side
_SIGHTINGS = {1, 2, 4, 8, 16, 32, 128, 512}  # which are cut out in any case, so that an animal is seen in several poses
_BETTER, _BETTER_PICTURE = 1.4, 1.15  # how much better than its best so far a sighting must be
_AT_THE_EDGE = 0.5  # the worth of a box that the frame cuts off


def quality(boxes: Boxes, size: tuple[int, int]) -> NDArray[np.float64]:
    """How much each box shows of its animal: more if it is large and sure, and less if it is cut off or hidden."""
    is_cut_off = (boxes.xyxy[:, :2] < 1).any(axis=1) | (boxes.xyxy[:, 2:] > np.subtract(size, 1)).any(axis=1)
    covered = intersections(boxes, boxes).sum(axis=1) / boxes.area.clip(1)  # 1 where no other box overlaps it
    return np.sqrt(boxes.area * boxes.score / covered.clip(1)) * np.where(is_cut_off, _AT_THE_EDGE, 1)


@dataclass(frozen=True)
class Choice:
    """A box to cut out, by its position in its frame.

    Attributes:
        is_pictured: It is kept as a picture too, being its animal's best so far, or perhaps another animal's first.
    """

    box: int
    quality: float
    is_pictured: bool


class Chooser:
    """Give it one file's frames in turn. It decides at once, so that a frame's crops are stored with its boxes.

    Args:
        conf: Boxes with a lower score only carry tracks on.
    """

    def __init__(self, conf: float, is_tracked: bool) -> None:
        self.conf = conf
        self._tracker = Tracker(conf) if is_tracked else None
        self._seen: dict[int, _Seen] = {}

    def __call__(self, boxes: Boxes, size: tuple[int, int], time: float) -> list[Choice]:
        counted = np.flatnonzero(boxes.score >= self.conf)
        if self._tracker and not (len(counted) and (boxes.track[counted] != NO_TRACK).all()):  # else they are given
            boxes = self._tracker(boxes, time)
        if not len(counted):
            return []
        boxes = boxes[counted]
        choices = []
        tracks, corners, qualities = boxes.track.tolist(), boxes.xyxy.tolist(), quality(boxes, size).tolist()
        before = [self._seen.get(track) or _Seen(0, 0.0, own) for track, own in zip(tracks, corners, strict=True)]
        is_loose = overlaps(boxes.xyxy, np.array([seen.corners for seen in before])) < LOOSE_OVERLAP
        for i, (seen, worth) in enumerate(zip(before, qualities, strict=True)):
            best = seen.best
            if seen.times + 1 in _SIGHTINGS or worth > _BETTER * best or is_loose[i]:
                choices.append(Choice(int(counted[i]), worth, worth >= _BETTER_PICTURE * best or bool(is_loose[i])))
                best = worth if worth >= _BETTER_PICTURE * best else best
            if self._tracker:
                self._seen[tracks[i]] = _Seen(seen.times + 1, best, corners[i])
        return choices


class _Seen(NamedTuple):
    times: int
    best: float
    corners: list[float]


def cut(frame: Frame, corners: NDArray[np.float64], most: int) -> Pixels:
    """The square around a box, with the frame's own pixels or at `most` this many a side."""
    height, width = frame.pixels.shape[:2]
    ends = corners.reshape(2, 2) * (width, height) / frame.size
    side = int(np.clip(MARGIN * np.ptp(ends, axis=0).max(), 2, max(width, height)))
    centre = ends.mean(axis=0).clip(0, (width, height)) - 0.5
    pixels = cv2.getRectSubPix(frame.pixels, (side, side), centre.tolist())
    return resize(pixels, (most, most), quick=True) if side > most else pixels
