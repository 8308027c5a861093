"""Reading a survey's tables back from their files."""

from pathlib import Path
from typing import Any

import polars as pl

from seasight.boxes import CORNERS
from seasight.domains.conditions import SURVEY_MEASUREMENTS
from seasight.surveys.tables.small import COUNTS, DEPLOYMENTS, SAMPLES, SPECIES
from seasight.surveys.tables.suspects import SUSPECTS
from seasight.tables import scan_written

_FLOATS = ("time", "deployment_time", *CORNERS, "score", "confidence", "visibility_score", *SURVEY_MEASUREMENTS)
_EARLIER = ("expected_recall", "expected_recall_low", "expected_recall_high")  # in tables from before release 0.4
_KNOWN = COUNTS | DEPLOYMENTS | SAMPLES | SPECIES | dict.fromkeys(_EARLIER, pl.Float64)
_OF_FRAMES: dict[str, Any] = dict.fromkeys(_FLOATS, pl.Float64) | dict.fromkeys(
    ("frame", "track", "working_size"), pl.Int64
)
_OF_FRAMES |= dict.fromkeys(("motionless", "regular"), pl.Boolean)


def read_table(folder: Path, name: str) -> pl.DataFrame:
    """A table as it was written. Of the user's own columns, those that hold only numbers are read as numbers."""
    if name in {"detections", "domains", "unreadable"}:
        return scan_frames(folder, name).collect()
    if name == "motionless":
        return scan_written(folder / f"{name}.csv", SUSPECTS).collect()
    table = scan_written(folder / f"{name}.csv", _KNOWN).collect()
    return table.with_columns(typed(table[column]) for column in table.columns if column not in _KNOWN)


def scan_frames(folder: Path, name: str) -> pl.LazyFrame:
    """A table of frames or of boxes, to be read in parts."""
    return scan_written(folder / f"{name}.csv", _KNOWN | _OF_FRAMES)


def typed(cells: pl.Series) -> pl.Series:
    """Text that holds only numbers, as numbers. Codes such as 007 stay text."""
    for pattern, kind in ((r"^-?(0|[1-9]\d{0,14})$", pl.Int64), (r"^-?(0|[1-9]\d{0,14})(\.\d+)?$", pl.Float64)):
        if cells.str.contains(pattern).all():
            return cells.cast(kind)
    return cells
