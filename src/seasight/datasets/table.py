"""Seasight's own CSV: a row per box."""

from pathlib import Path

import numpy as np
import polars as pl

from seasight.boxes import Boxes
from seasight.datasets.dataset import Dataset
from seasight.tables import read_sheet

CORNERS = ("x1", "y1", "x2", "y2")
_ALIASES = {
    **dict.fromkeys(("image_file", "filename", "file_name", "image"), "file"),
    **dict(zip(("xmin", "ymin", "xmax", "ymax"), CORNERS, strict=True)),
    **dict.fromkeys(("label", "class_name"), "class"),
    **dict.fromkeys(("confidence", "conf"), "score"),
}


def read_boxes(file: Path) -> dict[str, Boxes]:
    """The boxes of each file that the table names. Without a `score` column they are annotations."""
    sheet = read_sheet(file, ["file", *CORNERS, "class"], _ALIASES)
    for name in ("file", "class"):
        sheet.refuse(pl.col(name).is_null(), name, "and every box needs one")
    numbers = sheet.numbers([*CORNERS, *["score"] * ("score" in sheet.columns)])
    files, classes = (sheet.cells[name].unique(maintain_order=True).to_list() for name in ("file", "class"))
    owner, class_id = (
        sheet.cells[name].cast(pl.Enum(values)).to_physical() for name, values in (("file", files), ("class", classes))
    )
    boxes = Boxes.of(
        numbers[list(CORNERS)].to_numpy(), class_id, tuple(classes), numbers.get_column("score", default=None)
    )
    return dict(zip(files, boxes.grouped(owner, len(files)), strict=True))


def box_table(dataset: Dataset) -> pl.DataFrame:
    """`file, frame, time, x1, y1, x2, y2, class, score`. A still image is frame 0, and has no time."""
    boxes = [sample.boxes for sample in dataset.samples]
    names = pl.Series([sample.name for sample in dataset.samples], dtype=pl.String)
    everything = Boxes.joined([Boxes.of([], [], dataset.classes), *boxes])
    table = pl.DataFrame(
        {
            "file": names.gather(np.repeat(np.arange(len(boxes)), [len(b) for b in boxes])),
            **dict(zip(CORNERS, everything.xyxy.T, strict=True)),
            "class": pl.Series(dataset.classes, dtype=pl.String).gather(everything.class_id),
            "score": everything.score,
        }
    )
    return with_frame_columns(table)


def with_frame_columns(table: pl.DataFrame) -> pl.DataFrame:
    """Put the `frame` and `time` of still images after `file`."""
    frame, time = pl.lit(0, pl.Int64), pl.lit(None, pl.Float64)
    return table.with_columns(frame=frame, time=time).select(
        "file", "frame", "time", pl.exclude("file", "frame", "time")
    )
