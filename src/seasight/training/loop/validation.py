"""Scoring a PyTorch network on the validation images, through the pipeline that inference uses."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.detection.manifest import Manifest
from seasight.detection.pipeline import Pipeline
from seasight.evaluation import Matches, match
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.media import Pixels
from seasight.network.hardware import Hardware
from seasight.network.model import Network
from seasight.training.data.features import FeatureMap, FeatureStore
from seasight.training.data.images import ImageStore


@dataclass(frozen=True, eq=False)
class TorchBackend:
    """Runs a network in 32 bits, with the branch's `features` of the picture if they are at hand."""

    network: Network
    hardware: Hardware
    features: Sequence[FeatureMap] = ()

    @torch.no_grad()
    def __call__(self, pixels: Pixels, *, alone: bool = True) -> list[NDArray[Any]]:
        images = self.hardware.images(torch.from_numpy(pixels[None]))
        features = [self.hardware.maps(torch.from_numpy(values[None])) for values in self.features]
        return [self.network(images, features or None)[0][0].contiguous().cpu().numpy()]


class Validator:
    """Call it to match the network's present boxes to the annotations. `seconds` is about how long that takes."""

    def __init__(
        self, network: Network, hardware: Hardware, model: Manifest, images: ImageStore, features: FeatureStore | None
    ) -> None:
        self._network, self._hardware, self._images, self._features = network, hardware, images, features
        stages = model.stages.model_copy(update={"enhance": None})  # stored images are enhanced already
        self._model = model.model_copy(update={"stages": stages})
        match(images.boxes[:1], [self._find(0)])  # the first calls compile
        start = time.monotonic()
        for _ in range(2):
            self._find(0)
        self.seconds_per_image = (time.monotonic() - start) / 2
        self.seconds = self.seconds_per_image * len(images)

    def __call__(self) -> Matches:
        return match_best(self._images.boxes, [self._find(i) for i in range(len(self._images))])

    def _find(self, index: int) -> Boxes:
        backend = TorchBackend(self._network, self._hardware, self._features.whole(index) if self._features else ())
        return Pipeline(self._model, backend)(self._images.frame(index), LOWEST_SCORE, alone=True)


def match_best(truths: Sequence[Boxes], found: Sequence[Boxes]) -> Matches:
    """Match each image's best boxes, 300 or twice its objects, to its annotations."""
    return match(truths, [boxes[: max(300, 2 * len(truth))] for truth, boxes in zip(truths, found, strict=True)])
