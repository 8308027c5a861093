"""The paper's eight factors and their levels. Every scheme shares them."""

UNKNOWN = "unknown"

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
