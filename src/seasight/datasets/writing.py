"""What the writers share: a folder of images and labels, and the way back to images that are not copied."""

import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath

import numpy as np
import simplejpeg

from seasight.datasets.dataset import UNKNOWN_SIZE, Dataset, Sample, split_named
from seasight.datasets.names import parts
from seasight.errors import Failure, SeasightError, UnreadableError, log
from seasight.files import relative_name

_FRAME_QUALITY = 95
_LAYOUT_FOLDERS = {"images", "image", "jpegimages", "labels", "annotations", ".."}


def image_root(dataset: Dataset, file: Path) -> str | None:
    """The path from an annotation file to the folder from which its images are named, if they are there."""
    found = dataset.root and any(sample.path.exists() for sample in dataset.samples)
    return relative_name(dataset.root, file.parent) if dataset.root and found else None


def inner_names(dataset: Dataset, per_split: bool) -> Iterator[tuple[Sample, str]]:
    """A name for each sample in a new layout, without the old layout's folders. No two share a label file."""
    used: set[tuple[str | None, str]] = set()
    for sample in dataset.samples:
        *folders, leaf = parts(sample.name)
        kept = [f.replace(":", "_") for f in folders if f.lower() not in _LAYOUT_FOLDERS and not split_named(f)]
        name = PurePosixPath(*kept, leaf)
        copy = 1
        scope = (sample.split or "train") if per_split else None
        if (scope, str(name.with_suffix("")).casefold()) in used:
            name = PurePosixPath(*kept, "_".join([*folders, leaf]))
        stem = name.stem
        while (key := (scope, str(name.with_suffix("")).casefold())) in used:
            copy += 1
            name = name.with_stem(f"{stem}_{copy}")
        used.add(key)
        yield sample, str(name)


def place_image(sample: Sample, target: Path, link: bool) -> None:
    """Copy or link an image into a new data set, if it is at hand. A video's frame is saved as a JPEG."""
    if not sample.path.is_file():
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    if not sample.is_still:
        if isinstance(frame := sample.load(), Failure):
            raise UnreadableError(sample.path, frame.reason)
        target.write_bytes(simplejpeg.encode_jpeg(frame.pixels, _FRAME_QUALITY))
    else:
        target.symlink_to(sample.path.resolve()) if link else shutil.copyfile(sample.path, target)


def note_missing_images(dataset: Dataset) -> None:
    """Say which images a new data set lacks."""
    if missing := [sample.name for sample in dataset.samples if not sample.path.is_file()]:
        log.warning("%d images, such as %s, were not found: only their labels are written.", len(missing), missing[0])


def require_sizes(dataset: Dataset, purpose: str) -> None:
    """Stop if any image's size is unknown."""
    for sample in dataset.samples:
        if sample.size == UNKNOWN_SIZE:
            raise SeasightError(f"{purpose} needs the size of {sample.name}, which was not found. Give --images DIR.")


def without_crowds(dataset: Dataset, format_name: str) -> Dataset:
    """The data set without its crowd regions, for a format that would make each of them one object."""
    if not (count := sum(int(sample.boxes.crowd.sum()) for sample in dataset.samples)):
        return dataset
    log.warning("%s has no crowd regions or difficult objects, so %d were left out.", format_name, count)
    return replace(dataset, samples=tuple(replace(s, boxes=s.boxes[~s.boxes.crowd]) for s in dataset.samples))


def number(value: float) -> str:
    """A coordinate or score in the fewest digits that give it back, never with an exponent."""
    return np.format_float_positional(value, trim="-")
