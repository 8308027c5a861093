"""Recognising a data set's format."""

import re
from pathlib import Path

from seasight.datasets import coco, masks, yolo
from seasight.datasets.dataset import Dataset
from seasight.datasets.locate import ImageFolder
from seasight.errors import SeasightError
from seasight.files import PathLike, existing


def read_dataset(data: PathLike, images: PathLike | None = None) -> Dataset:
    """Read a YOLO, COCO or SUIM data set from its folder or its annotation file.

    Args:
        images: The folder under which a COCO file's images lie, if that is not near the file.
    """
    if (dataset := recognise(existing(data), images)) is None:
        raise SeasightError(
            f"{data} is not a data set that Seasight knows. It reads YOLO (a data.yaml), COCO (a .json file) "
            "and SUIM (images/ beside masks/)."
        )
    return dataset


def recognise(path: Path, images: PathLike | None = None) -> Dataset | None:
    """The data set at `path`, or None if there are no annotations in a known format."""
    if file := yolo.find(path):
        return yolo.read(file)
    root = path if path.is_dir() else path.parent
    if path.is_file() and re.search(r"annot|(?<![a-z])anns?\b|label", root.name, re.IGNORECASE):
        root = root.parent
    if files := coco.find(path):
        return Dataset.merged(list(coco.read(files, ImageFolder(existing(images) if images else root))))
    if path.is_dir() and (folders := masks.find(path)):
        return masks.read(folders, path)
    return yolo.read_bare(path) if path.is_dir() else None
