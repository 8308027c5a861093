"""Stage 3 for a trained detector: its proposals on held-back images, the trees, and whether they help."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import lightgbm
import numpy as np

from seasight.boxes import Boxes
from seasight.datasets import Sample
from seasight.detection.decode import on_frame, propose, suppress
from seasight.detection.features import FEATURES, Floats
from seasight.detection.letterbox import Letterbox
from seasight.detection.manifest import RefinerRecord
from seasight.detection.models import digest
from seasight.detection.pipeline import PROPOSAL_SCORE, Pipeline, describe, rescored
from seasight.detection.refiner import Refiner
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.media import Frame
from seasight.training.boosting import Examples, fit, labels_of

_PROPOSALS = 500  # per image, or 20 per object. A barely trained detector proposes thousands


@dataclass(frozen=True, eq=False)
class Proposed:
    """One annotated image under a detector without its refiner.

    Attributes:
        found: The detector's own boxes, on the frame.
        proposals: Its best boxes before suppression, in the pixels of the `view`, with their `examples`.
    """

    found: Boxes
    proposals: Boxes
    examples: Examples
    view: Letterbox

    @classmethod
    def of(cls, pipeline: Pipeline, sample: Sample, frame: Frame) -> "Proposed":
        """Run the network once, for both."""
        view = pipeline.view(frame)
        outputs = pipeline.network(view.pixels, alone=False)
        every = propose(outputs[0], pipeline.manifest.classes, PROPOSAL_SCORE)
        best = np.sort(every.boxes.score)[-max(_PROPOSALS, 20 * len(sample.boxes)) :]
        proposals, features = describe(every, view, outputs, best.min(initial=1))
        truth = sample.boxes.rescaled(sample.size, view.inner)
        labels = labels_of(proposals, replace(truth, xyxy=truth.xyxy + np.tile(view.offset, 2)))
        geometry = replace(view, pixels=np.zeros(0))
        return cls(pipeline.boxes(view, outputs, LOWEST_SCORE), proposals, Examples(features, labels), geometry)

    def refined(self, opinion: Floats, least: float, nms_iou: float) -> Boxes:
        """The final boxes, given each proposal's score r."""
        return on_frame(suppress(rescored(self.proposals, opinion, least), nms_iou), self.view)


@dataclass(frozen=True, eq=False)
class Fitted:
    """A refiner, and its scores r for each validation image's proposals."""

    trees: str
    record: RefinerRecord
    opinions: list[Floats]


def fit_refiner(
    teaching: Sequence[Proposed], validation: Sequence[Proposed], least: float, seed: int, search_until: float | None
) -> Fitted | None:
    """Learn from the `teaching` images, and stop early on the validation images. None if proposals are too few."""
    if not teaching:
        return None
    growing, stopping = (Examples.joined([image.examples for image in part]) for part in (teaching, validation))
    if not growing.can_teach or not len(stopping.labels):
        return None
    booster, settings = fit(growing, stopping, seed, search_until)
    trees = booster.model_to_string()
    refiner = Refiner(trees)
    opinions = [refiner(image.examples.features) for image in validation]
    return Fitted(trees, _record(booster, trees, least, len(teaching), settings), opinions)


def _record(
    booster: lightgbm.Booster, trees: str, least: float, images: int, settings: dict[str, float]
) -> RefinerRecord:
    gain = booster.feature_importance("gain")
    leaves = [int(line.partition("=")[2]) for line in trees.splitlines() if line.startswith("num_leaves=")]
    return RefinerRecord(
        filter=least,
        digest=digest(trees),
        trees=len(leaves),
        leaves=sum(leaves),
        images=images,
        settings=settings,
        importance={FEATURES[i]: round(gain[i] / max(gain.sum(), 1e-12), 4) for i in np.argsort(-gain, kind="stable")},
    )
