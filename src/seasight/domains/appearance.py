"""Image appearance: visibility, illumination and colour (Wille et al., section III-B).

The measurements have the names of the columns that the paper's authors published, and take 8-bit pixels.
Two are Seasight's own: `relative_color_distortion`, the cast over the mean brightness, and `red_ratio`, red
over the stronger of green and blue, which is below 1 wherever water has made the cast.
"""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from seasight.domains.filtered import Filtered
from seasight.media import Pixels

APPEARANCE_MEASUREMENTS = (
    "tenengrad",
    "laplacian_variance",
    "rms_contrast",
    "high_frequency_energy_ratio",
    "color_distortion",
    "blue_green_ratio",
    "relative_color_distortion",
    "red_ratio",
    "median_luminance",
    "underexposure_ratio",
    "overexposure_ratio",
)

_LEVELS = np.arange(256)


def appearance(rgb: Pixels, filtered: Filtered | None = None) -> dict[str, float]:
    """Every appearance measurement of an image. Pass `filtered` if it is at hand."""
    filtered = filtered or Filtered.of(rgb)
    grey = filtered.grey
    counts = histogram(grey)
    red, green, blue = cv2.mean(rgb)[:3]
    return {
        "tenengrad": tenengrad(filtered.dx, filtered.dy),
        "laplacian_variance": laplacian_variance(filtered.laplacian),
        "rms_contrast": rms_contrast(counts),
        "high_frequency_energy_ratio": high_frequency_energy_ratio(grey),
        "color_distortion": color_distortion(red, green, blue),
        "blue_green_ratio": channel_ratio(blue, green),
        "relative_color_distortion": color_distortion(red, green, blue) / max((red + green + blue) / 3, 1.0),
        "red_ratio": channel_ratio(red, max(green, blue)),
        "median_luminance": median_luminance(counts),
        "underexposure_ratio": float(counts[:30].sum() / grey.size),
        "overexposure_ratio": float(counts[226:].sum() / grey.size),
    }


def histogram(grey: Pixels) -> NDArray[np.int64]:
    """The number of pixels at each of the 256 grey levels."""
    rows = max(2**24 // grey.shape[1], 1)  # OpenCV returns 32-bit floats, which count exactly only so far
    strips = (cv2.calcHist([grey[i : i + rows]], [0], None, [256], [0, 256]) for i in range(0, len(grey), rows))
    return np.sum([strip.ravel() for strip in strips], axis=0, dtype=np.int64)


def tenengrad(dx: Pixels, dy: Pixels) -> float:
    """Sharpness: the mean squared 3×3 Sobel gradient. From 0; blur and haze lower it."""
    return (cv2.norm(dx, cv2.NORM_L2SQR) + cv2.norm(dy, cv2.NORM_L2SQR)) / dx.size


def laplacian_variance(laplacian: Pixels) -> float:
    """Fine detail: the variance of the four-neighbour Laplacian. From 0; blur lowers it, noise raises it."""
    return max(cv2.norm(laplacian, cv2.NORM_L2SQR) / laplacian.size - cv2.mean(laplacian)[0] ** 2, 0.0)


def rms_contrast(counts: NDArray[np.int64]) -> float:
    """The standard deviation of grey, from its histogram. From 0 (flat) to 127.5."""
    mean = np.average(_LEVELS, weights=counts)
    return math.sqrt(np.average((_LEVELS - mean) ** 2, weights=counts))


def median_luminance(counts: NDArray[np.int64]) -> float:
    """The median of grey, from its histogram. From 0 (black) to 255 (white)."""
    below = counts.cumsum()
    return float(np.searchsorted(below, [(below[-1] + 1) // 2, below[-1] // 2 + 1]).mean())


def high_frequency_energy_ratio(grey: Pixels) -> float:
    """The share of spectral power outside the lowest fifth of frequencies on each axis. From 0 to 1; blur lowers it."""
    height, width = grey.shape
    a, b = height // 10, width // 10
    total = cv2.norm(grey, cv2.NORM_L2SQR) * grey.size  # Parseval's theorem: only the low block needs a transform
    if not (total and a and b):
        return 0.0
    mean = cv2.mean(grey)[0]
    centred = np.subtract(grey, np.float32(mean))  # or the mean would drown the rest in 32-bit rounding
    rows = cv2.dft(centred, centred, cv2.DFT_ROWS)
    # Rows come packed as a real, then pairs of real and imaginary parts. Keep horizontal frequencies 0 to b.
    low = np.empty((b + 1, height), np.complex64)
    low[0], low[1:] = rows[:, 0], rows[:, 1 : 2 * b + 1].view(np.complex64).T
    spectrum = cv2.dft(low.view(np.float32).reshape(b + 1, height, 2), flags=cv2.DFT_ROWS)
    power = np.square(np.hstack([spectrum[:, -a:], spectrum[:, : a + 1]]), dtype=np.float64)
    # The block is [-a, a) × [-b, b). Its negative horizontal half mirrors (-a, a] × [1, b].
    block = power[:b, :-1].sum() + power[1:, 1:].sum() + (mean * grey.size) ** 2
    return float(np.clip(1 - block / total, 0, 1))


def color_distortion(red: float, green: float, blue: float) -> float:
    """The strength of a colour cast: the distance between the channel means. From 0 (grey) to 361."""
    return math.hypot(red - green, red - blue, green - blue)


def channel_ratio(mean: float, other: float) -> float:
    """One channel's mean over another's. A divisor under one grey level counts as one, and black gives 1."""
    return mean / other if other >= 1 else max(mean, 1.0)
