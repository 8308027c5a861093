"""Tables of one group of frames that are kept beside the survey's own. Deleting them costs only time."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import polars as pl

from seasight.counting.tracks import TRACKER_VERSION
from seasight.files import atomic
from seasight.surveys.record.view import Group, View
from seasight.version import __version__

FOLDER = ".seasight-frames"


def model_digest(view: View, group: Group) -> str:
    """What changes with a group's frames, or the model's boxes and tracks. Of the edits, only a split changes it."""
    options = view.conf, view.settings.confirm, view.swimming, [part.limits for part in group.parts]
    return group.digest(__version__, TRACKER_VERSION, options, view.settings.crops_made, edited=False)


def model_piece(view: View, group: Group, kind: str) -> Path:
    """The file for a table that holds for as long as the `model_digest` does."""
    return view.record.folder / FOLDER / f"{model_digest(view, group)}.{kind}.parquet"


def kept(file: Path, make: Callable[[], pl.DataFrame]) -> pl.DataFrame:
    """The table in a file; or else the one that `make` gives, which is put there if it can be."""
    with suppress(OSError, pl.exceptions.PolarsError):
        return pl.read_parquet(file.read_bytes()).rechunk()
    table = make()
    with suppress(OSError):
        write_parquet(table, file)
    return table


def write_parquet(table: pl.DataFrame, file: Path) -> None:
    """Write atomically, in the form that is quickest to write and read."""
    with atomic(file) as temporary:
        table.write_parquet(temporary, compression="lz4", statistics=False)


def recalled(view: View, group: Group, kind: str, read: Callable[[], pl.DataFrame]) -> pl.DataFrame:
    """What `read` takes from the record. A deployment's is kept: Parquet gives it back in a twentieth of the time."""
    return kept(model_piece(view, group, kind), read) if group.deployment else read()
