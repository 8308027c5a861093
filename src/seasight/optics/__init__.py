"""Light under water: enhancement, the water model, and a scene renderer built on it."""

from seasight.optics.camera import Camera
from seasight.optics.scene import Scene, render_scene
from seasight.optics.water import WATERS, Water

__all__ = ["WATERS", "Camera", "Scene", "Water", "render_scene"]
