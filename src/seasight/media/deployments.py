"""Deployments: a recording with all its chapters, and the frames of any mixture of images and video."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from seasight.errors import Failure, UnreadableError, log
from seasight.media.clock import clock
from seasight.media.sampling import Sampling
from seasight.media.sources import Source

if TYPE_CHECKING:
    from seasight.media.video import VideoFrame

# GX020123 is chapter 2 of recording 123. Up to the HERO5, GOPR0123 is followed by GP010123.
_GOPRO = re.compile(r"(.*?)(?<![a-z])(?:(G[HXP])(\d\d)|GOPR)(\d{4})(?!\d)(.*)", re.IGNORECASE)
# A looping GoPro keeps its letters, and counts up from any number: GXAA0117, GXAA0118. Up to the HERO5, G0010117.
_LOOP = re.compile(r"(.*?)(?<![a-z])(G[HX][A-Z]{2}|G\d{3})(\d{4})(?!\d)(.*)", re.IGNORECASE)
_DJI = re.compile(r"(.*?)(DJI_\d{4})_(\d{3})(\.\w+)", re.IGNORECASE)  # DJI_0042_002 follows DJI_0042_001
_CLOSE_FPS = 30


@dataclass(frozen=True, eq=False)
class Chapter:
    """One video file in its deployment.

    Attributes:
        offset: The seconds in the chapters before it.
        seconds, rate: Its length and frames per second, by its header; 0 if that cannot be read.
        sampling: In the file's own time. None if the file lies outside the deployment's start and end.
    """

    source: Source
    offset: float
    seconds: float
    rate: float
    sampling: Sampling | None

    @property
    def frames(self) -> int:
        """About how many will be sampled."""
        if not self.sampling:
            return 0
        length = min(self.sampling.end, self.seconds) - self.sampling.start
        return math.ceil(max(length, 0) * min(self.sampling.fps or self.rate, self.rate))

    def __iter__(self) -> Iterator["VideoFrame | Lost"]:
        return self.read()

    def __length_hint__(self) -> int:
        return self.frames

    def read(self, after: float | None = None) -> Iterator["VideoFrame | Lost"]:
        """Its sampled frames, and a `Lost` for each stretch that could not be read."""
        from seasight.media.video import read_video  # PyAV is slow to load

        if self.sampling:
            yield from self._or_lost(read_video(self.source.name, self.source.path, self.sampling, after))

    def between(self, frame: int, start: float, end: float) -> Iterator["VideoFrame | Lost"]:
        """The frames after a sampled one of this number and time, and before `end`: at most 30 a second."""
        from seasight.media.video import frames_from  # PyAV is slow to load

        assert self.sampling
        takes = replace(self.sampling, fps=_CLOSE_FPS, end=min(end, self.sampling.end), lead=0).chooser(start)
        for item in self._or_lost(frames_from(self.source.name, self.source.path, frame, start, end)):
            if isinstance(item, Lost) or takes(item.time):
                yield item

    def _or_lost(self, items: Iterator["VideoFrame | Failure"]) -> Iterator["VideoFrame | Lost"]:
        try:
            for item in items:
                yield Lost(item, lasting=True) if isinstance(item, Failure) else item
        except UnreadableError as error:
            yield Lost(Failure(self.source.name, error.reason), lasting=False)


@dataclass(frozen=True)
class Lost:
    """Stands among frames for those that could not be read. Unless it is `lasting`, another try may do better."""

    failure: Failure
    lasting: bool

    @property
    def name(self) -> str:
        return self.failure.file

    def load(self, long_side: int | None = None) -> Failure:
        return self.failure


@dataclass(frozen=True, eq=False)
class Deployment:
    """One recording, named after its first chapter. `fault` says why none of it can be sampled, if so."""

    name: str
    chapters: tuple[Chapter, ...]
    fault: str | None

    @classmethod
    def of(cls, sources: Sequence[Source], sampling: Sampling) -> "Deployment":
        """Lay the chapters end to end, by the durations in their headers: their creation times are all alike."""
        lengths = [header_length(source.path) for source in sources]
        seconds = [length for length, _ in lengths]
        chapters = []
        for source, offset, (length, rate) in zip(sources, offsets(seconds), lengths, strict=True):
            chapters.append(Chapter(source, offset, length, rate, chapter_sampling(sampling, offset, length, rate)))
        if gap := describe_gap([source.name for source in sources], seconds):
            log.warning("%s.", gap)
        return cls(sources[0].name, tuple(chapters), starts_too_late(sampling, seconds))


def header_length(path: Path) -> tuple[float, float]:
    """A video's seconds and frames per second; 0 if they cannot be read. Reading its frames will name the cause."""
    from seasight.media.video import video_length  # PyAV is slow to load

    try:
        return video_length(path)
    except UnreadableError:
        return 0.0, 0.0


def offsets(seconds: Sequence[float]) -> list[float]:
    """When each chapter starts, given their lengths."""
    return list(accumulate(seconds[:-1], lambda offset, length: round(offset + length, 6), initial=0.0))


def chapter_sampling(sampling: Sampling, offset: float, seconds: float, rate: float) -> Sampling | None:
    """A deployment's sampling in the time of one chapter; None if that lies outside its start and end."""
    start = max(sampling.start - offset, 0)
    end = sampling.end - offset
    if seconds and not (end > 0 and start < seconds):
        return None
    lead = 1 / rate if rate and offset > sampling.start else 0
    return replace(sampling, start=start, end=end, offset=offset - sampling.start, lead=lead)


def starts_too_late(sampling: Sampling, seconds: Sequence[float]) -> str | None:
    """Why a deployment with chapters of these lengths has no frames, if it ends before its start."""
    if all(seconds) and sampling.start >= sum(seconds):
        return f"it lasts {clock(sum(seconds))}, but its start is {clock(sampling.start)}"
    return None


def describe_gap(names: Sequence[str], seconds: Sequence[float]) -> str | None:
    """Why a recording's later times are wrong, if a chapter is missing or has no length."""
    numbers = {chapter_of(name)[1] for name in names}
    first = min(numbers) if _LOOP.fullmatch(names[0].rpartition("/")[2]) else 1
    if missing := set(range(first, max(numbers))) - numbers:
        return f"Chapter {min(missing)} of {names[0]} is missing, so later times are too early"
    for name, (before, length) in zip(names[1:], pairwise(seconds), strict=True):
        if length and not before:
            return f"{name} follows a chapter of unknown length, so its deployment times are too early"
    return None


def chapter_of(name: str) -> tuple[tuple[str, ...], int]:
    """What the chapters of one recording have in common in their file names, and this one's number."""
    file = name.rpartition("/")[2]
    if found := _LOOP.fullmatch(file) or _DJI.fullmatch(file):
        return (found[1], found[2].upper(), found[4].lower()), int(found[3])
    if not (found := _GOPRO.fullmatch(file)):
        return (file,), 1
    kind = (found[2] or "GP").upper()
    return (found[1], kind, found[4], found[5].lower()), int(found[3] or 0) + (kind == "GP")


def recordings(sources: Sequence[Source]) -> dict[str, list[Source]]:
    """The videos among the sources, by the name of their recording's first chapter, with the chapters in order."""
    groups: dict[tuple[str, ...], list[Source]] = defaultdict(list)
    for source in sources:
        if source.is_video:
            groups[source.name.rpartition("/")[0], *chapter_of(source.name)[0]].append(source)
    ordered = [sorted(group, key=lambda source: chapter_of(source.name)[1]) for group in groups.values()]
    return {chapters[0].name: chapters for chapters in ordered}


class Footage:
    """The stills among the sources, then the sampled frames of each deployment. Video is decoded as it is iterated."""

    def __init__(self, sources: Sequence[Source], sampling: Sampling) -> None:
        self.stills = [source for source in sources if not source.is_video]
        self.deployments = [Deployment.of(chapters, sampling) for chapters in recordings(sources).values()]
        self.chapters = [chapter for deployment in self.deployments for chapter in deployment.chapters]
        self.too_short = [Failure(each.name, each.fault) for each in self.deployments if each.fault]

    def __iter__(self) -> Iterator["Source | VideoFrame | Lost"]:
        yield from self.stills
        for chapter in self.chapters:
            yield from chapter
        yield from (Lost(failure, lasting=True) for failure in self.too_short)

    def __length_hint__(self) -> int:
        return len(self.stills) + sum(chapter.frames for chapter in self.chapters)
