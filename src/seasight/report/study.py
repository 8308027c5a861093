"""A study's page, tables and chart, after Lateef and Abdul Jabbar's Tables 3 to 9 and Figure 4."""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl
from matplotlib.figure import Figure

from seasight.errors import Failure
from seasight.evaluation.subsets import ALL
from seasight.report.charts import GREY, INK, chart
from seasight.report.colours import SERIES
from seasight.report.grids import Cell, Grid
from seasight.report.pages import render, svg_address

_SCORES = {"map50": "mAP50", "map50_95": "mAP50-95", "precision": "Precision", "recall": "Recall", "f1": "F1"}
_PARTS = {"yolo": "YOLO", "branch": "Branch", "fusion": "Fusion", "attention": "CBAM", "refiner": "Refiner’s leaves"}
_STAGES = {"enhancement": "MSRCR", "network": "Network", "refinement": "Refiner and NMS"}
_CHARTED = ("map50", "precision", "recall")


def study_files(
    title: str, runs: pl.DataFrame, summary: pl.DataFrame, images: int, failures: Sequence[Failure]
) -> Iterator[tuple[str, str]]:
    """The name and text of the page, the chart, and each table as CSV, Markdown and LaTeX."""
    whole = summary.filter(factor=ALL)
    overall = whole.filter(pl.col("class") == ALL)
    grids = {
        "ablation": _with_gains(overall, ["configuration"]),
        "classes": _scores(whole.filter(pl.col("class") != ALL), ["configuration", "class"]),
        "domains": _with_gains(
            summary.filter(pl.col("class") == ALL, pl.col("factor") != ALL), ["configuration", "factor", "level"]
        ),
        "parameters": _parameters(overall),
        "times": _times(overall),
    }
    for name, grid in grids.items():
        yield from ((f"tables/{name}.{kind}", text) for kind, text in grid.exports().items())
    figure = ablation_chart(runs.filter(pl.col("class") == ALL, factor=ALL))
    yield "figures/ablation.svg", figure
    values = {"grids": grids, "chart": svg_address(figure), "seeds": runs["seed"].unique(maintain_order=True).to_list()}
    yield "report.html", render("study.html", name=title, images=images, failures=failures, **values)


@chart
def ablation_chart(runs: pl.DataFrame) -> Figure:
    """Bars of the means for each configuration, with a dot for each seed."""
    names = runs["configuration"].unique(maintain_order=True).to_list()
    figure = Figure((min(max(2.0 * len(names), 6), 16), 4), layout="constrained")
    axes = figure.subplots()
    for number, metric in enumerate(_CHARTED):
        rows = runs.filter(metric=metric)
        values = [100 * rows.filter(configuration=name)["value"].fill_nan(None).drop_nulls() for name in names]
        x = np.arange(len(names)) + 0.27 * (number - 1)
        means = np.array([v.mean() for v in values], float)
        axes.bar(x, means, 0.25, color=SERIES[number], alpha=0.75, label=_SCORES[metric])
        for place, mean, seeds in zip(x, means, values, strict=True):
            axes.plot([place] * len(seeds), seeds, "o", color=INK, markersize=2.5)
            if len(seeds):
                axes.text(place, seeds.to_numpy().max() + 1.5, f"{mean:.1f}", ha="center", fontsize=8)
    axes.set_xticks(range(len(names)), [name[:28] for name in names])
    axes.set(ylabel="per cent", ylim=(0, 105), axisbelow=True)
    axes.grid(axis="y", color=GREY, linewidth=0.5)
    figure.legend(loc="outside upper right", ncols=len(_CHARTED))
    return figure


def _spread(mean: float | None, sd: float | None, form: str = ".1f", scale: float = 100) -> Cell:
    if mean is None:
        return Cell("–")
    return Cell(f"{scale * mean:{form}}".replace("-", "−") + ("" if sd is None else f" ± {scale * sd:.1f}"))


def _by_metric(rows: pl.DataFrame) -> dict[str, tuple[float | None, float | None]]:
    return {metric: (mean, sd) for metric, mean, sd in rows["metric", "mean", "sd"].rows()}


def _scores(summary: pl.DataFrame, keys: list[str]) -> Grid:
    rows = [
        [*(Cell(str(part)) for part in key), *(_spread(*_by_metric(group).get(m, (None, None))) for m in _SCORES)]
        for key, group in summary.group_by(keys, maintain_order=True)
    ]
    return Grid([*map(str.capitalize, keys), *_SCORES.values()], rows, len(keys))


def _with_gains(summary: pl.DataFrame, keys: list[str]) -> Grid:
    grid = _scores(summary, keys)
    gains = summary.filter(metric="map50")["versus", "gain", "gain_low", "gain_high"]
    rows = []
    for row, (versus, gain, *ends) in zip(grid.rows, gains.rows(), strict=True):
        interval = "–" if None in ends else " to ".join(_spread(end, None, "+.1f").text for end in ends)
        rows.append([*row, Cell(versus or "–"), _spread(gain, None, "+.1f"), Cell(interval)])
    return Grid([*grid.header, "Versus", "Gain in mAP50", "95% interval"], rows, len(keys))


def _parameters(overall: pl.DataFrame) -> Grid:
    rows = []
    for (name,), group in overall.group_by("configuration", maintain_order=True):
        counts = [_by_metric(group)[f"parameters_{part}"][0] or 0 for part in _PARTS]
        rows.append([Cell(str(name)), *(Cell(f"{count:,.0f}") for count in (*counts, sum(counts)))])
    return Grid(["Configuration", *_PARTS.values(), "Total"], rows, 1)


def _times(overall: pl.DataFrame) -> Grid:
    columns = {f"milliseconds_{stage}": f"{title}, ms" for stage, title in _STAGES.items()}
    columns |= {"images_per_second": "Images a second", "training_minutes": "Training, minutes"}
    rows = [
        [Cell(str(name)), *(_spread(*_by_metric(group)[metric], scale=1) for metric in columns)]
        for (name,), group in overall.group_by("configuration", maintain_order=True)
    ]
    return Grid(["Configuration", *columns.values()], rows, 1)
