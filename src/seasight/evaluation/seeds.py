"""The spread of a study's figures over its seeds."""

from collections.abc import Mapping

import polars as pl
from scipy.special import stdtrit

_KEYS = ("factor", "level", "class", "metric")


def over_seeds(runs: pl.DataFrame, versus: Mapping[str, str | None]) -> pl.DataFrame:
    """For each configuration and figure: `mean`, the sample `sd`, and `seeds`.

    `gain` and `gain_sd` are of the difference from the configuration that it is `versus`, seed by seed. `gain_low`
    and `gain_high` are Student's paired 95% interval.
    """
    order = pl.col("configuration").cast(pl.Enum(runs["configuration"].unique(maintain_order=True)))
    baseline = pl.col("configuration").replace_strict(dict(versus), return_dtype=pl.String)
    runs = runs.with_columns(pl.col("value").fill_nan(None), versus=baseline)
    before = runs.select(*_KEYS, "seed", versus="configuration", before="value")
    value = pl.col("value")
    gain = pl.col("value") - pl.col("before")
    summary = (
        runs.join(before, [*_KEYS, "seed", "versus"], "left", maintain_order="left")
        .sort(order, maintain_order=True)
        .group_by("configuration", *_KEYS, maintain_order=True)
        .agg(
            mean=value.mean(),
            sd=value.std(),
            seeds=value.count(),
            gain=gain.mean(),
            gain_sd=gain.std(),
            pairs=gain.count(),
            versus=pl.first("versus"),
        )
    )
    pairs = summary["pairs"].to_numpy().clip(2)
    reach = pl.col("gain_sd") * pl.Series(stdtrit(pairs - 1, 0.975) / pairs**0.5)
    return summary.with_columns(gain_low=pl.col("gain") - reach, gain_high=pl.col("gain") + reach).drop("pairs")
