"""`convert`: from any format to any other, merging data sets and choosing classes on the way."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from seasight.boxes import Boxes
from seasight.datasets import Dataset
from seasight.datasets.audit import lookalike_notes
from seasight.datasets.dataset import UNKNOWN_SIZE
from seasight.datasets.predictions import read_predictions
from seasight.datasets.writers import writer
from seasight.errors import SeasightError, log
from seasight.files import PathLike, existing, refuse_overwriting
from seasight.workflows.data import read_dataset


def convert(
    data: PathLike | Dataset | Sequence[PathLike | Dataset],
    out: PathLike,
    *,
    to: str,
    rename: Mapping[str, str] | None = None,
    classes: Sequence[str] = (),
    drop_emptied: bool = False,
    predictions: PathLike | None = None,
    link: bool = False,
    images: PathLike | None = None,
    palette: PathLike | None = None,
    voc_origin: int = 1,
    point_size: float | None = None,
    stored_pixels: bool = False,
    unlisted_empty: bool = False,
) -> Dataset:
    """Write one or more data sets as one, in another format, and return what was written.

    Args:
        data: Data sets to merge. Their classes are joined by name.
        out: A file, or for `yolo`, `yolo-predictions` and `voc` a new folder.
        to: `coco`, `coco-results`, `yolo`, `yolo-predictions`, `voc`, `viame`, `biigle` or `csv`.
        rename: New names by old name. Classes that get the same name become one.
        classes: Keep only these classes, in this order, after renaming.
        drop_emptied: Leave out the images that lose all their boxes to `classes`.
        predictions: Write these predictions for the data set's images, in place of its annotations.
        link: Link to the images where a format holds them, instead of copying.
        images, palette, voc_origin, point_size, stored_pixels, unlisted_empty: As in `read_dataset`.
    """
    write = writer(out, to, link)
    items = [data] if isinstance(data, str | os.PathLike | Dataset) else list(data)
    refuse_overwriting(
        out, [item for item in (*items, predictions) if item is not None and not isinstance(item, Dataset)]
    )
    if not items:
        raise SeasightError("There is nothing to convert. Name a data set, and then the place to write to.")
    read = partial(
        read_dataset,
        images=images,
        palette=palette,
        voc_origin=voc_origin,
        point_size=point_size,
        stored_pixels=stored_pixels,
        unlisted_empty=unlisted_empty,
    )
    dataset = Dataset.merged([item if isinstance(item, Dataset) else read(item) for item in items])
    if predictions is not None:
        dataset = _with_predictions(dataset, existing(predictions))
    if rename:
        dataset = dataset.renamed(rename)
    if classes:
        dataset = dataset.selected(classes, drop_emptied)
    for note in lookalike_notes(dataset.classes):
        log.warning("%s", note)
    if dataset.scored and to.lower() == "yolo":
        log.warning("A YOLO data set has no scores, so every box becomes an annotation. yolo-predictions keeps them.")
    write(dataset)
    if unsized := sum(sample.size == UNKNOWN_SIZE for sample in dataset.samples):
        log.warning("%d images were not found, so their sizes are unknown. Give their folder as --images.", unsized)
    log.info("Wrote %s (images: %d, boxes: %d).", out, len(dataset), sum(len(s.boxes) for s in dataset.samples))
    return dataset


def _with_predictions(dataset: Dataset, file: Path) -> Dataset:
    found = read_predictions(file, dataset)
    nothing = Boxes.of([], [], dataset.classes)
    for note in found.notes:
        log.warning("%s", note)
    samples = tuple(replace(sample, boxes=found.boxes.get(sample.name, nothing)) for sample in dataset.samples)
    return replace(dataset, samples=samples, scored=True)
