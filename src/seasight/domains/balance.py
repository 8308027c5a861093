"""How a data set's classes and domain levels are spread over its splits."""

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl

from seasight.datasets import Dataset
from seasight.datasets.dataset import SPLITS
from seasight.datasets.splitting import class_strata
from seasight.domains.factors import ordered_levels

NO_SPLIT = "none"


def balance_table(dataset: Dataset, factors: Mapping[str, Sequence[str]]) -> pl.DataFrame:
    """`factor, level, split, images, objects`: for all images, for those with each class, and for each level."""
    objects = class_strata(dataset.samples).reshape(len(dataset), len(dataset.classes))
    totals = objects.sum(axis=1)
    rows = [("all", "all", np.ones(len(dataset), bool), totals)]
    rows += [("class", name, counts > 0, counts) for name, counts in zip(dataset.classes, objects.T, strict=True)]
    for factor, column in factors.items():
        rows += [(factor, level, members, totals) for level, members in ordered_levels(factor, column).items()]
    of_image = np.array([sample.split or NO_SPLIT for sample in dataset.samples])
    splits = {name: of_image == name for name in (*SPLITS, NO_SPLIT) if name in of_image}
    cells = [
        (factor, level, split, int((members & inside).sum()), int(counts[members & inside].sum()))
        for factor, level, members, counts in rows
        for split, inside in splits.items()
    ]
    schema = dict.fromkeys(("factor", "level", "split"), pl.String) | dict.fromkeys(("images", "objects"), pl.Int64)
    return pl.DataFrame(cells, schema, orient="row")
