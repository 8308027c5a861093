"""Turning a trained network into a model folder. Every choice here is made by running the exported files."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from seasight.boxes import Boxes
from seasight.datasets import Sample
from seasight.detection.cpu import CpuNetwork
from seasight.detection.manifest import (
    INT8_FILE,
    NETWORK_FILE,
    REFINER_FILE,
    TRIAL_NAMES,
    WEIGHTS_FILE,
    ClassResult,
    Manifest,
    Trial,
    Validation,
)
from seasight.detection.models import open_folder
from seasight.detection.pipeline import Pipeline
from seasight.errors import Failure, SeasightError, log
from seasight.evaluation import Matches, average_precision, best_threshold, mean_ap, precision_recall
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.files import write_text
from seasight.media import Frame, map_frames
from seasight.network.branches import Branch
from seasight.network.export import export_detector, export_weights, keep_boxes_only
from seasight.network.model import Network
from seasight.training.conditions import trust_table
from seasight.training.odds import Levels
from seasight.training.quantise import CALIBRATION_IMAGES, quantise
from seasight.training.recipes import Recipe
from seasight.training.speed import measure_speed
from seasight.training.validation import match_best

INT8_LOSS = 0.01
SPARE_F1 = 0.02  # F1 is flat near its peak, where a detector usually counts too few


@dataclass(frozen=True, eq=False)
class Finish:
    """What publishing needs besides the network.

    Attributes:
        levels: Of the `validation` images.
        teaching: Training images that the detector never saw, for the refiner.
        objects: The number of each class in the `training` images.
        held_out: The `validation` images were cut from the training split.
        search_seconds: For the refiner's grid search, if there is to be one.
    """

    recipe: Recipe
    validation: Sequence[Sample]
    levels: Levels
    teaching: Sequence[Sample]
    training: Sequence[Sample]
    objects: Sequence[int]
    held_out: bool
    search_seconds: float | None
    failures: list[Failure]


def publish(network: Network, frozen: Branch | None, model: Manifest, out: Path, finish: Finish) -> Manifest:
    """Write the model's files, and complete its manifest: refiner, precision, threshold, scores, trust and speed."""
    compact = finish.recipe.compact
    if not compact:
        export_weights(network.state_dict(), out / WEIGHTS_FILE)
    network.branch = frozen or network.branch
    refining = finish.recipe.refiner
    export_detector(network, out / NETWORK_FILE, model.image_size, bits=8 if compact else 16, described=refining)
    pipeline = open_folder(out, model)
    if finish.recipe.int8:  # first, so that the refiner learns from the network that it will run with
        pipeline = _try_int8(pipeline, out, finish)
    pipeline, matches = _add_refiner(pipeline, out, finish) if refining else (pipeline, _score(pipeline, finish))
    if refining and model.refiner is None:
        keep_boxes_only(out / NETWORK_FILE)
    model.conf = best_threshold(matches, SPARE_F1)
    model.validation = _validation(matches, model, finish)
    model.trust = trust_table(matches, model.conf, finish.levels)
    model.speed = measure_speed(pipeline, finish.validation)
    return model


def _add_refiner(pipeline: Pipeline, out: Path, finish: Finish) -> tuple[Pipeline, Matches]:
    # On macOS, LightGBM needs libomp, and can crash beside PyTorch. So it is loaded only where it is asked for.
    from seasight.detection.refiner import Refiner
    from seasight.training.refining import Proposed, fit_refiner

    model, recipe = pipeline.manifest, finish.recipe
    assert model.training

    def proposed(sample: Sample, frame: Frame) -> Proposed:
        return Proposed.of(pipeline, sample, frame)

    validation = _over_validation(proposed, model, finish)
    teaching = [
        image for _, image in map_frames(proposed, finish.teaching, model.decode_size, finish.failures, "Refining")
    ]
    plain = _matched([image.found for image in validation], finish)
    until = None if finish.search_seconds is None else time.monotonic() + finish.search_seconds
    fitted = fit_refiner(teaching, validation, recipe.refiner_filter, model.training.seed, until)
    if fitted is None:
        log.warning("The model has no refiner: the detector made too few true or false proposals to learn from.")
        return pipeline, plain
    pairs = zip(validation, fitted.opinions, strict=True)
    refined = _matched([image.refined(r, recipe.refiner_filter, model.nms_iou) for image, r in pairs], finish)
    _keep("refiner", model, mean_ap(plain)[0], mean_ap(refined)[0], least_gain=-1)  # it was asked for
    write_text(out / REFINER_FILE, fitted.trees)
    model.refiner = fitted.record
    return Pipeline(model, pipeline.network, Refiner(fitted.trees)), refined


def _try_int8(pipeline: Pipeline, out: Path, finish: Finish) -> Pipeline:
    model = pipeline.manifest
    chosen = finish.training[:: max(len(finish.training) // CALIBRATION_IMAGES, 1)][:CALIBRATION_IMAGES]
    shown = map_frames(lambda _, frame: pipeline.view(frame).pixels, chosen, model.decode_size, [], "Calibrating")
    pictures, before = [pixels for _, pixels in shown], mean_ap(_score(pipeline, finish))[0]
    for clipped in (False, True):
        quantise(out / NETWORK_FILE, out / INT8_FILE, pictures, clipped)
        smaller = Pipeline(model, CpuNetwork(out / INT8_FILE))
        model.int8 = _keep("int8", model, before, mean_ap(_score(smaller, finish))[0], -INT8_LOSS)
        if model.int8:
            return smaller
        del smaller  # Windows cannot replace or delete a file that is mapped
    for suffix in (".xml", ".bin"):
        (out / INT8_FILE).with_suffix(suffix).unlink()
    return pipeline


def _keep(name: str, model: Manifest, before: float, after: float, least_gain: float) -> bool:
    assert model.training
    trial = model.training.trials[name] = Trial(
        before=round(before, 4), after=round(after, 4), kept=after - before > least_gain
    )
    verdict = "kept" if trial.kept else "left out"
    log.info("Validation mAP50 is %.3f without %s and %.3f with it: %s.", before, TRIAL_NAMES[name], after, verdict)
    return trial.kept


def _over_validation[R](work: Callable[[Sample, Frame], R], model: Manifest, finish: Finish) -> list[R]:
    failures: list[Failure] = []
    results = [result for _, result in map_frames(work, finish.validation, model.decode_size, failures, "Validating")]
    if failures:
        raise SeasightError(f"{failures[0].file} could be read when training began. Put it back, and run this again.")
    return results


def _score(pipeline: Pipeline, finish: Finish) -> Matches:
    found = _over_validation(lambda _, frame: pipeline(frame, LOWEST_SCORE, alone=False), pipeline.manifest, finish)
    return _matched(found, finish)


def _matched(found: Sequence[Boxes], finish: Finish) -> Matches:
    return match_best([sample.boxes for sample in finish.validation], found)


def _validation(matches: Matches, model: Manifest, finish: Finish) -> Validation:
    map50, map50_95 = mean_ap(matches)
    precision, recall = precision_recall(matches, model.conf)
    columns = model.classes, finish.objects, matches.objects.sum(axis=0), average_precision(matches)[:, 0]
    return Validation(
        images=len(finish.validation),
        held_out=finish.held_out,
        map50=round(map50, 4),
        map50_95=round(map50_95, 4),
        precision=round(precision, 4),
        recall=round(recall, 4),
        classes={
            name: ClassResult(training_objects=seen, validation_objects=count, ap50=round(ap, 4) if count else None)
            for name, seen, count, ap in zip(*columns, strict=True)
        },
    )
