"""COCO JSON."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np

from seasight.boxes import Boxes
from seasight.datasets.dataset import Dataset, Sample, split_named
from seasight.datasets.locate import ImageFolder
from seasight.errors import Failure, UnreadableError
from seasight.files import atomic, files_under, read_text, relative_name
from seasight.media import image_size

T = TypeVar("T")
Id = int | str


class _Image(msgspec.Struct, gc=False):
    id: Id
    file_name: str
    width: float | None = None
    height: float | None = None
    split: str | None = None


class _Category(msgspec.Struct, gc=False):
    id: Id
    name: str | int


class _Annotation(msgspec.Struct, gc=False):
    image_id: Id
    category_id: Id
    bbox: tuple[float, float, float, float]
    iscrowd: int | bool | None = 0
    score: float = 1.0
    file_name: str | None = None  # Ultralytics adds it to results


class _File(msgspec.Struct):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Annotation]


def find(path: Path) -> list[Path]:
    """The COCO files that `path` is or holds."""
    if path.is_file():
        return [path] if path.suffix.lower() == ".json" else []
    return [file for file in files_under(path, {".json"}) if _is_coco(file)]


def _is_coco(file: Path) -> bool:
    """A damaged file counts if it looks like COCO, so that it is reported and not passed over."""
    return len(set(re.findall(rb'"(images|annotations|categories)"\s*:\s*\[', file.read_bytes()))) >= 2


def read(files: list[Path], images: ImageFolder) -> Iterator[Dataset]:
    """One data set per file. Ids are looked up, never taken as positions."""
    for file in files:
        content = _decode(read_text(file), file, _File)
        classes = tuple(dict.fromkeys(str(category.name).strip() for category in content.categories))
        class_of = {str(c.id): classes.index(str(c.name).strip()) for c in content.categories}
        for kind, entries in (("image", content.images), ("category", content.categories)):
            if repeated := [key for key, n in Counter(str(entry.id) for entry in entries).items() if n > 1]:
                raise UnreadableError(file, f"{kind} id {repeated[0]} is used twice")
        image_of = {str(image.id): i for i, image in enumerate(content.images)}
        try:
            class_id = [class_of[str(a.category_id)] for a in content.annotations]
            owner = [image_of[str(a.image_id)] for a in content.annotations]
        except KeyError as error:
            raise UnreadableError(file, f"an annotation has id {error}, which no image or category has") from None
        boxes = _boxes(content.annotations, class_id, classes, file).grouped(owner, len(image_of))
        names = images.locate([image.file_name for image in content.images], file)
        split = split_named(relative_name(file, images.root).replace("../", ""))
        samples = (
            _sample(image, name, images.root, found, split)
            for image, name, found in zip(content.images, names, boxes, strict=True)
        )
        yield Dataset.collect(classes, samples, class_ids=class_of)


def _decode(text: str, file: Path, schema: type[T]) -> T:
    """Parse and check a JSON file in one pass."""
    try:
        return msgspec.json.decode(text, type=schema, strict=False)
    except msgspec.ValidationError as error:
        raise UnreadableError(file, f"it is not in COCO form ({error})") from None
    except msgspec.DecodeError as error:
        raise UnreadableError(file, f"it is not valid JSON ({error})") from None
    except RecursionError:
        raise UnreadableError(file, "it is nested hundreds of levels deep") from None


def _boxes(annotations: list[_Annotation], class_id: list[int], classes: tuple[str, ...], file: Path) -> Boxes:
    xyxy = np.fromiter(chain.from_iterable(a.bbox for a in annotations), np.float64).reshape(-1, 4)
    xyxy[:, 2:] += xyxy[:, :2]
    boxes = Boxes.of(xyxy, class_id, classes, [a.score for a in annotations], [bool(a.iscrowd) for a in annotations])
    if not (np.isfinite(boxes.xyxy).all() and np.isfinite(boxes.score).all()):
        raise UnreadableError(file, "a box or score is not a finite number")
    return boxes


@dataclass(frozen=True, eq=False)
class Results:
    """A bare results list, whose ids mean something only beside a ground truth.

    Attributes:
        images: Each distinct image's id, and its file name if the list has one.
        boxes: Those of each image. Their class names are the category ids.
    """

    images: list[tuple[str, str | None]]
    boxes: list[Boxes]


def read_results(file: Path) -> Results | None:
    """Read a results list; None if the file holds a whole COCO object."""
    text = read_text(file)
    if not re.match(r"\s*\[", text):
        return None
    rows = _decode(text, file, list[_Annotation])
    del text
    images: dict[tuple[Id, str | None], int] = {}
    categories: dict[str, int] = {}
    owner = [images.setdefault((row.image_id, row.file_name), len(images)) for row in rows]
    class_id = [categories.setdefault(str(row.category_id), len(categories)) for row in rows]
    boxes = _boxes(rows, class_id, tuple(categories), file).grouped(owner, len(images))
    return Results([(str(image_id), name) for image_id, name in images], boxes)


def _sample(image: _Image, name: str, root: Path, boxes: Boxes, split: str | None) -> Sample | Failure:
    try:
        size = (round(image.width), round(image.height)) if image.width and image.height else image_size(root / name)
    except UnreadableError as error:
        return Failure(name, f"its size is not given, and {error.reason}")
    return Sample(name, root / name, size, boxes, split_named(image.split) if image.split else split, str(image.id))


def write(dataset: Dataset, file: Path) -> None:
    """Write one file, with ids from 1, and without `segmentation`, which would stop BIIGLE from using the box."""
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image_id, sample in enumerate(dataset.samples, 1):
        image = {"id": image_id, "file_name": sample.name, "width": sample.size[0], "height": sample.size[1]}
        images.append(image | ({"split": sample.split} if sample.split else {}))
        boxes = sample.boxes
        columns = (boxes.xywh, boxes.area, boxes.class_id, boxes.crowd, boxes.score)
        for bbox, area, class_id, crowd, score in zip(*(column.tolist() for column in columns), strict=True):
            box = {
                "id": len(annotations) + 1,
                "image_id": image_id,
                "category_id": class_id + 1,
                "bbox": bbox,
            }
            annotations.append(
                box | {"area": area, "iscrowd": int(crowd)} | ({"score": score} if dataset.scored else {})
            )
    content = {
        "info": {"description": "Written by Seasight"},
        "licenses": [],
        "categories": [{"id": i, "name": name} for i, name in enumerate(dataset.classes, 1)],
        "images": images,
        "annotations": annotations,
    }
    with atomic(file) as temporary:
        temporary.write_bytes(msgspec.json.encode(content))
