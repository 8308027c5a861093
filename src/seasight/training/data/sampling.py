"""How often each stored image is drawn: the data set's own against others, and weak domain levels against strong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from seasight.datasets import Sample
from seasight.domains.factors import ordered_levels
from seasight.evaluation import Matches, best_threshold
from seasight.training.data.images import ImageStore

Floats = NDArray[np.float64]
Levels = Mapping[str, Sequence[str]]
"""For each factor, the level of each image."""

_RARITY = 0.25  # a level sixteen times as rare is drawn twice as often
_PRIOR = 50  # boxes. A level with fewer is judged mostly by the error of all
_LIMITS = 0.5, 3.0


@dataclass(frozen=True, eq=False)
class Sampler:
    """`training` has the levels of the images' samples, or is None unless training is domain-aware."""

    images: ImageStore
    training: Levels | None
    validation: Levels

    def weights(self, own_share: float, matches: Matches | None) -> Floats:
        """For each image, given the last validation. The data set's own are at least this share of the draws."""
        by_sample: dict[Sample | None, float] = {}
        if self.training:
            by_level = level_weights(self.training, self.validation, matches)
            by_sample = dict(zip(self.images.samples, by_level, strict=True))
        weights = np.array([by_sample.get(origin, 1.0) for origin in self.images.origins])
        return with_own_share(weights, np.array([origin is not None for origin in self.images.origins]), own_share)


def with_own_share(weights: Floats, own: NDArray[np.bool_], least: float) -> Floats:
    """The weights, with those of the `own` images raised until they are at least this share of the draws."""
    lift = least / (1 - least) * weights[~own].sum() / weights[own].sum()
    return np.where(own, weights * max(lift, 1), weights)


def level_weights(training: Levels, validation: Levels, matches: Matches | None) -> Floats:
    """A weight of about 1 for each training image: higher in rare levels, and in those where validation errs more.

    A level's error is 1 − F1 on its validation images. Before the first validation, rarity alone counts.
    """
    weights = np.ones(len(next(iter(training.values()))))
    for factor, column in training.items():
        weakness = _weakness(ordered_levels(factor, validation[factor]), matches) if matches else {}
        for level, members in ordered_levels(factor, column).items():
            weights[members] *= members.mean() ** -_RARITY * weakness.get(level, 1)
    return (weights / weights.mean()).clip(*_LIMITS)


def _weakness(levels: Mapping[str, NDArray[np.bool_]], matches: Matches) -> dict[str, float]:
    conf = best_threshold(matches)
    hits = matches.hits(conf).sum(axis=1)
    boxes = matches.objects.sum(axis=1) + hits + matches.false_alarms(conf).sum(axis=1)
    errors = boxes - 2 * hits
    overall = max(errors.sum() / boxes.sum(), 1e-6)
    return {
        level: (errors[members].sum() + _PRIOR * overall) / (boxes[members].sum() + _PRIOR) / overall
        for level, members in levels.items()
    }
