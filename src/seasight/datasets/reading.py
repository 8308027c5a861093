"""What the readers of annotation files share: their options, and finding and checking the images that they name."""

import os
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from seasight.boxes import MODEL, PERSON, Boxes
from seasight.datasets.dataset import UNKNOWN_SIZE, Dataset, Sample, split_named, split_of
from seasight.datasets.names import join_names, parts
from seasight.errors import Failure, SeasightError, UnreadableError
from seasight.files import files_under, relative_name
from seasight.media import IMAGE_SUFFIXES
from seasight.media.images import read_header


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
        return sorted(relative_name(path, self.root) for path in found)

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
        root, written = self.root, [entry.name for entry in entries]
        names = ["/".join(parts(name)) for name in written]
        hinted = Path(os.path.normpath(file.parent / (hint or "")))
        if hint and self.search and not self.options.images and any((hinted / name).is_file() for name in names):
            root = hinted
        elif self.search:
            names = self._locate(written, names, file)
        for (name, *_), count in Counter((n, e.frame, e.time) for n, e in zip(names, entries, strict=True)).items():
            if count > 1:
                raise UnreadableError(file, f"it lists {name} twice; give each image one entry")
        split = split_named(file.name) or split_of(self._own_name(file), root)
        stored = stored_pixels or self.options.stored_pixels
        samples = (self._sample(entry, name, root, split, stored) for entry, name in zip(entries, names, strict=True))
        return Dataset.collect(classes, samples, root)

    def _own_name(self, file: Path) -> str:
        return relative_name(file, self.root) if file.is_relative_to(self.root) else file.name

    def _locate(self, written: list[str], plain: list[str], file: Path) -> list[str]:
        """Each image's path from the root. One that is nowhere is taken to lie beside the file, where it belongs."""
        folder = parts(self._own_name(file))[:-1]
        beside = ["/".join((*folder, name)) for name in plain]
        if all((self.root / name).is_file() for name in beside):
            return beside
        for pool in self._pools(folder, split_named(self._own_name(file))):
            if any((fits := join_names(written, pool)).values()):
                break
        else:
            return beside if len(folder) and self.images else plain
        for name, positions in fits.items():
            if len(positions) > 1:
                raise SeasightError(
                    f"{file} names {name}, which could be {pool[positions[0]]} or {pool[positions[1]]}. "
                    "Write the folder into the name, or give the right folder as --images."
                )
        return [pool[fits[name][0]] if fits[name] else lost for name, lost in zip(written, beside, strict=True)]

    def _pools(self, folder: tuple[str, ...], split: str | None) -> Iterator[list[str]]:
        """Ever wider sets of images. Two sites, or two splits, often both have a `1.jpg`."""
        for depth in range(len(folder), -1, -1):
            prefix = "".join(f"{part}/" for part in folder[:depth])
            pool = self.images[bisect_left(self.images, prefix) : bisect_left(self.images, f"{prefix}\U0010ffff")]
            if split:
                yield [name for name in pool if split_named(name.rpartition("/")[0]) == split]
            yield pool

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
            cure = "; if the boxes ignore EXIF rotation, convert with --stored-pixels" * (entry.size == size)
            sizes = "it is {}×{} pixels, but its annotations are for {}×{}"
            return Failure(name, sizes.format(*(size if stored else upright), *entry.size) + cure)
        boxes = replace(entry.boxes, xyxy=turn.corners(entry.boxes.xyxy, size)) if stored else entry.boxes
        return replace(sample, size=upright, boxes=boxes)
