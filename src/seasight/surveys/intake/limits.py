"""Taking in the limits that a user gives: as columns of their sheet, and checked against the survey."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.counting.extents import PER_CENT, PIXELS, UNITS, read_regions, read_size
from seasight.counting.limits import Limits
from seasight.datasets.names import classes_named, listed_classes
from seasight.errors import SeasightError, UnreadableError, log
from seasight.surveys.record import Record
from seasight.surveys.record.limiting import CLASSES, IGNORE, MIN_SIZE, limits_of
from seasight.surveys.record.settings import Settings
from seasight.surveys.record.view import ALL
from seasight.tables import LINE, MISSING, Sheet

HEADINGS = {
    CLASSES: ("classes", "classes_to_count"),
    MIN_SIZE: ("min_size", "minimum_size", "least_size"),
    IGNORE: ("ignore", "ignore_region", "ignore_regions"),
}


def limit_column(sheet: Sheet, fact: str, heading: str, unit: str) -> pl.Series | None:
    """A column of limits, as the record keeps them. An `ignore` with nothing like a region is the user's own."""
    cells = sheet.cells[heading]
    if fact == IGNORE and not cells.str.contains(r"\d.*(\d\D+\d|%|p)|(?i:left|top|right|bottom)\W*\d").any():
        return None
    if unit and fact != CLASSES and unit not in UNITS:
        raise UnreadableError(sheet.file, f"it has '{unit}' as the unit of {heading}; give that in px or %")
    readers: dict[str, Callable[[str], str]] = {
        CLASSES: str,
        MIN_SIZE: lambda cell: str(read_size(cell, UNITS.get(unit)) or 0),
        IGNORE: lambda cell: "; ".join(map(str, read_regions(cell, UNITS.get(unit)))),
    }
    values: list[str | None] = []
    for line, cell in sheet.cells[LINE, heading].rows():
        try:
            values.append(None if (cell or "").lower() in MISSING else readers[fact](cell))
        except SeasightError as error:
            raise SeasightError(f"Line {line} of {sheet.file}: {error}") from None
    return pl.Series(fact, values, pl.String)


def with_known_classes(record: Record, settings: Settings, classes: Sequence[str], given: Collection[str]) -> Settings:
    """The settings with their classes spelled as the survey has them. A class that it does not have is refused."""

    def known(written: Sequence[str], cure: str) -> tuple[str, ...]:
        try:
            return classes_named(listed_classes(written, classes, settings.common_names), classes)
        except SeasightError as error:
            raise SeasightError(f"{error}{cure}") from None

    sql = "SELECT min(name), value FROM facts JOIN footage ON id = footage WHERE heading = ? AND NOT forgotten"
    for name, cell in record.query(f"{sql} AND value NOT NULL GROUP BY value", CLASSES):
        known([cell], f" Correct the classes of {name} in your sheet.")
    cure = "" if "classes" in given else " An earlier --classes names it: give that anew, or add --reset classes."
    settings = replace(settings, classes=known(settings.classes, cure))
    if settings.swimming and "swimming" in given:
        settings = replace(settings, swimming=known(settings.swimming, "") or (ALL,))
    return settings


def require_sizes(record: Record, settings: Settings) -> None:
    """Refuse limits that go by the size of frames whose size is not known."""
    for name, limits, size in _limited_files(record, settings):
        if np.isnan(size).any() and _needs_size(limits):
            raise SeasightError(
                f"Release 0.1 did not store the size of {name}. Give --min-size, and --ignore's four corners, in px."
            )


def name_stray_regions(record: Record) -> None:
    """Warn of regions that lie outside the frames, as when they were measured on a larger picture."""
    strays = {}
    for name, limits, size in _limited_files(record, Settings.in_force(record)):
        for region in limits.ignore:
            if (region.corners(size[None])[0, :2] >= size).any():
                strays[region] = name, *size
    for region, about in strays.items():
        log.warning("The region %s lies outside %s, which is %d×%d pixels.", region, *about)


def _limited_files(record: Record, settings: Settings) -> Iterator[tuple[str, Limits, NDArray[np.float64]]]:
    """The name, limits and (width, height) of each file with results that has a least size or regions."""
    files = record.query("SELECT id, name, analysis FROM footage WHERE NOT forgotten AND NOT spare")
    limits = limits_of(record, settings, [], [number for number, *_ in files])
    for number, name, analysis in files:
        if limits[number].min_size or limits[number].ignore:
            for size in record.query("SELECT width, height FROM frames WHERE analysis = ? LIMIT 1", analysis):
                yield name, limits[number], np.array(size, float)


def _needs_size(limits: Limits) -> bool:
    by_size = limits.min_size is not None and limits.min_size.unit == PER_CENT
    return by_size or any(region.edge or region.unit != PIXELS for region in limits.ignore)
