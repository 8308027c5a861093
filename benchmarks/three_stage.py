"""The whole three-stage pipeline beside stock Ultralytics YOLOv8n, on the URPC test images and the same cores.

The first model has the paper's inference path: MSRCR, YOLOv8n with ResNet-50 and CBAM at 640 pixels, and the refiner.
The second runs the branch at half the resolution. Both train for 20 epochs with the branch frozen, which takes minutes.
Name a folder to keep them in, or that already holds them.

Each side runs in its own process, from JPEG files to boxes, and is timed after a pass to warm up. Ultralytics has
`seabed`'s weights, every core, and the better of two batch sizes.
The figures are medians of three interleaved rounds.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from harness import DATA, Results, timed

from seasight.parallel import core_count

IMAGES = sorted((DATA / "urpc/test/images").iterdir())
STAGES = {"enhance": True, "attention": True, "refiner": True, "int8": True}


def stock(folder: Path, batch: int, threads: int) -> float:
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(folder))
    import torch
    from ultralytics import YOLO

    model, source = YOLO(folder / "peer.pt"), DATA / "urpc/test/images"
    model.predict(source, batch=batch, verbose=False)
    torch.set_num_threads(threads or torch.get_num_threads())
    start = time.perf_counter()
    count = sum(1 for _ in model.predict(source, batch=batch, stream=True, verbose=False))
    return count / (time.perf_counter() - start)


def ours(model: Path) -> float:
    import seasight
    from seasight.media import find_sources
    from seasight.workflows.detect import run_detector

    detector, sources = seasight.Detector(model), find_sources(IMAGES)
    run_detector(detector, sources)
    start = time.perf_counter()
    return len(run_detector(detector, sources)) / (time.perf_counter() - start)


def save_peer(file: Path) -> None:
    import torch

    from seasight.network.contained import DetectionModel
    from seasight.training.start import read_start

    seabed = read_start("seabed")
    network = DetectionModel("yolov8n.yaml", nc=len(seabed.classes), verbose=False)
    network.load_state_dict(seabed.weights)
    torch.save({"model": network, "train_args": {"imgsz": 640}}, file)


def rate(*arguments: object) -> float:
    return float(timed(sys.executable, __file__, *arguments).output.rpartition("rate ")[2].split()[0])


def compare(results: Results, branch: str, model: Path, scratch: Path) -> None:
    def add(what: str, value: float, **bounds: float) -> None:
        results.add(f"{branch}: {what}", value, **bounds)

    from scoring import detected, pytorch_pipeline, scored

    import seasight
    from seasight.detection.models import open_folder
    from seasight.evaluation.metrics import LOWEST_SCORE

    if not (model / "model.json").exists():
        seasight.train(
            DATA / "urpc",
            model,
            preset="nano",
            weights="scratch",
            frozen=True,
            epochs=20,
            branch=branch,
            report=False,
            **STAGES,
        )
    save_peer(scratch / "peer.pt")
    settings = [(1, 0), (1, core_count()), (4, core_count())]
    rounds = [(*(rate("stock", scratch, *setting) for setting in settings), rate("ours", model)) for _ in range(3)]
    untouched, *peers, own = map(statistics.median, zip(*rounds, strict=True))
    add("three stages, images per second", own)
    add("Ultralytics YOLOv8n, images per second", max(peers))
    add("ratio", own / max(peers), least=1)
    add("Ultralytics YOLOv8n with its default threads and batch, images per second", untouched)
    manifest, test = seasight.Detector(model).manifest, seasight.read_dataset(DATA / "urpc").split("test")
    int8, refiner = (manifest.training.trials[name] for name in ("int8", "refiner"))
    add("validation mAP50 lost to 8 bits", int8.before - int8.after, most=0.01)
    add("validation mAP50 gained by the refiner", refiner.after - refiner.before)
    add("the refiner's trees", manifest.refiner.trees)
    exported, pytorch = (
        scored(test, [pipeline(sample.load(), LOWEST_SCORE, alone=True) for sample in test.samples]).stats[1]
        for pipeline in (open_folder(model, manifest.model_copy(update={"int8": False})), pytorch_pipeline(model))
    )
    add("test mAP50, PyTorch", pytorch)
    add("test mAP50, exported", exported)
    add("test mAP50, difference", abs(exported - pytorch), most=0.005)
    add("test mAP50, as timed", detected(test, model).stats[1])


match sys.argv[1:]:
    case ["stock", folder, batch, threads]:
        print("rate", stock(Path(folder), int(batch), int(threads)))
    case ["ours", folder]:
        print("rate", ours(Path(folder)))
    case kept:
        with Results("three_stage") as results, tempfile.TemporaryDirectory() as scratch:
            for branch in ("resnet50", "resnet50-half"):
                compare(results, branch, Path(kept[0] if kept else scratch, branch), Path(scratch))
