"""Every metric of one model on every subset, overall and per class, with its interval."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from seasight.evaluation.intervals import Estimate, estimate
from seasight.evaluation.matching import Floats, Matches
from seasight.evaluation.metrics import precision_curves
from seasight.evaluation.resampling import Resamples
from seasight.evaluation.subsets import MIN_OBJECTS, Subset
from seasight.parallel import thread_map

PAPER_CONF = 0.5
CLASS_MEANS = ("map50", "map50_95", "precision", "recall", "f1")
"""Metrics whose figure for all classes is the mean over the classes. The others pool all objects."""
POOLED_ONLY = ("pooled_precision", "pooled_recall")
METRICS = (*CLASS_MEANS, *POOLED_ONLY, "fn_per_object", "fp_per_object", "fp_per_image", "count_bias")
_RATES = ("fp_per_object", "fp_per_image", "count_bias")


@dataclass(frozen=True, eq=False)
class Scores:
    """One model on one subset.

    Attributes:
        figures: `(metrics, all classes and then each class)`.
        by_class: `(metrics, classes, value and then resamples)`, from which class means are made.
        curves: `(classes, recall levels)` precision at IoU 0.5.
    """

    subset: Subset
    figures: Estimate
    by_class: Floats
    curves: Floats

    def mixed(self, metric: str, weights: Floats) -> Estimate:
        """A share, averaged over the classes with these weights."""
        series = _weighted_mean(self.by_class[METRICS.index(metric)], weights)
        subset = self.subset
        return estimate(series, True, subset.objects[0], subset.effective_holders[0], subset.enough_objects[0])


def score(matches: Matches, conf: float, subsets: Sequence[Subset], resamples: Resamples) -> list[Scores]:
    """Score each subset. Precision, recall and counts are at `conf`; errors per object are at the paper's 0.5."""
    counts = [
        matches.objects,
        *(count(c) for c in (conf, PAPER_CONF) for count in (matches.hits, matches.false_alarms)),
    ]
    table = np.column_stack([*counts, np.ones(len(matches.objects), np.int64)])
    drawn = resamples.totals(table, subsets)

    def one(position: int) -> Scores:
        subset = subsets[position]
        sums = np.column_stack([table[subset.members].sum(axis=0), drawn[position]])
        tallies = sums[:-1].reshape(len(counts), -1, sums.shape[1])
        curves = precision_curves(matches, subset.members)
        exact = np.array([curves[:, 0].mean(axis=1), curves.mean(axis=(1, 2))])
        precisions = np.dstack([exact, resamples.average_precisions(matches, subset, tallies[0, :, 1:])])
        return _scores(subset, tallies, sums[-1], precisions, curves[:, 0], np.random.default_rng(position))

    return list(thread_map(one, range(len(subsets))))


def _scores(
    subset: Subset, tallies: Floats, images: Floats, precisions: Floats, curves: Floats, rng: np.random.Generator
) -> Scores:
    objects, hits, false, paper_hits, paper_false = np.concatenate(
        [tallies.sum(axis=1, keepdims=True), tallies], axis=1
    )
    found = hits + false
    fractions = {
        "precision": (hits, found),
        "recall": (hits, objects),
        "f1": (2 * hits, objects + found),
        "pooled_precision": (hits, found),
        "pooled_recall": (hits, objects),
        "fn_per_object": (objects - paper_hits, objects),
        "fp_per_object": (paper_false, objects),
        "fp_per_image": (false, np.broadcast_to(images, false.shape)),
        "count_bias": (found, objects),  # as a ratio, until its interval is made
    }
    series = np.full((len(METRICS), *objects.shape), np.nan)
    trials = np.tile(objects[:, 0], (len(METRICS), 1))
    series[:2, 1:] = precisions
    for name, (top, bottom) in fractions.items():
        np.divide(top, bottom, out=series[METRICS.index(name)], where=bottom > 0)
        trials[METRICS.index(name)] = bottom[:, 0]
    is_share = np.array([[name not in _RATES] for name in METRICS])
    by_class = _with_doubt(series[:, 1:], trials[:, 1:], rng)
    for row in range(len(CLASS_MEANS)):
        series[row, 0] = _weighted_mean(by_class[row], (subset.objects[1:] > 0).astype(float))
    per_image = np.array([[name == "fp_per_image"] for name in METRICS])
    units = np.where(per_image, subset.effective_units, subset.effective_holders)
    figures = estimate(
        series, is_share, trials, units, np.where(per_image, subset.enough_images, subset.enough_objects)
    )
    for array in (figures.value, figures.low, figures.high, figures.draws):
        array[METRICS.index("count_bias")] -= 1
    return Scores(subset, figures, by_class, curves)


def _with_doubt(series: Floats, trials: Floats, rng: np.random.Generator) -> Floats:
    """Per-class shares, made fit to average. A resample that lacks a class keeps that class's value.

    Three objects, all found, score 1 in every resample. So a class with few objects gets noise added, up to the
    variance that so few trials must have.
    """
    value = series[..., :1]
    draws = np.where(np.isnan(series[..., 1:]), value, series[..., 1:])
    count = np.maximum(trials, 1)[..., None]
    share = (value * count + 1) / (count + 2)
    least = share * (1 - share) / count * np.array([[[0.5 if name == "map50_95" else 1]] for name in METRICS])
    missing = np.where(count < MIN_OBJECTS, least - draws.var(axis=-1, keepdims=True), 0).clip(0)
    return np.concatenate([value, draws + np.sqrt(missing) * rng.standard_normal(draws.shape[1:])], axis=-1)


def _weighted_mean(series: Floats, weights: Floats) -> Floats:
    """The mean over the classes that have a weight and a value."""
    used = (weights > 0) & ~np.isnan(series[:, 0])
    return np.average(series[used], axis=0, weights=weights[used]) if used.any() else np.full(series.shape[1], np.nan)
