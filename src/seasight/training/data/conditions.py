"""The range of imaging conditions that a model was trained in."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.datasets import Sample
from seasight.detection.manifest import Conditions
from seasight.domains.conditions import CONDITIONS, conditions, neighbour_distance
from seasight.domains.factors import APPEARANCE, level_column
from seasight.domains.grading import grade
from seasight.domains.scheme import load_scheme
from seasight.media import map_frames
from seasight.training.data.sampling import Levels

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
        scheme = load_scheme("default")
        step = 1 if every else math.ceil(len(samples) / _CONDITION_IMAGES)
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
    low = np.percentile(seen, _RARE, axis=0, method="lower")
    high = np.percentile(seen, 100 - _RARE, axis=0, method="higher")
    ranges = {name: (low[i], high[i]) for i, name in enumerate(CONDITIONS)}
    record = Conditions(working_size=_working_size(), ranges=ranges)
    if len(seen) >= _LEAST_EXAMPLES:
        chosen = seen[np.linspace(0, len(seen) - 1, min(len(seen), _EXAMPLES)).astype(int)]
        record.examples = [[float(f"{value:.3g}") for value in row] for row in chosen]
        distances = neighbour_distance(chosen, record.examples, skip=1)[0], neighbour_distance(new, record.examples)[0]
        record.reach = round(float(max(np.percentile(part, _USUAL, method="lower") for part in distances)), 3)
    return record


def _working_size() -> int:
    size = load_scheme("default").working_size
    assert size is not None
    return size
