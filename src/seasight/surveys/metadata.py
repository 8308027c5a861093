"""The user's table about the footage: deployments, their start and end, areas, places and dates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import polars as pl

from seasight.datasets.names import rows_for
from seasight.errors import SeasightError, UnreadableError, log
from seasight.media import Source
from seasight.media.clock import parse_clock
from seasight.media.sampling import Sampling
from seasight.surveys.dates import iso_dates
from seasight.tables import MISSING, Sheet, read_sheet

_ALIASES = {
    **dict.fromkeys(("image_file", "filename", "file_name", "image", "video", "video_file", "video_name"), "file"),
    **dict.fromkeys(("area_m2", "area_(m2)", "area_(m²)", "area_m²"), "area"),
    **dict.fromkeys(("start_time", "start_s", "start_(s)"), "start"),
    **dict.fromkeys(("end_time", "end_s", "end_(s)", "stop"), "end"),
    **dict.fromkeys(("lat", "decimallatitude"), "latitude"),
    **dict.fromkeys(("lon", "lng", "long", "decimallongitude"), "longitude"),
    **dict.fromkeys(("eventdate", "event_date", "taken_at", "datetime"), "date"),
}
_NUMBERS = {"area": (1e-9, 1e9), "latitude": (-90, 90), "longitude": (-180, 180)}


@dataclass(frozen=True)
class Facts:
    """What the table says of one file. `area` is in square metres, and `date` in ISO 8601."""

    deployment: str | None = None
    start: float | None = None
    end: float | None = None
    area: float | None = None
    latitude: float | None = None
    longitude: float | None = None
    date: str | None = None

    def sampling(self, usual: Sampling, name: str) -> Sampling:
        """The survey's sampling, with this deployment's own start and end."""
        start, end = usual.start if self.start is None else self.start, usual.end if self.end is None else self.end
        if end <= start:
            raise SeasightError(f"The end of {name} must come after its start. Check the metadata.")
        return replace(usual, start=start, end=end)


def read_metadata(file: Path, sources: Sequence[Source], dated: bool) -> dict[str, Facts]:
    """The facts of each source that has a row. Dates are read only if they are needed: `dated`."""
    sheet = read_sheet(file, ["file"], _ALIASES)
    if not {"deployment", "start", "end", "date", *_NUMBERS} & set(sheet.columns):
        raise UnreadableError(file, "it has no column named deployment, start, end, area, latitude, longitude or date")
    sheet = sheet.keyed("file")
    columns = _numbers(sheet)
    columns |= {name: _times(sheet, name) for name in ("start", "end") if name in sheet.columns}
    if "deployment" in sheet.columns:
        name = pl.col("deployment").str.replace_all(r"\s+", " ")
        columns["deployment"] = sheet.cells.select(name.first().over(name.str.to_lowercase())).to_series().to_list()
    if dated and "date" in sheet.columns:
        columns["date"] = iso_dates(sheet, "date")
    names, written = [source.name for source in sources], sheet.cells["file"]
    rows = {name: row for name, row in zip(names, rows_for(names, written, file), strict=True) if row is not None}
    facts = {name: Facts(**{column: values[row] for column, values in columns.items()}) for name, row in rows.items()}
    if strays := sorted(set(range(len(written))) - set(rows.values())):
        log.warning(
            "%d rows of %s, such as %s, name no file of this survey.", len(strays), file.name, written[strays[0]]
        )
    return facts


def shared_facts(chapters: Sequence[Source], facts: dict[str, Facts]) -> Facts:
    """A deployment's facts, from the rows of any of its chapters. They must agree."""
    merged: dict[str, Any] = {}
    for chapter in chapters:
        for name, value in vars(facts.get(chapter.name, Facts())).items():
            if value is not None and merged.setdefault(name, value) != value and name in {"start", "end", "deployment"}:
                raise SeasightError(
                    f"The chapters of {chapters[0].name} differ in their {name}. Give one, for the whole recording."
                )
    return Facts(**merged)


def _numbers(sheet: Sheet) -> dict[str, list[Any]]:
    numbers = sheet.numbers([name for name in _NUMBERS if name in sheet.columns], required=False)
    for column in numbers:
        low, high = _NUMBERS[column.name]
        cause = "which is not above 0" if column.name == "area" else f"which is not from {low} to {high} degrees"
        sheet.refuse(pl.lit(~column.is_between(low, high)).fill_null(False), column.name, cause)
    return numbers.to_dict(as_series=False)


def _times(sheet: Sheet, name: str) -> list[float | None]:
    seconds = pl.Series([parse_clock(cell or "") for cell in sheet.cells[name]], dtype=pl.Float64)
    given = ~pl.col(name).fill_null("").str.to_lowercase().is_in(MISSING)
    sheet.refuse(given & pl.lit(seconds).is_null(), name, "which is not seconds, m:ss or h:mm:ss into the recording")
    return seconds.to_list()
