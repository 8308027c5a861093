"""Keeping the `track` column of the record's boxes true to the settings in force."""

from dataclasses import replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import NO_TRACK
from seasight.counting.motionless import joined
from seasight.counting.tracks import TRACKER_VERSION, Tracker
from seasight.surveys.record import Record, results
from seasight.surveys.record.rows import Analysis
from seasight.surveys.record.view import Group, View


def has_tracks(view: View, group: Group) -> bool:
    """Whether the stored tracks were made from the group's present frames and threshold."""
    recipe = _recipe(view, group)
    return not group.deployment or all(part.analysis.tracked == recipe for part in group.parts if part.analysis)


def update_tracks(view: View, group: Group) -> None:
    """Follow a deployment's animals through all its chapters, unless that is done. Another tool's tracks are kept.

    All the sightings of a thing that never moves get one track, so that one name or one rejection serves for it.
    """
    if group.is_time_lapse and (analysis := group.parts[0].analysis) and analysis.tracked:
        _clear_tracks(view.record, analysis, None)  # it was taken for ordinary video before
    if has_tracks(view, group):
        return
    record, frames = view.record, results.read_frames(view.record, group)
    offsets = np.array([part.offset for part in group.parts])
    times = (frames["time"].to_numpy() + offsets[frames["part"].to_numpy()]).round(6)
    table = results.read_boxes(record, frames, view.least_score)
    counted = table.filter(pl.col("score") >= view.conf)
    classes = tuple(table["class"].unique().sort())
    if counted["given_track"].null_count():
        boxes = Tracker(view.conf).follow(results.as_boxes(table, classes), table["row"].to_numpy(), times)
    else:
        table = counted
        boxes = replace(results.as_boxes(table, classes), track=_given(table))
    if len(table):
        swimming = table["class"].is_in(view.swimming).to_numpy()
        boxes = joined(boxes, times[table["row"].to_numpy()], float(np.ptp(times)), swimming)
    rows = table.select(pl.Series("new", boxes.track), "analysis", "frame", "box").filter(pl.col("new") != NO_TRACK)
    with record.writing():
        for analysis in (part.analysis for part in group.parts if part.analysis):
            _clear_tracks(record, analysis, _recipe(view, group))
        record.for_each("UPDATE boxes SET track = ? WHERE analysis = ? AND frame = ? AND box = ?", rows.iter_rows())


def _clear_tracks(record: Record, analysis: Analysis, recipe: str | None) -> None:
    with record.writing():
        record.query("UPDATE boxes SET track = NULL WHERE analysis = ? AND track IS NOT NULL", analysis.id)
        record.change(analysis, tracked=recipe)


def _recipe(view: View, group: Group) -> str:
    return group.digest(TRACKER_VERSION, view.conf, view.swimming, edited=False)


def _given(boxes: pl.DataFrame) -> NDArray[np.int64]:
    """Each chapter's tracks may start from the same number. They are then numbered on from the chapter before."""
    tracks, analyses = boxes["given_track"].to_numpy().copy(), boxes["analysis"].to_numpy()
    for start in (np.flatnonzero(np.diff(analyses)) + 1).tolist():
        own = analyses == analyses[start]
        if tracks[own].min() <= tracks[:start].min():
            tracks[own] += tracks[:start].max() + 1 - tracks[own].min()
    return tracks
