"""A model's results in the record: frames, their conditions, and boxes."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import CORNERS, NO_TRACK, SOURCES, Boxes
from seasight.domains.conditions import SURVEY_MEASUREMENTS
from seasight.surveys.record.database import Record
from seasight.surveys.record.view import Group

FRAMES = {
    "analysis": pl.Int64,
    "frame": pl.Int64,
    "time": pl.Float64,
    "width": pl.Int64,
    "height": pl.Int64,
    "regular": pl.Boolean,
    **dict.fromkeys(SURVEY_MEASUREMENTS, pl.Float64),
    "flag_reason": pl.String,
}
BOXES = {
    "analysis": pl.Int64,
    "frame": pl.Int64,
    "box": pl.Int64,
    **dict.fromkeys(CORNERS, pl.Float64),
    "class": pl.String,
    "score": pl.Float64,
    "given_track": pl.Int64,
    "track": pl.Int64,
}
_PLACE = ("analysis", "frame", "time", "width", "height", "regular")
_LISTED = "(SELECT value FROM json_each(?))"


def store_frames(record: Record, frames: pl.DataFrame) -> None:
    """Add rows with the columns of `FRAMES`. Those that are there already are passed over."""
    progress = """
        UPDATE analyses SET (frames, reached) = (
            SELECT count(*), max(time) FILTER (WHERE regular) FROM frames WHERE analysis = ?1
        ) WHERE id = ?1
    """
    with record.writing():
        _insert(record, "frames", frames.select(_PLACE))
        _insert(record, "conditions", frames.select("analysis", "frame", *SURVEY_MEASUREMENTS, "flag_reason"))
        record.for_each(progress, frames.select("analysis").unique().iter_rows())


def store_boxes(record: Record, boxes: pl.DataFrame) -> None:
    """The same for `BOXES`, whose tracks may be left out."""
    _insert(record, "boxes", boxes)


def _insert(record: Record, name: str, table: pl.DataFrame) -> None:
    listed, marks = ", ".join(table.columns), ", ".join("?" * table.width)
    record.for_each(f"INSERT OR IGNORE INTO {name} ({listed}) VALUES ({marks})", table.iter_rows())


def discard(record: Record, analyses: Collection[int]) -> None:
    """Delete analyses with all their results."""
    with record.writing():
        record.query(f"UPDATE footage SET analysis = NULL WHERE analysis IN {_LISTED}", list(analyses))
        for table in filter(record.has_table, ("crops", "vectors", "boxes", "conditions", "frames", "faults")):
            record.query(f"DELETE FROM {table} WHERE analysis IN {_LISTED}", list(analyses))
        record.query(f"DELETE FROM analyses WHERE id IN {_LISTED}", list(analyses))


def read_frames(record: Record, group: Group) -> pl.DataFrame:
    """A group's regular and peak frames in order: the columns of `FRAMES`, and `part`, a position in `group.parts`."""
    sql = f"SELECT {', '.join(FRAMES)} FROM frames JOIN conditions USING (analysis, frame) WHERE analysis IN {_LISTED}"
    parts = {part.analysis.id: i for i, part in enumerate(group.parts) if part.analysis and part.sampling}
    frames = _table(record.query(sql, list(parts)), FRAMES | {"regular": pl.Int8}).cast({"regular": pl.Boolean})
    position = pl.col("analysis").replace_strict(parts, return_dtype=pl.Int64)
    frames = frames.with_columns(part=position).sort("part", "frame")
    if not group.parts[0].footage.is_video:
        return frames
    taken = np.zeros(len(frames), bool)
    for i, part in enumerate(group.parts):
        if part.analysis and part.sampling:
            own = (frames["part"] == i).to_numpy()
            if not part.sampling.by_default:
                own = own & frames["regular"].to_numpy()
            times = frames["time"].to_numpy()[own]
            on_own_grid = part.analysis.offset is None
            taken[own] = (
                [part.sampling.holds(t) for t in times.tolist()] if on_own_grid else part.sampling.chosen(times)
            )
    return frames.filter(taken)


def read_boxes(record: Record, frames: pl.DataFrame, least_score: float) -> pl.DataFrame:
    """The boxes of these frames in order: the columns of `BOXES`, and `row`, a position in `frames`."""
    sql = f"SELECT {', '.join(BOXES)} FROM boxes WHERE analysis IN {_LISTED} AND score >= ?"
    boxes = _table(record.query(sql, frames["analysis"].unique().to_list(), least_score), BOXES)
    rows = frames.select("analysis", "frame", row=pl.int_range(pl.len()))
    return boxes.join(rows, ["analysis", "frame"]).sort("row", "box")


def boxes_in_frame(record: Record, analysis: int, frame: int, least_score: float) -> pl.DataFrame:
    """One frame's boxes, with the columns of `BOXES`."""
    sql = f"SELECT {', '.join(BOXES)} FROM boxes WHERE analysis = ? AND frame = ? AND score >= ? ORDER BY box"
    return _table(record.query(sql, analysis, frame, least_score), BOXES)


def as_boxes(table: pl.DataFrame, classes: tuple[str, ...]) -> Boxes:
    """Rows with corners, `class`, `score` and `track`, and perhaps `source`."""
    class_id = positions_in(classes, table["class"])
    source = np.take(SOURCES, positions_in(SOURCES, table["source"])) if "source" in table.columns else None
    corners, track = table.select(CORNERS).to_numpy(), table["track"].fill_null(NO_TRACK).to_numpy()
    return Boxes.of(corners, class_id, classes, table["score"].to_numpy(), source=source, track=track)


def positions_in(names: Sequence[str], values: pl.Series) -> NDArray[np.int64]:
    """Where each value is among these names."""
    return values.cast(pl.Enum(names)).to_physical().to_numpy().astype(np.int64)


def _table(rows: Sequence[Any], schema: dict[str, Any]) -> pl.DataFrame:
    return pl.DataFrame(rows, schema, orient="row")
