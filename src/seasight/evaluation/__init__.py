"""Scoring detections against annotations."""

from seasight.evaluation.matching import Matches, match
from seasight.evaluation.metrics import average_precision, best_threshold, mean_ap, precision_recall

__all__ = ["Matches", "average_precision", "best_threshold", "match", "mean_ap", "precision_recall"]
