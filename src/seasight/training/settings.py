"""What a user can choose about a training run."""

import math
from dataclasses import dataclass

from seasight.errors import SeasightError
from seasight.files import PathLike


@dataclass(frozen=True)
class Settings:
    """See `seasight.train` for each field. `held_out` says that validation was cut from the training images."""

    minutes: float | None
    epochs: int | None
    weights: PathLike | None
    image_size: int
    windows: bool
    device: str
    seed: int
    credit: str
    held_out: bool

    def __post_init__(self) -> None:
        for name, value in (("minutes", self.minutes), ("epochs", self.epochs)):
            if value is not None and not 0 < value < math.inf:
                raise SeasightError(f"--{name} must be above 0, not {value:g}.")
        if self.image_size % 32 or not 64 <= self.image_size <= 4096:
            raise SeasightError(f"--image-size must be a multiple of 32 from 64 to 4096, not {self.image_size}.")
