"""MaxN: the most animals of a class in any one frame of a deployment, guarded against stray boxes."""

import math
from collections import deque

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from seasight.boxes import NO_TRACK, Boxes, tally
from seasight.counting.tracks import MEMORY_FRAMES, MEMORY_SECONDS
from seasight.errors import SeasightError

_CONFIRM_SECONDS = 0.5
APART_SECONDS = 10.0  # frames nearer than this show the same moment
UNCHECKED, PARTLY_CHECKED, AT_LEAST = "unchecked", "partly checked", "at least"

Counts = NDArray[np.int64]
"""`(frames, classes)`."""


def check_confirm(confirm: int | None) -> None:
    """Refuse a number of frames that makes no sense."""
    if confirm is not None and not 1 <= confirm <= 10_000:
        raise SeasightError(f"--confirm is a number of frames, from 1 to 10,000, not {confirm}.")


def frames_to_confirm(rate: float) -> int:
    """In how many sampled frames an animal must be seen. Frames over a second apart cannot confirm each other."""
    return max(math.ceil(_CONFIRM_SECONDS * rate), 2) if rate >= 1 else 1


def steady_counts(boxes: Boxes, owner: NDArray[np.int64], regular: NDArray[np.bool_], need: int) -> Counts:
    """Each frame's count of the boxes that can be believed. MaxN is the highest of these.

    A box counts if it is a person's, or if its track is seen in `need` regular frames. So two animals that share one
    frame only count as two. In a school too dense to track, a count that lasts for `need` frames in a row stands too.

    Args:
        owner: Each box's frame, as a position in `regular`.
        regular: False for a frame that was chosen for its high count. It is counted, but confirms nothing.
    """
    _, track = np.unique(boxes.track, return_inverse=True)
    seen_in = np.where(boxes.track == NO_TRACK, 1, np.bincount(track, regular[owner])[track])
    believed = boxes.by_person | (seen_in.clip(1) >= need)
    counts = tally(owner[believed], boxes.class_id[believed], len(regular), len(boxes.classes))
    if regular.sum() >= need:
        every_box = tally(owner, boxes.class_id, len(regular), len(boxes.classes))[regular]
        lows = sliding_window_view(every_box, need, axis=0).min(axis=2)
        lasting = sliding_window_view(np.pad(lows, ((need - 1, need - 1), (0, 0))), need, axis=0).max(axis=2)
        counts[regular] = np.maximum(counts[regular], lasting)
    return counts


class RunningMaxN:
    """MaxN so far, of frames that come one by one with their tracks. It keeps only those that can still matter."""

    def __init__(self, classes: tuple[str, ...], need: int) -> None:
        self._classes, self._need = classes, need
        self._most = np.zeros(len(classes), np.int64)
        self._recent = deque[tuple[float, Boxes]]()

    def __call__(self, boxes: Boxes, time: float) -> dict[str, int]:
        recent = self._recent
        recent.append((time, boxes))
        # A frame's count is settled by the `need` sightings of each track on either side of it.
        frames, seconds = 2 * self._need * MEMORY_FRAMES, 2 * self._need * MEMORY_SECONDS
        while len(recent) > frames and recent[frames][0] < time - seconds:
            recent.popleft()
        parts = [part for _, part in recent]
        owner = np.repeat(np.arange(len(parts)), [len(part) for part in parts])
        steady = steady_counts(Boxes.joined(parts), owner, np.ones(len(parts), bool), self._need)
        self._most = np.maximum(self._most, steady.max(axis=0))
        return dict(zip(self._classes, self._most.tolist(), strict=True))
