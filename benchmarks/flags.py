"""Whether `seabed`'s flags hold on real images that played no part in making them.

Every image is first scaled to 640 × 480 and saved as the same kind of JPEG, so that its size gives nothing away.
With `--validation` it uses URPC's validation images and SUIM's training images, on which the rules were chosen.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
from harness import DATA, Results
from PIL import Image

import seasight
from seasight.media import Pixels, resize

SIZE = (640, 480)
CHANGES = {
    "darkened to 25%": lambda pixels: (pixels * 0.25).astype(np.uint8),
    "blurred by 5 pixels": lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 5),
}
TUNING = "--validation" in sys.argv


def flagged_share(samples: tuple[seasight.Sample, ...], change: Callable[[Pixels], Pixels] = lambda p: p) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for i, sample in enumerate(samples):
            Image.fromarray(change(resize(sample.load().pixels, SIZE))).save(Path(folder, f"{i}.jpg"), quality=90)
        return seasight.survey(folder, Path(folder, "out")).domains["flagged"].mean()


with Results("flags_validation" if TUNING else "flags") as results:
    urpc = seasight.read_dataset(DATA / "urpc").split("val" if TUNING else "test")
    suim = seasight.read_dataset(DATA / "suim")
    others = suim.split("train").samples[::4] if TUNING else suim.split("test").samples
    results.add("flagged: URPC", flagged_share(urpc.samples), most=0.1)
    results.add("flagged: SUIM", flagged_share(others), least=0.9)
    for name, change in CHANGES.items():
        results.add(f"flagged: URPC {name}", flagged_share(urpc.samples, change), least=0.9)
