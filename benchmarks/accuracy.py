"""The bundled models on their test splits, by pycocotools through the installed `detect`; false alarms; cost."""

import tempfile
from pathlib import Path

import floors
import peers
from harness import DATA, SEASIGHT, Results, timed
from scoring import pytorch_pipeline, scored

import seasight
from seasight.detection.models import locate_model
from seasight.evaluation.metrics import LOWEST_SCORE

MODELS = {"seabed": ("urpc", 0.77, 1), "reef": ("suim", 0.60, 3)}  # the data, the least mAP50, and the most cost


def through_the_command(test: seasight.Dataset, model: str) -> list[seasight.Boxes]:
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "found.json")
        timed(SEASIGHT, "detect", test.samples[0].path.parent, "--model", model, "--conf", LOWEST_SCORE, "--out", out)
        found = {sample.path.name: sample.boxes for sample in seasight.read_dataset(out).samples}
    return [found[sample.path.name].with_classes(test.classes) for sample in test.samples]


with Results("accuracy") as results:
    tests = {model: seasight.read_dataset(DATA / data).split("test") for model, (data, *_) in MODELS.items()}
    yardstick = peers.trained("yolov8n-brief", epochs=1)  # only its network's time counts
    for model, (_, least, cost) in MODELS.items():
        test, in_pytorch = tests[model], pytorch_pipeline(model)
        exported = scored(test, through_the_command(test, model))
        results.add(f"{model}: mAP50", exported.stats[1], least=least)
        results.add(f"{model}: mAP50-95", exported.stats[0])
        for position, name in enumerate(test.classes):
            results.add(f"{model}: AP50, {name}", exported.eval["precision"][0, :, position, 0, 2].mean())
        found = [in_pytorch(sample.load(), LOWEST_SCORE, alone=True) for sample in test.samples]
        results.add(f"{model}: mAP50 in PyTorch, in 32 bits", scored(test, found).stats[1])
        frame = test.samples[0].load()
        own, nano = (floors.network_seconds(seasight.Detector(m), frame) for m in (model, yardstick))
        results.add(f"{model}: the network's time over YOLOv8n's", own / nano, most=cost)
    size = sum(file.stat().st_size for model in MODELS for file in locate_model(model).iterdir())
    results.add("both, megabytes", size / 1e6, most=30)
    empty = {
        "SUIM test images without reef or invertebrates": [
            sample.path for sample in tests["reef"].samples if "reef" not in sample.boxes.class_name
        ],
        "deep-sea video": [DATA / "video"],
    }
    for name, media in empty.items():
        found = seasight.detect(media)
        results.add(f"seabed: {name}, frames", len(found))
        results.add(f"seabed: {name}, false boxes a frame", len(found.table) / len(found))
