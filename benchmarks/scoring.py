"""What the accuracy benchmarks share: pycocotools at its own defaults, and a model folder run by PyTorch."""

import contextlib
import io
import tempfile
from dataclasses import replace
from pathlib import Path

from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

import seasight
from seasight.datasets import coco
from seasight.detection.models import locate_model
from seasight.detection.pipeline import Pipeline
from seasight.evaluation.metrics import LOWEST_SCORE


def scored(truth: seasight.Dataset, found: list[seasight.Boxes], most_boxes: int = 100) -> COCOeval:
    samples = tuple(replace(sample, boxes=boxes) for sample, boxes in zip(truth.samples, found, strict=True))
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        coco.write(truth, Path(folder, "truth.json"))
        coco.write(replace(truth, samples=samples, scored=True), Path(folder, "found.json"))
        evaluation = COCOeval(COCO(Path(folder, "truth.json")), COCO(Path(folder, "found.json")), "bbox")
        evaluation.params.maxDets[-1] = most_boxes
        evaluation.evaluate()
        evaluation.accumulate()
        evaluation.summarize()
    return evaluation


def detected(truth: seasight.Dataset, model: Path | str, device: str = "cpu") -> COCOeval:
    found = seasight.detect([sample.path for sample in truth.samples], model=model, conf=LOWEST_SCORE, device=device)
    return scored(truth, [sample.boxes for sample in found.samples])


def pytorch_pipeline(model: Path | str) -> Pipeline:
    from seasight.detection.gpu import pytorch_network
    from seasight.network.batching import BatchedNetwork
    from seasight.network.hardware import Hardware

    exported = seasight.Detector(model).pipeline
    network = pytorch_network(locate_model(model), exported.manifest)
    return replace(
        exported, network=BatchedNetwork(network, Hardware.choose("cpu"), bool(exported.refiner), half=False)
    )
