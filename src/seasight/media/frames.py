"""A decoded picture, and the one way to resize it."""

from dataclasses import dataclass, field
from typing import Any

import cv2
from numpy.typing import NDArray

Pixels = NDArray[Any]
"""An 8-bit image: `(height, width, 3)` in RGB order, or `(height, width)` where a function says grey."""


@dataclass(frozen=True, eq=False)
class Frame:
    """An upright picture.

    Attributes:
        pixels: RGB, perhaps decoded at less than full size.
        size: (width, height) at full size, which is what boxes refer to.
    """

    pixels: Pixels
    size: tuple[int, int]
    _scaled: dict[int, Pixels] = field(default_factory=dict, init=False, repr=False)

    def at(self, long_side: int) -> Pixels:
        """The pixels scaled, up or down, to this long side. Labelling and detection share the result."""
        if long_side not in self._scaled:
            self._scaled[long_side] = resize(self.pixels, fit(self.size, long_side))
        return self._scaled[long_side]


def fit(size: tuple[int, int], long_side: int) -> tuple[int, int]:
    """The (width, height) with the same proportions and this long side."""
    scale = long_side / max(size)
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def resize(pixels: Pixels, size: tuple[int, int]) -> Pixels:
    """Scale to (width, height): by area averaging when shrinking, so that fine detail does not alias."""
    while all(side % 2 == 0 and side >= 2 * wanted for side, wanted in zip(pixels.shape[1::-1], size, strict=True)):
        pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)  # OpenCV's fastest case
    if pixels.shape[1::-1] == size:
        return pixels
    shrinking = size[0] * size[1] < pixels.shape[0] * pixels.shape[1]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR)
