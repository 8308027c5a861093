"""Which frames of a video are looked at."""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from seasight.errors import SeasightError
from seasight.media.clock import parse_clock

DEFAULT_FPS = 5.0
KEY_SECONDS = 0.39  # a key frame may stand for the frames up to this long after it: 10 at 24 a second, or 12 at 30
_SLACK = 1e-3  # seconds. Some formats round their timestamps to this

Moment = float | str | None
"""Seconds, or a time such as `"2:30"` or `"1:02:30"`."""


@dataclass(frozen=True)
class Sampling:
    """The first frame in each interval of 1 / `fps` seconds, from `start` up to but not including `end`.

    Attributes:
        fps: 0 takes every frame.
        offset: Where the file starts among the intervals, so that they run on across a recording's chapters.
        lead: How long before the file's first frame the chapter before had its last; 0 if that was not looked at.
        among: If given, only the frames at these times, which are in order, can be taken.
        by_default: No rate was given. Where key frames come often, as a GoPro's do, only those can then be taken.
    """

    fps: float = DEFAULT_FPS
    start: float = 0.0
    end: float = math.inf
    offset: float = 0.0
    lead: float = 0.0
    among: tuple[float, ...] | None = None
    by_default: bool = field(default=False, repr=False)  # stored digests are of the other fields

    @classmethod
    def of(cls, fps: float | None, start: Moment, end: Moment) -> Self:
        """Check a user's options. Without `fps`, it is a survey's default."""
        if fps is not None and not 0 <= fps < math.inf:
            raise SeasightError(f"--fps must be above 0, or 0 for every frame, not {fps:g}.")
        first, last = seconds_of("start", start, 0), seconds_of("end", end, math.inf)
        if last <= first:
            raise SeasightError(f"--end ({end}) must come after --start ({start or 0}).")
        return cls.at(fps, first, last)

    @classmethod
    def at(cls, fps: float | None, start: float, end: float) -> Self:
        """The same, unchecked."""
        return cls(DEFAULT_FPS if fps is None else fps, start, end, by_default=fps is None)

    def chooser(self, after: float | None = None) -> Callable[..., bool]:
        """A function to be asked about each frame's time in turn. It goes on `after` a frame that was taken.

        Tell it of a key frame that stands for others: the chapter before did not take that one's interval.
        """
        latest = -math.inf if after is None else self._interval(after)
        in_chapter_before = self._interval(-self.lead) if self.lead else -math.inf

        def choose(time: float, is_key: bool = False) -> bool:
            nonlocal latest
            taken = latest if is_key else max(latest, in_chapter_before)
            if not self.holds(time) or self._interval(time) <= taken or not self._is_among(time):
                return False
            latest = self._interval(time)
            return True

        return choose

    def chosen(self, times: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Which of these frames are taken. They are in order, and come from a sampling that `includes` this one."""
        return np.fromiter(map(self.holds if self.by_default else self.chooser(), times.tolist()), bool, len(times))

    def holds(self, time: float) -> bool:
        """Whether a time lies from the start up to the end."""
        return self.start <= time + _SLACK < self.end

    def includes(self, other: "Sampling") -> bool:
        """Whether this takes every frame that the other does: each of that one's intervals starts one of these.

        Key frames are left out of account.
        """
        if not (self.start <= other.start + _SLACK and other.end <= self.end + _SLACK):
            return False
        if not self.fps or not other.fps:
            return not self.fps
        return _is_whole(self.fps / other.fps) and _is_whole((other.offset - self.offset) * self.fps)

    def _interval(self, time: float) -> float:
        return math.floor((time + self.offset + _SLACK) * self.fps) if self.fps else time

    def _is_among(self, time: float) -> bool:
        if self.among is None:
            return True
        position = bisect_left(self.among, time - _SLACK)
        return position < len(self.among) and self.among[position] <= time + _SLACK


def _is_whole(number: float) -> bool:
    return abs(number - round(number)) < 1e-7


def seconds_of(name: str, moment: Moment, default: float) -> float:
    """The seconds in the option of this name."""
    seconds = default if moment is None else parse_clock(moment) if isinstance(moment, str) else moment
    if seconds is None or not seconds >= 0:
        raise SeasightError(f"--{name} takes seconds, m:ss or h:mm:ss, not '{moment}'.")
    return seconds
