"""EXIF orientation: the one rule by which pixels and boxes become upright."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from seasight.media.frames import Pixels


@dataclass(frozen=True)
class Turn:
    """From stored to upright: swap the axes, then mirror top to bottom, then mirror left to right."""

    swap: bool = False
    flip_rows: bool = False
    flip_columns: bool = False

    @property
    def inverse(self) -> "Turn":
        """From upright back to stored."""
        return Turn(True, self.flip_columns, self.flip_rows) if self.swap else self

    def size(self, size: tuple[int, int]) -> tuple[int, int]:
        """What a (width, height) becomes."""
        return (size[1], size[0]) if self.swap else size

    def pixels(self, pixels: Pixels) -> Pixels:
        """What an image becomes."""
        turned = pixels.swapaxes(0, 1) if self.swap else pixels
        return np.ascontiguousarray(turned[:: -1 if self.flip_rows else 1, :: -1 if self.flip_columns else 1])

    def corners(self, xyxy: NDArray[np.float64], size: tuple[int, int]) -> NDArray[np.float64]:
        """What the boxes on an image of this (width, height) become."""
        points = xyxy.reshape(-1, 2, 2)[..., :: -1 if self.swap else 1]
        mirrored = np.round(self.size(size) - points[:, ::-1], 9)
        return np.where([self.flip_columns, self.flip_rows], mirrored, points).reshape(-1, 4)


TURNS = {
    2: Turn(flip_columns=True),
    3: Turn(flip_rows=True, flip_columns=True),
    4: Turn(flip_rows=True),
    5: Turn(swap=True),
    6: Turn(swap=True, flip_columns=True),
    7: Turn(swap=True, flip_rows=True, flip_columns=True),
    8: Turn(swap=True, flip_rows=True),
}
"""By the value of the EXIF orientation tag. Any other value means upright."""
