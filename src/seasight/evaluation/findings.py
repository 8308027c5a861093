"""What an evaluation shows, in plain sentences computed from its tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import polars as pl

from seasight.domains.factors import LEVELS
from seasight.evaluation.analysis import TESTED, Analysis
from seasight.evaluation.effects import CLASS_MIX, INSEPARABLE
from seasight.evaluation.subsets import ALL

Row = dict[str, Any]
_NAMES = {"map50": "mAP50", "pooled_recall": "the share of objects found", "fp_per_image": "false positives per image"}
_NOUNS = {"color": "water", "illumination": "lighting", "layout": "scenes", "scale": "objects"}
_NOTABLE = 0.05  # in mAP50: a gap that a reader of the tables would remark on


@dataclass(frozen=True)
class Finding:
    """One statement.

    Attributes:
        kind: A `gap` between levels, an `effect` that other factors hide, or a `comparison` of models, each of
            which holds after allowing for the number of comparisons. Or a `caution` about a gap that does not.
        traps: Any of `rare class`, `class mix` and `confounded`.
    """

    kind: Literal["gap", "effect", "comparison", "caution"]
    model: str
    factor: str
    text: str
    traps: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text


def findings(analysis: Analysis) -> list[Finding]:
    """At most one statement per model and factor, the best supported first; then the comparisons and cautions."""
    tested = analysis.gaps.filter(pl.col("class") == ALL, pl.col("metric").is_in(TESTED), pl.col("p").is_not_null())
    found: list[Finding] = []
    cautions: list[Finding] = []
    for (model, factor), gaps in tested.sort("p", maintain_order=True).group_by("model", "factor", maintain_order=True):
        effects = analysis.effects.filter(model=model, factor=factor).sort("p", nulls_last=True)
        lead = f"For {model}, with" if len(analysis.scores) > 1 else "With"
        best = gaps.row(0, named=True)
        pair = {"level": best["level"], "versus": best["versus"]}
        resting = gaps.filter(pl.col("rare_class").is_not_null(), pl.col("value").abs() >= _NOTABLE)
        if best["holds"]:
            held = gaps.filter("holds", **pair).to_dicts()
            traps = dict(_traps(gaps.filter(**pair), effects.filter(**pair)))
            text = f"{lead} {_contrast(best)}, {'; '.join(map(_change, held))}. {' '.join(traps.values())}"
            found.append(Finding("gap", model, factor, text.strip(), tuple(filter(None, traps))))
        elif hidden := effects.filter("holds").head(1).to_dicts():
            text = f"{lead} {_contrast(hidden[0])}, {_change(hidden[0])} when the rest is held fixed."
            found.append(Finding("effect", model, factor, text))
        elif len(resting):
            gap = resting.sort(pl.col("value").abs()).row(-1, named=True)
            text = f"{lead} {_contrast(gap)}, mAP50 looks {_size(gap['value'], 'map50')}. {_rests(gap)}"
            cautions.append(Finding("caution", model, factor, text, ("rare class",)))
    return [*found, *_comparisons(analysis.comparisons), *cautions]


def _traps(gaps: pl.DataFrame, effects: pl.DataFrame) -> Iterator[tuple[str, str]]:
    """Each trap that the gaps between two levels fall into, with a sentence. The empty name reassures."""
    for gap in gaps.filter("holds", pl.col("rare_class").is_not_null()).to_dicts():
        yield "rare class", _rests(gap)
    # mAP cannot be adjusted. Of the figures that can, only one that the finding has stated is explained.
    if not (stated := gaps.filter("holds", pl.col("metric") != "map50").sort("p").to_dicts()):
        return
    plain, name = stated[0], _NAMES[stated[0]["metric"]]
    if not (adjusted := effects.filter(metric=plain["metric"]).to_dicts()):
        return
    effect = adjusted[0]
    if effect["note"] == INSEPARABLE:
        yield "confounded", "These levels coincide with those of other factors, so the cause cannot be told."
    elif effect["value"] is not None and effect["value"] / plain["value"] < 0.5:
        other = effect["travels_with"]
        cause = f"these levels also differ in {other or 'several other factors'}"
        cause = "the levels hold different mixes of classes" if other == CLASS_MIX else cause
        text = f"Most of the gap in {name} arises because {cause}: with the rest held fixed, {_change(effect)}."
        yield CLASS_MIX if other == CLASS_MIX else "confounded", text
    elif effect["value"] is not None and effect["low"] <= 0 <= effect["high"]:
        yield "", f"There is too little data to tell the gap in {name} apart from the other factors."
    elif effect["value"] is not None:
        yield "", f"The gap in {name} remains with the other factors held fixed."


def _comparisons(table: pl.DataFrame) -> Iterator[Finding]:
    for (model, other), rows in table.filter("holds").group_by("model", "versus", maintain_order=True):
        overall = rows.filter(factor=ALL).to_dicts()
        if overall:
            yield Finding("comparison", model, ALL, f"For {model} against {other}, {_change(overall[0])}.")
            rows = rows.filter(pl.col("value") * overall[0]["value"] < 0)
        for row in rows.sort("p").head(2).to_dicts():
            text = f"With {describe(row['factor'], row['level'])}, for {model} against {other}, {_change(row)}."
            yield Finding("comparison", model, row["factor"], text)


def describe(factor: str, level: str) -> str:
    """A level in words: `low visibility`, `green water`, or for a user's own factor `site north`."""
    if factor not in LEVELS:
        return f"{factor} {level}"
    if factor == "color" and level == "natural":
        return "natural colours"
    return f"{level} {_NOUNS.get(factor, factor)}"


def _contrast(row: Row) -> str:
    return f"{describe(row['factor'], row['level'])} rather than {row['versus']}"


def _size(value: float, metric: str) -> str:
    points = round(100 * abs(value))
    amount = f"{abs(value):.2f}" if metric == "fp_per_image" else f"{points} point{'' if points == 1 else 's'}"
    return f"{amount if amount != '0 points' else 'under a point'} {'higher' if value > 0 else 'lower'}"


def _change(row: Row) -> str:
    metric = row["metric"]
    ends = sorted(end if row["value"] > 0 else -end for end in (row["low"], row["high"]))
    low, high = (f"{end:.2f}" if metric == "fp_per_image" else str(round(100 * end)) for end in ends)
    verb = "are" if metric == "fp_per_image" else "is"
    return f"{_NAMES[metric]} {verb} {_size(row['value'], metric)} (95% interval {low} to {high})"


def _rests(gap: Row) -> str:
    return (
        f"That gap in mAP50 rests on a rare class, {gap['rare_class']}, of which one level holds "
        f"{gap['rare_class_objects'] or 'none'}. Without it, mAP50 is {_size(gap['without_rare'], 'map50')}."
    )
