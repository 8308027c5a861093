"""How likely a box is to be no animal, once a person has rejected some.

People reject many boxes before they confirm any. Learnt from those alone, every box would look like a rock. So the
rejected boxes are set against a sample of all the model's boxes too.
"""

import numpy as np
from numpy.typing import NDArray

from seasight.naming.classifier import Classifier, Labels, Vectors, spread

_SAMPLE = 100
# The log odds that a box is no animal. `benchmarks/rejections.py` fits these.
WEIGHTS = np.array([2.46, 1.9, -3.0, -0.11], np.float32)


def score_ranks(scores: NDArray[np.float64]) -> Vectors:
    """Where each score lies among them all, from 0 to 1. Equal scores share a rank, so 0.5 if there are no others."""
    ordered = np.sort(scores)
    below, up_to = np.searchsorted(ordered, scores, "left"), np.searchsorted(ordered, scores, "right")
    return ((below + up_to) / (2 * len(scores))).astype(np.float32)


def sample_of(ranks: Vectors) -> Labels:
    """The positions of some boxes, spread evenly from the least sure to the surest."""
    return spread(np.argsort(ranks, kind="stable"), _SAMPLE)


def fit(rejected: Vectors, others: Vectors, centre: Vectors) -> Classifier:
    """Tell the rejected boxes, as label 0, from the others."""
    labels = np.repeat([0, 1], [len(rejected), len(others)])
    return Classifier.fit(np.vstack([rejected, others]), labels, 2, centre)


def evidence(classifier: Classifier, vectors: Vectors, ranks: Vectors) -> Vectors:
    """A row for each box, which the `WEIGHTS` multiply.

    It has the regression's score, the squared cosine with the nearest rejected box, the score's rank, and a constant.
    """
    regression, nearest = classifier.likeness(vectors)
    return np.column_stack([regression[0], nearest[0].clip(0) ** 2, ranks, np.ones_like(ranks)])


def chances(box_evidence: Vectors) -> Vectors:
    """That each box is no animal."""
    return 1 / (1 + np.exp(-box_evidence @ WEIGHTS))
