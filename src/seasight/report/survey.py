"""The survey report."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import polars as pl
from natsort import natsorted

from seasight.datasets.names import with_common_name
from seasight.detection.uncounted import UNCOUNTED
from seasight.domains.factors import APPEARANCE, LEVELS, level_column
from seasight.errors import Failure
from seasight.media.clock import clock
from seasight.report.estimates import Estimates
from seasight.report.left_out import LeftOut
from seasight.report.pages import render, svg_address
from seasight.report.survey_pictures import Pick, pictures
from seasight.report.thumbnails import class_colour, class_marks, region_marks
from seasight.report.timeline import Timeline

PEAK_PICTURES = 18
_ROWS, _COLUMNS, _TIMELINES = 1000, 12, 200
_LEVEL_COLOURS = {
    **{"low": "#7a6a53", "moderate": "#bdb298", "high": "#ece7d8"},
    **{"dark": "#2f3a40", "medium": "#a9b4b9", "bright": "#f7e9a8"},
    **{"blue": "#5b9bd5", "natural": "#d8c9b0", "green": "#6fb583"},
}


@dataclass(frozen=True, eq=False, kw_only=True)
class Digest:
    """What the report shows.

    Attributes:
        motionless, suspects: How many things never move; and the first of them, with their rows of `motionless.csv`.
        counts: `counts.csv` with all its columns, and `is_video`.
        richness: The number of species that a person has confirmed in each deployment, if species are being named.
        deployments, timelines: The rows of `deployments.csv`, and the timeline of each that has frames.
        gaps: Why deployments are not whole.
        conditions: Combinations of levels and flag, each with its number of frames as `len`.
        examples: More frames to cut crops from.
    """

    estimates: Estimates | None
    classes: Sequence[str]
    uncountable: Collection[str]
    common_names: Mapping[str, str]
    left_out: LeftOut
    tiles_schools: bool
    motionless: int
    suspects: Sequence[tuple[dict[str, Any], Pick]]
    stills: int
    frames: int
    counts: pl.DataFrame
    richness: Mapping[str, int]
    deployments: Sequence[dict[str, Any]]
    timelines: Sequence[Timeline | None]
    gaps: Sequence[str]
    conditions: Sequence[dict[str, Any]]
    checked_frames: int
    edits: int
    failures: Sequence[Failure]
    galleries: Mapping[str, Sequence[Pick]]
    examples: Sequence[Pick]

    @property
    def flagged(self) -> int:
        """The number of flagged frames."""
        return sum(row["len"] for row in self.conditions if row["flag_reason"])

    @property
    def waiting(self) -> int:
        """How many times a species is only suggested in a deployment or a still."""
        return self.counts["waiting"].count()

    @property
    def has_suggestions(self) -> bool:
        """Whether any name rests on an animal's likeness to others."""
        return bool(self.waiting) or "suggestions" in self.counts["named_by"]

    @property
    def like_time_lapse(self) -> list[str]:
        """The deployments whose frames do not follow on from each other."""
        return [row["deployment"] for row in self.deployments if row["like_time_lapse"]]

    def reasons(self, uncounted: bool) -> list[tuple[str, int]]:
        """The frames that are flagged for each reason: for what is in them, or else for their conditions."""
        flagged = [(reason, number) for (reason,), number in self.frames_by("flag_reason") if reason]
        return [(reason, number) for reason, number in flagged if (reason in UNCOUNTED) == uncounted]

    @property
    def colours(self) -> dict[str, str]:
        """Of each class."""
        return {name: class_colour(i) for i, name in enumerate(self.classes)}

    def label(self, name: str) -> str:
        """A class with its common name, if it has one."""
        return with_common_name(name, self.common_names)

    def frames_by(self, *columns: str) -> list[tuple[tuple[Any, ...], int]]:
        """The number of frames with each combination of these conditions, the commonest first."""
        frames = Counter[tuple[Any, ...]]()
        for row in self.conditions:
            frames[tuple(row[name] for name in columns)] += row["len"]
        return sorted(frames.items(), key=lambda pair: (-pair[1], str(pair[0])))


def survey_charts(digest: Digest) -> dict[str, str]:
    """The SVG of each figure, by its name."""
    if digest.estimates is None:
        return {}
    from seasight.report.estimate_charts import figures  # Matplotlib is slow to load

    return dict(figures(digest.estimates, digest.label, digest.colours))


def survey_page(
    digest: Digest, charts: Mapping[str, str], model: Mapping[str, Any], settings: Mapping[str, Any]
) -> str:
    """One self-contained page, whose size does not grow with the number of frames."""
    thumbnails, crops = pictures([pick for gallery in digest.galleries.values() for pick in gallery], digest.examples)
    thumbnails |= pictures([replace(pick, boxes=pick.boxes[:0]) for _, pick in digest.suspects], [])[0]
    stills, videos = digest.counts.filter(~pl.col("is_video")), digest.counts.filter("is_video")
    seen = videos.filter(pl.col("present") | pl.col("first_arrival").is_not_null() | (pl.col("motionless") > 0))
    waiting = videos.drop_nulls("waiting").group_by("deployment").agg(pl.col("class").sort())
    above_zero = videos.filter(pl.col("count") > 0)
    columns = _commonest(seen, digest.classes)
    by_deployment: dict[str, dict[str, Any]] = {}
    for row in videos.filter(pl.col("class").is_in(columns)).iter_rows(named=True):
        by_deployment.setdefault(row["deployment"], {})[row["class"]] = row
    levels = {factor: dict(digest.frames_by(level_column(factor))) for factor in APPEARANCE}
    per_image = stills.group_by("file", "sample").agg(pl.col("present").any(ignore_nulls=False))["present"]
    return render(
        "survey.html",
        digest=digest,
        total=digest.stills + digest.frames,
        animals=stills["count"].sum(),
        empty_stills=(~per_image).sum(),
        reasons=digest.reasons(uncounted=False),
        uncounted=digest.reasons(uncounted=True),
        classes=_in_stills(stills, digest.classes),
        sites={"Images": _by_site(stills, digest.classes), "Deployments": _by_site(videos, digest.classes)},
        counts=by_deployment,
        maxn={"above_zero": len(above_zero), "checked": len(above_zero.filter(review="at least"))},
        waiting=dict(waiting.rows()),
        columns=columns,
        more_columns=seen["class"].n_unique() > len(columns),
        rows=_ROWS,
        timelines=_TIMELINES,
        factors={name: {level: levels[name].get((level,), 0) for level in LEVELS[name]} for name in APPEARANCE},
        thumbnails=thumbnails,
        class_marks=class_marks,
        region_marks=region_marks,
        label=digest.label,
        crops=crops,
        colours=digest.colours,
        estimates=digest.estimates,
        charts={name: svg_address(svg) for name, svg in charts.items()},
        level_colours=_LEVEL_COLOURS,
        model=model,
        settings=settings,
        clock=clock,
    )


def _commonest(counts: pl.DataFrame, classes: Sequence[str]) -> list[str]:
    """The classes with the most rows, as many as fit across the page, in their own order."""
    rows = Counter(counts["class"])
    common = sorted((name for name in classes if rows[name]), key=lambda name: -rows[name])[:_COLUMNS]
    return [name for name in classes if name in common]


def _in_stills(counts: pl.DataFrame, classes: Sequence[str]) -> list[dict[str, Any]]:
    count = pl.col("count")
    sums = {"total": count.sum(), "images": pl.col("present").sum(), "mean": count.mean(), "most": count.max()}
    rows = counts.group_by("class").agg(**sums, density=pl.col("density").mean()).to_dicts()
    return sorted(rows, key=lambda row: classes.index(row["class"]))


def _by_site(counts: pl.DataFrame, classes: Sequence[str]) -> dict[str, Any] | None:
    """Each site's number of samples, and for each class its total, its mean, and in how many samples it is present."""
    if "site" not in counts.columns or not counts["site"].count():
        return None
    columns = _commonest(counts.filter("present"), classes)
    count = pl.col("count")
    sums = counts.group_by("site", "class").agg(total=count.sum(), mean=count.mean(), present=pl.col("present").sum())
    samples = dict(counts.group_by("site").agg(pl.struct("file", "sample").n_unique()).rows())
    sites: dict[str | None, dict[str, Any]] = {}
    for row in natsorted(sums.to_dicts(), key=lambda row: (row["site"] is None, row["site"] or "")):
        sites.setdefault(row["site"], {"samples": samples[row["site"]], "classes": {}})["classes"][row["class"]] = row
    return {"columns": columns, "rows": list(sites.items())}
