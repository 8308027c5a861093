"""Turning a trained network into a model folder. Every choice here is made by running the exported files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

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
from seasight.detection.runtime import has_exact_int8
from seasight.errors import Failure, SeasightError, log
from seasight.evaluation import Matches, average_precision, best_threshold, mean_ap, precision_recall
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.export.quantise import quantise
from seasight.export.speed import measure_speed
from seasight.export.trust import trust_table
from seasight.files import write_text
from seasight.media import Frame, map_frames
from seasight.network.export import export_detector, export_weights, keep_boxes_only
from seasight.training.budget import CALIBRATION_IMAGES, GRID_SEARCH, Budget
from seasight.training.loop.validation import match_best
from seasight.training.trainer import Trained

INT8_LOSS = 0.01
SPARE_F1 = 0.02  # F1 is flat near its peak, where a detector usually counts too few


def export_model(trained: Trained, out: Path) -> Manifest:
    """Write the model's files, and complete its manifest: refiner, precision, threshold, scores, trust and speed."""
    config, network, model = trained.config, trained.network, trained.model
    if not config.compact:
        export_weights(network.state_dict(), out / WEIGHTS_FILE)
    network.branch = trained.frozen or network.branch
    bits = 8 if config.compact else 16
    export_detector(network, out / NETWORK_FILE, model.image_size, bits=bits, described=config.refiner)
    pipeline = open_folder(out, model)
    matches = _score(pipeline, trained)
    if config.int8 and not has_exact_int8():
        log.warning("The model will not use 8-bit arithmetic, which needs an x86 processor to check it.")
    elif config.int8:  # first, so that the refiner learns from the network that it will run with
        pipeline, matches = _try_int8(pipeline, matches, out, trained)
    if config.refiner:
        pipeline, matches = _add_refiner(pipeline, matches, out, trained)
    model.conf = best_threshold(matches, SPARE_F1)
    model.validation = _validation(matches, model, trained)
    model.trust = trust_table(matches, model.conf, trained.levels)
    model.speed = measure_speed(pipeline, trained.validation)
    model.write(out)
    return model


def _add_refiner(pipeline: Pipeline, plain: Matches, out: Path, trained: Trained) -> tuple[Pipeline, Matches]:
    # On macOS, LightGBM needs libomp, and can crash beside PyTorch. So it is loaded only where it is asked for.
    from seasight.detection.refiner import Refiner
    from seasight.training.refiner.boosting import Examples, fit, record_of
    from seasight.training.refiner.proposals import examples_in

    model, config = pipeline.manifest, trained.config
    find = partial(examples_in, pipeline)
    growing = Examples.joined(_over(trained.for_refiner, find, model, "Refining"))
    stopping = Examples.joined(_over(trained.validation, find, model, "Refining"))
    if not growing.can_teach or not len(stopping.labels):
        log.warning("The model has no refiner: the detector made too few true or false proposals to learn from.")
        keep_boxes_only(out / NETWORK_FILE)
        return pipeline, plain
    until = Budget(config.minutes, 0).after(GRID_SEARCH) if config.grid_search else None
    booster, settings = fit(growing, stopping, config.seed, until)
    trees = booster.model_to_string()
    write_text(out / REFINER_FILE, trees)
    model.refiner = record_of(booster, settings, config.refiner_filter, len(trained.for_refiner))
    pipeline = Pipeline(model, pipeline.network, Refiner(trees))
    refined = _score(pipeline, trained)
    _record_trial("refiner", model, plain, refined, kept=True)
    return pipeline, refined


def _try_int8(pipeline: Pipeline, plain: Matches, out: Path, trained: Trained) -> tuple[Pipeline, Matches]:
    model, training = pipeline.manifest, trained.parts.training
    chosen = training[:: max(len(training) // CALIBRATION_IMAGES, 1)][:CALIBRATION_IMAGES]
    shown = map_frames(lambda _, frame: pipeline.view(frame).pixels, chosen, model.decode_size, [], "Calibrating")
    pictures = [pixels for _, pixels in shown]
    for clipped in (False, True):
        quantise(out / NETWORK_FILE, out / INT8_FILE, pictures, clipped)
        smaller = Pipeline(model, CpuNetwork(out / INT8_FILE))
        matches = _score(smaller, trained)
        model.int8 = mean_ap(plain)[0] - mean_ap(matches)[0] < INT8_LOSS
        _record_trial("int8", model, plain, matches, model.int8)
        if model.int8:
            return smaller, matches
        del smaller  # Windows cannot replace or delete a file that is mapped
    for suffix in (".xml", ".bin"):
        (out / INT8_FILE).with_suffix(suffix).unlink()
    return pipeline, plain


def _record_trial(name: str, model: Manifest, without: Matches, with_it: Matches, kept: bool) -> None:
    assert model.training
    before, after = (round(mean_ap(matches)[0], 4) for matches in (without, with_it))
    model.training.trials[name] = Trial(before=before, after=after, kept=kept)
    verdict = "kept" if kept else "left out"
    log.info("Validation mAP50 is %.3f without %s and %.3f with it: %s.", before, TRIAL_NAMES[name], after, verdict)


def _over[R](samples: list[Sample], work: Callable[[Sample, Frame], R], model: Manifest, title: str) -> list[R]:
    failures: list[Failure] = []
    results = [result for _, result in map_frames(work, samples, model.decode_size, failures, title)]
    if failures:
        raise SeasightError(f"{failures[0].file} could be read when training began. Put it back, and run this again.")
    return results


def _score(pipeline: Pipeline, trained: Trained) -> Matches:
    samples = trained.validation
    found = _over(samples, lambda _, frame: pipeline(frame, LOWEST_SCORE, alone=False), pipeline.manifest, "Validating")
    return match_best([sample.boxes for sample in samples], found)


def _validation(matches: Matches, model: Manifest, trained: Trained) -> Validation:
    map50, map50_95 = mean_ap(matches)
    precision, recall = precision_recall(matches, model.conf)
    columns = model.classes, trained.objects, matches.objects.sum(axis=0), average_precision(matches)[:, 0]
    return Validation(
        images=len(trained.validation),
        held_out=trained.parts.held_out,
        map50=round(map50, 4),
        map50_95=round(map50_95, 4),
        precision=round(precision, 4),
        recall=round(recall, 4),
        classes={
            name: ClassResult(training_objects=seen, validation_objects=count, ap50=round(ap, 4) if count else None)
            for name, seen, count, ap in zip(*columns, strict=True)
        },
    )
