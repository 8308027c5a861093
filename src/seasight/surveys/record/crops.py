"""What naming keeps in the record: crops' vectors and pictures, another survey's examples, and the species list.

These tables are added when they are first written to.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from seasight.surveys.record import history
from seasight.surveys.record.database import Record

_OF_A_BOX = "analysis INTEGER NOT NULL REFERENCES analyses, frame INTEGER NOT NULL, box INTEGER NOT NULL"
_KEY = "PRIMARY KEY (analysis, frame, box)"
_TABLES = {
    "vectors": f"({_OF_A_BOX}, quality REAL NOT NULL, vector BLOB NOT NULL, {_KEY}) WITHOUT ROWID",
    "crops": f"({_OF_A_BOX}, jpeg BLOB NOT NULL, {_KEY})",
    "examples": "(survey TEXT NOT NULL, model_class TEXT, name TEXT, vector BLOB NOT NULL)",
    "species": "(name TEXT PRIMARY KEY, common_name TEXT, family TEXT, genus TEXT, worms_id TEXT)",
}


class Species(NamedTuple):
    """A row of the user's species list."""

    name: str
    common_name: str | None = None
    family: str | None = None
    genus: str | None = None
    worms_id: str | None = None


def add_rows(record: Record, table: str, rows: Sequence[Sequence[object]]) -> None:
    """Insert rows into one of these tables, in place of any that have the same key."""
    if rows:
        record.query(f"CREATE TABLE IF NOT EXISTS {table} {_TABLES[table]}")
        record.for_each(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)


def query(record: Record, table: str, sql: str, *values: object) -> list[Any]:
    """Run a statement about one of these tables. If the record does not have it yet, that gives no rows."""
    return record.query(sql, *values) if record.has_table(table) else []


def store_crops(record: Record, crops: Iterable[tuple[int, int, int, float, bytes, bytes | None]]) -> None:
    """Rows of analysis, frame, box, quality, vector, and the picture if there is one."""
    rows = list(crops)
    add_rows(record, "vectors", [row[:-1] for row in rows])
    add_rows(record, "crops", [(*row[:3], row[-1]) for row in rows if row[-1]])


def read_species(record: Record) -> dict[str, Species]:
    """The species list by name, in its own order."""
    return {row[0]: Species(*row) for row in query(record, "species", "SELECT * FROM species ORDER BY rowid")}


def common_names(species: Mapping[str, Species]) -> dict[str, str]:
    """By scientific name, the common names that only one species has."""
    common = {name: row.common_name for name, row in species.items() if row.common_name}
    times = Counter(name.casefold() for name in common.values())
    return {name: other for name, other in common.items() if times[other.casefold()] == 1}


def carried_names(record: Record) -> list[str]:
    """What other surveys' examples are called, after any merges."""
    names = query(record, "examples", "SELECT DISTINCT name FROM examples WHERE name NOT NULL")
    merges = history.merges(record)
    return sorted({history.merged(name, 0, merges) for (name,) in names})


def picture_of(record: Record, footage: int, frame: int, corners: Sequence[float]) -> bytes | None:
    """The JPEG of the box that has these corners, if the record has it."""
    sql = """
        SELECT jpeg FROM footage JOIN crops USING (analysis) JOIN boxes USING (analysis, frame, box)
        WHERE footage.id = ? AND frame = ? AND (x1, y1, x2, y2) = (?, ?, ?, ?)
    """
    return next((jpeg for (jpeg,) in query(record, "crops", sql, footage, frame, *corners)), None)
