"""Average precision, precision and recall, from matched detections."""

import numpy as np

from seasight.evaluation.matching import IOU_THRESHOLDS, Floats, Mask, Matches

LOWEST_SCORE = 0.001  # detect down to this score when measuring average precision
RECALL_LEVELS = np.linspace(0, 1, 101)


def precision_curves(matches: Matches, images: Mask | None = None) -> Floats:
    """`(classes, IoU thresholds, recall levels)`: the best precision at that recall or more, as in pycocotools.

    A class with no annotated objects in the `images` has NaN.
    """
    objects = matches.objects.sum(axis=0) if images is None else matches.objects[images].sum(axis=0)
    curves = np.full((len(objects), len(IOU_THRESHOLDS), len(RECALL_LEVELS)), np.nan)
    for class_id, rows in enumerate(matches.by_class(images)):
        true, false = matches.true[rows].T.copy(), matches.false[rows].T.copy()
        for t in range(len(IOU_THRESHOLDS)) if objects[class_id] else ():
            ranks = np.flatnonzero(true[t][true[t] | false[t]]) + 1  # precision peaks only at true positives
            hits = np.arange(1, len(ranks) + 1)
            envelope = np.maximum.accumulate((hits / ranks)[::-1])[::-1]
            curves[class_id, t] = np.append(envelope, 0)[np.searchsorted(hits / objects[class_id], RECALL_LEVELS)]
    return curves


def average_precision(matches: Matches) -> Floats:
    """`(classes, IoU thresholds)` AP from 0 to 1, higher being better; NaN for a class with no objects."""
    return precision_curves(matches).mean(axis=2)


def mean_ap(matches: Matches) -> tuple[float, float]:
    """mAP50 and mAP50-95, over the classes that have annotated objects."""
    table = average_precision(matches)[matches.objects.any(axis=0)]
    return float(table[:, 0].mean()), float(table.mean())


def precision_recall(matches: Matches, conf: float) -> tuple[float, float]:
    """Precision and recall at IoU 0.5, all classes pooled, of the detections that score at least `conf`."""
    true, false = int(matches.hits(conf).sum()), int(matches.false_alarms(conf).sum())
    return true / max(true + false, 1), true / max(int(matches.objects.sum()), 1)


def best_threshold(matches: Matches, spare_f1: float = 0.0) -> float:
    """The score threshold, in hundredths, with the best F1 at IoU 0.5. The middle one wins a tie.

    Up to `spare_f1` is given up to bring the number of detections closer to the number of objects.
    """
    thresholds = np.arange(1, 100) / 100
    precision, recall = np.array([precision_recall(matches, conf) for conf in thresholds]).T
    f1 = 2 * precision * recall / np.maximum(precision + recall, 1e-12)
    counts = np.array([matches.hits(conf).sum() + matches.false_alarms(conf).sum() for conf in thresholds])
    miscount = np.where(f1 >= f1.max() - spare_f1, np.abs(counts - matches.objects.sum()), np.inf)
    best = thresholds[miscount == miscount.min()]
    return float(best[len(best) // 2])
