"""The range of imaging conditions that a model was trained in, and how it fares in each level of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.datasets import Sample
from seasight.detection.manifest import Conditions, LevelResult
from seasight.domains.conditions import CONDITIONS, conditions, neighbour_distance
from seasight.domains.factors import APPEARANCE, level_column
from seasight.domains.grading import grade
from seasight.domains.scheme import load_scheme
from seasight.evaluation import Matches
from seasight.evaluation.resampling import Resamples
from seasight.evaluation.scores import METRICS, score
from seasight.evaluation.subsets import make_subsets
from seasight.media import map_frames
from seasight.training.odds import Levels

_CONDITION_IMAGES, _EXAMPLES, _LEAST_EXAMPLES = 2000, 1000, 20
_RARE = 0.25  # per cent of the training images left outside each end of a range
_USUAL = 95  # per cent of the images that lie within reach of the examples


@dataclass(frozen=True, eq=False)
class Measured:
    """The conditions of some readable images, a row each, and their levels in the factors that need no boxes."""

    conditions: NDArray[np.float64]
    levels: Levels

    @classmethod
    def of(cls, samples: Sequence[Sample], every: bool = True) -> Self:
        """Measure `every` image, or else an even spread of them if they are many."""
        scheme, step = load_scheme("default"), 1 if every else math.ceil(len(samples) / _CONDITION_IMAGES)
        size = _working_size()
        rows = map_frames(lambda _, frame: conditions(frame.at(size)), samples[::step], size, [], "Measuring")
        table = pl.DataFrame([row for _, row in rows])
        graded = grade(table, scheme, APPEARANCE)
        return cls(table[list(CONDITIONS)].to_numpy(), {f: graded[level_column(f)].to_list() for f in APPEARANCE})


def seen_conditions(training: Measured, validation: Measured) -> Conditions:
    """The conditions in the training images.

    The reach takes in the validation images too: frames of one video lie closer together than new ones will.
    """
    seen, new = training.conditions, validation.conditions
    low, high = (
        np.percentile(seen, _RARE, axis=0, method="lower"),
        np.percentile(seen, 100 - _RARE, axis=0, method="higher"),
    )
    record = Conditions(
        working_size=_working_size(), ranges=dict(zip(CONDITIONS, zip(low, high, strict=True), strict=True))
    )
    if len(seen) >= _LEAST_EXAMPLES:
        chosen = seen[np.linspace(0, len(seen) - 1, min(len(seen), _EXAMPLES)).astype(int)]
        record.examples = [[float(f"{value:.3g}") for value in row] for row in chosen]
        distances = neighbour_distance(chosen, record.examples, skip=1)[0], neighbour_distance(new, record.examples)[0]
        record.reach = round(float(max(np.percentile(part, _USUAL, method="lower") for part in distances)), 3)
    return record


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


def _working_size() -> int:
    size = load_scheme("default").working_size
    assert size is not None
    return size
