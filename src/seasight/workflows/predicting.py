"""Getting the predictions that `evaluate` scores, from files and from models."""

from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from seasight.datasets import Dataset
from seasight.datasets.predictions import Predictions, by_name, read_predictions
from seasight.domains.scheme import Scheme
from seasight.errors import Failure, SeasightError
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.evaluation.scores import PAPER_CONF
from seasight.evaluation.subsets import ALL
from seasight.files import PathLike
from seasight.media.batch import map_jobs
from seasight.workflows.measuring import measured_row, measured_table

_THRESHOLDED = 0.05  # predictions whose lowest score is this high were cut off

WithThreshold = tuple[Predictions, float]
"""A detector's boxes, and its own threshold."""


def read_prediction_files(dataset: Dataset, whole: Dataset, files: list[Path]) -> list[WithThreshold]:
    """The predictions in each file, for one split of the `whole` data set."""
    scored = set(dataset.samples)
    everything = replace(whole, samples=(*dataset.samples, *(s for s in whole.samples if s not in scored)))
    split_of = {sample.name: sample.split for sample in everything.samples[len(dataset) :]}
    entries = []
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
        elif len(scores) and scores.min() >= _THRESHOLDED:
            joined.notes.append(
                f"{file.name} has no score under {scores.min():.2f}, so its mAP is lower than the detector's. "
                f"Predict with --conf {LOWEST_SCORE:g} for a figure to compare."
            )
        if (scores > 1.001).any():
            raise SeasightError(f"{file} has scores up to {scores.max():g}. Scale them to lie from 0 to 1.")
        entries.append((joined, PAPER_CONF))
    return entries


def run_models(
    dataset: Dataset, models: list[PathLike], device: str, scheme: Scheme | None, failures: list[Failure]
) -> tuple[list[WithThreshold], pl.DataFrame | None]:
    """Each model's predictions and, given a scheme, the images' measurements. They share each image's decoding."""
    detectors = []
    for model in models:
        from seasight.detection.detector import Detector  # OpenVINO is slow to load

        detectors.append(Detector(model, LOWEST_SCORE, device=device))
    jobs: list[Any] = [(d.decode_size, lambda _, frame, d=d: d.find(frame, alone=False)) for d in detectors]
    jobs += [(scheme.working_size, partial(measured_row, scheme))] if scheme else []
    threads = max((detector.threads for detector in detectors), default=None)
    results = map_jobs(jobs, dataset.samples, failures, "Looking", threads)
    entries = [
        (by_name({sample.name: boxes for sample, boxes in found.items()}, dataset, str(model)), detector.manifest.conf)
        for model, detector, found in zip(models, detectors, results, strict=False)
    ]
    return entries, measured_table(results[-1].values()) if scheme else None


def distinct_names(paths: list[Path]) -> list[str]:
    """Short names that tell the paths apart: `a/predictions.json` and `b/predictions.json` are `a` and `b`."""
    for spelling in ("{0.stem}", "{0.name}", "{0.parent.name}", "{0.parent.name}/{0.name}"):
        names = [spelling.format(path.absolute()) for path in paths]
        if len(set(names)) == len(names):
            return names
    return [f"{path.stem} {i}" for i, path in enumerate(paths, 1)]
