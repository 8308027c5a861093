"""Reading the user's sheet about the footage. Some headings have a meaning; the rest are the user's own."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from seasight.errors import UnreadableError, log
from seasight.media.clock import parse_clock
from seasight.surveys.intake.dates import iso_dates
from seasight.surveys.intake.limits import HEADINGS, limit_column
from seasight.surveys.record.limiting import TIME_LAPSE
from seasight.tables import ANSWERS, LINE, MISSING, Sheet, find_header, sheet_at, sheet_texts

# Of two headings for the same thing, the earlier one is used, and the other is one of the user's own.
_HEADINGS = {
    "file": ("file", "filename", "file_name", "image_file", "video_file", "video_name", "image", "video", "path"),
    "folder": ("folder", "directory"),
    "deployment": ("deployment", "opcode"),
    "start": ("start", "start_time"),
    "end": ("end", "end_time", "stop"),
    "area": ("area",),
    "latitude": ("latitude", "latitude_dd", "lat", "decimallatitude"),
    "longitude": ("longitude", "longitude_dd", "lon", "lng", "long", "decimallongitude"),
    "date": ("date", "date_time", "datetime", "eventdate", "event_date", "taken_at"),
    "camera": ("camera",),
    "site": ("site", "site_name"),
}
_UNIT = re.compile(r"(.+?)(?:_?[(\[\uff08](.*)[)\]\uff09]|_(s|sec|min|c?m[2²]|px|pixels|%|pct|percent))")
_SECONDS = {
    **dict.fromkeys(("", "s", "sec", "secs", "seconds", "mm:ss", "m:ss", "min:sec", "h:mm:ss", "hh:mm:ss"), 1),
    **dict.fromkeys(("min", "mins", "minutes"), 60),
}
_SQUARE_METRES = {"": 1.0, "m2": 1.0, "m²": 1.0, "m^2": 1.0, "sq_m": 1.0, "cm2": 1e-4, "cm²": 1e-4}
_RANGES = {"area": (1e-9, 1e9), "latitude": (-90, 90), "longitude": (-180, 180)}
_TIME_OF_DAY = r"^((0?[1-9]|1\d|2[0-3]):\d\d|(0?[4-9]|1\d|2[0-3]):\d\d:\d\d)$"

Facts = dict[str, str | None]
"""Cells by their headings. `start` and `end` are in seconds, `area` in square metres, and `date` in ISO 8601."""


@dataclass(frozen=True, eq=False)
class SheetRow:
    """A row with its line number, its cells as typed, and what it is about: a file, a folder or a deployment."""

    line: int
    typed: Facts
    file: str | None
    folder: str | None
    facts: Facts


def read_rows(typed: Sheet, needs_dates: bool) -> list[SheetRow]:
    """The sheet's rows. Dates that cannot be understood stay as they were typed, unless it `needs_dates`."""
    meant = _meanings(typed, _HEADINGS)
    if not {"file", "folder", "deployment"} & meant.keys():
        meant |= _meanings(typed, {"deployment": ("sample",)})
    sheet = Sheet(
        typed.file, typed.cells.rename({heading: name for name, (heading, _) in meant.items()}), typed.separator
    )
    keys: list[str] = [name for name in ("folder", "file") if name in meant] or ["deployment"]
    cells = sheet.cells.with_columns(_own_numbers(sheet, meant))
    for name, (heading, unit) in meant.items():
        if name in _RANGES:
            cells = cells.with_columns(_numbers(sheet, name, unit))
        elif name in {"start", "end"}:
            may_be_clock = "time" in heading and not unit and (name == "start" or "start" not in meant)
            cells = cells.with_columns(_times(sheet, name, unit, may_be_clock))
        elif name == "date":
            cells = cells.with_columns(_dates(sheet, needs_dates))
        elif name in {"deployment", "site"}:
            spaced = pl.col(name).str.replace_all(r"\s+", " ")
            cells = cells.with_columns(spaced.first().over(spaced.str.to_lowercase()))
    for fact, (heading, unit) in _meanings(typed, HEADINGS).items():
        if (column := limit_column(typed, fact, heading, unit)) is not None:
            cells = cells.with_columns(typed.cells[heading], column)
    for heading, _ in _meanings(typed, {TIME_LAPSE: ("time_lapse", "timelapse", "time-lapse")}).values():
        cells = cells.with_columns(_time_lapses(typed, heading))
    key = pl.concat_str(keys, separator="/", ignore_nulls=True)
    sheet.refuse(key == "", keys[-1], "and every row needs one")
    is_new = pl.struct(sheet.columns).is_first_distinct()
    if keys != ["deployment"]:
        sheet.refuse(is_new & ~key.is_first_distinct(), keys[-1], "which an earlier row has too, with other values")
    rows = []
    kept = sheet.cells.select(is_new).to_series()
    for facts, as_typed in zip(cells.filter(kept).to_dicts(), typed.cells.filter(kept).to_dicts(), strict=True):
        del facts[LINE]
        rows.append(SheetRow(as_typed.pop(LINE), as_typed, facts.pop("file", None), facts.pop("folder", None), facts))
    return rows


def read_user_sheet(file: Path) -> Sheet:
    """The first table with a column of files; failing that, of folders or deployments."""
    texts = sheet_texts(file)
    for names in (_HEADINGS["file"], _HEADINGS["folder"], (*_HEADINGS["deployment"], "sample")):
        for text in texts:
            if header := find_header(text, ["key"], dict.fromkeys(names, "key")):
                return sheet_at(file, text, header, {})
    raise UnreadableError(file, "it has no header row with file, folder or opcode, and a column beside that")


def _meanings(sheet: Sheet, known: Mapping[str, Sequence[str]]) -> dict[str, tuple[str, str]]:
    """The heading and the unit of each column that has a meaning."""
    found = {}
    for heading in sheet.columns:
        if with_unit := _UNIT.fullmatch(heading):
            found[with_unit[1]] = heading, with_unit[2] or with_unit[3] or ""
    found |= {heading: (heading, "") for heading in sheet.columns}
    meant = {}
    for name, headings in known.items():
        if present := [heading for heading in headings if heading in found]:
            meant[name] = found[present[0]]
    return meant


def _own_numbers(sheet: Sheet, meant: dict[str, tuple[str, str]]) -> list[pl.Expr]:
    """The user's columns of numbers that have commas, written as the tables write numbers."""
    changes = []
    for name in sheet.columns:
        if name not in meant and sheet.cells[name].str.contains(",").any():
            with suppress(UnreadableError):  # it is text, or may be read in two ways, and stays as it was typed
                changes.append(pl.lit(_as_text(name, sheet.numbers([name], required=False)[name].to_list())))
    return changes


def _numbers(sheet: Sheet, name: str, unit: str) -> pl.Series:
    together = [column for column in _RANGES if column in sheet.columns]  # so that they settle each other's commas
    numbers = sheet.numbers(together, required=False)[name]
    if name == "area":
        numbers *= _factor(sheet, name, unit, _SQUARE_METRES)
    low, high = _RANGES[name]
    cause = "which is not above 0" if name == "area" else f"which is not from {low} to {high} degrees"
    sheet.refuse(pl.lit(~numbers.is_between(low, high)).fill_null(False), name, cause)
    return _as_text(name, numbers.to_list())


def _times(sheet: Sheet, name: str, unit: str, may_be_clock: bool) -> pl.Series:
    if may_be_clock:
        cause = f"which may be a time of day; if it is the time into the recording, head the column '{name}'"
        sheet.refuse(pl.col(name).str.contains(_TIME_OF_DAY), name, cause)
    factor = _factor(sheet, name, unit, _SECONDS)
    seconds = list[float | None]()
    for cell in sheet.cells[name].fill_null(""):
        value = parse_clock(cell)
        seconds.append(value if value is None or ":" in cell else value * factor)
    given = ~pl.col(name).fill_null("").str.to_lowercase().is_in(MISSING)
    unread = pl.lit(pl.Series(seconds, dtype=pl.Float64)).is_null()
    sheet.refuse(given & unread, name, "which is not seconds, m:ss or h:mm:ss into the recording")
    return _as_text(name, seconds)


def _time_lapses(sheet: Sheet, heading: str) -> pl.Series:
    """`yes` or `no` for each row. The time between frames, as in `5 min`, is a yes."""
    cell = pl.col(heading).str.to_lowercase()
    is_interval = cell.str.contains(r"^[0:.,]*[1-9][\d:.,]*\s*[a-z]*$")
    answer = cell.replace_strict(ANSWERS, default=pl.when(is_interval).then(True))
    sheet.refuse(answer.is_null() & ~cell.fill_null("").is_in(MISSING), heading, "which is neither yes nor no")
    words = pl.when(answer).then(pl.lit("yes")).when(~answer).then(pl.lit("no"))
    return sheet.cells.select(words.alias(TIME_LAPSE)).to_series()


def _dates(sheet: Sheet, needed: bool) -> pl.Series:
    try:
        return pl.Series("date", iso_dates(sheet, "date"), pl.String)
    except UnreadableError as error:
        if needed:
            raise
        log.warning("The dates of %s stay as they were typed: %s.", sheet.file.name, error.reason)
        return sheet.cells["date"]


def _factor(sheet: Sheet, name: str, unit: str, factors: dict[str, float] | dict[str, int]) -> float:
    if unit not in factors:
        cure = "square metres" if name == "area" else "seconds, m:ss or h:mm:ss into the recording"
        raise UnreadableError(sheet.file, f"it has '{unit}' as the unit of {name}; give that in {cure}")
    return factors[unit]


def _as_text(name: str, numbers: list[float | None]) -> pl.Series:
    return pl.Series(name, [None if number is None else f"{number:.12g}" for number in numbers], pl.String)
