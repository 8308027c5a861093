"""Counts per image and class."""

from collections.abc import Collection, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

Counts = NDArray[np.int64]
"""`(frames, classes)`."""


def image_counts(
    files: pl.Series,
    counts: Counts,
    classes: Sequence[str],
    uncountable: Collection[str],
    areas: Sequence[float | None],
) -> pl.DataFrame:
    """`file, class, count, present, density`, zeros included. An uncountable class is only present or absent."""
    images, kinds = np.divmod(np.arange(counts.size), len(classes))
    table = pl.DataFrame(
        {
            "file": files.gather(images),
            "class": pl.Series(classes, dtype=pl.String).gather(kinds),
            "count": counts.ravel(),
            "area": pl.Series(areas, dtype=pl.Float64).gather(images),
        }
    )
    count = pl.when(~pl.col("class").is_in(list(uncountable))).then("count")
    return table.select("file", "class", count, present=pl.col("count") > 0, density=count / pl.col("area"))
