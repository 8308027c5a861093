"""Reading a table of domain labels: one that `label` wrote, the authors' published one, or a person's own."""

from pathlib import Path

import polars as pl

from seasight.domains.factors import LEVELS, UNKNOWN, level_column
from seasight.domains.measurements import MEASUREMENTS
from seasight.errors import SeasightError
from seasight.files import read_start
from seasight.tables import LINE, Sheet, find_header, read_sheet

KEY = "image_file"
_ALIASES = (
    dict.fromkeys(("file", "filename", "file_name", "image", "image_name"), KEY)
    | dict.fromkeys(("colour", "colour_category"), level_column("color"))
    | {factor: level_column(factor) for factor in LEVELS}
)


def is_label_table(path: Path) -> bool:
    """Whether this is a CSV file of measurements, as opposed to one of annotations."""
    if not path.is_file() or path.suffix.lower() not in {".csv", ".tsv", ".txt"}:
        return False
    text = read_start(path)
    return any(find_header(text, [KEY, name], _ALIASES) for name in ("tenengrad", "median_luminance", "object_count"))


def read_labels(file: Path) -> Sheet:
    """A sheet with an `image_file` in every row, and no image twice."""
    sheet = read_sheet(file, [KEY], _ALIASES)
    sheet.refuse_footer(KEY)
    return sheet.keyed(KEY)


def levels(sheet: Sheet, strict: bool) -> pl.DataFrame:
    """The sheet's `<factor>_category` columns in lower case, with `unknown` for an empty cell.

    If `strict`, a level that the paper does not have is refused.
    """
    columns = {}
    for factor, known in LEVELS.items():
        if (name := level_column(factor)) in sheet.columns:
            cell = pl.col(name).str.to_lowercase().replace(["na", "n/a", "-", "?"], None)
            columns[name] = cell.fill_null(UNKNOWN)
            if strict:
                sheet.refuse(~columns[name].is_in([*known, UNKNOWN]), name, f"which is not {' or '.join(known)}")
    return sheet.cells.select(KEY, **columns)


def measurements(sheet: Sheet) -> pl.DataFrame:
    """The sheet without its scores and levels, with the measurements as numbers."""
    numeric = [name for name in (*MEASUREMENTS, "working_size") if name in sheet.columns]
    if not set(numeric) & set(MEASUREMENTS):
        raise SeasightError(f"{sheet.file} holds no measurements. Name a table that `seasight label` wrote.")
    derived = [level_column(factor) for factor in LEVELS] + [name for name in sheet.columns if name.endswith("_score")]
    return sheet.cells.drop(LINE, *derived, strict=False).with_columns(sheet.numbers(numeric, required=False))
