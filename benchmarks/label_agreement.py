"""How the `default` scheme keeps its levels at half size, and agrees with `paper`, on frames it was not fitted on.

Usage: python label_agreement.py ORIGINALS
"""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import polars as pl
from harness import DATA, Results
from originals import originals
from PIL import Image

import seasight
from seasight.media import image_size

FACTORS = ("visibility", "illumination", "color", "layout", "scale", "background")


def halved(frames: seasight.Dataset, folder: Path) -> seasight.Dataset:
    samples = []
    for sample in frames.samples:
        size = sample.size[0] // 2, sample.size[1] // 2
        Image.open(sample.path).resize(size, Image.Resampling.LANCZOS).save(folder / sample.name, quality=90)
        samples.append(
            replace(sample, path=folder / sample.name, size=size, boxes=sample.boxes.rescaled(sample.size, size))
        )
    return replace(frames, samples=tuple(samples))


def same(first: pl.DataFrame, second: pl.DataFrame, factor: str) -> float:
    return 100 * (first[f"{factor}_category"] == second[f"{factor}_category"]).mean()


with Results("label_agreement") as results, tempfile.TemporaryDirectory() as scratch:
    root = Path(sys.argv[1])
    test = originals(root, 1920, {"test"})
    used = {sample.name for sample in originals(root, 1920, {"train", "val", "test"}).samples}
    others = [*sorted(root.rglob("*.jpg")), *sorted((DATA / "domain-reference/images").iterdir())]
    nothing = seasight.Boxes.of([], [], test.classes)
    unboxed = [
        seasight.Sample(path.name, path, (1920, 1080), nothing)
        for path in others
        if path.name not in used and image_size(path) == (1920, 1080)
    ]
    sets = {"1080p": replace(test, samples=(*test.samples, *unboxed)), "4K": originals(root, 3840, {"test"})}
    for name, frames in sets.items():
        half = halved(frames, Path(scratch))
        full = {}
        for scheme in ("default", "paper"):
            full[scheme], small = (seasight.label(data, scheme=scheme).table for data in (frames, half))
            for factor in FACTORS if scheme == "default" else ("visibility", "background"):
                what = f"{scheme}, {len(frames)} {name} frames, {factor} kept at half size, %"
                results.add(what, same(full[scheme], small, factor), least=95 if scheme == "default" else None)
        for factor in ("visibility", "background") if name == "1080p" else ():
            results.add(
                f"{len(frames)} {name} frames, {factor} equal to paper's, %", same(*full.values(), factor), least=90
            )
