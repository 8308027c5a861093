"""Running a frozen branch once on each image. OpenVINO does it, twice as fast as PyTorch and as inference will."""

import math
import time
from dataclasses import replace

from seasight.detection.cpu import CpuNetwork
from seasight.errors import log
from seasight.network.branches import Branch
from seasight.network.export import export_branch
from seasight.parallel import core_count, thread_map
from seasight.training.budget import FEATURES_WITH_COPIES, TRAINING_FEATURES, VALIDATION_FEATURES, Budget
from seasight.training.checkpoint import Progress
from seasight.training.data.features import FeatureStore
from seasight.training.data.images import COPIES, ImageStore
from seasight.training.data.phases import TrainingData

_LEAST_IMAGES, _MOST_IMAGES = 24, 4000
_TIMED_PER_CORE = 4
_EPOCHS_PER_COPY = 20


def add_features(
    data: TrainingData, branch: Branch, stride: int, budget: Budget, epochs: int | None, progress: Progress
) -> None:
    """Run the branch on the images and, if time is left, on copies. A resumed run finds the features on disk."""
    file = data.images.file.with_name("branch.onnx")
    export_branch(branch, file)
    network = CpuNetwork(file)
    layout = list(zip(branch.strides, branch.channels, strict=True))
    is_new = progress.copies is None

    def filled(images: ImageStore, share: float) -> FeatureStore:
        store = FeatureStore(images.file.with_suffix(".features"), images, layout, stride)
        store.fill(network, budget.after(share) if is_new else 0, _LEAST_IMAGES)
        if store.count < len(images):
            counts = store.count, len(images), store.file.stem
            log.warning("There is time for %d of the %d %s images. More --minutes would use them all.", *counts)
        return store

    validation = data.validation_features = filled(data.validation, VALIDATION_FEATURES)
    training = data.features = filled(data.images, TRAINING_FEATURES)
    data.validation = data.validation.first(validation.count).with_boxes()
    data.images = data.images.first(training.count).with_boxes()
    pictures = [validation.picture(i % len(data.validation)) for i in range(_TIMED_PER_CORE * core_count())]
    start = time.monotonic()
    list(thread_map(lambda pixels: network(pixels, alone=False), pictures))
    data.branch_seconds = (time.monotonic() - start) / len(pictures)
    if progress.copies is None:
        spare = budget.seconds(FEATURES_WITH_COPIES) / data.branch_seconds - len(training.images)
        rounds = min(len(COPIES), (epochs or math.inf) // _EPOCHS_PER_COPY)
        progress.copies = int(max(min(spare, rounds * len(data.images), _MOST_IMAGES - len(data.images)), 0))
    if progress.copies and len(data.images) == len(training.images):
        data.features = replace(training, images=data.images.with_copies(progress.copies))
        data.features.fill(network, budget.after(TRAINING_FEATURES) if is_new else 0, 0)
