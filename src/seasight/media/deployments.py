"""Deployments: a recording with all its chapters, and the frames of any mixture of images and video."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from seasight.errors import Failure, SeasightError, UnreadableError, log
from seasight.media.clock import clock
from seasight.media.sampling import Sampling
from seasight.media.sources import Source

if TYPE_CHECKING:
    from seasight.media.video import VideoFrame

# GX020123 is chapter 2 of recording 123. Up to the HERO5, GOPR0123 is followed by GP010123.
_GOPRO = re.compile(r"(.*?)(?<![a-z])(?:(G[HXP])(\d\d)|GOPR)(\d{4})(?!\d)(.*)", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Chapter:
    """One video file in its deployment.

    Attributes:
        offset: The seconds in the chapters before it.
        seconds, rate: Its length and frames per second, by its header; 0 if that cannot be read.
        sampling: In the file's own time. None if the file lies outside the deployment's start and end.
        frames: About how many will be sampled.
    """

    source: Source
    offset: float
    seconds: float
    rate: float
    sampling: Sampling | None
    frames: int

    def __iter__(self) -> Iterator["VideoFrame | Lost"]:
        return self.read()

    def __length_hint__(self) -> int:
        return self.frames

    def read(self, after: float | None = None) -> Iterator["VideoFrame | Lost"]:
        """Its sampled frames, and a `Lost` for each stretch that could not be read."""
        from seasight.media.video import read_video  # PyAV is slow to load

        name = self.source.name
        try:
            for item in read_video(name, self.source.path, self.sampling, after) if self.sampling else ():
                yield Lost(item, lasting=True) if isinstance(item, Failure) else item
        except UnreadableError as error:
            yield Lost(Failure(name, error.reason), lasting=False)


@dataclass(frozen=True)
class Lost:
    """Stands among frames for those that could not be read. Unless it is `lasting`, another try may do better."""

    failure: Failure
    lasting: bool

    def load(self, long_side: int | None = None) -> Failure:
        return self.failure


@dataclass(frozen=True, eq=False)
class Deployment:
    """One recording. It is named after its first chapter, unless the user names it. `sampling` is in its own time."""

    name: str
    chapters: tuple[Chapter, ...]
    sampling: Sampling

    @classmethod
    def of(cls, name: str, sources: Sequence[Source], sampling: Sampling) -> "Deployment":
        """Lay the chapters end to end, by the durations in their headers: their creation times are all alike."""
        from seasight.media.video import video_length

        chapters, offset, whole = list[Chapter](), 0.0, True
        for source in sources:
            try:
                seconds, rate = video_length(source.path)
            except UnreadableError:
                seconds = rate = 0.0  # reading it will name the cause
            start, end = max(sampling.start - offset, 0), sampling.end - offset
            lead = 1 / rate if rate and offset > sampling.start else 0
            inside = not seconds or (end > 0 and start < seconds)
            own = replace(sampling, start=start, end=end, offset=offset - sampling.start, lead=lead) if inside else None
            frames = math.ceil(max(min(end, seconds) - start, 0) * min(sampling.fps or rate, rate))
            chapters.append(Chapter(source, offset, seconds, rate, own, frames))
            if not whole and seconds:
                log.warning(
                    "%s follows a chapter of unknown length, so its deployment times are too early.", source.name
                )
            offset, whole = round(offset + seconds, 6), bool(seconds)
        if sampling.start >= offset > 0 and all(chapter.seconds for chapter in chapters):
            raise SeasightError(
                f"{name} lasts {clock(offset)}, but its start is {clock(sampling.start)}. Check the start."
            )
        return cls(name, tuple(chapters), sampling)


def recordings(sources: Sequence[Source], named: Mapping[str, str] | None = None) -> dict[str, list[Source]]:
    """The videos among the sources, by deployment, with their chapters in order.

    Args:
        named: The deployment of any files for which the user gives one. Other cameras' chapters join in this way.
    """
    groups: dict[tuple[str, ...], list[tuple[int, Source]]] = defaultdict(list)
    for source in (source for source in sources if source.is_video):
        folder, _, file = source.name.rpartition("/")
        if found := _GOPRO.fullmatch(file):
            kind = (found[2] or "GP").upper()
            key = folder, found[1], kind, found[4], found[5].lower()
            groups[key].append((int(found[3] or 0) + (kind == "GP"), source))
        else:
            groups[(source.name,)].append((1, source))
    joined: dict[str, list[Source]] = {}
    for group in groups.values():
        numbers, chapters = zip(*sorted(group, key=lambda pair: pair[0]), strict=True)
        if missing := sorted(set(range(1, numbers[-1])) - set(numbers)):
            log.warning("Chapter %d of %s is missing, so later times are too early.", missing[0], chapters[0].name)
        name = next((named[c.name] for c in chapters if named and c.name in named), chapters[0].name)
        joined.setdefault(name, []).extend(chapters)
    return joined


class Footage:
    """The stills among the sources, then the sampled frames of each deployment. Video is decoded as it is iterated."""

    def __init__(self, sources: Sequence[Source], sampling: Sampling) -> None:
        self.stills = [source for source in sources if not source.is_video]
        self.deployments = [Deployment.of(*recording, sampling) for recording in recordings(sources).items()]
        self.chapters = [chapter for deployment in self.deployments for chapter in deployment.chapters]

    def __iter__(self) -> Iterator["Source | VideoFrame | Lost"]:
        yield from self.stills
        for chapter in self.chapters:
            yield from chapter

    def __length_hint__(self) -> int:
        return len(self.stills) + sum(chapter.frames for chapter in self.chapters)
