"""`train`: annotated images in, a model folder out."""

import time
from dataclasses import dataclass
from pathlib import Path

from seasight.datasets import Dataset, read_dataset
from seasight.datasets.audit import lookalike_notes
from seasight.datasets.splitting import training_and_validation
from seasight.detection.manifest import CARD_FILE, MANIFEST_FILE, Manifest
from seasight.errors import Failure, SeasightError, log, needs_extra
from seasight.files import PathLike, output_folder, write_text
from seasight.report.card import model_card

_DEFAULT_MINUTES = 30


@dataclass(frozen=True)
class TrainedModel:
    """A finished model. Pass `folder` wherever a model is asked for."""

    folder: Path
    manifest: Manifest
    failures: tuple[Failure, ...]


def train(
    data: PathLike | Dataset,
    out: PathLike,
    *,
    preset: str = "nano",
    minutes: float | None = None,
    epochs: int | None = None,
    weights: PathLike | None = None,
    image_size: int = 640,
    windows: bool = True,
    device: str = "auto",
    seed: int = 0,
    credit: str = "",
    images: PathLike | None = None,
) -> TrainedModel:
    """Train a detector and write its model folder. After a kill, the same call resumes.

    Args:
        data: A data set in any format that `read_dataset` knows. It is only read. Training images with
            twins in validation or test are left out.
        out: The model folder. It must not hold a finished model.
        preset: `"nano"` is YOLOv8n.
        minutes: The time for everything, export included. The default is 30, unless `epochs` is given.
        epochs: Stop after this many pictures per training image, if the time has not run out first.
        weights: Start from a YOLOv8n `.pt` file, a Seasight model, or `"scratch"`. The default is
            Ultralytics' COCO weights where they can be had, else scratch.
        image_size: The long side, in pixels, at which the network sees images.
        windows: On a CPU, train mostly on small windows around the objects, if those are small.
        device: `"auto"`, `"cpu"`, `"mps"`, `"cuda"` or `"cuda:N"`.
        seed: For the starting weights and the augmentation.
        credit: Who made the data, and on what terms. It goes on the model card.
        images: The folder of the images, if an annotation file is not near them.
    """
    began = time.monotonic()
    if preset.lower() != "nano":
        raise SeasightError(f"There is no preset '{preset}'. Choose nano.")
    folder = output_folder(out)
    if (folder / MANIFEST_FILE).exists():
        raise SeasightError(f"{out} already holds a model. Choose another --out, or delete that folder.")
    with needs_extra("train", "Training"):
        from seasight.training.nano import train_nano
        from seasight.training.settings import Settings
    if minutes is None and epochs is None:
        minutes = _DEFAULT_MINUTES
    dataset = data if isinstance(data, Dataset) else read_dataset(data, images)
    held_out = not dataset.split("val")
    settings = Settings(minutes, epochs, weights, image_size, windows, device, seed, credit, held_out)
    for note in lookalike_notes(dataset.classes):
        log.warning("%s", note)
    unreadable = list(dataset.failures)
    training, validation = training_and_validation(dataset, seed, unreadable)
    origin = " held out from them" if held_out else ""
    log.info("%d training images, and %d%s for validation.", len(training), len(validation), origin)
    manifest, failures = train_nano(training, validation, folder, settings, began)
    write_text(folder / CARD_FILE, model_card(manifest))
    return TrainedModel(folder, manifest, (*unreadable, *failures))
