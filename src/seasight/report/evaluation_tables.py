"""The evaluation report's tables, cut from the analysis's."""

from collections.abc import Iterable
from typing import Any

import polars as pl

from seasight.domains.factors import LEVELS, TOO_FEW
from seasight.evaluation.analysis import Analysis
from seasight.evaluation.effects import INSEPARABLE
from seasight.evaluation.subsets import ALL
from seasight.report.grids import Cell, Grid

Row = dict[str, Any]
TITLES = {
    "map50": "mAP50",
    "map50_95": "mAP50-95",
    "precision": "Mean precision",
    "recall": "Mean recall",
    "f1": "Mean F1",
    "pooled_recall": "Objects found",
    "fp_per_object": "FP per object",
    "fn_per_object": "FN per object",
    "fp_per_image": "FP per image",
    "count_bias": "Count bias",
}
_PAPER = ("map50", "map50_95", "precision", "recall")
_MAX_GAPS = 10  # per factor; gaps.csv has them all


def arrows(value: float, mixed: float) -> str:
    """The paper's grades of change relative to the whole set: slight up to 3%, moderate up to 8%, else strong."""
    change = abs(value - mixed) / mixed if mixed else float(value > 0)
    return ("↑" if value > mixed else "↓") * ((change > 0) + (change > 0.03) + (change > 0.08))


def evaluation_grids(analysis: Analysis) -> dict[str, Grid]:
    """Each table that has any rows, by the name of its files."""
    overall = analysis.metrics.filter(pl.col("class") == ALL)
    several = len(analysis.scores) > 1
    grids = {
        "extremes": _extremes(overall, several),
        "levels": _wide(
            overall,
            "metric",
            {
                name: TITLES[name]
                for name in ("pooled_recall", "f1", "fn_per_object", "fp_per_object", "fp_per_image", "count_bias")
            },
            several,
        ),
        "classes": _wide(
            analysis.metrics.filter(metric="map50"), "class", {name: name for name in analysis.classes}, several
        ),
        "gaps": _gaps(analysis, several),
        "effects": _effects(analysis, several),
        "models": _models(analysis),
    }
    return {name: grid for name, grid in grids.items() if grid.rows}


def _figure(row: Row, prefix: str = "", signed: bool = False, **style: Any) -> Cell:
    value, low, high = (
        row[name] for name in ((prefix, f"{prefix}_low", f"{prefix}_high") if prefix else ("value", "low", "high"))
    )
    if value is None:
        return Cell("–", faint=True)
    sign = "+" if signed or row["metric"] == "count_bias" else ""
    detail = TOO_FEW if low is None else f"{low:{sign}z.2f} to {high:{sign}z.2f}".replace("-", "−")
    return Cell(f"{value:{sign}z.3f}".replace("-", "−"), detail, faint=low is None, **style)


def _keys(row: Row, several: bool, level: str | None = None) -> list[Cell]:
    keys = [Cell(row["factor"]), Cell(level or row["level"])]
    return [*keys, Cell(row["model"])] if several else keys


def _header(several: bool, titles: Iterable[str], level: str = "Level") -> list[str]:
    return ["Factor", level, "Model", *titles] if several else ["Factor", level, *titles]


def _grouped(table: pl.DataFrame, *keys: str) -> list[list[Row]]:
    """The rows by these keys and then by model, so that the models of one level stand together."""
    groups: dict[tuple[str, ...], dict[str, list[Row]]] = {}
    for row in table.iter_rows(named=True):
        groups.setdefault(tuple(row[key] for key in keys), {}).setdefault(row["model"], []).append(row)
    return [rows for models in groups.values() for rows in models.values()]


def _extremes(overall: pl.DataFrame, several: bool) -> Grid:
    """The paper's Table I, on its side: the end levels of each factor, and all levels where they have no order."""
    middles = [f"{factor} {levels[1]}" for factor, levels in LEVELS.items() if factor != "color"]
    table = overall.filter(
        pl.col("metric").is_in(_PAPER), ~pl.concat_str("factor", "level", separator=" ").is_in(middles)
    )
    shown = pl.when(pl.col("low").is_not_null()).then("value")
    rivals = ("model", "factor", "metric")
    table = table.with_columns(
        mixed=pl.col("value").first().over("model", "metric"),
        best=(shown == shown.max().over(rivals)) & (shown.count().over(rivals) > 1),
    )
    rows = [
        [
            *_keys(group[0], several),
            Cell(f"{group[0]['images']:,}"),
            Cell(f"{group[0]['objects']:,}"),
            *(
                _figure(r, strong=bool(r["best"]), arrows="" if r["low"] is None else arrows(r["value"], r["mixed"]))
                for r in group
            ),
        ]
        for group in _grouped(table, "factor", "level")
    ]
    return Grid(_header(several, ["Images", "Objects", *(TITLES[name] for name in _PAPER)]), rows, 2 + several)


def _wide(table: pl.DataFrame, across: str, titles: dict[str, str], several: bool) -> Grid:
    rows = []
    for group in _grouped(table, "factor", "level"):
        cells = {row[across]: row for row in group}
        rows.append(
            [*_keys(group[0], several), Cell(f"{group[0]['images']:,}"), *(_figure(cells[name]) for name in titles)]
        )
    return Grid(_header(several, ["Images", *titles.values()]), rows, 2 + several)


def _telling_gaps(analysis: Analysis) -> list[dict[str, Row]]:
    """For each pair of levels with an interval, its gaps by metric. Of a factor's many pairs, the best supported."""
    pair = ("factor", "level", "versus")
    gaps = analysis.gaps.filter(pl.col("class") == ALL)
    best = gaps.drop_nulls("p_adjusted").sort("p").unique(pair, keep="first", maintain_order=True)
    chosen = best.filter(pl.int_range(pl.len()).over("factor") < _MAX_GAPS)
    return [
        {row["metric"]: row for row in group}
        for group in _grouped(gaps.join(chosen, pair, "semi", maintain_order="left"), *pair)
    ]


def _gap(row: Row) -> Cell:
    return _figure(row, signed=True, strong=bool(row["holds"]))


def _pair(row: Row, several: bool) -> list[Cell]:
    return _keys(row, several, f"{row['level']} − {row['versus']}")


def _gaps(analysis: Analysis, several: bool) -> Grid:
    rows = []
    for gaps in _telling_gaps(analysis):
        ap, found = gaps["map50"], gaps["pooled_recall"]
        without = Cell("")
        if ap["rare_class"]:
            cell = _figure(ap, "without_rare", signed=True)
            without = Cell(f"† {ap['rare_class']}: {cell.text}", cell.detail)
        common = (_figure(row, "common_mix", signed=True) for row in (ap, found))
        rows.append(
            [
                *_pair(ap, several),
                _gap(ap),
                next(common),
                without,
                _gap(found),
                next(common),
                _gap(gaps["fp_per_image"]),
            ]
        )
    titles = [
        "mAP50",
        "mAP50 on shared classes",
        "mAP50 without rare class",
        "Objects found",
        "Objects found on one class mix",
        "FP per image",
    ]
    return Grid(_header(several, titles, "Gap"), rows, 2 + several)


def _effects(analysis: Analysis, several: bool) -> Grid:
    keys = ("model", "factor", "level", "versus", "metric")
    effects = {tuple(row[key] for key in keys): row for row in analysis.effects.iter_rows(named=True)}
    rows = []
    for gaps in _telling_gaps(analysis):
        cells = _pair(gaps["map50"], several)
        for metric in ("pooled_recall", "fp_per_image"):
            effect = effects[tuple(gaps[metric][key] for key in keys)]
            cells += [
                _gap(gaps[metric]),
                Cell("–", "inseparable", faint=True) if effect["note"] == INSEPARABLE else _gap(effect),
            ]
        rows.append(cells)
    titles = ["Objects found", "Objects found, rest held fixed", "FP per image", "FP per image, rest held fixed"]
    return Grid(_header(several, titles, "Gap"), rows, 2 + several)


def _models(analysis: Analysis) -> Grid:
    metrics = (*_PAPER, "fp_per_image")
    table = analysis.comparisons.filter(pl.col("class") == ALL, pl.col("metric").is_in(metrics))
    table = table.with_columns(model=pl.concat_str("model", "versus", separator=" − "))
    rows = [[*_keys(group[0], True), *map(_gap, group)] for group in _grouped(table, "factor", "level")]
    return Grid(_header(True, (TITLES[name] for name in metrics)), rows, 3)
