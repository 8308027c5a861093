"""A deployment's counts over its conditions, binned so that its size does not depend on its length."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Self

import numpy as np
import polars as pl

from seasight.counting.maxn import Counts
from seasight.domains.factors import APPEARANCE, level_column
from seasight.media.clock import clock

BINS = 240
_LINES = 8
_TICK_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600, 86400)


@dataclass(frozen=True, eq=False)
class Timeline:
    """Positions are in bins, from 0 to `bins`.

    Attributes:
        lines: For the commonest classes, runs of (start, end, the highest count). None where no frame was read.
        bands: For each factor and for `flagged`, runs of (start, end, the commonest value).
        ticks: Positions with their times.
    """

    bins: int
    top: int
    lines: dict[str, list[tuple[int, int, int | None]]]
    bands: dict[str, list[tuple[int, int, str | bool | None]]]
    ticks: list[tuple[float, str]]

    @classmethod
    def of(cls, frames: pl.DataFrame, counts: Counts, classes: Sequence[str]) -> Self:
        """From at least one frame, and its counts of these classes."""
        times = frames["deployment_time"].to_numpy()
        step = float(np.median(np.diff(times))) if len(times) > 1 else 1.0
        start = float(times[0])
        length = float(times[-1] - times[0]) + step
        bins = int(np.clip(length // (2 * step), 1, BINS))  # two frames or more to a bin, so an empty one is a gap
        place = ((times - start) / length * bins).astype(int)
        highest = np.full((bins, counts.shape[1]), -1)
        np.maximum.at(highest, place, counts)
        shown = [i for i in np.argsort(-counts.sum(axis=0), kind="stable")[:_LINES].tolist() if counts[:, i].any()]
        columns = {factor: level_column(factor) for factor in APPEARANCE} | {"flagged": "flagged"}
        usual = frames.group_by(pl.Series("bin", place)).agg(pl.col(list(columns.values())).mode().sort().last())
        usual = pl.DataFrame({"bin": np.arange(bins)}).join(usual, "bin", "left", maintain_order="left")
        tick = next((seconds for seconds in _TICK_SECONDS if length / seconds <= 8), length)
        marks = np.arange(np.ceil(start / tick) * tick, start + length, tick).tolist()
        return cls(
            bins,
            int(highest.max(initial=1)),
            {
                classes[i]: _runs([None if count < 0 else count for count in highest[:, i].tolist()])
                for i in sorted(shown)
            },
            {name: _runs(usual[column].to_list()) for name, column in columns.items()},
            [((mark - start) / length * bins, clock(mark)[:-2].removeprefix("0:")) for mark in marks],
        )


def _runs(values: list[Any]) -> list[tuple[int, int, Any]]:
    runs = []
    start = 0
    for value, group in groupby(values):
        runs.append((start, start := start + len(list(group)), value))
    return runs
