"""Segmentation masks. Each connected patch of a class is one box."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from seasight.boxes import Boxes
from seasight.datasets.dataset import Dataset, Sample, split_of
from seasight.datasets.palettes import FILE_NAMES, Palette, Suim, read_palette
from seasight.datasets.reading import Reading
from seasight.errors import Failure, SeasightError, UnreadableError, log
from seasight.files import files_under, relative_name
from seasight.media import IMAGE_SUFFIXES, Pixels, image_size
from seasight.parallel import thread_map

_PAIRS = {"masks": "images", "segmentationclass": "jpegimages"}
MIN_PIXELS = 25


def find(images: Sequence[Path]) -> list[tuple[Path, Path]]:
    """Each folder of images that has a folder of masks beside it, given every image file."""
    folders = {folder for parent in {image.parent for image in images} for folder in (parent, *parent.parents)}
    by_name = {(folder.parent, folder.name.lower()): folder for folder in folders}
    pairs = ((by_name.get((parent, _PAIRS.get(name, ""))), masks) for (parent, name), masks in by_name.items())
    return sorted((photos, masks) for photos, masks in pairs if photos and photos != masks)


def read(folders: Sequence[tuple[Path, Path]], reading: Reading) -> Iterator[Dataset]:
    """One data set per pair of folders. An image without a mask is a failure, not an empty scene."""
    for images, masks in folders:
        nearby = (place / name for place in masks.parents if place.is_relative_to(reading.root) for name in FILE_NAMES)
        file = reading.options.palette or next(filter(Path.is_file, nearby), None)
        if not file:
            log.info("Reading %s in SUIM's palette.", relative_name(masks, reading.root))
        dataset = _read_pair(images, masks, read_palette(file) if file else Suim(), reading.root)
        if dataset.samples and not any(len(sample.boxes) for sample in dataset.samples):
            cure = f"Check {file}." if file else "Put a palette.csv beside that folder, if they are not SUIM's."
            raise SeasightError(f"The masks in {masks} hold none of the palette's classes. {cure}")
        yield dataset


def _read_pair(images: Path, masks: Path, palette: Palette, root: Path) -> Dataset:
    mask_of = {_key(mask, masks).removesuffix("_mask"): mask for mask in files_under(masks, IMAGE_SUFFIXES)}

    def sample(image: Path) -> Sample | Failure:
        name = relative_name(image, root)
        if (mask := mask_of.get(_key(image, images))) is None:
            return Failure(name, "it has no mask")
        try:
            size = image_size(image)
            boxes = boxes_in_mask(mask, size, palette)
        except UnreadableError as error:
            return Failure(relative_name(error.args[0], root), error.reason)
        return Sample(name, image, size, boxes, split_of(name, root))

    return Dataset.collect(palette.classes, thread_map(sample, files_under(images, IMAGE_SUFFIXES)), root)


def boxes_in_mask(mask: Path, size: tuple[int, int], palette: Palette, least_pixels: float = MIN_PIXELS) -> Boxes:
    """On an image of this size, a box for each patch that has at least so many of the mask's pixels."""
    codes = _aligned(palette.decode(mask), size, mask)
    return _patches(codes, palette.classes, least_pixels).rescaled((codes.shape[1], codes.shape[0]), size)


def _key(file: Path, folder: Path) -> str:
    return relative_name(file, folder).rpartition(".")[0].lower()


def _aligned(mask: Pixels, size: tuple[int, int], file: Path) -> Pixels:
    """Some of SUIM's masks have extra rows at the bottom: scaling those would shift the objects."""
    height, width = mask.shape[:2]
    if width == size[0] and size[1] <= height < 1.25 * size[1]:
        return mask[: size[1]]
    if abs(width / height * size[1] / size[0] - 1) > 0.01:
        raise UnreadableError(file, f"it is {width}×{height} pixels, but its image is {size[0]}×{size[1]}")
    return mask


def _patches(codes: Pixels, classes: tuple[str, ...], least_pixels: float) -> Boxes:
    """The boxes of the 8-connected patches in an image of class positions that count from 1. Specks are dropped."""
    corners, class_id = [], []
    for position in range(len(classes)):
        if (region := codes == position + 1).any():
            stats = cv2.connectedComponentsWithStats(region.view(np.uint8), connectivity=8)[2][1:]
            for left, top, width, height, _ in stats[stats[:, cv2.CC_STAT_AREA] >= least_pixels].tolist():
                corners.append((left, top, left + width, top + height))
                class_id.append(position)
    return Boxes.of(corners, class_id, classes)
