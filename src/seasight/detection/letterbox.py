"""Fitting a frame to the network's input, for training and inference alike."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from seasight.media import Frame, Pixels
from seasight.optics.msrcr import Gain, msrcr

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


def padding(size: tuple[int, int], stride: int) -> NDArray[np.int64]:
    """The width and height to add to a picture to make them whole strides. Half, rounded down, goes left and top."""
    return np.negative(size) % stride


def picture(frame: Frame, long_side: int, enhance: Gain | None) -> Pixels:
    """A frame as a network of this size sees it, before padding: scaled, then enhanced if the model has stage 1."""
    pixels = frame.at(long_side, quick=True)
    return msrcr(pixels, enhance) if enhance else pixels


def stretched(frame: Frame, canvas: tuple[int, int]) -> Letterbox:
    """All of a frame's pixels, resized to this (width, height) without smoothing, as RF-DETR does it."""
    return Letterbox(cv2.resize(frame.in_full().pixels, canvas), (0, 0), canvas, frame.size)


def letterbox(
    frame: Frame,
    long_side: int,
    canvas: tuple[int, int] | None = None,
    stride: int = STRIDE,
    enhance: Gain | None = None,
) -> Letterbox:
    """Pad the `picture` to a multiple of the stride, or fit the frame to an Ultralytics export's (width, height)."""
    if canvas:
        scale = min(canvas[0] / frame.size[0], canvas[1] / frame.size[1])
        pixels = frame.at(round(max(frame.size) * scale), quick=True)
    else:
        pixels = picture(frame, long_side, enhance)
    height, width = pixels.shape[:2]
    spare_x, spare_y = (np.subtract(canvas, (width, height)) if canvas else padding((width, height), stride)).tolist()
    left, top = spare_x // 2, spare_y // 2
    padded = cv2.copyMakeBorder(
        pixels, top, spare_y - top, left, spare_x - left, cv2.BORDER_CONSTANT, value=(PADDING,) * 3
    )
    return Letterbox(padded, (left, top), (width, height), frame.size)
