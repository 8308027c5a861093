"""Which frames of a deployment a person should look at, to find one class's MaxN.

The model's own count can be too low: it loses a fish for a frame, finds it late, or doubts it. So each frame gets the
number of animals to expect there, with its variance, and frames are ranked by their chance of beating the highest
count that a person has seen. `benchmarks/peaks.py` measures what the constants do.
"""

from dataclasses import dataclass

import numpy as np
import polars as pl

from seasight.counting.design import Floats, Mask
from seasight.counting.estimators import Ints

_REAL = (0.2, 0.5, 0.75, 0.9)  # the chance that a track is an animal, by how many of its boxes closely follow another
_CLOSELY = 2  # frames
_FAINT = 0.6  # the factor for a box under the threshold
_IN_GAP, _PER_FRAME = 0.8, 0.8  # that for a frame which a track skips, and for each further frame of the gap
_PAST_END = (0.35, 0.15)  # that for one and two frames before or after a track
_DISPROVED = 0.3  # the factor for a track whose box a person has taken out of a checked frame
_LEAST_VARIANCE = 0.3
_WORTH_A_LOOK = -2.5  # standard deviations by which a near miss may fall short
_SAME_SECONDS = 0.5  # over about this time, the model's error stays as a person found it
_CARRIED = 0.8  # the share of that error which is expected in the very next frame
_APART_SECONDS = 1.0  # between the frames of one list


@dataclass(frozen=True, eq=False)
class Expected:
    """The number of animals to expect in each frame, and its variance."""

    mean: Floats
    variance: Floats

    @classmethod
    def of(cls, boxes: pl.DataFrame, frames: int) -> "Expected":
        """From one class's `row, track, is_sure, is_faint, is_disproved`."""
        row, real = pl.col("row"), pl.col("real")
        boxes = boxes.with_columns(track=pl.coalesce("track", -1 - pl.int_range(pl.len()))).sort("track", "row")
        boxes = boxes.with_columns(step=pl.when(pl.col("track").diff(-1) == 0).then(-row.diff(-1)))
        close = (pl.col("step") <= _CLOSELY).sum().over("track").clip(0, len(_REAL) - 1)
        doubt = pl.when(pl.col("is_disproved").any().over("track")).then(_DISPROVED).otherwise(1)
        boxes = boxes.with_columns(real=close.replace_strict(dict(enumerate(_REAL))) * doubt)
        chance = pl.when("is_sure").then(1).when("is_faint").then(_FAINT * real).otherwise(real)
        in_gap = real * _IN_GAP * _PER_FRAME ** (pl.col("step") - 2)
        spans = [
            boxes.select(start=row, end=row + 1, chance=chance),
            boxes.filter(pl.col("step") > 1).select(start=row + 1, end=row + pl.col("step"), chance=in_gap),
        ]
        ends = boxes.group_by("track").agg(real.first(), first=row.min(), last=row.max())
        for step, share in enumerate(_PAST_END, 1):
            for place in (pl.col("first") - step, pl.col("last") + step):
                spans.append(ends.select(start=place, end=place + 1, chance=share * real))
        table = pl.concat(spans)
        start = table["start"].clip(0, frames)
        end = table["end"].clip(0, frames)
        chances = table["chance"].to_numpy()

        def summed(values: Floats) -> Floats:
            steps = np.bincount(start, values, frames + 1) - np.bincount(end, values, frames + 1)
            return steps.cumsum(dtype=float)[:frames].round(6).clip(0)

        return cls(summed(chances), summed(chances * (1 - chances)))


def next_frames(counts: Ints, expected: Expected, times: Floats, seen: Mask, most: int, near_misses: bool) -> list[int]:
    """Up to `most` frames that could beat the highest count seen, the likeliest first.

    Args:
        counts: A person's in the `seen` frames, and elsewhere the model's. A frame with a higher one is always offered.
        near_misses: Also offer frames in which the model counts no more, but may well have missed some.
    """
    highest = counts[seen].max(initial=0)
    mean = expected.mean.copy()
    if seen.any():
        nearest = np.interp(times, times[seen], np.arange(seen.sum())).round().astype(int)
        error = (counts - expected.mean)[seen][nearest]
        mean += _CARRIED * error * np.exp(-np.abs(times - times[seen][nearest]) / _SAME_SECONDS)
    lead = (mean - highest - 0.5) / np.sqrt(expected.variance + _LEAST_VARIANCE)
    is_near = (lead > _WORTH_A_LOOK) & (expected.mean > 0) & near_misses
    lead[seen | ~((counts > highest) | is_near)] = -np.inf
    rows: list[int] = []
    while len(rows) < most and np.isfinite(lead).any():
        rows.append(int(lead.argmax()))
        lead[np.abs(times - times[rows[-1]]) < _APART_SECONDS] = -np.inf
    return rows
