"""From annotated images to a model folder, under any preset."""

import hashlib
import math
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from seasight.datasets import Sample
from seasight.datasets.dataset import fingerprint
from seasight.datasets.splitting import Parts, hold_out
from seasight.detection.letterbox import padding
from seasight.detection.manifest import Manifest, Training
from seasight.errors import Failure, log
from seasight.network.branches import DownloadError
from seasight.network.model import Network
from seasight.training.batches import seed_everything
from seasight.training.budget import GRID_SEARCH, TEST_REPORT, Budget, closing_seconds
from seasight.training.checkpoint import Progress, load_checkpoint
from seasight.training.conditions import seen_conditions
from seasight.training.hardware import Hardware
from seasight.training.learner import Learner
from seasight.training.loop import Run, Schedule
from seasight.training.material import Material, stored, with_maps
from seasight.training.options import Options
from seasight.training.publish import Finish, publish
from seasight.training.recipes import Recipe, recipe_for
from seasight.training.start import SCRATCH, Start, coco_start, read_start
from seasight.training.validation import Validator
from seasight.version import __version__

WORK_FOLDER = ".training"
_REFINER_SHARE = 0.2


@dataclass(frozen=True)
class Trained:
    """A finished model folder's manifest, the images to report on, and the files that could not be read."""

    manifest: Manifest
    reported: Sequence[Sample]
    failures: list[Failure]


def train_model(parts: Parts, out: Path, options: Options, began: float, report: bool) -> Trained:
    """Train, or resume, and write the model. `began` is when the user's clock started; time is left for a `report`."""
    hardware, work = Hardware.choose(options.device), out / WORK_FOLDER
    start = None if options.weights in {None, SCRATCH} else read_start(str(options.weights))
    options, recipe, network = _build(parts.training, options, hardware, start)
    training, teaching = parts.training, list[Sample]()
    if recipe.refiner == "held-out":
        training, teaching = hold_out(parts, _REFINER_SHARE, options.seed)
        log.info("%d of the training images are kept from the detector, to teach the refiner.", len(teaching))
    checkpoint, job = work / "checkpoint.pt", _job([*parts.training, *parts.validation], options, recipe)
    progress, tensors = _begin(network, start, options.weights is None, recipe.stages.yolo, checkpoint, job)
    budget, parameters, stride = Budget(options.minutes, began - progress.seconds), network.sizes(), network.pad_to
    log.info("Training %s, from %s, on %s.", recipe, progress.start, hardware)
    frozen = network.branch if recipe.frozen else None
    if frozen:
        network.branch = None  # it is not copied, averaged or saved
    learner = Learner(network, hardware, progress.start != SCRATCH, recipe.sgd)
    with stored((training, parts.validation), recipe, work) as material:
        if frozen:
            material = with_maps(material, frozen, stride, budget, options.epochs, progress)
        model = Manifest(
            name=out.name,
            classes=tuple(network.names.values()),
            image_size=recipe.image_size,
            stride=stride,
            conf=0,
            nms_iou=recipe.nms_iou,
            stages=recipe.stages,
            uncountable=tuple(options.uncountable),
            conditions=seen_conditions(material.images.samples, material.validation.samples),
        )
        validator = Validator(learner.averaged, hardware, model, material.validation, material.validation_maps)
        run = Run(learner, validator, progress, checkpoint, budget)
        if tensors:
            run.restore(tensors)
        validation = sorted(material.validation.samples, key=lambda sample: sample.name)
        per_image = _exported_seconds(material, validator, hardware, sum(parameters.values()))
        reported = _to_report(parts.test, validation, per_image, budget) if report else []
        shapes = {tuple(size + padding(size, stride)) for size in material.validation.sizes}
        counts = len(shapes), len(validation), len(teaching), len(reported)
        closing = validator.seconds + closing_seconds(recipe, sum(parameters.values()) / 1e6, per_image, *counts)
        search = budget.seconds(GRID_SEARCH) if options.grid_search else None
        deadline = budget.deadline(closing + (search if search and budget.minutes else 0), bool(progress.views))
        seed_everything(options.seed + progress.views)
        views = (options.epochs or math.inf) * len(material.images)
        run.fit(Schedule(*material.phases(recipe, stride), deadline, views))
        model.training = Training(
            seasight=__version__,
            preset=options.preset,
            start=progress.start,
            images=len(material.images),
            views=progress.views,
            minutes=round(budget.spent / 60, 1),
            device=str(hardware),
            seed=options.seed,
            credit=options.credit,
            frozen=recipe.frozen,
            parameters=parameters,
        )
        objects = material.images.objects().tolist()
    failures = list(material.failures)
    finish = Finish(recipe, validation, teaching, training, objects, parts.held_out, search, failures)
    manifest = publish(learner.averaged, frozen, model, out, finish)
    manifest.write(out)
    del material, validator, run  # they map files, which Windows would then not delete
    shutil.rmtree(work, ignore_errors=True)
    return Trained(manifest, reported, failures)


def _build(
    samples: Sequence[Sample], options: Options, hardware: Hardware, start: Start | None
) -> tuple[Options, Recipe, Network]:
    """The recipe and its network, with the branch's pretrained weights. The options change if those cannot be had."""
    recipe = recipe_for(options, samples, hardware.device.type, (start.yolo or "yolov8n") if start else None)
    seed_everything(options.seed)
    stages = recipe.stages
    network = Network(samples[0].boxes.classes, stages.yolo, stages.branch, stages.attention)
    try:
        if network.branch:
            network.branch.load_pretrained(options.branch_weights)
    except DownloadError as error:
        if options.preset != "default" or options.branch or options.frozen:
            raise
        log.warning("%s Without it, this run uses --preset nano, which learns more slowly.", error)
        return _build(samples, options.model_copy(update={"preset": "nano"}), hardware, start)
    return options, recipe, network


def _begin(
    network: Network, start: Start | None, from_coco: bool, yolo: str, checkpoint: Path, job: str
) -> tuple[Progress, dict[str, Any]]:
    """A killed run's progress and tensors; or else load the starting weights, and make an empty work folder."""
    if checkpoint.exists():
        progress, tensors = load_checkpoint(checkpoint, job)
        log.info("Resuming at %.0f%%, after %.1f minutes.", 100 * progress.fraction, progress.seconds / 60)
        return progress, tensors
    if start := coco_start(yolo) if from_coco else start:
        start.load_into(network, yolo)
    shutil.rmtree(checkpoint.parent, ignore_errors=True)  # maps without a checkpoint may be another job's
    checkpoint.parent.mkdir(parents=True)
    return Progress(job, start.name if start else SCRATCH), {}


def _job(samples: Sequence[Sample], options: Options, recipe: Recipe) -> str:
    """A digest of all that must not change between a kill and a restart. The time and device may."""
    fixed = recipe.stages, recipe.frozen, recipe.refiner == "held-out", recipe.sgd, recipe.image_size
    start = options.seed, str(options.weights), str(options.branch_weights)
    return hashlib.sha256(repr((fixed, start, fingerprint(samples))).encode()).hexdigest()


def _exported_seconds(material: Material, validator: Validator, hardware: Hardware, parameters: int) -> float:
    """What the exported network will take per image, on the safe side. It runs on the CPU, wherever it trained."""
    if hardware.device.type == "cpu":
        return material.branch_seconds + validator.seconds_per_image
    return max(material.branch_seconds, 0.01 * parameters / 1e6)


def _to_report(test: list[Sample], validation: list[Sample], per_image: float, budget: Budget) -> list[Sample]:
    annotated = any((~sample.boxes.crowd).any() for sample in test)
    return test if annotated and len(test) * per_image <= budget.seconds(TEST_REPORT) else validation
