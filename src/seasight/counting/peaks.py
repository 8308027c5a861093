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

# The chance that there is an animal, given:
_STEADY, _BRIEF, _FAINT = 0.9, 0.35, 0.2  # a box on a confirmed track, on a short one, or under the threshold
_IN_GAP, _PAST_END = 0.7, (0.3, 0.1)  # a track that lacks this frame, or that ended one or two frames away
_DISPROVED = 0.3  # the factor for a track whose box a person has taken out of a checked frame
_LEAST_VARIANCE = 0.15
_WORTH_A_LOOK = -1.5  # standard deviations by which a near miss may fall short
_SAME_SECONDS = 0.5  # over about this time, the model's error stays as a person found it
_APART_SECONDS = 1.0  # between the frames of one list


@dataclass(frozen=True, eq=False)
class Expected:
    """The number of animals to expect in each frame, and its variance."""

    mean: Floats
    variance: Floats

    @classmethod
    def of(cls, boxes: pl.DataFrame, frames: int, need: int) -> "Expected":
        """From `row, track, is_sure, is_faint, is_disproved` of one class. A track of `need` boxes is confirmed."""
        track, row = pl.col("track"), pl.col("row")
        length = pl.when(track.is_null()).then(1).otherwise((~pl.col("is_faint")).sum().over("track"))
        trust = (
            pl.when(pl.col("is_disproved").any().over("track") & track.is_not_null()).then(_DISPROVED).otherwise(1.0)
        )
        boxes = boxes.with_columns(length=length, trust=trust).sort("track", "row")
        is_followed = track.is_not_null() & (pl.col("length") > 1)
        if_faint = pl.when(is_followed).then(_IN_GAP).otherwise(_FAINT)
        chance = pl.when("is_faint").then(if_faint).when(pl.col("length") >= need).then(_STEADY).otherwise(_BRIEF)
        spans = [
            boxes.select(start=row, end=row + 1, chance=pl.when("is_sure").then(1).otherwise(chance * pl.col("trust")))
        ]
        followed = boxes.filter(is_followed)
        gaps = followed.select(start=row + 1, end=row.shift(-1).over("track"), chance=_IN_GAP * pl.col("trust"))
        spans.append(gaps.drop_nulls().filter(pl.col("end") > pl.col("start")))
        ends = followed.group_by("track").agg(pl.col("trust").first(), first=row.min(), last=row.max())
        for step, share in enumerate(_PAST_END, 1):
            for place in (pl.col("first") - step, pl.col("last") + step):
                spans.append(ends.select(start=place, end=place + 1, chance=share * pl.col("trust")))
        table = pl.concat(spans)
        start, end, chances = table["start"].clip(0, frames), table["end"].clip(0, frames), table["chance"].to_numpy()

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
    highest, mean = counts[seen].max(initial=0), expected.mean.copy()
    if seen.any():
        nearest = np.interp(times, times[seen], np.arange(seen.sum())).round().astype(int)
        error = (counts - expected.mean)[seen][nearest]
        mean += 0.8 * error * np.exp(-np.abs(times - times[seen][nearest]) / _SAME_SECONDS)
    lead = (mean - highest - 0.5) / np.sqrt(expected.variance + _LEAST_VARIANCE)
    is_near = (lead > _WORTH_A_LOOK) & (expected.mean > 0) & near_misses
    lead[seen | ~((counts > highest) | is_near)] = -np.inf
    rows: list[int] = []
    while len(rows) < most and np.isfinite(lead).any():
        rows.append(int(lead.argmax()))
        lead[np.abs(times - times[rows[-1]]) < _APART_SECONDS] = -np.inf
    return rows
