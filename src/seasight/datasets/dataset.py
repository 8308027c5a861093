"""An annotated data set, whatever format it came in."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from seasight.boxes import Boxes
from seasight.errors import Failure, SeasightError, log
from seasight.files import relative_name
from seasight.media import Frame, Source

_SPLIT_WORDS = {
    "train": "train",
    "training": "train",
    "trainval": "train",
    "val": "val",
    "valid": "val",
    "validation": "val",
    "test": "test",
    "testing": "test",
}


@dataclass(frozen=True, eq=False)
class Sample:
    """One annotated image.

    Attributes:
        name: Its path from the data set's root, with forward slashes.
        path: Where its file is, or should be: an annotation file can be read without its images.
        size: Upright (width, height).
        boxes: Its annotations.
        split: `train`, `val`, `test`, or None where the data set does not say.
        id: What a COCO file calls it, and so what a results list made for that file does.
    """

    name: str
    path: Path
    size: tuple[int, int]
    boxes: Boxes
    split: str | None = None
    id: str | None = None

    def load(self, long_side: int | None = None) -> Frame | Failure:
        """The decoded image, or why there is none. Boxes drawn on an image of another size are refused."""
        frame = Source(self.name, self.path).load(long_side)
        if isinstance(frame, Frame) and frame.size != self.size:
            sizes = "it is {}×{} pixels when upright, but its annotations are for {}×{}"
            return Failure(self.name, sizes.format(*frame.size, *self.size))
        return frame


@dataclass(frozen=True, eq=False)
class Dataset:
    """Images with their boxes.

    Attributes:
        classes: The class names, which every sample's boxes share.
        samples: The images, those without boxes too.
        failures: The files that were left out because they could not be read.
        scored: Whether the boxes are detections, whose scores matter.
        class_ids: The position in `classes` of each category id of a COCO file.
    """

    classes: tuple[str, ...]
    samples: tuple[Sample, ...]
    failures: tuple[Failure, ...] = ()
    scored: bool = False
    class_ids: Mapping[str, int] | None = None

    @classmethod
    def collect(
        cls,
        classes: tuple[str, ...],
        results: Iterable[Sample | Failure],
        class_ids: Mapping[str, int] | None = None,
    ) -> Self:
        """Gather what a reader found. Annotations without area are dropped, with a note."""
        samples: list[Sample] = []
        failures: list[Failure] = []
        flat: list[str] = []
        for result in results:
            if isinstance(result, Failure):
                log.error("%s", result)
                failures.append(result)
            elif (has_area := (result.boxes.area > 0) | (result.boxes.score != 1)).all():
                samples.append(result)
            else:
                flat += [result.name] * int((~has_area).sum())
                samples.append(replace(result, boxes=result.boxes[has_area]))
        if flat:
            log.warning("Boxes without area were dropped: %d, the first in %s.", len(flat), flat[0])
        scored = any((sample.boxes.score != 1).any() for sample in samples)
        return cls(classes, tuple(samples), tuple(failures), scored, class_ids)

    @classmethod
    def merged(cls, parts: Sequence[Self]) -> Self:
        """Several data sets as one. Classes are joined by name."""
        classes = tuple(dict.fromkeys(name for part in parts for name in part.classes))
        samples = [replace(s, boxes=s.boxes.with_classes(classes)) for part in parts for s in part.samples]
        if repeated := [name for name, count in Counter(s.name for s in samples).items() if count > 1]:
            raise SeasightError(f"{repeated[0]} is annotated twice. Name only the annotation file to use.")
        agreed = all((part.classes, part.class_ids) == (classes, parts[0].class_ids) for part in parts)
        failures = tuple(failure for part in parts for failure in part.failures)
        scored = any(part.scored for part in parts)
        return cls(classes, tuple(samples), failures, scored, parts[0].class_ids if agreed else None)

    def __len__(self) -> int:
        return len(self.samples)

    def split(self, name: str | None) -> Self:
        """The samples of one split."""
        return replace(self, samples=tuple(sample for sample in self.samples if sample.split == name))


def split_named(path: str) -> str | None:
    """The split that a relative path names, by its outermost such part: `train_val/a.jpg` is `train`.

    A split is a whole word, so `instances_val2017.json` names one and `valparaiso` does not.
    """
    words = re.findall(r"[a-z]+", path.lower())
    return next((_SPLIT_WORDS[word] for word in words if word in _SPLIT_WORDS), None)


def split_of(file: Path, root: Path) -> str | None:
    """The split that an image's folders name, or else the data set's own folder."""
    return split_named(relative_name(file.parent, root)) or _SPLIT_WORDS.get(re.sub(r"\W|_", "", root.name.lower()))
