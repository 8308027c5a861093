"""Writing a large CSV file anew, from new rows and stretches of the old file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import polars as pl

from seasight.tables import append_csv

Span = tuple[int, int]
"""Where some rows start and end in a file, in bytes."""

_COPY_BYTES = 1 << 20


@dataclass(frozen=True)
class Rewriter:
    """A table that is written anew. Each method returns where it has put the rows."""

    old: BinaryIO | None
    new: BinaryIO
    columns: Sequence[str]

    def add(self, table: pl.DataFrame) -> Span:
        start = self.new.tell()
        append_csv(table.select(self.columns), self.new)
        return start, self.new.tell()

    def copy(self, span: Span) -> Span:
        assert self.old
        (first, end), start = span, self.new.tell()
        self.old.seek(first)
        for position in range(first, end, _COPY_BYTES):
            self.new.write(self.old.read(min(end - position, _COPY_BYTES)))
        return start, self.new.tell()


@contextmanager
def rewriting(old: Path | None, new: Path, columns: Sequence[str]) -> Iterator[Rewriter]:
    """Begin the `new` file with its header."""
    with old.open("rb") if old else nullcontext() as source, new.open("wb") as stream:
        stream.write(f"{','.join(columns)}\n".encode())
        yield Rewriter(source, stream, columns)
