"""An annotated data set, whatever format it came in."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from seasight.boxes import Boxes
from seasight.errors import Failure, SeasightError, log
from seasight.files import common_folder, relative_name
from seasight.media import Frame, Source
from seasight.media.kinds import VIDEO_SUFFIXES

SPLITS = ("train", "val", "test")
MAX_CLASSES = 5000
MAX_BOXES = 20_000
UNKNOWN_SIZE = (0, 0)

_SPLIT_WORDS = {
    **dict.fromkeys(("train", "training", "trainval"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}


@dataclass(frozen=True, eq=False)
class Sample:
    """One annotated image, or one annotated frame of a video.

    Attributes:
        name: Its path from the data set's root, with forward slashes.
        path: Where its file is, or should be: an annotation file can be read without its images.
        size: Upright (width, height); (0, 0) if neither the annotations nor an image give it.
        boxes: Its annotations.
        split: `train`, `val`, `test`, or None where the data set does not say.
        id: What a COCO file calls it, and so what a results list made for that file does.
        frame: 0 for a still image; None for a video's frame that is known only by its time.
        time: Seconds into the video.
    """

    name: str
    path: Path
    size: tuple[int, int]
    boxes: Boxes
    split: str | None = None
    id: str | None = None
    frame: int | None = 0
    time: float | None = None

    @property
    def is_still(self) -> bool:
        """Whether this is an image, not a frame of a video."""
        return self.frame == 0 and self.time is None and self.path.suffix.lower() not in VIDEO_SUFFIXES

    def load(self, long_side: int | None = None) -> Frame | Failure:
        """The decoded image, or why there is none."""
        if self.time is None:
            return Source(self.name, self.path).load(long_side)
        from seasight.media.video import VideoFrame  # PyAV is slow to load

        return VideoFrame(self.name, self.path, self.frame or 0, self.time).load(long_side)


@dataclass(frozen=True, eq=False)
class Dataset:
    """Images with their boxes.

    Attributes:
        classes: The class names, which every sample's boxes share.
        samples: The images, those without boxes too.
        failures: The files that were left out because they could not be read.
        scored: Whether the boxes carry scores, as detections do.
        root: The folder from which the samples are named.
        class_ids: The position in `classes` of each category id of a COCO file.
        dropped: Annotations that were left out because they have no area, by image.
    """

    classes: tuple[str, ...]
    samples: tuple[Sample, ...]
    failures: tuple[Failure, ...] = ()
    scored: bool = False
    root: Path | None = None
    class_ids: Mapping[str, int] | None = None
    dropped: tuple[Sample, ...] = field(default=(), repr=False)

    @classmethod
    def collect(cls, classes: tuple[str, ...], results: Iterable[Sample | Failure], root: Path) -> Self:
        """Gather what a reader found. Annotations without area are set aside."""
        if len(classes) > MAX_CLASSES:
            raise SeasightError(f"There are {len(classes):,} classes, and the limit is {MAX_CLASSES:,}. Merge some.")
        samples, failures, dropped = [], [], []
        for result in results:
            if isinstance(result, Failure):
                failures.append(result)
            elif result.boxes.by_person.sum() > MAX_BOXES:
                failures.append(Failure(result.name, f"it has over {MAX_BOXES:,} annotations; cut it into tiles"))
            elif (kept := (result.boxes.area > 0) | ~result.boxes.by_person).all():
                samples.append(result)
            else:
                samples.append(replace(result, boxes=result.boxes[kept]))
                dropped.append(replace(result, boxes=result.boxes[~kept]))
        scored = not all(sample.boxes.by_person.all() for sample in samples)
        return cls(classes, tuple(samples), tuple(failures), scored, root, None, tuple(dropped))

    @classmethod
    def merged(cls, parts: Sequence[Self]) -> Self:
        """Several data sets as one. Classes are joined by name, and images are named from the roots' common parent."""
        if len(parts) == 1:
            return parts[0]
        classes = tuple(dict.fromkeys(name for part in parts for name in part.classes))
        root = common_folder([part.root or Path.cwd() for part in parts])

        def moved(samples: Iterable[Sample]) -> tuple[Sample, ...]:
            return tuple(
                replace(s, name=relative_name(s.path, root), boxes=s.boxes.with_classes(classes)) for s in samples
            )

        samples = _each_once([moved(part.samples) for part in parts], [set(part.classes) for part in parts])
        agreed = all((part.classes, part.class_ids) == (classes, parts[0].class_ids) for part in parts)
        return cls(
            classes,
            samples,
            tuple(failure for part in parts for failure in part.failures),
            any(part.scored for part in parts),
            root,
            parts[0].class_ids if agreed else None,
            moved(sample for part in parts for sample in part.dropped),
        )

    def __len__(self) -> int:
        return len(self.samples)

    def __repr__(self) -> str:
        boxes = sum(len(sample.boxes) for sample in self.samples)
        return f"{type(self).__name__}({len(self)} images, {boxes} boxes, classes={self.classes})"

    def split(self, name: str | None) -> Self:
        """The samples of one split."""
        return replace(self, samples=tuple(sample for sample in self.samples if sample.split == name))

    def renamed(self, names: Mapping[str, str]) -> Self:
        """Give classes new names. Classes that get the same name become one."""
        self._require(names)
        new = [names.get(name, name) for name in self.classes]
        return self._relabelled(tuple(new), tuple(dict.fromkeys(new)))

    def selected(self, classes: Sequence[str], drop_emptied: bool = False) -> Self:
        """Keep these classes, in this order. With `drop_emptied`, images that lose all their boxes go too."""
        self._require(classes)
        result = self._relabelled(self.classes, tuple(dict.fromkeys(classes)))
        pairs = zip(result.samples, self.samples, strict=True)
        return replace(
            result, samples=tuple(new for new, old in pairs if not drop_emptied or len(new.boxes) or not len(old.boxes))
        )

    def require_images(self) -> None:
        """Stop if there are annotations, but not one of their images is at hand."""
        if self.samples and not any(sample.path.is_file() for sample in self.samples):
            raise SeasightError(
                f"None of the images, such as {self.samples[0].name}, was found. Give their folder as --images."
            )

    def log_losses(self) -> None:
        """Name each file that could not be read, and count the boxes that were dropped."""
        for failure in self.failures:
            log.error("%s", failure)
        if self.dropped:
            count = sum(len(sample.boxes) for sample in self.dropped)
            log.warning("Boxes without area were dropped: %d, the first in %s.", count, self.dropped[0].name)

    def _require(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.classes:
                raise SeasightError(f"There is no class '{name}'. The classes are {', '.join(self.classes)}.")

    def _relabelled(self, called: tuple[str, ...], classes: tuple[str, ...]) -> Self:
        samples = tuple(replace(s, boxes=replace(s.boxes, classes=called).with_classes(classes)) for s in self.samples)
        return replace(self, classes=classes, samples=samples, class_ids=None, dropped=())


def _each_once(parts: Sequence[Sequence[Sample]], classes: Sequence[set[str]]) -> tuple[Sample, ...]:
    """Join the boxes that files for different classes give one image."""
    joined: dict[object, tuple[Sample, set[str]]] = {}
    for samples, own in zip(parts, classes, strict=True):
        for sample in samples:
            if (key := (sample.name, sample.frame, sample.time)) not in joined:
                joined[key] = sample, own
                continue
            earlier, theirs = joined[key]
            if {name.casefold() for name in own} & {name.casefold() for name in theirs}:
                raise SeasightError(f"{sample.name} is annotated in two files. Name only the annotation file to use.")
            boxes = Boxes.joined([earlier.boxes, sample.boxes])
            joined[key] = replace(earlier, boxes=boxes, split=earlier.split or sample.split), own | theirs
    return tuple(sample for sample, _ in joined.values())


def fingerprint(samples: Iterable[Sample]) -> str:
    """A digest of the images' names, sizes and splits, and their annotations. No pixels are read."""
    digest = hashlib.sha256()
    for s in samples:
        digest.update(repr((s.name, s.size, s.split, s.boxes.class_name)).encode() + s.boxes.xyxy.tobytes())
    return digest.hexdigest()


def split_named(path: str) -> str | None:
    """The split that a relative path names, by its outermost such part: `train_val/a.jpg` is `train`.

    A split is a whole word, so `instances_val2017.json` names one and `valparaiso` does not.
    """
    words = re.findall(r"[a-z]+", path.lower())
    return next((_SPLIT_WORDS[word] for word in words if word in _SPLIT_WORDS), None)


def split_of(name: str, root: Path) -> str | None:
    """The split that the folders in a file's name give, or else the data set's own folder."""
    return split_named(name.rpartition("/")[0]) or _SPLIT_WORDS.get(re.sub(r"[\W\d_]", "", root.name.lower()))
