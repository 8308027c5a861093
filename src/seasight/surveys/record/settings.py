"""A survey's options, which it remembers from one command to the next.

The record has two values of each. The tables follow those in force. The wanted ones are the user's latest, and come
into force once all the footage has results under them.
"""

import json
from collections.abc import Collection
from dataclasses import asdict, dataclass, field, fields
from pathlib import PurePath
from typing import Any, Self

from seasight.surveys.record.database import Record


@dataclass(frozen=True)
class Settings:
    """The options of `survey`, with absolute paths.

    Attributes:
        fps: None takes key frames where they come often, and looks closely around the peaks.
        classes, min_size, ignore: As `Limits` writes them.
        model_id: The row of `models` that `model` or `boxes` means.
        model_swimming, common_names: What that model says of its classes.
        crops_made: How often crops have been cut out of footage that was surveyed before.
        families: By scientific name, from the table of `darwin_core`.
    """

    model: str = "seabed"
    boxes: str | None = None
    conf: float | None = None
    tile: int | None = None
    fps: float | None = None
    start: float = 0.0
    end: float | None = None
    time_lapse: bool = False
    metadata: str | None = None
    confirm: int | None = None
    uncountable: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    min_size: str | None = None
    ignore: tuple[str, ...] = ()
    swimming: tuple[str, ...] | None = None
    export: tuple[str, ...] = ()
    darwin_core: str | None = None
    species: str | None = None
    names_from: str | None = None
    device: str = "cpu"
    synthetic: bool = False
    model_id: int | None = None
    model_swimming: tuple[str, ...] = ()
    common_names: dict[str, str] = field(default_factory=dict)
    families: dict[str, str] = field(default_factory=dict)
    crops_made: int = 0

    @classmethod
    def in_force(cls, record: Record) -> Self:
        """Those that the tables follow."""
        return cls._read(record, "value")

    @classmethod
    def wanted(cls, record: Record) -> Self:
        """Those that the user last asked for."""
        return cls._read(record, "wanted")

    @classmethod
    def _read(cls, record: Record, column: str) -> Self:
        values: dict[str, Any] = {}
        for name, text in record.query(f"SELECT name, {column} FROM settings WHERE {column} IS NOT NULL"):
            value = json.loads(text)
            values[name] = tuple(value) if isinstance(value, list) else value
        return cls(**values)

    def want(self, record: Record) -> None:
        """Store these as the wanted settings. A new survey's are in force at once."""
        rows = [(name, json.dumps(value, ensure_ascii=False)) for name, value in asdict(self).items()]
        sql = "INSERT INTO settings VALUES (?1, ?2, ?2) ON CONFLICT (name) DO UPDATE SET wanted = ?2"
        record.for_each(sql, rows)

    def changes_to(self, new: "Settings") -> list[str]:
        """The options that differ, in words."""
        changes = []
        for name in OPTIONS:
            before, after = getattr(self, name), getattr(new, name)
            if before != after:
                changes.append(f"--{name.replace('_', '-')} from {_shown(name, before)} to {_shown(name, after)}")
        return changes

    def described(self, names: Collection[str]) -> list[str]:
        """These options, as on the command line."""
        return [f"--{name.replace('_', '-')} {_shown(name, getattr(self, name))}" for name in OPTIONS if name in names]


_NO_OPTIONS = {"synthetic", "model_id", "model_swimming", "common_names", "families", "crops_made"}
OPTIONS = [each.name for each in fields(Settings) if each.name not in _NO_OPTIONS]


def _shown(name: str, value: object) -> str:
    if isinstance(value, tuple):
        if name == "ignore" and value:
            return f'"{"; ".join(value)}"'
        return ",".join(value) or ("all" if name == "classes" else "none")
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, float):
        return f"{value:g}"
    return "the default" if value is None else PurePath(str(value)).name
