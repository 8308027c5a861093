"""From a crop to a vector. Animals that look alike have vectors that point the same way.

The network is the first two thirds of MobileNetV4 (Qin et al., 2024), as `recipes/naming.py` makes it. Surveys store
its vectors, so other weights would need those to be made again.
"""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import simplejpeg
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.detection.compiled import cached
from seasight.detection.runtime import CORE, widen_weights
from seasight.detection.streams import Streams, stream_settings
from seasight.media import Frame, Pixels
from seasight.naming.crops import Choice, cut
from seasight.naming.packing import as_bytes

NETWORK = Path(__file__).with_name("network.onnx")
SIDE, PICTURE_SIDE, PICTURE_QUALITY = 96, 160, 80


class Crop(NamedTuple):
    """One box of a frame, with its vector as it is stored, and perhaps its picture."""

    box: int
    quality: float
    vector: bytes
    jpeg: bytes | None


def crops_of(frame: Frame, boxes: Boxes, choices: Sequence[Choice], least_side: int) -> list[Crop]:
    """The chosen boxes. The frame is decoded again in full if one has fewer pixels than `least_side`."""
    if not choices:
        return []
    chosen = boxes[[choice.box for choice in choices]]
    shrunk = max(frame.pixels.shape[:2]) / max(frame.size)
    if frame.decode_in_full and shrunk * chosen.xywh[:, 2:].max(axis=1).min() < least_side:
        frame = frame.in_full()
    pictures = [cut(frame, corners, PICTURE_SIDE) for corners in chosen.xyxy]
    crops = []
    for choice, pixels, vector in zip(choices, pictures, vectors_of(pictures), strict=True):
        jpeg = simplejpeg.encode_jpeg(pixels, PICTURE_QUALITY, colorsubsampling="420") if choice.is_pictured else None
        crops.append(Crop(choice.box, choice.quality, vector.tobytes(), jpeg))
    return crops


def vectors_of(pictures: Sequence[Pixels]) -> NDArray[np.int8]:
    """A vector for each square RGB picture. Threads may call this at once."""
    batch = np.stack([cv2.resize(pixels, (SIDE, SIDE), interpolation=cv2.INTER_LINEAR) for pixels in pictures])
    return as_bytes(_describe(batch)[0])


def _compile() -> Any:
    settings = stream_settings(alone=False)

    def compile_it() -> Any:
        widen_weights(model := CORE.read_model(NETWORK))
        return CORE.compile_model(model, "CPU", settings)

    return cached(hashlib.sha256(NETWORK.read_bytes()).hexdigest(), settings, compile_it)


_describe = Streams(_compile)
