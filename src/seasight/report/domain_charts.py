"""Charts of a data set's domains."""

import math

import numpy as np
import polars as pl
from matplotlib.figure import Figure

from seasight.domains.factors import LEVELS, UNKNOWN, level_column
from seasight.domains.scheme import Scheme
from seasight.report.charts import GREY, INK, SOFT, chart

_ORDERED = ("#bfe0e8", "#5aaabd", "#0b4f60")
_CASTS = ("#3b7dd8", "#d9cfb8", "#4a9e58")


def _colours(factor: str) -> dict[str, str]:
    return dict(zip(LEVELS[factor], _CASTS if factor == "color" else _ORDERED, strict=True)) | {UNKNOWN: "#eef1f2"}


@chart
def share_chart(shares: pl.DataFrame) -> Figure:
    """Each factor as a bar stacked by level: the paper's Figure 3."""
    figure = Figure((11.5, 3.6), layout="constrained")
    axes = figure.subplots()
    for row, factor in enumerate(LEVELS):
        left = 0.0
        for level, share in shares.filter(factor=factor).select("level", "share").rows():
            colour = _colours(factor)[level]
            axes.barh(row, share, 0.78, left, color=colour, edgecolor="white")
            text = f"{share:.0%}" if share > 0.025 else ""
            if share > 0.009 * (len(level) + 4):  # there is room for its name too
                text = f"{level} {text}"
            dark = colour in {_ORDERED[2], _CASTS[0], _CASTS[2]}
            axes.text(left + share / 2, row, text, ha="center", va="center", color="white" if dark else INK)
            left += share
        axes.text(1.01, row, " · ".join(LEVELS[factor]), va="center", color=SOFT, size=8.5)
    axes.set_yticks(range(len(LEVELS)), list(LEVELS))
    axes.set(xlim=(0, 1), ylim=(len(LEVELS) - 0.5, -0.5), xticks=[], frame_on=False)
    axes.tick_params(length=0)
    return figure


@chart
def histogram_chart(table: pl.DataFrame, scheme: Scheme) -> Figure:
    """Each value that a rule reads, coloured by the resulting level, with the rules' thresholds."""
    panels: dict[tuple[str, str, bool], set[float]] = {}
    for factor in LEVELS:
        known = table.filter(pl.col(level_column(factor)) != UNKNOWN)
        for rule in scheme.factors.get(factor, []) + scheme.depth_maps.get(factor, []):
            for test in rule.comparisons:
                if test.column in table.columns and known[test.column].count():
                    panels.setdefault((factor, test.column, test.absolute), set()).add(test.threshold)
    rows = max(math.ceil(len(panels) / 4), 1)
    figure = Figure((11.5, 2.1 * rows), layout="constrained")
    for position, ((factor, column, absolute), thresholds) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(rows, 4, position)
        data = table.select(level=level_column(factor), value=pl.col(column).abs() if absolute else column).drop_nulls()
        values = data["value"].to_numpy()
        low = min(values.min(), *thresholds)
        high = max(np.quantile(values, 0.99), *thresholds)
        edges = np.linspace(low, high + 0.05 * (high - low or 1), 31)
        if data["value"].dtype.is_integer():
            step = math.ceil(edges[1] - edges[0])
            edges = np.arange(low - 0.5, high + step + 1, step)
        base = np.zeros(len(edges) - 1)
        for level in LEVELS[factor]:
            counts = np.histogram(data.filter(level=level)["value"].to_numpy().clip(max=edges[-1]), edges)[0]
            axes.stairs(base + counts, edges, baseline=base, fill=True, color=_colours(factor)[level], label=level)
            base = base + counts
        for threshold in thresholds:
            axes.axvline(threshold, color="#c0392b", linewidth=1, linestyle="--")
        axes.set_title(factor, loc="left")
        axes.set(xlabel=f"|{column}|" if absolute else column, ylim=(0, 1.05 * max(base.max(), 1)))
        axes.locator_params(nbins=4)
        if [key for key in panels if key[0] == factor][0][1] == column:  # noqa: RUF015
            axes.legend(fontsize=8, handlelength=0.9, labelspacing=0.2, frameon=True, edgecolor="none")
    return figure


@chart
def together_chart(table: pl.DataFrame) -> Figure:
    """Of the images with the row's level, the share with the column's, coloured by its excess over the whole set."""
    masks = {(f, level): (table[level_column(f)] == level).to_numpy() for f in LEVELS for level in LEVELS[f]}
    keys = [key for key, mask in masks.items() if mask.any()]
    members = np.array([masks[key] for key in keys], float).reshape(len(keys), len(table))
    shares = members @ members.T / members.sum(axis=1, keepdims=True)
    same = np.array([[a[0] == b[0] for b in keys] for a in keys])
    figure = Figure((11.5, 1.6 + 0.3 * len(keys)), layout="constrained")
    axes = figure.subplots()
    excess = np.ma.masked_where(same, 100 * (shares - members.mean(axis=1)))
    mesh = axes.pcolormesh(excess, cmap="BrBG", vmin=-70, vmax=70, edgecolors="white", linewidth=0.5)
    for row, column in zip(*np.nonzero(~same), strict=True):
        colour = "white" if abs(excess[row, column]) > 45 else INK
        axes.text(
            column + 0.5, row + 0.5, f"{100 * shares[row, column]:.0f}", ha="center", va="center", size=8, color=colour
        ).set_in_layout(False)
    middles = np.arange(len(keys)) + 0.5
    axes.set_yticks(middles, [f"{level} {factor} ({masks[factor, level].sum():,})" for factor, level in keys])
    axes.set_xticks(middles, [f"{level} {factor}" for factor, level in keys], rotation=40, ha="right", color=INK)
    axes.set(facecolor=GREY, ylim=(len(keys), 0))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    figure.colorbar(mesh, label="points above the share in all images", shrink=0.6)
    return figure
