"""`detections.csv` and `domains.csv`, which hold gigabytes after a season.

They are written a group of frames at a time. The rows of a group that has not changed are copied from the old files,
and its summary is taken from a cache. Deleting the cache costs only time.
"""

import hashlib
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import polars as pl

from seasight.boxes import CORNERS
from seasight.counting.tracks import TRACKER_VERSION
from seasight.domains.conditions import SURVEY_MEASUREMENTS
from seasight.files import atomic
from seasight.progress import Bar
from seasight.surveys.names import pool
from seasight.surveys.names.suggesting import Namer
from seasight.surveys.record.view import Group, View
from seasight.surveys.tables.animals import animals_of
from seasight.surveys.tables.counts import LEVELS
from seasight.surveys.tables.findings import Findings
from seasight.surveys.tables.population import Population, animals_piece, list_pieces, piece, write_piece
from seasight.surveys.tables.summary import Summary
from seasight.tables import append_csv
from seasight.version import __version__

FILES = ("detections.csv", "domains.csv")
CACHE_FILE = ".seasight-cache.json"
_PLACE = ("file", "frame", "time")
_DETECTIONS = (*_PLACE, *CORNERS, "class", "score", "deployment", "track", "animal", "model_class", "source")
_DOMAINS = (
    *(*_PLACE, *SURVEY_MEASUREMENTS, "visibility_score", *LEVELS, "scheme", "working_size"),
    *("flagged", "flag_reason", "deployment", "deployment_time"),
)
_OF_VIDEO = {"deployment", "track", "deployment_time"}
_COPY_BYTES = 1 << 20


@dataclass
class _Entry:
    summary: Summary
    spans: list[tuple[int, int]]  # of its rows in each of the files
    names: str = ""  # a digest of the suggestions that they have


@dataclass
class _Cache:
    stamps: list[tuple[int, int]]
    entries: dict[str, _Entry]


class LargeTables:
    """The large tables of a survey, and the summary of each of its groups."""

    def __init__(self, view: View, groups: Sequence[Group], namer: Namer) -> None:
        self._view, self._groups, self._folder = view, groups, view.record.folder
        self._names = cache(partial(namer.names_for, view))
        has_video = any(group.deployment for group in groups)
        self._columns = [
            [name for name in own if has_video or name not in _OF_VIDEO] for own in (_DETECTIONS, _DOMAINS)
        ]
        if has_video and view.swimming:
            self._columns[0].append("motionless")
        if view.has_own_names:
            self._columns[0].append("confidence")
        model, settings = view.model, view.settings
        options = (
            view.conf,
            settings.confirm,
            settings.fps,
            sorted(view.uncountable),
            view.swimming,
            settings.common_names,
            settings.crops_made,
        )
        self._settings = __version__, TRACKER_VERSION, self._columns, model.classes, model.conf, options
        self._entries = dict[str, _Entry]()

    def digest(self, group: Group) -> str:
        """What tells whether anything about a group's rows has changed, but for the suggestions."""
        return group.digest(self._settings)

    def names_digest(self, group: Group) -> str:
        """What tells whether those have. They follow from the answers in all the groups."""
        names = self._names(group)
        return hashlib.sha256(names.write_csv().encode()).hexdigest()[:16] if len(names) else ""

    def whole_digest(self, group: Group) -> str:
        """Both."""
        return self.digest(group) + self.names_digest(group)

    def findings(self, group: Group) -> Findings:
        """A group's frames and boxes, with the suggestions."""
        return Findings.read(self._view, group).with_names(self._names(group))

    def write(self, files: Sequence[Path]) -> list[Summary]:
        """Write the tables to these paths, unless the folder's are up to date. Returns each group's summary."""
        cached, digests = self._cached(), [self.digest(group) for group in self._groups]
        names = {digest: self.names_digest(group) for group, digest in zip(self._groups, digests, strict=True)}
        old = {digest: entry for digest, entry in cached.items() if entry.names == names.get(digest)}
        if old and list(old) == list(cached) == digests:
            self._entries = old
            return [entry.summary for entry in old.values()]
        with ExitStack() as stack:
            streams = [stack.enter_context(file.open("wb")) for file in files]
            sources = [stack.enter_context((self._folder / name).open("rb")) for name in FILES if old]
            for stream, columns in zip(streams, self._columns, strict=True):
                stream.write(f"{','.join(columns)}\n".encode())
            groups = Bar(self._groups, "Writing the tables", disable=None, leave=False, delay=1, unit="part")
            for group, digest in zip(groups, digests, strict=True):
                starts = [stream.tell() for stream in streams]
                summary = _copy(old[digest], sources, streams) if digest in old else self._compute(group, streams)
                spans = [(start, stream.tell()) for start, stream in zip(starts, streams, strict=True)]
                self._entries[digest] = _Entry(summary, spans, names[digest])
        return [entry.summary for entry in self._entries.values()]

    def population(self) -> Population:
        """Every frame that was written."""
        return Population.read(self._folder, list(self._entries))

    def remember(self, state: list[Any], last_edit: int) -> None:
        """Write the caches, once the tables are in their place. The arguments are from before the record was read."""
        pools = [pool.pool_piece(self._view, group) for group in self._groups]
        list_pieces(self._folder, state, last_edit, list(self._entries), pools)
        with atomic(self._folder / CACHE_FILE) as temporary:
            temporary.write_bytes(msgspec.json.encode(_Cache(self._stamps(), self._entries)))

    def cache_stamp(self) -> tuple[int, ...]:
        """What changes when the cache does."""
        file = self._folder / CACHE_FILE
        return (file.stat().st_mtime_ns, file.stat().st_size) if file.exists() else ()

    def written_summaries(self) -> dict[str, tuple[Summary, str]]:
        """Those of the groups as they were last written, with the digests of their names, by their own digests."""
        return {digest: (entry.summary, entry.names) for digest, entry in self._cached().items()}

    def _cached(self) -> dict[str, _Entry]:
        with suppress(OSError, msgspec.DecodeError):
            stored = msgspec.json.decode((self._folder / CACHE_FILE).read_bytes(), type=_Cache)
            has_pieces = all(piece(self._folder, digest).exists() for digest in stored.entries)
            if has_pieces and stored.stamps == self._stamps():
                return stored.entries
        return {}

    def _stamps(self) -> list[tuple[int, int]]:
        return [(status.st_size, status.st_mtime_ns) for status in ((self._folder / name).stat() for name in FILES)]

    def _compute(self, group: Group, streams: Sequence[BinaryIO]) -> Summary:
        plain = Findings.read(self._view, group)
        if not pool.pool_piece(self._view, group).exists():
            pool.write_piece(plain, self._view)
        found = plain.with_names(self._names(group))
        deployment = pl.lit(group.deployment and group.deployment.name, pl.String)
        boxes = found.listed.hstack(found.frames.select(_PLACE)[found.listed["row"]])
        for table, columns, stream in zip((boxes, found.frames.filter("sampled")), self._columns, streams, strict=True):
            append_csv(table.with_columns(deployment=deployment).select(columns), stream)
        with atomic(animals_piece(self._folder, self.digest(group))) as temporary:
            animals_of(plain).write_parquet(temporary, compression="lz4", statistics=False)
        write_piece(found, self._view.conf, piece(self._folder, self.digest(group)))
        return Summary.of(found, self._view)


def _copy(entry: _Entry, sources: Sequence[BinaryIO], streams: Sequence[BinaryIO]) -> Summary:
    for (start, end), source, stream in zip(entry.spans, sources, streams, strict=True):
        source.seek(start)
        for position in range(start, end, _COPY_BYTES):
            stream.write(source.read(min(end - position, _COPY_BYTES)))
    return entry.summary
