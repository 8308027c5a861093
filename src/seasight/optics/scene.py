"""Rendering a seabed with animals on it, whose true boxes and depth are known."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes, intersections
from seasight.media import Pixels
from seasight.optics.animals import SIDE, SPECIES, Species
from seasight.optics.camera import Camera
from seasight.optics.textures import SEABED_METRES, SEABED_PIXELS, seabed_texture
from seasight.optics.water import Floats, Water

CLASSES = tuple(SPECIES)
_FARTHEST_ANIMAL = 2.2  # metres; beyond, an animal is a speck in the haze
_TRIES = 30


@dataclass(frozen=True, eq=False)
class Scene:
    """A rendered image with its truth.

    Attributes:
        pixels: RGB.
        boxes: Every animal. Each lies wholly in the frame, and none touches another.
        depth: The seabed's, in metres along the line of sight; infinite in open water.
    """

    pixels: Pixels
    boxes: Boxes
    depth: Floats


def render_scene(camera: Camera, water: Water, animals: int = 8, seed: int = 0) -> Scene:
    """Render up to this many animals: fewer if the seabed in view has no room. A seed fixes all but the water."""
    rng = np.random.default_rng(seed)
    points, depth = camera.seabed()
    texels = (points * np.float32(SEABED_PIXELS / SEABED_METRES) + SEABED_PIXELS / 2) % (2 * SEABED_PIXELS)
    sampled = cv2.remap(seabed_texture(rng), texels[..., 0], texels[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT)
    albedo = np.asarray(sampled, np.float32)
    corners: list[tuple[int, int, int, int]] = []
    class_id: list[int] = []
    for kind in rng.choice(len(CLASSES), animals, p=[species.share for species in SPECIES.values()]):
        species = SPECIES[CLASSES[kind]]
        sprite = species.draw(rng)
        for _ in range(_TRIES):
            row, column = rng.integers(depth.shape)
            if depth[row, column] < _FARTHEST_ANIMAL:
                matrix = _placement(species, points[row, column], camera, rng)
                if box := _paint(albedo, sprite, matrix, Boxes.of(corners, class_id, CLASSES)):
                    corners.append(box)
                    class_id.append(kind)
                    break
    light = water.seen_through(albedo, camera.distance(depth))
    blur = (0.5 + water.backscatter[1]) * camera.size[0] / 960  # forward scatter
    light = cv2.GaussianBlur(light, (0, 0), blur) + 0.003 * rng.standard_normal((*depth.shape, 1), np.float32)
    return Scene(np.rint(255 * light.clip(0, 1)).astype(np.uint8), Boxes.of(corners, class_id, CLASSES), depth)


def _placement(species: Species, point: Floats, camera: Camera, rng: np.random.Generator) -> NDArray[np.float64]:
    """The homography from a sprite's pixels to the image's, for an animal at this seabed point."""
    metres_per_pixel = species.metres * rng.uniform(0.8, 1.25) / SIDE
    turn = np.vstack([cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), rng.uniform(0, 360), 1), [0, 0, 1]])
    turn[:2, 2] -= SIDE / 2
    if species.round:  # a ball looks the same from every side
        column, row, depth = camera.homography @ [*point, 1]
        scale = metres_per_pixel * camera.focal_length / depth
        return np.array([[scale, 0, column / depth], [0, scale, row / depth], [0, 0, 1]]) @ turn
    return camera.homography @ [[metres_per_pixel, 0, point[0]], [0, metres_per_pixel, point[1]], [0, 0, 1]] @ turn


def _paint(
    albedo: Floats, sprite: Floats, matrix: NDArray[np.float64], others: Boxes
) -> tuple[int, int, int, int] | None:
    """Paint an animal and its shadow, and return its box; None if it would leave the frame or touch another."""
    square = cv2.perspectiveTransform(np.array([[[0, 0], [SIDE, 0], [SIDE, SIDE], [0, SIDE]]], float), matrix)
    left, top, width, height = cv2.boundingRect(square.astype(np.float32))
    place = Boxes.of([left, top, left + width, top + height], [0], CLASSES)
    inside = min(left, top) >= 0 and left + width <= albedo.shape[1] and top + height <= albedo.shape[0]
    if not inside or intersections(place, others).any():
        return None
    smooth = cv2.GaussianBlur(sprite, (0, 0), 0.4 * SIDE / width)
    patch = cv2.warpPerspective(smooth, np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ matrix, (width, height))
    alpha = patch[..., 3]
    x, y, w, h = cv2.boundingRect((alpha > 0.3).view(np.uint8))
    if not w:
        return None
    shadow = cv2.GaussianBlur(np.roll(alpha, max(height // 25, 1), axis=0), (0, 0), width / 30)
    ground = albedo[top : top + height, left : left + width]
    ground[:] = ground * ((1 - 0.45 * shadow) * (1 - alpha))[..., None] + patch[..., :3]
    return left + x, top + y, left + x + w, top + y + h
