"""The picture of a data set's domains."""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from seasight.datasets import Sample
from seasight.domains.factors import UNKNOWN, level_column
from seasight.domains.label_files import KEY
from seasight.domains.scheme import Scheme, columns_of
from seasight.errors import Failure
from seasight.media.batch import Loadable
from seasight.report.domain_charts import histogram_chart, share_chart, together_chart
from seasight.report.pages import render, svg_address
from seasight.report.thumbnails import class_marks, spread, thumbnails

_EXAMPLES = 6


def domains_page(
    table: pl.DataFrame,
    shares: pl.DataFrame,
    scheme: Scheme,
    sources: Mapping[str, Loadable],
    notes: Sequence[str],
    failures: Sequence[Failure],
) -> str:
    """One self-contained page. Without `sources` it has no example images."""
    known = shares.filter(pl.col("level") != UNKNOWN, pl.col("images") > 0)
    charts = {}
    if len(known):
        charts = {
            "shares": share_chart(shares),
            "histograms": histogram_chart(table, scheme),
            "together": together_chart(table),
        }
    examples: dict[str, list[dict[str, Any]]] = {}
    for factor, level, images, _ in known.rows() if sources else ():
        names = _examples(table, scheme, factor, level)
        items = [
            {"name": name, "picture": picture, "marks": _marks(sources[name], factor)}
            for name, picture in zip(names, thumbnails((sources[name] for name in names), 280), strict=True)
        ]
        examples.setdefault(factor, []).append({"level": level, "images": images, "shown": items})
    return render(
        "domains.html",
        images=len(table),
        scheme=scheme,
        charts={name: svg_address(svg) for name, svg in charts.items()},
        examples=examples,
        notes=notes,
        failures=failures,
    )


def _examples(table: pl.DataFrame, scheme: Scheme, factor: str, level: str) -> list[str]:
    """Images spread evenly over a level, in the order of the first value that its rules read: none is hand-picked."""
    order = [name for name in columns_of(scheme.factors.get(factor, []))[:1] if name in table.columns]
    return spread(table.filter(pl.col(level_column(factor)) == level).sort(*order, KEY)[KEY].to_list(), _EXAMPLES)


def _marks(source: Loadable, factor: str) -> list[Any]:
    return (
        class_marks(source.boxes, scored=False) if isinstance(source, Sample) and factor in {"layout", "scale"} else []
    )
