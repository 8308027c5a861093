"""The bootstrap. Detections are matched once; a resample only gives each image or group a weight."""

from collections.abc import Sequence
from dataclasses import dataclass

import numba
import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from seasight.evaluation.matching import IOU_THRESHOLDS, Floats, Ints, Matches
from seasight.evaluation.subsets import Subset
from seasight.parallel import thread_map

_LANES = 128  # resamples that go through the detections together, so that the processor can vectorise
_THRESHOLDS = len(IOU_THRESHOLDS)

Weights = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Resamples:
    """How often each independent unit is drawn in each resample. Every model and level shares them."""

    unit: Ints
    blocks: list[Weights]
    count: int

    @classmethod
    def draw(cls, unit: Ints, count: int, seed: int) -> "Resamples":
        """Draw as many units as there are, with replacement, `count` times."""
        units = int(unit.max()) + 1

        def block(number: int) -> Weights:
            rng = np.random.default_rng([seed, number])
            draws = (np.bincount(rng.integers(units, size=units), minlength=units) for _ in range(_LANES))
            return np.array([draw.astype(np.uint8) for draw in draws]).T.copy()

        return cls(unit, list(thread_map(block, range(-(-count // _LANES)))), count)

    def totals(self, values: Ints, subsets: Sequence[Subset]) -> Floats:
        """`(subsets, columns, resamples)` weighted sums of `(images, columns)` values."""
        shape = len(self.blocks[0]), len(self.unit)
        table = sparse.csr_array(values.astype(np.float32))
        gathers = (sparse.csr_array((s.members, (self.unit, np.arange(shape[1]))), shape, np.float32) for s in subsets)
        by_unit = sparse.hstack([gather @ table for gather in gathers], "csr").T
        sums = np.hstack(list(thread_map(lambda block: by_unit @ block.astype(np.float32), self.blocks)))
        return sums[:, : self.count].reshape(len(subsets), values.shape[1], self.count).astype(np.float64)

    def average_precisions(self, matches: Matches, subset: Subset, objects: Floats) -> Floats:
        """`(2, classes, resamples)` AP50 and AP50-95, given each resample's `(classes, resamples)` objects."""
        result = np.full((2, len(objects), len(self.blocks) * _LANES), np.nan)
        padded = np.pad(objects, ((0, 0), (0, result.shape[2] - self.count))).astype(np.float32)
        for class_id, rows in enumerate(matches.by_class(subset.members)):
            if not subset.objects[1 + class_id]:
                continue
            true = _bits(matches.true[rows])
            end = int(np.flatnonzero(true).max(initial=-1)) + 1  # what follows the last hit changes nothing
            true, unit = true[:end], self.unit[matches.image[rows[:end]]]
            ignored = (2**_THRESHOLDS - 1) & ~(true | _bits(matches.false[rows[:end]]))
            for number, weights in enumerate(self.blocks):
                lanes = slice(number * _LANES, (number + 1) * _LANES)
                by_threshold = _weighted_ap(unit, true, ignored, weights, padded[class_id, lanes])
                result[:, class_id, lanes] = by_threshold[0], by_threshold.mean(axis=0)
        return np.where(objects > 0, result[..., : self.count], np.nan)


def _bits(flags: NDArray[np.bool_]) -> NDArray[np.uint16]:
    return np.packbits(flags, axis=1, bitorder="little").view("<u2")[:, 0]


@numba.njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _weighted_ap(
    unit: Ints, true: NDArray[np.uint16], ignored: NDArray[np.uint16], weights: Weights, objects: NDArray[np.float32]
) -> NDArray[np.float32]:
    """`(IoU thresholds, lanes)` 101-point AP of one class's ranked detections, each repeated by its unit's weight.

    It goes down the ranking for the totals, then back up, where the best precision so far is the envelope. Each
    hit adds that envelope once for every recall level that it crosses.
    """
    one = np.float32(1)
    seen, weight = np.zeros(_LANES, np.float32), np.zeros(_LANES, np.float32)
    hits, skipped = np.zeros((_THRESHOLDS, _LANES), np.float32), np.zeros((_THRESHOLDS, _LANES), np.float32)
    envelope, area = np.zeros((_THRESHOLDS, _LANES), np.float32), np.zeros((_THRESHOLDS, _LANES), np.float32)
    levels_per_hit = np.float32(100.00002) / np.maximum(objects, one)  # a shade over, so rounding loses no level
    for step in range(2 * len(unit)):
        down = step < len(unit)
        d = step if down else 2 * len(unit) - 1 - step
        sign = one if down else -one
        drawn = weights[unit[d]]
        for i in range(_LANES):
            weight[i] = sign * np.float32(drawn[i])
        for t in range(_THRESHOLDS if true[d] | ignored[d] else 0):
            if true[d] >> t & 1:
                for i in range(0 if down else _LANES):
                    best = max(envelope[t, i], hits[t, i] / max(seen[i] - skipped[t, i], one))
                    crossed = np.floor(hits[t, i] * levels_per_hit[i]) - np.floor(
                        (hits[t, i] + weight[i]) * levels_per_hit[i]
                    )
                    envelope[t, i] = best
                    area[t, i] += best * crossed
                for i in range(_LANES):
                    hits[t, i] += weight[i]
            elif ignored[d] >> t & 1:
                for i in range(_LANES):
                    skipped[t, i] += weight[i]
        for i in range(_LANES):
            seen[i] += weight[i]
    return (area + envelope) / np.float32(101)
