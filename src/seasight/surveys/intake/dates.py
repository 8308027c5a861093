"""Dates as people and spreadsheets write them."""

import re
from datetime import datetime, timedelta, timezone

import polars as pl
from dateutil import parser

from seasight.tables import MISSING, Sheet

_DEFAULTS = datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1)  # what differs between them was not in the text
_INTERVAL = re.compile(r"(\d{4}-\d\d-\d\d[^/]*)/(.+)|(.*\d{4}.*?)\s+(?:to|-|–)\s+(.*\d{4}.*)")
_SHORT_END = re.compile(r"(\d\d-)?\d\d")  # as in 2024-03-25/27


def iso_dates(sheet: Sheet, column: str) -> list[str | None]:
    """A column in ISO 8601. Whether 03/04/2024 has its day first is settled by the column's other dates, or refused."""
    cells = [None if (cell or "").lower() in MISSING else cell for cell in sheet.cells[column]]
    readings = {cell: (read_date(cell, True), read_date(cell, False)) for cell in set(cells) if cell}

    def refuse(wrong: list[str], cause: str) -> None:
        sheet.refuse(
            pl.col(column).is_in(wrong), column, f"{cause}; write it like 2024-12-31 or 2024-12-31T09:30+08:00"
        )

    refuse([cell for cell, pair in readings.items() if None in pair], "which is not a whole date")
    clear = [found for cell in readings if (found := re.match(r"(\d\d?)[./-](\d\d?)[./-]", cell))]
    day_first, month_first = (any(int(found[part]) > 12 for found in clear) for part in (1, 2))
    if day_first == month_first:
        refuse([cell for cell, (a, b) in readings.items() if a != b], "which may have its day or its month first")
    return [cell and readings[cell][not day_first] for cell in cells]


def read_date(text: str, day_first: bool = False) -> str | None:
    """A date, a time with its zone, or an interval, in ISO 8601; None if it is none of these."""
    if not (interval := _INTERVAL.fullmatch(text.strip())):
        return _moment(text.strip(), day_first)
    start, end = (part for part in interval.groups() if part)
    if _SHORT_END.fullmatch(end):
        end = start[: 10 - len(end)] + end
    elif re.match(r"T?\d\d:", end):
        end = f"{start[:10]}T{end.removeprefix('T')}"
    first, last = _moment(start, day_first), _moment(end, day_first)
    return first and last and f"{first}/{last}"


def _moment(text: str, day_first: bool) -> str | None:
    day_first &= not re.match(r"\d{4}", text)
    text = re.sub(r"^(\d{4}):(\d\d):", r"\1-\2-", text)  # as EXIF has it
    text = re.sub(r"(?i)\(?(?:UTC|GMT)\s*([+-])\s*([\d:]+)\)?", r"\1\2", text)  # dateutil would reverse the sign
    try:
        first, second = (parser.parse(text, dayfirst=day_first, default=d, tzinfos=_zone) for d in _DEFAULTS)
    except (ValueError, ArithmeticError):
        return None
    if first.date() != second.date():
        return None
    return first.isoformat() if first.hour == second.hour else first.date().isoformat()


def _zone(name: str | None, seconds: int | None) -> timezone | None:
    if seconds is None and name:
        raise ValueError(f"{name} may mean several zones")
    return None if seconds is None else timezone(timedelta(seconds=seconds))
