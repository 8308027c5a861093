"""Procedural animals. Each is drawn from above, on a square that runs from −1 to 1."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from seasight.optics.textures import noise
from seasight.optics.water import Floats, Rgb

SIDE = 128
_Y, _X = np.mgrid[-1 : 1 : SIDE * 1j, -1 : 1 : SIDE * 1j].astype(np.float32)
_RADIUS = np.hypot(_X, _Y)
_ANGLE = np.arctan2(_Y, _X)


@dataclass(frozen=True)
class Species:
    """How to draw an animal, its width in metres, its share of the animals, and whether it is a ball or lies flat."""

    draw: Callable[[np.random.Generator], Floats]
    metres: float
    share: float
    round: bool = False


def _sprite(albedo: Floats, inside: Floats) -> Floats:
    """Premultiplied RGBA, from a colour and a field that is positive inside the outline."""
    alpha = np.clip(inside * 40, 0, 1)[..., None]
    return np.dstack([albedo * alpha, alpha]).astype(np.float32)


def _blend(first: Rgb, second: Rgb, share: Floats) -> Floats:
    return (first + np.clip(share, 0, 1)[..., None] * np.subtract(second, first)).astype(np.float32)


def _urchin(rng: np.random.Generator) -> Floats:
    spines = np.zeros((SIDE, SIDE), np.uint8)
    centre = SIDE // 2
    for angle, length in zip(rng.uniform(0, 2 * np.pi, 190), rng.uniform(0.68, 0.98, 190) * centre, strict=True):
        tip = round(centre + length * np.cos(angle)), round(centre + length * np.sin(angle))
        cv2.line(spines, (centre, centre), tip, (255,), 1, cv2.LINE_AA)
    colour = _blend((0.03, 0.03, 0.04), (0.1, 0.08, 0.1), _RADIUS + 0.2 * noise(rng, SIDE, 16, 64))
    return _sprite(colour, np.maximum(0.58 - _RADIUS, spines / np.float32(255 * 40)))


def _starfish(rng: np.random.Generator) -> Floats:
    arm = np.abs((_ANGLE * 5 / np.pi) % 2 - 1)  # 1 along an arm, 0 between two
    edge = 0.5 + 0.44 * arm**1.9
    mottle = noise(rng, SIDE, 8, 32)
    colour = _blend((0.14, 0.3, 0.48), (0.95, 0.42, 0.24), 2.2 - 4.2 * _RADIUS / edge + 0.35 * mottle)
    return _sprite(colour * (0.9 + 0.2 * arm + 0.05 * mottle)[..., None], edge - _RADIUS)


def _scallop(rng: np.random.Generator) -> Floats:
    fan = np.arctan2(_X, _Y + 0.85)
    ribs = np.cos(34 * fan)
    from_hinge = np.hypot(_X, _Y + 0.85)
    shell = 0.86 + 0.015 * ribs - np.hypot(_X, 1.05 * (_Y - 0.05))
    ears = np.minimum(0.42 - np.abs(_X), 0.2 - np.abs(_Y + 0.66))
    bands = 0.25 + 0.2 * np.sin(9 * from_hinge + rng.uniform(0, 6)) + 0.2 * noise(rng, SIDE, 8, 32)
    colour = _blend((1.0, 0.97, 0.86), (0.72, 0.6, 0.48), bands)
    return _sprite(colour * (1.05 + 0.1 * ribs * from_hinge - 0.15 * _RADIUS**2)[..., None], np.maximum(shell, ears))


def _sea_cucumber(rng: np.random.Generator) -> Floats:
    across = (_Y - rng.uniform(-0.35, 0.35) * (_X**2 - 0.4)) / 0.27
    body = 0.25 * (1 - np.abs(_X / 0.92) ** 4 - across**2)
    cones = np.full((SIDE, SIDE), -1, np.float32)
    for row in (-1.0, -0.4, 0.4, 1.0):
        for x in np.linspace(-0.72, 0.72, 7) + rng.normal(0, 0.04, 7):
            height = 0.1 + 0.05 * abs(row)
            cones = np.maximum(cones, 1 - np.abs(_X - x) / 0.07 - np.abs(across - row) * 0.27 / height)
    skin = _blend((0.17, 0.15, 0.1), (0.4, 0.35, 0.22), 0.55 - 0.4 * across**2 + 0.25 * noise(rng, SIDE, 16, 32))
    tips = np.clip(1.5 * cones, 0, 1)[..., None]
    return _sprite(skin + tips * (np.array([0.72, 0.66, 0.48], np.float32) - skin), np.maximum(body, 0.1 * cones))


SPECIES = {
    "echinus": Species(_urchin, 0.12, 0.45, round=True),
    "holothurian": Species(_sea_cucumber, 0.21, 0.15),
    "scallop": Species(_scallop, 0.11, 0.15),
    "starfish": Species(_starfish, 0.14, 0.25),
}
