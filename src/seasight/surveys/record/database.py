"""The connection to a survey's record.

The record is one file with a rollback journal, so that it can be copied, synced, or kept on an exFAT drive. Every
transaction is short, which lets a person edit while a survey runs.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any, Self

from seasight.errors import SeasightError, other_format
from seasight.files import atomic
from seasight.surveys.record.rows import Row

FILE = "survey.sqlite"
FORMAT = 4
FIRST_FORMAT = 3  # that had a record
# The columns, with their values in older rows.
_ADDED_IN_4 = {"analyses": {"by_default": 0, "key_frames": 0}, "frames": {"regular": 1}}
_APPLICATION = int.from_bytes(b"SeaS")
_UNWRITABLE = ("SQLITE_READONLY", "SQLITE_CANTOPEN")
_PATIENCE = 120  # seconds to wait for another program's transaction


class Record:
    """A survey's database, with `folder` the survey's folder. Use it from one thread."""

    def __init__(self, folder: Path, connection: sqlite3.Connection) -> None:
        self.folder, self._sql = folder, connection

    @classmethod
    @contextmanager
    def open(cls, folder: Path) -> Iterator[Self]:
        """The record in a folder. An older one is brought up to date, and a newer one is refused."""
        file = folder / FILE
        if not file.is_file():
            raise SeasightError(f"{folder} holds no survey. Make one with: seasight survey FOOTAGE --out {folder}")
        with _connected(file, file) as connection:
            record = cls(folder, connection)
            if record.value("PRAGMA application_id") != _APPLICATION:
                raise SeasightError(f"{file} is not a survey's record. Move it, or choose another --out.")
            if (found := record.value("PRAGMA user_version")) == FIRST_FORMAT:
                record._upgrade()
            elif found != FORMAT:
                raise other_format(file, found, FORMAT)
            yield record

    @classmethod
    @contextmanager
    def create(cls, folder: Path) -> Iterator[Self]:
        """A new record, which takes its place only if the block succeeds."""
        schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
        marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {FORMAT};"
        with atomic(folder / FILE) as temporary, _connected(temporary, folder / FILE) as connection:
            connection.executescript(f"BEGIN; {marks} {schema} COMMIT;")
            with (record := cls(folder, connection)).writing():
                yield record

    def _upgrade(self) -> None:
        """Add the columns that it lacks. One that cannot be written to, as in an archive, only seems to have them."""
        try:
            with self.writing():
                if self.value("PRAGMA user_version") == FIRST_FORMAT:  # another program may have come first
                    for table, columns in _ADDED_IN_4.items():
                        for column, value in columns.items():
                            self.query(f"ALTER TABLE {table} ADD COLUMN {column} INTEGER NOT NULL DEFAULT {value}")
                    self.query(f"PRAGMA user_version = {FORMAT}")
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith(_UNWRITABLE):
                raise
            for table, columns in _ADDED_IN_4.items():
                added = ", ".join(f"{value} AS {column}" for column, value in columns.items())
                self.query(f"CREATE TEMP VIEW {table} AS SELECT *, {added} FROM main.{table}")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction: all of the block's changes are kept, or none. One inside another is part of that."""
        if self._sql.in_transaction:
            yield
            return
        self._sql.execute("BEGIN IMMEDIATE")
        with self._sql:
            yield

    def query(self, sql: str, *values: object) -> list[Any]:
        """Run a statement, and return its rows. A list among the values becomes JSON, for `json_each`."""
        return self._sql.execute(sql, [_stored(value) for value in values]).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first value that a statement gives, or None."""
        return next((row[0] for row in self.query(sql, *values)), None)

    def has_table(self, name: str) -> bool:
        """Some tables are added only when they are first written to."""
        return bool(self.value("SELECT 1 FROM sqlite_schema WHERE name = ?", name))

    def for_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """Run a statement once for each row of values."""
        with self.writing():
            self._sql.executemany(sql, rows)

    def read[R: Row](self, kind: type[R], condition: str = "1", *values: object) -> list[R]:
        """The rows of a table for which an SQL condition holds."""
        names = [field.name for field in fields(kind)]
        listed = ", ".join(f'"{name}"' for name in names)
        rows = []
        for row in self.query(f"SELECT {listed} FROM {kind.TABLE} WHERE {condition}", *values):
            columns = dict(zip(names, row, strict=True))
            columns |= {name: json.loads(columns[name] or "null") for name in kind.JSON}
            rows.append(kind(**columns))
        return rows

    def add[R: Row](self, row: R) -> R:
        """Insert a row, and give it its `id` if it has that column."""
        columns = {name: value for name, value in vars(row).items() if name != "id"}
        listed, marks = ", ".join(f'"{name}"' for name in columns), ", ".join("?" * len(columns))
        self.query(f"INSERT INTO {row.TABLE} ({listed}) VALUES ({marks})", *columns.values())
        if "id" in vars(row):
            vars(row)["id"] = self.value("SELECT last_insert_rowid()")
        return row

    def change(self, row: Row, **columns: object) -> None:
        """Give columns of a row that has an `id` new values, here and in the record."""
        if changed := {name: value for name, value in columns.items() if getattr(row, name) != value}:
            listed = ", ".join(f'"{name}" = ?' for name in changed)
            self.query(f"UPDATE {row.TABLE} SET {listed} WHERE id = ?", *changed.values(), vars(row)["id"])
            vars(row).update(changed)


def _stored(value: object) -> object:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


@contextmanager
def _connected(file: Path, shown: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(file, timeout=_PATIENCE, isolation_level=None)) as connection:
            yield connection
    except sqlite3.DatabaseError as error:
        raise explained(error, shown) from None


def explained(error: sqlite3.DatabaseError, file: Path) -> Exception:
    """An error of SQLite's in the user's words, unless it is a fault of Seasight's."""
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith("SQLITE_BUSY"):
        return SeasightError(f"Another program keeps {file} locked. Close it, and try again.")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return SeasightError(f"{file} is damaged. It holds people's work, so keep it, and go on from a backup.")
    if name.startswith(_UNWRITABLE):
        return SeasightError(f"{file} cannot be written to. Copy the survey's folder to a place that can.")
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return out_of_space(file.parent, error)
    return error


def out_of_space(folder: Path, cause: object) -> SeasightError:
    """What to say when a write fails part way."""
    return SeasightError(f"Writing to {folder} failed ({cause}). Free some space; the same command will go on.")
