"""The evaluation report, with its tables and figures as files of their own."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
import polars as pl

from seasight.boxes import Boxes
from seasight.datasets import Dataset
from seasight.errors import Failure
from seasight.evaluation import Matches, subsets
from seasight.evaluation.analysis import Analysis
from seasight.evaluation.findings import Finding, describe
from seasight.evaluation.subsets import ALL, Subset
from seasight.report.colours import SERIES
from seasight.report.evaluation_charts import curve_chart, interval_chart
from seasight.report.evaluation_tables import evaluation_grids
from seasight.report.pages import render, svg_address
from seasight.report.thumbnails import Mark, thumbnails

_WORST = 3
_MAX_LEVELS_DRAWN = 9  # per factor, the largest; the tables have them all
_HIT, _FALSE, _MISS = "#ffffff", "#ffa31a", "#ff2d2d"


@dataclass(frozen=True, eq=False)
class Evaluated:
    """A detector under evaluation: its boxes in each image, their fate, and its threshold."""

    boxes: list[Boxes]
    matches: Matches
    conf: float


@dataclass(frozen=True)
class Setting:
    """How an evaluation was run. `scheme` is None if the labels were given."""

    split: str
    group: str | None
    scheme: str | None
    resamples: int
    notes: Sequence[str]
    failures: Sequence[Failure]


def evaluation_files(
    analysis: Analysis,
    findings: Sequence[Finding],
    dataset: Dataset,
    detectors: Mapping[str, Evaluated],
    setting: Setting,
) -> Iterator[tuple[str, str]]:
    """The name and text of each file: tables, figures, and last the page, which embeds them all."""
    grids = evaluation_grids(analysis)
    for name, grid in grids.items():
        for suffix, text in grid.exports().items():
            yield f"tables/{name}.{suffix}", text
    overall = analysis.metrics.filter(pl.col("class") == ALL)
    charts = {
        "levels": interval_chart(overall, ("map50", "pooled_recall", "count_bias"), bars=False),
        "errors": interval_chart(overall, ("fp_per_object", "fn_per_object", "fp_per_image"), bars=True),
    }
    levels = [scores.subset for scores in next(iter(analysis.scores.values()))]
    drawn = _drawn(levels)
    common = sorted(np.argsort(-levels[0].objects[1:], kind="stable")[: len(SERIES)].tolist())
    curves: dict[str, str] = {}
    for model, scores in analysis.scores.items():
        for factor, positions in drawn.items():
            title = f"{factor}, {model}" if len(detectors) > 1 else factor
            name = f"curves-{len(curves) + 1}-{re.sub(r'[^a-z0-9]+', '-', title.lower())[:60]}"
            charts[name] = curve_chart([scores[p] for p in positions], analysis.classes, common)
            curves[title] = name
    for name, svg in charts.items():
        yield f"figures/{name}.svg", svg
    first = next(iter(detectors))
    page = render(
        "evaluation.html",
        whole=levels[0],
        headline={m: {r["metric"]: r for r in overall.filter(factor=ALL, model=m).to_dicts()} for m in detectors},
        class_ranks={m: _class_ranks(analysis.metrics.filter(factor=ALL, metric="map50", model=m)) for m in detectors},
        thresholds={model: detector.conf for model, detector in detectors.items()},
        findings=findings,
        tests=analysis.tests,
        factors=[factor for factor in drawn if factor != ALL],
        too_few=[describe(level.factor, level.level) for level in levels[1:] if not level.enough_objects[0]],
        grids=grids,
        charts={name: svg_address(svg) for name, svg in charts.items()},
        curves=curves,
        gallery_model=first,
        gallery=_gallery(dataset, detectors[first], {f: [levels[p] for p in ps] for f, ps in drawn.items()}),
        colours={"hit": _HIT, "false": _FALSE, "miss": _MISS},
        setting=setting,
        least=subsets,
    )
    yield "report.html", page


def _class_ranks(rows: pl.DataFrame) -> list[tuple[str, float]]:
    """The classes that have objects, and their AP50, worst first."""
    return rows[1:].drop_nulls("value").sort("value").select("class", "value").rows()


def _drawn(levels: Sequence[Subset]) -> dict[str, list[int]]:
    """The positions of the levels that get curves and example images, by factor."""
    groups = groupby(range(len(levels)), lambda position: levels[position].factor)
    return {f: sorted(sorted(ps, key=lambda p: -levels[p].images)[:_MAX_LEVELS_DRAWN]) for f, ps in groups}


def _gallery(
    dataset: Dataset, detector: Evaluated, levels: Mapping[str, list[Subset]]
) -> dict[str, dict[str, list[Any]]]:
    """The images with the most errors in each level: the paper's Figure 1. Those that are not at hand are left out."""
    matches = detector.matches
    false = matches.false_alarms(detector.conf).sum(axis=1)
    missed = (matches.objects - matches.hits(detector.conf)).sum(axis=1)
    worst_first = np.argsort(-(false + missed), kind="stable")[: np.count_nonzero(false + missed)]
    chosen = {s: worst_first[s.members[worst_first]][:_WORST].tolist() for group in levels.values() for s in group}
    wanted = sorted({image for images in chosen.values() for image in images})
    items = {
        image: {"name": dataset.samples[image].name, "picture": picture, "false": false[image], "missed": missed[image]}
        | {"marks": _marks(dataset.samples[image].boxes, detector, image)}
        for image, picture in zip(wanted, thumbnails(dataset.samples[image] for image in wanted), strict=True)
        if picture
    }
    gallery: dict[str, dict[str, list[Any]]] = {}
    for subset, images in chosen.items():
        if shown := [items[image] for image in images if image in items]:
            gallery.setdefault(subset.factor, {})[subset.level] = shown
    return gallery


def _marks(truth: Boxes, detector: Evaluated, image: int) -> list[Mark]:
    matches = detector.matches
    rows = np.flatnonzero((matches.image == image) & (matches.score >= detector.conf))
    hits, false = rows[matches.true[rows, 0]], rows[matches.false[rows, 0]]
    missed = ~truth.crowd
    missed[matches.taken[hits]] = False
    found = detector.boxes[image]
    kinds = (
        (found[matches.row[hits]], _HIT, ""),
        (found[matches.row[false]], _FALSE, "false "),
        (truth[missed], _MISS, "missed "),
    )
    return [
        Mark(xywh, colour, prefix + name, dashed=colour == _MISS)
        for boxes, colour, prefix in kinds
        for xywh, name in zip(boxes.xywh.round(1).tolist(), boxes.class_name, strict=True)
    ]
