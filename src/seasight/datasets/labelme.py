"""LabelMe, and the tools that write its format, such as X-AnyLabeling: a JSON file for each image."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path, PureWindowsPath

import msgspec

from seasight.datasets.dataset import Dataset
from seasight.datasets.documents import from_json
from seasight.datasets.reading import Reading, each_parsed, without_strays
from seasight.datasets.shapes import Corners, Drawings, Picture, Shape, around, ellipse, point
from seasight.errors import UnreadableError
from seasight.files import read_start, read_text

SUFFIXES = {".json"}
_OUTLINES = {"rectangle", "polygon", "mask", "rotation", "oriented_rectangle", "quadrilateral"}
_NO_ANIMALS = {"__ignore__", "_background_"}


class _Shape(msgspec.Struct):
    label: str | int
    points: list[tuple[float, float]]
    shape_type: str | None = None
    group_id: int | None = None
    score: float | None = None


class _File(msgspec.Struct, rename="camel"):
    shapes: list[_Shape]
    image_path: str
    image_width: float | None = None
    image_height: float | None = None


def recognises(file: Path) -> bool:
    """Whether the file begins as LabelMe's do. CVAT's and Label Studio's own files have neither key."""
    start = read_start(file)
    return bool(re.search(r'"shapes"\s*:\s*\[', start) and re.search(r'"(imagePath|imageData|shape_type)"', start))


def read(files: Sequence[Path], reading: Reading) -> Iterator[Dataset]:
    """One data set per folder. Files pair with images by their own names, as those inside go stale."""
    for folder, together in groupby(sorted(files, key=lambda file: file.parent), lambda file: file.parent):
        drawings = Drawings()
        add = partial(_add, drawings=drawings, point_size=reading.options.point_size)
        _, failures = each_parsed(together, add, reading.root)
        drawings.labels = sorted({shape.label for shapes in drawings.shapes.values() for shape in shapes})
        yield without_strays(reading.dataset(*drawings.entries(folder), folder / "*.json"), ".json", failures)


def _add(file: Path, drawings: Drawings, point_size: float | None) -> None:
    content = from_json(read_text(file), file, _File, "LabelMe's")
    shapes = []
    for shape in content.shapes:
        label = str(shape.label).strip()
        kind = (shape.shape_type or "polygon").strip().lower()
        if label in _NO_ANIMALS:
            continue
        try:
            corners = _corners(kind, shape.points, point_size)
        except ValueError:
            raise UnreadableError(file, f"the points of a '{label[:40]}' are not those of a {kind[:40]}") from None
        if not label or not 0 <= (score := 1.0 if shape.score is None else shape.score) <= 1:
            raise UnreadableError(file, "a shape has no label, or a score outside 0 to 1")
        if corners:
            shapes.append(Shape(corners, label, group=shape.group_id, score=score))
        else:
            drawings.skipped[kind] += 1
    name = file.stem + (PureWindowsPath(content.image_path).suffix or ".jpg")
    drawings.add(Picture(name), shapes)
    drawings.set_size(name, content.image_width, content.image_height)


def _corners(kind: str, points: list[tuple[float, float]], point_size: float | None) -> Corners | None:
    if kind == "circle":
        centre, edge = points
        return ellipse(*centre, math.dist(centre, edge), math.dist(centre, edge))
    if kind == "point":
        (only,) = points
        return point(*only, point_size)
    return around(points) if kind in _OUTLINES else None
