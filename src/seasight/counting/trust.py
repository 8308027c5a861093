"""The recall to expect in each frame, from what the model achieved in such conditions on held-out images."""

import polars as pl

from seasight.detection.detector import Detector
from seasight.domains.factors import level_column
from seasight.evaluation.subsets import TOO_FEW

RECALL = ("expected_recall", "expected_recall_low", "expected_recall_high")
OUT_OF_RANGE = "conditions out of range"


def expect_recall(frames: pl.DataFrame, detector: Detector) -> pl.DataFrame:
    """Add `expected_recall` with its 95% interval, and `recall_note`, to frames that have levels and flags.

    It is that of the frame's level with the lowest recall, which the note names. Only factors that need no boxes
    are used: a model that misses animals must not grade its own work.
    """
    model = detector.manifest
    if not model.trust or detector.conf != model.conf or detector.tile:
        note = "not measured with these settings" if model.trust else "the model does not record it"
        return frames.with_columns(**dict.fromkeys(RECALL, pl.lit(None, pl.Float64)), recall_note=pl.lit(note))
    keys, rows = [level_column(factor) for factor in model.trust], []
    for levels in frames[keys].unique().rows():
        known = {
            f"{level} {factor}": model.trust[factor].get(level)
            for factor, level in zip(model.trust, levels, strict=True)
        }
        figures = {name: (r.recall, *r.recall_interval) for name, r in known.items() if r and r.recall_interval}
        worst = min(figures, key=lambda name: figures[name]) if len(figures) == len(known) else None
        rows.append((*levels, *figures[worst], f"as in {worst}") if worst else (*levels, None, None, None, TOO_FEW))
    schema = dict.fromkeys(keys, pl.String) | dict.fromkeys(RECALL, pl.Float64) | {"recall_note": pl.String}
    joined = frames.join(pl.DataFrame(rows, schema, orient="row"), keys, "left", maintain_order="left")
    return joined.with_columns(
        *(pl.when(~pl.col("flagged")).then(name) for name in RECALL),
        recall_note=pl.when("flagged").then(pl.lit(OUT_OF_RANGE)).otherwise("recall_note"),
    )


def overall_recall(frames: pl.DataFrame) -> dict[str, float | str | None]:
    """The same columns for a whole deployment: the means over its frames, if most have a figure."""
    known = frames.drop_nulls(RECALL[0])
    if 2 * len(known) > len(frames):
        means = {name: round(known[name].to_numpy().mean(), 3) for name in RECALL}
        return means | {"recall_note": f"over {len(known) / len(frames):.0%} of the frames"}
    return dict.fromkeys(RECALL) | {"recall_note": commonest(frames.filter(pl.col(RECALL[0]).is_null())["recall_note"])}


def commonest(values: pl.Series) -> str | None:
    """The value that occurs most; of several, the first in the alphabet."""
    return next(iter(values.drop_nulls().mode().sort()), None)
