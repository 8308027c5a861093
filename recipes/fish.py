"""Train the bundled `fish` model. Run it again to resume. docs/models.md says where to get the data."""

from dataclasses import replace
from pathlib import Path

import typer

import seasight
from seasight import Dataset
from seasight.cli.running import show_messages
from seasight.datasets import coco

CREDIT = (
    "OzFish (Australian Institute of Marine Science and partners; CC BY 3.0 AU). DeepFish (Saleh et al., 2020; its "
    "repository is MIT, and the boxes are from a re-upload marked CC BY 4.0, not confirmed at the source). The "
    "training part of SUIM (Islam et al., 2020), which carries no licence of its own. The empty images are the "
    "training part of URPC."
)
VALIDATION_HABITATS = ("7585", "7426", "9894", "9908")  # of DeepFish
DEEPFISH_REPEATS = 3  # OzFish has twenty times its boxes, and most pictures are cut around a box


def main(ozfish: Path, deepfish: Path, suim: Path, urpc: Path, out: Path) -> None:
    show_messages()
    habitats = with_splits(seasight.read_dataset(deepfish))
    coco.write(habitats.split("train"), out / "deepfish.json")
    coco.write(seasight.read_dataset(suim).split("train").selected(["fish"]), out / "suim.json")
    seasight.train(
        Dataset.merged([seasight.read_dataset(ozfish), habitats]),
        out / "fish",
        preset="nano",
        yolo="mobile",
        image_size=960,
        minutes=75,
        extra=[out / "suim.json", *[out / "deepfish.json"] * DEEPFISH_REPEATS],
        empty=urpc / "train" / "images",
        domain_aware=True,
        credit=CREDIT,
        report=False,
    )


def with_splits(deepfish: Dataset) -> Dataset:
    """Whole habitats are kept for validation. A file's name starts with its habitat."""
    samples = []
    for sample in deepfish.samples:
        split = "val" if sample.path.name.startswith(VALIDATION_HABITATS) else "train"
        samples.append(replace(sample, split=split))
    return replace(deepfish, samples=tuple(samples))


typer.run(main)
