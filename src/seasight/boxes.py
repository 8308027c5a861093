"""One array-backed type for annotations and detections."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from seasight.errors import SeasightError

if TYPE_CHECKING:
    import polars as pl

CORNERS = ("x1", "y1", "x2", "y2")
MODEL, PERSON, SUGGESTED = SOURCES = ("model", "person", "suggested")
NO_TRACK = -1
FAINT = 0.1  # boxes down to this score show where a model is in doubt

_SOURCE_TYPE = np.array(SOURCES).dtype


@dataclass(frozen=True, eq=False)
class Boxes:
    """The boxes of one image, as parallel arrays. Filter with an index: `boxes[boxes.score > 0.5]`.

    Attributes:
        xyxy: `(n, 4)` left, top, right and bottom edges, in pixels of the upright, full-size image.
            The image's top left corner is (0, 0), so a box's width is `x2 - x1`.
        class_id: `(n,)` positions in `classes`.
        classes: Every class that the model or data set knows, present here or not.
        score: `(n,)` confidence from 0 to 1. It is 1 where none was given.
        crowd: `(n,)` true where a box is COCO's crowd region, not one object.
        source: `(n,)` whose word a box is: `"model"`, `"person"`, or `"suggested"` from a person's examples.
        track: `(n,)` numbers that one animal's boxes share across a video's frames; -1 where there is none.
    """

    xyxy: NDArray[np.float64]
    class_id: NDArray[np.int64]
    classes: tuple[str, ...]
    score: NDArray[np.float64]
    crowd: NDArray[np.bool_]
    source: NDArray[np.str_]
    track: NDArray[np.int64]

    def __post_init__(self) -> None:
        n = len(self.xyxy)
        shapes = {self.class_id.shape, self.score.shape, self.crowd.shape, self.source.shape, self.track.shape}
        if self.xyxy.shape != (n, 4) or shapes != {(n,)}:
            raise ValueError("Boxes needs (n, 4) corners, and one class, score, crowd mark, source and track per box")
        if n and not 0 <= self.class_id.min() <= self.class_id.max() < len(self.classes):
            raise ValueError(f"class_id must lie from 0 to {len(self.classes) - 1}")

    @classmethod
    def of(
        cls,
        xyxy: ArrayLike,
        class_id: ArrayLike,
        classes: tuple[str, ...],
        score: ArrayLike | None = None,
        crowd: ArrayLike | None = None,
        source: ArrayLike | None = None,
        track: ArrayLike | None = None,
    ) -> Self:
        """Build boxes from lists or arrays. Unless a `source` is given, they are a model's if they have scores."""
        corners = np.asarray(xyxy, np.float64).reshape(-1, 4)
        if source is None:
            source = PERSON if score is None else MODEL
        return cls(
            corners,
            np.asarray(class_id, np.int64),
            tuple(classes),
            np.ones(len(corners)) if score is None else np.asarray(score, np.float64),
            np.zeros(len(corners), bool) if crowd is None else np.asarray(crowd, bool),
            np.full(len(corners), source, _SOURCE_TYPE),
            np.full(len(corners), NO_TRACK if track is None else track, np.int64),
        )

    @classmethod
    def plain(cls, xyxy: ArrayLike) -> Self:
        """Boxes without classes, for their geometry alone."""
        corners = np.reshape(xyxy, (-1, 4))
        return cls.of(corners, np.zeros(len(corners)), ("",))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """The boxes of several images as one. They must list the same classes."""
        names = ("xyxy", "class_id", "score", "crowd", "source", "track")
        arrays = {name: np.concatenate([getattr(part, name) for part in parts]) for name in names}
        return cls(classes=parts[0].classes, **arrays)

    def __len__(self) -> int:
        return len(self.xyxy)

    def __repr__(self) -> str:
        return f"Boxes({', '.join(f'{count} {name}' for name, count in self.counts().items() if count)})"

    def _repr_html_(self) -> str:
        return self.table._repr_html_()

    def __getitem__(self, index: int | slice | list[int] | NDArray[Any]) -> Self:
        rows = [index] if isinstance(index, int | np.integer) else index
        return type(self)(
            self.xyxy[rows],
            self.class_id[rows],
            self.classes,
            self.score[rows],
            self.crowd[rows],
            self.source[rows],
            self.track[rows],
        )

    def grouped(self, group: ArrayLike, count: int) -> list[Self]:
        """Part the boxes of many images, given the image (from 0 to `count` - 1) of each. Their order is kept."""
        groups = np.asarray(group, np.int64)
        order = np.argsort(groups, kind="stable")
        ordered = self[order]
        edges = np.searchsorted(groups[order], np.arange(count + 1)).tolist()
        return [ordered[start:end] for start, end in pairwise(edges)]

    def with_classes(self, classes: tuple[str, ...]) -> Self:
        """The same boxes under another list of classes, without those whose class is not in it."""
        if classes == self.classes:
            return self
        new = _positions(self.classes, classes)
        kept = self[new[self.class_id] >= 0]
        return replace(kept, class_id=new[kept.class_id], classes=classes)

    @property
    def class_name(self) -> list[str]:
        """The class of each box, by name."""
        return [self.classes[i] for i in self.class_id.tolist()]

    @property
    def by_person(self) -> NDArray[np.bool_]:
        """`(n,)` true for an annotation, and for a box that a person has drawn, checked or named."""
        return self.source == PERSON

    @property
    def xywh(self) -> NDArray[np.float64]:
        """`(n, 4)` left, top, width and height."""
        return np.hstack([self.xyxy[:, :2], self.xyxy[:, 2:] - self.xyxy[:, :2]])

    @property
    def area(self) -> NDArray[np.float64]:
        """`(n,)` square pixels; 0 for a box whose corners are the wrong way round."""
        return (self.xyxy[:, 2:] - self.xyxy[:, :2]).clip(0).prod(axis=1)

    @property
    def table(self) -> "pl.DataFrame":
        """A row per box: `x1, y1, x2, y2, class, score`."""
        import polars as pl  # slow to load, and a `Detector` does without

        names = pl.Series(self.classes, dtype=pl.String).gather(self.class_id)
        return pl.DataFrame({**dict(zip(CORNERS, self.xyxy.T, strict=True)), "class": names, "score": self.score})

    def counts(self) -> dict[str, int]:
        """The number of boxes of every class, zeros included."""
        numbers = np.bincount(self.class_id, minlength=len(self.classes))
        return dict(zip(self.classes, numbers.tolist(), strict=True))

    def rescaled(self, old: tuple[int, int], new: tuple[int, int]) -> Self:
        """The same boxes after their image goes from one (width, height) to another."""
        return replace(self, xyxy=self.xyxy * np.tile(np.divide(new, old), 2))

    def clipped(self, size: tuple[int, int]) -> Self:
        """The boxes cut to an image of this (width, height), without those that are left with no area."""
        cut = replace(self, xyxy=self.xyxy.clip(0, np.tile(size, 2)))
        return cut[cut.area > 0]


@lru_cache(maxsize=16)
def _positions(old: tuple[str, ...], new: tuple[str, ...]) -> NDArray[np.int64]:
    position = {name: i for i, name in enumerate(new)}
    return np.array([position.get(name, -1) for name in old], np.int64)


def check_conf(conf: float | None) -> None:
    """Refuse a threshold that no score could be compared with."""
    if conf is not None and not 0 <= conf <= 1:
        raise SeasightError(f"The confidence threshold must lie from 0 to 1, not {conf:g}.")


def tally(owner: NDArray[np.int64], class_id: NDArray[np.int64], images: int, classes: int) -> NDArray[np.int64]:
    """`(images, classes)` numbers of boxes, given each box's image and class."""
    return np.bincount(owner * classes + class_id, minlength=images * classes).reshape(images, classes)


def intersections(a: Boxes, b: Boxes) -> NDArray[np.float64]:
    """`(len(a), len(b))` areas of overlap, in square pixels."""
    low = np.maximum(a.xyxy[:, None, :2], b.xyxy[None, :, :2])
    high = np.minimum(a.xyxy[:, None, 2:], b.xyxy[None, :, 2:])
    return (high - low).clip(0).prod(axis=2)


def iou(a: Boxes, b: Boxes) -> NDArray[np.float64]:
    """`(len(a), len(b))` intersection over union, from 0 (apart) to 1 (equal).

    Against a crowd region in `b` the divisor is the area of the box in `a`, as in COCO.
    """
    shared = intersections(a, b)
    union = a.area[:, None] + np.where(b.crowd, 0, b.area - shared)
    return np.divide(shared, union, out=np.zeros_like(shared), where=union > 0)
