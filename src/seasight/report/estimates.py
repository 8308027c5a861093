"""What the survey report says of the estimates."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import polars as pl

_CLASSES, _SITES = 8, 24  # that fit in a figure


@dataclass(frozen=True, eq=False, kw_only=True)
class Estimates:
    """The tables of `Survey.estimate`, `Survey.accuracy` and `Survey.difference`, and how the sample stands.

    Attributes:
        frames, checked, random: In the whole survey.
        waiting: The `file` and `frame` of the draws that are still to be checked.
        held_back: How many checked frames would be random, but for a gap before them.
        model_has_changed: The model may have learnt from the checked frames.
    """

    overall: pl.DataFrame
    sites: pl.DataFrame | None
    differences: pl.DataFrame | None
    accuracy: pl.DataFrame
    frames: int
    checked: int
    random: int
    waiting: pl.DataFrame
    held_back: int
    model_has_changed: bool

    @property
    def has_sample(self) -> bool:
        """Whether any frames have been picked at random."""
        return bool(self.random or len(self.waiting))

    @cached_property
    def classes(self) -> list[str]:
        """The commonest, in their own order."""
        common = self.overall.sort(pl.coalesce("total", "seen"), descending=True, maintain_order=True)["class"]
        return [name for name in self.overall["class"] if name in common[:_CLASSES]]

    @cached_property
    def by_site(self) -> dict[Any, dict[str, dict[str, Any]]]:
        """The rows of `sites`, by site and class."""
        rows: dict[Any, dict[str, dict[str, Any]]] = {}
        for row in [] if self.sites is None else self.sites.to_dicts():
            rows.setdefault(row["site"], {})[row["class"]] = row
        return rows

    def means(self) -> pl.DataFrame:
        """The rows to draw, each with its `label`."""
        parts = [self.overall.with_columns(label=pl.lit("all frames"), place=0)]
        if self.sites is not None and 1 < len(self.by_site) <= _SITES:
            label = pl.col("site").cast(pl.String).fill_null("no site given")
            parts.append(self.sites.with_columns(label=label, place=pl.col("site").rle_id().cast(pl.Int32) + 1))
        return pl.concat(parts, how="diagonal").filter(pl.col("class").is_in(self.classes))
