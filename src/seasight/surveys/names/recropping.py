"""Cutting out animals that have no crop: those of a survey from before there were any, or from a lowered threshold."""

from collections.abc import Callable
from itertools import batched

import polars as pl

from seasight.boxes import Boxes
from seasight.errors import log, some
from seasight.media import Source
from seasight.media.batch import progress
from seasight.media.deployments import Chapter
from seasight.media.sampling import Sampling
from seasight.naming.crops import Chooser
from seasight.surveys.names.pool import Pool
from seasight.surveys.observing import Fault, Job, Observation, observe
from seasight.surveys.record import Record, crops, results
from seasight.surveys.record.locating import locate
from seasight.surveys.record.view import Part, View

_EVENTS_AT_A_TIME = 200


def cut_missing_crops(record: Record) -> None:
    """Read again the files that have such animals and are plugged in. No model runs: the stored boxes serve."""
    view = View.of(record)
    lacking = set(Pool.read(view).table.filter(~pl.col("has_vector"))["footage"])
    parts = [(part, group) for group in view.groups() for part in group.parts if part.footage.id in lacking]
    paths = {part: locate(part.footage, record.folder) for part, _ in parts}
    if away := [part.footage.name for part, path in paths.items() if not path]:
        log.warning("No crops until the footage is plugged in: %s. Then run this again.", some(away))
    jobs = []
    total = 0
    for part, group in parts:
        if (path := paths[part]) and part.analysis:
            frames = results.read_frames(record, group).filter(analysis=part.analysis.id)
            jobs.append(_job(view, part, Source(part.footage.name, path), frames, group.deployment is not None))
            total += len(frames)
    with progress("Cutting out animals", total) as bar:
        for events in batched(observe(jobs, None), _EVENTS_AT_A_TIME):
            seen = [event for event in events if isinstance(event, Observation)]
            for fault in (event for event in events if isinstance(event, Fault) and not event.lasting):
                log.warning("Some crops could not be cut: %s.", fault.reason)
            with record.writing():
                crops.store_crops(record, ((one.analysis, one.frame, *crop) for one in seen for crop in one.crops))
                _count_change(record)
            bar.update(len(seen))


def _job(view: View, part: Part, source: Source, frames: pl.DataFrame, is_tracked: bool) -> Job:
    """For just these stored frames of a file."""
    assert part.analysis
    file = part.footage
    times = tuple(frames["time"])
    footage: Source | Chapter = source
    if file.is_video and part.sampling:
        footage = Chapter(source, 0, file.seconds, file.rate, Sampling(0, end=part.sampling.end, among=times))
    return Job(part.analysis.id, footage, Chooser(view.conf, is_tracked), given=_stored(view, part))


def _stored(view: View, part: Part) -> Callable[[int, tuple[int, int]], Boxes]:
    """A file's boxes by frame, in their stored order. The threads that ask for them each open the record."""

    def boxes(frame: int, _: tuple[int, int]) -> Boxes:
        assert part.analysis
        with Record.open(view.record.folder) as record:
            table = results.boxes_in_frame(record, part.analysis.id, frame, 0)
        return results.as_boxes(table, tuple(table["class"].unique().sort()))

    return boxes


def _count_change(record: Record) -> None:
    sql = "INSERT INTO settings VALUES ('crops_made', '1', '1') ON CONFLICT (name) DO UPDATE SET value = value + 1"
    record.query(f"{sql}, wanted = value + 1")
