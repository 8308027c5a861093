"""A survey's folder: reading it back, and clearing what a new run must not be mixed with."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import polars as pl
from pydantic import BaseModel

from seasight.counting.trust import RECALL
from seasight.domains.conditions import SURVEY_MEASUREMENTS
from seasight.errors import Failure, SeasightError
from seasight.files import PathLike, existing, is_picture_folder, read_start, remove_temporaries
from seasight.notebook import Shown
from seasight.stored import read_stored
from seasight.surveys.deployment import COUNTS, DEPLOYMENTS
from seasight.surveys.exports import FOLDER
from seasight.surveys.tabulating import TABLES
from seasight.tables import read_written

FORMAT = 2
RECORD = "survey.json"

_FLOATS = (
    "time",
    "deployment_time",
    "x1",
    "y1",
    "x2",
    "y2",
    "score",
    "visibility_score",
    *SURVEY_MEASUREMENTS,
    *RECALL,
)
_TYPES = (
    COUNTS
    | DEPLOYMENTS
    | dict.fromkeys(_FLOATS, pl.Float64)
    | dict.fromkeys(("frame", "track", "working_size"), pl.Int64)
)


class _Record(BaseModel, extra="allow"):
    format: int


@dataclass(frozen=True, eq=False)
class Survey(Shown):
    """A survey's tables, as they were written. `docs/survey.md` describes their columns.

    Attributes:
        detections: A row per box.
        counts: A row per image or deployment and class, zeros included.
        domains: A row per frame, with its conditions, the recall to expect, and whether it is `flagged`.
        deployments: The same for each deployment.
        failures: What could not be read. It is in none of the tables.
        report: The path of `report.html`.
    """

    detections: pl.DataFrame
    counts: pl.DataFrame
    domains: pl.DataFrame
    deployments: pl.DataFrame
    failures: tuple[Failure, ...]
    report: Path

    @classmethod
    def empty(cls, folder: Path, failures: Sequence[Failure]) -> Self:
        """A survey whose tables stay on disk."""
        return cls(
            pl.DataFrame(), pl.DataFrame(), pl.DataFrame(), pl.DataFrame(), tuple(failures), folder / "report.html"
        )


def read_survey(folder: PathLike) -> Survey:
    """The tables in a folder that `survey` wrote."""
    if not read_record(path := existing(folder)):
        raise SeasightError(f"{folder} holds no finished survey. Run `seasight survey` again with it as --out.")
    detections, counts, domains, unreadable = (
        read_written(path / f"{name}.csv", _TYPES) for name in ("detections", "counts", "domains", "unreadable")
    )
    has_video = "deployment" in counts.columns
    deployments = read_written(path / "deployments.csv", _TYPES) if has_video else pl.DataFrame(schema=DEPLOYMENTS)
    failures = tuple(Failure(*row) for row in unreadable.rows())
    return Survey(detections, counts, domains, deployments, failures, path / "report.html")


def read_record(folder: Path) -> dict[str, Any]:
    """The settings of the finished survey in a folder; empty if there is none. One from a newer version is refused."""
    return read_stored(folder / RECORD, _Record, FORMAT).model_dump() if (folder / RECORD).exists() else {}


def refuse_users_deployments(folder: Path) -> None:
    """Stop if `deployments.csv` is not a survey's: it is also a natural name for the user's own table."""
    file = folder / "deployments.csv"
    if file.exists() and not read_start(file).startswith(",".join(list(DEPLOYMENTS)[:6])):
        raise SeasightError(f"{file} was not written by a survey, and would be replaced. Choose another --out.")


def clear_stale(folder: Path, earlier: dict[str, Any], settings: dict[str, Any]) -> None:
    """Remove an `earlier` survey's tables, and its exports if they came of other settings. A person's work stays."""
    if {**earlier, "deployments": 0} != {**settings, "deployments": 0} and is_picture_folder(folder / FOLDER):
        shutil.rmtree(folder / FOLDER)
    if earlier:
        own = [name for name in TABLES if name != "deployments" or earlier.get("deployments")]
        for name in (RECORD, "report.html", *(f"{table}.csv" for table in own)):
            (folder / name).unlink(missing_ok=True)
    remove_temporaries(folder)
