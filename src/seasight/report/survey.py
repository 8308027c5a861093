"""The survey report."""

from collections.abc import Sequence
from typing import Any

import polars as pl

from seasight.datasets import Dataset
from seasight.detection.manifest import Manifest
from seasight.domains.factors import APPEARANCE, LEVELS, level_column
from seasight.media import Source
from seasight.report.pages import render
from seasight.report.thumbnails import class_colour, class_marks, spread, thumbnails

_ALL_SHOWN = 36  # a survey up to this size shows every image
_PER_GALLERY = 12


def survey_page(
    found: Dataset,
    sources: Sequence[Source],
    counts: pl.DataFrame,
    domains: pl.DataFrame,
    model: Manifest,
    conf: float,
    synthetic: bool,
) -> str:
    """One self-contained page, whose size does not grow with the survey."""
    images = domains.with_columns(total=pl.Series([len(sample.boxes) for sample in found.samples], dtype=pl.Int64))
    count = pl.col("count")
    classes = counts.group_by("class", maintain_order=True).agg(
        total=count.sum(), images=(count > 0).sum(), mean=count.mean(), most=count.max()
    )
    reasons = (
        images.filter("flagged").group_by("flag_reason").len().sort("len", "flag_reason", descending=[True, False])
    )
    return render(
        "survey.html",
        images=len(images),
        total=images["total"].sum(),
        empty=(images["total"] == 0).sum(),
        flagged=images["flagged"].sum(),
        reasons=reasons.rows(),
        classes=[row | {"colour": class_colour(i)} for i, row in enumerate(classes.to_dicts())],
        factors={factor: _levels(images, factor) for factor in APPEARANCE},
        galleries=_galleries(images, found, sources),
        failures=found.failures,
        model=model,
        conf=conf,
        synthetic=synthetic,
    )


def _levels(images: pl.DataFrame, factor: str) -> list[dict[str, Any]]:
    totals = {level: images.filter(pl.col(level_column(factor)) == level)["total"] for level in LEVELS[factor]}
    return [{"level": level, "images": len(total), "mean": total.mean()} for level, total in totals.items()]


def _galleries(images: pl.DataFrame, found: Dataset, sources: Sequence[Source]) -> dict[str, list[dict[str, Any]]]:
    """Titled groups of images, none of them shown twice."""
    images = images.with_row_index()
    if len(images) <= _ALL_SHOWN:
        chosen = {"Every image": images["index"].to_list()}
    else:
        chosen = {}
        busiest = images.filter(pl.col("total") > 0).sort("total", descending=True, maintain_order=True)
        for title, group in {
            "Most detections": busiest.head(_PER_GALLERY),
            "Flagged: check these by eye": images.filter("flagged"),
            "Nothing detected": images.filter(pl.col("total") == 0),
            "Spread over the survey": images,
        }.items():
            shown = {row for rows in chosen.values() for row in rows}
            chosen[title] = spread([row for row in group["index"] if row not in shown], _PER_GALLERY)
    by_name = {source.name: source for source in sources}
    galleries = {}
    for title, rows in chosen.items():
        samples = [found.samples[row] for row in rows]
        pictures = thumbnails(by_name[sample.name] for sample in samples)
        galleries[title] = [
            images.row(row, named=True)
            | {"picture": picture, "marks": class_marks(sample.boxes), "counts": sample.boxes.counts()}
            for row, sample, picture in zip(rows, samples, pictures, strict=True)
        ]
    return galleries
