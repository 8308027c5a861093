"""What the survey report needs, summed up as the survey's stretches go by."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

import polars as pl
from numpy.typing import NDArray

from seasight.counting.counts import Counts
from seasight.domains.factors import APPEARANCE, level_column
from seasight.errors import Failure
from seasight.report.survey_pictures import Pick
from seasight.report.timeline import Timeline

TIMELINES, PEAK_PICTURES = 200, 18


@dataclass(frozen=True, eq=False)
class DeploymentDigest:
    """Its row of `deployments.csv`, and its rows of `counts.csv` by class, for those that were seen or checked."""

    row: dict[str, Any]
    counts: dict[str, dict[str, Any]]
    timeline: Timeline | None


@dataclass(eq=False)
class Digest:
    """Totals and a few pictures.

    Attributes:
        classes_in_stills: Sums by class, for each stretch of stills.
        levels, reasons: Frames by (factor, level), and by the reason for their flag.
        recalls: Frames by their expected recall, its interval and its note.
    """

    classes: Sequence[str]
    uncountable: Collection[str]
    stills: int = 0
    empty_stills: int = 0
    still_boxes: int = 0
    frames: int = 0
    classes_in_stills: list[pl.DataFrame] = field(default_factory=list)
    deployments: list[DeploymentDigest] = field(default_factory=list)
    levels: Counter[tuple[str, str]] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)
    recalls: Counter[tuple[Any, ...]] = field(default_factory=Counter)
    failures: list[Failure] = field(default_factory=list)
    peaks: list[Pick] = field(default_factory=list)
    shortlist: list[Pick] = field(default_factory=list)
    examples: list[Pick] = field(default_factory=list)
    galleries: dict[str, list[Pick]] = field(default_factory=dict)

    def add_stills(
        self, frames: pl.DataFrame, counts: pl.DataFrame, totals: NDArray[Any], failures: list[Failure]
    ) -> None:
        """Add images, with their rows of `counts.csv` and each one's number of boxes."""
        self._add(frames, failures)
        self.stills += len(frames)
        self.empty_stills += int((totals == 0).sum())
        self.still_boxes += int(totals.sum())
        count, density = pl.col("count"), pl.col("density")
        sums = {"total": count.sum(), "images": pl.col("present").sum(), "most": count.max()}
        self.classes_in_stills.append(
            counts.group_by("class").agg(**sums, density=density.sum(), measured=density.count())
        )

    def add_deployment(
        self,
        row: dict[str, Any],
        frames: pl.DataFrame,
        counts: pl.DataFrame,
        steady: Counts,
        peaks: list[Pick],
        failures: list[Failure],
    ) -> None:
        """Add a deployment, with its rows of the tables, each frame's counts, and its MaxN frames."""
        self._add(frames, failures)
        self.frames += len(frames)
        self.peaks += peaks[: PEAK_PICTURES - len(self.peaks)]
        timeline = Timeline.of(frames, steady) if len(frames) and len(self.deployments) < TIMELINES else None
        seen = counts.filter(pl.col("first_arrival").is_not_null() | pl.col("present"))
        self.deployments.append(DeploymentDigest(row, {r["class"]: r for r in seen.to_dicts()}, timeline))

    def _add(self, frames: pl.DataFrame, failures: list[Failure]) -> None:
        self.failures += failures
        for factor in APPEARANCE:
            self.levels.update({(factor, level): n for level, n in frames[level_column(factor)].value_counts().rows()})
        self.reasons.update(dict(frames["flag_reason"].drop_nulls().value_counts().rows()))
        recalls = frames.group_by(pl.col("^expected_recall.*$"), "recall_note").len()
        self.recalls.update({tuple(key): n for *key, n in recalls.rows()})
