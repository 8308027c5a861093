"""From bootstrap resamples to 95% intervals and p-values.

Percentiles of the resamples cover badly in small levels, and collapse where nothing was missed. So the resamples
give only each figure's bias and variance, and each pair's correlation.
A share then gets Wilson's interval at the sample size
that this variance implies, and a rate gets the Poisson score interval likewise. A difference joins the two
intervals' inner arms (Zou and Donner's MOVER). Student's t allows for a small number of independent units.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtr

from seasight.confidence import critical, wilson
from seasight.evaluation.matching import Floats, Mask


@dataclass(frozen=True, eq=False)
class Estimate:
    """Figures of any shape. `low` and `high` are NaN where there is too little to tell.

    Attributes:
        draws: The figures in each resample, on an added last axis.
        freedom: Degrees of freedom.
    """

    value: Floats
    low: Floats
    high: Floats
    draws: Floats
    freedom: Floats


@dataclass(frozen=True, eq=False)
class Difference:
    """Differences of any shape, with their intervals and two-sided p-values; NaN where there is too little."""

    value: Floats
    low: Floats
    high: Floats
    p: Floats


def p_value(errors: ArrayLike, freedom: ArrayLike) -> Floats:
    """The two-sided chance of lying this many standard errors from the truth."""
    return 2 * stdtr(freedom, -np.abs(errors))


def estimate(series: Floats, is_share: ArrayLike, trials: ArrayLike, units: ArrayLike, enough: Mask) -> Estimate:
    """Intervals for figures whose last axis holds the value and then its resamples.

    Args:
        is_share: Where a figure lies from 0 to 1; elsewhere it is a rate, from 0 up.
        trials: The figure's denominator, which stands in for the implied sample size when no resample differs.
        units: The effective number of independent units.
    """
    value = series[..., 0]
    draws = np.where(np.isnan(series[..., 1:]), series[..., :1], series[..., 1:])
    freedom = np.broadcast_to(np.maximum(np.subtract(units, 1), 2), value.shape)
    variance = draws.var(axis=-1) * (freedom + 1) / freedom
    # AP flatters a small sample, and the resamples show by how much.
    centre = np.clip(2 * value - draws.mean(axis=-1), 0, np.where(is_share, 1, np.inf))
    spread = np.where(is_share, centre * (1 - centre), centre)
    informative = (variance > 1e-12) & (spread > 1e-9)
    size = np.where(informative, spread / np.maximum(variance, 1e-12), np.maximum(trials, 1))
    low, high = wilson(centre, critical(freedom) ** 2 / size, is_share)
    low = np.minimum(low, value)
    high = np.maximum(high, value)
    return Estimate(value, np.where(enough, low, np.nan), np.where(enough, high, np.nan), draws, freedom)


def difference(first: Estimate, second: Estimate) -> Difference:
    """`first` minus `second`. Their resamples are the same ones, so shared images or groups pair them."""
    a, b = (side.draws - side.draws.mean(axis=-1, keepdims=True) for side in (first, second))
    scale = np.sqrt(np.square(a).sum(axis=-1) * np.square(b).sum(axis=-1))
    correlation = (a * b).sum(axis=-1) / np.maximum(scale, 1e-12)

    def joined(x: Floats, y: Floats) -> Floats:
        return np.sqrt((x**2 + y**2 - 2 * correlation * x * y).clip(0))

    value = first.value - second.value
    below = joined(first.value - first.low, second.high - second.value)
    above = joined(first.high - first.value, second.value - second.low)
    freedom = np.minimum(first.freedom, second.freedom)
    # The arm that faces zero decides. If skew has shortened it, that would be overstated far out in the tail.
    arm = np.maximum(np.where(value > 0, below, above), (below + above) / 2)
    errors = critical(freedom) * value / np.maximum(arm, 1e-12)
    return Difference(value, value - below, value + above, p_value(errors, freedom))


def holm(p: Floats) -> Floats:
    """P-values adjusted for their number, by Holm's method. NaN is not a test, and stays."""
    tested = np.argsort(p)[: np.isfinite(p).sum()]
    adjusted = np.full(len(p), np.nan)
    adjusted[tested] = np.maximum.accumulate(p[tested] * np.arange(len(tested), 0, -1)).clip(max=1)
    return adjusted
