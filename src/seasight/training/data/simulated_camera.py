"""Augmentation by other cameras: another white balance and tone curve, less resolution, and stronger compression."""

import random

import cv2
import numpy as np

from seasight.media import Pixels

_TONED, _GREY, _COARSE, _COMPRESSED = 0.5, 0.06, 0.2, 0.15  # shares of the pictures
_MOST_GAIN, _MOST_GAMMA, _MOST_COARSE = 1.35, 1.5, 2.5
_QUALITIES = 25, 70


def simulate_camera(pixels: Pixels) -> Pixels:
    """The picture as another camera might have recorded it. Nothing in it moves."""
    if random.random() < _TONED:
        gains = [_MOST_GAIN ** random.uniform(-1, 1) for _ in range(3)]
        curve = np.linspace(0, 1, 256)[:, None] ** (_MOST_GAMMA ** random.uniform(-1, 1))
        pixels = cv2.LUT(pixels, (255 * curve * gains).clip(0, 255).round().astype(np.uint8)[None])
    if random.random() < _GREY:
        pixels = cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    size = pixels.shape[1], pixels.shape[0]
    if random.random() < _COARSE:
        factor = random.uniform(1.3, _MOST_COARSE)
        pixels = cv2.resize(pixels, [max(round(side / factor), 1) for side in size])
    if random.random() < _COMPRESSED:
        encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, random.randint(*_QUALITIES)])[1]
        pixels = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return cv2.resize(pixels, size)
