"""The range of imaging conditions that a model was trained in."""

import math
from collections.abc import Sequence

import numpy as np

from seasight.datasets import Sample
from seasight.detection.manifest import Conditions
from seasight.domains.appearance import CONDITIONS, appearance
from seasight.domains.scheme import load_scheme
from seasight.media import map_frames

_CONDITION_IMAGES = 2000
_RARE = 0.5  # per cent of the training images left outside each end of a range


def seen_conditions(samples: Sequence[Sample]) -> Conditions:
    """The range of appearance in the training images, or in an even spread of them if they are many."""
    size = load_scheme("default").working_size
    assert size is not None
    spread = samples[:: math.ceil(len(samples) / _CONDITION_IMAGES)]
    rows = [row for _, row in map_frames(lambda _, frame: appearance(frame.at(size)), spread, size, [], "Measuring")]
    ranges = {}
    for name in CONDITIONS:
        values = [row[name] for row in rows]
        low, high = (
            np.percentile(values, _RARE, method="lower"),
            np.percentile(values, 100 - _RARE, method="higher"),
        )
        ranges[name] = float(low), float(high)
    return Conditions(working_size=size, ranges=ranges)
