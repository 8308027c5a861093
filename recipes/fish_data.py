"""What the `fish` model learns from: five public data sets, each as one class, and frames without fish."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import cv2

import seasight
from seasight import Dataset, Sample
from seasight.datasets import coco
from seasight.media import resize

VALIDATION_HABITATS = ("7585", "7426", "9894", "9908")  # of DeepFish. A file's name starts with its habitat
TEST_CAMERAS = ("C2_", "04C4_")  # of luderick
MOST_SUIM_FISH = 10  # in a fuller image, fish touch, and SUIM's masks then make one box of several
HERRING_SIZE = 640, 480  # its frames were stretched to squares
HERRING_STEP, HERRING_EMPTY_STEP = 2, 15  # neighbouring frames are alike


@dataclass(frozen=True)
class FishData:
    """The data, ready to train on.

    Attributes:
        sources: The annotated sets by name, with their splits.
        herring: A COCO file of fishway frames.
        empty: A folder of frames without fish.
    """

    sources: dict[str, Dataset]
    herring: Path
    empty: Path

    @classmethod
    def read(
        cls, ozfish: Path, deepfish: Path, luderick: Path, suim: Path, herring: Path, urpc: Path, out: Path
    ) -> Self:
        photographs = seasight.read_dataset(suim).selected(["fish"])
        crowded = [sample for sample in photographs.split("train").samples if len(sample.boxes) > MOST_SUIM_FISH]
        sources = {
            "OzFish": seasight.read_dataset(ozfish),
            "DeepFish": _with_split(seasight.read_dataset(deepfish), VALIDATION_HABITATS, "val"),
            "luderick": _with_split(seasight.read_dataset(luderick), TEST_CAMERAS, "test"),
            "SUIM": replace(photographs, samples=tuple(s for s in photographs.samples if s not in crowded)),
        }
        unstretched = _unstretched(herring, out / "herring")
        return cls(sources, unstretched, urpc / "train" / "images")

    def annotated(self, without: str | None = None) -> Dataset:
        return Dataset.merged([dataset for name, dataset in self.sources.items() if name != without])


def _with_split(dataset: Dataset, prefixes: tuple[str, ...], split: str) -> Dataset:
    samples = [replace(s, split=split if s.path.name.startswith(prefixes) else "train") for s in dataset.samples]
    return replace(dataset, samples=tuple(samples))


def _unstretched(source: Path, out: Path) -> Path:
    """Frames of the validation and test folders, since those for training have been rotated and speckled."""
    if (file := out / "boxes.json").exists():
        return file
    out.mkdir(parents=True, exist_ok=True)
    samples = []
    for folder in sorted([*source.glob("custom_dataset*/valid"), *source.glob("custom_dataset*/test")]):
        dataset = seasight.read_dataset(folder)
        frames = dataset.renamed(dict.fromkeys(dataset.classes, "fish")).samples
        with_fish = [frame for frame in frames if len(frame.boxes)]
        empty = [frame for frame in frames if not len(frame.boxes)]
        for sample in with_fish[::HERRING_STEP] + empty[::HERRING_EMPTY_STEP]:
            path = out / f"{len(samples):04}.jpg"
            cv2.imwrite(path, resize(sample.load().pixels, HERRING_SIZE)[..., ::-1])
            samples.append(Sample(path.name, path, HERRING_SIZE, sample.boxes.rescaled(sample.size, HERRING_SIZE)))
    coco.write(Dataset(("fish",), tuple(samples), root=out), file)
    return file
