"""How the model does in this survey's own water: its boxes against a person's, in the random frames."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl

from seasight.boxes import Boxes, iou
from seasight.confidence import critical, wilson
from seasight.counting.design import Floats
from seasight.counting.estimators import LEAST_FRAMES, weighted_ratio
from seasight.domains.factors import APPEARANCE, LEVELS, TOO_FEW, level_column
from seasight.evaluation import match
from seasight.surveys.edits.editor import SAME_BOX
from seasight.surveys.estimation.totals import Estimation
from seasight.surveys.record import results
from seasight.surveys.record.limiting import limits_of

EVERYWHERE = "all"
_LEAST_ANIMALS = 10
_FIGURES = [f"{name}{end}" for name in ("precision", "recall", "count_bias") for end in ("", "_low", "_high")]
ACCURACY: dict[str, Any] = {
    **dict.fromkeys(("factor", "level", "class"), pl.String),
    **dict.fromkeys(("frames", "animals"), pl.Int64),
    **dict.fromkeys(_FIGURES, pl.Float64),
    "note": pl.String,
}


def accuracy(estimation: Estimation) -> pl.DataFrame:
    """A row for each of the model's classes: overall, and in each level. None if it may have learnt from the frames."""
    view, checked = estimation.view, estimation.series.checked
    frames = estimation.checks.frames.filter(checked.random[estimation.checks.frames["row"].to_numpy()])
    if frames.is_empty() or not view.model.classes or not estimation.series.outdated.is_empty():
        return pl.DataFrame(schema=ACCURACY)
    truths, found = zip(*_boxes(estimation, frames), strict=True)
    matches = match(truths, found)
    rows = frames["row"].to_numpy()
    hits = matches.hits(0)
    boxes = matches.hits(0) + matches.false_alarms(0)
    subsets = {(EVERYWHERE, EVERYWHERE): np.ones(len(rows), bool)}
    for factor in APPEARANCE:
        levels = estimation.population.frames[level_column(factor)].gather(rows).to_numpy()
        subsets |= {(factor, level): levels == level for level in LEVELS[factor]}
    classes = {i: name for i, name in enumerate(view.model.classes) if name in estimation.classes}
    counted = {i: estimation.is_counted(name)[rows] for i, name in classes.items()}
    table = []
    for (factor, level), subset in subsets.items():
        for i, name in classes.items():
            if (own := subset & counted[i]).any():
                figures = _figures(hits[own, i], boxes[own, i], matches.objects[own, i], checked.chance[rows[own]])
                table.append({"factor": factor, "level": level, "class": name, "frames": int(own.sum())} | figures)
    return pl.DataFrame(table, ACCURACY)


def _boxes(estimation: Estimation, frames: pl.DataFrame) -> Iterator[tuple[Boxes, Boxes]]:
    """Each frame's animals by the person, and by the model within the limits, under the model's classes."""
    view = estimation.view
    classes = tuple(estimation.view.model.classes)
    limits = limits_of(view.record, view.settings, view.model.classes, frames["footage"].unique().to_list())
    drawn = estimation.checks.boxes.partition_by("row", as_dict=True)
    for row, footage, frame, analysis, *size in frames["row", "footage", "frame", "analysis", "width", "height"].rows():
        table = results.boxes_in_frame(view.record, analysis, frame, view.conf)
        found = limits[footage].kept(results.as_boxes(table, classes), tuple(size))
        own = drawn.get((row,), estimation.checks.boxes.clear())
        yield _as_the_model_would_say(results.as_boxes(own, tuple(own["class"].unique())), found), found


def _as_the_model_would_say(drawn: Boxes, found: Boxes) -> Boxes:
    """A name that the model lacks, such as a species, is taken for its only class, or for that of its box there."""
    class_id = np.array([found.classes.index(n) if n in found.classes else -1 for n in drawn.class_name], np.int64)
    if len(found.classes) == 1:
        class_id[:] = 0
    elif len(found):
        overlap = iou(drawn, found)
        renamed = (class_id < 0) & (overlap.max(axis=1) >= SAME_BOX)
        class_id[renamed] = found.class_id[overlap.argmax(axis=1)][renamed]
    return replace(drawn[class_id >= 0], class_id=class_id[class_id >= 0], classes=found.classes)


def _figures(hits: Floats, boxes: Floats, animals: Floats, chance: Floats) -> dict[str, Any]:
    figures: dict[str, Any] = {"animals": int(animals.sum())}
    if len(chance) < LEAST_FRAMES or max(animals.sum(), boxes.sum()) < _LEAST_ANIMALS:
        return figures | {"note": TOO_FEW}
    errors = float(critical(max(int(np.count_nonzero(animals + boxes)) - 1, 2)))
    unchecked = max(1 - len(chance) / (1 / chance).sum(), 1e-12)

    def share(above: Floats, below: Floats) -> tuple[float, float, float]:
        value, variance = weighted_ratio(above, below, chance)
        size = min(value * (1 - value) / variance if variance > 1e-12 else np.inf, below.sum() / unchecked)
        low, high = wilson(value, errors**2 / size, True)
        return value, float(low), float(high)

    found = {}
    if boxes.sum() >= _LEAST_ANIMALS:
        found["precision"] = share(hits, boxes)
    if animals.sum() >= _LEAST_ANIMALS:
        found["recall"] = share(hits, animals)
        ratio, variance = weighted_ratio(boxes, animals, chance)
        one_more = unchecked / animals.sum() ** 2  # as in the totals, an error may lie outside the sample
        arm = errors * np.sqrt(variance + 2 * one_more)
        found["count_bias"] = ratio - 1, max(ratio - arm, 0) - 1, ratio + arm - 1
    for name, values in found.items():
        figures |= dict(zip((name, f"{name}_low", f"{name}_high"), values, strict=True))
    return figures
