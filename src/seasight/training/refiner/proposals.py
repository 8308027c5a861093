"""What the refiner learns from: a trained detector's proposals in images that it never saw."""

from dataclasses import replace

import numpy as np

from seasight.datasets import Sample
from seasight.detection.decode import propose
from seasight.detection.pipeline import PROPOSAL_SCORE, Pipeline, describe
from seasight.media import Frame
from seasight.training.refiner.boosting import Examples, labels_of

_PROPOSALS = 500  # per image, or 20 per object. A barely trained detector proposes thousands


def examples_in(pipeline: Pipeline, sample: Sample, frame: Frame) -> Examples:
    """The features and labels of the detector's best boxes before suppression, in one annotated image."""
    view = pipeline.view(frame)
    outputs = pipeline.network(view.pixels, alone=False)
    every = propose(outputs[0], pipeline.manifest.classes, PROPOSAL_SCORE)
    best = np.sort(every.boxes.score)[-max(_PROPOSALS, 20 * len(sample.boxes)) :]
    proposals, features = describe(every, view, outputs, best.min(initial=1))
    truth = sample.boxes.rescaled(sample.size, view.inner)
    return Examples(features, labels_of(proposals, replace(truth, xyxy=truth.xyxy + np.tile(view.offset, 2))))
