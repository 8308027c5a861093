"""Multi-scale retinex with colour restoration: stage 1 of Lateef and Abdul Jabbar's detector.

The paper gives no scales, no restoration function and no offset. The first two are those of Jobson et al. and of
Petro et al. Its equation 6 lets one pixel set the gain, so by default each channel's percentiles do.
"""

import itertools
import math
from typing import Literal

import cv2
import numpy as np

from seasight.media import Pixels, fit, resize
from seasight.optics.water import Floats

Gain = Literal["percentile", "maximum"]

SIGMAS = (15, 80, 250)  # at a long side of 640 pixels
ALPHA, BETA = 125, 46
MIN_SPAN = 40.0  # about a quarter's difference in brightness: less is noise, and is not stretched to full range

_FINE, _COARSE = 160, 40  # the long sides at which the surrounds are computed
_SAMPLES = 40_000
_LOG = np.log1p(np.arange(256, dtype=np.float32))


def msrcr(rgb: Pixels, gain: Gain = "percentile") -> Pixels:
    """An 8-bit RGB image with its lighting and colour cast taken out. A featureless image becomes mid-grey.

    Args:
        gain: `"percentile"` stretches each channel from its 1st to its 99th percentile. `"maximum"` is the
            paper's equation 6: one stretch for all channels, from the least value to the greatest.
    """
    log_image = np.asarray(cv2.LUT(rgb, _LOG), np.float32)
    values = rgb.astype(np.float32)
    log_total = cv2.log(cv2.transform(values, np.array([[1, 1, 1, 3]], np.float32)))
    restoration = cv2.subtract(log_image, cv2.merge([log_total - np.float32(math.log(ALPHA))] * 3))
    log_image -= _log_surround(values)
    response = cv2.multiply(restoration, log_image, scale=BETA)
    if gain == "maximum":
        low, high = np.full(3, response.min()), np.full(3, response.max())
    else:
        flat = response.reshape(-1, 3)
        # A stride that shares no factor with the width samples every column.
        stride = next(s for s in itertools.count(max(len(flat) // _SAMPLES, 1)) if math.gcd(s, rgb.shape[1]) == 1)
        low, high = np.percentile(np.ascontiguousarray(flat[::stride].T), [1, 99], axis=1)
    scale = 255 / np.maximum(high - low, MIN_SPAN)
    stretched = cv2.transform(response, np.column_stack([np.diag(scale), 127.5 - scale * (low + high) / 2]))
    return cv2.convertScaleAbs(np.maximum(stretched, 0, out=stretched))


def _log_surround(values: Floats) -> Floats:
    """The mean logarithm of the three Gaussian surrounds. They are smooth, so they are made small and scaled up."""
    size = values.shape[1], values.shape[0]
    fine = resize(values, fit(size, min(_FINE, max(size)))) + 1
    coarse = resize(fine, fit(size, min(_COARSE, max(size))))
    wide = sum(_log_blurred(coarse, sigma, size) for sigma in SIGMAS[1:])
    return resize((_log_blurred(fine, SIGMAS[0], size) + resize(np.asarray(wide), fine.shape[1::-1])) / 3, size)


def _log_blurred(small: Floats, sigma: float, size: tuple[int, int]) -> Floats:
    steps = np.divide(size, small.shape[1::-1])
    # Shrinking and scaling up again blur by a quarter of a small pixel's square already.
    x, y = np.sqrt(np.maximum((sigma * max(size) / 640 / steps) ** 2 - (1 - steps**-2) / 4, 1e-6))
    return np.log(cv2.GaussianBlur(small, (0, 0), x, sigmaY=y, borderType=cv2.BORDER_REFLECT), dtype=np.float32)
