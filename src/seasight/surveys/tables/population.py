"""Every sampled frame with the model's counts in it, in a form that a million can be read from at once.

It is a cache beside the tables, with files for each group of frames. Deleting it costs only time.
"""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.counting.design import belief
from seasight.files import write_text
from seasight.surveys.record import Record, history
from seasight.surveys.tables.counts import LEVELS
from seasight.surveys.tables.findings import Findings
from seasight.surveys.tables.pieces import FOLDER, write_parquet
from seasight.version import __version__

PLACE = ["footage", "frame"]
_INDEX = "index.json"
_TALLY: dict[Any, Any] = {"class": pl.Categorical, "count": pl.Int32, "soft": pl.Float32, "doubt": pl.Float32}
_FRAMES: dict[Any, Any] = {
    **dict.fromkeys((*PLACE, "analysis"), pl.Int64),
    **dict.fromkeys(("file", "deployment", "classes", *LEVELS), pl.String),
    **dict.fromkeys(("blank", "flagged"), pl.Boolean),
    "tallies": pl.Int32,  # how many are the frame's, in the other file
}


@dataclass(frozen=True, eq=False)
class Population:
    """The frames that a sample is drawn from.

    Attributes:
        frames: In the order of the tables. `file` is that of `samples.csv`, and `classes` are those that its limits
            keep, as JSON.
        tallies: For each `row` of the frames and `class` with boxes: their `count`, `soft` count and `doubt`.
    """

    frames: pl.DataFrame
    tallies: pl.DataFrame

    @classmethod
    def read(cls, folder: Path, digests: Sequence[str]) -> Self:
        frames = _read([_piece(folder, digest, "sampled") for digest in digests], _FRAMES)
        tallies = _read([_piece(folder, digest, "tallies") for digest in digests], _TALLY)
        rows = np.repeat(np.arange(len(frames)), frames["tallies"].to_numpy())
        return cls(frames.drop("tallies"), tallies.with_columns(row=rows))

    def __len__(self) -> int:
        return len(self.frames)

    def tallies_of_class(self, name: str) -> pl.DataFrame:
        """One class's `tallies`."""
        return self._by_class.get((name,), self.tallies.clear())

    @cached_property
    def _by_class(self) -> dict[tuple[Any, ...], pl.DataFrame]:
        return self.tallies.partition_by("class", as_dict=True)

    def rows_of(self, table: pl.DataFrame) -> pl.DataFrame:
        """A table with `footage` and `frame`, and each one's `row` here, or none."""
        if table.select(PLACE).equals(self.frames.select(PLACE)):  # as with the weights of a draw
            return table.with_columns(row=pl.int_range(pl.len()))
        (keys, order), wanted = self._sorted, _keys(table)
        position = np.searchsorted(keys, wanted)
        rows = pl.Series(order[position]).set(pl.Series(keys[position] != wanted), None)
        return table.with_columns(row=rows)

    @cached_property
    def _sorted(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The frames' keys in order, and their rows. One more lies past them all."""
        keys = np.append(_keys(self.frames), np.iinfo(np.int64).max)
        order = np.argsort(keys, kind="stable")
        return keys[order], order


def _keys(table: pl.DataFrame) -> NDArray[np.int64]:
    return table["footage"].fill_null(0).to_numpy() << 32 | table["frame"].fill_null(0).to_numpy()


def tallies_of(boxes: pl.DataFrame, conf: float) -> pl.DataFrame:
    """`Population.tallies` of a model's boxes, faint ones too."""
    share = pl.col("belief")
    boxes = boxes.select("row", "class", "score", belief=belief(boxes["score"].to_numpy(), conf))
    sums = {"count": (pl.col("score") >= conf).sum(), "soft": share.sum(), "doubt": (share * (1 - share)).sum()}
    return boxes.group_by("row", "class", maintain_order=True).agg(**sums).cast(_TALLY)


def _piece(folder: Path, digest: str, kind: str) -> Path:
    return folder / FOLDER / f"{digest}.{kind}.parquet"


def _read(files: list[Path], schema: dict[Any, Any]) -> pl.DataFrame:
    return pl.read_parquet(files, glob=False, hive_partitioning=False) if files else pl.DataFrame(schema=schema)


def has_pieces(folder: Path, digests: Iterable[str]) -> bool:
    """Whether the groups with these digests have their files."""
    return all(_piece(folder, digest, kind).exists() for digest in digests for kind in ("sampled", "tallies"))


def animals_piece(folder: Path, digest: str) -> Path:
    """The file of the animals of the group with this digest."""
    return _piece(folder, digest, "animals")


def write_pieces(found: Findings, conf: float, folder: Path, digest: str) -> None:
    """Write a group's sampled frames, and their tallies."""
    group = found.group
    classes = pl.Series([json.dumps(part.limits.classes) for part in group.parts])
    frames = found.frames.with_columns(
        file=pl.lit(group.parts[0].footage.name) if group.deployment else "file",
        deployment=pl.lit(group.deployment and group.deployment.name, pl.String),
        classes=classes.gather(found.frames["part"]),
    )
    tallies = tallies_of(found.proposed, conf)
    frames = frames.with_columns(tallies=np.bincount(tallies["row"].to_numpy(), minlength=len(frames)))
    write_parquet(frames.filter("sampled").select(*_FRAMES).cast(_FRAMES), _piece(folder, digest, "sampled"))
    tallies = tallies.filter(frames["sampled"].gather(tallies["row"]))
    write_parquet(tallies.select(*_TALLY), _piece(folder, digest, "tallies"))


def state_of(record: Record) -> list[Any]:
    """What changes whenever the frames or the model's boxes do."""
    return [
        __version__,
        record.value("SELECT json_group_object(name, value) FROM settings"),
        *record.query("SELECT count(*), total(analysis), total(id * forgotten), total(id * spare) FROM footage")[0],
        record.value("SELECT total(frames) FROM analyses"),
    ]


def list_pieces(folder: Path, state: list[Any], last_edit: int, digests: Sequence[str], also: Sequence[str]) -> None:
    """Make these the pieces that stand for a record in this state. Other files are deleted, but for those of `also`."""
    write_text(folder / FOLDER / _INDEX, json.dumps([state, last_edit, digests]))
    kept = {Path(_INDEX).stem, *digests, *also}
    for file in (folder / FOLDER).iterdir():
        if file.name.partition(".")[0] not in kept:
            file.unlink(missing_ok=True)


def has_unwritten_edits(record: Record) -> bool:
    """Whether edits are known to have been made since the tables were written."""
    with suppress(OSError, ValueError):
        return json.loads((record.folder / FOLDER / _INDEX).read_bytes())[1] != history.latest(record)
    return False


def listed_pieces(record: Record) -> list[str] | None:
    """The digests of the pieces, if they are all there and up to date."""
    with suppress(OSError, ValueError):
        state, _, digests = json.loads((record.folder / FOLDER / _INDEX).read_bytes())
        if state == state_of(record) and has_pieces(record.folder, digests):
            return digests
    return None
