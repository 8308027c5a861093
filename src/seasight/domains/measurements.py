"""Every measurement of one frame."""

from seasight.boxes import Boxes
from seasight.domains.appearance import APPEARANCE_MEASUREMENTS, appearance
from seasight.domains.composition import (
    BACKGROUND_MEASUREMENTS,
    OBJECT_MEASUREMENTS,
    background,
    background_mask,
    objects,
)
from seasight.domains.filtered import Filtered
from seasight.domains.geometry import MAP_MEASUREMENTS, MODEL_MEASUREMENTS, Depth, brightness_gradient, geometry
from seasight.domains.overlays import rows_without_text
from seasight.media import Frame

MEASUREMENTS = (
    *APPEARANCE_MEASUREMENTS,
    *OBJECT_MEASUREMENTS,
    *BACKGROUND_MEASUREMENTS,
    *MODEL_MEASUREMENTS,
    *MAP_MEASUREMENTS,
    "brightness_gradient",
)


def measure(
    frame: Frame, working_size: int | None, boxes: Boxes | None, depth: Depth | None
) -> tuple[float | None, ...]:
    """The values of `MEASUREMENTS`, with None for those that cannot be had.

    Without boxes, the whole frame is background.
    """
    rgb = frame.at(working_size) if working_size else frame.pixels
    rows = rows_without_text(rgb) if working_size else slice(None)  # the paper measures every pixel
    inside = Boxes.of([], [], ()) if boxes is None else boxes.clipped(frame.size)
    mask = background_mask(inside, frame.size, rgb.shape)
    filtered = Filtered.of(rgb[rows])
    values = (
        appearance(rgb[rows], filtered)
        | background(filtered, mask[rows])
        | {"brightness_gradient": brightness_gradient(filtered.grey)}
    )
    if boxes is not None:
        values |= objects(inside, frame.size, mask)
    if depth is not None:
        values |= geometry(depth, background_mask(inside, frame.size, depth.nearness.shape))
    return tuple(values.get(name) for name in MEASUREMENTS)
