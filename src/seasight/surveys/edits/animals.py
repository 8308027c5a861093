"""Animals' ids, and the boxes that they stand for.

An animal is a track, or one box in a still. Its id gives the file, the frame and the corner of its first box, and
ends in `-p` if no model found it.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from seasight.errors import SeasightError
from seasight.surveys.record.history import BESIDE, DRAWN, TARGET, undone
from seasight.surveys.record.rows import EditBox, Footage
from seasight.surveys.record.view import Group, View

BY_PERSON = "-p"
_ID = re.compile(r"([0-9a-f]{12})-(\d+)-(\d+)-(\d+)(-p)?(?:-(\d+))?")
_CORNER = "CAST(max(x1, 0) AS INTEGER) = ? AND CAST(max(y1, 0) AS INTEGER) = ?"
_WITH_NEIGHBOURS = """
    SELECT own.box = other.box, analyses.footage, other.frame, time, other.x1, other.y1, other.x2, other.y2, other.class
    FROM boxes AS own JOIN boxes AS other USING (analysis, frame) JOIN frames USING (analysis, frame)
        JOIN analyses ON analyses.id = own.analysis
    WHERE {} AND min(own.score, other.score) >= ? AND (own.box = other.box OR
        (other.x1 < own.x2 AND own.x1 < other.x2 AND other.y1 < own.y2 AND own.y1 < other.y2))
"""


def animal_id(tag: str, frame: int, x1: float, y1: float) -> str:
    """The id of an animal whose first box is this. Of several with one id, the second gets `-2`."""
    return f"{tag}-{frame}-{int(max(x1, 0))}-{int(max(y1, 0))}"


@dataclass(frozen=True, eq=False)
class Animal:
    """An id, taken apart."""

    id: str
    footage: Footage
    frame: int
    corner: tuple[int, int]
    by_person: bool
    number: int

    @classmethod
    def of(cls, view: View, text: str) -> "Animal":
        found = _ID.fullmatch(str(text).strip().lower())
        if not found or not (files := view.record.read(Footage, "tag = ? AND NOT forgotten", found[1])):
            raise _unknown(text)
        return cls(text, files[0], int(found[2]), (int(found[3]), int(found[4])), bool(found[5]), int(found[6] or 1))

    def boxes(self, view: View, group: Group) -> list[EditBox]:
        """Its boxes as targets, and the model's other boxes that overlap them."""
        return list(self._drawn(view) if self.by_person else self._found(view, group))

    def _found(self, view: View, group: Group) -> Iterable[EditBox]:
        record = view.record
        sql = f"SELECT box, track FROM boxes WHERE analysis = ? AND frame = ? AND score >= ? AND {_CORNER} ORDER BY box"
        rows = record.query(sql, self.footage.analysis, self.frame, view.conf, *self.corner)
        if len(rows) < self.number:
            raise _unknown(self.id)
        box, track = rows[self.number - 1]
        if track is None:
            own = "own.analysis = ? AND own.frame = ? AND own.box = ?"
            values: list[object] = [self.footage.analysis, self.frame, box]
        else:
            own = "own.analysis IN (SELECT value FROM json_each(?)) AND own.track = ?"
            values = [[part.analysis.id for part in group.parts if part.analysis], track]
        for is_own, *place in record.query(_WITH_NEIGHBOURS.format(own), *values, view.conf):
            yield EditBox(0, 0, TARGET if is_own else BESIDE, *place)

    def _drawn(self, view: View) -> Iterable[EditBox]:
        """A box that a person drew; or the path of an animal that they named, and that this model has not found."""
        record = view.record
        gone = undone(view.record)
        sql = (
            f"SELECT * FROM edit_boxes WHERE footage = ? AND frame = ? AND role IN (?, ?) AND {_CORNER} ORDER BY rowid"
        )
        rows = [EditBox(*row) for row in record.query(sql, self.footage.id, self.frame, DRAWN, TARGET, *self.corner)]
        distinct = {box.corners: box for box in rows if box.edit not in gone}
        if len(distinct) < self.number:
            raise _unknown(self.id)
        box = list(distinct.values())[self.number - 1]
        if box.role == DRAWN or not self.footage.is_video:
            return [box._replace(role=TARGET)]
        sql = "SELECT * FROM edit_boxes WHERE footage = ? AND edit = ? AND animal = ? AND role = ?"
        files = [part.footage.id for part in view.group_of(self.footage).parts]
        return [EditBox(*row) for file in files for row in record.query(sql, file, box.edit, box.animal, TARGET)]


def _unknown(text: str) -> SeasightError:
    return SeasightError(f"This survey has no animal '{text}'. Take it from the present detections.csv.")
