"""Flagging frames whose conditions lie outside those that the model was trained in."""

import polars as pl

from seasight.detection.manifest import Conditions

# What it means to lie below and above a range.
_WORDS = {
    "tenengrad": ("blurrier", "sharper or noisier"),
    "rms_contrast": ("lower in contrast", "higher in contrast"),
    "median_luminance": ("darker", "brighter"),
    "blue_green_ratio": ("greener", "bluer"),
    "red_ratio": ("poorer in red", "richer in red"),
}


def flag(table: pl.DataFrame, seen: Conditions | None) -> pl.DataFrame:
    """Add `flagged`, and `flag_reason` in plain words. A model that records no conditions vouches for no frame."""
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
    flagged = listed != ""
    return table.with_columns(flagged=flagged, flag_reason=pl.when(flagged).then(listed + " than the training images"))
