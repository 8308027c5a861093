"""A stretch of a survey, read back from the journal: one deployment, or a few thousand stills."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import Boxes, tally
from seasight.counting.counts import Counts
from seasight.counting.flags import flag
from seasight.counting.trust import expect_recall
from seasight.detection.detector import Detector
from seasight.domains.conditions import SURVEY_MEASUREMENTS
from seasight.domains.factors import APPEARANCE
from seasight.domains.grading import grade
from seasight.domains.scheme import Scheme
from seasight.errors import Failure
from seasight.media.batch import Loadable
from seasight.media.deployments import Chapter
from seasight.surveys.journal import Journal
from seasight.surveys.observing import BOX_BYTES, Job, unpacked

_DOUBT = 0.2  # a box whose score is this near the threshold could have gone either way
_PLACE = {
    "file": pl.String,
    "frame": pl.Int64,
    "time": pl.Float64,
    "deployment_time": pl.Float64,
    "job": pl.Int64,
    "width": pl.Int64,
    "height": pl.Int64,
}


def assess(measured: pl.DataFrame, detector: Detector, scheme: Scheme) -> pl.DataFrame:
    """Add levels, flags and expected recall to a table of appearance measurements."""
    return expect_recall(flag(grade(measured, scheme, APPEARANCE), detector.manifest.conditions), detector)


@dataclass(frozen=True, eq=False)
class Stretch:
    """Frames in order, with their boxes.

    Attributes:
        frames: A row per frame: its place, measurements, levels, flag, expected recall, and `doubt`.
        boxes: Of all the frames, at the threshold or above.
        owner: Each box's row in `frames`.
    """

    jobs: Sequence[Job]
    frames: pl.DataFrame
    boxes: Boxes
    owner: NDArray[np.int64]
    failures: list[Failure]

    @classmethod
    def read(cls, jobs: Sequence[Job], journal: Journal, detector: Detector, scheme: Scheme) -> Self:
        """Gather the jobs' results, and assess each frame."""
        places, seen, failures = [], [], []
        for number, job in enumerate(jobs):
            failures += [Failure(job.source.name, reason) for reason in journal.faults(job)]
            for one in journal.observations(job):
                timed = isinstance(job.footage, Chapter) and (one.time, round(job.footage.offset + one.time, 6))
                places.append((job.source.name, one.frame, *(timed or (None, None)), number, one.width, one.height))
                seen.append(one)
        values = np.frombuffer(b"".join(one.measurements for one in seen), "<f8").reshape(-1, len(SURVEY_MEASUREMENTS))
        frames = pl.DataFrame(places, _PLACE, orient="row").hstack(
            pl.DataFrame(values, SURVEY_MEASUREMENTS, orient="row")
        )
        boxes = unpacked(b"".join(one.boxes for one in seen), detector.classes)
        owner = np.repeat(np.arange(len(seen)), [len(one.boxes) // BOX_BYTES for one in seen]).astype(np.int64)
        doubt = np.bincount(owner[np.abs(boxes.score - detector.conf) < _DOUBT], minlength=len(seen))
        kept = boxes.score >= detector.conf
        return cls(jobs, assess(frames, detector, scheme).with_columns(doubt=doubt), boxes[kept], owner[kept], failures)

    @cached_property
    def counts(self) -> Counts:
        """Boxes per frame and class."""
        return tally(self.owner, self.boxes.class_id, len(self.frames), len(self.boxes.classes))

    def detections(self) -> pl.DataFrame:
        """`file, frame, time, x1, y1, x2, y2, class, score`."""
        return self.frames["file", "frame", "time"][self.owner].hstack(self.boxes.table)

    def span(self, row: int) -> slice:
        """Where a frame's boxes lie among all."""
        return slice(*np.searchsorted(self.owner, [row, row + 1]).tolist())

    def picture(self, row: int) -> Loadable:
        """A frame, to be decoded again."""
        source, (frame, time) = self.jobs[self.frames["job"][row]].source, self.frames["frame", "time"].row(row)
        if time is None:
            return source
        from seasight.media.video import VideoFrame  # PyAV is slow to load

        return VideoFrame(source.name, source.path, frame, time)
