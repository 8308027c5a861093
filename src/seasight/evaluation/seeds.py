"""The spread of a study's figures over its seeds."""

import polars as pl

_KEYS = ("factor", "level", "class", "metric")


def over_seeds(runs: pl.DataFrame) -> pl.DataFrame:
    """For each configuration and figure: `mean`, the sample `sd`, and `seeds`.

    `gain` and `gain_sd` are of the difference from the configuration before, seed by seed.
    """
    order = pl.col("configuration").cast(pl.Enum(runs["configuration"].unique(maintain_order=True))).to_physical()
    runs = runs.with_columns(pl.col("value").fill_nan(None), position=order.cast(pl.Int64))
    before = runs.select(*_KEYS, "seed", pl.col("position") + 1, before="value")
    value, gain = pl.col("value"), pl.col("value") - pl.col("before")
    return (
        runs.join(before, [*_KEYS, "seed", "position"], "left", maintain_order="left")
        .sort("position", maintain_order=True)
        .group_by("configuration", *_KEYS, maintain_order=True)
        .agg(mean=value.mean(), sd=value.std(), seeds=value.count(), gain=gain.mean(), gain_sd=gain.std())
    )
