"""Fitting the refiner's trees: LightGBM under the focal loss, with Lateef and Abdul Jabbar's settings."""

import itertools
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import lightgbm
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from seasight.boxes import Boxes, iou
from seasight.detection.features import FEATURES, Floats
from seasight.detection.manifest import RefinerRecord
from seasight.detection.models import digest
from seasight.parallel import core_count

ALPHA, GAMMA = 0.25, 2.0
POSITIVE_IOU, NEGATIVE_IOU = 0.5, 0.3
UNUSED = -1

PAPER = {"num_leaves": 63, "learning_rate": 0.05, "feature_fraction": 0.8, "lambda_l1": 0.1, "lambda_l2": 0.2}
GRID = {
    "num_leaves": (31, 63, 127),
    "learning_rate": (0.01, 0.05, 0.1),
    "feature_fraction": (0.7, 0.8, 0.9),
    "lambda_l1": (0.0, 0.1, 0.2),
    "lambda_l2": (0.0, 0.1, 0.2),
}
_FIXED = {"bagging_fraction": 0.8, "bagging_freq": 5, "min_child_samples": 20}
_ROUNDS, _PATIENCE = 500, 50
_LEAST_HESSIAN = 1e-4


@dataclass(frozen=True, eq=False)
class Examples:
    """Proposals' features, with labels of 1 (true), 0 (false) or `UNUSED`."""

    features: NDArray[np.float32]
    labels: NDArray[np.int64]

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """The labelled examples of several images."""
        features, labels = (np.concatenate([getattr(part, name) for part in parts]) for name in ("features", "labels"))
        return cls(features[labels != UNUSED], labels[labels != UNUSED])

    @property
    def can_teach(self) -> bool:
        """Whether there are enough of both kinds to fill a leaf."""
        return min((self.labels == 0).sum(), (self.labels == 1).sum()) >= _FIXED["min_child_samples"]

    def dataset(self, reference: lightgbm.Dataset | None = None) -> lightgbm.Dataset:
        return lightgbm.Dataset(self.features, self.labels, reference, feature_name=list(FEATURES))


def labels_of(proposals: Boxes, truth: Boxes) -> NDArray[np.int64]:
    """1 for a proposal that overlaps an object of its class well, 0 if it misses all, else `UNUSED`."""
    overlap = iou(proposals, truth) * (proposals.class_id[:, None] == truth.class_id)
    positive = overlap[:, ~truth.crowd].max(axis=1, initial=0) >= POSITIVE_IOU
    return np.where(positive, 1, np.where(overlap.max(axis=1, initial=0) < NEGATIVE_IOU, 0, UNUSED))


def focal_derivatives(margins: Floats, labels: NDArray[Any]) -> tuple[Floats, Floats]:
    """The gradient and Hessian of the focal loss (Lin et al., 2017). The Hessian is negative far on the wrong side.

    The paper's equation 7 has one α, which would only scale the loss. Its text says that α balances the classes,
    so negatives get 1 − α.
    """
    sign = 2.0 * labels - 1
    log_p = -np.logaddexp(0, -sign * margins)
    p = np.exp(log_p)
    q = -np.expm1(log_p)
    weight = np.where(labels, ALPHA, 1 - ALPHA) * q**GAMMA
    return sign * weight * (GAMMA * p * log_p - q), weight * p * (GAMMA * log_p * (q - GAMMA * p) + (2 * GAMMA + 1) * q)


def fit(
    training: Examples, validation: Examples, seed: int, search_until: float | None = None
) -> tuple[lightgbm.Booster, dict[str, float]]:
    """Trees, stopped early on the validation examples, and their settings.

    Args:
        search_until: Try the paper's grid too, in random order, until this time (by `time.monotonic`).
    """
    data = training.dataset()
    held_back = validation.dataset(data)
    grid = [dict(zip(GRID, values, strict=True)) for values in itertools.product(*GRID.values())]
    others = [grid[i] for i in np.random.default_rng(seed).permutation(len(grid)) if grid[i] != PAPER]
    best, tried = None, 0
    for settings in tqdm([PAPER, *others] if search_until else [PAPER], "Refining", disable=None, leave=False, delay=2):
        stop = lightgbm.early_stopping(_PATIENCE, verbose=False)
        trees = lightgbm.train(_all(settings, seed), data, _ROUNDS, [held_back], feval=_log_loss, callbacks=[stop])
        loss = trees.best_score["valid_0"]["log_loss"]
        tried = tried + 1
        if best is None or loss < best[0]:
            best = loss, trees, settings
        if search_until and time.monotonic() > search_until:
            break
    assert best
    return best[1], {**best[2], **_FIXED, "settings_tried": tried}


def record_of(booster: lightgbm.Booster, settings: dict[str, float], least: float, images: int) -> RefinerRecord:
    """What a manifest keeps of trees that learnt from so many images. `least` is their filter."""
    gain = booster.feature_importance("gain")
    trees = booster.dump_model()["tree_info"]
    return RefinerRecord(
        filter=least,
        digest=digest(booster.model_to_string()),
        trees=len(trees),
        leaves=sum(tree["num_leaves"] for tree in trees),
        images=images,
        settings=settings,
        importance={FEATURES[i]: round(gain[i] / max(gain.sum(), 1e-12), 4) for i in np.argsort(-gain, kind="stable")},
    )


def _all(settings: dict[str, Any], seed: int) -> dict[str, Any]:
    plumbing = {"metric": "None", "verbose": -1, "num_threads": core_count(), "force_col_wise": True}
    return settings | _FIXED | plumbing | {"objective": _objective, "seed": seed, "deterministic": True}


def _objective(margins: Floats, data: lightgbm.Dataset) -> tuple[Floats, Floats]:
    gradient, hessian = focal_derivatives(margins, np.asarray(data.get_label()))
    return gradient, np.maximum(hessian, _LEAST_HESSIAN)  # a Newton step needs a positive one


def _log_loss(margins: Floats, data: lightgbm.Dataset) -> tuple[str, float, bool]:
    return "log_loss", float(np.logaddexp(0, (1 - 2 * np.asarray(data.get_label())) * margins).mean()), False
