"""Procedural surfaces: noise, and the seabed."""

import cv2
import numpy as np

from seasight.optics.water import Floats

SEABED_PIXELS = 1024
SEABED_METRES = 2.6


def noise(rng: np.random.Generator, side: int, coarsest: int, finest: int, roughness: float = 0.7) -> Floats:
    """Square fractal noise with mean 0 and deviation 1, whose octaves run from `coarsest` to `finest` cells a side."""
    total = rng.standard_normal((coarsest, coarsest), np.float32)
    cells, gain = coarsest, 1.0
    while cells < finest:
        cells, gain = 2 * cells, gain * roughness
        total = cv2.resize(total, (cells, cells), interpolation=cv2.INTER_CUBIC)  # type: ignore[assignment]
        total += gain * rng.standard_normal((cells, cells), np.float32)
    result = np.asarray(cv2.resize(total, (side, side), interpolation=cv2.INTER_CUBIC), np.float32)
    return (result - result.mean()) / result.std()


def seabed_texture(rng: np.random.Generator) -> Floats:
    """The albedo of a square of sand and crusted rock, with its relief lit from one side."""
    side = SEABED_PIXELS
    rock = np.clip(2.5 * (noise(rng, side, 4, 64, 0.5) + rng.uniform(-0.6, 0.8)), 0, 1)
    relief = rock * (3 + noise(rng, side, 16, 256, 0.55))
    shading = np.clip(1 + 0.4 * np.gradient(relief, axis=0) + 0.04 * noise(rng, side, 8, 64), 0.55, 1.4)
    crust = np.clip(2 * noise(rng, side, 64, 512, 0.8) - 0.5, 0, 1)[..., None]
    stone = np.array([0.46, 0.45, 0.38], np.float32) + crust * np.array([0.24, 0.22, 0.26], np.float32)
    grit = noise(rng, side, 128, 512, 1.0)
    sand = (1 + 0.05 * grit + 0.4 * np.clip(grit - 2.2, 0, 1))[..., None] * np.array([0.62, 0.59, 0.5], np.float32)
    return (sand + rock[..., None] * (stone - sand)) * shading[..., None]
