"""Label Studio's JSON export, for images. Its positions are per cent of the image's width and height."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import msgspec
import numpy as np

from seasight.datasets.dataset import Dataset
from seasight.datasets.documents import from_json
from seasight.datasets.reading import Reading
from seasight.datasets.shapes import Corners, Drawings, Picture, Shape, around, ellipse, point, turned
from seasight.errors import UnreadableError, log
from seasight.files import read_start, read_text
from seasight.media import MEDIA_SUFFIXES

SUFFIXES = {".json"}
_UPLOAD = re.compile(r"^.*/upload/\d+/")
_UPLOAD_PREFIX = re.compile(r"^[0-9a-f]{8}-")  # it makes an uploaded file's name unique
_SHAPES = {"rectangle", "polygon", "ellipse", "keypoint"}
_UNREAD = {"brush": "brush strokes", "bitmask": "brush strokes", "videorectangle": "boxes on video"}
_LABELLED = ("rectanglelabels", "polygonlabels", "ellipselabels", "keypointlabels", "labels", "taxonomy", "choices")


class _Geometry(msgspec.Struct, rename="camel"):
    x: float = np.nan
    y: float = np.nan
    width: float = np.nan
    height: float = np.nan
    radius_x: float = np.nan
    radius_y: float = np.nan
    rotation: float = 0
    points: list[tuple[float, float]] = []


class _Result(msgspec.Struct):
    type: str
    id: str | int | None = None
    value: dict[str, Any] = {}
    original_width: float = np.nan
    original_height: float = np.nan
    image_rotation: float | None = None


class _Annotation(msgspec.Struct):
    result: list[_Result] = []
    was_cancelled: bool = False
    ground_truth: bool = False


class _Task(msgspec.Struct):
    data: dict[str, Any]
    annotations: list[_Annotation] = []


def recognises(file: Path) -> bool:
    """Whether the file is a list of tasks. The short form, JSON-MIN, counts, so that it is reported."""
    start = read_start(file)
    has_tasks = re.search(r'"annotations"\s*:\s*\[', start) and re.search(r'"(data|result)"\s*:\s*[\[{]', start)
    return start.lstrip().startswith("[") and bool(has_tasks or '"original_width"' in start)


def read(files: Sequence[Path], reading: Reading) -> Iterator[Dataset]:
    """One data set per file. Tasks that were skipped or not yet done are left out, and so are a model's predictions."""
    for file in files:
        drawings = Drawings()
        several = 0
        at_hand = {name.rpartition("/")[2] for name in reading.images} if reading.search else set()
        for task in from_json(read_text(file), file, list[_Task], "Label Studio's full JSON"):
            if done := [annotation for annotation in task.annotations if not annotation.was_cancelled]:
                several += len(done) > 1
                chosen = next((annotation for annotation in done if annotation.ground_truth), done[-1])
                try:
                    _add(_image_name(task, at_hand), chosen.result, drawings, reading.options.point_size)
                except ValueError as error:
                    raise UnreadableError(file, str(error)) from None
        if several:
            log.warning(
                "%d images were annotated more than once. The one marked as ground truth is used, or else the last.",
                several,
            )
        yield reading.dataset(*drawings.entries(file), file)


def _image_name(task: _Task, at_hand: set[str]) -> str:
    """An address such as `/data/upload/1/0a1b2c3d-a.jpg`, `/data/local-files/?d=dive/a.jpg` or `s3://b/a.jpg?x=1`."""
    addresses = (value.rpartition("?d=")[2].partition("?")[0] for value in task.data.values() if isinstance(value, str))
    paths = [unquote(address) for address in addresses if Path(address).suffix.lower() in MEDIA_SUFFIXES]
    if len(paths) != 1:
        raise ValueError(f"a task names {len(paths)} images, where each must name one")
    name = _UPLOAD.sub("", paths[0]).rpartition("://")[2]
    return name if name in at_hand else _UPLOAD_PREFIX.sub("", name)


def _add(name: str, results: list[_Result], drawings: Drawings, point_size: float | None) -> None:
    """A shape and its label may be two results with one id."""
    if Picture(name) in drawings.shapes:
        raise ValueError(f"two tasks are for {name}; put the images beside it under the names that Label Studio gave")
    drawings.add(Picture(name))
    regions: dict[object, list[_Result]] = {}
    for position, result in enumerate(results):
        regions.setdefault((position,) if result.id is None else result.id, []).append(result)
    for parts in regions.values():
        kinds = {part.type.strip().lower().removesuffix("labels"): part for part in parts}
        if unread := kinds.keys() & _UNREAD:
            raise ValueError(f"it has {_UNREAD[unread.pop()]}, which are not read from Label Studio")
        if not kinds.keys() & _SHAPES and any(part.original_width > 0 for part in parts):
            raise ValueError(f"it has a region of the unknown type '{parts[0].type[:40]}'")
        for kind in kinds.keys() & _SHAPES:
            if kinds[kind].image_rotation:
                raise ValueError(f"{name} was turned while it was annotated; turn it back, and export again")
            drawings.set_size(name, kinds[kind].original_width, kinds[kind].original_height)
            if corners := _corners(kind, kinds[kind], point_size):
                drawings.add(Picture(name), [Shape(corners, _label(parts))])
            else:
                drawings.skipped[kind] += 1


def _label(parts: list[_Result]) -> str:
    for key in _LABELLED:
        for labels in (part.value.get(key) for part in parts):
            if labels and isinstance(labels, list):
                return str(labels[0][-1] if labels[0] and isinstance(labels[0], list) else labels[0]).strip()
    return "unknown"


def _corners(kind: str, result: _Result, point_size: float | None) -> Corners | None:
    """A rectangle turns about its top left corner, and an ellipse about its centre."""
    shape = msgspec.convert(result.value, _Geometry, strict=False)
    across, down = result.original_width / 100, result.original_height / 100
    x, y = shape.x * across, shape.y * down
    match kind:
        case "rectangle":
            return turned([x, y, x + shape.width * across, y + shape.height * down], shape.rotation, (x, y))
        case "ellipse":
            return ellipse(x, y, shape.radius_x * across, shape.radius_y * down, shape.rotation)
        case "polygon":
            return around([(x * across, y * down) for x, y in shape.points])
    return point(x, y, point_size)
