"""What the readers of annotation files share: their options, and finding and checking the images that they name."""

import os
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

import numpy as np
from natsort import natsorted
from numpy.typing import ArrayLike

from seasight.boxes import MODEL, PERSON, Boxes
from seasight.datasets.dataset import UNKNOWN_SIZE, Dataset, Sample, split_named, split_of
from seasight.datasets.names import join_names, parts
from seasight.errors import Failure, SeasightError, UnreadableError
from seasight.files import files_under, is_hidden, relative_name
from seasight.media import IMAGE_SUFFIXES
from seasight.media.images import read_header
from seasight.media.kinds import VIDEO_SUFFIXES

_EXPORT_WORDS = re.compile(r"^result_|[._](viame|dive|coco|tracks|detections)$", re.IGNORECASE)


def is_drawn_copy(image: Path) -> bool:
    """Whether LabelMe's converters drew this picture, with its annotations on it."""
    return image.parent.name.endswith("Visualization")


def stills_in(folder: Path) -> list[str]:
    """The names of a folder's own images, in the order in which DIVE numbers them."""
    names = (file.name for file in folder.iterdir() if file.suffix.lower() in IMAGE_SUFFIXES)
    return natsorted(name for name in names if not is_hidden(name))


def without_strays(dataset: Dataset, suffix: str, unread: Sequence[Failure]) -> Dataset:
    """For formats with a file for each image: name each file whose image is missing, if other images are there."""
    strays = {sample for sample in dataset.samples if not sample.path.is_file()}
    if len(strays) == len(dataset):
        strays.clear()
    names = sorted(PurePosixPath(sample.name).with_suffix(suffix).name for sample in strays)
    failures = *dataset.failures, *(Failure(name, "its image is missing") for name in names), *unread
    return replace(dataset, samples=tuple(s for s in dataset.samples if s not in strays), failures=failures)


def each_parsed[T](
    files: Iterable[Path], parse: Callable[[Path], T], root: Path
) -> tuple[dict[Path, T], list[Failure]]:
    """For formats with a file for each image: what each file holds, and those that cannot be read."""
    parsed = {}
    failures = []
    for file in files:
        try:
            parsed[file] = parse(file)
        except UnreadableError as error:
            failures.append(Failure(relative_name(file, root), error.reason))
    return parsed, failures


def source_of(scores: ArrayLike) -> str:
    """Whose boxes a file holds, if it does not say. Annotation tools leave the scores out, or write 1 for all."""
    return PERSON if np.equal(scores, 1).all() else MODEL


@dataclass(frozen=True)
class Options:
    """What an annotation file leaves unsaid. See `seasight.read_dataset`."""

    images: Path | None = None
    palette: Path | None = None
    voc_origin: int = 1
    point_size: float | None = None
    stored_pixels: bool = False
    unlisted_empty: bool = False


@dataclass(frozen=True, eq=False)
class Entry:
    """An image as an annotation file has it: by the name written there, with the size declared there, if any."""

    name: str
    boxes: Boxes
    size: tuple[int, int] = UNKNOWN_SIZE
    split: str | None = None
    id: str | None = None
    frame: int | None = 0
    time: float | None = None


@dataclass(frozen=True, eq=False)
class Reading:
    """One reading of a data set, whose images lie under `root`. Unless `search` is set, names stay as written."""

    root: Path
    options: Options = Options()
    search: bool = True

    @cached_property
    def images(self) -> list[str]:
        """The name of every image under the root, sorted."""
        found = files_under(self.root, IMAGE_SUFFIXES, locked=[])
        return sorted(relative_name(path, self.root) for path in found if not is_drawn_copy(path))

    @cached_property
    def videos(self) -> list[str]:
        """The name of every video under the root, sorted."""
        return sorted(relative_name(path, self.root) for path in files_under(self.root, VIDEO_SUFFIXES, locked=[]))

    def video_of(self, file: Path, name: str | None = None) -> str | None:
        """The video that goes with a file: the one of this `name`, or called like the file, or the only one near it."""
        if not self.search:
            return None
        folder = "".join(f"{part}/" for part in parts(self._own_name(file))[:-1])
        near = [video for video in self.videos if video.startswith(folder)]
        called = name or _EXPORT_WORDS.sub("", file.stem)
        for pool in (near, self.videos):
            if len(fits := join_names([called], pool)[called]) == 1:
                return pool[fits[0]].removeprefix(folder)
        return near[0].removeprefix(folder) if len(near) == 1 else None

    def numbered(self, file: Path, frames: Sequence[int], fps: float | None) -> list[tuple[str, int, float | None]]:
        """The name, frame and time of what a file means by frame numbers alone, at its annotation rate.

        They are those of its video. Without one, they count the images in its folder, in natural order, as DIVE does.
        """
        video = self.video_of(file)
        stills = stills_in(self.options.images or file.parent) if self.search and frames and not video else []
        if not stills:
            return [(video or file.stem, frame, frame / fps if fps and fps > 0 else None) for frame in frames]
        if not 0 <= min(frames) <= max(frames) < len(stills):
            cause = f"it names no images, and its frames run to {max(frames)}, but there are {len(stills)} images"
            raise UnreadableError(file, f"{cause}; give the folder of its video or images as --images")
        return [(stills[frame], 0, None) for frame in frames]

    def dataset(
        self,
        entries: Sequence[Entry],
        classes: tuple[str, ...],
        file: Path,
        *,
        hint: str | None = None,
        stored_pixels: bool = False,
    ) -> Dataset:
        """Join the entries of `file` to their images.

        Args:
            hint: The images' root as the file gives it, relative to itself.
            stored_pixels: The format's boxes ignore EXIF orientation.
        """
        root = self.root
        written = [entry.name for entry in entries]
        names = ["/".join(parts(name)) for name in written]
        hinted = Path(os.path.normpath(file.parent / (hint or "")))
        if hint and self.search and not self.options.images and any((hinted / name).is_file() for name in names):
            root = hinted
        elif self.search:
            on_video = any(
                e.frame != 0 or e.time is not None or Path(e.name).suffix.lower() in VIDEO_SUFFIXES for e in entries
            )
            names = self._locate(written, names, file, sorted(self.images + self.videos) if on_video else self.images)
        for (name, *_), count in Counter((n, e.frame, e.time) for n, e in zip(names, entries, strict=True)).items():
            if count > 1:
                raise UnreadableError(file, f"it lists {name} twice; give each image one entry")
        split = split_named(file.name) or split_of(self._own_name(file), root)
        stored = stored_pixels or self.options.stored_pixels
        samples = (self._sample(entry, name, root, split, stored) for entry, name in zip(entries, names, strict=True))
        return Dataset.collect(classes, samples, root)

    def _own_name(self, file: Path) -> str:
        return relative_name(file, self.root) if file.is_relative_to(self.root) else file.name

    def _locate(self, written: list[str], plain: list[str], file: Path, footage: list[str]) -> list[str]:
        """Each image's path from the root. One that is nowhere is taken to lie beside the file, where it belongs."""
        folder = parts(self._own_name(file))[:-1]
        beside = ["/".join((*folder, name)) for name in plain]
        for exact in (beside, ["/".join((*folder[:-1], "JPEGImages", name)) for name in plain]):
            if all((self.root / name).is_file() for name in exact):
                return exact
        for pool in _pools(footage, folder, split_named(self._own_name(file))):
            if any((fits := join_names(written, pool)).values()):
                break
        else:
            return beside if len(folder) and footage else plain
        for name, positions in fits.items():
            if len(positions) > 1:
                raise SeasightError(
                    f"{file} names {name}, which could be {pool[positions[0]]} or {pool[positions[1]]}. "
                    "Write the folder into the name, or give the right folder as --images."
                )
        return [pool[fits[name][0]] if fits[name] else lost for name, lost in zip(written, beside, strict=True)]

    def _sample(self, entry: Entry, name: str, root: Path, split: str | None, stored: bool) -> Sample | Failure:
        split = entry.split or split or split_of(name, root)
        sample = Sample(name, root / name, entry.size, entry.boxes, split, entry.id, entry.frame, entry.time)
        if not (self.search and sample.is_still):
            return sample
        try:
            size, turn = read_header(sample.path)
        except UnreadableError:  # whatever needs its pixels will name it
            return sample
        upright = turn.size(size)
        if entry.size not in {UNKNOWN_SIZE, size if stored else upright}:
            cure = "; if the boxes ignore EXIF rotation, convert with --stored-pixels" if entry.size == size else ""
            sizes = "it is {}×{} pixels, but its annotations are for {}×{}"
            return Failure(name, sizes.format(*(size if stored else upright), *entry.size) + cure)
        boxes = replace(entry.boxes, xyxy=turn.corners(entry.boxes.xyxy, size)) if stored else entry.boxes
        return replace(sample, size=upright, boxes=boxes)


def _pools(footage: list[str], folder: tuple[str, ...], split: str | None) -> Iterator[list[str]]:
    """Ever wider sets of the sorted names. Two sites, or two splits, often both have a `1.jpg`."""
    for depth in range(len(folder), -1, -1):
        prefix = "".join(f"{part}/" for part in folder[:depth])
        pool = footage[bisect_left(footage, prefix) : bisect_left(footage, f"{prefix}\U0010ffff")]
        if split:
            yield [name for name in pool if split_named(name.rpartition("/")[0]) == split]
        yield pool
