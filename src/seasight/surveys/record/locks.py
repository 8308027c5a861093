"""Keeping two programs from doing the same job on one survey. SQLite's locks serve, since they end with a kill."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from seasight.errors import SeasightError, log
from seasight.surveys.record.database import explained

RUN_LOCK, TABLES_LOCK = ".seasight-running", ".seasight-writing"


@contextmanager
def sole_run(folder: Path) -> Iterator[None]:
    """For changing a survey's footage or settings. A second program is refused, since a run can take days."""
    with _attempt(folder / RUN_LOCK) as held:
        if not held:
            raise SeasightError(f"Another survey is writing to {folder}. Wait for it, or choose another --out.")
        yield


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """For writing a survey's tables. A second program waits."""
    told = False
    while True:
        with _attempt(folder / TABLES_LOCK) as held:
            if held:
                yield
                return
        if not told:
            log.info("Waiting for another program to finish the tables in %s.", folder)
        told = True


@contextmanager
def _attempt(file: Path) -> Iterator[bool]:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch()
    with closing(sqlite3.connect(file, timeout=1, isolation_level=None)) as connection:
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise explained(error, file) from None
        yield connection.in_transaction
