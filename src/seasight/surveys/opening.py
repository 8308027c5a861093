"""Telling what a folder holds, and opening its record."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from seasight.errors import SeasightError, other_format
from seasight.surveys.record import FILE, FORMAT, Record
from seasight.surveys.record.database import FIRST_FORMAT
from seasight.surveys.record.locks import sole_writer

SETTINGS_FILE = "survey.json"
MIGRATED_FORMAT = 2


def holds_survey(folder: Path) -> bool:
    """Whether a folder has a survey of any format that can be read. One that cannot is refused."""
    if (folder / FILE).is_file():
        return True
    found = None
    with suppress(OSError, ValueError, AttributeError):
        found = json.loads((folder / SETTINGS_FILE).read_bytes()).get("format")
    if found in range(FIRST_FORMAT, FORMAT + 1):
        raise SeasightError(f"{folder / FILE} is missing, and it is the survey. Put it back, or choose another --out.")
    if isinstance(found, int) and found != MIGRATED_FORMAT:
        raise other_format(folder / SETTINGS_FILE, found, FORMAT)
    return found == MIGRATED_FORMAT


@contextmanager
def open_record(folder: Path) -> Iterator[Record]:
    """A survey's record. A survey of format 2 is given one first."""
    if not (folder / FILE).is_file() and holds_survey(folder):
        from seasight.surveys.migration import migrate  # it loads most of Seasight

        with sole_writer(folder):
            if not (folder / FILE).is_file():
                migrate(folder)
    with Record.open(folder) as record:
        yield record
