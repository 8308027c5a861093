"""The `nano` preset: YOLOv8n, from annotated images to a model folder."""

import hashlib
import math
import shutil
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from seasight.datasets import Sample
from seasight.detection.manifest import Manifest, Training
from seasight.errors import Failure, SeasightError, log
from seasight.network.yolo import build_nano
from seasight.training.batches import seed_everything
from seasight.training.checkpoint import Progress, load_checkpoint
from seasight.training.hardware import Hardware
from seasight.training.learner import Learner
from seasight.training.loop import Phase, Run, Schedule
from seasight.training.publish import publish, seen_conditions
from seasight.training.settings import Settings
from seasight.training.start import SCRATCH, load_start
from seasight.training.store import ImageStore
from seasight.training.views import FrameViews, WindowViews, window_side
from seasight.version import __version__

WORK_FOLDER = ".training"
_CPU_BATCH_PIXELS = 4 * 640 * 640  # larger batches are no faster per image, and take fewer steps


def train_nano(
    training: Sequence[Sample], validation: Sequence[Sample], out: Path, settings: Settings, began: float
) -> tuple[Manifest, list[Failure]]:
    """Train, or resume, and write the model folder. `began` is when the user's clock started."""
    hardware = Hardware.choose(settings.device)
    work = out / WORK_FOLDER
    checkpoint, job = work / "checkpoint.pt", _job([*training, *validation], settings)
    seed_everything(settings.seed)
    network = build_nano(training[0].boxes.classes, settings.image_size)
    if checkpoint.exists():
        progress, tensors = load_checkpoint(checkpoint, job)
        log.info("Resuming at %.0f%%, after %.1f minutes.", 100 * progress.fraction, progress.seconds / 60)
    else:
        progress, tensors = Progress(job, load_start(network, settings.weights)), {}
    log.info("Training YOLOv8n from %s on %s.", progress.start, hardware)
    learner = Learner(network, hardware, pretrained=progress.start != SCRATCH)
    work.mkdir(parents=True, exist_ok=True)
    try:
        with (
            closing(_store(training, "training", settings, work)) as images,
            closing(_store(validation, "validation", settings, work)) as held_back,
        ):
            conditions = seen_conditions(images.samples)
            run = Run(learner, held_back, progress, checkpoint, began)
            if tensors:
                run.restore(tensors)
            seed_everything(settings.seed + progress.views)
            run.fit(_schedule(run, images, settings))
            record = Training(
                seasight=__version__,
                preset="nano",
                start=progress.start,
                images=len(images),
                views=progress.views,
                minutes=round(run.seconds / 60, 1),
                device=str(hardware),
                seed=settings.seed,
                credit=settings.credit,
            )
            manifest = publish(learner.averaged, out, images, held_back, conditions, record, settings.held_out)
    finally:
        for file in work.glob("*.pixels"):
            file.unlink()
    manifest.write(out)
    shutil.rmtree(work)
    return manifest, images.failures + held_back.failures


def _job(samples: Sequence[Sample], settings: Settings) -> str:
    """A digest of all that must not change between a kill and a restart. The time and device may."""
    digest = hashlib.sha256(repr((settings.image_size, settings.seed, str(settings.weights))).encode())
    for sample in samples:
        digest.update(repr((sample.name, sample.size, sample.boxes.class_name)).encode() + sample.boxes.xyxy.tobytes())
    return digest.hexdigest()


def _store(samples: Sequence[Sample], purpose: str, settings: Settings, work: Path) -> ImageStore:
    store = ImageStore.build(samples, settings.image_size, work / f"{purpose}.pixels")
    if not store.objects().any():
        raise SeasightError(f"The {purpose} images that could be read hold no boxes. Annotate more of them.")
    return store


def _schedule(run: Run, images: ImageStore, settings: Settings) -> Schedule:
    """Mosaics first (of windows, on a CPU), and at the end single frames such as the model will meet."""
    on_cpu = run.learner.hardware.device.type == "cpu"
    window = window_side(images, settings.image_size) if on_cpu and settings.windows else None
    main = WindowViews(images, window) if window else FrameViews(images, settings.image_size, mosaic=True)
    last = FrameViews(images, settings.image_size, mosaic=False)
    phases = [
        Phase(views, min(max(_CPU_BATCH_PIXELS // math.prod(views.size), 8), 16) if on_cpu else 16)
        for views in (main, last)
    ]
    deadline = math.inf
    if settings.minutes:
        needed = _closing_seconds(run) + run.seconds
        if needed >= 60 * settings.minutes and not run.progress.views:
            raise SeasightError(
                f"Reading, validating and exporting alone take about {needed:.0f} seconds here. "
                f"Give more than --minutes {settings.minutes:g}."
            )
        deadline = time.monotonic() + 60 * settings.minutes - needed
    return Schedule(phases[0], phases[1], deadline, (settings.epochs or math.inf) * len(images))


def _closing_seconds(run: Run) -> float:
    """An estimate, on the safe side, of the last validation, the export, and the exported model's validation."""
    per_image = run.seconds_per_validation_image
    if run.learner.hardware.device.type != "cpu":
        per_image = max(per_image, 0.03)  # the exported model runs on the CPU
    return 4 + per_image * (30 + 2 * len(run.validation))
