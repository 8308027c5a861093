"""The estimates that a survey writes with its other tables, once frames have been drawn or checked."""

import polars as pl

from seasight.domains.factors import APPEARANCE
from seasight.report.estimates import Estimates
from seasight.surveys.estimation.differences import differences
from seasight.surveys.estimation.totals import Estimation

TABLES = ("estimates.csv", "differences.csv", "accuracy.csv")
FIGURES = {name: f"{name}.svg" for name in ("estimates", "accuracy")}
_MOST_SITES = 30  # to compare all with all


def estimates_of(estimation: Estimation) -> tuple[Estimates, dict[str, pl.DataFrame]]:
    """What the report shows, and those of the `TABLES` that have rows."""
    from seasight.surveys.estimation.accuracy import accuracy  # matching boxes loads Numba

    columns, series = estimation.columns, estimation.series
    groupings = [name for name in ("site", "deployment", *APPEARANCE) if name in columns.names]
    overall = estimation.table()
    grouped = {name: estimation.table([name]) for name in groupings}
    sites = grouped.get("site")
    is_compared = sites is not None and 1 < sites["site"].drop_nulls().n_unique() <= _MOST_SITES
    estimates = Estimates(
        overall=overall,
        sites=sites,
        differences=differences(estimation, "site") if is_compared else None,
        accuracy=accuracy(estimation),
        frames=len(estimation.population),
        checked=int(series.checked.known.sum()),
        random=int(series.checked.random.sum()),
        waiting=estimation.named(estimation.latest.waiting),
        held_back=estimation.latest.held_back,
        model_has_changed=not series.outdated.is_empty(),
    )
    parts = [overall.select(pl.lit(None, pl.String).alias("by"), pl.lit(None, pl.String).alias("group"), pl.all())]
    for name, table in grouped.items():
        parts.append(
            table.select(pl.lit(name).alias("by"), pl.col(name).cast(pl.String).alias("group"), *overall.columns)
        )
    tables = zip(TABLES, (pl.concat(parts), estimates.differences, estimates.accuracy), strict=True)
    short = pl.col(pl.Float64).round_sig_figs(7)
    return estimates, {name: table.with_columns(short) for name, table in tables if table is not None and len(table)}
