"""The state of a run, saved so that a killed run can go on."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch

from seasight.errors import SeasightError
from seasight.files import atomic
from seasight.training.config import TrainingConfig, flag

_MAY_CHANGE = {"minutes", "device", "credit", "uncountable"}


@dataclass
class Progress:
    """How far a run has come.

    Attributes:
        config, data: Its options, and a fingerprint of its annotations. It goes on only with the same ones.
        start: The starting weights, in words.
        fraction: Of the schedule, from 0 to 1.
        seconds: Spent on the run up to this point, over all restarts.
        copies: Of training images, for a frozen branch; None until that is decided.
        unlabelled: The frames that a teacher has time to label; None until that is decided.
        best_fitness: The best validation score so far.
    """

    config: dict[str, Any]
    data: str
    start: str
    fraction: float = 0.0
    seconds: float = 0.0
    pictures: int = 0
    copies: int | None = None
    unlabelled: float | None = None
    best_fitness: float = -1.0


def save_checkpoint(file: Path, progress: Progress, tensors: dict[str, Any]) -> None:
    """Write atomically, so that a kill leaves the previous checkpoint whole."""
    with atomic(file) as temporary, temporary.open("wb") as stream:
        torch.save({"progress": asdict(progress), "tensors": tensors}, stream)


def load_checkpoint(file: Path, config: TrainingConfig, data: str) -> tuple[Progress, dict[str, Any]]:
    """Read a checkpoint of this configuration and data. It can hold only tensors and plain values."""
    cure = f"Choose another --out, or delete {file.parent} to start again."
    try:
        saved = torch.load(file, map_location="cpu", weights_only=True)
        progress = Progress(**saved["progress"])
    except Exception:  # unpickling a damaged file can raise anything
        raise SeasightError(f"The checkpoint {file} is damaged, or from another release. {cure}") from None
    unfinished = f"{file.parent.parent} holds an unfinished run"
    if progress.data != data:
        raise SeasightError(f"{unfinished} on other data. {cure}")
    for name, value in config.model_dump(mode="json", exclude=_MAY_CHANGE).items():
        if (before := progress.config.get(name)) != value:
            raise SeasightError(f"{unfinished} in which {flag(name)} was {before}, not {value}. {cure}")
    return progress, saved["tensors"]
