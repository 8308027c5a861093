"""Tables of figures, of gaps between levels, and of differences between models."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
import polars as pl

from seasight.domains.factors import TOO_FEW
from seasight.evaluation.intervals import Difference, Estimate, difference
from seasight.evaluation.scores import CLASS_MEANS, METRICS, POOLED_ONLY, Scores
from seasight.evaluation.subsets import ALL, MIN_OBJECTS

_MIXED = ("map50", "map50_95", "recall", "pooled_recall", "fn_per_object")
_LEAST_GAP = 0.03  # the paper's "slight": a smaller gap is not worth explaining
_TRAPS = {
    **dict.fromkeys(("common_mix", "common_mix_low", "common_mix_high"), pl.Float64),
    "rare_class": pl.String,
    "rare_class_objects": pl.Int64,
    **dict.fromkeys(("without_rare", "without_rare_low", "without_rare_high"), pl.Float64),
}
_FIGURES = {"class": pl.String, "metric": pl.String} | dict.fromkeys(("value", "low", "high"), pl.Float64)


def metric_table(models: Mapping[str, Sequence[Scores]], classes: tuple[str, ...]) -> pl.DataFrame:
    """`factor, level, class, metric, value, low, high, images, objects, groups, note, model`."""
    rows = [
        {"factor": s.subset.factor, "level": s.subset.level, "images": s.subset.images, "groups": s.subset.units}
        | {"objects": int(s.subset.objects[column]), "model": model}
        | row
        for model, scores in models.items()
        for s in scores
        for column, row in _rows(s.figures, classes)
    ]
    counts = dict.fromkeys(("images", "objects", "groups"), pl.Int64)
    return _table(rows, {"factor": pl.String, "level": pl.String} | _FIGURES | counts)


def gap_table(models: Mapping[str, Sequence[Scores]], classes: tuple[str, ...]) -> pl.DataFrame:
    """Each level minus each earlier level of its factor, with the checks for class mix and rare classes."""
    rows = []
    for model, scores in models.items():
        for second, first in combinations(scores[1:], 2):
            if first.subset.factor != second.subset.factor:
                continue
            keys = {"factor": first.subset.factor, "level": first.subset.level, "versus": second.subset.level}
            for column, row in _rows(difference(first.figures, second.figures), classes):
                checked = column == 0 and row["metric"] in _MIXED and not np.isnan(row["value"])
                traps = _traps(row["metric"], row["value"], first, second, scores[0], classes) if checked else {}
                rows.append(keys | row | traps | {"model": model})
    return _table(rows, dict.fromkeys(("factor", "level", "versus"), pl.String) | _FIGURES | {"p": pl.Float64} | _TRAPS)


def comparison_table(models: Mapping[str, Sequence[Scores]], classes: tuple[str, ...]) -> pl.DataFrame:
    """Each model minus each earlier model, paired on the same images, for the whole set and every level."""
    rows = [
        {"factor": a.subset.factor, "level": a.subset.level, "model": model, "versus": other} | row
        for other, model in combinations(models, 2)
        for a, b in zip(models[model], models[other], strict=True)
        for _, row in _rows(difference(a.figures, b.figures), classes)
    ]
    return _table(rows, {"factor": pl.String, "level": pl.String} | _FIGURES | {"p": pl.Float64, "versus": pl.String})


def _rows(figures: Estimate | Difference, classes: tuple[str, ...]) -> Iterator[tuple[int, dict[str, Any]]]:
    """The class column and cells of each figure."""
    names = ["value", "low", "high"]
    if isinstance(figures, Difference):
        names.append("p")
    cells = np.stack([getattr(figures, name) for name in names], axis=-1).tolist()
    for column, name in enumerate((ALL, *classes)):
        for row, metric in enumerate(METRICS):
            if column == 0 or metric not in POOLED_ONLY:
                yield column, {"class": name, "metric": metric} | dict(zip(names, cells[row][column], strict=True))


def _table(rows: list[dict[str, Any]], schema: Mapping[str, Any]) -> pl.DataFrame:
    table = pl.DataFrame(rows, {**schema, "model": pl.String}).fill_nan(None)
    note = pl.when(pl.col("low").is_null()).then(pl.lit(TOO_FEW))
    return table.select(pl.exclude("model"), note.alias("note"), "model")


def _traps(
    metric: str, gap: float, first: Scores, second: Scores, whole: Scores, classes: tuple[str, ...]
) -> dict[str, Any]:
    """The gap with both levels given one mix of classes, and without the rare class that it rests on, if any."""
    objects = np.array([first.subset.objects[1:], second.subset.objects[1:]])
    is_mean = metric in CLASS_MEANS
    shared = np.where(objects.all(axis=0), 1.0 if is_mean else whole.subset.objects[1:], 0.0)
    result = _cells("common_mix", difference(first.mixed(metric, shared), second.mixed(metric, shared)))
    if not is_mean or abs(gap) < _LEAST_GAP:
        return result
    present = objects > 0
    # Rare: too few for an interval of its own, or under half of an even share.
    rare = (
        objects < np.maximum(MIN_OBJECTS, objects.sum(axis=1, keepdims=True) / (2 * present.any(axis=0).sum()))
    ).any(axis=0)
    candidates = np.flatnonzero(rare & present.any(axis=0) & (present.sum(axis=1, keepdims=True) > present).all(axis=0))
    values = np.nan_to_num([side.by_class[METRICS.index(metric), :, 0] for side in (first, second)])
    means = (values.sum(axis=1, keepdims=True) - values)[:, candidates] / (
        present.sum(axis=1, keepdims=True) - present
    )[:, candidates]
    left = (means[0] - means[1]) / gap
    if left.min(initial=1) > 0.5:
        return result
    culprit = candidates[left.argmin()]
    others = (np.arange(len(classes)) != culprit).astype(float)
    without = difference(first.mixed(metric, others * present[0]), second.mixed(metric, others * present[1]))
    return (
        result
        | {"rare_class": classes[culprit], "rare_class_objects": int(objects[:, culprit].min())}
        | _cells("without_rare", without)
    )


def _cells(name: str, gap: Difference) -> dict[str, Any]:
    return {name: float(gap.value), f"{name}_low": float(gap.low), f"{name}_high": float(gap.high)}
