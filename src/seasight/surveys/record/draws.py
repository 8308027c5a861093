"""The record's random sample. Its tables are added when the first frames are drawn, and only ever appended to."""

import hashlib
import io
from dataclasses import dataclass
from typing import TYPE_CHECKING

from seasight.surveys.record.database import Record
from seasight.surveys.record.rows import Row

if TYPE_CHECKING:
    import polars as pl

_TABLES = (
    "sample_weights (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, parquet BLOB NOT NULL)",
    """sample_rounds (
        id INTEGER PRIMARY KEY, series INTEGER NOT NULL, at TEXT NOT NULL, seed INTEGER NOT NULL,
        weights INTEGER NOT NULL REFERENCES sample_weights, conf REAL NOT NULL,
        threshold REAL NOT NULL, footage INTEGER REFERENCES footage, frame INTEGER
    )""",
    """sample_draws (
        round INTEGER NOT NULL REFERENCES sample_rounds, footage INTEGER NOT NULL REFERENCES footage,
        frame INTEGER NOT NULL, key REAL NOT NULL, known INTEGER NOT NULL
    )""",
)


@dataclass(kw_only=True)
class Round(Row):
    """One call of `sample`.

    Attributes:
        series: Rounds go on from each other within a series. A model that may have learnt from one starts the next.
        threshold, footage, frame: The key and the place of the first frame that was not drawn.
        conf: The model's threshold at the time.
    """

    TABLE = "sample_rounds"
    id: int = 0
    series: int
    at: str
    seed: int
    weights: int
    threshold: float
    footage: int | None
    frame: int | None
    conf: float


def read_rounds(record: Record) -> list[Round]:
    """In order."""
    return record.read(Round, "1 ORDER BY id") if record.has_table(Round.TABLE) else []


def read_draws(record: Record, rounds: list[Round]) -> "pl.DataFrame":
    """`round, footage, frame, key`, and whether the frame was `known` when it was drawn. They are in order."""
    import polars as pl

    sql = "SELECT * FROM sample_draws WHERE round IN (SELECT value FROM json_each(?)) ORDER BY round, key"
    rows = record.query(sql, [each.id for each in rounds]) if rounds else []
    schema = {"round": int, "footage": int, "frame": int, "key": float, "known": int}
    return pl.DataFrame(rows, schema, orient="row").cast({"known": pl.Boolean})


def read_weights(record: Record, number: int) -> "pl.DataFrame":
    """The frames that a round drew from: `footage, frame, analysis, weight`."""
    import polars as pl

    return pl.read_parquet(record.value("SELECT parquet FROM sample_weights WHERE id = ?", number))


def store_weights(record: Record, table: "pl.DataFrame") -> int:
    """Store such a table unless the record has it, and return its number."""
    for definition in _TABLES:
        record.query(f"CREATE TABLE IF NOT EXISTS {definition}")
    digest = hashlib.sha256(table.to_numpy().tobytes()).hexdigest()
    if not record.value("SELECT id FROM sample_weights WHERE digest = ?", digest):
        table.write_parquet(stream := io.BytesIO())
        record.query("INSERT INTO sample_weights VALUES (NULL, ?, ?)", digest, stream.getvalue())
    return record.value("SELECT id FROM sample_weights WHERE digest = ?", digest)


def store_draws(record: Record, draws: "pl.DataFrame") -> None:
    """Append rows like those of `read_draws`."""
    record.for_each("INSERT INTO sample_draws VALUES (?, ?, ?, ?, ?)", draws.iter_rows())
