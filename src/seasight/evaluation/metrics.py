"""Average precision, precision and recall, from matched detections."""

import numpy as np
from numpy.typing import NDArray

from seasight.evaluation.matching import IOU_THRESHOLDS, Matches

_RECALL_LEVELS = np.linspace(0, 1, 101)


def average_precision(matches: Matches) -> NDArray[np.float64]:
    """`(classes, IoU thresholds)` AP from 0 to 1, higher being better, as pycocotools computes it.

    A class with no annotated objects has NaN.
    """
    result = np.full((len(matches.objects), len(IOU_THRESHOLDS)), np.nan)
    for class_id in np.flatnonzero(matches.objects):
        rows = matches.class_id == class_id
        true, false = matches.true[rows].cumsum(axis=0), matches.false[rows].cumsum(axis=0)
        envelope = np.maximum.accumulate((true / np.maximum(true + false, 1))[::-1], axis=0)[::-1]
        for column, recall in enumerate(true.T / matches.objects[class_id]):
            reached = np.searchsorted(recall, _RECALL_LEVELS)
            result[class_id, column] = np.append(envelope[:, column], 0)[reached].mean()
    return result


def mean_ap(matches: Matches) -> tuple[float, float]:
    """mAP50 and mAP50-95, over the classes that have annotated objects."""
    table = average_precision(matches)[matches.objects > 0]
    return float(table[:, 0].mean()), float(table.mean())


def precision_recall(matches: Matches, conf: float) -> tuple[float, float]:
    """Precision and recall at IoU 0.5, all classes pooled, of the detections that score at least `conf`."""
    kept = matches.score >= conf
    true, false = int(matches.true[kept, 0].sum()), int(matches.false[kept, 0].sum())
    return true / max(true + false, 1), true / max(int(matches.objects.sum()), 1)


def best_threshold(matches: Matches) -> float:
    """The score threshold, in hundredths, with the best F1 at IoU 0.5. The middle one wins a tie."""
    thresholds = np.arange(1, 100) / 100
    precision, recall = np.array([precision_recall(matches, conf) for conf in thresholds]).T
    f1 = 2 * precision * recall / np.maximum(precision + recall, 1e-12)
    best = thresholds[f1 == f1.max()]
    return float(best[len(best) // 2])
