"""Reading a table of domain labels: one that `label` wrote, the authors' published one, or a person's own."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl

from seasight.datasets.names import join_names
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
    sheet.refuse(pl.col(KEY).is_null(), KEY, "and every row needs one")
    sheet.refuse_footer(KEY)
    sheet = Sheet(file, sheet.cells.unique(sheet.columns, keep="first", maintain_order=True), sheet.separator)
    sheet.refuse(~pl.col(KEY).is_first_distinct(), KEY, "which an earlier row has too, with other values")
    return sheet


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


def rows_for(images: Sequence[str], table: pl.DataFrame, file: Path) -> list[int | None]:
    """The row of the table for each image, if it has one. Names join by the ends of their paths."""
    written = table[KEY].to_list()
    rows: list[int | None] = [None] * len(images)
    for row, (name, positions) in enumerate(join_names(written, images).items()):
        if len(positions) > 1:
            raise SeasightError(
                f"{file} names {name}, which could be {images[positions[0]]} or {images[positions[1]]}. Add the folder."
            )
        if positions:
            rows[positions[0]] = row
    if all(row is None for row in rows):
        raise SeasightError(f"{file} names none of the images, such as {images[0]}. Check its {KEY} column.")
    return rows
