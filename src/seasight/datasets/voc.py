"""Pascal VOC: an XML file for each image. URPC's dialect gives neither file name nor size."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from seasight.boxes import Boxes
from seasight.datasets.dataset import SPLITS, UNKNOWN_SIZE, Dataset, Sample
from seasight.datasets.documents import from_xml, xml_number
from seasight.datasets.reading import Entry, Reading, each_parsed, source_of, without_strays
from seasight.datasets.shapes import turned
from seasight.datasets.writing import inner_names, note_missing_images, number, place_image
from seasight.errors import UnreadableError
from seasight.files import atomic_folder, read_start, read_text, relative_name, write_text

SUFFIXES = {".xml"}
MAX_BYTES = 10_000_000
_CORNERS = ("xmin", "ymin", "xmax", "ymax")

Object = tuple[str, list[float], bool, float]


def recognises(file: Path) -> bool:
    """An empty or damaged file counts if it lies where these files do, so that it is reported."""
    return file.parent.name.lower() in {"annotations", "box"} or bool(re.search(r"<annotation[\s>/]", read_start(file)))


def read(files: Sequence[Path], reading: Reading) -> Iterator[Dataset]:
    """One data set per folder of annotations. Files pair with images by their own names, as those inside go stale."""
    for folder, together in groupby(sorted(files, key=_annotation_folder), _annotation_folder):
        parsed, failures = each_parsed(together, partial(_parse, origin=reading.options.voc_origin), reading.root)
        listed = folder.parent / "classes.txt"
        order = read_text(listed).splitlines() if listed.is_file() else []
        names = sorted({name for *_, objects in parsed.values() for name, *_ in objects})
        position = {name: i for i, name in enumerate(dict.fromkeys(filter(None, map(str.strip, [*order, *names]))))}
        classes = tuple(position)
        splits = _image_sets(folder.parent)
        entries = []
        for file, (suffix, size, objects) in parsed.items():
            stem = relative_name(file, folder)[:-4]
            kinds, corners, difficult, scores = zip(*objects, strict=True) if objects else ((), (), (), ())
            boxes = Boxes.of(corners, [position[kind] for kind in kinds], classes, scores, difficult, source_of(scores))
            entries.append(Entry(stem + suffix, boxes, size, splits.get(stem)))
        dataset = without_strays(reading.dataset(entries, classes, folder / "*.xml"), ".xml", failures)
        yield replace(dataset, samples=tuple(map(_clamped, dataset.samples)))


def _annotation_folder(file: Path) -> Path:
    """The file's own folder, or the `Annotations` folder that has `JPEGImages` beside it, if it lies deeper in one."""
    known = (f for f in file.parents if f.name == "Annotations" and (f.parent / "JPEGImages").is_dir())
    return next(known, file.parent)


def _image_sets(root: Path) -> dict[str, str]:
    """The split of each file name that `ImageSets/Main` lists."""
    splits: dict[str, str] = {}
    for name, split in (("trainval", "train"), *zip(SPLITS, SPLITS, strict=True)):
        if (file := root / "ImageSets" / "Main" / f"{name}.txt").is_file():
            splits |= dict.fromkeys(map(str.strip, read_text(file).splitlines()), split)
    return splits


def _parse(file: Path, origin: int) -> tuple[str, tuple[int, int], list[Object]]:
    """The image's ending and declared size, and its objects."""
    root = from_xml(file, MAX_BYTES)
    if root.tag != "annotation":
        raise UnreadableError(file, "it is not a Pascal VOC annotation")
    try:
        size = round(_number(root, "size/width", 0)), round(_number(root, "size/height", 0))
        objects = [_object(element, origin) for element in root.findall("object") if len(element)]
    except ValueError as error:
        raise UnreadableError(file, str(error)) from None
    written = Path((root.findtext("filename") or "").strip())
    return (
        written.suffix if written.stem == file.stem and written.suffix else ".jpg",
        size if all(size) else UNKNOWN_SIZE,
        objects,
    )


def _object(element: Element, origin: int) -> Object:
    """Officially pixels count from 1 and both ends are included, so only the minima are 1 too high.

    Some tools write the corners in the order in which they were drawn.
    """
    if not (name := (element.findtext("name") or "").strip()):
        raise ValueError("an object has no name")
    x1, y1, x2, y2 = (_number(element, f"bndbox/{tag}") for tag in _CORNERS)
    (x1, x2), (y1, y2) = (ends[::-1] if ends[0] - origin > ends[1] else ends for ends in ((x1, x2), (y1, y2)))
    corners = [round(x1 - origin, 9), round(y1 - origin, 9), x2, y2]
    if degrees := _number(element, "attributes/attribute[name='rotation']/value", 0):  # CVAT's
        corners = list(turned(corners, degrees))
    difficult = (element.findtext("difficult") or "").strip().lower() in {"1", "true"}
    return name, corners, difficult, _number(element, "score", 1)


def _number(element: Element, path: str, default: float | None = None) -> float:
    return xml_number(element.findtext(path), path, default)


def _clamped(sample: Sample) -> Sample:
    """Tools disagree on the origin, so a box may overhang by a pixel. More than that is left for `check` to show."""
    corners = sample.boxes.xyxy
    inside = corners.clip(0, None if sample.size == UNKNOWN_SIZE else sample.size * 2)
    return replace(sample, boxes=replace(sample.boxes, xyxy=np.where(np.abs(inside - corners) <= 1, inside, corners)))


def write(dataset: Dataset, folder: Path, link: bool) -> None:
    """Write `JPEGImages`, `Annotations`, `ImageSets/Main` and `classes.txt`. Crowd regions become `difficult`."""
    note_missing_images(dataset)
    with atomic_folder(folder) as root:
        lists: dict[str, list[str]] = {}
        for sample, name in inner_names(dataset, per_split=False):
            stem = name.removesuffix(Path(name).suffix)
            place_image(sample, root / "JPEGImages" / name, link)
            (file := root / "Annotations" / f"{stem}.xml").parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(_xml(sample, Path(name).name, dataset.scored))
            if sample.split:
                lists.setdefault(f"ImageSets/Main/{sample.split}.txt", []).append(stem)
        for name, lines in (lists | {"classes.txt": list(dataset.classes)}).items():
            write_text(root / name, "".join(f"{line}\n" for line in lines))


def _xml(sample: Sample, name: str, scored: bool) -> bytes:
    def add(parent: Element, tag: str, **children: object) -> Element:
        element = SubElement(parent, tag)
        for child, value in children.items():
            SubElement(element, child).text = str(value)
        return element

    root = Element("annotation")
    boxes = sample.boxes
    SubElement(root, "filename").text = name
    add(root, "size", width=sample.size[0], height=sample.size[1], depth=3)
    corners = (boxes.xyxy + np.array([1, 1, 0, 0])).round(9)
    for kind, values, crowd, score in zip(boxes.class_name, corners, boxes.crowd, boxes.score, strict=True):
        element = add(root, "object", name=kind, difficult=int(crowd), **({"score": number(score)} if scored else {}))
        add(element, "bndbox", **dict(zip(_CORNERS, map(number, values), strict=True)))
    indent(root)
    return tostring(root, "utf-8")
