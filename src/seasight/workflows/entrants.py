"""Getting the predictions that `evaluate` scores, from files and from models."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from seasight.datasets import Dataset
from seasight.datasets.predictions import Predictions, by_name, read_predictions
from seasight.errors import Failure, SeasightError
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.evaluation.scores import PAPER_CONF
from seasight.evaluation.subsets import ALL
from seasight.files import PathLike


def predict(
    dataset: Dataset,
    whole: Dataset,
    files: list[Path],
    models: list[PathLike],
    conf: float | None,
    device: str,
    notes: list[str],
) -> tuple[dict[str, tuple[Predictions, float]], list[Failure]]:
    """Each entrant's predictions and threshold, by its name, and the images that a model could not read."""
    scored = set(dataset.samples)
    everything = replace(whole, samples=(*dataset.samples, *(s for s in whole.samples if s not in scored)))
    split_of = {sample.name: sample.split for sample in everything.samples[len(dataset) :]}
    entries: list[tuple[Predictions, float]] = []
    failures: list[Failure] = []
    for file in files:
        joined = read_predictions(file, everything)
        outside = Counter(split_of[name] for name, boxes in joined.boxes.items() if name in split_of and len(boxes))
        if outside and outside.total() == sum(bool(len(boxes)) for boxes in joined.boxes.values()):
            raise SeasightError(
                f"The predictions in {file} are all for other images. Give --split {next(iter(outside)) or ALL}."
            )
        if outside:
            joined.notes.append(
                f"{file.name} also has predictions for {outside.total():,} images of other splits, not scored here."
            )
        scores = np.concatenate([np.zeros(0), *(boxes.score for boxes in joined.boxes.values())])
        if len(scores) > 1 and (scores == 1).all():
            joined.notes.append(f"{file.name} has no scores to rank its boxes by, so its AP depends on their order.")
        if (scores > 1.001).any():
            raise SeasightError(f"{file} has scores up to {scores.max():g}. Scale them to lie from 0 to 1.")
        entries.append((joined, PAPER_CONF if conf is None else conf))
    for model in models:
        from seasight.detection.detector import Detector  # OpenVINO is slow to load
        from seasight.workflows.detect import run_detector

        detector = Detector(model, LOWEST_SCORE, device=device)
        unreadable = {failure.file for failure in failures}
        detections = run_detector(detector, [sample for sample in dataset.samples if sample.name not in unreadable])
        failures += detections.failures
        joined = by_name({sample.name: sample.boxes for sample in detections.samples}, dataset, str(model))
        entries.append((joined, detector.manifest.conf if conf is None else conf))
    notes += [note for joined, _ in entries for note in joined.notes]
    return dict(zip(_distinct_names([*files, *map(Path, models)]), entries, strict=True)), failures


def _distinct_names(paths: list[Path]) -> list[str]:
    """Short names that tell the paths apart: `a/predictions.json` and `b/predictions.json` are `a` and `b`."""
    for spelling in ("{0.stem}", "{0.name}", "{0.parent.name}", "{0.parent.name}/{0.name}"):
        names = [spelling.format(path.absolute()) for path in paths]
        if len(set(names)) == len(names):
            return names
    return [f"{path.stem} {i}" for i, path in enumerate(paths, 1)]
