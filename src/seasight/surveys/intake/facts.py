"""Joining the rows of the user's sheet to the survey's footage.

A sheet may cover one card or the whole season, so footage that a new sheet does not name keeps what it had.
"""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from seasight.errors import SeasightError, log, some
from seasight.files import as_text
from seasight.surveys.intake.sheet import Facts, SheetRow
from seasight.surveys.record import Record
from seasight.surveys.record.locating import FootageIndex, folded_parts
from seasight.surveys.record.rows import Footage
from seasight.tables import LINE, Sheet, sheet_of


def apply_sheet(record: Record, file: Path, rows: Sequence[SheetRow], given: Collection[int], is_new: bool) -> None:
    """Store the sheet, and what it says of each file.

    Args:
        given: The footage that this command names.
        is_new: This command names the sheet too. It is then a mistake if it names no file.
    """
    footage = record.read(Footage)
    path = as_text(file)
    described = [each for each in footage if each.sheet == path]
    texts = {_text(row.typed) for row in rows}
    brings_footage = any(each.id in given and each.sheet is None for each in footage)
    is_edited = bool(described) and (not brings_footage or any(each.sheet_row in texts for each in described))
    for each in () if is_edited else described:  # another card's sheet has taken its place
        record.change(each, sheet=f"{path} (replaced)")
    before = stored_sheet(record, file)
    old_rows = {_text(cells) for cells in before.cells.drop(LINE).to_dicts()} if before else set()
    joined = _Joiner(file, FootageIndex(footage), given, is_edited, old_rows).join(rows, footage)
    if not joined and is_new:
        raise SeasightError(f"{file} names none of the files, such as {footage[-1].name}. Check its column of names.")
    record.query("DELETE FROM sheet")
    record.for_each("INSERT INTO sheet VALUES (?, ?, ?)", ((r.line, *cell) for r in rows for cell in r.typed.items()))
    stored = read_facts(record)
    replaces = is_edited and any(each in joined for each in described)
    for each in footage:
        if each in joined:
            facts: Facts = {}
            for row in joined[each]:
                facts |= {name: value for name, value in row.facts.items() if value is not None or name not in facts}
            if list(facts.items()) != list(stored.get(each.id, {}).items()):
                store_facts(record, each, facts)
            record.change(each, sheet=path, sheet_row=_text(joined[each][-1].typed))
        elif replaces and each.sheet == path:
            store_facts(record, each, {})
            record.change(each, sheet=None, sheet_row=None)
    used = {row for own in joined.values() for row in own}
    if is_new and (strays := [_path(row) for row in rows if row not in used]):
        log.warning("In %s, but not in the survey so far: %s.", file.name, some(strays))
    if bare := [each.name for each in footage if each.id in given and each.sheet is None]:
        log.warning("%s has no row for %s.", file.name, some(bare))


def stored_sheet(record: Record, file: Path) -> Sheet | None:
    """The record's copy of the latest sheet."""
    rows = defaultdict[int, dict[str, str]](dict)
    for line, heading, value in record.query("SELECT line, heading, value FROM sheet ORDER BY rowid"):
        rows[line][heading] = value or ""
    cells = [list(row.values()) for row in rows.values()]
    return sheet_of(file, list(rows[min(rows)]), list(rows), cells, ",") if rows else None


def read_facts(record: Record) -> dict[int, Facts]:
    """What sheets have said of each file, by its id."""
    facts = defaultdict[int, Facts](dict)
    for footage, heading, value in record.query("SELECT footage, heading, value FROM facts ORDER BY footage, position"):
        facts[footage][heading] = value
    return dict(facts)


def store_facts(record: Record, footage: Footage, facts: Facts) -> None:
    """Replace a file's facts."""
    record.query("DELETE FROM facts WHERE footage = ?", footage.id)
    rows = ((footage.id, position, *fact) for position, fact in enumerate(facts.items()))
    record.for_each("INSERT INTO facts VALUES (?, ?, ?, ?)", rows)


def clear_facts(record: Record) -> None:
    """Drop all that sheets have said."""
    for statement in ("DELETE FROM facts", "DELETE FROM sheet", "UPDATE footage SET sheet = NULL, sheet_row = NULL"):
        record.query(statement)


@dataclass(frozen=True, eq=False)
class _Joiner:
    """`is_edited`: the sheet is one that the survey has read before, not another card's. It had `old_rows`."""

    file: Path
    index: FootageIndex
    given: Collection[int]
    is_edited: bool
    old_rows: Collection[str]

    def join(self, rows: Sequence[SheetRow], footage: Sequence[Footage]) -> dict[Footage, list[SheetRow]]:
        """The rows about each file, the most particular last."""
        ranked = defaultdict(list)
        own_rows = dict[Footage, SheetRow]()
        by_stem = _by_start_of_name(footage)
        candidates = {row: self._in_reach(row, self.index.files(_path(row))) if row.file else [] for row in rows}
        if self._is_one_cards(candidates):
            candidates = {row: list(filter(self._is_free, files)) for row, files in candidates.items()}
        for row in sorted(rows, key=lambda row: (len(candidates[row]), -len(_path(row)))):
            if left := [each for each in candidates[row] if each not in own_rows]:
                own_rows[each := self._choose(row, left)] = row
                ranked[each].append((0, row))
            elif candidates[row] and row.facts != (first := own_rows[candidates[row][0]]).facts:
                raise self._twice(first, row, candidates[row][0])
            elif not candidates[row]:
                for each, depth in self._members(row, by_stem).items():
                    ranked[each].append((depth, row))
        for each, pairs in ranked.items():
            pairs.sort(key=lambda pair: (-pair[0], len(_path(pair[1]))))
            for (depth, row), (other_depth, other) in pairwise(pairs):
                if (depth, len(_path(row))) == (other_depth, len(_path(other))) and row.facts != other.facts:
                    raise self._twice(row, other, each)
        return {each: [row for _, row in pairs] for each, pairs in ranked.items()}

    def _members(self, row: SheetRow, by_stem: dict[str, list[Footage]]) -> dict[Footage, int]:
        """The files of a row for a folder, or for a deployment that a folder or some files are named after."""
        members = self.index.under(_path(row))
        if not (row.file or row.folder):
            members |= dict.fromkeys(by_stem.get(_path(row).casefold(), ()), 0)
        if self.is_edited or not any(each.id in self.given for each in members):
            return {each: members[each] for each in self._in_reach(row, list(members))}
        return {each: depth for each, depth in members.items() if self._is_free(each)}

    def _in_reach(self, row: SheetRow, footage: list[Footage]) -> list[Footage]:
        """Reading a sheet again takes no footage from other sheets, unless a new row can mean nothing else."""
        own = [each for each in footage if each.sheet in {None, as_text(self.file)}]
        return own if self.is_edited and (own or _text(row.typed) in self.old_rows) else footage

    def _is_one_cards(self, candidates: dict[SheetRow, list[Footage]]) -> bool:
        """A new sheet with names that fit this card and an earlier one alike says nothing of the earlier one."""
        in_both = [files for files in candidates.values() if len(set(map(self._is_free, files))) > 1]
        named_alone = {files[0] for files in candidates.values() if len(files) == 1}
        return not self.is_edited and any(named_alone.isdisjoint(files) for files in in_both)

    def _is_free(self, footage: Footage) -> bool:
        return footage.id in self.given or footage.sheet is None

    def _choose(self, row: SheetRow, rivals: list[Footage]) -> Footage:
        """Of files with the same name, the one that this sheet came with, or that this row meant before."""
        given = [each for each in rivals if each.id in self.given]
        as_before = [each for each in rivals if each.sheet_row == _text(row.typed)]
        in_sheet = [each for each in rivals if each.sheet == as_text(self.file)]
        is_settled = all(each.sheet or each.id not in self.given for each in rivals)
        live = [each for each in rivals if not each.forgotten]
        for choice in (rivals, live, [] if self.is_edited else given, as_before, in_sheet if is_settled else []):
            if len(choice) == 1:
                return choice[0]
        first, second = (_shortest_name(each, rivals) for each in rivals[:2])
        raise SeasightError(f"{self.file} names {_path(row)}, which could be {first} or {second}. Add the folder.")

    def _twice(self, first: SheetRow, second: SheetRow, footage: Footage) -> SeasightError:
        lines = " and ".join(map(str, sorted([first.line, second.line])))
        return SeasightError(f"Lines {lines} of {self.file} are both about {footage.name}. Give each its own file.")


def _by_start_of_name(footage: Sequence[Footage]) -> dict[str, list[Footage]]:
    """`NW01_L_1.mp4` is under `nw01`, `nw01_l` and `nw01_l_1`."""
    found = defaultdict(list)
    for each in footage:
        name = folded_parts(each.origin)[-1]
        for gap in re.finditer(r"[\W_]", name):
            found[name[: gap.start()]].append(each)
    return found


def _shortest_name(footage: Footage, rivals: Sequence[Footage]) -> str:
    is_ambiguous = any(other.name.endswith(f"/{footage.name}") for other in rivals)
    return "/".join(Path(footage.origin).parts[-footage.name.count("/") - 2 :]) if is_ambiguous else footage.name


def _path(row: SheetRow) -> str:
    return "/".join(filter(None, (row.folder, row.file))) or row.facts["deployment"] or ""


def _text(cells: Facts) -> str:
    return json.dumps([cell for cell in cells.values() if cell], ensure_ascii=False)
