"""A survey's random sample: drawing more of it, and working out how far it has been checked."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.counting.design import Floats, Mask, Weights, chances, draw, draw_weights, random_numbers
from seasight.counting.estimators import LEAST_FRAMES, Checked
from seasight.surveys.record.draws import Round, read_draws, read_rounds, read_weights, store_draws, store_weights
from seasight.surveys.record.rows import NETWORK
from seasight.surveys.record.view import View
from seasight.surveys.tables.population import PLACE, Population

_TAKES_OVER = 20  # random frames, from which a new series is used in place of the one before


@dataclass(frozen=True, eq=False)
class Series:
    """Rounds that go on from each other.

    A round's frames are random as far as they were checked in order. Any that were checked after a gap are only known,
    since a person who skips frames may be skipping the hard ones.

    Attributes:
        draws: With each one's `row` in the population, and whether it `is_checked` and `is_random`.
        passed: Each frame's chance of having been drawn.
        outdated: `row` and `analysis` of the frames whose model has changed since they could first be drawn, unless
            the new one is bundled. That model may have learnt from the checked frames, and would be flattered by them.
    """

    rounds: list[Round]
    draws: pl.DataFrame
    passed: Floats
    checked: Checked
    outdated: pl.DataFrame

    @classmethod
    def read(cls, view: View, population: Population, known: Mask, rounds: list[Round]) -> Self:
        draws = population.rows_of(read_draws(view.record, rounds)).drop_nulls("row")
        draws = draws.with_columns(is_checked=known[draws["row"].to_numpy()])
        first_gap = pl.col("key").filter(~pl.col("is_checked")).min().over("round").fill_null(np.inf)
        draws = draws.with_columns(is_random=(pl.col("key") < first_gap) & ~pl.col("known"))
        gaps = dict(draws.filter(~pl.col("is_checked")).group_by("round").agg(pl.col("key").min()).rows())
        begun = set(draws.filter("is_random")["round"])
        weights = {}
        first_analysis = np.zeros(len(population), np.int64)
        for number in dict.fromkeys(each.weights for each in reversed(rounds)):
            table = population.rows_of(read_weights(view.record, number)).drop_nulls("row")
            weights[number] = _by_row(table, "weight", np.zeros(len(population), np.uint8))
            _by_row(table, "analysis", first_analysis)
        reached = [gaps.get(each.id, each.threshold) if each.id in begun else 0.0 for each in rounds]
        passed, chance = _chances(rounds, weights, reached, len(population))
        random = _by_row(draws, "is_random", np.zeros(len(population), bool))
        return cls(rounds, draws, passed, Checked(chance, known, random), _outdated(view, population, first_analysis))

    @property
    def waiting(self) -> pl.DataFrame:
        """The draws that are still to be checked."""
        return self.draws.filter(~pl.col("is_checked"))

    @property
    def held_back(self) -> int:
        """How many frames would be random, but for a gap before them."""
        return len(self.draws.filter("is_checked", ~pl.col("is_random"), ~pl.col("known")))

    def merit(self) -> tuple[bool, int]:
        """What decides between two series. It must not depend on what was found in their frames."""
        random = int(self.checked.random.sum())
        covers_all = (self.checked.known | (self.checked.chance > 0)).all()
        return bool(covers_all and random >= LEAST_FRAMES), min(random, _TAKES_OVER)


def read_series(view: View, population: Population, known: Mask) -> list[Series]:
    """The latest first. Before any frame is drawn there is one without rounds."""
    rounds = read_rounds(view.record)
    numbers = sorted({each.series for each in rounds}, reverse=True) or [1]
    return [Series.read(view, population, known, [each for each in rounds if each.series == n]) for n in numbers]


def draw_round(view: View, population: Population, latest: Series, count: int, seed: int) -> pl.DataFrame:
    """Draw frames that nobody has checked, and store the round. Returns their `footage` and `frame`, in order."""
    tallies, known = population.tallies, latest.checked.known
    if view.uncountable:
        tallies = tallies.filter(~pl.col("class").is_in(view.uncountable))
    class_id = tallies["class"].cast(pl.Enum(view.model.classes)).to_physical().to_numpy().astype(np.int64)
    size = (tallies["soft"] + 2 * tallies["doubt"]).to_numpy().astype(float)
    weights = draw_weights(tallies["row"].to_numpy(), class_id, size, population.frames["flagged"].to_numpy())
    last = latest.rounds[-1] if latest.rounds else None
    rng = np.random.default_rng([seed, last.id if last else 0])
    if last and latest.outdated.is_empty():
        were_next = [(each.footage, each.frame) for each in latest.rounds]
        rows = population.rows_of(pl.DataFrame(were_next, dict.fromkeys(PLACE, pl.Int64), orient="row"))["row"]
        series = last.series
        numbers = random_numbers(latest.passed, latest.draws["row"], rows.drop_nulls(), rng)
    else:
        series = last.series + 1 if last else 1
        numbers = rng.random(len(known))
    found = draw(count, weights, numbers, known)
    places = population.frames.select(PLACE)
    frames = places[found.frames]
    if len(frames):
        footage, frame = (None, None) if found.next is None else places.row(found.next)
        new = Round(
            series=series,
            at=datetime.now(UTC).isoformat(timespec="seconds"),
            seed=seed,
            weights=store_weights(view.record, population.frames.select(*PLACE, "analysis", weight=weights)),
            conf=view.conf,
            threshold=found.threshold,
            footage=footage,
            frame=frame,
        )
        round_id = pl.lit(view.record.add(new).id)
        store_draws(view.record, frames.select(round_id, *PLACE, key=found.keys, known=known[found.frames]))
    return frames.filter(~known[found.frames])


def _chances(
    rounds: list[Round], weights: dict[int, Weights], reached: list[float], frames: int
) -> tuple[Floats, Floats]:
    """`chances`. Where all rounds have the same weights, as is usual, they are worked out once for each weight."""
    if len(weights) == 1:
        (own,), every = weights.values(), np.arange(256, dtype=np.uint8)
        passed, chance = chances(((every, each.threshold, key) for each, key in zip(rounds, reached, strict=True)), 256)
        return passed[own], chance[own]
    steps = ((weights[each.weights], each.threshold, key) for each, key in zip(rounds, reached, strict=True))
    return chances(steps, frames)


def _by_row[T: np.generic](table: pl.DataFrame, column: str, values: NDArray[T]) -> NDArray[T]:
    values[table["row"].to_numpy()] = table[column].to_numpy()
    return values


def _outdated(view: View, population: Population, first_analysis: NDArray[np.int64]) -> pl.DataFrame:
    frames = population.frames.select(row=pl.int_range(pl.len()), analysis=first_analysis, now="analysis")
    frames = frames.filter(pl.col("analysis") != 0, pl.col("analysis") != pl.col("now"))
    is_bundled = view.model.kind == NETWORK and view.model.path == view.model.name
    if is_bundled or frames.is_empty():
        return frames.clear()
    models = dict(view.record.query("SELECT id, model FROM analyses"))
    before, now = (pl.col(name).replace_strict(models, default=0) for name in ("analysis", "now"))
    return frames.filter(before != now)
