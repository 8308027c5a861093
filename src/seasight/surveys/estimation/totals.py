"""`estimates.csv`: each class's total, mean and density, in all the frames or in groups of them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple, Self

import numpy as np
import polars as pl

from seasight.counting.design import Floats, Mask
from seasight.counting.estimators import LEAST_FRAMES, Checked, Corrected, Grouping, Ints, Totals
from seasight.counting.limits import Limits
from seasight.parallel import thread_map
from seasight.surveys.estimation.checks import Checks
from seasight.surveys.estimation.groups import Columns
from seasight.surveys.estimation.sample import Series, read_series
from seasight.surveys.memo import Memo
from seasight.surveys.record import results
from seasight.surveys.record.view import View
from seasight.surveys.tables.population import Population, tallies_of

MARGIN = 0.1  # of the total, which `more_frames` aims for
ALL_CHECKED, NO_SAMPLE = "every frame is checked", "no random frame is checked"
TOO_FEW = f"too few random frames are checked for an interval, which needs about {LEAST_FRAMES}"
UNDRAWN = "some frames came after the sample was drawn; draw and check more"
UNNAMED = "animals in the checked frames that have no species yet are not in this total"
ESTIMATES: dict[str, Any] = {
    "class": pl.String,
    **dict.fromkeys(("frames", "checked", "model_total"), pl.Int64),
    **dict.fromkeys(("total", "low", "high", "mean", "mean_low", "mean_high"), pl.Float64),
    **dict.fromkeys(("density", "density_low", "density_high", "model_mean"), pl.Float64),
    **dict.fromkeys(("random", "seen", "more_frames"), pl.Int64),
    "note": pl.String,
}


class _Layout(NamedTuple):
    """The groups of frames, as they are for all the classes that the limits keep in the same frames.

    Attributes:
        usable, area, chance: Each group's frames that are not blank, its area, and its unchecked frames' chances.
    """

    counted: Grouping
    with_area: Grouping | None
    usable: Floats
    area: Floats
    chance: Floats
    all_chance: float


@dataclass(frozen=True, eq=False)
class Estimation:
    """All that estimates are made from.

    Attributes:
        latest: The series that new draws belong to.
        series: The one that the estimates rest on.
    """

    view: View
    population: Population
    columns: Columns
    checks: Checks
    latest: Series
    series: Series
    _tables: dict[tuple[str, ...], pl.DataFrame] = field(default_factory=dict)
    _memo: Memo = field(default_factory=partial(Memo, 4096))

    @classmethod
    def read(cls, view: View, population: Population, samples: pl.LazyFrame) -> Self:
        """`samples` is `samples.csv`."""
        checks = Checks.read(view, population)
        known = np.zeros(len(population), bool)
        known[checks.frames["row"].to_numpy()] = True
        every = read_series(view, population, known)
        columns = Columns(population.frames, samples, view.classes())
        return cls(view, population, columns, checks, every[0], max(every, key=Series.merit))

    @cached_property
    def classes(self) -> list[str]:
        """Those that can be counted: the model's, and then any others in the checked frames."""
        others = set(self.checks.counts.filter(pl.col("count") > 0)["class"]) - set(self.view.model.classes)
        return [name for name in (*self.view.model.classes, *sorted(others)) if name not in self.view.uncountable]

    def table(self, by: Sequence[str] = ()) -> pl.DataFrame:
        """A row for each group and class, with the `by` columns and `ESTIMATES`."""
        if tuple(by) not in self._tables:
            self._tables[tuple(by)] = self._table(by)
        return self._tables[tuple(by)]

    def _table(self, by: Sequence[str]) -> pl.DataFrame:
        keys, group = self.columns.groups(by)
        parts = [pl.DataFrame(schema={"group": pl.Int64} | ESTIMATES)]
        self._guide.tallies_of_class("")  # this may read the record, which only the present thread can
        layouts = Memo(len(self.classes) + 1)

        def rows_of(name: str) -> dict[str, Any]:
            return self._rows(
                name, layouts.get(self._limits_against(name), lambda: self._layout(name, group, len(keys)))
            )

        for rows in thread_map(rows_of, self.classes):
            parts.append(pl.DataFrame(rows, nan_to_null=True).select(parts[0].columns).cast(parts[0].schema))
        table = pl.concat(parts).filter(pl.col("frames") > 0).sort("group", maintain_order=True)
        shown = [name for name in ESTIMATES if "density" not in name or self.columns.area is not None]
        keys = keys.rename(lambda name: f"sheet_{name}" if name in ESTIMATES else name)
        return keys[table["group"]].hstack(table[shown]) if by else table[shown]

    def named(self, frames: pl.DataFrame) -> pl.DataFrame:
        """The `file` and `frame` of a table's `footage` and `frame`."""
        sql = "SELECT id, name FROM footage WHERE id IN (SELECT value FROM json_each(?))"
        names = dict(self.view.record.query(sql, frames["footage"].unique().to_list()))
        return pl.DataFrame(
            [pl.Series("file", [names[number] for number in frames["footage"]], pl.String), frames["frame"]]
        )

    def is_counted(self, name: str) -> Mask:
        """The frames in which the limits keep a class."""
        if not (leave_it := self._limits_against(name)):
            return np.ones(len(self.population), bool)
        return ~self.population.frames["classes"].is_in(leave_it).to_numpy()

    def _limits_against(self, name: str) -> tuple[str, ...]:
        """The frames' `classes` that leave this one out. Most classes have the same, and share what follows from it."""
        if name not in self.view.model.classes:
            return ()
        return tuple(text for text in self._limits if not Limits(tuple(json.loads(text))).has_class(name))

    @cached_property
    def _limits(self) -> list[str]:
        return self.population.frames["classes"].unique().to_list()

    def corrected(self, name: str) -> Corrected:
        """A class's counts in every frame."""
        return self._memo.get(("corrected", name), lambda: self._correct(name))

    def _correct(self, name: str) -> Corrected:
        own = self._guide.tallies_of_class(name)
        if len(own):
            soft, doubt = self._soft_and_doubt(own)
        else:
            soft, doubt = self._memo.get("all classes", lambda: self._soft_and_doubt(self._guide.tallies))
        seen = self._spread(self.checks.counts.filter(pl.col("class") == name), "count")
        return Corrected.of(self._checked(name), seen, soft, doubt, is_own=len(own) > 0)

    def _soft_and_doubt(self, tallies: pl.DataFrame) -> tuple[Floats, Floats]:
        return self._spread(tallies, "soft"), self._spread(tallies, "doubt")

    def _checked(self, name: str) -> Checked:
        every = self.series.checked
        key = "checked", self._limits_against(name)
        return self._memo.get(key, lambda: Checked(every.chance, every.known, every.random & self.is_counted(name)))

    @cached_property
    def _guide(self) -> Population:
        """What the regression goes by. Where a new model may have learnt from the sample, that is the old one."""
        outdated, tallies = self.series.outdated, self.population.tallies
        if outdated.is_empty():
            return self.population
        frames = outdated.with_columns(frame=self.population.frames["frame"].gather(outdated["row"]))
        old = tallies_of(results.read_boxes(self.view.record, frames, 0), self.series.rounds[0].conf)
        old = old.with_columns(row=outdated["row"].gather(old["row"]))
        kept = tallies.join(outdated, "row", "anti").select(old.columns)
        return Population(self.population.frames, pl.concat([kept, old]))

    def _spread(self, table: pl.DataFrame, column: str) -> Floats:
        sums = np.bincount(table["row"].to_numpy(), table[column].to_numpy(), len(self.population))
        return sums.astype(float, copy=False)

    def _layout(self, name: str, group: Ints, groups: int) -> _Layout:
        checked = self._checked(name)
        area = self.columns.area
        counted = Grouping(checked, np.where(self.is_counted(name), group, groups), groups)
        chance = checked.chance * ~checked.known  # further draws fall in a group about as the last ones did
        return _Layout(
            counted=counted,
            with_area=None if area is None else Grouping(checked, np.where(area > 0, counted.group, groups), groups),
            usable=counted.summed(~self.population.frames["blank"].to_numpy()),
            area=np.zeros(groups) if area is None else counted.summed(area),
            chance=counted.summed(chance),
            all_chance=chance.sum(),
        )

    def _rows(self, name: str, layout: _Layout) -> dict[str, Any]:
        counted, usable = layout.counted, layout.usable
        group = counted.group
        groups = counted.groups
        totals = Totals.of(self.corrected(name), counted)
        own = self.population.tallies_of_class(name)
        model = np.bincount(group[own["row"].to_numpy()], own["count"].to_numpy(), groups + 1)[:groups].astype(float)
        model *= 1 if name in self.view.model.classes else np.nan
        rows: dict[str, Any] = {"group": np.arange(groups), "class": pl.repeat(name, groups, eager=True)}
        rows |= {column: getattr(totals, column) for column in ("frames", "checked", "random", "seen")}
        rows |= {"model_total": model, "total": totals.total, "low": totals.low, "high": totals.high}
        rows |= _per("mean", totals, usable) | {"model_mean": model / np.where(usable, usable, np.nan)}
        with_area = Totals.of(self.corrected(name), layout.with_area) if layout.with_area else totals
        rows |= _per("density", with_area, layout.area)
        more = np.ceil(totals.more_needed(MARGIN) * layout.all_chance / layout.chance.clip(1e-9) - 1e-6)
        notes = _notes(totals)
        if name not in self.view.model.classes:  # an animal that is only a fish so far may be of this species
            unnamed = self.checks.counts.filter(pl.col("class").is_in(self.view.broad))
            in_group = np.bincount(group[unnamed["row"].to_numpy()], unnamed["count"].to_numpy(), groups + 1)[:groups]
            notes = notes.scatter(np.flatnonzero(in_group * (totals.high >= 0)), UNNAMED)
        return rows | {"more_frames": more.clip(0, (~self.series.checked.known).sum()), "note": notes}


def _per(name: str, totals: Totals, amount: Floats) -> dict[str, Floats]:
    amount = np.where(amount > 0, amount, np.nan)
    return {name: totals.total / amount, f"{name}_low": totals.low / amount, f"{name}_high": totals.high / amount}


def _notes(totals: Totals) -> pl.Series:
    cases = {
        ALL_CHECKED: totals.checked == totals.frames,
        UNDRAWN: (totals.undrawn > 0) & (totals.random > 0),
        NO_SAMPLE: totals.random == 0,
        TOO_FEW: np.isnan(totals.high),
    }
    return pl.Series([*cases, None], dtype=pl.String).gather(np.select(list(cases.values()), range(4), 4))
