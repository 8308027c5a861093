"""Counts per image and class."""

import polars as pl

from seasight.datasets import Dataset


def count_table(detections: Dataset) -> pl.DataFrame:
    """`file, class, count`, zeros included. An image that could not be read has no rows."""
    rows = [(sample.name, *pair) for sample in detections.samples for pair in sample.boxes.counts().items()]
    return pl.DataFrame(rows, {"file": pl.String, "class": pl.String, "count": pl.Int64}, orient="row")
