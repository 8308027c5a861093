"""How a finished model fares in each domain level of its validation images."""

import math
from typing import Any

import numpy as np

from seasight.detection.manifest import LevelResult
from seasight.domains.factors import APPEARANCE
from seasight.evaluation import Matches
from seasight.evaluation.resampling import Resamples
from seasight.evaluation.scores import METRICS, score
from seasight.evaluation.subsets import make_subsets
from seasight.training.data.sampling import Levels


def trust_table(matches: Matches, conf: float, levels: Levels) -> dict[Any, dict[str, LevelResult]]:
    """Precision, recall and count bias in each level."""
    unit = np.arange(len(matches.objects))
    subsets = make_subsets(levels, matches.objects, unit)[1:]
    table: dict[str, dict[str, LevelResult]] = {factor: {} for factor in APPEARANCE}
    rows = [METRICS.index(name) for name in ("pooled_precision", "pooled_recall", "count_bias")]
    for scores in score(matches, conf, subsets, Resamples.draw(unit, 1000, 0)):
        subset, figures = scores.subset, scores.figures
        values = [*figures.value[rows, 0], figures.low[rows[1], 0], figures.high[rows[1], 0]]
        precision, recall, bias, low, high = (None if math.isnan(value) else round(value, 3) for value in values)
        table[subset.factor][subset.level] = LevelResult(
            images=subset.images,
            objects=subset.objects[0],
            precision=precision,
            recall=recall,
            recall_interval=None if low is None or high is None else (low, high),
            count_bias=bias,
        )
    return table
