"""From the shapes that people draw to the upright boxes around them, and from those to a reader's entries."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from seasight.boxes import NO_TRACK, Boxes
from seasight.datasets.dataset import UNKNOWN_SIZE
from seasight.datasets.reading import Entry, source_of
from seasight.errors import UnreadableError, log

Corners = tuple[float, float, float, float]

MOST_PIXELS = 1e9
_DIGITS = 6


def around(points: ArrayLike) -> Corners:
    """The box around x, y, x, y and so on.

    Raises:
        ValueError: They are not pairs of finite numbers of a sensible size.
    """
    pairs = np.reshape(np.asarray(points, np.float64), (-1, 2))
    if not (np.abs(pairs) < MOST_PIXELS).all():
        raise ValueError("a point is not a finite number of a sensible size")
    (left, top), (right, bottom) = pairs.min(axis=0).round(_DIGITS), pairs.max(axis=0).round(_DIGITS)
    return float(left), float(top), float(right), float(bottom)


def turned(corners: ArrayLike, degrees: float, pivot: tuple[float, float] | None = None) -> Corners:
    """The box around a rectangle that is turned clockwise, about its centre unless there is a `pivot`."""
    left, top, right, bottom = around(corners)
    centre = np.array(pivot or ((left + right) / 2, (top + bottom) / 2))
    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    offsets = np.array([[left, top], [right, top], [right, bottom], [left, bottom]]) - centre
    return around(centre + offsets @ [[cos, sin], [-sin, cos]])


def ellipse(x: float, y: float, across: float, down: float, degrees: float = 0) -> Corners:
    """The box around an ellipse with these radii, turned about its centre."""
    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    width, height = math.hypot(across * cos, down * sin), math.hypot(across * sin, down * cos)
    return around([x - width, y - height, x + width, y + height])


def point(x: float, y: float, side: float | None) -> Corners | None:
    """A square on a point, if the user has said how large."""
    return ellipse(x, y, side / 2, side / 2) if side else None


class Picture(NamedTuple):
    """A still image, or a video's frame, as an annotation file names it."""

    name: str
    frame: int | None = 0
    time: float | None = None


class Shape(NamedTuple):
    """One drawn shape's box. Shapes of a picture that share a label and a `group` are parts of one animal."""

    corners: Corners
    label: str
    track: int = NO_TRACK
    group: object = None
    score: float = 1.0


@dataclass(eq=False)
class Drawings:
    """What a reader has found so far.

    Attributes:
        labels: Those that the file declares, used or not.
        skipped: The number of each kind of shape that outlines nothing, such as a line.
    """

    labels: list[str] = field(default_factory=list)
    shapes: dict[Picture, list[Shape]] = field(default_factory=dict)
    sizes: dict[str, tuple[int, int]] = field(default_factory=dict)
    splits: dict[str, str | None] = field(default_factory=dict)
    skipped: Counter[str] = field(default_factory=Counter)

    def add(self, picture: Picture, shapes: Iterable[Shape] = ()) -> None:
        """Without shapes, the picture was looked at, and shows nothing."""
        self.shapes.setdefault(picture, []).extend(shapes)

    def set_size(self, name: str, width: float | None, height: float | None) -> None:
        """Record a size that the file declares, if it is one."""
        if width and height and 1 <= width < MOST_PIXELS and 1 <= height < MOST_PIXELS:
            self.sizes[name] = round(width), round(height)

    def entries(self, file: Path) -> tuple[list[Entry], tuple[str, ...]]:
        """The pictures with their boxes, and the classes."""
        every = [shape for shapes in self.shapes.values() for shape in shapes]
        if self.skipped:
            kinds = ", ".join(f"{count} {kind}" for kind, count in self.skipped.items())
            cure = "Points become boxes with convert --point-size"
            if not every:
                raise UnreadableError(file, f"it has only shapes without a box: {kinds}. {cure}")
            log.warning("Shapes without a box were skipped: %s. %s.", kinds, cure)
        classes = tuple(dict.fromkeys([*self.labels, *(shape.label for shape in every)]))
        position = {name: i for i, name in enumerate(classes)}
        source = source_of([shape.score for shape in every])
        entries = []
        for (name, frame, time), shapes in self.shapes.items():
            whole = _whole_animals(shapes)
            corners, class_id = [shape.corners for shape in whole], [position[shape.label] for shape in whole]
            scores, tracks = [shape.score for shape in whole], [shape.track for shape in whole]
            boxes = Boxes.of(corners, class_id, classes, scores, source=source, track=tracks)
            size, split = self.sizes.get(name, UNKNOWN_SIZE), self.splits.get(name)
            entries.append(Entry(name, boxes, size, split, frame=frame, time=time))
        return entries, classes


def _whole_animals(shapes: list[Shape]) -> list[Shape]:
    animals: dict[object, Shape] = {}
    for position, shape in enumerate(shapes):
        key = position if shape.group is None else (shape.label, shape.group)
        animals[key] = (
            shape._replace(corners=around([animals[key].corners, shape.corners])) if key in animals else shape
        )
    return list(animals.values())


class KeyFrame(NamedTuple):
    """Where a person put an animal's box at one moment. If it `glides`, the tool moves it evenly to the next."""

    moment: float
    shape: Shape
    glides: bool


def at_key_frames(tracks: Iterable[list[KeyFrame]]) -> dict[float, list[Shape]]:
    """At each moment at which a box was drawn, every box that the tool shows. Any other would pass for background."""
    tracks = [sorted(track, key=lambda key: key.moment) for track in tracks]
    moments = np.unique([key.moment for track in tracks for key in track])
    shown: dict[float, list[Shape]] = {moment: [] for moment in moments.tolist()}
    for track in tracks:
        for key, following in zip(track, [*track[1:], None], strict=False):
            shown[key.moment].append(key.shape)
            if following and key.glides:
                start, end = np.array(key.shape.corners), np.array(following.shape.corners)
                first, last = np.searchsorted(moments, [key.moment, following.moment])
                for moment in moments[first + 1 : last].tolist():
                    share = (moment - key.moment) / (following.moment - key.moment)
                    shown[moment].append(key.shape._replace(corners=around(start + share * (end - start))))
    return shown
