"""COCO JSON: ground truth, and results lists."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from seasight.boxes import NO_TRACK, Boxes
from seasight.datasets.dataset import UNKNOWN_SIZE, Dataset, split_named
from seasight.datasets.documents import from_json
from seasight.datasets.names import join_names
from seasight.datasets.reading import Entry, Reading, source_of
from seasight.datasets.shapes import MOST_PIXELS, around, turned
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
    video_id: Id | None = None
    frame_index: Annotated[int, msgspec.Meta(ge=0, lt=2**31)] | None = None


class _Video(msgspec.Struct, gc=False):
    id: Id
    name: str | None = None
    file_name: str | None = None
    annotation_fps: float | None = None


class _Category(msgspec.Struct, gc=False):
    id: Id
    name: str | int
    supercategory: str | int | None = None


class _Annotation(msgspec.Struct, gc=False):
    image_id: Id
    category_id: Id
    bbox: tuple[float, float, float, float] | None = None
    segmentation: msgspec.Raw = msgspec.Raw(b"null")
    iscrowd: int | bool | None = 0
    score: float = 1.0
    file_name: str | None = None  # Ultralytics adds it to results
    track_id: Id | None = None
    attributes: Any = None
    dive_detection_attributes: Any = None


class _File(msgspec.Struct):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Annotation]
    info: Any = None
    videos: list[_Video] = []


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
        content = from_json(text, file, _File, "COCO")
        for kind, entries in (("image", content.images), ("category", content.categories)):
            if repeated := [key for key, n in Counter(str(entry.id) for entry in entries).items() if n > 1]:
                raise UnreadableError(file, f"{kind} id {repeated[0]} is used twice")
        position: dict[str, int] = {}
        class_of = {str(c.id): position.setdefault(str(c.name).strip(), len(position)) for c in _categories(content)}
        image_of = {str(image.id): i for i, image in enumerate(content.images)}
        classes = tuple(position)
        try:
            class_id = [class_of[str(a.category_id)] for a in content.annotations]
            owner = [image_of[str(a.image_id)] for a in content.annotations]
        except KeyError as error:
            raise UnreadableError(file, f"an annotation has id {error}, which no image or category has") from None
        boxes = _boxes(content.annotations, class_id, classes, file).grouped(owner, len(image_of))
        info = content.info if isinstance(content.info, dict) else {}
        videos = _videos(content, file, reading)
        found = [_entry(image, own, videos) for image, own in zip(content.images, boxes, strict=True)]
        dataset = reading.dataset(
            found, classes, file, hint=str(info.get("image_root", "")), stored_pixels=bool(info.get("stored_pixels"))
        )
        yield replace(dataset, class_ids=class_of)


def read_results(file: Path) -> Results | None:
    """Read a results list; None if the file holds a whole COCO object."""
    if not _is_list(text := read_text(file)):
        return None
    rows = from_json(text, file, list[_Annotation], "COCO")
    del text
    images: dict[tuple[Id, str | None], int] = {}
    categories: dict[str, int] = {}
    owner = [images.setdefault((row.image_id, row.file_name), len(images)) for row in rows]
    class_id = [categories.setdefault(str(row.category_id), len(categories)) for row in rows]
    boxes = _boxes(rows, class_id, tuple(categories), file).grouped(owner, len(images))
    return Results([(str(image_id), name) for image_id, name in images], boxes)


def _is_list(text: str) -> bool:
    return bool(re.match(r"\s*\[", text))


def _categories(content: _File) -> list[_Category]:
    """Without the parent that Roboflow puts first. It has the project's name, and no annotation."""
    parents, used = {c.supercategory for c in content.categories}, {str(a.category_id) for a in content.annotations}
    return [c for c in content.categories if str(c.id) in used or c.supercategory != "none" or c.name not in parents]


def _boxes(annotations: list[_Annotation], class_id: list[int], classes: tuple[str, ...], file: Path) -> Boxes:
    sides = chain.from_iterable(a.bbox or _around_outline(a, file) for a in annotations)
    xyxy = np.fromiter(sides, np.float64).reshape(-1, 4)
    score = np.array([a.score for a in annotations])
    if not ((np.abs(xyxy) < MOST_PIXELS).all() and np.isfinite(score).all()):
        raise UnreadableError(file, "a box or score is not a finite number of a sensible size")
    xyxy[:, 2:] = (xyxy[:, :2] + xyxy[:, 2:]).round(_DIGITS)
    xyxy = np.sort(xyxy.reshape(-1, 2, 2), axis=1).reshape(-1, 4)  # a box that was drawn upwards has negative sides
    tracks = np.full(len(xyxy), NO_TRACK)
    for row, annotation in enumerate(annotations):
        if annotation.attributes or annotation.dive_detection_attributes or annotation.track_id is not None:
            try:
                xyxy[row], tracks[row] = _with_attributes(xyxy[row], annotation)
            except (ValueError, TypeError, OverflowError):
                raise UnreadableError(file, "a rotation is not a number of a sensible size") from None
    crowd = [bool(a.iscrowd) for a in annotations]
    return Boxes.of(xyxy, class_id, classes, score, crowd, source_of(score), tracks)


def _around_outline(annotation: _Annotation, file: Path) -> tuple[float, float, float, float]:
    try:
        polygons = msgspec.json.decode(annotation.segmentation, type=list[list[float]])
        left, top, right, bottom = around([value for polygon in polygons for value in polygon])
    except ValueError:
        raise UnreadableError(file, "an annotation has neither a `bbox` nor a polygon") from None
    return left, top, right - left, bottom - top


def _with_attributes(corners: ArrayLike, annotation: _Annotation) -> tuple[ArrayLike, int]:
    """Its corners once it is turned, by CVAT's degrees or DIVE's radians, and its track."""
    cvat, dive = (
        given if isinstance(given, dict) else {}
        for given in (annotation.attributes, annotation.dive_detection_attributes)
    )
    degrees = float(cvat.get("rotation") or 0) + math.degrees(float(dive.get("rotation") or 0))
    track = cvat.get("track_id", annotation.track_id)
    if type(track) is not int or not 0 <= track < 2**31:
        track = NO_TRACK
    return turned(corners, degrees) if degrees else corners, track


def _entry(image: _Image, boxes: Boxes, videos: Mapping[str, tuple[str, float | None]]) -> Entry:
    width, height = image.width or 0, image.height or 0
    size = (round(width), round(height)) if 0 < width < MOST_PIXELS and 0 < height < MOST_PIXELS else UNKNOWN_SIZE
    entry = Entry(image.file_name, boxes, size, split_named(image.split or ""), str(image.id), image.frame, image.time)
    if image.frame_index is None or str(image.video_id) not in videos:
        return entry
    name, fps = videos[str(image.video_id)]
    return replace(entry, name=name, frame=image.frame_index, time=image.frame_index / fps if fps else None)


def _videos(content: _File, file: Path, reading: Reading) -> dict[str, tuple[str, float | None]]:
    """DIVE makes up a name for each frame of a video. Other tools list videos too, but save the frames as images."""
    first = next((image.file_name for image in content.images if image.video_id is not None), None)
    if first is None or (reading.search and join_names([first], reading.images)[first]):
        return {}
    videos = {}
    for video in content.videos:
        fps = video.annotation_fps if (video.annotation_fps or 0) > 0 else None
        name = video.file_name or video.name
        if (found := reading.video_of(file, name)) or fps:
            videos[str(video.id)] = found or name or file.stem, fps
    return videos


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
