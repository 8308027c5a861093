"""Segmentation masks in SUIM's palette. Each connected patch of a class is one box."""

from pathlib import Path

import cv2
import numpy as np

from seasight.boxes import Boxes
from seasight.datasets.dataset import Dataset, Sample, split_of
from seasight.errors import Failure, SeasightError, UnreadableError
from seasight.files import files_under, relative_name
from seasight.media import IMAGE_SUFFIXES, Pixels, image_size, load_frame
from seasight.parallel import thread_map

CLASSES = ("diver", "plant", "wreck", "robot", "reef", "fish")
"""By colour, read as three bits with red first: 001 to 110. Black is water, and white is the sea floor."""

MIN_PIXELS = 25


def find(path: Path) -> list[Path]:
    """The `masks` folders that lie beside an `images` folder, at most two levels below `path`."""
    folders = [f for pattern in ("*/", "*/*/", "*/*/*/") for f in path.glob(pattern) if "__MACOSX" not in f.parts]
    with_images = {folder.parent for folder in folders if folder.name.lower() == "images"}
    return sorted(folder for folder in folders if folder.name.lower() == "masks" and folder.parent in with_images)


def read(folders: list[Path], root: Path) -> Dataset:
    """Read every image beside the folders. An image without a mask is a failure, not an empty scene."""
    pairs: list[tuple[Path, Path | None]] = []
    for folder in folders:
        images = next(other for other in folder.parent.iterdir() if other.name.lower() == "images")
        masks = {_key(mask, folder): mask for mask in files_under(folder, IMAGE_SUFFIXES)}
        pairs += [(image, masks.get(_key(image, images))) for image in files_under(images, IMAGE_SUFFIXES)]
    dataset = Dataset.collect(CLASSES, thread_map(lambda pair: _sample(*pair, root), pairs))
    if dataset.samples and not any(len(sample.boxes) for sample in dataset.samples):
        raise SeasightError(f"The masks in {folders[0]} hold none of SUIM's six colours, so they give no boxes.")
    return dataset


def _key(file: Path, folder: Path) -> str:
    return relative_name(file, folder).rpartition(".")[0].lower()


def _sample(image: Path, mask: Path | None, root: Path) -> Sample | Failure:
    name = relative_name(image, root)
    if mask is None:
        return Failure(name, "it has no mask")
    try:
        size = image_size(image)
        colours = _aligned(load_frame(mask).pixels, size, mask)
    except UnreadableError as error:
        return Failure(relative_name(error.args[0], root), error.reason)
    codes = cv2.transform(cv2.threshold(colours, 127, 1, cv2.THRESH_BINARY)[1], np.array([[4.0, 2.0, 1.0]]))
    boxes = _patches(codes, CLASSES).rescaled((codes.shape[1], codes.shape[0]), size)
    return Sample(name, image, size, boxes, split_of(image, root))


def _aligned(mask: Pixels, size: tuple[int, int], file: Path) -> Pixels:
    """Some of SUIM's masks have extra rows at the bottom: scaling those would shift the objects."""
    height, width = mask.shape[:2]
    if width == size[0] and size[1] <= height < 1.25 * size[1]:
        return mask[: size[1]]
    if abs(width / height * size[1] / size[0] - 1) > 0.01:
        raise UnreadableError(file, f"it is {width}×{height} pixels, but its image is {size[0]}×{size[1]}")
    return mask


def _patches(codes: Pixels, classes: tuple[str, ...]) -> Boxes:
    """The boxes of the 8-connected patches in an image of class positions that count from 1. Specks are dropped."""
    corners, class_id = [], []
    for position in range(len(classes)):
        if (region := codes == position + 1).any():
            stats = cv2.connectedComponentsWithStats(region.view(np.uint8), connectivity=8)[2][1:]
            for left, top, width, height, _ in stats[stats[:, cv2.CC_STAT_AREA] >= MIN_PIXELS].tolist():
                corners.append((left, top, left + width, top + height))
                class_id.append(position)
    return Boxes.of(corners, class_id, classes)
