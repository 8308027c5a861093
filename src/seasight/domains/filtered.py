"""The filtered images that several measurements share."""

from dataclasses import dataclass
from typing import Self

import cv2

from seasight.media import Pixels


@dataclass(frozen=True, eq=False)
class Filtered:
    """An image in 8-bit grey, with its 3×3 Sobel gradients and four-neighbour Laplacian, exact in 16 bits."""

    grey: Pixels
    dx: Pixels
    dy: Pixels
    laplacian: Pixels

    @classmethod
    def of(cls, rgb: Pixels) -> Self:
        """Filter an RGB image."""
        grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
        dx, dy = (cv2.Sobel(grey, cv2.CV_16S, order, 1 - order) for order in (1, 0))
        return cls(grey, dx, dy, cv2.Laplacian(grey, cv2.CV_16S))
