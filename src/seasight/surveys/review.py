"""The review sheet: the frames that set each MaxN, and the true counts that a person enters beside them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import polars as pl

from seasight.datasets.names import join_names
from seasight.errors import SeasightError, log
from seasight.surveys.observing import Job
from seasight.tables import LINE, read_sheet, write_csv

FILE = "review.csv"
_OURS = ("deployment", "class", "file", "frame", "time", "model_count", "picture", "video_id")
_COLUMNS = (*_OURS[:6], "true_count", "notes", *_OURS[6:])


def video_id(job: Job) -> str:
    """What tells this video from another card's of the same name. The letter keeps a spreadsheet from rounding it."""
    return f"v{job.identity[:10]}"


@dataclass(eq=False)
class Review:
    """What a person has entered.

    Attributes:
        entries: By video id and class, the true count at each frame.
        proposed: Rows for the frames that are still to be checked.
    """

    file: Path
    entries: dict[tuple[str, str], dict[int, int]]
    proposed: list[dict[str, str]] = field(default_factory=list)

    @classmethod
    def read(cls, folder: Path, videos: Sequence[Job], classes: Sequence[str]) -> Self:
        """The entries in a survey's sheet, if it has one. A row that a person added needs no video id."""
        file, entries = folder / FILE, defaultdict[tuple[str, str], dict[int, int]](dict)
        if not file.exists():
            return cls(file, entries)
        sheet = read_sheet(file, ("file", "frame", "class", "true_count"))
        counts = sheet.numbers(["true_count"], required=False)["true_count"]
        entered = pl.lit(counts).is_not_null()
        sheet.refuse(entered & pl.lit((counts < 0) | (counts % 1 != 0)), "true_count", "which is not a count")
        for name in ("file", "frame", "class"):
            sheet.refuse(entered & pl.col(name).is_null(), name, "and a row with a true count needs one")
        sheet = type(sheet)(file, sheet.cells.with_columns(counts).filter(entered), sheet.separator)
        rows = sheet.cells.with_columns(sheet.numbers(["frame"])).to_dicts()
        by_name = join_names({row["file"] for row in rows}, [job.source.name for job in videos])
        ids, spelled = {video_id(job) for job in videos}, {name.casefold(): name for name in classes}
        for row in rows:
            named = [video_id(videos[position]) for position in by_name[row["file"]]]
            video = (row.get("video_id") or "").lower() or (named[0] if len(named) == 1 else None)
            kind = row["class"] if row["class"] in classes else spelled.get(row["class"].casefold())
            if video not in ids or kind is None:
                log.warning(
                    "Line %d of %s is kept but not used: this survey has no such video or class.", row[LINE], FILE
                )
            elif entries[video, kind].setdefault(int(row["frame"]), int(row["true_count"])) != row["true_count"]:
                raise SeasightError(f"Line {row[LINE]} of {file} gives a frame a second true count. Keep one of them.")
        return cls(file, entries)

    def write(self) -> None:
        """Keep every row in which a person has written, as it is now, and list the proposed frames after those.

        The file is left untouched if it already lists them.
        """
        old = read_sheet(self.file, ("file", "frame", "class")).cells.drop(LINE) if self.file.exists() else None
        proposed = pl.DataFrame(self.proposed, dict.fromkeys(_COLUMNS, pl.String))
        if old is None:
            write_csv(proposed, self.file)
            return
        written = pl.any_horizontal(pl.exclude(_OURS).is_not_null())
        table = pl.concat([old.filter(written), proposed], how="diagonal")
        repeated = ~pl.struct("video_id", "frame", "class").is_first_distinct() & ~written
        table = table.filter(~repeated)
        if _listed(table) != _listed(old):
            write_csv(table, self.file)


def _listed(table: pl.DataFrame) -> Iterable[object]:
    return set(table.select(name for name in ("picture", "frame", "class") if name in table.columns).rows())
