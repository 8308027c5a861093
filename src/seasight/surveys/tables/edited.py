"""What people's edits have made of a group's boxes. A deployment's is kept, so that only a new edit replays the old."""

import io
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import msgspec
import polars as pl

from seasight.files import atomic
from seasight.surveys.edits.replay import Replay, overlaid
from seasight.surveys.record.view import Group, View
from seasight.surveys.tables.pieces import FOLDER, model_digest


@dataclass(frozen=True)
class Edited:
    """The outcome of a `Replay`, which describes the attributes.

    Attributes:
        parquet: The boxes of the `touched` frames.
    """

    touched: list[int]
    parquet: bytes
    confirmed: set[int | None]
    checked: set[int]
    entered: dict[tuple[int, str], int]
    by: dict[int, str]

    @classmethod
    def of(cls, replay: Replay) -> Self:
        touched, boxes = replay.changes()
        boxes.write_parquet(stream := io.BytesIO(), compression="lz4", statistics=False)
        return cls(touched, stream.getvalue(), replay.confirmed, replay.checked, replay.entered, replay.by)

    def table(self, model: pl.DataFrame) -> pl.DataFrame:
        """The boxes as they stand, given those of the model."""
        return overlaid(model, self.touched, pl.read_parquet(self.parquet))


def edits_digest(view: View, group: Group) -> str:
    """What changes whenever a group's `Edited` does."""
    return group.digest(model_digest(view, group))


def edited(view: View, group: Group, replay: Callable[[], Replay], keep: bool) -> Edited:
    """A group's, as it was kept; or else from the `replay`."""
    file = view.record.folder / FOLDER / f"{edits_digest(view, group)}.edited"
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.msgpack.decode(file.read_bytes(), type=Edited)
    outcome = Edited.of(replay())
    if keep and group.deployment:
        with suppress(OSError), atomic(file) as temporary:
            temporary.write_bytes(msgspec.msgpack.encode(outcome))
    return outcome
