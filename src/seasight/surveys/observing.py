"""The work on each frame of a survey. It is the same here and on a cluster."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from seasight.boxes import Boxes
from seasight.detection.detector import Detector, Look
from seasight.domains.conditions import SURVEY_MEASUREMENTS, conditions
from seasight.domains.scheme import load_scheme
from seasight.errors import Failure
from seasight.media import Frame, Source
from seasight.media.batch import each_frame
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
    """

    analysis: int
    footage: Source | Chapter
    chooser: Chooser
    after: float | None = None
    given: Callable[[int, tuple[int, int]], Boxes | Failure] | None = None


class Observation(NamedTuple):
    """One frame's results, with the `SURVEY_MEASUREMENTS`. A still image has frame and time 0."""

    analysis: int
    frame: int
    time: float
    size: tuple[int, int]
    measurements: list[float]
    boxes: Boxes
    uncounted: str | None = None
    crops: Sequence[Crop] = ()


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
    """What the files hold, in order. Each frame is decoded once: for the detector, the measurements and the crops."""

    def tasks() -> Iterator[Callable[[], Event]]:
        """Tracks tell which boxes to cut out, so that is decided here, in order."""
        for job, event, frame in _events(jobs, detector):
            choices = job.chooser(event.boxes, event.size, event.time) if isinstance(event, Observation) else []
            least_side = _LEAST_CROP_IN_VIDEO if isinstance(job.footage, Chapter) else _LEAST_CROP_IN_STILLS
            yield partial(_with_crops, event, frame, choices, least_side)

    return thread_map(operator.call, tasks())


def _with_crops(event: Event, frame: Frame | None, choices: Sequence[Choice], least_side: int) -> Event:
    if isinstance(event, Observation) and frame and choices:
        return event._replace(crops=crops_of(frame, event.boxes, choices, least_side))
    return event


def _events(jobs: Iterable[Job], detector: Detector | None) -> Iterator[tuple[Job, Event, Frame | None]]:
    working_size = load_scheme("default").working_size
    assert working_size

    def work(item: _Item, frame: Frame) -> tuple[Observation, Frame] | Failure:
        if item.job.given:
            if isinstance(boxes := item.job.given(item.what.frame, frame.size), Failure):
                return boxes
            look = Look(boxes)
        else:
            look = detector.look(frame, alone=False, faint=True) if detector else Look(_NOTHING)
        values = conditions(frame.at(working_size))
        measured = [values[name] for name in SURVEY_MEASUREMENTS]
        place = item.job.analysis, item.what.frame, item.what.time or 0.0
        return Observation(*place, frame.size, measured, look.boxes, look.uncounted), frame

    size = detector.decode_size_with(working_size) if detector else working_size
    whole = True
    for item, result in each_frame(work, _items(jobs), size, detector.threads if detector else None):
        if item.what is None:
            if whole:
                yield item.job, Finished(item.job.analysis), None
            whole = True
        elif isinstance(result, Failure):
            lasting = isinstance(item.what, Lost) and item.what.lasting
            whole &= lasting
            yield item.job, Fault(item.job.analysis, result.reason, lasting), None
        else:
            yield item.job, *result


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
