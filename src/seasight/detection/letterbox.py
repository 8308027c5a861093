"""Fitting a frame to the network's input, for training and inference alike."""

from dataclasses import dataclass

import cv2

from seasight.media import Frame, Pixels, resize

PADDING = 114
STRIDE = 32


@dataclass(frozen=True, eq=False)
class Letterbox:
    """A frame scaled to fit and centred on grey.

    Attributes:
        pixels: What the network sees.
        offset: (left, top) of the picture within `pixels`.
        inner: (width, height) of the picture within `pixels`.
        size: (width, height) of the full-size frame.
    """

    pixels: Pixels
    offset: tuple[int, int]
    inner: tuple[int, int]
    size: tuple[int, int]


def letterbox(frame: Frame, long_side: int, canvas: tuple[int, int] | None = None) -> Letterbox:
    """Scale to `long_side` and pad to a multiple of the stride, or fit a network's fixed (width, height)."""
    if canvas:
        scale = min(canvas[0] / frame.size[0], canvas[1] / frame.size[1])
        pixels = resize(frame.pixels, (max(round(frame.size[0] * scale), 1), max(round(frame.size[1] * scale), 1)))
    else:
        pixels = frame.at(long_side)
    height, width = pixels.shape[:2]
    spare_x, spare_y = (canvas[0] - width, canvas[1] - height) if canvas else (-width % STRIDE, -height % STRIDE)
    left, top = spare_x // 2, spare_y // 2
    padded = cv2.copyMakeBorder(
        pixels, top, spare_y - top, left, spare_x - left, cv2.BORDER_CONSTANT, value=(PADDING,) * 3
    )
    return Letterbox(padded, (left, top), (width, height), frame.size)
