"""A pinhole camera above a level seabed."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Camera:
    """A camera over the seabed's origin, facing along its y axis. Lengths are metres, and angles degrees.

    Attributes:
        height: Above the seabed.
        tilt: From straight down (0) to level (90).
        roll: About the line of sight.
        field_of_view: Across the image's width.
        size: The image's (width, height) in pixels.
    """

    height: float = 1.0
    tilt: float = 30.0
    roll: float = 0.0
    field_of_view: float = 70.0
    size: tuple[int, int] = (960, 540)

    @property
    def focal_length(self) -> float:
        """In pixels."""
        return self.size[0] / 2 / math.tan(math.radians(self.field_of_view) / 2)

    @property
    def homography(self) -> NDArray[np.float64]:
        """Takes a seabed point (x, y, 1) to (column, row, 1) times its depth. Whole numbers are pixel centres."""
        tilt, roll = math.radians(self.tilt), math.radians(self.roll)
        sin = math.sin(tilt)
        cos = math.cos(tilt)
        pose = [[1, 0, 0], [0, -cos, self.height * sin], [0, sin, self.height * cos]]
        turn = [[math.cos(roll), math.sin(roll), 0], [-math.sin(roll), math.cos(roll), 0], [0, 0, 1]]
        focal, (width, height) = self.focal_length, self.size
        return np.array([[focal, 0, (width - 1) / 2], [0, focal, (height - 1) / 2], [0, 0, 1]]) @ turn @ pose

    def seabed(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """What each pixel sees: `(h, w, 2)` seabed points, and `(h, w)` depths along the line of sight.

        Above the horizon the depth is infinite, and the point is the origin.
        """
        columns, rows = self._grid()
        x, y, nearness = (a * columns + b * rows + c for a, b, c in np.linalg.inv(self.homography).astype(np.float32))
        ground = nearness > 1e-6
        depth = np.divide(1, nearness, out=np.zeros_like(nearness), where=ground)
        return np.dstack([x * depth, y * depth]), np.where(ground, depth, np.float32(np.inf))

    def distance(self, depth: NDArray[np.float32]) -> NDArray[np.float32]:
        """The length of each pixel's ray, given its depth."""
        columns, rows = self._grid()
        radius = np.hypot(columns - (self.size[0] - 1) / 2, rows - (self.size[1] - 1) / 2)
        return depth * np.hypot(1, radius / self.focal_length)

    def _grid(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return np.arange(self.size[0], dtype=np.float32), np.arange(self.size[1], dtype=np.float32)[:, None]
