"""From annotated images to a model folder, under any preset."""

import hashlib
import math
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from seasight.datasets import Sample
from seasight.datasets.dataset import fingerprint
from seasight.datasets.splitting import Parts, hold_out
from seasight.detection.letterbox import padding
from seasight.detection.manifest import Manifest, Training
from seasight.detection.models import locate_model
from seasight.errors import Failure, log
from seasight.evaluation import Matches
from seasight.network.architectures import MOBILE
from seasight.network.branches import Branch
from seasight.network.hardware import Hardware
from seasight.network.mobile import keep_costly_kernels
from seasight.network.model import Network
from seasight.network.pretrained import DownloadError
from seasight.training.batches import seed_everything
from seasight.training.budget import GRID_SEARCH, TEACHING, TEST_REPORT, Budget, closing_seconds
from seasight.training.checkpoint import Progress, load_checkpoint
from seasight.training.conditions import Measured, seen_conditions
from seasight.training.imitation import Imitation
from seasight.training.learner import Learner
from seasight.training.loop import Phase, Run, Schedule
from seasight.training.material import Material, stored, with_maps
from seasight.training.odds import level_odds
from seasight.training.optimisers import Pretrained
from seasight.training.options import Options
from seasight.training.others import add_others
from seasight.training.publish import Finish, publish
from seasight.training.recipes import Recipe, recipe_for
from seasight.training.start import IMAGENET, SCRATCH, Start, published_start, read_start
from seasight.training.teacher import Teacher
from seasight.training.validation import Validator
from seasight.version import __version__

WORK_FOLDER = ".training"
_CHECKPOINT = "checkpoint.pt"
_PRETRAINED: dict[str, Pretrained] = {SCRATCH: "nothing", IMAGENET: "backbone"}
REFINER_SHARE = 0.2


@dataclass(frozen=True)
class Trained:
    """A finished model folder's manifest, the images to report on, and the files that could not be read."""

    manifest: Manifest
    reported: Sequence[Sample]
    failures: list[Failure]


def train_model(parts: Parts, out: Path, options: Options, began: float, report: bool) -> Trained:
    """Train, or resume, and write the model. `began` is when the user's clock started; time is left for a `report`."""
    job = _Job.begin(parts, out / WORK_FOLDER, options, began)
    model, finish, reported = _learn(job, parts, out.name, report)
    manifest = publish(job.learner.averaged, job.frozen, model, out, finish)
    manifest.write(out)
    shutil.rmtree(job.work, ignore_errors=True)
    return Trained(manifest, reported, finish.failures)


@dataclass(frozen=True, eq=False)
class _Job:
    """A run that is ready to learn: new, or as a kill left it, with that checkpoint's `tensors`."""

    options: Options
    recipe: Recipe
    learner: Learner
    frozen: Branch | None
    parameters: dict[str, int]
    progress: Progress
    tensors: dict[str, Any]
    budget: Budget
    work: Path

    @classmethod
    def begin(cls, parts: Parts, work: Path, options: Options, began: float) -> Self:
        hardware = Hardware.choose(options.device)
        start = None if options.weights in {None, SCRATCH} else read_start(str(options.weights))
        options, recipe, network = _build(parts.training, options, hardware, start)
        digest, yolo = _digest([*parts.training, *parts.validation], options, recipe), recipe.stages.yolo
        progress, tensors = _begin(network, start, options.weights is None, yolo, work / _CHECKPOINT, digest)
        log.info("Training %s, from %s, on %s.", recipe, progress.start, hardware)
        parameters, frozen = network.sizes(), network.branch if recipe.frozen else None
        if frozen:
            network.branch = None  # it is not copied, averaged or saved
        learner = Learner(network, hardware, _PRETRAINED.get(progress.start, "all"), recipe.sgd)
        if yolo == MOBILE and progress.start != SCRATCH and hardware.device.type == "cpu":
            keep_costly_kernels(network.model)  # the optimisers still list them, so that a run can change its device
        budget = Budget(options.minutes, began - progress.seconds)
        return cls(options, recipe, learner, frozen, parameters, progress, tensors, budget, work)

    def teacher(self, training: Sequence[Sample]) -> Teacher | None:
        if self.options.teacher is None:
            return None
        learner, path = self.learner, locate_model(self.options.teacher)
        on_gpu = learner.hardware.device.type == "cuda" and path.is_dir()
        device = str(learner.hardware.device) if on_gpu else "cpu"
        teacher = Teacher(path, training[0].boxes.classes, self.work / "teacher.jsonl", device)
        if on_gpu and not self.frozen:
            learner.imitation = Imitation.of(path, learner.network, self.recipe.stages.enhance, learner.hardware)
        if self.progress.unlabelled is None:
            spare = teacher.frames_within(self.budget.seconds(TEACHING), training) - len(training)
            self.progress.unlabelled = max(spare, len(training) / 10)
        teacher.capacity = self.progress.unlabelled
        return teacher

    def record(self, material: Material, others: dict[str, int]) -> Training:
        options = self.options
        return Training(
            seasight=__version__,
            preset=options.preset,
            start=self.progress.start,
            images=len(material.images.samples),
            views=self.progress.views,
            minutes=round(self.budget.spent / 60, 1),
            device=str(self.learner.hardware),
            seed=options.seed,
            credit=options.credit,
            frozen=self.recipe.frozen,
            compact=self.recipe.compact,
            domain_aware=self.recipe.domain_aware,
            new_sites=self.recipe.new_sites,
            teacher=Path(options.teacher).name if options.teacher else None,
            others=others,
            parameters=self.parameters,
        )


def _learn(job: _Job, parts: Parts, name: str, report: bool) -> tuple[Manifest, Finish, list[Sample]]:
    """Fit the network. Returns its description so far, what publishing needs, and the images to report on."""
    options, recipe, network = job.options, job.recipe, job.learner.averaged
    training, teaching = parts.training, list[Sample]()
    if recipe.refiner:
        training, teaching = hold_out(parts, REFINER_SHARE, options.seed)
        log.info("%d of the training images are kept from the detector, to teach the refiner.", len(teaching))
    teacher = job.teacher(training)
    with stored(training, parts.validation, recipe, job.work, teacher) as material:
        others = add_others(material.images, options, teacher, parts.reserved)
        failures = material.images.failures + material.validation.failures
        if job.frozen:
            material = with_maps(material, job.frozen, network.pad_to, job.budget, options.epochs, job.progress)
        own, validation = material.images.samples, material.validation.samples
        seen, new = Measured.of(own, every=recipe.domain_aware), Measured.of(validation)
        model = Manifest(
            name=name,
            classes=tuple(network.names.values()),
            image_size=recipe.image_size,
            stride=network.pad_to,
            conf=0,
            nms_iou=recipe.nms_iou,
            stages=recipe.stages,
            uncountable=tuple(options.uncountable),
            conditions=seen_conditions(seen, new),
        )

        def lifted(matches: Matches | None) -> dict[Sample, float]:
            return dict(zip(own, level_odds(seen.levels, new.levels, matches), strict=True))

        phases = material.phases(recipe, model.stride, lifted if recipe.domain_aware else None)
        reported = _fit(job, material, model, phases, len(teaching), parts.test if report else None)
        model.training, objects = job.record(material, others), material.images.objects().tolist()
    search = job.budget.seconds(GRID_SEARCH) if options.grid_search else None
    finish = Finish(recipe, validation, new.levels, teaching, training, objects, parts.held_out, search, failures)
    return model, finish, reported


def _fit(
    job: _Job, material: Material, model: Manifest, phases: Sequence[Phase], teaching: int, test: list[Sample] | None
) -> list[Sample]:
    """Learn for as long as leaves time for what follows. Returns the images to report on: none if `test` is None."""
    options, budget, hardware, parameters = job.options, job.budget, job.learner.hardware, sum(job.parameters.values())
    validator = Validator(job.learner.averaged, hardware, model, material.validation, material.validation_maps)
    run = Run(job.learner, validator, job.progress, job.work / _CHECKPOINT, budget)
    if job.tensors:
        run.restore(job.tensors)
    validation = sorted(material.validation.samples, key=lambda sample: sample.name)
    per_image = _exported_seconds(material, validator, hardware, parameters)
    reported = [] if test is None else _to_report(test, validation, per_image, budget)
    shapes = {tuple(size + padding(size, model.stride)) for size in material.validation.sizes}
    counts = len(shapes), len(validation), teaching, len(reported)
    closing = validator.seconds + closing_seconds(job.recipe, parameters / 1e6, per_image, *counts)
    closing += budget.seconds(GRID_SEARCH) if options.grid_search and budget.minutes else 0
    deadline = budget.deadline(closing, bool(job.progress.views))
    seed_everything(options.seed + job.progress.views)
    run.fit(Schedule(phases[0], phases[1], deadline, (options.epochs or math.inf) * len(material.images)))
    return reported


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
    network: Network, start: Start | None, published: bool, yolo: str, checkpoint: Path, job: str
) -> tuple[Progress, dict[str, Any]]:
    """A killed run's progress and tensors; or else load the starting weights, and make an empty work folder."""
    if checkpoint.exists():
        progress, tensors = load_checkpoint(checkpoint, job)
        log.info("Resuming at %.0f%%, after %.1f minutes.", 100 * progress.fraction, progress.seconds / 60)
        return progress, tensors
    if start := published_start(yolo) if published else start:
        start.load_into(network, yolo)
    shutil.rmtree(checkpoint.parent, ignore_errors=True)  # maps without a checkpoint may be another job's
    checkpoint.parent.mkdir(parents=True)
    return Progress(job, start.name if start else SCRATCH), {}


def _digest(samples: Sequence[Sample], options: Options, recipe: Recipe) -> str:
    """A digest of all that must not change between a kill and a restart. The time and device may."""
    chosen = options.model_dump_json(exclude={"minutes", "device", "credit", "uncountable"})
    following = recipe.stages, recipe.frozen, recipe.image_size  # these can change with the device
    return hashlib.sha256(repr((chosen, following, fingerprint(samples))).encode()).hexdigest()


def _exported_seconds(material: Material, validator: Validator, hardware: Hardware, parameters: int) -> float:
    """What the exported network will take per image, on the safe side. It runs on the CPU, wherever it trained."""
    if hardware.device.type == "cpu":
        return material.branch_seconds + validator.seconds_per_image
    return max(material.branch_seconds, 0.01 * parameters / 1e6)


def _to_report(test: list[Sample], validation: list[Sample], per_image: float, budget: Budget) -> list[Sample]:
    annotated = any((~sample.boxes.crowd).any() for sample in test)
    return test if annotated and len(test) * per_image <= budget.seconds(TEST_REPORT) else validation
