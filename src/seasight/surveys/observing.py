"""The work on each frame of a survey. It is the same here and on a cluster."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from seasight.boxes import Boxes
from seasight.detection.detector import Detector
from seasight.domains.conditions import SURVEY_MEASUREMENTS, conditions
from seasight.errors import Failure
from seasight.media import Frame, Source
from seasight.media.batch import each_frame
from seasight.media.deployments import Chapter, Lost

_SAMPLED_BYTES = 4096


@dataclass(frozen=True, eq=False)
class Job:
    """One image or video file.

    Attributes:
        key: A digest of the file and of every setting that its results depend on. Its name is not one.
        identity: A digest of the file's content alone, which a copy shares.
        after: The time of the last frame of it that is already done.
    """

    key: str
    identity: str
    footage: Source | Chapter
    after: float | None = None

    @classmethod
    def of(cls, footage: Source | Chapter, settings: str) -> "Job":
        """The job for a file under these settings."""
        source, sampling = (footage.source, footage.sampling) if isinstance(footage, Chapter) else (footage, None)
        identity, changed = _identify(source)
        return cls(
            hashlib.sha256(repr((identity, changed, sampling, settings)).encode()).hexdigest()[:32], identity, footage
        )

    @property
    def source(self) -> Source:
        return self.footage.source if isinstance(self.footage, Chapter) else self.footage


class Observation(NamedTuple):
    """One frame's results, as the journal stores them. A still image has frame and time 0."""

    key: str
    time: float
    frame: int
    width: int
    height: int
    measurements: bytes
    boxes: bytes


class Fault(NamedTuple):
    """Frames that could not be read. Unless it is `lasting`, the next run tries again."""

    key: str
    reason: str
    lasting: bool


class Finished(NamedTuple):
    """A file has no more frames."""

    key: str


Event = Observation | Fault | Finished


def observe(jobs: Iterable[Job], detector: Detector, working_size: int) -> Iterator[Event]:
    """What the files hold, in order. Each frame is decoded once, for the detector and the measurements alike."""

    def work(item: _Item, frame: Frame) -> Observation:
        values, boxes = conditions(frame.at(working_size)), detector.find(frame, alone=False, faint=True)
        measured = np.array([values[name] for name in SURVEY_MEASUREMENTS], "<f8")
        rows = np.column_stack([boxes.xyxy, boxes.class_id, boxes.score]).astype("<f8")
        return Observation(
            item.key, item.what.time or 0.0, item.what.frame, *frame.size, measured.tobytes(), rows.tobytes()
        )

    whole = True
    for item, result in each_frame(work, _items(jobs), detector.decode_size_with(working_size), detector.threads):
        if item.what is None:
            yield from [Finished(item.key)] * whole
            whole = True
        elif isinstance(result, Failure):
            lasting = isinstance(item.what, Lost) and item.what.lasting
            whole &= lasting
            yield Fault(item.key, result.reason, lasting)
        else:
            yield result


def unpacked(boxes: bytes, classes: tuple[str, ...]) -> Boxes:
    """The `boxes` of one observation, or of several joined."""
    rows = np.frombuffer(boxes, "<f8").reshape(-1, 6)
    return Boxes.of(rows[:, :4], rows[:, 4], classes, rows[:, 5])


BOX_BYTES = 6 * 8


@dataclass(frozen=True, eq=False)
class _Item:
    key: str
    what: Any  # a Source, VideoFrame or Lost; None marks a file's end

    def load(self, long_side: int | None = None) -> Frame | Failure:
        return Failure("", "") if self.what is None else self.what.load(long_side)


def _items(jobs: Iterable[Job]) -> Iterator[_Item]:
    for job in jobs:
        frames = job.footage.read(job.after) if isinstance(job.footage, Chapter) else [job.footage]
        yield from (_Item(job.key, frame) for frame in frames)
        yield _Item(job.key, None)


def _identify(source: Source) -> tuple[str, int]:
    """A digest of a file's size, start, middle and end, and the time at which it was changed."""
    if not isinstance(source.image, Path):
        pixels = np.asarray(source.image)
        return hashlib.sha256(repr((pixels.shape, pixels.dtype)).encode() + pixels.tobytes()).hexdigest(), 0
    with suppress(OSError), source.image.open("rb", buffering=0) as stream:
        status = source.image.stat()
        digest = hashlib.sha256(str(status.st_size).encode())
        for start in (0, status.st_size // 2, max(status.st_size - _SAMPLED_BYTES, 0)):
            stream.seek(start)
            digest.update(stream.read(_SAMPLED_BYTES))
        return digest.hexdigest(), status.st_mtime_ns
    return source.name, 0  # reading it will name the cause
