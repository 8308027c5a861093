"""The state of a run, saved so that a killed run can go on."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch

from seasight.errors import SeasightError
from seasight.files import atomic


@dataclass
class Progress:
    """How far a run has come.

    Attributes:
        job: A digest of the data and settings. A checkpoint serves only the same job.
        start: The starting weights, in words.
        fraction: Of the schedule, from 0 to 1.
        seconds: Spent on the run up to this point, over all restarts.
        views: Training pictures seen.
        copies: Of training images, for a frozen branch; None until that is decided.
        unlabelled: The frames that a teacher has time to label; None until that is decided.
        best_fitness: The best validation score so far.
    """

    job: str
    start: str
    fraction: float = 0.0
    seconds: float = 0.0
    views: int = 0
    copies: int | None = None
    unlabelled: float | None = None
    best_fitness: float = -1.0


def save_checkpoint(file: Path, progress: Progress, tensors: dict[str, Any]) -> None:
    """Write atomically, so that a kill leaves the previous checkpoint whole."""
    with atomic(file) as temporary, temporary.open("wb") as stream:
        torch.save({"progress": asdict(progress), "tensors": tensors}, stream)


def load_checkpoint(file: Path, job: str) -> tuple[Progress, dict[str, Any]]:
    """Read a checkpoint of this job. It can hold only tensors and plain values."""
    cure = f"Choose another --out, or delete {file.parent} to start again."
    try:
        saved = torch.load(file, map_location="cpu", weights_only=True)
        progress = Progress(**saved["progress"])
    except Exception:  # unpickling a damaged file can raise anything
        raise SeasightError(f"The checkpoint {file} is damaged. {cure}") from None
    if progress.job != job:
        raise SeasightError(f"{file.parent.parent} holds an unfinished run with other data or settings. {cure}")
    return progress, saved["tensors"]
