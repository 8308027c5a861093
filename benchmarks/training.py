"""Training speed beside stock Ultralytics: YOLOv8n, its default mosaic augmentation, 640 pixels, the same cores.

Each side runs in its own process and is timed over the same number of images, after a warm-up, data loading
included. Ultralytics is given every core (left alone it leaves one idle) and a cache in memory, at two batch sizes. The
figures are means of two interleaved rounds.
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from harness import DATA, Results, timed

from seasight.parallel import core_count

WARM_UP, TIMED = 32, 160


class Stopwatch:
    """Counts images, then prints the rate and ends the process."""

    def __init__(self) -> None:
        self.images, self.start = 0, (0, 0.0)

    def count(self, images: int) -> None:
        self.images += images
        if self.images <= WARM_UP:
            self.start = self.images, time.perf_counter()
        elif self.images >= WARM_UP + TIMED:
            print("\nrate", (self.images - self.start[0]) / (time.perf_counter() - self.start[1]), flush=True)
            os._exit(0)


def stock(scratch: Path, batch: int) -> None:
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(scratch))
    (scratch / "Ultralytics").mkdir(exist_ok=True)
    (scratch / "Ultralytics/Arial.ttf").touch()  # or it tries to download one
    import torch
    from ultralytics import YOLO

    model, watch = YOLO("yolov8n.yaml"), Stopwatch()
    model.add_callback("on_train_batch_start", lambda _: torch.set_num_threads(core_count()))
    model.add_callback("on_train_batch_end", lambda _: watch.count(batch))
    data = scratch / "urpc/data.yaml"
    model.train(data=data, batch=batch, imgsz=640, device="cpu", cache="ram", plots=False, project=scratch / "runs")


def ours(scratch: Path) -> None:
    import seasight
    from seasight.training.learner import Learner

    step, watch = Learner.step, Stopwatch()

    def counted(self: Learner, batch: dict, rate: float) -> float:
        assert batch["img"].shape[1:3] == (640, 640)
        loss = step(self, batch, rate)
        watch.count(len(batch["img"]))
        return loss

    Learner.step = counted
    seasight.train(
        scratch / "urpc", scratch / "model", preset="nano", epochs=100, weights="scratch", windows=False, device="cpu"
    )


def rate(*arguments: object) -> float:
    return float(timed(sys.executable, __file__, *arguments).output.rpartition("\nrate ")[2].split()[0])


if len(sys.argv) == 3:
    stock(Path(sys.argv[1]), int(sys.argv[2]))
elif len(sys.argv) == 2:
    ours(Path(sys.argv[1]))
else:
    with Results("training") as results, tempfile.TemporaryDirectory() as folder:
        shutil.copytree(DATA / "urpc", Path(folder, "urpc"))  # Ultralytics writes beside its data
        rounds = [(rate(folder, 4), rate(folder, 16), rate(folder)) for _ in range(2)]
        small, default, own = map(statistics.mean, zip(*rounds, strict=True))
        results.add("Seasight, images per second", own)
        for name, peer in (("its default batch of 16", default), ("a batch of 4", small)):
            results.add(f"Ultralytics with {name}, images per second", peer)
            results.add(f"Ultralytics with {name}, ratio", own / peer, least=2.5)
