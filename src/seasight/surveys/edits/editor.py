"""Appending a person's edits. Each is stored with the pixels that it is about, so it outlives the model's boxes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from seasight.boxes import Boxes, iou
from seasight.datasets.dataset import MAX_BOXES
from seasight.datasets.names import spellings
from seasight.errors import SeasightError
from seasight.surveys.edits.animals import Animal
from seasight.surveys.record import crops, history
from seasight.surveys.record.history import BESIDE, DRAWN, PLACE, TARGET
from seasight.surveys.record.limiting import limits_of
from seasight.surveys.record.locating import FootageIndex
from seasight.surveys.record.rows import Edit, EditBox, Footage
from seasight.surveys.record.view import Group, View

SAME_BOX = 0.5
"""The intersection over union from which two boxes are of one animal."""

NOT_AN_ANIMAL = "not an animal"
"""What is suggested for a box that resembles rejected ones. Giving an animal this name rejects it."""

_STILL_SECONDS = 1.0  # what keeps its place for this long is taken to be a fixture of the scene


@dataclass(frozen=True, eq=False)
class Spot:
    """A frame of a file, sampled or not. `size` is None where it is not known."""

    footage: Footage
    frame: int
    time: float
    size: tuple[int, int] | None


@dataclass(frozen=True, eq=False)
class Editor:
    """One person's edits. Each method returns the number of the edit that it appended."""

    view: View
    who: str

    def spot(self, file: str, frame: int | None) -> Spot:
        """The frame of this number in the file of this name."""
        record = self.view.record
        files = record.read(Footage, "name = ? AND NOT forgotten", str(file))
        files = files or FootageIndex(record.read(Footage, "NOT forgotten")).files(str(file))
        if len(files) != 1:
            cause = f"could be {files[0].name} or {files[1].name}" if files else "is not in this survey"
            raise SeasightError(f"{file} {cause}. Give a name from the survey's tables.")
        return spot_in(self.view, files[0], frame or 0)

    def check(self, spot: Spot, boxes: Boxes) -> int:
        """These are all the animals in the frame, of those that the limits in force let the person see."""
        limits = limits_of(self.view.record, self.view.settings, self.view.model.classes, [spot.footage.id])
        own = limits[spot.footage.id]
        return self._append(history.CHECK, spot, self._drawn(spot, boxes), cells=own.written._asdict() if own else None)

    def add(self, spot: Spot, corners: ArrayLike, name: str) -> int:
        """There is an animal here too."""
        drawn = self._drawn(spot, _one_box(corners, name))
        return self._append(history.ADD, spot, [*drawn, *self._beside(spot, drawn)])

    def move(self, spot: Spot, corners: ArrayLike, to: ArrayLike) -> int:
        """A box belongs in another place."""
        target = self._target(spot, corners)
        boxes = [target, *self._drawn(spot, _one_box(to, target.name))]
        return self._append(history.MOVE, spot, [*boxes, *self._beside(spot, boxes)])

    def change(self, spot: Spot, corners: ArrayLike, name: str | None) -> int:
        """One box is of another class, or without a name, of no animal."""
        boxes = [self._target(spot, corners)]
        boxes += self._beside(spot, boxes)
        if name is None:
            return self._append(history.DELETE, spot, boxes)
        return self._append(history.RENAME, spot, boxes, name=self._spelled([name])[0])

    def name(self, animals: Iterable[str], name: str) -> int:
        """Animals are of this class, in all their frames."""
        if " ".join(str(name).casefold().split()) == NOT_AN_ANIMAL:
            return self.reject(animals, None)
        boxes = [box for own in self._boxes_of(animals) for box in own]
        return history.append(self.view.record, history.NAME, self.who, boxes, name=self._spelled([name])[0])

    def reject(self, animals: Iterable[str], whole_deployment: bool | None) -> int:
        """These are no animals."""
        boxes = []
        for own in self._boxes_of(animals):
            boxes += own
            path = [box for box in own if box.role == TARGET]
            middle = Boxes.plain(np.median([box.corners for box in path], axis=0))
            times = [box.time for box in path if box.footage == path[0].footage]
            stays = iou(_as_boxes(path), middle).min() >= SAME_BOX and max(times) - min(times) >= _STILL_SECONDS
            if stays if whole_deployment is None else whole_deployment:
                x1, y1, x2, y2 = middle.xyxy[0].tolist()
                boxes.append(path[0]._replace(role=PLACE, x1=x1, y1=y1, x2=x2, y2=y2))
        return history.append(self.view.record, history.REJECT, self.who, boxes)

    def split(self, animal: str, spot: Spot) -> int:
        """From this frame on, an animal's track follows another animal."""
        path = [box for box in self._boxes_of([animal])[0] if box.role == TARGET]
        here = [box for box in path if (box.footage, box.frame) == (spot.footage.id, spot.frame)]
        first = Animal.of(self.view, animal)
        if not here or first.by_person:
            raise SeasightError(f"The model has no box of {animal} in frame {spot.frame} of {spot.footage.name}.")
        if (first.footage.id, first.frame) == (spot.footage.id, spot.frame):
            raise SeasightError("That is the animal's first frame. Split it at the first frame of the other animal.")
        return self._append(history.SPLIT, spot, here)

    def merge(self, old: str, new: str) -> int:
        """All that has been called `old` so far is called `new`, which may be in use already."""
        in_use = [*self.view.classes(), *crops.carried_names(self.view.record)]
        typed = " ".join(str(new or "").split())
        old = spellings([str(old).strip()], in_use).get(str(old).strip()) or self._spelled([old])[0]
        if old in self.view.model.classes:
            raise SeasightError(f"'{old}' is the model's own class, and keeps its name. Name its animals instead.")
        if old not in in_use:
            raise SeasightError(f"No animal is called '{old}'.")
        if typed.casefold() == NOT_AN_ANIMAL:
            raise SeasightError(f"To take out the animals that are called '{old}', reject them.")
        new = self._spelled([typed])[0]
        new = typed if new == old else new  # only its letter case is to change
        return history.append(self.view.record, history.MERGE, self.who, name=new, cells={"old": old})

    def undo(self, edit: int | None) -> int:
        """Take back an edit; by default this person's latest that stands."""
        record = self.view.record
        with record.writing():
            gone = history.undone(record)
            if edit is None:
                own = record.query("SELECT id FROM edits WHERE who = ? AND action != ?", self.who, history.UNDO)
                if (edit := max({number for (number,) in own} - gone, default=None)) is None:
                    raise SeasightError(f"{self.who} has no edit to undo.")
            if not record.read(Edit, "id = ?", int(edit)) or edit in gone:
                raise SeasightError(f"Edit {edit} does not exist, or is undone already.")
            return history.append(record, history.UNDO, self.who, undoes=int(edit))

    def _append(self, action: str, spot: Spot, boxes: Sequence[EditBox], **columns: Any) -> int:
        place = {"footage": spot.footage.id, "frame": spot.frame, "time": spot.time}
        return history.append(self.view.record, action, self.who, boxes, **columns, **place)

    def _boxes_of(self, ids: Iterable[str]) -> list[list[EditBox]]:
        animals = [Animal.of(self.view, text) for text in dict.fromkeys([ids] if isinstance(ids, str) else ids)]
        if not animals:
            raise SeasightError("No animal was given. Take some from the animal column of detections.csv.")
        files = {animal.footage.id: animal.footage for animal in animals}

        @cache
        def group_of(number: int) -> Group:
            return self.view.group_of(files[number])

        if any(file.is_video for file in files.values()):
            from seasight.surveys.record.tracking import update_tracks  # it loads Polars

            for number in files:
                update_tracks(self.view, group_of(number))
        found = [animal.boxes(self.view, group_of(animal.footage.id)) for animal in animals]
        return [[box._replace(animal=number) for box in own] for number, own in enumerate(found)]

    def _drawn(self, spot: Spot, boxes: Boxes) -> list[EditBox]:
        if not isinstance(boxes, Boxes) or len(boxes) > MAX_BOXES:
            raise SeasightError(f"Give up to {MAX_BOXES:,} animals as a seasight.Boxes, which may be empty.")
        in_view = boxes.clipped(spot.size) if spot.size else boxes[boxes.area > 0]
        if not np.isfinite(boxes.xyxy).all() or len(in_view) < len(boxes):
            raise SeasightError(
                f"A box has no area inside {spot.footage.name}. Give its left, top, right and bottom, in pixels."
            )
        drawn = list[EditBox]()
        for (x1, y1, x2, y2), name in zip(boxes.xyxy.tolist(), self._spelled(boxes.class_name), strict=True):
            drawn.append(EditBox(0, len(drawn), DRAWN, spot.footage.id, spot.frame, spot.time, x1, y1, x2, y2, name))
        return drawn

    def _spelled(self, names: Sequence[str]) -> list[str]:
        """Names as the survey has them already, if they differ only in letter case or spaces, or are common names."""
        used = """
            SELECT DISTINCT class FROM edit_boxes WHERE role = 'drawn' UNION SELECT name FROM edits WHERE name NOT NULL
        """
        plain = [" ".join(str(name or "").split()) for name in names]
        if not all(plain):
            raise SeasightError("An animal's class needs a name.")
        record = self.view.record
        species = crops.read_species(self.view.record)
        known = [*crops.carried_names(record), *(name for (name,) in record.query(used))]
        for _, old, new in history.merges(record):
            known = [*(name for name in known if name != old), new]
        spelled = spellings(plain, known, self.view.settings.common_names)
        spelled |= spellings(plain, list(species), crops.common_names(species))
        spelled |= spellings(plain, self.view.model.classes)
        return [spelled.get(name, name) for name in plain]

    def _model_boxes(self, spot: Spot) -> list[EditBox]:
        sql = "SELECT x1, y1, x2, y2, class FROM boxes WHERE analysis = ? AND frame = ? AND score >= ? ORDER BY box"
        rows = self.view.record.query(sql, spot.footage.analysis, spot.frame, self.view.conf)
        return [EditBox(0, 0, BESIDE, spot.footage.id, spot.frame, spot.time, *row) for row in rows]

    def _target(self, spot: Spot, corners: ArrayLike) -> EditBox:
        """The model's or a person's box that is most like this one."""
        sql = "SELECT * FROM edit_boxes WHERE footage = ? AND frame = ? AND role IN (?, ?) ORDER BY rowid DESC"
        earlier = [EditBox(*row) for row in self.view.record.query(sql, spot.footage.id, spot.frame, DRAWN, TARGET)]
        gone = history.undone(self.view.record)
        known = [*self._model_boxes(spot), *(box for box in earlier if box.edit not in gone)]
        overlap = iou(_one_box(corners, "any"), _as_boxes(known))[0]
        if not overlap.max(initial=0) >= SAME_BOX:
            raise SeasightError(f"Frame {spot.frame} of {spot.footage.name} has no such box. See Survey.boxes.")
        return known[overlap.argmax()]._replace(role=TARGET, animal=0)

    def _beside(self, spot: Spot, boxes: Sequence[EditBox]) -> list[EditBox]:
        targets = {box.corners for box in boxes if box.role == TARGET}
        others = [box for box in self._model_boxes(spot) if box.corners not in targets]
        overlaps = iou(_as_boxes(others), _as_boxes(boxes))
        return [box for box, overlap in zip(others, overlaps, strict=True) if overlap.any()]


def spot_in(view: View, footage: Footage, frame: int) -> Spot:
    """A frame of a file. The time of one that was not sampled is reckoned from the nearest that was."""
    last = round(footage.seconds * footage.rate) if footage.is_video else 0
    if not (isinstance(frame, Integral) or float(frame).is_integer()) or frame < 0:
        raise SeasightError(f"A frame is given by its number, from 0, and not as {frame}.")
    nearest = []
    for side in ("frame <= ?2 ORDER BY frame DESC", "frame >= ?2 ORDER BY frame"):
        sql = f"SELECT frame, time, width, height FROM frames WHERE analysis = ?1 AND {side} LIMIT 1"
        nearest += view.record.query(sql, footage.analysis, int(frame))
    number, time, width, height = min(nearest, key=lambda row: abs(row[0] - frame), default=(0, 0.0, None, None))
    if frame > max(last, number) and (last or not footage.is_video):
        raise SeasightError(
            f"{footage.name} has no frame {frame}: its frames are numbered from 0 to {max(last - 1, 0)}."
        )
    time += (int(frame) - number) / (footage.rate or 1)
    return Spot(footage, int(frame), time, (width, height) if width and height else None)


def _one_box(corners: ArrayLike | Boxes, name: str) -> Boxes:
    xyxy = corners.xyxy if isinstance(corners, Boxes) else np.asarray(corners, float)
    if xyxy.size != 4:
        raise SeasightError("A box is four numbers: left, top, right and bottom, in pixels.")
    return Boxes.of(xyxy, [0], (name,))


def _as_boxes(boxes: Sequence[EditBox]) -> Boxes:
    return Boxes.plain([box.corners for box in boxes])
