"""Seasight's own CSV: a row per box."""

import numpy as np
import polars as pl

from seasight.datasets.dataset import Dataset


def box_table(dataset: Dataset) -> pl.DataFrame:
    """`file, frame, time, x1, y1, x2, y2, class, score`. A still image is frame 0, and has no time."""
    boxes = [sample.boxes for sample in dataset.samples]
    names = pl.Series([sample.name for sample in dataset.samples], dtype=pl.String)
    corners = np.concatenate([np.zeros((0, 4)), *(b.xyxy for b in boxes)])
    class_id = np.concatenate([np.zeros(0, np.int64), *(b.class_id for b in boxes)])
    table = pl.DataFrame(
        {
            "file": names.gather(np.repeat(np.arange(len(boxes)), [len(b) for b in boxes])),
            **dict(zip(("x1", "y1", "x2", "y2"), corners.T, strict=True)),
            "class": pl.Series(dataset.classes, dtype=pl.String).gather(class_id),
            "score": np.concatenate([np.zeros(0), *(b.score for b in boxes)]),
        }
    )
    return with_frame_columns(table)


def with_frame_columns(table: pl.DataFrame) -> pl.DataFrame:
    """Put the `frame` and `time` of still images after `file`."""
    frame, time = pl.lit(0, pl.Int64), pl.lit(None, pl.Float64)
    return table.with_columns(frame=frame, time=time).select(
        "file", "frame", "time", pl.exclude("file", "frame", "time")
    )
