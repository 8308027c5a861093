"""Every frame's results, kept in SQLite so that a survey can be killed, resumed and added to."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from seasight.errors import SeasightError
from seasight.surveys.observing import Event, Fault, Job, Observation

FILE = ".survey.sqlite"
COMMIT_SECONDS = 1.0

# Another layout must take another file name: this is only a cache, and the tables are the result.
_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS frames (key, time, frame, width, height, measurements, boxes, UNIQUE (key, time));
CREATE TABLE IF NOT EXISTS faults (key, reason, lasting, UNIQUE (key, reason));
CREATE TABLE IF NOT EXISTS finished (key PRIMARY KEY);
DELETE FROM faults WHERE NOT lasting;
COMMIT;
"""


class Journal:
    """Results by their job's key. Those of other settings stay, unseen, until those settings come back."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def pending(self, jobs: Iterable[Job]) -> list[tuple[Job, int]]:
        """The unfinished jobs, each once and set to go on where it stopped, with the frames done of it."""
        rest = []
        for key, job in {job.key: job for job in jobs}.items():
            if not self._sql.execute("SELECT 1 FROM finished WHERE key = ?", (key,)).fetchone():
                after, done = self._sql.execute(
                    "SELECT max(time), count(*) FROM frames WHERE key = ?", (key,)
                ).fetchone()
                if not done or job.source.is_video:
                    rest.append((replace(job, after=after), done))
        return rest

    def record(self, events: Iterable[Event]) -> None:
        """Store the events as they come. What came before an interruption is kept."""
        due = time.monotonic() + COMMIT_SECONDS
        try:
            for event in events:
                table = (
                    "frames" if isinstance(event, Observation) else "faults" if isinstance(event, Fault) else "finished"
                )
                self._sql.execute(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(event))})", event)
                if time.monotonic() > due:
                    self._sql.commit()
                    due = time.monotonic() + COMMIT_SECONDS
        finally:
            self._sql.commit()

    def observations(self, job: Job) -> Sequence[Observation]:
        """A file's frames, in order."""
        rows = self._sql.execute("SELECT * FROM frames WHERE key = ? ORDER BY time", (job.key,))
        return [Observation(*row) for row in rows]

    def faults(self, job: Job) -> list[str]:
        """Why a file, or parts of it, could not be read."""
        return [
            reason
            for (reason,) in self._sql.execute("SELECT reason FROM faults WHERE key = ? ORDER BY rowid", (job.key,))
        ]


@contextmanager
def open_journal(folder: Path) -> Iterator[Journal]:
    """The journal of a survey's folder, which no other survey can open meanwhile."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(folder / FILE, timeout=1)) as connection:
            connection.executescript(_SCHEMA)
            yield Journal(connection)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise SeasightError(
                f"Another survey is writing to {folder}. Wait for it, or choose another --out."
            ) from None
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise SeasightError(f"{folder / FILE} is damaged. Delete it, and the survey will start again.") from None
        raise SeasightError(
            f"Writing to {folder} failed ({error}). Free some space; the same command will go on."
        ) from None
