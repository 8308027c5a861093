"""Ultralytics and SAHI as a user would script them, with every core. Each call is a process, and prints JSON last."""

import json
import os
import statistics
import sys
import time
from pathlib import Path

CORES = len(os.sched_getaffinity(0))
os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", OMP_NUM_THREADS=str(CORES))

import cv2  # noqa: E402
import torch  # noqa: E402
from ultralytics import YOLO  # noqa: E402

cv2.setNumThreads(CORES)


def opened(model: str) -> YOLO:
    yolo = YOLO(model, task="detect")
    yolo.add_callback("on_predict_start", lambda _: torch.set_num_threads(CORES))  # it would leave a core idle
    return yolo


def detect(model: str, source: str, **options: object) -> dict:
    """`seconds` leaves out the imports, and `warm` the first batch too."""
    start, moments, boxes = time.perf_counter(), [], []
    for result in opened(model).predict(source, stream=True, verbose=False, **options):
        boxes.append(result.boxes.data.tolist())
        moments.append(time.perf_counter())
    first = min(options.get("batch", 1), len(moments)) - 1
    warm = (moments[-1] - moments[first]) / max(len(moments) - 1 - first, 1)
    return {"seconds": moments[-1] - start, "warm": warm, "frames": len(boxes), "boxes": boxes}


def probe(source: str, settings: list[list]) -> list[float]:
    return [detect(model, source, **options)["warm"] for model, options in settings]


def latency(model: str, image: str) -> float:
    yolo, pixels, seconds = opened(model), cv2.imread(image), []
    for _ in range(100):
        start = time.perf_counter()
        yolo.predict(pixels, verbose=False)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def export(model: str, **options: object) -> str:
    torch.jit.trace = torch.jit._trace.trace  # the exporter needs this name, which PyTorch 2.16 has dropped
    return str(YOLO(model).export(format="openvino", **options))


def sliced(model: str, source: str, tile: int, batch: int) -> dict:
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    start = time.perf_counter()
    detector = AutoDetectionModel.from_pretrained("ultralytics", model=opened(model), confidence_threshold=0.25)
    options = {"slice_height": tile, "slice_width": tile, "batch_size": batch, "verbose": 0}
    results = (get_sliced_prediction(str(file), detector, **options) for file in sorted(Path(source).iterdir()))
    boxes = [[[*p.bbox.to_xyxy(), p.score.value, p.category.id] for p in r.object_prediction_list] for r in results]
    return {"seconds": time.perf_counter() - start, "frames": len(boxes), "boxes": boxes}


print("\n", json.dumps(globals()[sys.argv[1]](**json.loads(sys.argv[2])), default=float))
