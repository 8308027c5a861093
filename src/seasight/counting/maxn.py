"""MaxN: the most animals of a class in any one frame of a deployment, guarded against stray boxes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from seasight.counting.counts import Counts

_CONFIRM_SECONDS = 0.5
APART_SECONDS = 10.0  # frames nearer than this show the same moment


def frames_to_confirm(rate: float) -> int:
    """In how many sampled frames an animal must be seen. Frames over a second apart cannot confirm each other."""
    return max(math.ceil(_CONFIRM_SECONDS * rate), 2) if rate >= 1 else 1


def steady_counts(counts: Counts, tracked: Counts, need: int) -> Counts:
    """Each frame's count of boxes that can be believed: those on confirmed tracks, or a count that lasts.

    Tracks let two animals that share one frame only count as two. Lasting serves in a school too dense to track.

    Args:
        tracked: The counts of boxes whose tracks were seen in `need` frames.
    """
    if len(counts) < need:
        return steady_counts(counts, tracked, len(counts)) if len(counts) else counts
    lows = sliding_window_view(counts, need, axis=0).min(axis=2)
    lasting = sliding_window_view(np.pad(lows, ((need - 1, need - 1), (0, 0))), need, axis=0).max(axis=2)
    return np.maximum(lasting, tracked)


@dataclass(frozen=True)
class Peaks:
    """One class in one deployment, as far as a person has checked it.

    Attributes:
        verified: The highest count that a person entered, if any.
        open: The frames that could still raise it, highest first, no two at the same moment.
    """

    verified: int | None
    open: list[int]

    @property
    def status(self) -> str:
        return "unverified" if self.verified is None else "partly verified" if self.open else "verified"


def peaks(counts: NDArray[np.int64], times: NDArray[np.float64], entered: Mapping[float, int], most: int) -> Peaks:
    """Up to `most` frames to check, given the true counts that were `entered` at some times.

    An entry stands for the moment around it, so that a corrected peak does not return in the next frame.
    """
    verified = max(entered.values(), default=None)
    left = np.where(counts > (verified or 0), counts, 0)
    for time in entered:
        left[np.abs(times - time) < APART_SECONDS] = 0
    rows: list[int] = []
    while left.any() and len(rows) < most:
        rows.append(int(left.argmax()))
        left[np.abs(times - times[rows[-1]]) < APART_SECONDS] = 0
    return Peaks(verified, rows)
