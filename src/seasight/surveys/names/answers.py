"""What people have said of the pool's animals. It is read from their edits alone, so it is quick after each."""

import threading
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import CORNERS, Boxes, iou
from seasight.surveys.edits.editor import NOT_AN_ANIMAL, SAME_BOX
from seasight.surveys.names.pool import Pool
from seasight.surveys.record import history
from seasight.surveys.record.view import View

_SHARED = """(
    max(min(own.x2, boxes.x2) - max(own.x1, boxes.x1), 0) * max(min(own.y2, boxes.y2) - max(own.y1, boxes.y1), 0)
)"""
_AREAS = "((own.x2 - own.x1) * (own.y2 - own.y1) + (boxes.x2 - boxes.x1) * (boxes.y2 - boxes.y1))"
_OVERLAP = f"{_SHARED} / ({_AREAS} - {_SHARED})"
_IN_ITS_FRAME = "boxes.analysis = footage.analysis AND boxes.frame = own.frame AND boxes.score >= ?3"
# Each box of the edits between two numbers, in a frame where the model has any, with those that could be the same.
_MATCHES = f"""
    SELECT own.rowid, own.edit, own.animal, action, coalesce(edits.name, iif(role = 'drawn', own.class, NULL)),
        own.footage, deployment, boxes.track, own.frame, boxes.x1, boxes.y1, boxes.x2, boxes.y2, {_OVERLAP}
    FROM edit_boxes AS own CROSS JOIN edits ON edits.id = own.edit CROSS JOIN footage ON footage.id = own.footage
        LEFT JOIN chapters ON chapters.footage = own.footage
        LEFT JOIN boxes ON {_IN_ITS_FRAME} AND boxes.x1 < own.x2 AND own.x1 < boxes.x2 AND {_OVERLAP} >= ?4
    WHERE own.rowid > ?1 AND own.rowid <= ?2 AND role = iif(action = 'check', 'drawn', 'target')
        AND (boxes.box NOT NULL OR EXISTS (SELECT 1 FROM boxes WHERE {_IN_ITS_FRAME}))
"""
_MATCHED: dict[str, Any] = {"number": int, "edit": int, "animal": int, "action": str, "name": str, "footage": int}
_MATCHED |= {"deployment": str, "track": int, "frame": int, **dict.fromkeys((*CORNERS, "overlap"), float)}
_SAID: dict[Any, Any] = {"row": pl.Int64, "edit": pl.Int64, "name": pl.String, "is_kept": pl.Boolean}


@dataclass(frozen=True, eq=False)
class Answers:
    """What stands of each of the pool's animals.

    Attributes:
        names: `row` and `name` of those that a person has named, or called `NOT_AN_ANIMAL`, the oldest answer first.
        is_kept: A person has accepted its box under the model's class, in a frame that they checked.
        is_open: Nobody has named it, and no edit has taken it away.
    """

    names: pl.DataFrame
    is_kept: NDArray[np.bool_]
    is_open: NDArray[np.bool_]


class AnswerReader:
    """Reads the `Answers` about one pool. Edits are only appended, so it matches each to the animals once."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._lock = threading.Lock()
        self._rows = pool.table.with_columns(row=pl.int_range(pl.len()))
        self._said = pl.DataFrame(schema=_SAID)
        self._last_box = 0

    def __call__(self, view: View) -> Answers:
        record = view.record
        with self._lock:
            last = record.value("SELECT max(rowid) FROM edit_boxes") or 0
            if last > self._last_box:
                rows = record.query(_MATCHES, self._last_box, last, view.conf, SAME_BOX)
                new = self._of_animals(pl.DataFrame(rows, _MATCHED, orient="row"))
                self._said = pl.concat([self._said, new], rechunk=True)
                self._last_box = last
            said = self._said
        gone = history.undone(record)
        said = said.filter(~pl.col("edit").is_in(list(gone)))
        if merges := history.merges(record):
            given = said.select("edit", "name").unique()
            now = pl.Series([history.merged(name, edit, merges) for edit, name in given.rows()], dtype=pl.String)
            said = said.join(given.with_columns(now=now), ["edit", "name"], maintain_order="left")
            said = said.with_columns(name="now")
        names = said.filter(~pl.col("is_kept")).unique("row", keep="last", maintain_order=True)["row", "name"]
        is_kept = np.zeros(len(self._pool), bool)
        is_open = np.ones(len(self._pool), bool)
        is_kept[said.filter("is_kept")["row"].to_numpy()] = True
        is_open[self._taken_away(view, gone, is_kept)] = False
        is_open[names["row"].to_numpy()] = False
        return Answers(names, is_kept & is_open, is_open)

    def _of_animals(self, boxes: pl.DataFrame) -> pl.DataFrame:
        """An edit speaks for an animal if it covers most of it, or lies mostly on it. A change of one box does not."""
        boxes = boxes.with_columns(path=pl.col("number").n_unique().over("edit", "animal"))
        overlap = pl.col("overlap")  # where another tool has given a box twice, both are the best
        boxes = boxes.filter(overlap >= SAME_BOX, overlap == overlap.max().over("number"))
        own = ["row", "frames", "model_class"]
        tracked = pl.col("track").is_not_null()
        animals = self._rows.filter(pl.col("footage").is_in(boxes["footage"].unique().implode()) | tracked)
        by_track, by_place = ["deployment", "track"], ["footage", "frame", *CORNERS]
        matched = pl.concat(
            [
                boxes.filter(tracked).join(animals.select(*by_track, *own), by_track),
                boxes.filter(~tracked).join(animals.filter(~tracked).select(*by_place, *own), by_place),
            ]
        )
        action, name = pl.col("action"), pl.col("name")
        matched = matched.filter(2 * pl.len().over("edit", "animal", "row") >= pl.min_horizontal("path", "frames"))
        is_whole = action.is_in([history.NAME, history.REJECT, history.CHECK]) | (pl.col("frames") == 1)
        said = matched.filter(is_whole, action != history.SPLIT).select(
            "row",
            "edit",
            name=name.fill_null(NOT_AN_ANIMAL),
            is_kept=(action == history.MOVE) | ((action == history.CHECK) & (name == pl.col("model_class"))),
        )
        return said.unique(["row", "edit"]).sort("edit", "row").cast(_SAID)

    def _taken_away(self, view: View, gone: set[int], is_kept: NDArray[np.bool_]) -> NDArray[np.intp]:
        """The rows that a check has left out, and those that lie where a rock was rejected."""
        record, standing = view.record, "NOT IN (SELECT value FROM json_each(?))"
        checks = record.query(f"SELECT footage, frame FROM edits WHERE action = 'check' AND id {standing}", list(gone))
        checked = pl.DataFrame(checks, {"footage": int, "frame": int}, orient="row")
        single = self._rows.select("footage", "frame", "row", "frames").filter(frames=1)
        left_out = single.join(checked, ["footage", "frame"], "semi")["row"].to_numpy()
        rows = [left_out[~is_kept[left_out]]]
        sql = f"""
            SELECT deployment, x1, y1, x2, y2 FROM edit_boxes JOIN chapters USING (footage)
            WHERE role = 'place' AND edit {standing}
        """
        schema = {"deployment": str, **dict.fromkeys(CORNERS, float)}
        rocks = pl.DataFrame(record.query(sql, list(gone)), schema, orient="row")
        for (deployment,), places in rocks.group_by("deployment"):
            own = self._rows.select("deployment", "row", *CORNERS).filter(deployment=deployment)
            overlap = iou(Boxes.plain(own[CORNERS].to_numpy()), Boxes.plain(places[CORNERS].to_numpy()))
            rows.append(own["row"].to_numpy()[overlap.max(axis=1) >= SAME_BOX])
        return np.concatenate(rows)
