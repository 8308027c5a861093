"""The figures of a survey's estimates."""

from collections.abc import Callable, Iterator, Mapping

import polars as pl
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from seasight.report.charts import GREY, INK, SOFT, chart
from seasight.report.colours import SERIES
from seasight.report.estimates import Estimates

_WIDTH, _ACROSS = 11.5, 4
_TITLES = {"precision": "Precision", "recall": "Recall", "count_bias": "Count bias"}


def figures(estimates: Estimates, label: Callable[[str], str], colours: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """The name and SVG of each figure that has something to show."""
    if (means := estimates.means())["mean_high"].count():
        yield "estimates", _means(means, estimates.classes, label)
    measured = estimates.accuracy.filter(pl.col("note").is_null(), pl.col("class").is_in(estimates.classes))
    if len(measured):
        yield "accuracy", _accuracy(measured, label, colours)


@chart
def _means(means: pl.DataFrame, classes: list[str], label: Callable[[str], str]) -> Figure:
    """A panel for each class and a row for each site: the estimate with its interval, and the model's own count."""
    places = means.unique("place", maintain_order=True)
    across = min(len(classes), _ACROSS)
    down = (len(classes) - 1) // _ACROSS + 1
    figure = Figure((_WIDTH, 0.35 + down * (0.95 + 0.3 * len(places))), layout="constrained")
    panels = figure.subplots(down, across, sharey=True, squeeze=False).ravel()
    for axes, name in zip(panels, classes, strict=False):
        own = means.filter(pl.col("class") == name)
        sure = own.drop_nulls("mean_high")
        axes.hlines(sure["place"], sure["mean_low"], sure["mean_high"], SERIES[0], linewidth=2)
        (point,) = axes.plot(sure["mean"], sure["place"], "o", color=SERIES[0])
        (cross,) = axes.plot(own["model_mean"], own["place"], "x", color=SERIES[1], clip_on=False)
        axes.set(title=label(name)[:40], xlabel="Animals per frame", xlim=(0, None), ylim=(len(places) - 0.4, -0.6))
        axes.set_yticks(places["place"], [text[:30] for text in places["label"]])
        axes.xaxis.set_major_locator(MaxNLocator(4))
    for axes in panels[len(classes) :]:
        axes.remove()
    figure.legend(
        [point, cross], ["Estimate, with its 95% interval", "Model alone"], loc="outside upper right", ncols=2
    )
    return figure


@chart
def _accuracy(table: pl.DataFrame, label: Callable[[str], str], colours: Mapping[str, str]) -> Figure:
    """A panel for each figure and a row for each level."""
    levels = table.select("factor", "level").unique(maintain_order=True).with_row_index("y")
    classes = table["class"].unique(maintain_order=True).to_list()
    figure = Figure((_WIDTH, 1.0 + len(levels) * (0.2 + 0.1 * len(classes))), layout="constrained")
    panels = figure.subplots(1, len(_TITLES), sharey=True)
    for axes, (column, title) in zip(panels, _TITLES.items(), strict=True):
        for number, name in enumerate(classes):
            own = table.filter(pl.col("class") == name).join(levels, ["factor", "level"], maintain_order="left")
            y = own["y"].to_numpy() + 0.7 * ((number + 0.5) / len(classes) - 0.5)
            axes.hlines(y, own[f"{column}_low"].to_numpy(), own[f"{column}_high"].to_numpy(), SOFT, linewidth=1)
            axes.plot(own[column].to_numpy(), y, "o", color=colours[name], mec=INK, mew=0.7, label=label(name)[:40])
        axes.set(title=title, ylim=(len(levels) - 0.5, -0.5))
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    for axes in panels[:2]:
        axes.set_xlim(0, 1.02)
    panels[2].axvline(0, color=GREY, zorder=0)
    names = ["all frames" if factor == level else f"{level} {factor}" for _, factor, level in levels.rows()]
    panels[0].set_yticks(levels["y"], [name.replace("color", "colour") for name in names])
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper right", ncols=_ACROSS)
    return figure
