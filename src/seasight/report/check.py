"""The audit of a data set."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import polars as pl

from seasight.datasets import Dataset
from seasight.datasets.audit import BoxFault
from seasight.domains.balance import NO_SPLIT
from seasight.errors import Failure
from seasight.report.grids import Cell, Grid
from seasight.report.pages import render
from seasight.report.thumbnails import Mark, class_marks, spread, thumbnails

_PAIRS_ACROSS, _PAIRS_WITHIN, _FAULTS, _SAMPLES = 45, 18, 6, 9
_FAULT_COLOUR = "#ff2d2d"


def check_page(
    dataset: Dataset,
    duplicates: pl.DataFrame,
    balance: pl.DataFrame,
    faults: Sequence[BoxFault],
    lookalikes: Sequence[tuple[str, str]],
    failures: Sequence[Failure],
) -> str:
    """One self-contained page, whose size does not grow with the data set."""
    same = pl.col("first_split").eq_missing(pl.col("second_split"))
    across, within = duplicates.filter(~same), duplicates.filter(same)
    sides = [across.select(name=side, split=f"{side}_split") for side in ("first", "second")]
    exposed = pl.concat(sides).unique().filter(pl.col("split").is_in(["val", "test"]))
    kinds = Counter[str]()
    for fault in faults:
        kinds[fault.kind] += len(fault.boxes)
    boxed = spread([sample for sample in dataset.samples if len(sample.boxes)], _SAMPLES)
    classes = balance.filter(factor="class")
    return render(
        "check.html",
        images=len(dataset),
        boxes=sum(len(sample.boxes) for sample in dataset.samples),
        empty=sum(not len(sample.boxes) for sample in dataset.samples),
        classes=dataset.classes,
        failures=failures,
        lookalikes=lookalikes,
        absent=classes.filter(pl.col("objects") == 0, pl.col("split") != NO_SPLIT).select("level", "split").rows(),
        exposed=exposed["split"].value_counts().sort("split").rows(),
        across=(len(across), _pairs(dataset, across, _PAIRS_ACROSS)),
        within=(len(within), _pairs(dataset, within, _PAIRS_WITHIN)),
        faults={kind: (count, _faulty([f for f in faults if f.kind == kind])) for kind, count in kinds.items()},
        class_grid=_grid(balance, classes, "objects"),
        level_grid=_grid(balance, balance.filter(pl.col("factor") != "class"), "images"),
        samples=[
            (s.name, picture, class_marks(s.boxes, scored=False))
            for s, picture in zip(boxed, thumbnails(boxed), strict=True)
            if picture
        ],
    )


def _pairs(dataset: Dataset, pairs: pl.DataFrame, most: int) -> list[dict[str, Any]]:
    """An even spread from the most alike to the least, so that doubtful pairs are seen too."""
    by_name = {sample.name: sample for sample in dataset.samples}
    rows = [pairs.row(i, named=True) for i in spread(range(len(pairs)), most)]
    pictures = iter(thumbnails((by_name[row[side]] for row in rows for side in ("first", "second")), 240))
    return [row | {"pictures": (next(pictures), next(pictures))} for row in rows]


def _faulty(faults: Sequence[BoxFault]) -> list[tuple[Any, ...]]:
    shown = spread(faults, _FAULTS)
    items = []
    for fault, picture in zip(shown, thumbnails(fault.sample for fault in shown), strict=True):
        # A box without area, or wholly outside, would not show: draw it at least as a dot at the nearest edge.
        size = picture.size if picture else (1, 1)
        least = max(size) / 80
        marks = []
        for (left, top, right, bottom), name in zip(
            fault.boxes.xyxy.clip(0, size * 2).tolist(), fault.boxes.class_name, strict=True
        ):
            x, y = min(left, right, size[0] - least), min(top, bottom, size[1] - least)
            marks.append(
                Mark([x, y, max(abs(right - left), least), max(abs(bottom - top), least)], _FAULT_COLOUR, name)
            )
        corners = ", ".join(f"{value:g}" for value in fault.boxes.xyxy[0])
        items.append((fault.sample.name, picture, marks, f"{fault.boxes.class_name[0]} at {corners}"))
    return items


def _grid(balance: pl.DataFrame, rows: pl.DataFrame, unit: str) -> Grid:
    """Counts by split, each with its share of that split."""
    totals = dict(balance.filter(factor="all").select("split", unit).rows())
    lines = [
        [
            Cell(factor),
            Cell(level),
            *(
                Cell(f"{count:,}", f"{count / max(totals[split], 1):.0%}", faint=not count)
                for split, count in part.select("split", unit).rows()
            ),
        ]
        for (factor, level), part in rows.group_by("factor", "level", maintain_order=True)
    ]
    return Grid(
        ["", "", *(unit.capitalize() if split == NO_SPLIT else f"{unit.capitalize()} in {split}" for split in totals)],
        lines,
        2,
    )
