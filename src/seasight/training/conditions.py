"""The range of imaging conditions that a model was trained in, and how it fares in each level of them."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl

from seasight.datasets import Sample
from seasight.detection.manifest import Conditions, LevelResult
from seasight.domains.conditions import CONDITIONS, conditions, strangeness
from seasight.domains.factors import APPEARANCE, level_column
from seasight.domains.grading import grade
from seasight.domains.scheme import load_scheme
from seasight.evaluation import Matches
from seasight.evaluation.resampling import Resamples
from seasight.evaluation.scores import METRICS, score
from seasight.evaluation.subsets import make_subsets
from seasight.media import map_frames

_CONDITION_IMAGES, _EXAMPLES, _LEAST_EXAMPLES = 2000, 400, 20
_RARE = 0.25  # per cent of the training images left outside each end of a range
_USUAL = 95  # per cent of the images that lie within reach of the examples


def seen_conditions(training: Sequence[Sample], validation: Sequence[Sample]) -> Conditions:
    """The conditions in the training images, or in an even spread of them if they are many.

    The reach takes in the validation images too: frames of one video lie closer together than new ones will.
    """
    seen, new = (
        _measured(part[:: math.ceil(len(part) / _CONDITION_IMAGES)])[list(CONDITIONS)].to_numpy()
        for part in (training, validation)
    )
    low, high = (
        np.percentile(seen, _RARE, axis=0, method="lower"),
        np.percentile(seen, 100 - _RARE, axis=0, method="higher"),
    )
    size = load_scheme("default").working_size
    assert size is not None
    record = Conditions(working_size=size, ranges=dict(zip(CONDITIONS, zip(low, high, strict=True), strict=True)))
    if len(seen) >= _LEAST_EXAMPLES:
        chosen = seen[np.linspace(0, len(seen) - 1, min(len(seen), _EXAMPLES)).astype(int)]
        record.examples = [[float(f"{value:.3g}") for value in row] for row in chosen]
        distances = strangeness(chosen, record.examples, skip=1)[0], strangeness(new, record.examples)[0]
        record.reach = round(float(max(np.percentile(part, _USUAL, method="lower") for part in distances)), 3)
    return record


def trust_table(matches: Matches, conf: float, samples: Sequence[Sample]) -> dict[Any, dict[str, LevelResult]]:
    """Precision, recall and count bias in each level of the factors that need no boxes. The samples are readable."""
    levels = grade(_measured(samples), load_scheme("default"), APPEARANCE)
    factors = {factor: levels[level_column(factor)].to_list() for factor in APPEARANCE}
    unit = np.arange(len(samples))
    subsets = make_subsets(factors, matches.objects, unit)[1:]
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


def _measured(samples: Sequence[Sample]) -> pl.DataFrame:
    size = load_scheme("default").working_size
    assert size is not None
    return pl.DataFrame(
        [row for _, row in map_frames(lambda _, f: conditions(f.at(size)), samples, size, [], "Measuring")]
    )
