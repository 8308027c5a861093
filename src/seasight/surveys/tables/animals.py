"""A row for each animal: a track, or one box in a still."""

from typing import Any

import polars as pl

from seasight.boxes import CORNERS
from seasight.surveys.tables.findings import Findings

ANIMALS: dict[Any, Any] = {
    **dict.fromkeys(("animal", "class", "source", "deployment", "file"), pl.String),
    **dict.fromkeys(("footage", "frame", "frames"), pl.Int64),
    **dict.fromkeys(("score", *CORNERS), pl.Float64),
    "motionless": pl.Boolean,
}


def animals_of(found: Findings) -> pl.DataFrame:
    """Each with its surest box, and in how many `frames` it is. One whose boxes differ in class has a row for each."""
    boxes = found.listed.with_columns(frames=pl.len().over("animal", "class"))
    surest = pl.col("score") == pl.col("score").max().over("animal", "class")
    boxes = boxes.filter(surest).unique(["animal", "class"], keep="first", maintain_order=True)
    boxes = boxes.hstack(found.frames["file", "footage", "frame"][boxes["row"]])
    deployment = pl.lit(found.group.deployment and found.group.deployment.name, pl.String)
    return boxes.with_columns(deployment=deployment).select(*ANIMALS).cast(ANIMALS)
