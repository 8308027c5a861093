"""The difference between two groups of frames, and whether the model's own is one of the water."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
import polars as pl

from seasight.counting.estimators import difference
from seasight.domains.factors import APPEARANCE
from seasight.errors import SeasightError
from seasight.surveys.estimation.totals import Estimation

MOST_GROUPS = 100  # to compare all with all
_EXPLAINED = 0.5  # the share of the model's error that a factor must account for
DIFFERENCES: dict[str, Any] = {
    **dict.fromkeys(("first", "second", "class"), pl.String),
    **dict.fromkeys(("model_difference", "difference", "low", "high"), pl.Float64),
    **dict.fromkeys(("density_difference", "density_low", "density_high"), pl.Float64),
    "model_is_wrong": pl.Boolean,
    "explained_by": pl.String,
}


def differences(estimation: Estimation, by: str, pair: Sequence[object] = ()) -> pl.DataFrame:
    """The first group's mean per frame less the second's, for each class: in one `pair` of groups, or in all."""
    table = _as_text(estimation.table([by]))
    values = table["group"].unique(maintain_order=True).to_list()
    if not pair and len(values) > MOST_GROUPS:
        raise SeasightError(f"{by} has over {MOST_GROUPS} values. Name the two to compare.")
    pairs = [tuple(_spelled(value, values, by) for value in pair)] if pair else list(combinations(values, 2))
    if pair and len(set(pairs[0])) != 2:
        raise SeasightError(f"Name two different values of {by} to compare, or none.")
    estimates = {(row["group"], row["class"]): row for row in table.to_dicts()}
    of_water = {factor: _errors_of_water(estimation, by, factor) for factor in APPEARANCE if factor != by}
    rows = []
    for first, second in pairs:
        for name in estimation.classes:
            if (first, name) in estimates and (second, name) in estimates:
                row = _compared(estimates[first, name], estimates[second, name])
                expected = {factor: own[first, name] - own[second, name] for factor, own in of_water.items()}
                rows.append({"first": first, "second": second, "class": name} | row | _verdict(row, expected))
    shown = [name for name in DIFFERENCES if "density" not in name or "density" in table.columns]
    return pl.DataFrame(rows, DIFFERENCES).fill_nan(None).select(shown)


def _as_text(table: pl.DataFrame) -> pl.DataFrame:
    """With its first column as `group`."""
    return table.rename({table.columns[0]: "group"}).drop_nulls("group").cast({"group": pl.String})


def _spelled(written: object, values: Sequence[str], by: str) -> str:
    for text in (str(written), f"{written}.0"):
        for value in sorted(values, key=lambda value: value != text):
            if value.casefold() == text.strip().casefold():
                return value
    raise SeasightError(f"No frame has the {by} '{written}'. It has {', '.join(values[:12]) or 'none'}.")


def _compared(first: Mapping[str, Any], second: Mapping[str, Any]) -> dict[str, float]:
    def between(measure: str) -> list[float]:
        columns = measure, f"{measure}_low", f"{measure}_high"
        return difference(*(np.array([row.get(c) for c in columns], float) for row in (first, second))).tolist()

    row = dict(zip(("difference", "low", "high"), between("mean"), strict=True))
    row |= dict(zip(("density_difference", "density_low", "density_high"), between("density"), strict=True))
    return row | {"model_difference": between("model_mean")[0]}


def _errors_of_water(estimation: Estimation, by: str, factor: str) -> dict[tuple[str, str], float]:
    """By group and class: the model's error per frame, if in each level it erred as in the whole survey."""
    levels = estimation.table([factor]).select(factor, "class", error=pl.col("model_mean") - pl.col("mean"))
    mix = _as_text(estimation.table([by, factor])).join(levels, [factor, "class"], nulls_equal=True)
    error = (pl.col("error") * pl.col("frames")).sum() / pl.col("frames").sum()
    return {(value, name): error for value, name, error in mix.group_by("group", "class").agg(error).rows()}


def _verdict(row: Mapping[str, float], expected: Mapping[str, float]) -> dict[str, Any]:
    """The model is wrong if its difference lies outside the interval. The water explains that if it predicts it."""
    if np.isnan([row["model_difference"], row["low"], row["high"]]).any():
        return {}
    if row["low"] - 1e-9 <= row["model_difference"] <= row["high"] + 1e-9:
        return {"model_is_wrong": False}
    error = row["model_difference"] - row["difference"]
    factor = max(expected, key=lambda factor: expected[factor] / error)
    return {"model_is_wrong": True, "explained_by": factor if expected[factor] / error >= _EXPLAINED else None}
