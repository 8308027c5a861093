"""Augmentation by the water model: the same scene, seen through more water of a random kind, or through less."""

import math
import random
from functools import cache

import cv2
import numpy as np

from seasight.media import Pixels
from seasight.optics.water import WATERS, Floats, Water

_MORE, _LESS = 0.35, 0.15  # shares of the pictures
_MOST_DEPTH = 1.0  # optical, in the channel that passes best: up to 63% of the signal is lost
_CONTRAST = 9, 45  # grey levels of standard deviation. More water must leave the first; less must not pass the second
_NOISE_SLACK = 64


def simulate_water(pixels: Pixels) -> Pixels:
    """Half of the time, change the water. An animal that could be seen before can still be seen."""
    if (draw := random.random()) > _MORE + _LESS:
        return pixels
    mean, spread = (values[:, 0] for values in cv2.meanStdDev(pixels))
    contrast = max(spread.max(), 1)
    if draw < _MORE:
        return _more(pixels, random.random() * np.clip(math.log(contrast / _CONTRAST[0]), 0, _MOST_DEPTH))
    return _less(
        pixels, mean.astype(np.float32), random.random() * np.clip(math.log(_CONTRAST[1] / contrast), 0, _MOST_DEPTH)
    )


def _more(pixels: Pixels, depth: float) -> Pixels:
    """Add water that lies between two of `WATERS`, with blur and noise. Higher rows lie further off."""
    first, second = (np.array(list(vars(water).values())) for water in random.choices(list(WATERS.values()), k=2))
    daylight, attenuation, backscatter, veil = first + random.random() * (second - first)
    tint = (daylight / daylight.max()) ** depth * [random.uniform(0.85, 1.15) for _ in range(3)]
    water = Water(tuple(tint), tuple(attenuation), tuple(backscatter), tuple(veil))
    height, width = pixels.shape[:2]
    metres = np.linspace(1, random.uniform(0.5, 1), height, dtype=np.float32)[:, None] * float(depth / min(attenuation))
    # The model is linear in the scene, so black and white give it for each row.
    black, white = (water.seen_through(np.full((1, 1, 3), value, np.float32), metres) for value in (0, 1))
    gain, offset = (cv2.repeat(rows, 1, width) for rows in (white - black, 255 * black))
    if random.random() < depth:
        pixels = cv2.GaussianBlur(pixels, (5, 5), random.uniform(0.3, 1.3))
    seen = cv2.add(cv2.multiply(pixels, gain, dtype=cv2.CV_32F), offset)
    top, left = random.randrange(_NOISE_SLACK), random.randrange(_NOISE_SLACK)
    noise = _noise(1 << (max(height, width) + _NOISE_SLACK).bit_length())[top : top + height, left : left + width]
    return cv2.addWeighted(seen, 1, noise, random.uniform(0, 2), 0, dtype=cv2.CV_8U)


def _less(pixels: Pixels, veil: Floats, depth: float) -> Pixels:
    """The model solved for the scene, with the picture's mean as the veil, and then under whiter light."""
    light = veil + random.random() * (veil.mean() * np.array([random.uniform(0.8, 1.2) for _ in range(3)]) - veil)
    table = (np.arange(256)[:, None] - veil) * math.exp(depth) + light
    return cv2.LUT(pixels, table.clip(0, 255).round().astype(np.uint8)[None])


@cache
def _noise(side: int) -> Floats:
    return np.random.default_rng(0).standard_normal((side, side, 3), np.float32)
