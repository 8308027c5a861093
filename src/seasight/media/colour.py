"""A video's colours as a player shows them on an ordinary screen."""

from functools import cache

import av
import cv2
import numpy as np
from numpy.typing import NDArray

from seasight.media.frames import Pixels

PQ, HLG = 16, 18  # the transfer characteristics of ITU-T H.273
_UNSPECIFIED = 2
_SD_WIDTH, _SD_HEIGHT = 1279, 576  # the most that players take for standard definition

_BT2020_TO_BT709 = np.array([[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]])
_BT2020_LUMINANCE = np.array([[0.2627, 0.6780, 0.0593]])
_WHITE, _HLG_PEAK, _HLG_GAMMA = 203, 1000, 1.2  # cd/m², by ITU-R BT.2408 and BT.2100
_KNEE = 0.6  # of white. Brighter light is compressed, and all below it is kept
_DISPLAY_GAMMA = 2.4


def untagged_matrix(picture: av.VideoFrame) -> str | None:
    """BT.709 for high definition that does not say how its colours are coded. FFmpeg would take it for BT.601."""
    is_hd = picture.width > _SD_WIDTH or picture.height > _SD_HEIGHT
    return "ITU709" if picture.colorspace == _UNSPECIFIED and is_hd else None


def tone_mapped(signal: NDArray[np.uint16], transfer: int) -> Pixels:
    """From 16-bit RGB of high dynamic range in BT.2020's primaries, to 8-bit BT.709."""
    light = _light(transfer)[signal]
    if transfer == HLG:
        light *= cv2.transform(light, _BT2020_LUMINANCE)[..., None] ** np.float32(_HLG_GAMMA - 1)
        light *= _HLG_PEAK / _WHITE
    light = np.maximum(cv2.transform(light, _BT2020_TO_BT709), 0)
    over = np.maximum(light - _KNEE, 0)
    light -= over * over / (over + (1 - _KNEE))
    return cv2.convertScaleAbs(cv2.pow(light, 1 / _DISPLAY_GAMMA), alpha=255)


@cache
def _light(transfer: int) -> NDArray[np.float32]:
    """For each 16-bit value, by BT.2100: HLG's scene light from 0 to 1, or PQ's display light over white."""
    signal = np.linspace(0, 1, 2**16)
    if transfer == HLG:
        a, b, c = 0.17883277, 0.28466892, 0.55991073
        return np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - c) / a) + b) / 12).astype(np.float32)
    m1, m2, c1, c2, c3 = 2610 / 16384, 2523 / 32, 3424 / 4096, 2413 / 128, 2392 / 128
    root = signal ** (1 / m2)
    return ((np.maximum(root - c1, 0) / (c2 - c3 * root)) ** (1 / m1) * 10_000 / _WHITE).astype(np.float32)
