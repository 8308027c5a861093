"""What `detect` lists: a row per box. A still image is frame 0, and has no time."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from seasight.boxes import CORNERS
from seasight.cells import inert, write_rows
from seasight.datasets.dataset import Dataset

COLUMNS = ("file", "frame", "time", *CORNERS, "class", "score")


def write_box_list(dataset: Dataset, file: Path) -> None:
    """Write `table.box_table` as CSV, without the quarter of a second that Polars takes to load."""
    write_rows(_rows(dataset), file)


def _rows(dataset: Dataset) -> Iterator[Sequence[object]]:
    yield COLUMNS
    classes = [inert(name) for name in dataset.classes]
    for sample in dataset.samples:
        boxes = sample.boxes
        place = inert(sample.name), sample.frame, None if sample.time is None else float(sample.time)
        for corners, i, score in zip(boxes.xyxy.tolist(), boxes.class_id.tolist(), boxes.score.tolist(), strict=True):
            yield *place, *corners, classes[i], score
