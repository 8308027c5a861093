"""`motionless.csv`: the things that never move, and are left out of the counts until a person confirms them."""

from dataclasses import dataclass
from typing import Any

import polars as pl

from seasight.boxes import CORNERS
from seasight.surveys.tables.findings import Findings
from seasight.surveys.tables.highlights import Candidate

FILE = "motionless.csv"
SUSPECTS = {
    **dict.fromkeys(("deployment", "class", "animal", "file"), pl.String),
    "frame": pl.Int64,
    **dict.fromkeys((*CORNERS, "score", "first_seen", "last_seen"), pl.Float64),
    "frames": pl.Int64,
}


@dataclass
class Suspect:
    """Its row of the table, and the frame in which the model was surest of it, with its box alone."""

    row: dict[str, Any]
    frame: Candidate


def suspects(found: Findings) -> list[Suspect]:
    """A deployment's, with the one that is in the most frames first."""
    assert found.group.deployment
    boxes = found.listed.filter("motionless")
    boxes = boxes.hstack(found.frames["file", "frame", "deployment_time"][boxes["row"]])
    time = pl.col("deployment_time")
    spans = {"first_seen": time.min().over("track"), "last_seen": time.max().over("track")}
    boxes = boxes.with_columns(**spans, frames=pl.len().over("track"), deployment=pl.lit(found.group.deployment.name))
    surest = boxes.sort("frames", "score", descending=True, maintain_order=True)
    surest = surest.unique("track", keep="first", maintain_order=True)
    return [
        Suspect(one.select(*SUSPECTS).row(0, named=True), Candidate.of(found, one["row"][0], found.as_boxes(one)))
        for one in surest.iter_slices(1)
    ]
