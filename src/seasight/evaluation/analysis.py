"""Domain-aware evaluation (Wille et al., sections IV and V), from matched detections to tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from seasight.evaluation.effects import effect_table
from seasight.evaluation.gaps import comparison_table, gap_table, metric_table
from seasight.evaluation.intervals import holm
from seasight.evaluation.matching import Ints, Matches
from seasight.evaluation.resampling import Resamples
from seasight.evaluation.scores import Scores, score
from seasight.evaluation.subsets import ALL, make_subsets

TESTED = ("map50", "pooled_recall", "fp_per_image")
"""The metrics whose gaps can become findings. Fixing them beforehand is what keeps chance findings rare."""

SIGNIFICANCE = 0.05


@dataclass(frozen=True, eq=False)
class Analysis:
    """The tables of an evaluation. `docs/evaluation.md` describes their columns.

    Attributes:
        metrics: Each figure for the whole set and every level.
        gaps: Between the levels of each factor.
        effects: The same, with the other factors and the class held fixed.
        comparisons: Between models, for the whole set and every level.
        tests: The number of comparisons that `p_adjusted` allows for.
    """

    classes: tuple[str, ...]
    scores: Mapping[str, Sequence[Scores]]
    metrics: pl.DataFrame
    gaps: pl.DataFrame
    effects: pl.DataFrame
    comparisons: pl.DataFrame
    tests: int


def analyse(
    models: Mapping[str, tuple[Matches, float]],
    classes: tuple[str, ...],
    factors: Mapping[str, Sequence[str]],
    unit: Ints,
    resamples: int = 1000,
    seed: int = 0,
) -> Analysis:
    """Evaluate each model's matches at its threshold.

    Args:
        factors: Each image's level of each factor.
        unit: `(images,)` the group of each image, numbered from 0. Whole groups are resampled.
    """
    subsets = make_subsets(factors, next(iter(models.values()))[0].objects, unit)
    drawn = Resamples.draw(unit, resamples, seed)
    scores = {name: score(matches, conf, subsets, drawn) for name, (matches, conf) in models.items()}
    overall = pl.col("class") == ALL
    metric = pl.col("metric")
    families = [
        (gap_table(scores, classes), overall & metric.is_in(TESTED)),
        (effect_table(models, subsets, unit), metric.is_in(TESTED)),
        (comparison_table(scores, classes), overall & (metric == "map50")),
    ]
    p = [table.select(pl.when(tested).then("p")).to_series().to_numpy() for table, tested in families]
    adjusted = np.split(holm(np.concatenate(p)), np.cumsum([len(part) for part in p])[:-1])
    gaps, effects, comparisons = (
        _with_verdict(table, part) for (table, _), part in zip(families, adjusted, strict=True)
    )
    tests = sum(int(np.isfinite(part).sum()) for part in p)
    return Analysis(classes, scores, metric_table(scores, classes), gaps, effects, comparisons, tests)


def _with_verdict(table: pl.DataFrame, adjusted: np.ndarray) -> pl.DataFrame:
    """Put `p_adjusted` and `holds` after `p`. Both are null for a row that was not tested."""
    position = table.columns.index("p") + 1
    column = pl.Series("p_adjusted", adjusted, pl.Float64, nan_to_null=True)
    return table.insert_column(position, column).insert_column(position + 1, (column < SIGNIFICANCE).alias("holds"))
