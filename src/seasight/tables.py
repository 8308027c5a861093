"""CSV files that are safe to open in a spreadsheet."""

from pathlib import Path

import polars as pl

from seasight.files import atomic

# A spreadsheet runs a cell that starts with one of these. An apostrophe in front makes it text.
_FORMULA = r"'*[=+\-@\t\r]"


def write_csv(table: pl.DataFrame, file: Path) -> None:
    """Write UTF-8 atomically. Text that would run as a formula gets an apostrophe in front."""
    safe = table.with_columns(pl.col(pl.String).str.replace(f"^({_FORMULA})", "'${1}"))
    with atomic(file) as temporary, temporary.open("wb") as stream:
        safe.write_csv(stream)
