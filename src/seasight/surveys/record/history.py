"""The record's edits: appending them, and reading those that stand."""

import getpass
from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from typing import Any

from seasight.surveys.record.database import Record
from seasight.surveys.record.rows import Edit, EditBox

CHECK, ADD, MOVE, DELETE, RENAME = "check", "add", "move", "delete", "rename"
NAME, REJECT, COUNT, UNDO = "name", "reject", "count", "undo"
SPLIT, MERGE = "split", "merge"

DRAWN, TARGET, BESIDE, PLACE = "drawn", "target", "beside", "place"
"""The roles of an edit's boxes.

A person's own box is `drawn`. A `target` is a box that was shown to them, and that they changed. Boxes that overlapped
either, and were left alone, are `beside`. A rejected thing that never moved has its boxes as a `place`.
"""


def login_name() -> str:
    """Whose edits they are, if the user does not say."""
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError):
        return "unknown"


def append(record: Record, action: str, who: str, boxes: Iterable[EditBox] = (), **columns: Any) -> int:
    """Add an edit, and return its number. The boxes' own `edit` is ignored."""
    with record.writing():
        edit = record.add(Edit(action=action, who=who, at=datetime.now(UTC).isoformat(timespec="seconds"), **columns))
        record.for_each(f"INSERT INTO edit_boxes VALUES ({edit.id}{', ?' * 10})", (box[1:] for box in boxes))
    return edit.id


def latest(record: Record) -> int:
    """The number of the last edit, or 0."""
    return record.value("SELECT max(id) FROM edits") or 0


def undone(record: Record) -> set[int]:
    """The edits that do not stand. Undoing an undo brings its edit back."""
    numbers = set[int]()
    for number, target in sorted(record.query("SELECT id, undoes FROM edits WHERE undoes IS NOT NULL"), reverse=True):
        if number not in numbers:
            numbers.add(target)
    return numbers


def standing(record: Record, footage: Collection[int] | None = None) -> dict[int, list[Edit]]:
    """The edits that stand, in order, by the footage that they touch: this footage, or all.

    A merge of two names touches all the footage that was edited before it.
    """
    among = "footage IS NOT NULL" if footage is None else f"footage IN ({','.join(map(str, footage))})"
    sql = f"SELECT id, footage FROM edits WHERE {among} UNION SELECT edit, footage FROM edit_boxes WHERE {among}"
    touched = record.query(f"{sql} ORDER BY 1")
    gone = undone(record)
    first = {file: number for number, file in reversed(touched)}
    touched += [(merge, file) for merge, _, _ in merges(record) for file in first if first[file] < merge]
    touched.sort()
    numbers = [number for number, _ in touched if number not in gone]
    edits = {edit.id: edit for edit in record.read(Edit, "id IN (SELECT value FROM json_each(?))", numbers)}
    by_footage = defaultdict(list)
    for number, file in touched:
        if number in edits:
            by_footage[file].append(edits[number])
    return dict(by_footage)


def merges(record: Record) -> list[tuple[int, str, str]]:
    """The number, the old name and the new name of each merge that stands, in order."""
    rows = record.query("SELECT id, json_extract(cells, '$.old'), name FROM edits WHERE action = ? ORDER BY id", MERGE)
    gone = undone(record) if rows else set()
    return [row for row in rows if row[0] not in gone]


def merged(name: str, edit: int, standing_merges: Iterable[tuple[int, str, str]]) -> str:
    """What a name that was given in an edit has become."""
    for number, old, new in standing_merges:
        if number > edit and name == old:
            name = new
    return name


def classes(record: Record, actions: Collection[str] = (CHECK, ADD, MOVE, RENAME, NAME, COUNT)) -> set[str]:
    """The classes that standing edits of these kinds give, in footage that is part of the survey."""
    sql = """
        WITH stands AS (SELECT * FROM edits WHERE id NOT IN (SELECT value FROM json_each(?1))
                                              AND action IN (SELECT value FROM json_each(?2)))
        SELECT DISTINCT given.class, (SELECT coalesce(max(value), 0) FROM json_each(?3) WHERE value < edit) FROM (
            SELECT edit_boxes.footage, class, edit FROM edit_boxes JOIN stands ON id = edit WHERE role = 'drawn'
            UNION SELECT touched.footage, name, edit FROM (SELECT DISTINCT edit, footage FROM edit_boxes) AS touched
                JOIN stands ON id = edit WHERE name NOT NULL
            UNION SELECT footage, name, id FROM stands WHERE count NOT NULL
                AND id IN (SELECT max(id) FROM stands WHERE action = 'count' GROUP BY footage, frame, name)
        ) AS given JOIN footage ON footage.id = given.footage WHERE NOT forgotten
    """
    renamed = merges(record)
    rows = record.query(sql, list(undone(record)), list(actions), [number for number, _, _ in renamed])
    return {merged(name, last_merge_before, renamed) for name, last_merge_before in rows}


def has_other_names(record: Record, known: Collection[str]) -> bool:
    """Whether a standing edit gives a name besides these, in footage that is part of the survey. It is quick."""
    other = "NOT IN (SELECT value FROM json_each(?1))"
    stands = "NOT IN (SELECT value FROM json_each(?2)) AND footage IN (SELECT id FROM footage WHERE NOT forgotten)"
    named = f"SELECT id FROM edits WHERE action = 'name' AND name {other}"
    sql = f"""
        SELECT 1 FROM edits WHERE (action = 'rename' OR count NOT NULL) AND name {other} AND id {stands}
        UNION ALL SELECT 1 FROM edit_boxes WHERE role = 'drawn' AND class {other} AND edit {stands}
        UNION ALL SELECT 1 FROM edit_boxes WHERE EXISTS ({named}) AND edit IN ({named}) AND edit {stands}
        LIMIT 1
    """
    return bool(record.value(sql, list(known), list(undone(record))))


def boxes_by_edit(record: Record, footage: Collection[int]) -> dict[int, list[EditBox]]:
    """The boxes that each edit has in this footage."""
    boxes = defaultdict(list)
    sql = "SELECT * FROM edit_boxes WHERE footage IN (SELECT value FROM json_each(?)) ORDER BY rowid"
    for row in record.query(sql, list(footage)):
        boxes[row[0]].append(EditBox(*row))
    return dict(boxes)
