"""Flagging frames whose conditions lie outside those that the model was trained in, or that it cannot count."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from seasight.domains.conditions import neighbour_distance

if TYPE_CHECKING:
    from seasight.detection.manifest import Conditions

# What it means to lie below and above.
_WORDS = {
    "tenengrad": ("fainter in detail", "sharper or noisier"),
    "rms_contrast": ("lower in contrast", "higher in contrast"),
    "median_luminance": ("darker", "brighter"),
    "blue_green_ratio": ("greener", "bluer"),
    "red_ratio": ("poorer in red", "richer in red"),
    "detail_ratio": ("blurrier", "finer in texture"),
    "color_variety": ("more even in colour", "more varied in colour"),
    "shadow_ratio": ("deeper in its shadows", "hazier"),
    "red_contrast": ("flatter in red", "more varied in red"),
}


def flag(table: pl.DataFrame, seen: "Conditions | None") -> pl.DataFrame:
    """Add `flagged`, and `flag_reason` in plain words. A model that records no conditions vouches for no frame.

    A frame is flagged if a measurement is out of range, or if each is in range but no training image combines them so.
    """
    if seen is None:
        return table.with_columns(flagged=True, flag_reason=pl.lit("the model does not record its training conditions"))
    words = [
        pl.when(pl.col(name) < low)
        .then(pl.lit(_WORDS[name][0]))
        .when(pl.col(name) > high)
        .then(pl.lit(_WORDS[name][1]))
        for name, (low, high) in seen.ranges.items()
    ]
    listed = pl.concat_str(words, separator=", ", ignore_nulls=True)
    reason = pl.when(listed != "").then(listed + " than the training images").otherwise(_unlike_any(table, seen))
    return table.with_columns(flagged=reason.is_not_null(), flag_reason=reason)


def flag_uncounted(table: pl.DataFrame, reasons: Sequence[str | None]) -> pl.DataFrame:
    """Flag the frames that have a `Look.uncounted`. It takes the place of any other reason, being the graver."""
    reason = pl.coalesce(pl.Series(reasons, dtype=pl.String), "flag_reason")
    return table.with_columns(flagged=reason.is_not_null(), flag_reason=reason)


def is_blank() -> pl.Expr:
    """True for a frame that is all black or all white, as under a lens cap. It cannot show that there is no animal."""
    return (pl.col("rms_contrast") < 2) & ~pl.col("median_luminance").is_between(10, 250)


def _unlike_any(table: pl.DataFrame, seen: "Conditions") -> pl.Expr:
    if not seen.examples:
        return pl.lit(None, pl.String)
    names = list(seen.ranges)
    distance, offsets = neighbour_distance(table[names].to_numpy(), seen.examples)
    most = np.abs(offsets).argmax(axis=1)
    words = pl.Series([f"{word} than the training images most like it" for name in names for word in _WORDS[name]])
    above = offsets[np.arange(len(most)), most] > 0
    return pl.when(pl.Series(distance > seen.reach)).then(words.gather(2 * most + above))
