"""The paper's eight factors and their levels. Every scheme shares them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

UNKNOWN = "unknown"
TOO_FEW = "too few to tell"  # in place of a figure for a level

LEVELS = {
    "visibility": ("low", "moderate", "high"),
    "illumination": ("dark", "medium", "bright"),
    "color": ("blue", "natural", "green"),
    "layout": ("sparse", "moderate", "crowded"),
    "scale": ("small", "medium", "large"),
    "background": ("simple", "textured", "complex"),
    "orientation": ("upright", "tilted", "rotated"),
    "perspective": ("nadir", "oblique", "front"),
}

APPEARANCE = ("visibility", "illumination", "color")


def level_column(factor: str) -> str:
    """The name of the column that holds a factor's level."""
    return f"{factor}_category"


def ordered_levels(factor: str, column: Sequence[str]) -> dict[str, NDArray[np.bool_]]:
    """Which images have each level that occurs, in the paper's order where it has one. `unknown` is no level."""
    names, level_of = np.unique(np.asarray(column), return_inverse=True)
    position = {str(name): i for i, name in enumerate(names) if name != UNKNOWN}
    ordered = dict.fromkeys([*LEVELS.get(factor, ()), *position])
    return {level: level_of == position[level] for level in ordered if level in position}
