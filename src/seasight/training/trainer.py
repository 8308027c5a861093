"""One run of training, from annotated images to a network that is ready for export."""

import math
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from seasight.datasets import Sample
from seasight.datasets.dataset import fingerprint
from seasight.datasets.splitting import Parts, hold_out
from seasight.detection.letterbox import padding
from seasight.detection.manifest import Manifest, Training
from seasight.errors import Failure, SeasightError, log
from seasight.network.architectures import MOBILE, SLIM
from seasight.network.branches import Branch
from seasight.network.hardware import Hardware
from seasight.network.mobile import keep_costly_kernels
from seasight.network.model import Network
from seasight.network.pretrained import DownloadError
from seasight.training.budget import GRID_SEARCH, TEACHING, TEST_REPORT, Budget, closing_seconds
from seasight.training.checkpoint import Progress, load_checkpoint
from seasight.training.config import PUBLISHED, SCRATCH, TrainingConfig
from seasight.training.data.additional import add_additional
from seasight.training.data.batches import seed_everything
from seasight.training.data.conditions import Measured, seen_conditions
from seasight.training.data.frozen_branch import add_features
from seasight.training.data.images import suitable_size
from seasight.training.data.phases import TrainingData, phases
from seasight.training.data.sampling import Levels, Sampler
from seasight.training.data.teacher import Teacher
from seasight.training.loop.learner import Learner
from seasight.training.loop.run import Run, Schedule
from seasight.training.loop.validation import Validator
from seasight.training.presets import with_preset
from seasight.training.starting_weights import StartingWeights, published_start, read_start
from seasight.version import __version__

WORK_FOLDER = ".training"
REFINER_SHARE = 0.2
_ON_THE_CARD = ("preset", "seed", "credit", "frozen", "compact", "domain_aware", "new_sites", "teacher")


@dataclass(frozen=True, eq=False)
class Trained:
    """A trained network, and all that its export needs.

    Attributes:
        network: Without its branch, if that is `frozen`.
        model: Its manifest so far.
        levels: Of the `validation` images.
        for_refiner: Training images that the detector never saw.
        objects: The number of each class in the training images.
        for_report: The test images if there is time for them, else the validation images.
    """

    config: TrainingConfig
    network: Network
    frozen: Branch | None
    model: Manifest
    parts: Parts
    validation: list[Sample]
    levels: Levels
    for_refiner: list[Sample]
    objects: list[int]
    for_report: list[Sample]
    failures: list[Failure]


class Trainer:
    """A run that is ready to learn: new, or as a kill left it. `began` is when the user's clock started."""

    def __init__(self, parts: Parts, out: Path, options: TrainingConfig, began: float) -> None:
        self.parts = parts
        self.out = out
        self.work = out / WORK_FOLDER
        self.checkpoint = self.work / "checkpoint.pt"
        self.hardware = Hardware.choose(options.device)
        self.config, network, start = self._build(options)
        self.progress, self.tensors = self._resume_or_begin(network, start)
        config = self.config
        described = f"{config.stages.describe(config.frozen)} at {config.image_size} pixels"
        log.info("Training %s, from %s, on %s.", described, self.progress.start, self.hardware)
        self.budget = Budget(config.minutes, began - self.progress.seconds)
        self.parameters = network.sizes()
        self.frozen = network.branch if config.frozen else None
        if self.frozen:
            network.branch = None  # it is not copied, averaged or saved
        self.learner = Learner(network, self.hardware, config.optimiser, self.progress.start)
        if config.yolo == MOBILE and self.progress.start != SCRATCH and self.hardware.device.type == "cpu":
            keep_costly_kernels(network.model)  # the optimisers still list them, so that a run can change its device

    def train(self, report: bool) -> Trained:
        """Learn for as long as leaves time for the export, and for a `report`."""
        config, parts, network = self.config, self.parts, self.learner.averaged
        training = parts.training
        for_refiner = list[Sample]()
        if config.refiner:
            training, for_refiner = hold_out(parts, REFINER_SHARE, config.seed)
            log.info("%d of the training images are kept from the detector, to teach the refiner.", len(for_refiner))
        teacher = self._teacher(training)
        with TrainingData.stored(training, parts.validation, config, self.work, teacher) as data:
            additional = add_additional(data.images, config, teacher, parts.reserved)
            failures = data.images.failures + data.validation.failures
            if self.frozen:
                add_features(data, self.frozen, network.pad_to, self.budget, config.epochs, self.progress)
            seen = Measured.of(data.images.samples, every=config.domain_aware)
            validation = data.validation.samples
            new = Measured.of(validation)
            model = Manifest(
                name=self.out.name,
                classes=tuple(network.names.values()),
                image_size=config.image_size,
                stride=network.pad_to,
                conf=0,
                nms_iou=config.nms_iou,
                stages=config.stages,
                uncountable=tuple(config.uncountable),
                conditions=seen_conditions(seen, new),
            )
            sampler = Sampler(data.pool, seen.levels if config.domain_aware else None, new.levels)
            for_report = self._fit(data, model, sampler, len(for_refiner), report)
            objects = data.images.objects().tolist()
            options = config.without_folders()
            model.training = Training(
                **{name: options[name] for name in _ON_THE_CARD},
                seasight=__version__,
                start=self.progress.start,
                images=len(data.images.samples),
                views=self.progress.pictures,
                minutes=round(self.budget.spent / 60, 1),
                device=str(self.hardware),
                others=additional,
                parameters=self.parameters,
                config=options,
            )
        return Trained(
            config,
            network,
            self.frozen,
            model,
            parts,
            validation,
            new.levels,
            for_refiner,
            objects,
            for_report,
            failures,
        )

    def _build(self, options: TrainingConfig) -> tuple[TrainingConfig, Network, StartingWeights | None]:
        """The whole configuration and its network. The default preset gives way if its branch cannot be had."""
        config = with_preset(options, self.hardware.device.type, suitable_size(self.parts.training))
        start = None if config.weights in {PUBLISHED, SCRATCH} else read_start(config.weights)
        if start and "yolo" not in options.model_fields_set:
            config = config.model_copy(update={"yolo": start.yolo or "yolov8n"})
        if start and start.yolo == SLIM and config.branch == "none":
            raise SeasightError("Those --weights were trained beside a branch, and need it. Use --preset default.")
        seed_everything(config.seed)
        network = Network(self.parts.training[0].boxes.classes, config.yolo, config.stages.branch, config.attention)
        try:
            if network.branch:
                network.branch.load_pretrained(config.branch_weights)
        except DownloadError as error:
            if options.preset != "default" or options.branch != "none" or options.frozen:
                raise
            log.warning("%s Without it, this run uses --preset nano, which learns more slowly.", error)
            return self._build(options.model_copy(update={"preset": "nano"}))
        return config, network, start

    def _resume_or_begin(self, network: Network, start: StartingWeights | None) -> tuple[Progress, dict[str, Any]]:
        data = fingerprint([*self.parts.training, *self.parts.validation])
        if self.checkpoint.exists():
            progress, tensors = load_checkpoint(self.checkpoint, self.config, data)
            log.info("Resuming at %.0f%%, after %.1f minutes.", 100 * progress.fraction, progress.seconds / 60)
            return progress, tensors
        if self.config.weights == PUBLISHED:
            start = published_start(self.config.yolo)
        if start:
            start.load_into(network, self.config.yolo)
        shutil.rmtree(self.work, ignore_errors=True)  # features without a checkpoint may be another run's
        self.work.mkdir(parents=True)
        return Progress(self.config.model_dump(mode="json"), data, start.name if start else SCRATCH), {}

    def _teacher(self, training: list[Sample]) -> Teacher | None:
        if self.config.teacher is None:
            return None
        teacher = Teacher(self.config.teacher, training[0].boxes.classes, self.work / "teacher.jsonl", self.hardware)
        if self.progress.unlabelled is None:
            spare = teacher.frames_within(self.budget.seconds(TEACHING), training) - len(training)
            self.progress.unlabelled = max(spare, len(training) / 10)
        teacher.capacity = self.progress.unlabelled
        return teacher

    def _fit(self, data: TrainingData, model: Manifest, sampler: Sampler, refining: int, report: bool) -> list[Sample]:
        """Run the schedule. Returns the images that there is time to report on."""
        config, budget = self.config, self.budget
        validator = Validator(self.learner.averaged, self.hardware, model, data.validation, data.validation_features)
        run = Run(self.learner, validator, self.progress, self.checkpoint, budget, self.tensors)
        millions = sum(self.parameters.values()) / 1e6
        per_image = data.branch_seconds + validator.seconds_per_image
        if self.hardware.device.type != "cpu":  # the exported network runs on the CPU, wherever it trained
            per_image = max(data.branch_seconds, 0.01 * millions)
        for_report = self._for_report(data.validation.samples, per_image) if report else []
        shapes = {tuple(size + padding(size, model.stride)) for size in data.validation.sizes}
        counts = len(shapes), len(data.validation), refining, len(for_report)
        closing = validator.seconds + closing_seconds(config, millions, per_image, *counts)
        if config.grid_search and budget.minutes:
            closing += budget.seconds(GRID_SEARCH)
        deadline = budget.deadline(closing, begun=self.progress.pictures > 0)
        pictures = (config.epochs or math.inf) * len(data.images)
        seed_everything(config.seed + self.progress.pictures)
        run.fit(Schedule(deadline, pictures), phases(data, config, model.stride, self.hardware), sampler)
        return for_report

    def _for_report(self, validation: list[Sample], per_image: float) -> list[Sample]:
        test = self.parts.test
        if any((~s.boxes.crowd).any() for s in test) and len(test) * per_image <= self.budget.seconds(TEST_REPORT):
            return test
        return sorted(validation, key=lambda sample: sample.name)
