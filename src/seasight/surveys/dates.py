"""Dates as people and spreadsheets write them."""

import re
from datetime import datetime

import polars as pl
from dateutil import parser

from seasight.tables import MISSING, Sheet

_DEFAULTS = datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1)  # what differs between them was not in the text


def iso_dates(sheet: Sheet, column: str) -> list[str | None]:
    """A column in ISO 8601. Whether 03/04/2024 has its day first is settled by the column's other dates, or refused."""
    cells = [None if (cell or "").lower() in MISSING else cell for cell in sheet.cells[column]]
    readings = {cell: (_read(cell, True), _read(cell, False)) for cell in set(cells) if cell}

    def refuse(wrong: list[str], cause: str) -> None:
        sheet.refuse(pl.col(column).is_in(wrong), column, f"{cause}; write it like 2024-12-31")

    refuse([cell for cell, pair in readings.items() if None in pair], "which is not a whole date")
    clear = [
        found for cell, (a, b) in readings.items() if a == b and (found := re.match(r"(\d\d?)[./-](\d\d?)[./-]", cell))
    ]
    day_first, month_first = (any(int(found[part]) > 12 for found in clear) for part in (1, 2))
    if day_first == month_first:
        refuse([cell for cell, (a, b) in readings.items() if a != b], "which may have its day or its month first")
    return [cell and readings[cell][not day_first] for cell in cells]


def _read(text: str, day_first: bool) -> str | None:
    year_first = bool(re.match(r"\d{4}", text))
    text = re.sub(r"^(\d{4}):(\d\d):", r"\1-\2-", text)  # as EXIF has it
    try:
        first, second = (parser.parse(text, dayfirst=day_first and not year_first, default=d) for d in _DEFAULTS)
    except (ValueError, OverflowError):
        return None
    if first.date() != second.date():
        return None
    return first.isoformat() if first.hour == second.hour else first.date().isoformat()
