"""One image's YOLO label file: a row for each box or polygon, in fractions of the upright image."""

import math
from pathlib import Path

import numpy as np

from seasight.boxes import Boxes
from seasight.datasets.dataset import MAX_CLASSES
from seasight.errors import UnreadableError
from seasight.files import read_text

_MARGIN = 0.5  # how far outside the image a fraction may lie before it is taken for a pixel value


def label_text(boxes: Boxes, size: tuple[int, int], scored: bool) -> str:
    """The rows of boxes, cut to the image: Ultralytics drops a whole image for one box that overhangs."""
    inside = boxes.clipped(size)
    fractions = inside.xywh / np.tile(size, 2)
    fractions[:, :2] += fractions[:, 2:] / 2
    columns = [inside.class_id, fractions, inside.score] if scored else [inside.class_id, fractions]
    rows = np.column_stack(columns).tolist()
    return "".join(" ".join(f"{value:.12g}" for value in row) + "\n" for row in rows)


def looks_like_labels(file: Path) -> bool:
    """Whether a text file beside an image holds boxes, and not a camera's notes or navigation."""
    try:
        return bool(_rows(file, MAX_CLASSES, scored=False))
    except UnreadableError:
        return False


def read_boxes(
    label: Path, size: tuple[int, int], classes: tuple[str, ...], scored: bool = False, key_values: int = 0
) -> Boxes:
    """One image's label file.

    Args:
        scored: Each row ends in a confidence, and perhaps a track id.
        key_values: So many numbers follow each box, for its key points.
    """
    rows = np.array(_rows(label, len(classes), scored, key_values)).reshape(-1, 6)
    return Boxes.of((rows[:, 1:5] * np.tile(size, 2)).round(6), rows[:, 0], classes, rows[:, 5] if scored else None)


def _rows(label: Path, class_count: int, scored: bool, key_values: int = 0) -> list[tuple[float, ...]]:
    """Class, corners as fractions, and score of each distinct row."""
    rows = []
    for number, line in enumerate(read_text(label).splitlines(), 1):
        if fields := line.partition("#")[0].replace(";", " ").split():
            try:
                rows.append(_row(fields, class_count, scored, key_values))
            except ValueError as error:
                raise UnreadableError(label, f"line {number} {error}") from None
    return list(dict.fromkeys(rows))


def _row(fields: list[str], class_count: int, scored: bool, key_values: int) -> tuple[float, ...]:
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
    if key_values:
        if len(values) not in {4, 4 + key_values}:
            raise ValueError(f"has {len(fields)} values, where a box with its key points has {5 + key_values}")
        values = values[:4]
    if len(values) != 4 and (len(values) < 6 or len(values) % 2):
        raise ValueError(f"has {len(fields)} values, where a box has 5 and a polygon 7, 9, 11 or more")
    if not all(math.isfinite(value) and -_MARGIN <= value <= 1 + _MARGIN for value in values):
        raise ValueError("has a value far outside 0 to 1; divide pixels by the image's width and height")
    if len(values) == 4:
        x, y, width, height = values
        return class_id, x - width / 2, y - height / 2, x + width / 2, y + height / 2, score
    return class_id, min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2]), score
