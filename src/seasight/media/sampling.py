"""Which frames of a video are looked at."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from seasight.errors import SeasightError
from seasight.media.clock import parse_clock

DEFAULT_FPS = 5.0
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
    """

    fps: float = DEFAULT_FPS
    start: float = 0.0
    end: float = math.inf
    offset: float = 0.0
    lead: float = 0.0

    @classmethod
    def of(cls, fps: float, start: Moment, end: Moment) -> Self:
        """Check a user's options."""
        if not 0 <= fps < math.inf:
            raise SeasightError(f"--fps must be above 0, or 0 for every frame, not {fps:g}.")
        first, last = _seconds("start", start, 0), _seconds("end", end, math.inf)
        if last <= first:
            raise SeasightError(f"--end ({end}) must come after --start ({start or 0}).")
        return cls(fps, first, last)

    def chooser(self, after: float | None = None) -> Callable[[float], bool]:
        """A function to be asked about each frame's time in turn. It goes on `after` a frame that was taken."""
        before = -self.lead if after is None and self.lead else after
        latest = -math.inf if before is None else self._interval(before)

        def choose(time: float) -> bool:
            nonlocal latest
            if not self.start <= time + _SLACK < self.end or self._interval(time) <= latest:
                return False
            latest = self._interval(time)
            return True

        return choose

    def _interval(self, time: float) -> float:
        return math.floor((time + self.offset + _SLACK) * self.fps) if self.fps else time


def _seconds(name: str, moment: Moment, default: float) -> float:
    seconds = default if moment is None else parse_clock(moment) if isinstance(moment, str) else moment
    if seconds is None or not seconds >= 0:
        raise SeasightError(f"--{name} takes seconds, m:ss or h:mm:ss, not '{moment}'.")
    return seconds
