"""Small pictures to embed in a page. The page draws boxes over them, so lines and names stay sharp."""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import simplejpeg

from seasight.boxes import Boxes
from seasight.counting.extents import read_regions
from seasight.errors import Failure
from seasight.media import Frame, Pixels
from seasight.media.batch import Loadable
from seasight.parallel import thread_map

# Light colours, which stand out on green and blue water.
_COLOURS = ("#f0e442", "#56b4e9", "#ffffff", "#d55e00", "#cc79a7", "#009e73", "#e69f00", "#0072b2")  # Okabe and Ito
IGNORED_COLOUR = "#c4c4c4"


@dataclass(frozen=True)
class Thumbnail:
    """A JPEG as a data address, and the (width, height) of the image that it shows."""

    address: str
    size: tuple[int, int]


@dataclass(frozen=True)
class Mark:
    """A box to draw, in the full-size image's pixels."""

    xywh: list[float]
    colour: str
    text: str
    dashed: bool = False


def jpeg_address(pixels: Pixels) -> str:
    """A data address, for an `<img>`."""
    jpeg = simplejpeg.encode_jpeg(pixels, quality=80, colorsubsampling="420")
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"


def thumbnail(frame: Frame, long_side: int = 480) -> Thumbnail:
    """A frame, shrunk."""
    return Thumbnail(jpeg_address(frame.at(long_side)), frame.size)


def thumbnails(sources: Iterable[Loadable], long_side: int = 480) -> list[Thumbnail | None]:
    """A thumbnail of each source; None for one that cannot be read."""

    def shrink(source: Loadable) -> Thumbnail | None:
        frame = source.load(long_side)
        return None if isinstance(frame, Failure) else thumbnail(frame, long_side)

    return list(thread_map(shrink, sources))


def class_colour(class_id: int) -> str:
    """The colour in which a class is drawn."""
    return _COLOURS[class_id % len(_COLOURS)]


def class_marks(boxes: Boxes, scored: bool = True) -> list[Mark]:
    """Marks in each class's colour."""
    marks = []
    for i, (xywh, name) in enumerate(zip(boxes.xywh.round(1).tolist(), boxes.class_name, strict=True)):
        text = f"{name} {boxes.score[i]:.2f}" if scored and not boxes.by_person[i] else name
        marks.append(Mark(xywh, class_colour(boxes.class_id[i]), text))
    return marks


def region_boxes(regions: Sequence[str], size: tuple[int, int]) -> Boxes:
    """Written regions, as far as they lie in a frame of this (width, height)."""
    corners = [region.corners(np.array([size], float))[0] for region in read_regions(regions)]
    return Boxes.of(corners, [0] * len(corners), ("ignored",)).clipped(size)


def region_marks(regions: Sequence[str], size: tuple[int, int]) -> list[Mark]:
    """Dashed marks for the regions that are ignored."""
    return [Mark(xywh, IGNORED_COLOUR, "ignored", True) for xywh in region_boxes(regions, size).xywh.round(1).tolist()]


def spread[T](items: Sequence[T], count: int) -> list[T]:
    """At most `count` of the items, evenly spaced."""
    count = min(count, len(items))
    return [items[(2 * i + 1) * len(items) // (2 * count)] for i in range(count)]
