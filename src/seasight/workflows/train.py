"""`train`: annotated images in; a model folder and its report out."""

import shutil
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from seasight.datasets import Dataset
from seasight.datasets.audit import lookalike_notes
from seasight.datasets.names import classes_named
from seasight.datasets.splitting import leak_free_parts
from seasight.detection.manifest import CARD_FILE, MANIFEST_FILE, MODEL_FILES, Manifest
from seasight.errors import Failure, SeasightError, log, needs_extra
from seasight.files import PathLike, write_text
from seasight.notebook import Shown
from seasight.outputs import OutputFolder
from seasight.report.card import model_card
from seasight.training.config import TrainingConfig
from seasight.training.presets import read_preset
from seasight.workflows.data import read_for_training


@dataclass(frozen=True)
class TrainedModel(Shown):
    """A finished model. Pass `folder` wherever a model is asked for. `report` is the page that evaluates it."""

    folder: Path
    manifest: Manifest
    report: Path | None
    failures: tuple[Failure, ...]


def train(
    data: PathLike | Dataset, out: PathLike, *, images: PathLike | None = None, report: bool = True, **options: Any
) -> TrainedModel:
    """Train a detector, write its model folder, and evaluate it. After a kill, the same call resumes.

    The preset chooses each option that is left out, or None.

    Args:
        data: A data set in any format that `read_dataset` knows. It is only read. Training images with
            near-duplicates in validation or test are left out.
        out: The model folder. It must not hold a finished model.
        images: The folder of the images, if an annotation file is not near them.
        report: End with `evaluate`, on the test split if there is one.
    """
    began = time.monotonic()
    given = TrainingConfig.of(**options)
    read_preset(given.preset)  # a mistake must not wait for the data to be read
    folder = OutputFolder(out)
    if (folder / MANIFEST_FILE).exists():
        raise SeasightError(f"{out} already holds a model. Choose another --out, or delete that folder.")
    folder.require_free(*MODEL_FILES)
    dataset = read_for_training(data, images, given.seed)
    for note in lookalike_notes(dataset.classes):
        log.warning("%s", note)
    given = given.model_copy(update={"uncountable": classes_named(given.uncountable, dataset.classes)})
    failures = list(dataset.failures)
    parts = leak_free_parts(dataset, given.seed, failures)
    for purpose, samples in (("training", parts.training), ("validation", parts.validation)):
        if not any((~sample.boxes.crowd).any() for sample in samples):
            raise SeasightError(f"The {purpose} images that could be read hold no boxes. Annotate more of them.")
    with needs_extra("train", "Training"):
        from seasight.export.model_folder import export_model
        from seasight.training.trainer import WORK_FOLDER, Trainer
    from seasight.workflows.evaluate import evaluate

    origin = " held out from them" if parts.held_out else ""
    log.info("%d training images, and %d%s for validation.", len(parts.training), len(parts.validation), origin)
    with folder.reserved(*MODEL_FILES):
        trained = Trainer(parts, folder.path, given, began).train(report)
        model = export_model(trained, folder.path)
        write_text(folder / CARD_FILE, model_card(model))
        shutil.rmtree(folder / WORK_FOLDER, ignore_errors=True)
    page = None
    assert model.validation
    assert model.speed
    log.info("Wrote %s. Validation mAP50: %.3f, with the threshold at %g.", out, model.validation.map50, model.conf)
    log.info("Here it runs at %g images a second, on the CPU.", model.speed.images_per_second)
    if model.validation.is_useless:
        log.warning("This model finds next to nothing: do not count with it. Train for longer, or annotate more.")
    if trained.for_report:
        split = "test" if trained.for_report[0].split == "test" else "val"
        scored = replace(dataset, samples=tuple(replace(s, split=split) for s in trained.for_report), failures=())
        try:
            failures += evaluate(scored, folder / "report", model=folder.path).failures
            page = folder / "report/report.html"
        except SeasightError as error:
            log.warning("The model is whole, but has no report: %s", error)
    return TrainedModel(folder.path, model, page, (*failures, *trained.failures))


train.__doc__ = (train.__doc__ or "") + "".join(
    f"    {name}: {field.description}\n" for name, field in TrainingConfig.model_fields.items()
)
