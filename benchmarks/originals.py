"""The full-size frames behind the URPC data, for the benchmarks that need more than 960 pixels."""

from dataclasses import replace
from pathlib import Path

from harness import DATA

import seasight
from seasight.media import image_size


def originals(folder: Path, width: int | None, splits: set[str]) -> seasight.Dataset:
    """The frames of this width, or of any, under `folder` that belong to these splits, with their boxes."""
    urpc = seasight.read_dataset(DATA / "urpc")
    known = {sample.path.stem: sample for sample in urpc.samples if sample.split in splits}
    samples = []
    for path in sorted(folder.rglob("*.jpg")):
        if (sample := known.get(path.stem)) and width in {None, (size := image_size(path))[0]}:
            boxes = sample.boxes.rescaled(sample.size, size)
            samples.append(replace(sample, name=path.name, path=path, size=size, boxes=boxes))
    return replace(urpc, samples=tuple(samples))
