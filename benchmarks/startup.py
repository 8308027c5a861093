"""Whole processes: `--help`, one image from cold."""

import tempfile
from pathlib import Path

from harness import DATA, SEASIGHT, Results, timed

with Results("startup") as results, tempfile.TemporaryDirectory() as scratch:
    out, folder = Path(scratch), DATA / "urpc/train/images"
    results.add("--help, seconds", timed(SEASIGHT, "--help", runs=9).seconds, most=0.3)
    for name, images in (("960-pixel", folder), ("4K", DATA / "stills-4k")):
        one = timed(SEASIGHT, "detect", min(images.iterdir()), "--out", out / "one.csv", runs=7)
        results.add(f"detect, one {name} image, seconds", one.seconds, most=1.5)
