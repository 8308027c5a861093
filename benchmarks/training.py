"""Training speed beside stock Ultralytics: YOLOv8n, its default mosaic augmentation, 640 pixels, the same cores.

Each side runs in its own process and is timed over the same number of images, after a warm-up, data loading
included. Ultralytics is given every core (left alone it leaves one idle) and a cache in memory, at two batch sizes. The
figures are means of two interleaved rounds. If there is a GPU, both sides use it, with mixed precision, in one round.
"""

import os
import re
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import torch
from harness import DATA, Results, machine, timed

from seasight.parallel import core_count

GPU = torch.cuda.is_available()
DEVICE, WARM_UP, TIMED = ("cuda", 320, 1600) if GPU else ("cpu", 32, 160)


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
    from ultralytics import YOLO
    from ultralytics.engine import trainer

    trainer.check_amp = lambda _: True  # it would download a model
    model, watch = YOLO("yolov8n.yaml"), Stopwatch()
    model.add_callback("on_train_batch_start", lambda _: torch.set_num_threads(core_count()))
    model.add_callback("on_train_batch_end", lambda _: watch.count(batch))
    data = scratch / "urpc/data.yaml"
    model.train(data=data, batch=batch, imgsz=640, device=DEVICE, cache="ram", plots=False, val=False, project=scratch)


def ours(scratch: Path) -> None:
    import seasight
    from seasight.training.loop.learner import Learner

    step, watch = Learner.step, Stopwatch()

    def counted(self: Learner, batch: dict, rate: float) -> float:
        assert batch["img"].shape[1:3] == (640, 640)
        loss = step(self, batch, rate)
        if watch.images == 0 and not GPU:
            step(self, batch, rate)
            with torch.profiler.profile() as profile:
                step(self, batch, rate)
            micros = sum(op.self_cpu_time_total for op in profile.key_averages() if "convolution" in op.key)
            print("\nfloor", micros / 1e6 / len(batch["img"]), flush=True)
        watch.count(len(batch["img"]))
        return loss

    Learner.step = counted
    seasight.train(
        scratch / "urpc", scratch / "model", preset="nano", epochs=100, weights="scratch", windows=False, device=DEVICE
    )


def measured(*arguments: object) -> dict[str, float]:
    """The `rate`, and for Seasight the `floor`: the seconds that an image spends in convolutions."""
    output = timed(sys.executable, __file__, *arguments).output
    return {name: float(value) for name, value in re.findall(r"^(rate|floor) (\S+)$", output, re.MULTILINE)}


if len(sys.argv) == 3:
    stock(Path(sys.argv[1]), int(sys.argv[2]))
elif len(sys.argv) == 2:
    ours(Path(sys.argv[1]))
elif GPU:
    with Results("training_gpu") as results, tempfile.TemporaryDirectory() as folder:
        shutil.copytree(DATA / "urpc", Path(folder, "urpc"))
        peer, own = measured(folder, 16)["rate"], measured(folder)["rate"]
        card = torch.cuda.get_device_name()
        results.add(f"{card}: Seasight, images per second", own)
        results.add(f"{card}: Ultralytics, images per second", peer)
        results.add(f"{card}: ratio, both with a batch of 16", own / peer, least=2)
else:
    with (
        Results(f"training_{'bfloat16' if 'bf16' in machine() else 'float32'}") as results,
        tempfile.TemporaryDirectory() as folder,
    ):
        shutil.copytree(DATA / "urpc", Path(folder, "urpc"))  # Ultralytics writes beside its data
        rounds = [(measured(folder, 4), measured(folder, 16), measured(folder)) for _ in range(2)]
        small, default, own = (statistics.mean(run["rate"] for run in runs) for runs in zip(*rounds, strict=True))
        floor = min(runs[-1]["floor"] for runs in rounds)
        results.add("convolutions alone, ms an image", 1000 * floor)
        results.add("time over the floor", 1 / own / floor)
        results.add("Seasight, images per second", own)
        for name, peer in (("its default batch of 16", default), ("a batch of 4", small)):
            results.add(f"Ultralytics with {name}, images per second", peer)
            results.add(f"Ultralytics with {name}, ratio", own / peer, least=2.5)
