"""From tables of labels and metadata to each image's factors and group."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.datasets.names import rows_for
from seasight.domains.factors import LEVELS, UNKNOWN, ordered_levels
from seasight.domains.label_files import KEY, levels, read_labels
from seasight.domains.measurements import MEASUREMENTS
from seasight.errors import SeasightError, log
from seasight.files import PathLike, existing
from seasight.tables import Sheet, plain_name

MAX_LEVELS = 60
_BOOKKEEPING = {
    KEY,
    *MEASUREMENTS,
    "frame",
    "time",
    "split",
    "all",
    "scheme",
    "working_size",
    "boxes_from",
    "depth_from",
    "flag_reason",
}


def text_columns(sheet: Sheet) -> pl.DataFrame:
    """`image_file`, the paper's factors by their plain names, and the user's own columns, all as text.

    Spellings that differ only in letter case become the first one, and an empty cell becomes `unknown`.
    """
    paper = levels(sheet, strict=False)
    own = [n for n in sheet.columns if n not in _BOOKKEEPING and n not in paper.columns and not n.endswith("_score")]
    table = paper.hstack(
        sheet.cells.select(pl.col(n).first().over(pl.col(n).str.to_lowercase()).fill_null(UNKNOWN) for n in own)
    )
    return table.rename(
        {n: plain for n in table.columns if (plain := n.removesuffix("_category")) not in table.columns}
    )


def read_columns(*files: PathLike | None) -> list[tuple[Path, pl.DataFrame]]:
    """The `text_columns` of each file that is given."""
    return [(path, text_columns(read_labels(path))) for path in map(existing, filter(None, files))]


def choose_factors(columns: dict[str, list[str]], wanted: Sequence[str]) -> dict[str, list[str]]:
    """The `wanted` columns, or else the paper's factors and every other column that parts the images into levels."""
    if strange := [name for name in wanted if name not in columns]:
        raise SeasightError(
            f"There is no column {strange[0]}. The labels and metadata have {', '.join(columns) or 'none'}."
        )
    chosen = {}
    for name in wanted or columns:
        count = len(set(columns[name]) - {UNKNOWN})
        if wanted and count > MAX_LEVELS:
            raise SeasightError(f"{name} has {count} values, and a factor can have {MAX_LEVELS}. Put them into bands.")
        if wanted or name in LEVELS or 2 <= count <= min(MAX_LEVELS, len(columns[name]) / 2):
            chosen[name] = columns[name]
        elif count >= 2:
            log.warning("The column %s has %d different values, too many to be a factor.", name, count)
    return chosen


def image_columns(names: list[str], tables: list[tuple[Path, pl.DataFrame]], notes: list[str]) -> dict[str, list[str]]:
    """Each column's value for each image."""
    columns: dict[str, list[str]] = {}
    for file, table in tables:
        rows = pl.Series(rows_for(names, table[KEY], file), dtype=pl.UInt32)
        if missing := rows.null_count():
            notes.append(
                f"{missing:,} images, such as {names[rows.is_null().arg_true()[0]]}, have no row in {file.name}. "
                "They count in the whole set, but in none of its levels."
            )
        columns |= {
            name: table[name].gather(rows).fill_null(UNKNOWN).to_list() for name in table.columns if name != KEY
        }
    return columns


def independent_units(
    names: list[str], columns: dict[str, list[str]], group: str | None, notes: list[str]
) -> NDArray[np.int64]:
    """The independent unit of each image, numbered from 0."""
    if group is None:
        return np.arange(len(names))
    values = ({"folder": [name.rpartition("/")[0] for name in names]} | columns).get(plain_name(group))
    if values is None:
        raise SeasightError(f"There is no column {group} to group by. Choose {', '.join(['folder', *columns])}.")
    if UNKNOWN in values:
        notes.append(f"{values.count(UNKNOWN):,} images have no {group}, and count as one group.")
    return np.unique(values, return_inverse=True)[1]


def members_of(hold_out: str, columns: dict[str, list[str]]) -> NDArray[np.bool_]:
    """Which images have the level that a user writes as `factor=level`."""
    factor, _, level = hold_out.partition("=")
    factor = plain_name(factor).removesuffix("_category")
    if factor not in columns:
        raise SeasightError(f"--hold-out takes factor=level, and the factors here are {', '.join(columns)}.")
    levels = {name.casefold(): members for name, members in ordered_levels(factor, columns[factor]).items()}
    if (members := levels.get(level.strip().casefold())) is None:
        raise SeasightError(f"No image has {factor} '{level}'. Its levels here are: {', '.join(levels) or 'none'}.")
    return members
