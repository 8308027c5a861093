"""What a run learns from: the stored images, a frozen branch's maps of them, and the views that it draws."""

import math
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seasight.datasets import Sample
from seasight.detection.cpu import CpuNetwork
from seasight.errors import SeasightError, log
from seasight.evaluation import Matches
from seasight.network.branches import Branch
from seasight.network.export import export_branch
from seasight.parallel import core_count, thread_map
from seasight.training.budget import MAPS_WITH_COPIES, TRAINING_MAPS, VALIDATION_MAPS, Budget
from seasight.training.checkpoint import Progress
from seasight.training.loop import Phase
from seasight.training.maps import MapStore
from seasight.training.odds import with_own_share
from seasight.training.recipes import Recipe
from seasight.training.store import POSES, ImageStore, annotations
from seasight.training.teacher import Teacher
from seasight.training.views import FrameViews, VariedViews, Views, WindowViews, usual_size, window_side

_CPU_BATCH_PIXELS = 4 * 640 * 640  # larger batches are no faster per image, and take fewer steps
_BRANCH_BATCH = 8
_OWN_SHARES = 0.25, 0.5  # of the pictures, at least, in each phase, where there are images from elsewhere
_LEAST_IMAGES, _TIMED_PER_CORE = 24, 4
_MOST_MAPS, _EPOCHS_PER_COPY = 4000, 20
_EMPTY_LATER = 4  # where time is short, images without objects wait this many times as long for their turn

Lifted = Callable[[Matches | None], Mapping[Any, float]]
"""The odds of each training sample, given the last validation."""


@dataclass(frozen=True, eq=False)
class Material:
    """The training and validation images. With a frozen branch, only those that there was time to describe.

    Attributes:
        maps: Of the training images, and of any copies of them.
        branch_seconds: What the frozen branch takes per image, on all cores.
    """

    images: ImageStore
    validation: ImageStore
    maps: MapStore | None = None
    validation_maps: MapStore | None = None
    branch_seconds: float = 0.0

    def phases(self, recipe: Recipe, stride: int, lifted: Lifted | None) -> tuple[Phase, Phase]:
        """Mosaics first (of windows, if the objects are small), and at the end single frames as the model will meet.

        A branch learns from single frames throughout where objects are large: mosaics would cut them up.
        """
        side = window_side(self.images, recipe.image_size, stride) if recipe.windows else None
        pool, water = self.maps.images.first(self.maps.count) if self.maps else self.images, recipe.domain_aware
        views: list[Views]
        if self.maps:
            size = (side, side) if side else usual_size(self.images, stride)
            views = [WindowViews(pool, size, bool(side), self.maps, water)] * 2
        elif recipe.new_sites:
            views = [VariedViews(pool, stride, water), FrameViews(pool, recipe.image_size, False, stride, water)]
        else:
            mosaics = not (recipe.windows and recipe.stages.branch), False
            views = [FrameViews(pool, recipe.image_size, mosaic, stride, water) for mosaic in mosaics]
            views[0] = WindowViews(pool, (side, side), True, None, water) if side else views[0]
        own = np.array([origin is not None for origin in pool.origins])

        def odds(own_share: float, matches: Matches | None) -> NDArray[np.float64]:
            by_sample = lifted(matches) if lifted else {}
            return with_own_share(np.array([by_sample.get(origin, 1.0) for origin in pool.origins]), own, own_share)

        most = _BRANCH_BATCH if recipe.stages.branch else 16
        main, last = (
            Phase(v, recipe.batch or min(max(_CPU_BATCH_PIXELS // math.prod(v.size), 8), most), partial(odds, share))
            for v, share in zip(views, _OWN_SHARES, strict=True)
        )
        return main, last


@contextmanager
def stored(
    training: Sequence[Sample], validation: Sequence[Sample], recipe: Recipe, work: Path, teacher: Teacher | None
) -> Iterator[Material]:
    """The training and validation images, decoded into `work` for as long as the block lasts."""
    with ExitStack() as cleanup:
        stores = []
        completed = teacher.completed if teacher else annotations
        for purpose, samples, boxes_of in (("training", training, completed), ("validation", validation, annotations)):
            file = work / f"{purpose}.pixels"
            cleanup.callback(_remove, file)
            ordered = _by_turn(samples) if recipe.frozen else samples
            store = ImageStore.build(ordered, recipe.image_size, file, recipe.stages.enhance, boxes_of)
            stores.append(cleanup.enter_context(closing(_with_boxes(store))))
        yield Material(stores[0], stores[1])


def with_maps(
    material: Material, branch: Branch, stride: int, budget: Budget, epochs: int | None, progress: Progress
) -> Material:
    """Run the branch on the images and, if time is left, on copies. A resumed run finds its maps on disk.

    OpenVINO does this, twice as fast as PyTorch and with the arithmetic of inference.
    """
    file, layout = (
        material.images.file.with_name("branch.onnx"),
        list(zip(branch.strides, branch.channels, strict=True)),
    )
    export_branch(branch, file)
    network, fresh = CpuNetwork(file), progress.copies is None
    maps, held_back = (
        MapStore(s.file.with_suffix(".maps"), s, layout, stride) for s in (material.images, material.validation)
    )
    for store, share in ((held_back, VALIDATION_MAPS), (maps, TRAINING_MAPS)):
        store.fill(network, budget.after(share) if fresh else 0, _LEAST_IMAGES)
        if store.count < len(store.images):
            counts = store.count, len(store.images), store.file.stem
            log.warning("There is time for %d of the %d %s images. More --minutes would use them all.", *counts)
    images, validation = (_with_boxes(store.images.first(store.count)) for store in (maps, held_back))
    pictures = [held_back.picture(i % len(validation)) for i in range(_TIMED_PER_CORE * core_count())]
    start = time.monotonic()
    timed = sum(1 for _ in thread_map(lambda pixels: network(pixels, alone=False), pictures))
    seconds = (time.monotonic() - start) / timed
    if progress.copies is None:
        spare = budget.seconds(MAPS_WITH_COPIES) / seconds - len(material.images)
        rounds = min(len(POSES), (epochs or math.inf) // _EPOCHS_PER_COPY)
        progress.copies = int(max(min(spare, rounds * len(images), _MOST_MAPS - len(images)), 0))
    if progress.copies and len(images) == len(material.images):
        maps = replace(maps, images=images.with_copies(progress.copies))
        maps.fill(network, budget.after(TRAINING_MAPS) if fresh else 0, 0)
    return Material(images, validation, maps, held_back, seconds)


def _by_turn(samples: Sequence[Sample]) -> list[Sample]:
    """A shuffle, so that any number of the first images are a fair sample."""
    waits = np.random.default_rng(0).random(len(samples)) * [1 if len(s.boxes) else _EMPTY_LATER for s in samples]
    return [samples[i] for i in np.argsort(waits)]


def _with_boxes(store: ImageStore) -> ImageStore:
    if not store.objects().any():
        raise SeasightError(f"The {store.file.stem} images that could be read hold no boxes. Annotate more of them.")
    return store


def _remove(file: Path) -> None:
    with suppress(OSError):  # Windows keeps a file that is still mapped; it goes with the work folder
        file.unlink()
