"""The recall to expect in each frame, from what the model achieved in such conditions on held-out images."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import polars as pl

from seasight.detection.manifest import Manifest
from seasight.domains.factors import APPEARANCE, LEVELS, TOO_FEW, level_column

RECALL = ("expected_recall", "expected_recall_low", "expected_recall_high")
OUT_OF_RANGE = "conditions out of range"
OTHER_SETTINGS = "not measured with these settings"
_COMBINATIONS = list(product(*(LEVELS[factor] for factor in APPEARANCE)))

Recall = Sequence[Any]
"""The three levels of appearance, the three `RECALL` figures, and a note."""


def expected_recalls(model: Manifest, as_validated: bool) -> list[Recall]:
    """The recall to expect with each combination of levels: that of the level with the lowest, which a note names.

    Only factors that need no boxes are used: a model that misses animals must not grade its own work.

    Args:
        as_validated: The model runs at its own threshold, and without tiles.
    """
    if not model.trust or not as_validated:
        return unknown_recalls(OTHER_SETTINGS if model.trust else "the model does not record it")
    rows: list[Recall] = []
    for levels in _COMBINATIONS:
        level_of = dict(zip(APPEARANCE, levels, strict=True))
        known = {f"{level_of[factor]} {factor}": found.get(level_of[factor]) for factor, found in model.trust.items()}
        figures = {name: (r.recall, *r.recall_interval) for name, r in known.items() if r and r.recall_interval}
        if len(figures) == len(known):
            worst = min(figures, key=lambda name: figures[name])
            rows.append((*levels, *figures[worst], f"as in {worst}"))
        else:
            rows.append((*levels, None, None, None, TOO_FEW))
    return rows


def unknown_recalls(note: str) -> list[Recall]:
    """`expected_recalls`, where there are none."""
    return [(*levels, None, None, None, note) for levels in _COMBINATIONS]


def expect_recall(frames: pl.DataFrame, recalls: Sequence[Recall]) -> pl.DataFrame:
    """Add `expected_recall` with its 95% interval, and `recall_note`, to frames that have levels and flags."""
    keys = [level_column(factor) for factor in APPEARANCE]
    schema = dict.fromkeys(keys, pl.String) | dict.fromkeys(RECALL, pl.Float64) | {"recall_note": pl.String}
    table = pl.DataFrame(recalls, schema, orient="row")
    joined = frames.join(table, keys, "left", maintain_order="left")
    if not table[RECALL[0]].count() and TOO_FEW not in table["recall_note"]:
        return joined
    return joined.with_columns(
        *(pl.when(~pl.col("flagged")).then(name) for name in RECALL),
        recall_note=pl.when("flagged").then(pl.lit(OUT_OF_RANGE)).otherwise("recall_note"),
    )


def overall_recall(frames: pl.DataFrame) -> dict[str, float | str | None]:
    """The same columns for a whole deployment: the means over its frames, if most have a figure."""
    known = frames.drop_nulls(RECALL[0])
    if 2 * len(known) > len(frames):
        means = {name: float(known[name].to_numpy().mean().round(3)) for name in RECALL}
        return means | {"recall_note": f"over {len(known) / len(frames):.0%} of the frames"}
    return dict.fromkeys(RECALL) | {"recall_note": commonest(frames.filter(pl.col(RECALL[0]).is_null())["recall_note"])}


def commonest(values: pl.Series) -> str | None:
    """The value that occurs most; of several, the first in the alphabet."""
    return next(iter(values.drop_nulls().mode().sort()), None)
