"""Matching detections to annotations by COCO's rules."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes, iou

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)


@dataclass(frozen=True, eq=False)
class Matches:
    """The fate of every detection in a set of images, best score first.

    Attributes:
        class_id, score: `(detections,)`.
        true, false: `(detections, IoU thresholds)`. A detection on a crowd region is neither.
        objects: `(classes,)` annotated objects, crowd regions left out.
    """

    class_id: NDArray[np.int64]
    score: NDArray[np.float64]
    true: NDArray[np.bool_]
    false: NDArray[np.bool_]
    objects: NDArray[np.int64]


def match(truths: Sequence[Boxes], detections: Sequence[Boxes]) -> Matches:
    """Match image by image. Both sides must list the same classes. No detections are cut off."""
    ranked = [found[np.argsort(-found.score, kind="stable")] for found in detections]
    true, false = zip(*(_match_image(*pair) for pair in zip(truths, ranked, strict=True)), strict=True)
    score = np.concatenate([found.score for found in ranked])
    order = np.argsort(-score, kind="stable")
    objects = np.concatenate([truth.class_id[~truth.crowd] for truth in truths])
    return Matches(
        np.concatenate([found.class_id for found in ranked])[order],
        score[order],
        np.concatenate(true)[order],
        np.concatenate(false)[order],
        np.bincount(objects, minlength=len(truths[0].classes)),
    )


def _match_image(truth: Boxes, ranked: Boxes) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Each detection in turn takes the free object that it overlaps most, at every threshold at once."""
    overlap = iou(ranked, truth) * (ranked.class_id[:, None] == truth.class_id)
    on_crowd = overlap[:, truth.crowd].max(axis=1, initial=0)[:, None] >= IOU_THRESHOLDS
    overlap = overlap[:, ~truth.crowd][:, ::-1]  # pycocotools gives a tie to the last object
    true = np.zeros_like(on_crowd)
    free = np.ones((len(IOU_THRESHOLDS), overlap.shape[1]), bool)
    for row in np.flatnonzero(overlap.max(axis=1, initial=0) >= IOU_THRESHOLDS[0]):
        offers = overlap[row] * free
        true[row] = offers.max(axis=1) >= IOU_THRESHOLDS
        free[true[row], offers.argmax(axis=1)[true[row]]] = False
    return true, ~true & ~on_crowd
