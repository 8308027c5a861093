"""How `convert`, `check` and `split` grow from 12,000 to 120,000 small images, as whole processes.

One image in a hundred has a near-duplicate. `split` is given the domain labels, and `check` measures them itself.
"""

import sys
import tempfile
from pathlib import Path

from harness import SEASIGHT, Results, timed

MAKE = """
import sys; from pathlib import Path; sys.path.insert(0, sys.argv[1])
import cv2, numpy as np
from simulation import World, simulate, write_survey
folder, count = Path(sys.argv[2]), int(sys.argv[3])
write_survey(simulate(World(dive=20, false_boxes=1), count, seed=1), folder, size=(96, 54))
for i in range(count):
    noise = np.random.default_rng(i - 50 if i % 100 == 99 else i).integers(0, 256, (18, 32, 3), np.uint8)
    cv2.imwrite(str(folder / f"{i:06}.jpg"), cv2.resize(noise, (96, 54), interpolation=cv2.INTER_CUBIC))
"""


def run(count: int) -> dict[str, tuple[float, float]]:
    with tempfile.TemporaryDirectory() as scratch:
        folder, out = Path(scratch, "data"), Path(scratch, "out")
        timed(sys.executable, "-c", MAKE, Path(__file__).parent, folder, count)
        truth = folder / "truth.json"
        commands = {
            "convert COCO to YOLO": ("convert", truth, out / "yolo", "--to", "yolo"),
            "convert YOLO to CSV": ("convert", out / "yolo", out / "boxes.csv", "--to", "csv"),
            "split": ("split", truth, "--out", out / "split.json", "--labels", folder / "labels.csv"),
            "check": ("check", truth, "--out", out / "check"),
        }
        runs = {name: timed(SEASIGHT, *arguments) for name, arguments in commands.items()}
        pairs = len((out / "check/duplicates.csv").read_text().splitlines()) - 1
        results.add(f"{count} images, pairs of near-duplicates found", pairs, least=count // 100, most=count // 100)
    return {name: (timing.seconds, timing.megabytes) for name, timing in runs.items()}


with Results("dataset_scaling") as results:
    small, large = run(12_000), run(120_000)
    for name, (seconds, megabytes) in large.items():
        results.add(f"{name}, 12000 images, seconds", small[name][0])
        results.add(f"{name}, 120000 images, seconds", seconds)
        results.add(f"{name}, 120000 images, peak MB", megabytes)
        results.add(f"{name}, time at ten times the size, times", seconds / small[name][0], most=12)
