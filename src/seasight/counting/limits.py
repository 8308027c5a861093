"""What a survey leaves out of a model's boxes: other classes, small boxes, and regions of the frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from seasight.boxes import Boxes
from seasight.counting.extents import Region, Size, read_regions, read_size
from seasight.datasets.names import classes_named, listed_classes

if TYPE_CHECKING:
    from seasight.detection.manifest import Manifest  # Pydantic is slow to load, and a survey opens without it

KEPT, OTHER_CLASS, TOO_SMALL, IGNORED = range(4)
"""What becomes of a box. It is left out for the first reason that holds."""


class Written(NamedTuple):
    """Limits as a record stores them, and as the command line takes them."""

    classes: Sequence[str] = ()
    min_size: str | None = None
    ignore: Sequence[str] = ()


@dataclass(frozen=True)
class Limits:
    """With none of them, every box is kept.

    Attributes:
        classes: Those to count, or none for all.
        min_size: The least length of a box's longer side.
        ignore: A box is left out if more than half of it lies in these.
    """

    classes: tuple[str, ...] = ()
    min_size: Size | None = None
    ignore: tuple[Region, ...] = ()

    @classmethod
    def read(cls, classes: Sequence[str] = (), min_size: str | None = None, ignore: Sequence[str] = ()) -> Self:
        """The reverse of `written`."""
        return cls(tuple(classes), read_size(min_size), read_regions(ignore))

    @classmethod
    def typed(
        cls,
        model: "Manifest",
        classes: str | Sequence[str] | None,
        min_size: str | float | None,
        ignore: str | Sequence[Any] | None,
    ) -> Self:
        """As a user gives them for a model. A class that it does not have is refused."""
        names = classes_named(listed_classes(classes or (), model.classes, model.common_names), model.classes)
        return cls(names, read_size(min_size), read_regions(() if ignore is None else ignore))

    @property
    def written(self) -> Written:
        return Written(self.classes, str(self.min_size) if self.min_size else None, tuple(map(str, self.ignore)))

    def __bool__(self) -> bool:
        return bool(self.classes or self.min_size or self.ignore)

    def has_class(self, name: str) -> bool:
        """Whether a model's boxes of this class are counted."""
        return not self.classes or name in self.classes

    def is_within(self, other: "Limits") -> bool:
        """Whether the `other` limits are sure to keep every box that these keep."""
        by_class = not other.classes or (bool(self.classes) and set(self.classes) <= set(other.classes))
        mine, theirs = self.min_size, other.min_size
        by_size = not theirs or bool(mine and mine.unit == theirs.unit and mine.length >= theirs.length)
        return by_class and by_size and set(other.ignore) <= set(self.ignore)

    def reasons(self, boxes: Boxes, size: ArrayLike) -> NDArray[np.int64]:
        """`KEPT` for each box, or why it is left out. `size` is the (width, height) of the frame, or of each box's."""
        sizes = np.broadcast_to(np.asarray(size, float), (len(boxes), 2))
        reasons = np.full(len(boxes), KEPT)
        if self.ignore:
            reasons[2 * _area_inside(boxes, [region.corners(sizes) for region in self.ignore]) > boxes.area] = IGNORED
        if self.min_size:
            reasons[boxes.xywh[:, 2:].max(axis=1).round(6) < self.min_size.pixels(sizes[:, 0])] = TOO_SMALL
        counted = np.array([self.has_class(name) for name in boxes.classes], bool)
        reasons[~counted[boxes.class_id]] = OTHER_CLASS
        return reasons

    def kept(self, boxes: Boxes, size: tuple[int, int]) -> Boxes:
        """The boxes that stay in a frame of this (width, height), under the classes that are counted."""
        if not self:
            return boxes
        return boxes[self.reasons(boxes, size) == KEPT].with_classes(tuple(filter(self.has_class, boxes.classes)))


def _area_inside(boxes: Boxes, regions: Sequence[NDArray[np.float64]]) -> NDArray[np.float64]:
    """Regions may overlap, so each box is cut along all their edges, and each piece is counted once."""
    corners = np.stack(regions)
    xs = np.sort(np.concatenate([corners[..., 0], corners[..., 2]]), axis=0).clip(boxes.xyxy[:, 0], boxes.xyxy[:, 2])
    ys = np.sort(np.concatenate([corners[..., 1], corners[..., 3]]), axis=0).clip(boxes.xyxy[:, 1], boxes.xyxy[:, 3])
    area = np.zeros(len(boxes))
    for (left, right), (top, bottom) in product(pairwise(xs), pairwise(ys)):
        middle = np.column_stack([left + right, top + bottom]) / 2
        inside = ((corners[..., :2] <= middle) & (middle <= corners[..., 2:])).all(axis=2).any(axis=0)
        area += inside * (right - left) * (bottom - top)
    return area
