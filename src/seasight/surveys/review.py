"""The review sheet: the frames that set each MaxN, and the true counts that a person enters beside them."""

import csv
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from typing import Self

import polars as pl

from seasight.datasets.names import join_names, spellings
from seasight.errors import SeasightError, UnreadableError, log
from seasight.files import atomic, read_text
from seasight.surveys.observing import Job
from seasight.tables import LINE, find_header, inert, plain_name, read_sheet, rows_of, write_csv

FILE = "review.csv"
_OURS = ("deployment", "class", "file", "frame", "time", "model_count", "picture", "video_id")
_NEEDED, _KEY = ("file", "frame", "class", "true_count"), ("file", "frame", "class", "picture")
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
        sheet = read_sheet(file, _NEEDED)
        counts = sheet.numbers(["true_count"], required=False)["true_count"]
        entered = pl.lit(counts).is_not_null()
        sheet.refuse(entered & pl.lit((counts < 0) | (counts % 1 != 0)), "true_count", "which is not a count")
        for name in ("file", "frame", "class"):
            sheet.refuse(entered & pl.col(name).is_null(), name, "and a row with a true count needs one")
        sheet = type(sheet)(file, sheet.cells.with_columns(counts).filter(entered), sheet.separator)
        rows = sheet.cells.with_columns(sheet.numbers(["frame"])).to_dicts()
        by_name = join_names({row["file"] for row in rows}, [job.source.name for job in videos])
        ids, spelled = {video_id(job) for job in videos}, spellings((row["class"] for row in rows), classes)
        for row in rows:
            named = [video_id(videos[position]) for position in by_name[row["file"]]]
            video = (row.get("video_id") or "").lower() or (named[0] if len(named) == 1 else None)
            kind = spelled.get(row["class"])
            if video not in ids or kind is None:
                log.warning(
                    "Line %d of %s is kept but not used: this survey has no such video or class.", row[LINE], FILE
                )
            elif entries[video, kind].setdefault(int(row["frame"]), int(row["true_count"])) != row["true_count"]:
                raise SeasightError(f"Line {row[LINE]} of {file} gives a frame a second true count. Keep one of them.")
        return cls(file, entries)

    def write(self) -> None:
        """Replace the rows that nobody has written in by the proposed frames. If they are the same, write nothing.

        All else stays as it is now: every cell, a title, the person's own columns and the separator.
        """
        if not self.file.exists():
            write_csv(pl.DataFrame(self.proposed, dict.fromkeys(_COLUMNS, pl.String)), self.file)
            return
        text = read_text(self.file)
        if not (header := find_header(text, _NEEDED, {})):
            raise UnreadableError(self.file, f"it has no header row with {', '.join(_NEEDED)}")
        (separator, position), rows = header, [row for _, row in rows_of(text, header[0])]
        names = [plain_name(cell) for cell in rows[position]]

        def is_ours(row: list[str]) -> bool:
            return not any(cell.strip() for name, cell in zip_longest(names, row, fillvalue="") if name not in _OURS)

        def keys(listed: list[list[str]]) -> list[tuple[str, ...]]:
            return [tuple(cell for name, cell in zip(names, row, strict=False) if name in _KEY) for row in listed]

        old = [row for row in rows[position + 1 :] if any(row)]
        kept = [row for row in old if not is_ours(row)]
        new, taken = [[inert(row.get(name, "")) for name in names] for row in self.proposed], set(keys(kept))
        new = [row for row, key in zip(new, keys(new), strict=True) if key not in taken]
        if set(keys(kept + new)) != set(keys(old)):
            with atomic(self.file) as temporary, temporary.open("w", encoding="utf-8-sig", newline="") as stream:
                csv.writer(stream, delimiter=separator).writerows([*rows[: position + 1], *kept, *new])
