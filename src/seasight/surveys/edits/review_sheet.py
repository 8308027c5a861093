"""`review.csv`, in which releases before 0.4 had people enter true counts. What a survey's still holds is taken in."""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

import polars as pl

from seasight.datasets.names import spellings
from seasight.errors import SeasightError, UnreadableError, log
from seasight.outputs import OutputFolder
from seasight.surveys.edits.editor import Spot, spot_in
from seasight.surveys.edits.verdicts import BOX, QUESTION, verdict, verdict_boxes
from seasight.surveys.record import Record, history
from seasight.surveys.record.locating import FootageIndex
from seasight.surveys.record.rows import Edit, Footage
from seasight.surveys.record.view import View
from seasight.tables import LINE, Sheet, find_header, plain_name, rows_of, sheet_at, sheet_texts

FILE = "review.csv"
_OURS = ("deployment", "class", "file", "frame", "time", "model_count", "picture", "video_id", BOX, QUESTION)
_NEEDED = ("file", "frame", "class", "true_count")
_COLUMNS = (*_OURS[:6], "true_count", "notes", *_OURS[6:8])

Cells = dict[str, str]
"""A row's cells that are not empty, by their headings as the person wrote them."""


@dataclass(frozen=True, eq=False)
class ReviewSheet:
    """The file as it is: the rows above the header, the headings, and the other rows by their line numbers."""

    file: Path
    text: str
    separator: str
    title: list[list[str]]
    headings: list[str]
    rows: dict[int, list[str]]

    @classmethod
    def read(cls, folder: Path) -> "ReviewSheet":
        if not (file := folder / FILE).exists() or not file.stat().st_size:
            return cls(file, "", ",", [], list(_COLUMNS), {})
        (text,) = sheet_texts(file)
        if not (header := find_header(text, _NEEDED, {})):
            raise UnreadableError(file, f"it has no header row with {', '.join(_NEEDED)}")
        (separator, position), rows = header, list(rows_of(text, header[0]))
        body = {line: row for line, row in rows[position + 1 :] if any(row) and row != rows[position][1]}
        return cls(file, text, separator, [row for _, row in rows[:position]], rows[position][1], body)

    def cells(self, row: Sequence[str]) -> Cells:
        """A column without a heading goes by its number."""
        pairs = enumerate(zip_longest(self.headings, row, fillvalue=""), 1)
        return {heading.strip() or f"column {i}": cell for i, (heading, cell) in pairs if cell.strip()}

    def check(self) -> None:
        """Stop at the first mistake."""
        self.true_counts()
        for line, row in self.rows.items():
            verdict(plain_cells(self.cells(row)), f"Line {line} of {self.file}")

    def true_counts(self) -> dict[int, tuple[int, int]]:
        """The frame and the count of each line that has one."""
        if not self.rows:
            return {}
        sheet = sheet_at(self.file, self.text, (self.separator, len(self.title)), {})
        counts = sheet.numbers(["true_count"], required=False)["true_count"]
        entered = pl.lit(counts).is_not_null()
        sheet.refuse(entered & pl.lit((counts < 0) | (counts % 1 != 0)), "true_count", "which is not a count")
        for name in ("file", "frame", "class"):
            sheet.refuse(entered & pl.col(name).is_null(), name, "and a row with a true count needs one")
        sheet = Sheet(self.file, sheet.cells.with_columns(counts).filter(entered), sheet.separator)
        rows = sheet.cells.with_columns(sheet.numbers(["frame"]))[LINE, "frame", "true_count"].rows()
        return {line: (int(frame), int(count)) for line, frame, count in rows}


def take_entries(view: View, who: str) -> None:
    """Append what has been written in the file since it was last read. An emptied row withdraws its entry."""
    record = view.record
    sheet = ReviewSheet.read(view.record.folder)
    sheet.check()
    counts = sheet.true_counts()
    entries = _entries(record)
    last_read = {key: json.loads(cells) for key, cells in record.query("SELECT * FROM review_rows")}
    rows = defaultdict(list)
    finder = _Finder(view)
    for line, row in sheet.rows.items():
        cells = sheet.cells(row)
        rows[_key(cells)].append((line, cells))
    with record.writing():
        for key, alike in rows.items():
            line, cells = _merged(alike, counts, sheet.file)
            before = plain_cells(last_read.get(key, {}))
            is_answered = verdict(plain_cells(cells)) != verdict(before)
            if is_answered and _take_verdict(record, who, cells, finder, line):
                record.query("INSERT OR REPLACE INTO review_rows VALUES (?, ?)", key, cells)
                if line not in counts and "true_count" not in before:
                    continue  # that edit holds the whole row, so one undo takes it back
            is_new = own_cells(cells) != own_cells(last_read.get(key, {}))
            was_unused = key in entries and entries[key].footage is None and line in counts
            if not (is_new or was_unused):
                continue
            place = finder.place(cells, *counts[line], line) if line in counts else {}
            if place or is_new:
                if not place and key in entries:
                    place = _withdrawal(entries[key])
                history.append(record, history.COUNT, who, cells=cells, **place)
                record.query("INSERT OR REPLACE INTO review_rows VALUES (?, ?)", key, cells)
        added = [key for key, alike in rows.items() if key not in last_read and alike[0][0] in counts]
        for key, entry in entries.items():
            if key not in rows and entry.count is not None and any(_is_amended(key, other) for other in added):
                kept = {name: cell for name, cell in (entry.cells or {}).items() if plain_name(name) in _OURS}
                history.append(record, history.COUNT, who, cells=kept, **_withdrawal(entry))


def _take_verdict(record: Record, who: str, cells: Cells, finder: "_Finder", line: int) -> bool:
    """Undo the row's earlier answer, and append its present one. Returns whether there is one that can be used."""
    gone = history.undone(record)
    row = plain_cells(cells)
    for edit in record.read(Edit, "action IN (?, ?) AND cells NOT NULL", history.NAME, history.REJECT):
        if edit.id not in gone and _key(edit.cells or {}) == _key(cells):
            history.append(record, history.UNDO, who, undoes=edit.id)
    if not (answer := verdict(row)) or not (spot := finder.spot(row, int(float(row["frame"].replace(",", "."))), line)):
        return False
    is_animal, name = answer
    kept = {heading: cell for heading, cell in cells.items() if plain_name(heading) != "true_count"}
    action, given = (history.NAME, finder.spelled(name)) if is_animal else (history.REJECT, None)
    history.append(record, action, who, verdict_boxes(row, spot, is_animal), name=given, cells=kept)
    return True


def _withdrawal(entry: Edit) -> dict[str, Any]:
    """Columns for an edit that takes back an entry's count."""
    if entry.count is not None:
        file = plain_cells(entry.cells or {})["file"]
        log.warning("The count of %d %s in frame %d of %s is withdrawn.", entry.count, entry.name, entry.frame, file)
    return {name: getattr(entry, name) for name in ("footage", "frame", "time", "name")}


def _is_amended(gone: str, added: str) -> bool:
    """Whether a row that has gone and one that is new differ in just their video, their frame or their class."""
    return sum(a != b for a, b in zip(json.loads(gone), json.loads(added), strict=False)) == 1


def retire(folder: OutputFolder, record: Record) -> None:
    """Move the file to `earlier/` once the record has it all. It stays while a count in it awaits its video."""
    if (folder / FILE).exists():
        unused = [edit for edit in _entries(record).values() if edit.footage is None]
        if not any("true_count" in plain_cells(edit.cells or {}) for edit in unused):
            with suppress(SeasightError):  # it is open in another program, and goes next time
                folder.set_aside(FILE)


class _Finder:
    """The frame and class that a row is about."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._footage = list[Footage]()

    def place(self, cells: Cells, frame: int, count: int, line: int) -> dict[str, Any]:
        """Columns for an edit; none if the survey does not have the row's video."""
        row = plain_cells(cells)
        if (spot := self.spot(row, frame, line)) is None:
            return {}
        name = self.spelled(row["class"])
        return {"footage": spot.footage.id, "frame": frame, "time": spot.time, "name": name, "count": count}

    def spelled(self, written: str) -> str:
        """The class as the survey has it."""
        name = " ".join(written.split())
        return spellings([name], self._view.classes(), self._view.settings.common_names).get(name, name)

    def spot(self, row: Cells, frame: int, line: int) -> Spot | None:
        """The row's frame. If the survey does not have it, the user is told."""
        if (spot := self._spot(row, frame)) is None:
            log.warning("Line %d of %s is kept but not used: this survey has no such video or frame.", line, FILE)
        return spot

    def _spot(self, row: Cells, frame: int) -> Spot | None:
        self._footage = self._footage or self._view.record.read(Footage)
        if video := row.get("video_id", "").lower():
            files = [file for file in self._footage if file.video_id == video]
            if files and not FootageIndex(files).files(row["file"]):
                raise SeasightError(
                    f"A row of {FILE} for {row['file']} has the video_id of {files[0].name}. Empty that."
                )
        else:
            files = [file for file in self._footage if file.name == row["file"]]
            files = files or FootageIndex(self._footage).files(row["file"])
        try:
            return spot_in(self._view, files[0], frame) if len(files) == 1 else None
        except SeasightError:
            return None


def _entries(record: Record) -> dict[str, Edit]:
    """The latest entry that stands for each row."""
    gone = history.undone(record)
    edits = record.read(Edit, "cells NOT NULL AND action != ? ORDER BY id", history.CHECK)
    return {_key(edit.cells or {}): edit for edit in edits if edit.id not in gone}


def _merged(alike: Sequence[tuple[int, Cells]], counts: dict[int, tuple[int, int]], file: Path) -> tuple[int, Cells]:
    """Of rows about the same frame and class: the line with the count, and all their cells."""
    counted = [line for line, _ in alike if line in counts]
    if len({counts[line] for line in counted}) > 1:
        raise SeasightError(f"Line {counted[-1]} of {file} gives a frame a second true count. Keep one of them.")
    return next(iter(counted), alike[0][0]), {name: cell for _, cells in alike for name, cell in cells.items()}


def plain_cells(cells: Cells) -> Cells:
    """By plain names, and without the apostrophe that keeps a spreadsheet from running a cell."""
    return {plain_name(name): cell.strip().removeprefix("'") for name, cell in cells.items()}


def own_cells(cells: Cells) -> Cells:
    """What a person wrote."""
    return {name: cell for name, cell in plain_cells(cells).items() if name not in _OURS}


def _key(cells: Cells) -> str:
    row = plain_cells(cells)
    frame = row.get("frame", "").replace(",", ".").removesuffix(".0")
    place = [row.get("video_id") or row.get("file", ""), frame, row.get(BOX) or row.get("class", "")]
    return json.dumps([part.casefold() for part in place] if all(place) else row, ensure_ascii=False)
