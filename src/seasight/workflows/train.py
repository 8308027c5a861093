"""`train`: annotated images in; a model folder and its report out."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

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
from seasight.training.options import Options
from seasight.workflows.data import read_for_training

_DEFAULT_MINUTES = 30
_PAPER_EPOCHS = 300


@dataclass(frozen=True)
class TrainedModel(Shown):
    """A finished model. Pass `folder` wherever a model is asked for. `report` is the page that evaluates it."""

    folder: Path
    manifest: Manifest
    report: Path | None
    failures: tuple[Failure, ...]


def train(
    data: PathLike | Dataset,
    out: PathLike,
    *,
    preset: str = "default",
    minutes: float | None = None,
    epochs: int | None = None,
    weights: PathLike | None = None,
    yolo: str | None = None,
    enhance: bool | None = None,
    gain: str = "percentile",
    branch: str | None = None,
    branch_weights: PathLike | None = None,
    frozen: bool | None = None,
    attention: bool | None = None,
    refiner: bool | None = None,
    grid_search: bool = False,
    int8: bool | None = None,
    compact: bool = False,
    image_size: int | None = None,
    batch: int | None = None,
    windows: bool | None = None,
    domain_aware: bool = False,
    new_sites: bool = False,
    extra: PathLike | Sequence[PathLike] = (),
    empty: PathLike | Sequence[PathLike] = (),
    teacher: PathLike | None = None,
    unlabelled: PathLike | Sequence[PathLike] = (),
    device: str = "auto",
    seed: int = 0,
    credit: str = "",
    uncountable: Sequence[str] = (),
    images: PathLike | None = None,
    report: bool = True,
) -> TrainedModel:
    """Train a detector, write its model folder, and evaluate it. After a kill, the same call resumes.

    An option that is None is chosen by the preset.

    Args:
        data: A data set in any format that `read_dataset` knows. It is only read. Training images with
            near-duplicates in validation or test are left out.
        out: The model folder. It must not hold a finished model.
        preset: `"default"` learns fastest, `"nano"` runs fastest, and `"paper"` is Lateef and Abdul Jabbar's.
        minutes: The time for everything, export and report included. Without `epochs` the default is 30.
        epochs: Stop after this many pictures per training image. Without `minutes`, `paper` takes 300.
        weights: Start from an Ultralytics `.pt` file, a Seasight model, or `"scratch"`. The default is
            the architecture's published weights, if they can be had.
        yolo: `"mobile"`, which runs fastest, or one of Ultralytics' architectures, such as `"yolo26n"`.
        enhance: Stage 1, MSRCR.
        gain: MSRCR's, as in `msrcr`.
        branch: The pretrained network beside YOLO's backbone: `"dinov2"`, `"dinov2-short"`, `"dinov2-base"`,
            `"resnet50"`, `"resnet50-half"` or `"none"`.
        branch_weights: A copy of the branch's `model.safetensors`, in place of a download.
        frozen: The branch does not learn, and runs only once per image.
        attention: CBAM on P4 and P5.
        refiner: Stage 3, LightGBM, taught by a fifth of the training images.
        grid_search: Search the paper's grid of LightGBM settings.
        int8: Quantise the network, if that costs under 0.01 of validation mAP50.
        compact: Store the weights once, in 8 bits, which makes the folder a quarter of the size.
        image_size: The long side, in pixels, at which the network sees images.
        batch: Pictures per step.
        windows: Train mostly on small windows around the objects, if those are small.
        domain_aware: Draw more often from rare and weak domain levels, and add simulated water to the pictures.
        new_sites: Vary the animals' sizes and the camera widely, for a model that must work at other sites.
        extra: Data sets from elsewhere, only to learn from.
        empty: Images or video that show none of the classes.
        teacher: A slower, better model to distil.
        unlabelled: Images or video for the teacher to label.
        device: `"auto"`, `"cpu"`, `"mps"`, `"cuda"` or `"cuda:N"`.
        seed: For the starting weights, the augmentation and any hold-out.
        credit: Who made the data, and on what terms. It goes on the model card.
        uncountable: Classes, such as a reef, that a survey should give only as present or absent.
        images: The folder of the images, if an annotation file is not near them.
        report: End with `evaluate`, on the test split if there is one.
    """
    given, began = locals(), time.monotonic()
    options = Options.of(**{name: given[name] for name in Options.model_fields})
    if minutes is None and epochs is None:
        length = {"epochs": _PAPER_EPOCHS} if options.preset == "paper" else {"minutes": _DEFAULT_MINUTES}
        options = options.model_copy(update=length)
    folder = OutputFolder(out)
    if (folder / MANIFEST_FILE).exists():
        raise SeasightError(f"{out} already holds a model. Choose another --out, or delete that folder.")
    folder.require_free(*MODEL_FILES)
    dataset = read_for_training(data, images, seed)
    for note in lookalike_notes(dataset.classes):
        log.warning("%s", note)
    options = options.model_copy(update={"uncountable": classes_named(uncountable, dataset.classes)})
    failures = list(dataset.failures)
    parts = leak_free_parts(dataset, seed, failures)
    for purpose, samples in (("training", parts.training), ("validation", parts.validation)):
        if not any((~sample.boxes.crowd).any() for sample in samples):
            raise SeasightError(f"The {purpose} images that could be read hold no boxes. Annotate more of them.")
    with needs_extra("train", "Training"):
        from seasight.training.trainer import train_model
    from seasight.workflows.evaluate import evaluate

    origin = " held out from them" if parts.held_out else ""
    log.info("%d training images, and %d%s for validation.", len(parts.training), len(parts.validation), origin)
    with folder.reserved(*MODEL_FILES):
        trained = train_model(parts, folder.path, options, began, report)
        write_text(folder / CARD_FILE, model_card(trained.manifest))
    model, page = trained.manifest, None
    assert model.validation
    assert model.speed
    log.info("Wrote %s. Validation mAP50: %.3f, with the threshold at %g.", out, model.validation.map50, model.conf)
    log.info("Here it runs at %g images a second, on the CPU.", model.speed.images_per_second)
    if model.validation.is_useless:
        log.warning("This model finds next to nothing: do not count with it. Train for longer, or annotate more.")
    if trained.reported:
        split = "test" if trained.reported[0].split == "test" else "val"
        scored = replace(dataset, samples=tuple(replace(s, split=split) for s in trained.reported), failures=())
        try:
            failures += evaluate(scored, folder / "report", model=folder.path).failures
            page = folder / "report/report.html"
        except SeasightError as error:
            log.warning("The model is whole, but has no report: %s", error)
    return TrainedModel(folder.path, model, page, (*failures, *trained.failures))
