"""CVAT's own XML, for images and for video. Its frame numbers are the video's own."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from seasight.boxes import NO_TRACK
from seasight.datasets.dataset import Dataset, split_named
from seasight.datasets.documents import from_xml, xml_number
from seasight.datasets.reading import Reading
from seasight.datasets.shapes import MOST_PIXELS, Corners, Drawings, Picture, Shape, around, ellipse, point, turned
from seasight.errors import UnreadableError
from seasight.files import read_start

SUFFIXES = {".xml"}
MAX_BYTES = 300_000_000
_FRAME_NAME = re.compile(r"frame_(\d{1,9})(\.\w+)?")


def recognises(file: Path) -> bool:
    """Pascal VOC's root is `annotation`, in the singular."""
    return bool(re.search(r"<annotations[\s>]", read_start(file)))


def read(files: Sequence[Path], reading: Reading) -> Iterator[Dataset]:
    """One data set per file."""
    for file in files:
        root = from_xml(file, MAX_BYTES)
        drawings = Drawings()
        if root.tag != "annotations":
            raise UnreadableError(file, "it is not CVAT's XML")
        declared = (label for label in root.iterfind("meta//labels/label") if label.findtext("type") != "tag")
        drawings.labels = [name for label in declared if (name := (label.findtext("name") or "").strip())]
        try:
            _add_images(root, drawings, file, reading.options.point_size)
            _add_tracks(root, drawings, file, reading.options.point_size)
        except ValueError as error:
            raise UnreadableError(file, str(error)) from None
        yield reading.dataset(*drawings.entries(file), file)


def _add_images(root: Element, drawings: Drawings, file: Path, point_size: float | None) -> None:
    """The frames of a video are images here too, under names that CVAT makes up."""
    is_video = root.findtext("meta//mode") == "interpolation"
    for image in root.iterfind("image"):
        if not (name := image.get("name", "").strip()):
            raise ValueError("an image has no name")
        frame = _FRAME_NAME.fullmatch(name) if is_video and not (file.parent / "images").is_dir() else None
        picture = Picture(_video(root, file), int(frame[1])) if frame else Picture(name)
        drawings.add(picture, [found for shape in image for found in _shapes(shape, shape, drawings, point_size)])
        drawings.set_size(picture.name, *(xml_number(image.get(side), side, 0) for side in ("width", "height")))
        drawings.splits[picture.name] = split_named(image.get("subset", ""))


def _add_tracks(root: Element, drawings: Drawings, file: Path, point_size: float | None) -> None:
    """CVAT writes a track's shape in every frame, and one more that is `outside` where it ends."""
    if not (tracks := root.findall("track")):
        return
    if root.findtext("meta//mode") == "annotation":
        raise ValueError("it has tracks on images, which it does not name; export it as 'CVAT for images'")
    video = _video(root, file)
    for track in tracks:
        for shape in (shape for shape in track if shape.get("outside") != "1"):
            if found := _shapes(shape, track, drawings, point_size):
                drawings.add(Picture(video, _whole(shape, "frame")), found)
    size = (xml_number(root.findtext(f"meta//original_size/{side}"), side, 0) for side in ("width", "height"))
    drawings.set_size(video, *size)


def _video(root: Element, file: Path) -> str:
    if len(root.findall("meta/project/tasks/task")) > 1:
        raise ValueError("it numbers the frames of several videos in one run; export each task by itself")
    return (root.findtext("meta//source") or "").strip() or file.stem


def _shapes(shape: Element, owner: Element, drawings: Drawings, point_size: float | None) -> list[Shape]:
    """The `owner` has the label: it is the shape's track, or the shape itself."""
    if shape.tag == "tag":
        return []
    if not (label := owner.get("label", "").strip()):
        raise ValueError(f"a {shape.tag} has no label")
    if not (boxes := _boxes(shape, point_size)):
        drawings.skipped[shape.tag] += 1
    # Outlines in a group are the visible parts of one animal. Boxes in a group are several animals.
    group = shape.get("group_id") if shape.tag in {"polygon", "mask"} and shape.get("group_id") != "0" else None
    track = NO_TRACK if owner is shape else _whole(owner, "id")
    return [Shape(corners, label, track, group) for corners in boxes]


def _boxes(shape: Element, point_size: float | None) -> list[Corners]:
    def numbers(*names: str) -> list[float]:
        return [xml_number(shape.get(name), f"a {shape.tag}'s {name}") for name in names]

    degrees = xml_number(shape.get("rotation"), "a rotation", 0)
    values = [xml_number(text, "a point") for text in re.findall(r"[^;,\s]+", shape.get("points", ""))]
    match shape.tag:
        case "box":
            return [turned(numbers("xtl", "ytl", "xbr", "ybr"), degrees)]
        case "ellipse":
            x, y, across, down = numbers("cx", "cy", "rx", "ry")
            return [ellipse(x, y, across, down, degrees)]
        case "mask":
            left, top, width, height = numbers("left", "top", "width", "height")
            return [around([left, top, left + width, top + height])]
        case "polygon" | "points" if not values or len(values) % 2:
            raise ValueError(f"the points of a {shape.tag} are not pairs of numbers")
        case "polygon":
            return [around(values)]
        case "points":
            return [box for x, y in zip(values[::2], values[1::2], strict=True) if (box := point(x, y, point_size))]
    return []


def _whole(element: Element, name: str) -> int:
    value = xml_number(element.get(name), f"a {element.tag}'s {name}")
    if not (value.is_integer() and 0 <= value < MOST_PIXELS):
        raise ValueError(f"a {element.tag}'s {name} is {value:g}, and must be a whole number from 0")
    return int(value)
