"""Storing a run's results as they come, so that it can be killed at any moment and resumed."""

import time
from collections.abc import Iterable, Sequence

import numpy as np
import polars as pl

from seasight.boxes import NO_TRACK, Boxes
from seasight.counting.flags import flag, flag_uncounted
from seasight.detection.manifest import Manifest
from seasight.surveys.observing import Event, Fault, Finished, Observation
from seasight.surveys.record import Record, crops, results

COMMIT_SECONDS = 1.0


def store_events(record: Record, events: Iterable[Event], model: Manifest | None) -> None:
    """Frames are flagged by the `model`'s training conditions. What came before an interruption is kept."""
    waiting = list[Event]()
    due = time.monotonic() + COMMIT_SECONDS
    try:
        for event in events:
            waiting.append(event)
            if time.monotonic() > due:
                batch = waiting
                waiting = []
                _store(record, batch, model)
                due = time.monotonic() + COMMIT_SECONDS
    finally:
        _store(record, waiting, model)


def _store(record: Record, events: Sequence[Event], model: Manifest | None) -> None:
    seen = [event for event in events if isinstance(event, Observation)]
    with record.writing():
        if seen:
            results.store_frames(record, _frames(seen, model))
            results.store_boxes(record, _boxes(seen))
            crops.store_crops(record, ((one.analysis, one.frame, *crop) for one in seen for crop in one.crops))
            keyed = {(one.analysis,) for one in seen if one.stands_in}
            record.for_each("UPDATE analyses SET key_frames = 1 WHERE id = ?", keyed)
        record.for_each("INSERT OR IGNORE INTO faults VALUES (?, ?, ?)", (e for e in events if isinstance(e, Fault)))
        record.for_each("UPDATE analyses SET finished = 1 WHERE id = ?", (e for e in events if isinstance(e, Finished)))


def _frames(seen: Sequence[Observation], model: Manifest | None) -> pl.DataFrame:
    rows = [(one.analysis, one.frame, one.time, *one.size, one.regular, *one.measurements, None) for one in seen]
    frames = pl.DataFrame(rows, results.FRAMES, orient="row")
    return flag_uncounted(flag(frames, model.conditions), [one.uncounted for one in seen]) if model else frames


def _boxes(seen: Sequence[Observation]) -> pl.DataFrame:
    classes = tuple(dict.fromkeys(name for own in {one.boxes.classes for one in seen} for name in own))
    boxes = Boxes.joined([one.boxes.with_classes(classes) for one in seen])
    lengths = [len(one.boxes) for one in seen]
    return boxes.table.with_columns(
        analysis=np.repeat([one.analysis for one in seen], lengths),
        frame=np.repeat([one.frame for one in seen], lengths),
        box=np.concatenate([np.arange(length) for length in lengths]),
        given_track=pl.Series(boxes.track).replace(NO_TRACK, None),
    )
