"""Every animal that the model found, with its vector. Only a split changes that, so it is kept beside the tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Self

import numpy as np
import polars as pl
import simplejpeg
from numpy.typing import NDArray

from seasight.boxes import CORNERS
from seasight.media import Pixels
from seasight.naming.packing import DIMENSIONS, as_bytes, unit_vectors, unpacked
from seasight.naming.questions import Moments, fullest_frames
from seasight.progress import Bar
from seasight.surveys.record import Record, crops
from seasight.surveys.record.tracking import update_tracks
from seasight.surveys.record.view import Group, View
from seasight.surveys.tables.counts import frames_needed
from seasight.surveys.tables.findings import Findings
from seasight.surveys.tables.pieces import kept, model_piece
from seasight.surveys.tables.population import state_of

KIND = "pool"
_BEST_CROPS = 6
_POOL: dict[Any, Any] = {
    **dict.fromkeys(("animal", "model_class", "deployment", "file"), pl.String),
    **dict.fromkeys(("footage", "frame", "track", "frames"), pl.Int64),
    **dict.fromkeys((*CORNERS, "score"), pl.Float64),
    **dict.fromkeys(("motionless", "is_steady", "has_vector"), pl.Boolean),
    "moments": pl.List(pl.Int32),
    "vector": pl.Array(pl.Int8, DIMENSIONS),
}


@dataclass(frozen=True, eq=False)
class Pool:
    """The model's animals, before any edit.

    Attributes:
        table: A row for each, with the box of its best picture, and in how many `frames` it is. One that `is_steady`
            is in enough of them to count in MaxN. `moments` are its deployment's fullest frames that it is in.
        vectors: Of length 1; or 0 for an animal that has none.
    """

    table: pl.DataFrame
    vectors: NDArray[np.float32]

    @classmethod
    def read(cls, view: View) -> Self:
        parts = [pl.DataFrame(schema=_POOL)]
        for group in Bar(view.groups(), "Gathering the animals", disable=None, leave=False, delay=1, unit="part"):
            update_tracks(view, group)
            parts.append(pool_piece(view, group, partial(Findings.read, view, group)))
        table = pl.concat(parts, rechunk=True).filter(~pl.col("model_class").is_in(view.uncountable))
        return cls(table.drop("vector"), unit_vectors(table["vector"].to_numpy().reshape(-1, DIMENSIONS)))

    def __len__(self) -> int:
        return len(self.table)

    def row_of(self, animal: str) -> int | None:
        """The row of the animal with this id."""
        return self.table["animal"].index_of(str(animal).strip().lower())

    def picture(self, record: Record, animal: str) -> Pixels | None:
        """An animal's best picture, if the record has one."""
        if (row := self.row_of(animal)) is None:
            return None
        footage, frame, *corners = self.table["footage", "frame", *CORNERS].row(row)
        jpeg = crops.picture_of(record, footage, frame, corners)
        return simplejpeg.decode_jpeg(jpeg) if jpeg else None

    @cached_property
    def members(self) -> dict[str, NDArray[np.intp]]:
        """The rows of each of the model's classes that have a vector."""
        rows = self.table.select("model_class", "has_vector", row=pl.int_range(pl.len())).filter("has_vector")
        return {name: own["row"].to_numpy() for (name,), own in rows.group_by("model_class", maintain_order=True)}

    @cached_property
    def moments(self) -> Moments:
        """Which animals are in view together."""
        pairs = self.table.select("deployment", "moments", animal=pl.int_range(pl.len())).drop_nulls("deployment")
        pairs = pairs.with_columns(pl.col("deployment").rle_id())
        pairs = pairs.explode("moments", empty_as_null=False, keep_nulls=False)
        deployment, frame, animal = (column.to_numpy() for column in pairs)
        return Moments.of(deployment, frame, animal, len(self))


def pool_state(record: Record) -> str:
    """What changes whenever the pool does. It is quick to find, however many files there are."""
    queries = (
        "SELECT * FROM deployments",
        "SELECT * FROM chapters",
        "SELECT total(footage * (length(value) + unicode(value))), group_concat(DISTINCT value) FROM facts"
        " WHERE heading LIKE '--%' OR heading IN ('start', 'end')",
        "SELECT id, undoes FROM edits WHERE action = 'split' OR undoes IN (SELECT id FROM edits WHERE action IN"
        " ('split', 'undo'))",
    )
    return repr((state_of(record), [record.query(sql) for sql in queries]))


def pool_piece(view: View, group: Group, findings: Callable[[], Findings]) -> pl.DataFrame:
    """A group's rows. They are worked out from its `findings` once, and kept."""
    return kept(model_piece(view, group, KIND), lambda: _animals(findings(), view))


def _animals(found: Findings, view: View) -> pl.DataFrame:
    deployment, frames = found.group.deployment, found.frames
    boxes = found.model_listed.hstack(frames["analysis", "footage", "file", "frame"][found.model_listed["row"]])
    position = (frames["looked_at"].cum_sum() - 1).gather(boxes["row"]).cast(pl.Int32)
    fullest = fullest_frames(position.to_numpy(), boxes["track"].fill_null(0).to_numpy()).tolist() if deployment else []
    stored, vectors = _stored_crops(view.record, frames["analysis"].drop_nulls().unique().to_list())
    boxes = boxes.with_columns(position=position).join(stored, ["analysis", "frame", *CORNERS], "left")
    boxes = boxes.sort("row", *CORNERS, "score", "animal").with_row_index("number")
    boxes = boxes.with_columns(pl.col("number").first().over("animal").rank("dense") - 1)
    best_first = boxes.sort("has_picture", "quality", "score", descending=True, nulls_last=True, maintain_order=True)
    moments = pl.col("position").filter(pl.col("position").is_in(fullest))
    shown = pl.col("animal", "model_class", "file", "footage", "frame", "track", *CORNERS, "motionless").first()
    table = best_first.group_by("number").agg(shown, pl.col("score").max(), frames=pl.len(), moments=moments)
    means = _mean_vectors(boxes.drop_nulls("crop"), vectors, len(table))
    table = table.sort("number").with_columns(
        deployment=pl.lit(deployment and deployment.name, pl.String),
        is_steady=pl.col("frames") >= (frames_needed(found, view) if deployment else 1),
        has_vector=means.any(axis=1),
        vector=pl.Series(means, dtype=_POOL["vector"]),
    )
    return table.select(*_POOL).cast(_POOL)


def _stored_crops(record: Record, analyses: Sequence[int]) -> tuple[pl.DataFrame, NDArray[np.float32]]:
    """The boxes that have a vector, each with its row among the vectors as `crop`."""
    sql = """
        SELECT analysis, frame, x1, y1, x2, y2, quality,
            EXISTS (SELECT 1 FROM crops WHERE (analysis, frame, box) = (own.analysis, own.frame, own.box)), vector
        FROM vectors AS own JOIN boxes USING (analysis, frame, box) WHERE analysis IN (SELECT value FROM json_each(?))
    """
    rows = crops.query(record, "vectors", sql, list(analyses))
    schema = {"analysis": int, "frame": int, **dict.fromkeys((*CORNERS, "quality"), float), "has_picture": int}
    table = pl.DataFrame([row[:-1] for row in rows], schema, orient="row").with_row_index("crop")
    return table.unique(["analysis", "frame", *CORNERS], keep="first"), unpacked(row[-1] for row in rows)


def _mean_vectors(boxes: pl.DataFrame, vectors: NDArray[np.float32], animals: int) -> NDArray[np.int8]:
    """Of each animal's best few crops, weighted by their quality."""
    best = boxes.filter(pl.col("quality").rank("ordinal", descending=True).over("number") <= _BEST_CROPS)
    sums = np.zeros((animals, DIMENSIONS), np.float32)
    weighted = vectors[best["crop"].to_numpy()] * best["quality"].to_numpy()[:, None].clip(1e-3).astype(np.float32)
    np.add.at(sums, best["number"].to_numpy(), weighted)
    return as_bytes(sums)
