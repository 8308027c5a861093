"""COCO JSON: ground truth, and results lists."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from seasight.boxes import Boxes
from seasight.datasets.dataset import UNKNOWN_SIZE, Dataset, split_named
from seasight.datasets.reading import Entry, Reading, source_of
from seasight.datasets.writing import image_root
from seasight.errors import UnreadableError
from seasight.files import atomic, read_text

SUFFIXES = {".json"}

Id = int | str
_DIGITS = 9  # x + w and x2 − x1 are rounded to this, so that boxes come back as they were


class _Image(msgspec.Struct, gc=False):
    id: Id
    file_name: str
    width: float | None = None
    height: float | None = None
    split: str | None = None
    frame: int | None = 0
    time: float | None = None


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
    info: Any = None


@dataclass(frozen=True, eq=False)
class Results:
    """A bare results list, whose ids mean something only beside a ground truth.

    Attributes:
        images: Each distinct image's id, and its file name if the list has one.
        boxes: Those of each image. Their class names are the category ids.
    """

    images: list[tuple[str, str | None]]
    boxes: list[Boxes]


def recognises(file: Path) -> bool:
    """A damaged file counts if it looks like COCO, so that it is reported and not passed over."""
    return len(set(re.findall(rb'"(images|annotations|categories)"\s*:\s*\[', file.read_bytes()))) >= 2


def read(files: Sequence[Path], reading: Reading) -> Iterator[Dataset]:
    """One data set per file. Ids are looked up, never taken as positions."""
    for file in files:
        if _is_list(text := read_text(file)):
            raise UnreadableError(
                file, "it is a bare list of results; name its ground truth, and give it as --predictions"
            )
        content = _decode(text, file, _File)
        for kind, entries in (("image", content.images), ("category", content.categories)):
            if repeated := [key for key, n in Counter(str(entry.id) for entry in entries).items() if n > 1]:
                raise UnreadableError(file, f"{kind} id {repeated[0]} is used twice")
        position: dict[str, int] = {}
        class_of = {str(c.id): position.setdefault(str(c.name).strip(), len(position)) for c in content.categories}
        image_of, classes = {str(image.id): i for i, image in enumerate(content.images)}, tuple(position)
        try:
            class_id = [class_of[str(a.category_id)] for a in content.annotations]
            owner = [image_of[str(a.image_id)] for a in content.annotations]
        except KeyError as error:
            raise UnreadableError(file, f"an annotation has id {error}, which no image or category has") from None
        boxes = _boxes(content.annotations, class_id, classes, file).grouped(owner, len(image_of))
        info = content.info if isinstance(content.info, dict) else {}
        found = [_entry(*pair) for pair in zip(content.images, boxes, strict=True)]
        dataset = reading.dataset(
            found, classes, file, hint=str(info.get("image_root", "")), stored_pixels=bool(info.get("stored_pixels"))
        )
        yield replace(dataset, class_ids=class_of)


def read_results(file: Path) -> Results | None:
    """Read a results list; None if the file holds a whole COCO object."""
    if not _is_list(text := read_text(file)):
        return None
    rows = _decode(text, file, list[_Annotation])
    del text
    images: dict[tuple[Id, str | None], int] = {}
    categories: dict[str, int] = {}
    owner = [images.setdefault((row.image_id, row.file_name), len(images)) for row in rows]
    class_id = [categories.setdefault(str(row.category_id), len(categories)) for row in rows]
    boxes = _boxes(rows, class_id, tuple(categories), file).grouped(owner, len(images))
    return Results([(str(image_id), name) for image_id, name in images], boxes)


def _is_list(text: str) -> bool:
    return bool(re.match(r"\s*\[", text))


def _decode[T](text: str, file: Path, schema: type[T]) -> T:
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
    score = np.array([a.score for a in annotations])
    if not ((np.abs(xyxy) < 1e9).all() and np.isfinite(score).all()):
        raise UnreadableError(file, "a box or score is not a finite number of a sensible size")
    xyxy[:, 2:] = (xyxy[:, :2] + xyxy[:, 2:]).round(_DIGITS)
    return Boxes.of(xyxy, class_id, classes, score, [bool(a.iscrowd) for a in annotations], source_of(score))


def _entry(image: _Image, boxes: Boxes) -> Entry:
    width, height = image.width or 0, image.height or 0
    size = (round(width), round(height)) if 0 < width < 1e9 and 0 < height < 1e9 else UNKNOWN_SIZE
    return Entry(image.file_name, boxes, size, split_named(image.split or ""), str(image.id), image.frame, image.time)


def write(dataset: Dataset, file: Path, stored_pixels: bool = False) -> None:
    """Write one file. It has no `segmentation`, which would stop BIIGLE from using the box."""
    image_ids, category_ids = _ids(dataset, least=1)
    images = [
        {"id": image_id, "file_name": s.name, "width": s.size[0], "height": s.size[1]}
        | ({"split": s.split} if s.split else {})
        | ({} if s.is_still else {"frame": s.frame, "time": s.time})
        for image_id, s in zip(image_ids, dataset.samples, strict=True)
    ]
    info = {
        "description": "Written by Seasight",
        "image_root": image_root(dataset, file),
        "stored_pixels": stored_pixels,
    }
    content = {
        "info": {key: value for key, value in info.items() if value},
        "licenses": [],
        "categories": [{"id": i, "name": name} for i, name in zip(category_ids, dataset.classes, strict=True)],
        "images": images,
        "annotations": [
            {"id": i, **row, "area": row["bbox"][2] * row["bbox"][3], "iscrowd": int(crowd)}
            | ({"score": score} if dataset.scored else {})
            for i, (row, crowd, score) in enumerate(_rows(dataset, image_ids, category_ids), 1)
        ],
    }
    _save(content, file)


def write_results(dataset: Dataset, file: Path) -> None:
    """Write a bare results list, with the ground truth's ids if it has any, else those that `write` gives."""
    _save([row | {"score": score} for row, _, score in _rows(dataset, *_ids(dataset, least=0))], file)


def _ids(dataset: Dataset, least: int) -> tuple[list[int], list[int]]:
    """Image and category ids: the original ones if they are distinct whole numbers from `least`, else 1, 2, 3."""

    def kept(old: Sequence[str | None]) -> list[int]:
        usable = [int(key) for key in old if key and key.isdecimal() and int(key) >= least]
        return usable if len(set(usable)) == len(old) else list(range(1, len(old) + 1))

    by_position = {position: key for key, position in (dataset.class_ids or {}).items()}
    return kept([sample.id for sample in dataset.samples]), kept(
        [by_position.get(i) for i in range(len(dataset.classes))]
    )


def _rows(
    dataset: Dataset, image_ids: list[int], category_ids: list[int]
) -> Iterator[tuple[dict[str, Any], bool, float]]:
    for image_id, sample in zip(image_ids, dataset.samples, strict=True):
        columns = (sample.boxes.xywh.round(_DIGITS), sample.boxes.class_id, sample.boxes.crowd, sample.boxes.score)
        for bbox, class_id, crowd, score in zip(*(column.tolist() for column in columns), strict=True):
            yield {"image_id": image_id, "category_id": category_ids[class_id], "bbox": bbox}, crowd, score


def _save(content: object, file: Path) -> None:
    with atomic(file) as temporary:
        temporary.write_bytes(msgspec.json.encode(content))
