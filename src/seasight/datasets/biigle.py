"""BIIGLE: its annotation reports are read, and the COCO file that it imports is written.

BIIGLE ignores EXIF orientation, so its coordinates are those of the stored pixels, in both directions.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import polars as pl

from seasight.boxes import NO_TRACK
from seasight.datasets import coco
from seasight.datasets.dataset import UNKNOWN_SIZE, Dataset, Sample
from seasight.datasets.reading import Reading
from seasight.datasets.shapes import Corners, Drawings, KeyFrame, Picture, Shape, around, at_key_frames
from seasight.datasets.writing import require_sizes, without_crowds
from seasight.errors import SeasightError, UnreadableError, log
from seasight.files import read_start
from seasight.media.images import read_header
from seasight.tables import LINE, find_header, read_sheet

SUFFIXES = {".csv", ".tsv"}
_NEEDED = ("filename", "label_name", "shape_name", "points", "annotation_id")
_OPTIONAL = ("label_hierarchy", "attributes", "frames")
_ALIASES = {"video_filename": "filename"}


class _Attributes(msgspec.Struct):
    width: int | None = None
    height: int | None = None


def recognises(file: Path) -> bool:
    """Whether the file has the header of an image or video annotation report."""
    return find_header(read_start(file), _NEEDED, _ALIASES) is not None


def read(files: Sequence[Path], reading: Reading) -> Iterator[Dataset]:
    """One data set per folder: a report can come as a file for each user or label tree."""
    for _, together in groupby(sorted(files, key=lambda file: file.parent), lambda file: file.parent):
        parts = list(together)
        rows = _one_per_annotation(pl.concat(map(_rows, parts)))
        drawings = Drawings()
        tracks = defaultdict[str, list[list[KeyFrame]]](list)
        for number, row in enumerate(_with_distinct_labels(rows).iter_rows(named=True)):
            try:
                drawings.set_size(row["filename"], *_size(row["attributes"]))
                keys = _key_frames(row, number, reading.options.point_size)
            except (ValueError, RecursionError):
                cause = f"line {row[LINE]} has points, frames or attributes that are not those of a {row['shape_name']}"
                raise UnreadableError(row["source"], cause) from None
            if not keys:
                drawings.skipped[row["shape_name"]] += 1
            elif row["frames"]:
                tracks[row["filename"]].append(keys)
            else:
                drawings.add(Picture(row["filename"]), [keys[0].shape])
        for video, own in tracks.items():
            for time, shapes in at_key_frames(own).items():
                drawings.add(Picture(video, None, time), shapes)
        yield reading.dataset(*drawings.entries(parts[0]), parts[0], stored_pixels=True)


def _with_distinct_labels(rows: pl.DataFrame) -> pl.DataFrame:
    """Labels that share a name, in different branches of the tree, are called by their whole paths."""
    branches = pl.col("label_hierarchy").str.extract(r"([^>]*) > [^>]*$").str.strip_chars().drop_nulls().n_unique()
    return rows.with_columns(
        label_name=pl.coalesce(pl.when(branches.over("label_name") > 1).then("label_hierarchy"), "label_name")
    )


def _rows(file: Path) -> pl.DataFrame:
    sheet = read_sheet(file, _NEEDED, _ALIASES)
    for name in _NEEDED:
        sheet.refuse(pl.col(name).is_null(), name, "and every row needs one")
    optional = (pl.col(name) if name in sheet.columns else pl.lit(None, pl.String).alias(name) for name in _OPTIONAL)
    return sheet.cells.select(*_NEEDED, *optional, LINE, source=pl.lit(str(file)))


def _one_per_annotation(rows: pl.DataFrame) -> pl.DataFrame:
    """An annotation has a row for each of its labels. The most specific one counts, and of equals the last."""
    key = ("filename", "annotation_id")
    if several := len(rows.filter(pl.col("label_name").n_unique().over(key) > 1).unique(key)):
        log.warning("%d annotations have several labels. Each counts once, under its most specific label.", several)
    depth = pl.col("label_hierarchy").str.count_matches(" > ").fill_null(0)
    return rows.filter(depth == depth.max().over(key)).unique(key, keep="last", maintain_order=True)


def _size(attributes: str | None) -> tuple[int, int]:
    found = msgspec.json.decode(attributes or "null", type=_Attributes | list[Any] | None, strict=False)
    return (
        (found.width, found.height) if isinstance(found, _Attributes) and found.width and found.height else UNKNOWN_SIZE
    )


def _key_frames(row: dict[str, Any], number: int, point_size: float | None) -> list[KeyFrame]:
    """An image's shape, or each key frame of a video's, if it has a box. A time of null is a gap in the track."""
    times: list[float | None] = [0.0]
    if row["frames"]:
        times = msgspec.json.decode(row["frames"], type=list[float | None])
        shapes = msgspec.json.decode(row["points"], type=list[list[float]]) or [[]] * len(times)
    else:
        shapes = [msgspec.json.decode(row["points"], type=list[float])]
    keys = []
    track = number if row["frames"] else NO_TRACK
    for time, following, points in zip(times, [*times[1:], None], shapes, strict=True):
        if time is not None and (corners := _corners(row["shape_name"].lower(), points, point_size)):
            keys.append(KeyFrame(time, Shape(corners, row["label_name"], track), following is not None))
    return keys


def _corners(shape: str, values: list[float], point_size: float | None) -> Corners | None:
    """The box around a shape; None for one that outlines nothing."""
    if shape == "circle":
        x, y, half = values
        centre, extent = np.array([x, y]), np.array([half, half])
    elif shape == "point" and point_size:
        centre = np.reshape(values, 2)
        extent = np.full(2, point_size / 2)
    elif shape == "ellipse":
        # BIIGLE's sources disagree on the order of the axes' ends, and this sum does not depend on it.
        ends = np.reshape(values, (4, 2))
        centre = ends.mean(axis=0)
        extent = np.sqrt(np.square(ends - centre).sum(axis=0) / 2)
    elif shape in {"polygon", "rectangle"}:
        return around(values)
    else:
        return None
    return around([centre - extent, centre + extent])


def write(dataset: Dataset, file: Path) -> None:
    """Write COCO on the stored pixels. BIIGLE drops scores, so threshold detections first."""
    require_sizes(dataset, "BIIGLE")
    if not all(sample.is_still for sample in dataset.samples):
        raise SeasightError("BIIGLE imports COCO only for still images. Choose csv, viame or coco.")
    dataset = without_crowds(dataset, "BIIGLE")
    coco.write(replace(dataset, samples=tuple(map(_as_stored, dataset.samples))), file, stored_pixels=True)


def _as_stored(sample: Sample) -> Sample:
    boxes = sample.boxes[sample.boxes.area > 0]
    if not sample.path.is_file():
        return replace(sample, boxes=boxes)
    size, turn = read_header(sample.path)
    return replace(sample, size=size, boxes=replace(boxes, xyxy=turn.inverse.corners(boxes.xyxy, sample.size)))
