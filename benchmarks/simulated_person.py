"""Fish4Knowledge's clips as six deployments, and a person who names their fish from the annotations.

The survey is given the annotated boxes, all as `fish`. Choices were tuned on the clips of every second source video.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from fishclef import CLIPS, SOURCES, annotations
from harness import DATA

import seasight
from seasight.boxes import CORNERS

DEPLOYMENTS = 6
PARTS = {"all clips": SOURCES, "clips tuned on": SOURCES[::2], "clips not tuned on": SOURCES[1::2]}


@dataclass(frozen=True)
class Clips:
    """A survey that nobody has edited.

    Attributes:
        boxes: Its detections, each with its true `species`.
        species: Of each animal: that of most of its boxes.
    """

    folder: Path
    boxes: pl.DataFrame
    species: dict[str, str]

    @classmethod
    def surveyed(cls, part: str, folder: Path, fps: float | None = 5, footage: Path = CLIPS) -> Self:
        """`footage` holds the clips, as they were published or coded anew."""
        folder.mkdir(parents=True)
        names = {f"{clip.stem}.flv": clip.name for clip in footage.iterdir() if clip.name[:4] in PARTS[part]}
        truth = annotations().filter(pl.col("file").is_in(names)).with_columns(pl.col("file").replace(names))
        truth.with_columns(pl.lit("fish").alias("class")).write_csv(folder / "boxes.csv")
        files = sorted(names.values())
        drops = [f"drop {DEPLOYMENTS * i // len(files) + 1}" for i in range(len(files))]
        pl.DataFrame({"file": files, "deployment": drops}).write_csv(folder / "sheet.csv")
        options = {"boxes": folder / "boxes.csv", "metadata": folder / "sheet.csv", "fps": fps}
        found = seasight.survey([footage / file for file in files], folder / "out", **options).detections
        return cls.of(folder, found, truth)

    @classmethod
    def of_stills(cls, name: str, folder: Path) -> Self:
        """A data set's test images in place of the clips. Its classes are the species."""
        folder.mkdir(parents=True)
        samples = seasight.read_dataset(DATA / name).split("test").samples
        truth = pl.concat(sample.boxes.table.with_columns(file=pl.lit(sample.path.name), frame=0) for sample in samples)
        truth.drop("frame").with_columns(pl.lit("fish").alias("class")).write_csv(folder / "boxes.csv")
        found = seasight.survey(
            [sample.path for sample in samples], folder / "out", boxes=folder / "boxes.csv"
        ).detections
        return cls.of(folder, found, truth.with_columns(pl.col("class").replace("fish", "any fish")))

    @classmethod
    def of(cls, folder: Path, found: pl.DataFrame, truth: pl.DataFrame) -> Self:
        boxes = with_species(found, truth.rename({"class": "species"}))
        species = boxes.group_by("animal").agg(pl.col("species").mode().sort().first())
        return cls(folder / "out", boxes, dict(species.rows()))

    def maxn(self, names: pl.Series | None = None) -> dict[tuple[str, str], int]:
        """Of each deployment and species that has a box in a sampled frame: by the annotations, or by these `names`."""
        boxes = self.boxes if names is None else self.boxes.with_columns(species=names)
        counts = boxes.group_by("deployment", "species", "file", "frame").len()
        return {row[:2]: row[2] for row in counts.group_by("deployment", "species").agg(pl.col("len").max()).rows()}

    def share_right(self, names: dict[str, str]) -> float:
        """Of the boxes, if the animals have these names."""
        given = self.boxes["animal"].replace_strict(names, default="fish", return_dtype=pl.String)
        return float((given == self.boxes["species"]).mean())


def with_species(found: pl.DataFrame, truth: pl.DataFrame) -> pl.DataFrame:
    """Each box takes the species of the nearest annotation in its frame, which it is a copy of."""
    by_frame = truth.partition_by("file", "frame", as_dict=True)
    species = []
    for file, frame, *corners in found["file", "frame", *CORNERS].rows():
        own = by_frame[file, frame]
        species.append(own["species"][int(np.abs(own[CORNERS].to_numpy() - corners).sum(axis=1).argmin())])
    return found.with_columns(species=pl.Series(species))
