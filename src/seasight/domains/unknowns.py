"""Why factors are `unknown` in a table of labels."""

from collections import defaultdict

import polars as pl

from seasight.domains.factors import LEVELS, UNKNOWN, level_column
from seasight.domains.scheme import Scheme

_NO_BOXES = "there are no annotations (name a --model to use its detections)"
_NO_DEPTH = "there is no depth (`label` takes --depth DIR or --depth-model small)"


def unknown_reasons(table: pl.DataFrame, scheme: Scheme) -> list[str]:
    """One sentence per reason, with the factors that it affects and the number of images."""
    affected: dict[tuple[str, int], list[str]] = defaultdict(list)
    for factor in LEVELS:
        rows = table.filter(pl.col(level_column(factor)) == UNKNOWN)
        for reason, count in (
            rows.with_columns(reason=_reason(factor, table, scheme))["reason"].value_counts().sort("reason").rows()
        ):
            affected[reason, count].append(factor)
    return [
        f"{' and '.join(factors).capitalize()} {'are' if factors[1:] else 'is'} unknown for "
        f"{'every image' if count == len(table) else f'{count:,} of {len(table):,} images'}: {reason}."
        for (reason, count), factors in affected.items()
    ]


def _reason(factor: str, table: pl.DataFrame, scheme: Scheme) -> pl.Expr:
    if factor not in scheme.factors:
        return pl.lit("the scheme has no rules for it")
    missing = pl.lit("the table lacks a measurement that the scheme needs")
    if not {"boxes_from", "depth_from", "object_count"} <= set(table.columns):
        return missing
    if factor in {"layout", "scale"}:
        empty = pl.when(pl.col("object_count") == 0).then(pl.lit("they hold no boxes")).otherwise(missing)
        return pl.when(pl.col("boxes_from") == "none").then(pl.lit(_NO_BOXES)).otherwise(empty)
    if factor in {"orientation", "perspective"}:
        hidden = pl.lit("a region that is compared holds no background with valid depth")
        return pl.when(pl.col("depth_from") == "none").then(pl.lit(_NO_DEPTH)).otherwise(hidden)
    return pl.lit("boxes cover over 99% of the frame") if factor == "background" else missing
