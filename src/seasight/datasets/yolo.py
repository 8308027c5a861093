"""YOLO data sets: a YAML file, and a label file for each image."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from seasight.boxes import Boxes
from seasight.datasets.dataset import MAX_CLASSES, SPLITS, Dataset, Sample, split_named, split_of
from seasight.datasets.names import parts
from seasight.datasets.reading import Reading
from seasight.datasets.writing import inner_names, note_missing_images, place_image, require_sizes, without_crowds
from seasight.datasets.yolo_labels import label_text, looks_like_labels, read_boxes
from seasight.errors import Failure, SeasightError, UnreadableError, log
from seasight.files import (
    atomic_folder,
    common_folder,
    files_under,
    is_hidden,
    read_start,
    read_text,
    relative_name,
    write_text,
)
from seasight.media import IMAGE_SUFFIXES, image_size

SUFFIXES = {".yaml", ".yml"}


def recognises(file: Path) -> bool:
    """Whether a YAML file describes a data set."""
    return file.stem.lower() == "data" or bool(re.search(r"(?im)^[^\w\n#]*(names|nc)\W?:", read_start(file)))


def read(files: Sequence[Path], reading: Reading) -> Iterator[Dataset]:
    """One data set per YAML file. Nothing in one is run: a `download:` key is ignored."""
    return map(_read, files)


def _read(file: Path) -> Dataset:
    settings = _settings(file)
    classes = _classes(file, settings)
    splits: dict[Path, str | None] = {}
    for split in SPLITS:
        entries = [value for key, value in settings.items() if value and split_named(key) == split]
        entries = [e for entry in entries for e in (entry if isinstance(entry, list) else [entry])]
        images = [image for entry in entries for image in _images(_locate(file, settings, entry), file.parent)]
        if repeated := sum(splits.setdefault(image, split) != split for image in images):
            log.warning("%d '%s' images are in an earlier split too, and count only there.", repeated, split)
    if not splits:
        raise SeasightError(f"{file} leads to no images. Give it 'train:' and 'val:' folders.")
    labels = _label_files(list(splits))
    if not labels:
        expected = _label_folder(next(iter(splits)).parent)
        raise SeasightError(f"{file} leads to no label files. They belong in {expected}, one per image.")
    root = common_folder([file.parent, *{image.parent for image in splits}])
    key_values = _key_values(file, settings)
    samples = (_sample(image, labels.get(image), root, classes, split, key_values) for image, split in splits.items())
    return Dataset.collect(classes, samples, root)


def _key_values(file: Path, settings: dict[str, Any]) -> int:
    """How many numbers follow each box in a data set of poses. Its rows would pass for polygons."""
    match settings.get("kpt_shape"):
        case None:
            return 0
        case [str(points), "2" | "3" as each] if points.isascii() and points.isdecimal() and len(points) < 5:
            return int(points) * int(each)
    raise UnreadableError(file, "'kpt_shape' must be the number of key points, and 2 or 3, such as [2, 3]")


def read_bare(folder: Path, images: Sequence[Path]) -> Dataset | None:
    """Read images and label files that have no YAML file among them, such as one split of a larger data set.

    Class names come from a `classes.txt`, or from a YAML file at most two folders up; else they are numbers.
    """
    labels = {image: label for image, label in _label_files(images).items() if label.is_relative_to(folder)}
    if not any(label.parent != image.parent or looks_like_labels(label) for image, label in labels.items()):
        return None
    nearby = (f for place in folder.parents[:2] for f in sorted(place.glob("*.y*ml")) if not is_hidden(f.name))
    above = next(filter(recognises, nearby), None)
    classes = _bare_classes(folder, set(labels.values()), above)
    key_values = _key_values(above, _settings(above)) if above else 0
    # A folder without a single label file has not been annotated.
    annotated = {image.parent for image in labels}
    kept = [(image, split_of(relative_name(image, folder), folder)) for image in images if image.parent in annotated]
    samples = (_sample(image, labels.get(image), folder, classes, split, key_values) for image, split in kept)
    return Dataset.collect(classes, samples, folder)


def _bare_classes(folder: Path, labels: set[Path], above: Path | None) -> tuple[str, ...]:
    """The classes of label files in or under a folder that has no YAML file."""
    for place in (folder, *sorted({label.parent for label in labels})):
        for name in ("classes.txt", "obj.names"):
            if (place / name).is_file():
                lines = [line for line in read_text(place / name).splitlines() if line.strip()]
                return _classes(place / name, {"names": lines})
    if above:
        return _classes(above, _settings(above))
    ids = [int(found) for label in labels for found in re.findall(rb"(?m)^[^\w\n#]*(\d{1,4})\b", label.read_bytes())]
    log.warning("%s has no data.yaml or classes.txt, so its classes are called class_0, class_1 and so on.", folder)
    return tuple(f"class_{i}" for i in range(max(ids, default=0) + 1))


def _settings(file: Path) -> dict[str, Any]:
    try:
        # BaseLoader keeps every value as text, so a class called `no` or `007` stays so.
        settings = yaml.load(file.read_bytes(), yaml.BaseLoader)
    except RecursionError:
        raise UnreadableError(file, "it is nested hundreds of levels deep") from None
    except yaml.YAMLError as error:
        raise UnreadableError(file, f"it is not valid YAML ({' '.join(str(error).split())})") from None
    if not isinstance(settings, dict):
        return {}
    if not all(isinstance(settings.get(key, ""), str) for key in ("path", "nc")):
        raise UnreadableError(file, "'path' and 'nc' take one value each")
    return {key.lower(): value for key, value in settings.items() if value not in ("", "null", "~")}


def _classes(file: Path, settings: dict[str, Any]) -> tuple[str, ...]:
    names = settings.get("names")
    count = str(settings.get("nc", ""))
    if isinstance(names, dict):
        if set(names) != set(map(str, range(len(names)))):
            raise UnreadableError(file, f"'names' must be numbered from 0 to {len(names) - 1} without gaps")
        names = [names[str(i)] for i in range(len(names))]
    if names is None and count.isdecimal() and float(count) <= MAX_CLASSES:
        names = [f"class_{i}" for i in range(int(count))]
    if not isinstance(names, list) or not names or not all(isinstance(name, str) for name in names):
        raise UnreadableError(file, "it needs a list of classes, such as 'names: [urchin, starfish]'")
    if count and count != str(len(names)):
        raise UnreadableError(file, f"'nc' is {count}, but 'names' lists {len(names)} classes")
    classes = tuple(name.strip() for name in names)
    if len(set(classes)) < len(classes):
        raise UnreadableError(file, "'names' lists a class twice")
    return classes


def _locate(file: Path, settings: dict[str, Any], entry: object) -> Path:
    """Where a split lies: under the root that is given, or beside the file, or there by the end of a stale path."""
    if not isinstance(entry, str):
        raise UnreadableError(file, "a split must be a path or a list of paths")
    entry = entry.replace("\\", "/")
    root = file.parent / str(settings.get("path", "")).replace("\\", "/")
    # Roboflow writes ../train/images for a folder beside the file, and a neighbouring data set must not win.
    tried = [base / form for form in (entry.removeprefix("../"), entry) for base in (root, file.parent)]
    tried += _endings(file.parent, entry)
    places = list(dict.fromkeys(Path(os.path.normpath(place)) for place in tried))
    for place in places:
        if place.exists():
            return place
    raise SeasightError(f"{file} lists {entry}, which is not at {' or '.join(map(str, places))}. Correct it.")


def _endings(folder: Path, path: str) -> list[Path]:
    """Ever shorter ends of a path, under a folder. An end keeps the path's split, so train cannot become val."""
    pieces = parts(path)
    ends = ("/".join(pieces[start:]) for start in range(1, len(pieces)))
    return [folder / end for end in ends if split_named(end) or not split_named(path)]


def _images(place: Path, home: Path) -> Iterator[Path]:
    """The images in a folder or a list file."""
    if place.is_dir():
        yield from files_under(place, IMAGE_SUFFIXES)
        return
    for line in filter(None, (line.strip().replace("\\", "/") for line in read_text(place).splitlines())):
        tried = [place.parent / line, home / line, *_endings(home, line)]
        yield Path(os.path.normpath(next((path for path in tried if path.exists()), tried[0])))


def _label_folder(images: Path) -> Path:
    """The folder with its last `images` changed to `labels`, if that exists, else the folder itself."""
    for folder in (images, *images.parents):
        if folder.name.lower() == "images" and folder.parent.is_dir():
            siblings = [other for other in folder.parent.iterdir() if other.name.lower() == "labels"]
            return siblings[0] / images.relative_to(folder) if siblings else images
    return images


def _label_files(images: Sequence[Path]) -> dict[Path, Path]:
    """Each image's label file, in any letter case. An image without one shows only background."""
    listings: dict[Path, dict[str, Path]] = {}
    for parent in {image.parent for image in images}:
        folder = _label_folder(parent)
        files = list(folder.iterdir()) if folder.is_dir() else []
        listings[parent] = {file.name.lower(): file for file in files} | {file.name: file for file in files}
    labels = {}
    for image in images:
        listing = listings[image.parent]
        name = f"{image.stem}.txt"
        if label := listing.get(name) or listing.get(name.lower()):
            labels[image] = label
    return labels


def _sample(
    image: Path, label: Path | None, root: Path, classes: tuple[str, ...], split: str | None, key_values: int
) -> Sample | Failure:
    try:
        size = image_size(image)
        boxes = read_boxes(label, size, classes, key_values=key_values) if label else Boxes.of([], [], classes)
    except UnreadableError as error:
        return Failure(relative_name(error.args[0], root), error.reason)
    return Sample(relative_name(image, root), image, size, boxes, split)


def write(dataset: Dataset, folder: Path, link: bool) -> None:
    """Write `images`, `labels` and `data.yaml`. Images without a split go to `train`."""
    dataset = _fitted(dataset)
    note_missing_images(dataset)
    if not dataset.split("val"):
        log.warning("The validation folder is empty, and Ultralytics needs one to train: use `seasight split`.")
    with atomic_folder(folder) as root:
        splits = {split: f"images/{split}" for split in SPLITS if split != "test" or dataset.split(split)}
        for name in splits.values():
            (root / name).mkdir(parents=True)
        for sample, name in inner_names(dataset, per_split=True):
            inner = Path(sample.split or "train", name)
            place_image(sample, root / "images" / inner, link)
            (label := root / "labels" / inner.with_suffix(".txt")).parent.mkdir(parents=True, exist_ok=True)
            label.write_text(label_text(sample.boxes, sample.size, scored=False), encoding="utf-8")
        settings = splits | {"names": dict(enumerate(dataset.classes))}
        write_text(root / "data.yaml", yaml.safe_dump(settings, allow_unicode=True, sort_keys=False))


def write_predictions(dataset: Dataset, folder: Path) -> None:
    """Write a label file with confidences for every image, named like it, and `classes.txt`."""
    with atomic_folder(folder) as root:
        for sample in _fitted(dataset).samples:
            label = root.joinpath(*(part for part in parts(sample.name) if part != "..")).with_suffix(".txt")
            if label.exists() or not sample.is_still:
                raise SeasightError(f"{sample.name} would share {label.name} with another image. Choose csv or coco.")
            write_text(label, label_text(sample.boxes, sample.size, scored=True))
        write_text(root / "classes.txt", "".join(f"{name}\n" for name in dataset.classes))


def _fitted(dataset: Dataset) -> Dataset:
    require_sizes(dataset, "YOLO")
    if cut := sum(int(((s.boxes.xyxy < 0) | (s.boxes.xyxy > s.size * 2)).any(axis=1).sum()) for s in dataset.samples):
        log.warning("%d boxes reach outside their images, and were cut to fit.", cut)
    return without_crowds(dataset, "YOLO")
