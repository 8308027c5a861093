"""A decoded picture, and the one way to resize it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cv2
from numpy.typing import NDArray

Pixels = NDArray[Any]
"""An 8-bit image: `(height, width, 3)` in RGB order, or `(height, width)` where a function says grey."""

_SLIGHT = 1.6  # up to this factor, interpolation still weighs all pixels about evenly


@dataclass(frozen=True, eq=False)
class Frame:
    """An upright picture.

    Attributes:
        pixels: RGB, perhaps decoded at less than full size.
        size: (width, height) at full size, which is what boxes refer to.
        decode_in_full: Gives the pixels at full size, if `pixels` are not. It reads no file, so it cannot fail.
    """

    pixels: Pixels
    size: tuple[int, int]
    decode_in_full: Callable[[], Pixels] | None = None

    def in_full(self) -> "Frame":
        """The same picture with all its pixels. It is decoded again, or enlarged if its source is not known."""
        return Frame(self.decode_in_full() if self.decode_in_full else self.at(max(self.size)), self.size)

    def at(self, long_side: int, quick: bool = False) -> Pixels:
        """The pixels scaled, up or down, to this long side. `quick` is `resize`'s."""
        return resize(self.pixels, fit(self.size, long_side), quick)


def fit(size: tuple[int, int], long_side: int) -> tuple[int, int]:
    """The (width, height) with the same proportions and this long side."""
    scale = long_side / max(size)
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def resize(pixels: Pixels, size: tuple[int, int], quick: bool = False) -> Pixels:
    """Scale to (width, height): by area averaging when shrinking, so that fine detail does not alias.

    Args:
        quick: Interpolate a slight shrinking, in a fifth of the time. It is a little sharper, so not for measuring.
    """
    while all(side % 2 == 0 and side >= 2 * wanted for side, wanted in zip(pixels.shape[1::-1], size, strict=True)):
        pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)  # OpenCV's fastest case
    if pixels.shape[1::-1] == size:
        return pixels
    shrinking = size[0] * size[1] * (_SLIGHT**2 if quick else 1) < pixels.shape[0] * pixels.shape[1]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR)
