"""Charts of an evaluation. Their margins are fixed, because automatic layout takes longer than the statistics."""

import math
from collections.abc import Sequence

import numpy as np
import polars as pl
from matplotlib.figure import Figure

from seasight.evaluation.findings import describe
from seasight.evaluation.metrics import RECALL_LEVELS
from seasight.evaluation.scores import Scores
from seasight.evaluation.subsets import ALL
from seasight.report.charts import GREY, SOFT, chart
from seasight.report.colours import SERIES
from seasight.report.evaluation_tables import TITLES

_WIDTH = 11.5


@chart
def interval_chart(overall: pl.DataFrame, metrics: Sequence[str], bars: bool) -> Figure:
    """A panel per metric and a row per level, with intervals. With `bars` it is the paper's Figure 4."""
    levels = overall.select("factor", "level").unique(maintain_order=True)
    levels = levels.with_columns(y=pl.int_range(pl.len()) + 0.6 * pl.col("factor").rle_id())
    models = overall["model"].unique(maintain_order=True).to_list()
    extent = levels["y"][-1] + 1.2
    height = 1.0 + extent * (0.14 + 0.07 * len(models))
    names = ["all images" if factor == ALL else describe(factor, level)[:34] for factor, level, _ in levels.rows()]
    figure = Figure((_WIDTH, height))
    left = (0.3 + 0.075 * max(map(len, names))) / _WIDTH
    figure.subplots_adjust(left, 0.35 / height, 0.98, 1 - 0.65 / height, wspace=0.1)
    panels = figure.subplots(1, len(metrics))
    for axes, metric in zip(panels, metrics, strict=True):
        for number, model in enumerate(models):
            rows = overall.filter(metric=metric, model=model).join(levels, ["factor", "level"], maintain_order="left")
            value, low, high, y = rows.select("value", "low", "high", "y").to_numpy().T
            y = y + 0.8 * ((number + 0.5) / len(models) - 0.5)
            colour = SERIES[number % len(SERIES)]
            sure = ~np.isnan(low)
            axes.axvline(value[0], color=colour, linewidth=0.8, linestyle=":")
            if bars:
                axes.barh(y[sure], value[sure], 0.72 / len(models), color=colour, alpha=0.45, linewidth=0)
            axes.hlines(y[sure], low[sure], high[sure], color=colour, linewidth=1.4)
            axes.plot(value[sure], y[sure], "|" if bars else "o", color=colour, markersize=4.5, label=f" {model}")
            axes.plot(value[~sure], y[~sure], "o", color=colour, markerfacecolor="white", markersize=4.5, alpha=0.6)
        axes.set(title=TITLES[metric], ylim=(extent - 0.5, -0.7), yticks=[], axisbelow=True)
        axes.grid(axis="x", color=GREY, linewidth=0.5)
        axes.locator_params(axis="x", nbins=5)
    panels[0].set_yticks(levels["y"], names)
    panels[0].plot([], [], "o", color=SOFT, markerfacecolor="white", markersize=4.5, label="too few to tell")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="upper right", ncols=len(models) + 1)
    return figure


@chart
def curve_chart(scores: Sequence[Scores], classes: tuple[str, ...], shown: Sequence[int]) -> Figure:
    """Precision against recall at IoU 0.5, a panel per level and a curve per class: the paper's Figure 5."""
    rows = math.ceil(len(scores) / 3)
    height = 3.1 * rows
    figure = Figure((_WIDTH, height))
    figure.subplots_adjust(0.055, 0.5 / height, 0.985, 1 - 0.3 / height, wspace=0.16, hspace=0.36)
    for position, level in enumerate(scores, 1):
        axes = figure.add_subplot(rows, 3, position)
        subset = level.subset
        for number, class_id in enumerate(shown):
            if objects := subset.objects[1 + class_id]:
                curve = level.curves[class_id]
                style = "-" if subset.enough_objects[1 + class_id] else ":"
                name = f" {classes[class_id][:24]} ({objects:,}): {curve.mean():.2f}"
                axes.plot(RECALL_LEVELS, curve, style, color=SERIES[number], linewidth=1.4, label=name)
        title = "all images" if subset.factor == ALL else describe(subset.factor, subset.level)
        axes.set(title=title[:45], xlabel="recall", xlim=(0, 1), ylim=(0, 1.02), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
        axes.set_ylabel("precision" if position % 3 == 1 else "")
        if axes.lines:
            axes.legend(loc="lower left", fontsize=8, handlelength=1.2, labelspacing=0.2)
    return figure
