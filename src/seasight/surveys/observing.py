"""The work on each frame of a survey. It is the same here and on a cluster."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from seasight.boxes import Boxes
from seasight.counting.gaps import Gap, Scan
from seasight.detection.detector import Detector, Look
from seasight.domains.conditions import SURVEY_MEASUREMENTS, conditions
from seasight.domains.scheme import load_scheme
from seasight.errors import Failure
from seasight.media import Frame, Source
from seasight.media.batch import each_frame
from seasight.media.clock import clock
from seasight.media.deployments import Chapter, Lost
from seasight.naming.crops import Choice, Chooser
from seasight.naming.vectors import Crop, crops_of
from seasight.parallel import thread_map

METHOD = 2
"""Raise this when a model would give other frames, measurements or boxes. Stored results are then computed again."""

_NOTHING = Boxes.of([], [], ())
# A smaller animal is cut from the frame at its full size. That costs little in video, and more in a still.
_LEAST_CROP_IN_VIDEO, _LEAST_CROP_IN_STILLS = 64, 16


@dataclass(frozen=True, eq=False)
class Job:
    """One image or video file, and the analysis that its results belong to.

    Attributes:
        chooser: Of the boxes to cut out. It has seen the frames that are already done.
        after: The time of the last frame of it that is already done.
        given: Another tool's boxes in a frame of this number and (width, height), in place of a detector's.
        scan: Of the regular frames, if the fullest gaps between them are to be looked into. It has seen those done.
    """

    analysis: int
    footage: Source | Chapter
    chooser: Chooser
    after: float | None = None
    given: Callable[[int, tuple[int, int]], Boxes | Failure] | None = None
    scan: Scan | None = None


class Observation(NamedTuple):
    """One frame's results, with the `SURVEY_MEASUREMENTS`. A still image has frame and time 0.

    Attributes:
        regular: It is no peak frame: it was not chosen for what it shows.
        stands_in: As in `VideoFrame`.
    """

    analysis: int
    frame: int
    time: float
    size: tuple[int, int]
    measurements: list[float]
    boxes: Boxes
    uncounted: str | None = None
    crops: Sequence[Crop] = ()
    regular: bool = True
    stands_in: bool = False


class Fault(NamedTuple):
    """Frames that could not be read. Unless it is `lasting`, another try may do better."""

    analysis: int
    reason: str
    lasting: bool


class Finished(NamedTuple):
    """A file has no more frames."""

    analysis: int


Event = Observation | Fault | Finished


def observe(jobs: Iterable[Job], detector: Detector | None) -> Iterator[Event]:
    """What the files hold, in order. Each frame is decoded once: for the detector, the measurements and the crops.

    A video's peak frames follow its regular ones.
    """
    observer = _Observer(detector)
    unfinished = set[int]()
    for event in chain.from_iterable(thread_map(operator.call, observer.tasks(jobs))):
        if isinstance(event, Fault) and not event.lasting:
            unfinished.add(event.analysis)
        if not (isinstance(event, Finished) and event.analysis in unfinished):
            yield event


class _Observer:
    def __init__(self, detector: Detector | None) -> None:
        working_size = load_scheme("default").working_size
        assert working_size
        self._detector, self._working_size = detector, working_size
        self._size = detector.decode_size_with(working_size) if detector else working_size

    def tasks(self, jobs: Iterable[Job]) -> Iterator[Callable[[], Sequence[Event]]]:
        """The work that depends on the frames before: which boxes to cut out, and which gaps to look into."""
        threads = self._detector.threads if self._detector else None
        for item, result in each_frame(self._regular, _items(jobs), self._size, threads):
            job = item.job
            if item.what is None:
                yield from (partial(self._peaks, job, gap) for gap in (job.scan.fullest_gaps() if job.scan else ()))
                yield partial(list, [Finished(job.analysis)])
            elif isinstance(result, Failure):
                lasting = isinstance(item.what, Lost) and item.what.lasting
                yield partial(list, [Fault(job.analysis, result.reason, lasting)])
            else:
                seen, frame = result
                if job.scan:
                    job.scan.add(seen.frame, seen.time, seen.boxes)
                yield partial(_with_crops, job, seen, frame, job.chooser(seen.boxes, seen.size, seen.time))

    def _regular(self, item: "_Item", frame: Frame) -> tuple[Observation, Frame] | Failure:
        look = self._look(item.job, item.what.frame, frame)
        return look if isinstance(look, Failure) else (self._measured(item.job, item.what, frame, look), frame)

    def _peaks(self, job: Job, gap: Gap) -> list[Event]:
        """Look at the frames of a gap, and keep those that show more animals than the two around it."""
        assert isinstance(job.footage, Chapter)
        assert job.scan
        chapter = job.footage
        events = list[Event]()

        def looks() -> Iterator[tuple[tuple[Any, Any, Look], Boxes]]:
            for source in chapter.between(gap.frame, gap.start, gap.limit):
                if isinstance(source, Lost):
                    events.extend(_fault_in(job, gap, source))
                    continue
                frame = source.load(self._size)
                look = frame if isinstance(frame, Failure) else self._look(job, source.frame, frame)
                if isinstance(look, Failure):
                    events.append(Fault(job.analysis, look.reason, lasting=False))
                else:
                    yield (source, frame, look), look.boxes

        for source, frame, look in job.scan.peaks(gap, looks()):
            seen = self._measured(job, source, frame, look)._replace(regular=False)
            events += _with_crops(job, seen, frame, Chooser(job.chooser.conf, False)(seen.boxes, seen.size, seen.time))
        return events

    def _look(self, job: Job, number: int, frame: Frame) -> Look | Failure:
        if job.given:
            boxes = job.given(number, frame.size)
            return boxes if isinstance(boxes, Failure) else Look(boxes)
        return self._detector.look(frame, alone=False, faint=True) if self._detector else Look(_NOTHING)

    def _measured(self, job: Job, source: Any, frame: Frame, look: Look) -> Observation:
        values = conditions(frame.at(self._working_size))
        measured = [values[name] for name in SURVEY_MEASUREMENTS]
        place = job.analysis, source.frame, source.time or 0.0
        stands_in = isinstance(job.footage, Chapter) and source.stands_in
        return Observation(*place, frame.size, measured, look.boxes, look.uncounted, stands_in=stands_in)


def _fault_in(job: Job, gap: Gap, lost: Lost) -> list[Fault]:
    if not lost.lasting:
        return [Fault(job.analysis, lost.failure.reason, lasting=False)]
    if gap.end is None:
        return []  # a file that is cut short has been named already
    return [Fault(job.analysis, f"it is damaged between {clock(gap.start)} and {clock(gap.end)}", lasting=True)]


def _with_crops(job: Job, seen: Observation, frame: Frame, choices: Sequence[Choice]) -> list[Event]:
    least_side = _LEAST_CROP_IN_VIDEO if isinstance(job.footage, Chapter) else _LEAST_CROP_IN_STILLS
    return [seen._replace(crops=crops_of(frame, seen.boxes, choices, least_side))]


@dataclass(frozen=True, eq=False)
class _Item:
    job: Job
    what: Any  # a Source, VideoFrame or Lost; None marks a file's end

    @property
    def name(self) -> str:
        return self.what.name

    def load(self, long_side: int | None = None) -> Frame | Failure:
        return Failure("", "") if self.what is None else self.what.load(long_side)


def _items(jobs: Iterable[Job]) -> Iterator[_Item]:
    for job in jobs:
        frames = job.footage.read(job.after) if isinstance(job.footage, Chapter) else [job.footage]
        yield from (_Item(job, frame) for frame in frames)
        yield _Item(job, None)
