"""Keeping the `track` column of the record's boxes true to the settings in force."""

from dataclasses import replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import NO_TRACK, Boxes, iou
from seasight.counting.motionless import joined
from seasight.counting.tracks import TRACKER_VERSION, Tracker
from seasight.naming.jumps import cut_at_jumps
from seasight.naming.packing import unpacked
from seasight.surveys.record import Record, crops, history, results
from seasight.surveys.record.rows import Analysis
from seasight.surveys.record.view import Group, View

_SPLIT_OVERLAP = 0.3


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
    record = view.record
    frames = results.read_frames(view.record, group)
    offsets = np.array([part.offset for part in group.parts])
    times = (frames["time"].to_numpy() + offsets[frames["part"].to_numpy()]).round(6)
    table = results.read_boxes(record, frames, view.least_score)
    counted = table.filter(pl.col("score") >= view.conf)
    classes = tuple(table["class"].unique().sort())
    if counted["given_track"].null_count():
        boxes = Tracker(view.conf).follow(results.as_boxes(table, classes), table["row"].to_numpy(), times)
        boxes = _without_jumps(boxes, table, view)
    else:
        table = counted
        boxes = replace(results.as_boxes(table, classes), track=_given(table))
    if len(table):
        swimming = table["class"].is_in(view.swimming).to_numpy()
        boxes = joined(boxes, times[table["row"].to_numpy()], float(np.ptp(times)), swimming)
    boxes = _split(boxes, table, frames, group, record)
    rows = table.select(pl.Series("new", boxes.track), "analysis", "frame", "box").filter(pl.col("new") != NO_TRACK)
    with record.writing():
        for analysis in (part.analysis for part in group.parts if part.analysis):
            _clear_tracks(record, analysis, _recipe(view, group))
        record.for_each("UPDATE boxes SET track = ? WHERE analysis = ? AND frame = ? AND box = ?", rows.iter_rows())


def _without_jumps(boxes: Boxes, table: pl.DataFrame, view: View) -> Boxes:
    """Cut the tracks where their vectors show another animal. A faint box goes with the sure one before it."""
    sql = "SELECT analysis, frame, box, vector FROM vectors WHERE analysis IN (SELECT value FROM json_each(?))"
    if not (rows := crops.query(view.record, "vectors", sql, table["analysis"].unique().to_list())):
        return boxes
    key = ["analysis", "frame", "box"]
    is_sure = boxes.score >= view.conf
    stored = pl.DataFrame([row[:3] for row in rows], key, orient="row").with_columns(vector=pl.int_range(pl.len()))
    described = table.join(stored, key, "left", maintain_order="left")["vector"].fill_null(-1).to_numpy()
    new = boxes.track.copy()
    new[is_sure] = cut_at_jumps(boxes[is_sure], described[is_sure], unpacked(row[3] for row in rows))
    tracks = pl.DataFrame({"old": boxes.track, "new": new, "is_sure": is_sure})
    carried = pl.when("is_sure").then("new").forward_fill().over("old").fill_null(pl.col("old"))
    return replace(boxes, track=tracks.select(carried).to_series().to_numpy())


def _split(boxes: Boxes, table: pl.DataFrame, frames: pl.DataFrame, group: Group, record: Record) -> Boxes:
    """Start a new track at each box where a person has split one; or just after it, if its frame is not sampled."""
    tracks = boxes.track.copy()
    rows = table["row"].to_numpy()
    for position, part in enumerate(group.parts):
        for edit in (edit for edit in part.edits if edit.action == history.SPLIT):
            corners = record.query("SELECT x1, y1, x2, y2 FROM edit_boxes WHERE edit = ?", edit.id)
            later = ((frames["part"] == position) & (frames["frame"] >= edit.frame)).arg_true()
            here = np.flatnonzero((rows == later[0]) & (tracks != NO_TRACK)) if len(later) else rows[:0]
            overlap = iou(Boxes.plain(corners), boxes[here])[0]
            if overlap.max(initial=0) >= _SPLIT_OVERLAP:
                tracks[(tracks == tracks[here[overlap.argmax()]]) & (rows >= later[0])] = tracks.max() + 1
    return replace(boxes, track=tracks)


def _clear_tracks(record: Record, analysis: Analysis, recipe: str | None) -> None:
    with record.writing():
        record.query("UPDATE boxes SET track = NULL WHERE analysis = ? AND track IS NOT NULL", analysis.id)
        record.change(analysis, tracked=recipe)


def _recipe(view: View, group: Group) -> str:
    return group.digest(TRACKER_VERSION, view.conf, view.swimming, view.settings.crops_made, edited=False)


def _given(boxes: pl.DataFrame) -> NDArray[np.int64]:
    """Each chapter's tracks may start from the same number. They are then numbered on from the chapter before."""
    tracks = boxes["given_track"].to_numpy().copy()
    analyses = boxes["analysis"].to_numpy()
    for start in (np.flatnonzero(np.diff(analyses)) + 1).tolist():
        own = analyses == analyses[start]
        if tracks[own].min() <= tracks[:start].min():
            tracks[own] += tracks[:start].max() + 1 - tracks[own].min()
    return tracks
