"""`detections.csv` and `domains.csv`, which hold gigabytes after a season.

They are written a group of frames at a time. Rows that have not changed are copied from the old files, and a summary
that has not is taken from a cache. Deleting the cache costs only time.
"""

import hashlib
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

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
from seasight.surveys.tables.edited import edits_digest
from seasight.surveys.tables.findings import Findings
from seasight.surveys.tables.pieces import model_digest, model_piece, write_parquet
from seasight.surveys.tables.population import Population, animals_piece, has_pieces, list_pieces, write_pieces
from seasight.surveys.tables.rewriting import Rewriter, Span, rewriting
from seasight.surveys.tables.summary import Summary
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


@dataclass
class _Entry:
    summary: Summary
    detections: Span
    domains: Span
    names_digest: str
    whole_digest: str
    domains_digest: str  # no edit but a split changes it


@dataclass
class _Cache:
    stamps: list[tuple[int, int]]
    entries: dict[str, _Entry]


class LargeTables:
    """The large tables of a survey, and the summary of each of its groups."""

    def __init__(self, view: View, groups: Sequence[Group], namer: Namer) -> None:
        self._view, self._groups, self._folder = view, groups, view.record.folder
        self._names = namer.names_in(view)
        has_video = any(group.deployment for group in groups)
        self._columns = [
            [name for name in own if has_video or name not in _OF_VIDEO] for own in (_DETECTIONS, _DOMAINS)
        ]
        if has_video and view.swimming:
            self._columns[0].append("motionless")
        if has_video and view.settings.fps is None:
            self._columns[0].append("regular")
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
        """What tells whether those have, which is all that a summary takes from them. They follow from every answer."""
        return _table_digest(self._names(group).drop("confidence"))

    def whole_digest(self, group: Group) -> str:
        """Both, and the suggestions' confidences."""
        return self.digest(group) + _table_digest(self._names(group))

    def findings(self, group: Group) -> Findings:
        """A group's frames and boxes, with the suggestions."""
        return Findings.read(self._view, group).with_names(self._names(group))

    def write(self, files: Sequence[Path]) -> list[Summary]:
        """Write the tables to these paths, unless the folder's are up to date. Returns each group's summary."""
        cached = self._cached()
        if cached and [entry.whole_digest for entry in cached.values()] == list(map(self.whole_digest, self._groups)):
            self._entries = cached
            return [entry.summary for entry in cached.values()]
        old_domains = {entry.domains_digest: entry.domains for entry in cached.values()}
        with ExitStack() as stack:
            detections, domains = (
                stack.enter_context(rewriting(self._folder / name if cached else None, file, columns))
                for name, file, columns in zip(FILES, files, self._columns, strict=True)
            )
            for group in Bar(self._groups, "Writing the tables", disable=None, leave=False, delay=1, unit="part"):
                digest = self.digest(group)
                self._entries[digest] = self._write_group(group, cached.get(digest), old_domains, detections, domains)
        return [entry.summary for entry in self._entries.values()]

    def _write_group(
        self, group: Group, old: _Entry | None, old_domains: dict[str, Span], detections: Rewriter, domains: Rewriter
    ) -> _Entry:
        """Only what has changed is computed. There is no `old` entry for a group that is new, or newly edited."""
        whole_digest = self.whole_digest(group)
        if old and old.whole_digest == whole_digest:
            return replace(old, detections=detections.copy(old.detections), domains=domains.copy(old.domains))
        plain = Findings.read(self._view, group)
        if not old:
            self._write_pieces(plain)
        found = plain.with_names(self._names(group))
        names_digest = self.names_digest(group)
        domains_digest = group.digest(self._columns[1], model_digest(self._view, group), edited=False)
        span = old_domains.get(domains_digest)
        return _Entry(
            summary=old.summary if old and old.names_digest == names_digest else Summary.of(found, self._view),
            detections=detections.add(_detections(found)),
            domains=domains.copy(span) if span else domains.add(_domains(found)),
            names_digest=names_digest,
            whole_digest=whole_digest,
            domains_digest=domains_digest,
        )

    def population(self) -> Population:
        """Every frame that was written."""
        return Population.read(self._folder, list(self._entries))

    def remember(self, state: list[Any], last_edit: int) -> None:
        """Write the caches, once the tables are in their place. The arguments are from before the record was read."""
        others = [digest(self._view, group) for group in self._groups for digest in (model_digest, edits_digest)]
        list_pieces(self._folder, state, last_edit, list(self._entries), others)
        with atomic(self._folder / CACHE_FILE) as temporary:
            temporary.write_bytes(msgspec.json.encode(_Cache(self._stamps(), self._entries)))

    def cache_stamp(self) -> tuple[int, ...]:
        """What changes when the cache does."""
        file = self._folder / CACHE_FILE
        return (file.stat().st_mtime_ns, file.stat().st_size) if file.exists() else ()

    def written_summaries(self) -> dict[str, tuple[Summary, str]]:
        """Those of the groups as they were last written, with the digests of their names, by their own digests."""
        return {digest: (entry.summary, entry.names_digest) for digest, entry in self._cached().items()}

    def _cached(self) -> dict[str, _Entry]:
        with suppress(OSError, msgspec.DecodeError):
            stored = msgspec.json.decode((self._folder / CACHE_FILE).read_bytes(), type=_Cache)
            if has_pieces(self._folder, stored.entries) and stored.stamps == self._stamps():
                return stored.entries
        return {}

    def _stamps(self) -> list[tuple[int, int]]:
        return [(status.st_size, status.st_mtime_ns) for status in ((self._folder / name).stat() for name in FILES)]

    def _write_pieces(self, plain: Findings) -> None:
        """These hold no suggestion."""
        view = self._view
        digest = self.digest(plain.group)
        if not model_piece(view, plain.group, pool.KIND).exists():
            pool.pool_piece(view, plain.group, lambda: plain)
        write_parquet(animals_of(plain), animals_piece(self._folder, digest))
        write_pieces(plain, view.conf, self._folder, digest)


def _table_digest(table: pl.DataFrame) -> str:
    return hashlib.sha256(table.write_csv().encode()).hexdigest()[:16] if len(table) else ""


def _detections(found: Findings) -> pl.DataFrame:
    places = found.frames.select(*_PLACE, regular="sampled")[found.listed["row"]]
    return _with_deployment(found.listed.hstack(places), found.group)


def _domains(found: Findings) -> pl.DataFrame:
    return _with_deployment(found.frames.filter("sampled"), found.group)


def _with_deployment(table: pl.DataFrame, group: Group) -> pl.DataFrame:
    return table.with_columns(deployment=pl.lit(group.deployment and group.deployment.name, pl.String))
