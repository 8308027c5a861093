"""Putting a survey's frames in groups: by the user's columns, by file or deployment, or by a domain level."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from natsort import index_natsorted

from seasight.counting.design import Floats
from seasight.counting.estimators import Ints
from seasight.domains.factors import APPEARANCE, LEVELS, level_column
from seasight.errors import SeasightError
from seasight.surveys.tables.reading import typed
from seasight.surveys.tables.small import SAMPLES
from seasight.tables import plain_name

_OF_FRAMES = {factor: level_column(factor) for factor in APPEARANCE} | {"file": "file"}
_SPELLINGS = {level_column(factor): factor for factor in APPEARANCE} | {"colour": "color", "opcode": "deployment"}
_MOST_SORTED = 5000  # groups. More stay in the order of the tables


@dataclass(frozen=True, eq=False)
class Columns:
    """What is known of each of the population's `frames`, also from `samples.csv`, whose `classes` are no facts."""

    frames: pl.DataFrame
    samples: pl.LazyFrame
    classes: Sequence[str]

    @cached_property
    def names(self) -> list[str]:
        """Those that frames can be grouped by."""
        taken = {*SAMPLES, *self.classes, "frame"} - {"deployment"}
        return [*(name for name in self.samples.collect_schema() if name not in taken), *_OF_FRAMES]

    def named(self, by: str | Sequence[str] | None) -> list[str]:
        """The columns that a user means."""
        names = []
        for written in [by] if isinstance(by, str) else by or ():
            name = plain_name(str(written))
            fitting = [each for each in (f"sheet_{name}", name, _SPELLINGS.get(name)) if each in self.names]
            if not fitting:
                raise SeasightError(f"This survey has no column '{written}'. Choose from {', '.join(self.names)}.")
            names.append(name if name in fitting else str(fitting[0]))
        return list(dict.fromkeys(names))

    @cached_property
    def area(self) -> Floats | None:
        """Each still's square metres, or 0. None if no still has an area."""
        if "area" not in self.names:
            return None
        area = self._cells("area").cast(pl.Float64).fill_nan(None).fill_null(0).to_numpy()
        area = area * self.frames["deployment"].is_null().to_numpy()
        return area if area.any() else None

    def groups(self, by: Sequence[str]) -> tuple[pl.DataFrame, Ints]:
        """A row for each group with its values, in their natural order; and each frame's position in that table."""
        if not by:
            return pl.DataFrame({"all": [True]}), np.zeros(len(self.frames), np.int64)
        cells = pl.DataFrame([self._cells(name) for name in by])
        keys = cells.unique(maintain_order=True)
        if len(keys) <= _MOST_SORTED:
            keys = keys[index_natsorted([list(map(_rank, by, row)) for row in keys.rows()])]
        numbered = keys.with_row_index("__group")
        group = cells.join(numbered, by, "left", nulls_equal=True, maintain_order="left")["__group"]
        keys = keys.with_columns(typed(keys[name]) for name in by if name not in {*_OF_FRAMES, "deployment"})
        return keys, group.to_numpy().astype(np.int64)

    def _cells(self, name: str) -> pl.Series:
        if (name in _OF_FRAMES and name not in self.samples.collect_schema()) or name == "file":
            return self.frames[_OF_FRAMES[name]].alias(name)
        by_file = self.samples.select("file", name).unique("file")
        return self.frames.lazy().select("file").join(by_file, "file", "left", maintain_order="left").collect()[name]


def _rank(column: str, value: str | None) -> tuple[bool, str]:
    levels = LEVELS.get(column, ())
    return value is None, str(levels.index(value)) if value in levels else (value or "").casefold()
