"""A run's images, and how they are augmented in each phase of the schedule."""

import math
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from seasight.datasets import Sample
from seasight.network.hardware import Hardware
from seasight.training.config import TrainingConfig
from seasight.training.data.augmentation import Augmenter, Frames, NewSiteWindows, Windows, usual_size, window_side
from seasight.training.data.features import FeatureStore
from seasight.training.data.images import ImageStore, annotations
from seasight.training.data.teacher import Teacher

_CPU_BATCH_PIXELS = 4 * 640 * 640  # larger batches are no faster per image, and take fewer steps
_EMPTY_LATER = 4  # where time is short, images without objects wait this many times as long for their turn


@dataclass(eq=False)
class TrainingData:
    """The training and validation images. With a frozen branch, only those that there was time to run it on.

    Attributes:
        features: A frozen branch's, of the training images and of any copies of them.
        branch_seconds: What that branch takes per image, on all cores.
    """

    images: ImageStore
    validation: ImageStore
    features: FeatureStore | None = None
    validation_features: FeatureStore | None = None
    branch_seconds: float = 0.0

    @classmethod
    @contextmanager
    def stored(
        cls,
        training: list[Sample],
        validation: list[Sample],
        config: TrainingConfig,
        work: Path,
        teacher: Teacher | None,
    ) -> Iterator[Self]:
        """Decode the images into `work`, for as long as the block lasts."""
        completed = teacher.completed if teacher else annotations
        with ExitStack() as cleanup:
            stores = []
            for name, samples, boxes_of in (("training", training, completed), ("validation", validation, annotations)):
                store = ImageStore(work / f"{name}.pixels", config.image_size, config.stages.enhance)
                cleanup.enter_context(closing(store))
                store.read(_shuffled(samples) if config.frozen else samples, boxes_of)
                stores.append(store.with_boxes())
            yield cls(stores[0], stores[1])

    @property
    def pool(self) -> ImageStore:
        """What pictures are drawn from."""
        return self.features.images.first(self.features.count) if self.features else self.images


@dataclass(frozen=True)
class Phase:
    """The schedule up to the fraction `end`. The data set's own images are at least `own_share` of the pictures."""

    end: float
    own_share: float
    augmenter: Augmenter
    batch_size: int


def phases(data: TrainingData, config: TrainingConfig, stride: int, hardware: Hardware) -> list[Phase]:
    """Mosaics first (of windows, if the objects are small), and at the end single frames as the model will meet."""
    on_cpu = hardware.device.type == "cpu"
    has_branch = config.branch != "none"
    windows = (on_cpu or config.frozen) if config.windows is None else config.windows
    side = window_side(data.images, stride) if windows else None
    pool, water = data.pool, config.domain_aware
    first: Augmenter
    last: Augmenter = Frames(pool, False, stride, water)
    if data.features:
        size = (side, side) if side else usual_size(data.images, stride)
        first = last = Windows(pool, size, bool(side), data.features, water)
    elif config.new_sites:
        first = NewSiteWindows(pool, stride, water)
    elif side:
        first = Windows(pool, (side, side), True, None, water)
    else:  # where objects are large, a branch learns more from single frames: mosaics would cut them up
        first = Frames(pool, not (windows and has_branch), stride, water)

    def batch_size(augmenter: Augmenter) -> int:
        fitting = 8 if has_branch else min(max(_CPU_BATCH_PIXELS // math.prod(augmenter.size), 8), 16)
        return config.batch or (fitting if on_cpu else 16)

    return [Phase(0.88, 0.25, first, batch_size(first)), Phase(1.0, 0.5, last, batch_size(last))]


def _shuffled(samples: Sequence[Sample]) -> list[Sample]:
    """In an order in which any number of the first images are a fair sample."""
    waits = np.random.default_rng(0).random(len(samples)) * [1 if len(s.boxes) else _EMPTY_LATER for s in samples]
    return [samples[i] for i in np.argsort(waits)]
