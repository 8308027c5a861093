"""Fitting a scheme to a data set and to a person's labels (Wille et al., section III-A).

The paper's authors iterated by eye. Here the same three things are fitted, one after another: ranges from the
histograms of all images, then weights and thresholds from the labelled ones.
"""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from seasight.domains.factors import LEVELS, UNKNOWN, level_column
from seasight.domains.grading import grade, level, normalised
from seasight.domains.scheme import Comparison, Rule, Scheme, Term, columns_of

MIN_IMAGES = 20
_FOLDS = 5
_TRUTH = "#truth"
_TAIL = 0.01
_PAIRS = 3000
_MAX_TERMS = 6  # the grid of weights grows too fast beyond


@dataclass(frozen=True)
class Agreement:
    """How often a factor's level equals the person's.

    Attributes:
        images: Labelled images on which the factor could be measured.
        before: Under the scheme that calibration started from.
        cross_validated: Under schemes fitted without the image in question, in five folds.
        kappa: Cohen's, of the cross-validated levels: 0 is chance, 1 is perfect.
        fitted: False if fitting agreed no better than `before`, so that the starting rules were kept.
    """

    factor: str
    images: int
    before: float
    cross_validated: float
    kappa: float
    fitted: bool

    def __str__(self) -> str:
        return (
            f"{self.factor.capitalize()}: cross-validated agreement with {self.images} labels is "
            f"{self.cross_validated:.0%} (kappa {self.kappa:.2f}); the starting scheme's is {self.before:.0%}"
            f"{'' if self.fitted else ', so its rules are kept'}."
        )


def fit_ranges(scheme: Scheme, table: pl.DataFrame) -> Scheme:
    """Set each term's range to its 1st and 99th percentiles. A measurement that does not vary keeps its range."""

    def fitted(name: str, term: Term) -> Term:
        values = table[name].drop_nulls().to_numpy() if name in table.columns else np.zeros(0)
        if len(values) < MIN_IMAGES:
            return term
        low, high = map(_tidy, np.quantile(np.log1p(values) if term.log else values, [_TAIL, 1 - _TAIL]))
        return term.model_copy(update={"low": low, "high": high}) if low < high else term

    scores = {
        score: {name: fitted(name, term) for name, term in terms.items()} for score, terms in scheme.scores.items()
    }
    return scheme.model_copy(update={"scores": scores})


def fit_factor(
    scheme: Scheme, start: Scheme, factor: str, table: pl.DataFrame, truth: pl.Series
) -> tuple[Scheme, Agreement | None]:
    """Fit one factor of `scheme` to the `truth` about a table's rows. Too few labels, or of one level, fit nothing."""
    before = _levels(table, start, factor)
    usable = (truth != UNKNOWN) & (before != UNKNOWN)
    table, truth, before = (
        table.with_columns(truth.alias(_TRUTH)).filter(usable),
        truth.filter(usable),
        before.filter(usable),
    )
    if len(truth) < MIN_IMAGES or truth.n_unique() < 2:
        return scheme, None
    shuffled = np.random.default_rng(0).permutation(len(truth))
    fold = np.empty(len(truth), int)
    fold[shuffled[np.argsort(truth.to_numpy()[shuffled], kind="stable")]] = np.arange(len(truth)) % _FOLDS
    guess = np.empty(len(truth), object)
    for held in range(_FOLDS):
        guess[fold == held] = _levels(
            table.filter(fold == held), _fit(scheme, factor, table.filter(fold != held)), factor
        )
    actual = truth.to_numpy()
    agreed, agreed_before = float(np.mean(guess == actual)), float(np.mean(before.to_numpy() == actual))
    chance = sum(np.mean(guess == name) * np.mean(actual == name) for name in LEVELS[factor])
    result = Agreement(
        factor, len(truth), agreed_before, agreed, float((agreed - chance) / (1 - chance)), agreed > agreed_before
    )
    if result.fitted:
        return _fit(scheme, factor, table), result
    kept = {name: start.scores[name] for name in columns_of(start.factors.get(factor, [])) if name in start.scores}
    return scheme.model_copy(update={"scores": scheme.scores | kept}), result


def _levels(table: pl.DataFrame, scheme: Scheme, factor: str) -> pl.Series:
    return grade(table, scheme, [factor])[level_column(factor)]


def _fit(scheme: Scheme, factor: str, table: pl.DataFrame) -> Scheme:
    for section in ("factors", "depth_maps"):
        rules = getattr(scheme, section).get(factor, [])
        graded = grade(table, scheme, [])
        if not rules or not set(columns_of(rules)) <= set(graded.columns):
            continue
        rows = graded.drop_nulls(columns_of(rules))
        if rows[_TRUTH].n_unique() < 2:
            continue
        rank = rows[_TRUTH].replace_strict(LEVELS[factor], range(3)).to_numpy()
        weighted = {
            name: _fit_weights(scheme.scores[name], rows, rank) for name in columns_of(rules) if name in scheme.scores
        }
        scheme = scheme.model_copy(update={"scores": scheme.scores | weighted})
        rules = _fit_thresholds(rules, grade(rows, scheme, []))
        scheme = scheme.model_copy(update={section: getattr(scheme, section) | {factor: rules}})
    return scheme


def _fit_weights(terms: dict[str, Term], table: pl.DataFrame, rank: np.ndarray) -> dict[str, Term]:
    """The weights, in twentieths, that best order pairs of images by level, with a pull to the present ones."""
    if len(terms) > _MAX_TERMS:
        return terms
    values = table.select(**{name: normalised(name, term) for name, term in terms.items()}).to_numpy()
    first, second = np.random.default_rng(0).integers(len(rank), size=(2, _PAIRS))
    order = np.sign(rank[first].astype(int) - rank[second])
    gaps = ((values[first] - values[second]) * order[:, None])[order != 0].astype(np.float32)
    grid = np.array(list(_shares(len(terms), 20)), np.float32) / 20
    present = np.array([term.weight for term in terms.values()])
    ordered = np.array([np.tanh(gaps @ weights / 0.04).mean() for weights in grid])
    best = grid[np.argmax(ordered - 3 / len(rank) * np.square(grid - present).sum(axis=1))]
    pairs = zip(terms.items(), best.tolist(), strict=True)
    return {name: term.model_copy(update={"weight": round(weight, 2)}) for (name, term), weight in pairs}


def _shares(count: int, total: int) -> Iterator[np.ndarray]:
    """Every way to share out a whole number."""
    for cuts in itertools.combinations_with_replacement(range(total + 1), count - 1):
        yield np.diff([0, *cuts, total])


def _fit_thresholds(rules: list[Rule], table: pl.DataFrame) -> list[Rule]:
    """Move one threshold at a time to where most levels are right, until none gains."""
    for _ in range(5):
        previous = rules
        for i, j in [(i, j) for i, rule in enumerate(rules) for j in range(len(rule.comparisons))]:
            right_below, right_above = (
                table.select(level(_moved(rules, i, j, bound)) == pl.col(_TRUTH)).to_series().to_numpy()
                for bound in (math.inf, -math.inf)
            )
            gain = right_below.astype(int) - right_above
            rules = _moved(rules, i, j, _best_cut(rules[i].comparisons[j], table, gain))
        if rules == previous:
            break
    return rules


def _moved(rules: list[Rule], i: int, j: int, threshold: float) -> list[Rule]:
    comparisons = list(rules[i].comparisons)
    comparisons[j] = comparisons[j].model_copy(update={"threshold": threshold})
    return [*rules[:i], rules[i].model_copy(update={"comparisons": tuple(comparisons)}), *rules[i + 1 :]]


def _best_cut(comparison: Comparison, table: pl.DataFrame, gain: np.ndarray) -> float:
    """The threshold that collects the most `gain` below it: the present one if none does better."""
    column = table[comparison.column]
    values, position = np.unique((column.abs() if comparison.absolute else column).to_numpy(), return_inverse=True)
    collected = np.concatenate([[0], np.bincount(position, gain).cumsum()])
    present = np.searchsorted(values, comparison.threshold, "right" if comparison.sign in {"<=", ">"} else "left")
    best = np.flatnonzero(collected == collected.max())
    if present in best:
        return comparison.threshold
    margin = 0.01 * (np.ptp(values) or 1)
    cuts = np.concatenate([[values[0] - margin], (values[:-1] + values[1:]) / 2, [values[-1] + margin]])
    return _tidy(cuts[best[len(best) // 2]])


def _tidy(value: float) -> float:
    return float(f"{value:.5g}")
