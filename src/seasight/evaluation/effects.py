"""Each factor's effect on recall and on false positives, with the other factors and the class held fixed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.confidence import critical
from seasight.domains.factors import TOO_FEW
from seasight.evaluation.intervals import p_value
from seasight.evaluation.matching import Floats, Ints, Matches
from seasight.evaluation.regression import Fit, regress
from seasight.evaluation.subsets import Subset

CLASS_MIX = "class mix"
PRESENCE = "whether an image has any objects"
INSEPARABLE = "cannot be told apart from other factors"
_SCHEMA = (
    dict.fromkeys(("factor", "level", "versus", "metric"), pl.String)
    | dict.fromkeys(("value", "low", "high", "p"), pl.Float64)
    | dict.fromkeys(("travels_with", "note", "model"), pl.String)
)


def effect_table(models: Mapping[str, tuple[Matches, float]], subsets: Sequence[Subset], unit: Ints) -> pl.DataFrame:
    """What would change, on average over the whole set, if every image had `level` in place of `versus`.

    Recall is a logistic model of each image's objects of each class, and false positives are a Poisson model of
    each image, given its shares of the classes. Both add up the factors' effects, and know no interactions.
    `travels_with` is what accounts for at least half of the difference from the plain gap, if any one thing does.
    """
    # A factor whose every level is too small, such as the groups themselves, would only soak up the others.
    telling = {subset.factor for subset in subsets[1:] if subset.enough_images}
    levels = [subset for subset in subsets[1:] if subset.factor in telling]
    members = np.array([subset.members for subset in levels], bool).reshape(len(levels), len(unit)).T
    rows = []
    for model, (matches, conf) in models.items():
        objects = matches.objects
        image, class_id = np.nonzero(objects)
        presence = objects.any(axis=1, keepdims=True)
        shares = objects / np.maximum(objects.sum(axis=1, keepdims=True), 1)
        shares -= (
            presence * objects.sum(axis=0) / max(int(objects.sum()), 1)
        )  # so that they tell the mix, and nothing else
        problems = {
            "pooled_recall": (
                image,
                np.column_stack([np.zeros(len(image)), np.eye(objects.shape[1])[class_id]]),
                matches.hits(conf)[image, class_id],
                objects[image, class_id],
            ),
            "fp_per_image": (
                np.arange(len(unit)),
                np.hstack([presence, shares]),
                matches.false_alarms(conf).sum(axis=1),
                np.ones(len(unit)),
            ),
        }
        for metric, (image, classes, events, trials) in problems.items():
            if levels and len(image):
                design = np.column_stack([np.ones(len(image)), members[image], classes])
                fit = regress(
                    design, events.astype(float), trials.astype(float), unit[image], metric == "pooled_recall"
                )
                weights = trials / trials.sum()
                rows += [row | {"metric": metric, "model": model} for row in _effects(fit, design, weights, levels)]
    return pl.DataFrame(rows, _SCHEMA)


def _effects(fit: Fit, design: Floats, weights: Floats, levels: list[Subset]) -> Iterator[dict[str, Any]]:
    owners = np.array(
        ["", *(f"={subset.factor}" for subset in levels), PRESENCE, *[CLASS_MIX] * (design.shape[1] - len(levels) - 2)]
    )
    for factor in dict.fromkeys(subset.factor for subset in levels):
        own = owners == f"={factor}"
        rest = design @ np.where(own, 0, fit.coefficients)
        forced = {}
        for column in np.flatnonzero(own):
            mean, slope = fit.response(rest + fit.coefficients[column])
            gradient = np.where(own, 0, (weights * slope) @ design)
            gradient[column] = weights @ slope
            inside = weights * design[:, column]
            forced[column] = weights @ mean, gradient, inside @ design / max(inside.sum(), 1e-12)
        for earlier, later in combinations(forced, 2):
            first, second = levels[later - 1], levels[earlier - 1]
            keys = {"factor": factor, "level": first.level, "versus": second.level}
            value, gradient, imbalance = (a - b for a, b in zip(forced[later], forced[earlier], strict=True))
            if not all(side.enough_objects[0] if fit.logistic else side.enough_images for side in (first, second)):
                yield keys | {"note": TOO_FEW}
            elif np.abs(fit.blind[later] - fit.blind[earlier]).max(initial=0) > 1e-3:
                yield keys | {"note": INSEPARABLE}
            else:
                freedom = max(
                    min(s.effective_holders[0] if fit.logistic else s.effective_units for s in (first, second)) - 1, 2
                )
                error = fit.error(gradient)
                parts = imbalance * fit.coefficients
                yield keys | {
                    "value": value,
                    "low": value - critical(freedom) * error,
                    "high": value + critical(freedom) * error,
                    "p": p_value(value / error, freedom),
                    "travels_with": _main_part(parts[~own], owners[~own]),
                }


def _main_part(parts: Floats, owners: NDArray[np.str_]) -> str | None:
    """The owner of at least half of the sum of the parts, if there is one."""
    if abs(total := parts.sum()) < 1e-6:
        return None
    shares = {str(name): parts[owners == name].sum() / total for name in dict.fromkeys(owners)}
    name = max(shares, key=shares.__getitem__)
    return name.removeprefix("=") if shares[name] >= 0.5 else None
