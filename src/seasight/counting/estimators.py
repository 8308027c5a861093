"""Totals from a model's counts in every frame, and a person's in a random few.

This is the regression estimator of model-assisted survey sampling (Särndal, Swensson and Wretman, 1992). Each checked
frame's error is taken against a fit that left it out, so that the fit causes no bias. `benchmarks/estimates.py`
measures what the constants do.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from seasight.confidence import critical
from seasight.counting.design import Floats, Mask

Ints = NDArray[np.int64]

LEAST_FRAMES = 10  # random ones, for an interval
_PULL = np.array([4.0, 2.0, 5.0])  # in frames: how hard the intercept and the two slopes are held to the model's word
_UPWARD = 1.5  # a sample shows less skew than there is, and most of it is in animals that the model missed
_BLIND_FRAME = 1.25  # the animals that a frame may hold where the model sees none, in mean counts


@dataclass(frozen=True, eq=False)
class Checked:
    """Which frames a person has checked.

    Attributes:
        chance: Every frame's of being among the `random` ones.
        known: The frames that are checked, at random or by choice.
    """

    chance: Floats
    known: Mask
    random: Mask

    @cached_property
    def stands_for(self) -> Floats:
        """How many frames each would stand for, were it drawn; 0 for one that had no chance."""
        return np.divide(1, self.chance, out=np.zeros(len(self.chance)), where=self.chance > 0)


@dataclass(frozen=True, eq=False)
class Corrected:
    """One class in every frame.

    Attributes:
        counts: The person's where a frame is checked; elsewhere what the regression expects them to be.
        errors: The person's count less the regression's, in the random frames; elsewhere 0.
        soft: The model's soft count.
    """

    checked: Checked
    counts: Floats
    errors: Floats
    soft: Floats

    @classmethod
    def of(cls, checked: Checked, seen: Floats, soft: Floats, doubt: Floats, is_own: bool = True) -> Self:
        """Fit the `seen` counts to the model's. Unless that `is_own` class, they are the sum over all its classes."""
        rows = np.flatnonzero(checked.random)
        terms = np.column_stack([np.ones(len(rows)), soft[rows], doubt[rows]])
        weights = 1 / checked.chance[rows] - 1  # the unchecked frames that each stands for
        weights /= weights.mean() if weights.any() else 1
        scales = np.array([1, soft @ soft / len(soft) + 0.05, doubt @ doubt / len(soft) + 0.01])
        inverse = np.linalg.inv(terms.T @ (weights[:, None] * terms) + np.diag(_PULL * scales))
        prior = np.array([0.0, is_own, 0.0])
        fit = prior + inverse @ terms.T @ (weights * (seen[rows] - terms @ prior))
        leverage = weights * ((terms @ inverse) * terms).sum(axis=1)
        errors = np.zeros(len(soft))
        errors[rows] = (seen[rows] - terms @ fit) / (1 - leverage)
        counts = np.where(checked.known, seen, fit[0] + fit[1] * soft + fit[2] * doubt)
        return cls(checked, counts, errors, soft)


@dataclass(frozen=True, eq=False)
class Grouping:
    """Each frame's `group`, and what follows from it for any class. Frames whose `group` is `groups` are left out."""

    checked: Checked
    group: Ints
    groups: int

    def summed(self, values: NDArray[Any]) -> Floats:
        """Each group's sum of a value for every frame."""
        return _summed(self.group, values, self.groups).astype(float)

    @cached_property
    def open_group(self) -> Ints:
        """`group`, with the checked frames left out."""
        return np.where(self.checked.known, self.groups, self.group)

    @cached_property
    def sizes(self) -> tuple[Ints, Ints, Ints, Floats]:
        """Each group's frames, the unchecked ones, those with no chance, and the unchecked ones' mean `stands_for`."""
        undrawn_group = self.open_group[self.checked.chance == 0]
        frames, unchecked, undrawn = (
            _summed(own, None, self.groups) for own in (self.group, self.open_group, undrawn_group)
        )
        mean_weight = _summed(self.open_group, self.checked.stands_for, self.groups) / unchecked.clip(1)
        return frames, unchecked, undrawn, mean_weight


def _summed(group: Ints, values: NDArray[Any] | None, groups: int) -> Any:
    return np.bincount(group, values, groups + 1)[:groups]


class Spread(NamedTuple):
    """How a total's error is distributed: its variance, and the size of a typical jump down and up."""

    variance: Floats
    down: Floats
    up: Floats

    def arms(self, errors: Floats, share: Floats | float = 1.0) -> tuple[Floats, Floats]:
        """How far an interval reaches down and up at so many standard `errors`, if this `share` of the doubt is left.

        As in Wilson's interval, the variance is that which would hold at the end: it grows by a jump for each animal.
        """
        down, up = (share * jump * errors**2 / 2 for jump in (self.down, self.up))
        square = share * self.variance * errors**2
        return down + np.sqrt(down**2 + square), up + np.sqrt(up**2 + square)


@dataclass(frozen=True, eq=False)
class Totals:
    """One class in each group of frames. A figure that the evidence does not allow is NaN.

    Attributes:
        seen: The animals in the checked frames.
        undrawn: The unchecked frames that had no chance of being among the random ones.
        worth: How many evenly drawn frames the random ones are worth, at most their number.
    """

    frames: Ints
    checked: Ints
    random: Ints
    undrawn: Ints
    worth: Floats
    seen: Floats
    total: Floats
    low: Floats
    high: Floats
    spread: Spread

    @classmethod
    def of(cls, corrected: Corrected, grouping: Grouping) -> Self:
        checked, group, groups = grouping.checked, grouping.group, grouping.groups
        known, random = np.flatnonzero(checked.known), np.flatnonzero(checked.random)
        open_group, stands_for = grouping.open_group, checked.stands_for

        def summed(groups_of: Ints, values: NDArray[Any] | None = None) -> Any:
            return _summed(groups_of, values, groups)

        def typical_weight(amounts: NDArray[Any]) -> Floats:
            """For how much one unit of these amounts would stand, had it been drawn."""
            amount = summed(open_group, amounts)
            return np.minimum(summed(open_group, amounts * stands_for) / amount.clip(1e-9), amount)

        frames, unchecked, undrawn, mean_weight = grouping.sizes
        draws, seen = summed(group[random]), summed(group[known], corrected.counts[known])
        errors, weights = corrected.errors[random], stands_for[random]
        spread_out = errors * (weights - 1)
        total = np.maximum(summed(group, corrected.counts) + summed(group[random], spread_out), seen)

        # A sample can lack the rare, large errors. So each side allows for one more than was seen: a missed animal
        # or a frame in which the model is blind, and a false box.
        step = np.minimum(mean_weight, unchecked)
        missed = np.maximum(step, typical_weight(corrected.soft < 0.5) * _BLIND_FRAME * total / frames.clip(1))
        squares = summed(group[random], spread_out**2)

        def jump(signed: Floats, unseen: Floats) -> Floats:
            return (summed(group[random], signed.clip(0) ** 3) + unseen**3) / (squares + unseen**2).clip(1e-9)

        variance = summed(group[random], errors**2 * weights * (weights - 1))
        spread = Spread(variance, jump(-spread_out, typical_weight(corrected.soft)), _UPWARD * jump(spread_out, missed))
        worth = np.minimum(draws, 1.25 * (unchecked + draws) / mean_weight.clip(1))
        down, up = spread.arms(critical(worth.clip(LEAST_FRAMES) - 1))
        has_total = (undrawn == 0) & (draws > 0)
        has_interval = has_total & (worth >= LEAST_FRAMES)
        figures = ((total, has_total), (np.maximum(total - down, seen), has_interval), (total + up, has_interval))
        total, low, high = (np.where(unchecked == 0, seen, np.where(has, each, np.nan)) for each, has in figures)
        return cls(frames, frames - unchecked, draws, undrawn, worth, seen, total, low, high, spread)

    def more_needed(self, margin: float) -> Floats:
        """About how many more of each group's frames would bring the interval to ± this share of the total."""
        unchecked = self.frames - self.checked
        draws = self.random.clip(1)
        too_few = np.zeros(len(draws))
        enough = unchecked.astype(float)
        for _ in range(30):
            more = (too_few + enough) / 2
            share = draws / (draws + more) * (1 - more / unchecked.clip(1))
            down, up = self.spread.arms(critical(self.worth.clip(LEAST_FRAMES) + more - 1), share)
            reaches = down + up <= 2 * margin * self.total
            too_few, enough = np.where(reaches, too_few, more), np.where(reaches, more, enough)
        is_there = self.high - self.low <= 2 * margin * self.total
        return np.where(is_there, 0, np.where(np.isnan(self.high), np.nan, np.ceil(enough)))


def difference(first: Floats, second: Floats) -> Floats:
    """One (value, low, high) less another from other frames, by the method of Zou and Donner (2008)."""
    value = first[0] - second[0]
    down, up = (
        np.hypot(first[0] - first[1], second[2] - second[0]),
        np.hypot(first[2] - first[0], second[0] - second[1]),
    )
    return np.array([value, value - down, value + up])


def weighted_ratio(above: Floats, below: Floats, chance: Floats) -> tuple[float, float]:
    """The ratio of two totals over random frames, and its variance. The total `below` must not be 0."""
    whole = (below / chance).sum()
    ratio = (above / chance).sum() / whole
    errors = (above - ratio * below) / chance / whole
    leverage = (below / chance / whole).clip(max=0.75)
    return float(ratio), float(((1 - chance) * (errors / (1 - leverage)) ** 2).sum())
