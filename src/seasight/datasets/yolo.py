"""YOLO data sets: a YAML file, and a text file of boxes or polygons for each image."""

import math
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from seasight.boxes import Boxes
from seasight.datasets.dataset import Dataset, Sample, split_named, split_of
from seasight.errors import Failure, SeasightError, UnreadableError, log
from seasight.files import files_under, is_hidden, read_text, relative_name
from seasight.media import IMAGE_SUFFIXES, image_size

_SUFFIXES = {".yaml", ".yml"}
_ROW = re.compile(rb"\W*\d+(\.0*)?([ \t,;]+[01]?[.,]?\d+){4}")
_CLASSES_KEY = re.compile(rb"(?im)^[^\w\n#]*(names|nc)\W?:")
_MAX_CLASSES = 100_000
_MARGIN = 0.5  # how far outside the image a fraction may lie before it is taken for a pixel value


def find(path: Path) -> Path | None:
    """The data set's YAML file, if `path` is one or holds one."""
    if path.is_file():
        return path if path.suffix.lower() in _SUFFIXES else None
    files = [f for f in sorted(path.iterdir()) if f.suffix.lower() in _SUFFIXES and not is_hidden(f.name)]
    files = [file for file in files if file.stem.lower() == "data" or _CLASSES_KEY.search(file.read_bytes())]
    if len(files) > 1:
        raise SeasightError(f"{path} holds {' and '.join(f.name for f in files)}. Name the one to use.")
    return files[0] if files else None


def read(file: Path) -> Dataset:
    """Read the splits that a YAML file lists. Nothing in it is run: a `download:` key is ignored."""
    settings = _settings(file)
    classes = _classes(file, settings)
    splits: dict[Path, str | None] = {}
    for split in ("train", "val", "test"):
        entries = [value for key, value in settings.items() if value and split_named(key) == split]
        entries = [e for entry in entries for e in (entry if isinstance(entry, list) else [entry])]
        images = [image for entry in entries for image in _images(_locate(file, settings, str(entry)))]
        if repeated := sum(splits.setdefault(image, split) != split for image in images):
            log.warning("%d '%s' images are in an earlier split too, and count only there.", repeated, split)
    if not splits:
        raise SeasightError(f"{file} leads to no images. Give it 'train:' and 'val:' folders.")
    labels = _label_files(list(splits))
    if not labels:
        expected = _label_folder(next(iter(splits)).parent)
        raise SeasightError(f"{file} leads to no label files. They belong in {expected}, one per image.")
    root = Path(os.path.commonpath([file.parent, *{image.parent for image in splits}]))
    return Dataset.collect(classes, (_sample(i, labels.get(i), root, classes, split) for i, split in splits.items()))


def read_bare(folder: Path) -> Dataset | None:
    """Read images and label files that have no YAML file among them, such as one split of a larger data set.

    Class names come from a `classes.txt`, or from a YAML file at most two folders up; else they are numbers.
    """
    images = files_under(folder, IMAGE_SUFFIXES)
    labels = {image: label for image, label in _label_files(images).items() if label.is_relative_to(folder)}
    if not any(label.parent != image.parent or _ROW.match(label.read_bytes()) for image, label in labels.items()):
        return None
    classes = class_names(folder, set(labels.values()))
    samples = (_sample(i, labels.get(i), folder, classes, split_of(i, folder)) for i in images)
    return Dataset.collect(classes, samples)


def class_names(folder: Path, labels: set[Path]) -> tuple[str, ...]:
    """The classes of label files in or under a folder that has no YAML file."""
    for place in (folder, *sorted({label.parent for label in labels})):
        for name in ("classes.txt", "obj.names"):
            if (place / name).is_file():
                lines = [line for line in read_text(place / name).splitlines() if line.strip()]
                return _classes(place / name, {"names": lines})
    if file := next(filter(None, map(find, folder.parents[:2])), None):
        return _classes(file, _settings(file))
    ids = [int(found) for label in labels for found in re.findall(rb"(?m)^[^\w\n#]*(\d{1,4})\b", label.read_bytes())]
    log.warning("%s has no data.yaml or classes.txt, so its classes are called class_0, class_1 and so on.", folder)
    return tuple(f"class_{i}" for i in range(max(ids, default=0) + 1))


def _settings(file: Path) -> dict[str, Any]:
    try:
        # BaseLoader keeps every value as text, so a class called `no` or `007` stays so.
        settings = yaml.load(file.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise UnreadableError(file, f"it is not valid YAML ({' '.join(str(error).split())})") from None
    if not isinstance(settings, dict):
        return {}
    return {key.lower(): value for key, value in settings.items() if value not in ("", "null", "~")}


def _classes(file: Path, settings: dict[str, Any]) -> tuple[str, ...]:
    names, count = settings.get("names"), str(settings.get("nc", ""))
    if isinstance(names, dict):
        if set(names) != set(map(str, range(len(names)))):
            raise UnreadableError(file, f"'names' must be numbered from 0 to {len(names) - 1} without gaps")
        names = [names[str(i)] for i in range(len(names))]
    if names is None and count.isdecimal() and int(count) <= _MAX_CLASSES:
        names = [f"class_{i}" for i in range(int(count))]
    if not isinstance(names, list) or not names or not all(isinstance(name, str) for name in names):
        raise UnreadableError(file, "it needs a list of classes, such as 'names: [urchin, starfish]'")
    if count and count != str(len(names)):
        raise UnreadableError(file, f"'nc' is {count}, but 'names' lists {len(names)} classes")
    classes = tuple(name.strip() for name in names)
    if len(set(classes)) < len(classes):
        raise UnreadableError(file, "'names' lists a class twice")
    return classes


def _locate(file: Path, settings: dict[str, Any], entry: str) -> Path:
    """Where a split lies. Roboflow writes `../train/images` for a folder beside the YAML file."""
    entry = entry.replace("\\", "/")
    roots = [file.parent / str(settings.get("path", "")).replace("\\", "/"), file.parent]
    tried = [root / form for root in roots for form in (entry.removeprefix("../"), entry)]
    places = list(dict.fromkeys(Path(os.path.normpath(place)) for place in tried))
    for place in places:
        if place.exists():
            return place
    raise SeasightError(f"{file} lists {entry}, which is not at {' or '.join(map(str, places))}. Correct it.")


def _images(place: Path) -> Iterator[Path]:
    if place.is_dir():
        yield from files_under(place, IMAGE_SUFFIXES)
        return
    for line in read_text(place).splitlines():
        if line := line.strip().replace("\\", "/"):
            yield Path(os.path.normpath(place.parent / line))


def _label_folder(images: Path) -> Path:
    """The folder with its last `images` changed to `labels`, if that exists, else the folder itself."""
    for folder in (images, *images.parents):
        if folder.name.lower() == "images" and folder.parent.is_dir():
            siblings = [other for other in folder.parent.iterdir() if other.name.lower() == "labels"]
            return siblings[0] / images.relative_to(folder) if siblings else images
    return images


def _label_files(images: list[Path]) -> dict[Path, Path]:
    """Each image's label file, in any letter case. An image without one shows only background."""
    listings: dict[Path, dict[str, Path]] = {}
    for parent in {image.parent for image in images}:
        folder = _label_folder(parent)
        files = list(folder.iterdir()) if folder.is_dir() else []
        listings[parent] = {file.name.lower(): file for file in files} | {file.name: file for file in files}
    labels = {}
    for image in images:
        listing, name = listings[image.parent], f"{image.stem}.txt"
        if label := listing.get(name) or listing.get(name.lower()):
            labels[image] = label
    return labels


def _sample(
    image: Path, label: Path | None, root: Path, classes: tuple[str, ...], split: str | None
) -> Sample | Failure:
    try:
        size = image_size(image)
        boxes = read_boxes(label, size, classes) if label else Boxes.of([], [], classes)
    except UnreadableError as error:
        return Failure(relative_name(error.args[0], root), error.reason)
    return Sample(relative_name(image, root), image, size, boxes, split)


def read_boxes(label: Path, size: tuple[int, int], classes: tuple[str, ...], scored: bool = False) -> Boxes:
    """One image's label file. If it is `scored`, each row ends in a confidence, and perhaps a track id."""
    rows = np.array(_rows(label, len(classes), scored)).reshape(-1, 6)
    return Boxes.of(rows[:, 1:5] * np.tile(size, 2), rows[:, 0], classes, rows[:, 5])


def _rows(label: Path, class_count: int, scored: bool) -> list[tuple[float, ...]]:
    """Class, corners as fractions, and score of each distinct row."""
    rows = []
    for number, line in enumerate(read_text(label).splitlines(), 1):
        if fields := line.partition("#")[0].replace(";", " ").split():
            try:
                rows.append(_row(fields, class_count, scored))
            except ValueError as error:
                raise UnreadableError(label, f"line {number} {error}") from None
    return list(dict.fromkeys(rows))


def _row(fields: list[str], class_count: int, scored: bool) -> tuple[float, ...]:
    if len(fields) == 1:  # commas part the values
        fields = fields[0].split(",")
    try:  # any comma left inside a value is a decimal comma
        class_id, *values = (float(field.rstrip(",").replace(",", ".")) for field in fields)
    except ValueError:
        raise ValueError("is not a row of numbers: 'class x y width height'") from None
    if not (class_id.is_integer() and 0 <= class_id < class_count):
        raise ValueError(f"has class {class_id:g}, but the classes run from 0 to {class_count - 1}")
    score = 1.0
    if scored:
        if len(values) not in {5, 6} or not 0 <= values[4] <= 1:
            raise ValueError("has no confidence from 0 to 1 after its box; predict with save_conf=True")
        values, score = values[:4], values[4]
    if len(values) != 4 and (len(values) < 6 or len(values) % 2):
        raise ValueError(f"has {len(fields)} values, where a box has 5 and a polygon 7, 9, 11 or more")
    if not all(math.isfinite(value) and -_MARGIN <= value <= 1 + _MARGIN for value in values):
        raise ValueError("has a value far outside 0 to 1; divide pixels by the image's width and height")
    if len(values) == 4:
        x, y, width, height = values
        return class_id, x - width / 2, y - height / 2, x + width / 2, y + height / 2, score
    return class_id, min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2]), score
