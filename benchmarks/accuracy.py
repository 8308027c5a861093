"""The bundled model on the URPC test split, by pycocotools at its own defaults, exported and in PyTorch."""

import contextlib
import io
import tempfile
from dataclasses import replace
from pathlib import Path

from harness import DATA, Results
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

import seasight
from seasight.datasets import coco
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.network.yolo import build_nano
from seasight.training.hardware import Hardware
from seasight.training.start import load_start
from seasight.training.validation import torch_finder


def scored(truth: seasight.Dataset, found: list[seasight.Boxes]) -> COCOeval:
    samples = tuple(replace(sample, boxes=boxes) for sample, boxes in zip(truth.samples, found, strict=True))
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        coco.write(truth, Path(folder, "truth.json"))
        coco.write(replace(truth, samples=samples, scored=True), Path(folder, "found.json"))
        evaluation = COCOeval(COCO(Path(folder, "truth.json")), COCO(Path(folder, "found.json")), "bbox")
        evaluation.evaluate()
        evaluation.accumulate()
        evaluation.summarize()
    return evaluation


with Results("accuracy") as results:
    test = seasight.read_dataset(DATA / "urpc").split("test")
    detections = seasight.detect([sample.path for sample in test.samples], conf=LOWEST_SCORE)
    exported = scored(test, [sample.boxes for sample in detections.samples])
    network = build_nano(test.classes, 640).eval()
    load_start(network, "seabed")
    find = torch_finder(network, Hardware.choose("cpu"))
    pytorch = scored(test, [find(sample.load()) for sample in test.samples])
    results.add("mAP50, exported", exported.stats[1], least=0.5)
    results.add("mAP50-95, exported", exported.stats[0])
    results.add("mAP50, PyTorch", pytorch.stats[1])
    results.add("mAP50, difference", abs(exported.stats[1] - pytorch.stats[1]), most=0.005)
    urpc = seasight.read_dataset(DATA / "urpc")
    twins = seasight.check(urpc).duplicates.filter(first_split="train", second_split="test")["second"].to_list()
    clean = [i for i, sample in enumerate(test.samples) if sample.name not in twins]
    rest = scored(
        replace(test, samples=tuple(test.samples[i] for i in clean)), [detections.samples[i].boxes for i in clean]
    )
    results.add(f"mAP50, exported, on the {len(clean)} images without a twin in train", rest.stats[1])
    for position, name in enumerate(test.classes):
        results.add(f"AP50, {name}", exported.eval["precision"][0, :, position, 0, 2].mean())
