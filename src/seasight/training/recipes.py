"""The presets: from a user's options, the data and the device to everything that a run needs to know."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from seasight.datasets import Sample
from seasight.detection.letterbox import STRIDE
from seasight.detection.manifest import Stages
from seasight.detection.runtime import has_exact_int8
from seasight.errors import SeasightError, log
from seasight.network.architectures import SLIM
from seasight.training.options import Options

_OBJECT_PIXELS = 46  # the side that a typical object should have, for a branch with a stride of 16
_SIZES = 448, 960


@dataclass(frozen=True)
class Recipe:
    """How to train. A checkpoint serves only the same recipe.

    Attributes:
        frozen: The branch does not learn, so its maps are computed once.
        refiner: Stage 3 learns from a fifth of the training images, which the detector does not see.
        batch: Pictures per step, or None for as many as suit the device.
    """

    stages: Stages
    frozen: bool
    refiner: bool
    refiner_filter: float
    nms_iou: float
    sgd: bool
    int8: bool
    image_size: int
    batch: int | None
    windows: bool
    domain_aware: bool
    new_sites: bool
    compact: bool

    def __str__(self) -> str:
        return f"{self.stages.describe(self.frozen)} at {self.image_size} pixels"


def recipe_for(options: Options, samples: Sequence[Sample], device: str, start_yolo: str | None) -> Recipe:
    """Fill in what the options leave to the preset. `start_yolo` is the architecture of the starting weights."""
    default, paper = options.preset == "default", options.preset == "paper"
    named = options.branch or ("dinov2" if default else "resnet50" if paper else "none")
    branch = None if named == "none" else named
    if options.frozen and not branch:
        raise SeasightError("--frozen is about the branch, and this network has none. Name one with --branch.")
    frozen = bool(branch) and _chosen(options.frozen, default and device != "cuda")
    if frozen and options.new_sites:
        raise SeasightError("--new-sites needs a network that learns whole. Add --no-frozen, or use --preset nano.")
    if start_yolo == SLIM and not branch:
        raise SeasightError("Those --weights were trained beside a branch, and need it. Use --preset default.")
    refiner = _chosen(options.refiner, paper or options.grid_search)
    if options.grid_search and not refiner:
        raise SeasightError("--grid-search is for the refiner. Leave out one of it and --no-refiner.")
    if options.unlabelled and not options.teacher:
        raise SeasightError("--unlabelled needs a model to label it. Name one with --teacher.")
    if options.int8 and not has_exact_int8():
        log.warning("The model will not be quantised: checking an 8-bit network needs an x86 processor.")
    return Recipe(
        stages=Stages(
            enhance=options.gain if _chosen(options.enhance, paper or options.gain != "percentile") else None,
            yolo=options.yolo or start_yolo or (SLIM if default and branch else "yolov8n"),
            branch=branch,
            attention=_chosen(options.attention, paper or (default and bool(branch))),
        ),
        frozen=frozen,
        refiner=refiner,
        refiner_filter=0.5 if paper else 0.0,
        nms_iou=0.45 if paper else 0.5,
        sgd=paper,
        int8=_chosen(options.int8, paper) and has_exact_int8(),
        image_size=options.image_size or (suitable_size(samples) if default and frozen else 640),
        batch=options.batch or (16 if paper or device != "cpu" else None),
        windows=_chosen(options.windows, (frozen or device == "cpu") and not paper),
        domain_aware=options.domain_aware,
        new_sites=options.new_sites,
        compact=options.compact,
    )


def suitable_size(samples: Sequence[Sample]) -> int:
    """The smallest long side that shows the objects well. A smaller image is cheaper, to learn from and to run on.

    Each class counts equally, as it does in mAP. Images are not enlarged.
    """
    sides = np.concatenate([np.sqrt(sample.boxes.area) / max(sample.size) for sample in samples])
    class_id = np.concatenate([sample.boxes.class_id for sample in samples])
    if not len(class_id):
        raise SeasightError("The training images hold no boxes. Annotate some of them.")
    typical = np.exp(np.mean([np.log(np.median(sides[class_id == kind])) for kind in np.unique(class_id)]))
    native = float(np.median([max(sample.size) for sample in samples]))
    return max(round(min(np.clip(_OBJECT_PIXELS / typical, *_SIZES), native) / STRIDE), 2) * STRIDE


def _chosen[T](option: T | None, preset: T) -> T:
    return preset if option is None else option
