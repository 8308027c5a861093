"""Applying people's edits, in order, to whatever boxes the model gives now.

An edit finds its boxes by their pixels. Where the model has changed, a box that it no longer finds comes back if a
person vouched for it, and one that it newly finds is not counted twice.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import CORNERS, MODEL, NO_TRACK, PERSON, SUGGESTED, Boxes, iou
from seasight.counting.limits import KEPT, Limits
from seasight.surveys.edits.animals import BY_PERSON, animal_id
from seasight.surveys.edits.editor import SAME_BOX
from seasight.surveys.record import history
from seasight.surveys.record.history import BESIDE, DRAWN, PLACE, TARGET
from seasight.surveys.record.rows import Edit, EditBox

Corners = tuple[float, float, float, float]

COLUMNS = {
    "row": pl.Int64,
    **dict.fromkeys(CORNERS, pl.Float64),
    "class": pl.String,
    "score": pl.Float64,
    "track": pl.Int64,
    "animal": pl.String,
    "model_class": pl.String,
    "source": pl.String,
    "left_out": pl.Int64,
}
"""Of a table of boxes. `row` is a position among the frames, and `left_out` is what the limits say of a model's box."""

_NEAR_PATH = 0.3  # the overlap with where an animal should be, between two frames in which a person saw it
_PATH_GAP_SECONDS = 2.0
_READ_AHEAD = 100  # boxes. An edit mostly goes on to the next frames, and each call to Polars costs as much as that


@dataclass(eq=False, slots=True)
class Slot:
    """A box, as far as the edits have changed it. A deleted one stays, so that later edits do not bring it back."""

    corners: Corners
    name: str
    score: float
    track: int | None
    animal: str
    model_class: str | None
    source: str
    left_out: int = KEPT
    earlier: tuple[Corners, ...] = ()
    deleted: bool = False

    def vouch(self, corners: Corners, name: str) -> None:
        """Make it a person's."""
        if corners != self.corners:
            self.earlier += (self.corners,)
        self.corners, self.name, self.score, self.source, self.deleted = corners, name, 1.0, PERSON, False
        self.left_out = KEPT

    def is_copy_of(self, other: "Slot") -> bool:
        """Whether it is another box of the model's, in the very same place and of the same class."""
        return self is not other and (self.corners, self.model_class) == (other.corners, other.model_class or "")

    def suggest(self, name: str) -> None:
        """Give it the name that a person gave its track."""
        self.name, self.source, self.left_out = name, SUGGESTED, KEPT


@dataclass(eq=False)
class Replay:
    """The boxes of a deployment, or of some stills, while edits are applied to them.

    Attributes:
        frames: In order, with `footage, frame, tag, deployment_time, sampled, width, height`.
        model: The model's boxes, with `COLUMNS`, in order.
        offsets: Where each video starts in its deployment, by its id.
        limits: Those in force, by the footage's id.
        motionless: The place of each track that never moves.
        confirmed: Those of these tracks that a person has taken for animals.
        checked: The frames in which a person has given all the animals.
        entered: A person's counts, by frame and class.
        by: Who last checked each frame, or entered a count for it.
    """

    frames: pl.DataFrame
    model: pl.DataFrame
    offsets: Mapping[int, float]
    limits: Mapping[int, Limits]
    motionless: Mapping[int, Corners]
    confirmed: set[int | None] = field(default_factory=set)
    checked: set[int] = field(default_factory=set)
    entered: dict[tuple[int, str], int] = field(default_factory=dict)
    by: dict[int, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._places = self.frames["footage", "frame", "tag"].rows()
        self._rows = {(footage, frame): row for row, (footage, frame, _) in enumerate(self._places)}
        self._times, self._looked_at = self.frames["deployment_time"].to_list(), self.frames["looked_at"].to_list()
        self._owners, self._tracks = self.model["row"].to_numpy(), self.model["track"].fill_null(NO_TRACK).to_numpy()
        self._starts = np.searchsorted(self._owners, np.arange(len(self.frames) + 1)).tolist()
        self._touched = dict[int, list[Slot]]()
        self._first_read, self._read = 0, list[tuple[Any, ...]]()  # the latest stretch of the model's boxes

    def apply(self, edit: Edit, boxes: Sequence[EditBox]) -> None:
        """Apply one edit, given its boxes in this footage. Counts that were entered earlier keep in step with it."""
        if edit.action == history.SPLIT:
            return  # the tracks have it already
        if edit.action == history.MERGE:
            self._merge((edit.cells or {})["old"], edit.name or "")
            return
        if edit.action in {history.COUNT, history.CHECK}:
            self._apply(edit, boxes)
            return
        before = {key: self._count(*key) for key in self.entered}
        self._apply(edit, boxes)
        for key, was in before.items():
            if edit.name or self.entered[key] == was:  # otherwise the person has allowed for this box already
                self.entered[key] = max(self.entered[key] + self._count(*key) - was, 0)

    def _merge(self, old: str, new: str) -> None:
        for row in {row for row, name in self.entered if name in {old, new}}:
            counts = [self.entered.pop((row, name), self._count(row, name)) for name in (old, new)]
            self.entered[row, new] = sum(counts)
        for slots in self._touched.values():
            for slot in slots:
                if slot.name == old and slot.source != MODEL:
                    slot.name = new

    def _count(self, row: int, name: str) -> int:
        shown = [slot for slot in self._slots(row) if slot.left_out == KEPT and slot.track not in self.motionless]
        return sum(slot.name == name and not slot.deleted for slot in shown)

    def _apply(self, edit: Edit, boxes: Sequence[EditBox]) -> None:
        if edit.action in {history.NAME, history.REJECT}:
            animals = defaultdict(list)
            for box in boxes:
                animals[box.animal].append(box)
            for own in animals.values():
                self._name_or_reject(own, edit.name)
        elif (row := self._rows.get((edit.footage, edit.frame))) is None:
            return  # the frame lies outside its deployment's start and end
        elif edit.action == history.COUNT:
            self.entered.pop((row, edit.name or ""), None)
            if edit.name and edit.count is not None:
                self.entered[row, edit.name], self.by[row] = edit.count, edit.who
        elif edit.action == history.CHECK:
            self._check(row, boxes, Limits.read(**edit.cells or {}))
            self.by[row] = edit.who
        else:
            self._change(row, edit, boxes)

    def table(self) -> pl.DataFrame:
        """The boxes as they stand, with `COLUMNS`."""
        return overlaid(self.model, *self.changes())

    def changes(self) -> tuple[list[int], pl.DataFrame]:
        """The frames that edits have touched, and the boxes that stand in them."""
        rows = []
        for row, slots in self._touched.items():
            for slot in slots:
                if not slot.deleted:
                    about = slot.name, slot.score, slot.track, slot.animal, slot.model_class, slot.source
                    rows.append((row, *slot.corners, *about, slot.left_out))
        return list(self._touched), pl.DataFrame(rows, COLUMNS, orient="row")

    def _slots(self, row: int) -> list[Slot]:
        if row not in self._touched:
            start, end = self._starts[row], self._starts[row + 1]
            if start < self._first_read or end > self._first_read + len(self._read):
                self._first_read, self._read = start, self.model.slice(start, end - start + _READ_AHEAD).rows()
            own = self._read[start - self._first_read : end - self._first_read]
            self._touched[row] = [Slot(values[1:5], *values[5:]) for values in own]
        return self._touched[row]

    def _new_slot(self, row: int, box: EditBox, name: str, animal: str | None = None) -> Slot:
        _, frame, tag = self._places[row]
        slots = self._slots(row)
        plain = animal_id(tag, frame, box.x1, box.y1) + BY_PERSON
        if animal is None:
            rivals = [slot for slot in slots if slot.animal.startswith(plain)]
            animal = f"{plain}-{len(rivals) + 1}" if rivals else plain
        slots.append(Slot(box.corners, name, 1.0, None, animal, None, PERSON))
        return slots[-1]

    def _check(self, row: int, drawn: Sequence[EditBox], limits: Limits) -> None:
        """A check says nothing of what the `limits` of its time hid from the person."""
        slots = list(self._slots(row))
        pairs = _paired([box.corners for box in drawn], [], slots)
        for slot, reason in zip(slots, self._reasons(row, limits), strict=True):
            if reason == KEPT or slot.source != MODEL:
                slot.deleted = True
        for box, match in zip(drawn, pairs, strict=True):
            if match:
                match.vouch(box.corners, box.name)
                self.confirmed.add(match.track)
            else:
                self._new_slot(row, box, box.name)
        if self.limits[self._places[row][0]].is_within(limits):
            self.checked.add(row)
        else:
            self.checked.discard(row)
        for key in [key for key in self.entered if key[0] == row and limits.has_class(key[1])]:
            del self.entered[key]

    def _reasons(self, row: int, limits: Limits) -> list[int]:
        slots = self._slots(row)
        boxes = Boxes.of([slot.corners for slot in slots], range(len(slots)), tuple(slot.name for slot in slots))
        return limits.reasons(boxes, self.frames["width", "height"][row].to_numpy()).tolist()

    def _change(self, row: int, edit: Edit, boxes: Sequence[EditBox]) -> None:
        """Add, move, delete or rename one box."""
        by_role = {box.role: box for box in boxes}
        slots = self._slots(row)
        beside = [box.corners for box in boxes if box.role == BESIDE]
        target, drawn = by_role.get(TARGET), by_role.get(DRAWN)
        slot = _paired([target.corners], beside, slots)[0] if target else None
        if edit.action == history.DELETE:
            if slot:
                slot.deleted = True
            return
        box = drawn or target
        assert box
        if drawn and not slot:  # this model may have found the animal by itself
            slot = _paired([drawn.corners], beside, [each for each in slots if each.source != PERSON])[0]
        name = edit.name or (slot.name if slot and target and slot.source != MODEL else box.name)
        if slot:
            slot.vouch(drawn.corners if drawn else slot.corners, name)
            self.confirmed.add(slot.track)
        else:
            self._new_slot(row, box, name).earlier = (target.corners,) if target else ()

    def _name_or_reject(self, boxes: Sequence[EditBox], name: str | None) -> None:
        path = [box for box in boxes if box.role == TARGET]
        if not path:
            return
        found, missed = self._along(path, boxes, with_copies=name is not None)
        for slot in found:
            if name is None:
                slot.deleted = True
            elif not slot.deleted:
                slot.vouch(slot.corners, name)
        resting = self._motionless_at(path)
        for slot in self._rest_of_tracks(found, path, beyond=name is not None) + self._slots_of(resting):
            if name is None:
                slot.deleted = True
            else:
                slot.suggest(name)
        if name is not None:
            self.confirmed.update(resting)
            unboxed = [(row, box) for row, box in missed if self._looked_at[row]]
            animal = found[0].animal if found else None
            for row, box in unboxed if unboxed or found else missed[:1]:
                animal = self._new_slot(row, box, name, animal).animal
        for place in (box for box in boxes if box.role == PLACE and box.footage in self.offsets):
            for slot in self._model_slots(np.flatnonzero(_overlap(self.model, place.corners) >= SAME_BOX)):
                slot.deleted = True

    def _along(
        self, path: Sequence[EditBox], boxes: Sequence[EditBox], with_copies: bool
    ) -> tuple[list[Slot], list[tuple[int, EditBox]]]:
        """The boxes on an animal's path; and its boxes in unchecked frames where there is none.

        Args:
            with_copies: Where another tool has given a box twice, take both. An edit cannot tell them apart.
        """
        beside = defaultdict(list)
        found = []
        missed = []
        visited = set()
        for box in boxes:
            if box.role == BESIDE:
                beside[box.footage, box.frame].append(box.corners)
        for box in path:
            if (row := self._rows.get((box.footage, box.frame))) is None:
                continue
            visited.add(row)
            if slot := _paired([box.corners], beside[box.footage, box.frame], self._slots(row))[0]:
                found.append(slot)
                found += [other for other in self._slots(row) if with_copies and other.is_copy_of(slot)]
            elif row not in self.checked:
                missed.append((row, box))
        if sum(self._looked_at[row] for row in visited) < len(path):  # the sampling has changed
            found += self._between(path, visited)
        return found, missed

    def _between(self, path: Sequence[EditBox], visited: set[int]) -> Iterable[Slot]:
        """The boxes that lie on the path in frames which the person did not see."""
        timed = sorted(
            (self.offsets[box.footage] + box.time, box.corners) for box in path if box.footage in self.offsets
        )
        times = [time for time, _ in timed]
        for row in range(bisect_left(self._times, times[0]), bisect_right(self._times, times[-1])) if times else ():
            after = min(bisect_right(times, self._times[row]), len(times) - 1)
            (start, first), (end, last) = timed[max(after - 1, 0)], timed[after]
            if row not in visited and 0 < end - start <= _PATH_GAP_SECONDS:
                x1, y1, x2, y2 = np.add(first, np.subtract(last, first) * (self._times[row] - start) / (end - start))
                own = [slot for slot in self._slots(row) if slot.source != PERSON]
                yield from filter(None, _paired([(x1, y1, x2, y2)], [], own, _NEAR_PATH))

    def _rest_of_tracks(self, found: Sequence[Slot], path: Sequence[EditBox], beyond: bool) -> list[Slot]:
        """The model's other boxes of the tracks that mostly follow the path, while the path lasts.

        Tracks may have changed since the edit. So a box is left alone in a frame where the animal is another box, and
        unless told to go `beyond` the path, so is all that the person could have seen before or after it.
        """
        hits = Counter(slot.track for slot in found if slot.track is not None and slot.track not in self.motionless)
        if not hits:
            return []
        times = np.sort([self.offsets[box.footage] + box.time for box in path])
        lengths = Counter(self._tracks[self._during(times, 1e-3)].tolist())
        tracks = [track for track in hits if 2 * hits[track] > lengths[track] > 0]
        own = set(found)
        visited = (self._rows.get((box.footage, box.frame)) for box in path)
        elsewhere = [row for row in visited if row is not None and not own.isdisjoint(self._slots(row))]
        within = slice(0, len(self.model))
        if not beyond:
            within = self._during(times, 0.9 * np.diff(times).min() if len(times) > 1 else 0)
        positions = within.start + np.flatnonzero(np.isin(self._tracks[within], tracks))
        return self._model_slots(positions[~np.isin(self._owners[positions], elsewhere)])

    def _during(self, times: NDArray[np.float64], margin: float) -> slice:
        """The positions of the model's boxes from the first of these times to the last."""
        first = bisect_left(self._times, times[0] - margin)
        end = bisect_right(self._times, times[-1] + margin)
        return slice(self._starts[first], self._starts[end])

    def _motionless_at(self, path: Sequence[EditBox]) -> list[int]:
        """The tracks that never move from where most of a path lies."""
        if not self.motionless:
            return []
        overlap = iou(Boxes.plain([box.corners for box in path]), Boxes.plain(list(self.motionless.values())))
        return [track for track, own in zip(self.motionless, overlap.T, strict=True) if np.median(own) >= SAME_BOX]

    def _slots_of(self, tracks: Sequence[int]) -> list[Slot]:
        return self._model_slots(np.flatnonzero(np.isin(self._tracks, tracks))) if tracks else []

    def _model_slots(self, positions: NDArray[np.intp]) -> list[Slot]:
        """Of the model's boxes at these positions, those that no person has touched."""
        pairs = zip(positions.tolist(), self._owners[positions].tolist(), strict=True)
        slots = [self._slots(row)[position - self._starts[row]] for position, row in pairs]
        return [slot for slot in slots if slot.source in {MODEL, SUGGESTED} and not slot.deleted]


def overlaid(model: pl.DataFrame, touched: list[int], boxes: pl.DataFrame) -> pl.DataFrame:
    """The model's boxes, with these `boxes` in place of those in the `touched` frames."""
    return pl.concat([model.filter(~pl.col("row").is_in(touched)), boxes]).sort("row", maintain_order=True)


def _paired(
    wanted: Sequence[Corners], beside: Sequence[Corners], slots: Sequence[Slot], least: float = SAME_BOX
) -> list[Slot | None]:
    """The slot of each wanted box, if any. The boxes that stood `beside` them have first claim on the others."""
    live = {slot.corners: slot for slot in reversed(slots) if not slot.deleted}
    if len(wanted) == 1 and wanted[0] in live:
        return [live[wanted[0]]]
    shapes = [(i, corners) for i, slot in enumerate(slots) for corners in (slot.corners, *slot.earlier)]
    overlap = iou(Boxes.plain([*wanted, *beside]), Boxes.plain([corners for _, corners in shapes]))
    claims = []
    for claimant, shape in zip(*np.nonzero(overlap >= least), strict=True):
        position, share = shapes[shape][0], overlap[claimant, shape]
        claims.append((share < 1, claimant < len(wanted), slots[position].deleted, -share, claimant, position))
    pairs = dict[int, Slot]()
    taken = set()
    for *_, claimant, position in sorted(claims):
        if claimant not in pairs and position not in taken:
            pairs[claimant] = slots[position]
            taken.add(position)
    return [pairs.get(i) for i in range(len(wanted))]


def _overlap(table: pl.DataFrame, corners: Corners) -> NDArray[np.float64]:
    return iou(Boxes.plain(table.select(CORNERS).to_numpy()), Boxes.plain([corners]))[:, 0]
