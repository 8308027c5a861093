"""CSV that is safe to open in a spreadsheet, cell by cell. It needs no Polars, which is slow to load."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from seasight.files import atomic

# A spreadsheet runs a cell that starts with one of these. An apostrophe in front makes it text.
FORMULA = r"'*[=+\-@\t\r]"
SIGNED_NUMBER = r"^[+-]\d+(\.\d+)?$"


def inert(cell: str) -> str:
    """Text that a spreadsheet will not run."""
    return f"'{cell}" if re.match(FORMULA, cell) and not re.match(SIGNED_NUMBER, cell) else cell


def write_rows(rows: Iterable[Sequence[object]], file: Path) -> None:
    """Write UTF-8 atomically. The caller makes each text `inert`."""
    with atomic(file) as temporary, temporary.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, lineterminator="\n").writerows(rows)
