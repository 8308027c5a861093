"""Keeping the `track` column of the record's boxes true to the settings in force."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.counting.tracks import TRACKER_VERSION, Tracker
from seasight.surveys.record import results
from seasight.surveys.record.view import Group, View


def has_tracks(view: View, group: Group) -> bool:
    """Whether the stored tracks were made from the group's present frames and threshold."""
    recipe = _recipe(view, group)
    return not group.deployment or all(part.analysis.tracked == recipe for part in group.parts if part.analysis)


def update_tracks(view: View, group: Group) -> None:
    """Follow a deployment's animals through all its chapters, unless that is done. Another tool's tracks are kept."""
    if has_tracks(view, group):
        return
    record, frames = view.record, results.read_frames(view.record, group)
    boxes = results.read_boxes(record, frames, view.conf)
    if boxes["given_track"].null_count():
        offsets = np.array([part.offset for part in group.parts])
        tracks = _followed(boxes, frames["time"].to_numpy() + offsets[frames["part"].to_numpy()])
    else:
        tracks = _given(boxes)
    rows = boxes.select(pl.Series(tracks), "analysis", "frame", "box")
    with record.writing():
        for analysis in (part.analysis for part in group.parts if part.analysis):
            record.query("UPDATE boxes SET track = NULL WHERE analysis = ? AND track IS NOT NULL", analysis.id)
            record.change(analysis, tracked=_recipe(view, group))
        record.for_each("UPDATE boxes SET track = ? WHERE analysis = ? AND frame = ? AND box = ?", rows.iter_rows())


def _recipe(view: View, group: Group) -> str:
    return group.digest(TRACKER_VERSION, view.conf, edited=False)


def _followed(table: pl.DataFrame, times: NDArray[np.float64]) -> NDArray[np.int64]:
    boxes = results.as_boxes(table, tuple(table["class"].unique().sort()))
    return Tracker().follow(boxes, table["row"].to_numpy(), times.round(6)).track


def _given(boxes: pl.DataFrame) -> NDArray[np.int64]:
    """Each chapter's tracks may start from the same number. They are then numbered on from the chapter before."""
    tracks, analyses = boxes["given_track"].to_numpy().copy(), boxes["analysis"].to_numpy()
    for start in (np.flatnonzero(np.diff(analyses)) + 1).tolist():
        own = analyses == analyses[start]
        if tracks[own].min() <= tracks[:start].min():
            tracks[own] += tracks[:start].max() + 1 - tracks[own].min()
    return tracks
