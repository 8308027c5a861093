"""`estimates.csv`: each class's total, mean and density, in all the frames or in groups of them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np
import polars as pl

from seasight.counting.design import Floats, Mask
from seasight.counting.estimators import LEAST_FRAMES, Checked, Corrected, Ints, Totals
from seasight.counting.limits import Limits
from seasight.parallel import thread_map
from seasight.surveys.estimation.checks import Checks
from seasight.surveys.estimation.groups import Columns
from seasight.surveys.estimation.sample import Series, read_series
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
    _corrected: dict[str, Corrected] = field(default_factory=dict)

    @classmethod
    def read(cls, view: View, population: Population, samples: pl.LazyFrame) -> Self:
        """`samples` is `samples.csv`."""
        checks, known = Checks.read(view, population), np.zeros(len(population), bool)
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
        for rows in thread_map(lambda name: self._rows(name, group, len(keys)), self.classes):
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
        leave_it = [text for text in self._limits if not Limits(tuple(json.loads(text))).has_class(name)]
        if name not in self.view.model.classes or not leave_it:
            return np.ones(len(self.population), bool)
        return ~self.population.frames["classes"].is_in(leave_it).to_numpy()

    @cached_property
    def _limits(self) -> list[str]:
        return self.population.frames["classes"].unique().to_list()

    def corrected(self, name: str) -> Corrected:
        """A class's counts in every frame."""
        if name not in self._corrected:
            own, checked = self._guide.tallies_of_class(name), self.series.checked
            soft, doubt = (
                self._spread(own if len(own) else self._guide.tallies, column) for column in ("soft", "doubt")
            )
            seen = self._spread(self.checks.counts.filter(pl.col("class") == name), "count")
            checked = Checked(checked.chance, checked.known, checked.random & self.is_counted(name))
            self._corrected[name] = Corrected.of(checked, seen, soft, doubt, is_own=len(own) > 0)
        return self._corrected[name]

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
        return np.bincount(table["row"].to_numpy(), table[column].to_numpy(), len(self.population)).astype(float)

    def _rows(self, name: str, group: Ints, groups: int) -> dict[str, Any]:
        group = np.where(self.is_counted(name), group, groups)

        def summed(values: Any) -> Floats:
            return np.bincount(group, values, groups + 1)[:groups].astype(float)

        totals = Totals.of(self.corrected(name), group, groups)
        own = self.population.tallies_of_class(name)
        model = np.bincount(group[own["row"].to_numpy()], own["count"].to_numpy(), groups + 1)[:groups].astype(float)
        model *= 1 if name in self.view.model.classes else np.nan
        usable = summed(~self.population.frames["blank"].to_numpy())
        rows: dict[str, Any] = {"group": np.arange(groups), "class": pl.repeat(name, groups, eager=True)}
        rows |= {column: getattr(totals, column) for column in ("frames", "checked", "random", "seen")}
        rows |= {"model_total": model, "total": totals.total, "low": totals.low, "high": totals.high}
        rows |= _per("mean", totals, usable) | {"model_mean": model / np.where(usable, usable, np.nan)}
        if (area := self.columns.area) is None:
            rows |= _per("density", totals, np.zeros(groups))
        else:
            with_area = Totals.of(self.corrected(name), np.where(area > 0, group, groups), groups)
            rows |= _per("density", with_area, summed(area))
        checked = self.series.checked
        chance = checked.chance * ~checked.known  # further draws fall in a group about as the last ones did
        more = np.ceil(totals.more_needed(MARGIN) * chance.sum() / summed(chance).clip(1e-9) - 1e-6)
        notes = _notes(totals)
        if name not in self.view.model.classes:  # an animal that is only a fish so far may be of this species
            unnamed = self.checks.counts.filter(pl.col("class").is_in(self.view.broad))
            notes = notes.scatter(np.flatnonzero(summed(self._spread(unnamed, "count")) * (totals.high >= 0)), UNNAMED)
        return rows | {"more_frames": more.clip(0, (~checked.known).sum()), "note": notes}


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
