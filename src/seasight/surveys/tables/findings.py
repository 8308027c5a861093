"""One deployment, or some stills, as the record has them: the frames, and the boxes after people's edits."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import MODEL, PERSON, SUGGESTED, Boxes, tally
from seasight.counting.flags import is_blank
from seasight.counting.limits import KEPT
from seasight.counting.maxn import Counts
from seasight.counting.motionless import motionless, place_of
from seasight.domains.factors import APPEARANCE
from seasight.surveys.edits.editor import NOT_AN_ANIMAL
from seasight.surveys.edits.replay import COLUMNS, Corners, Replay
from seasight.surveys.memo import Memo
from seasight.surveys.record import history, results
from seasight.surveys.record.rows import NO_MODEL, EditBox
from seasight.surveys.record.tracking import update_tracks
from seasight.surveys.record.view import Group, View
from seasight.surveys.tables.edited import edited
from seasight.surveys.tables.pieces import recalled

BLANK = "all black or all white, as under a lens cap"
_DOUBT = 0.2  # a box whose score is this near the threshold could have gone either way


@dataclass(frozen=True, eq=False)
class Findings:
    """Frames in order, with their boxes.

    Attributes:
        frames: A row per frame that the model has `looked_at`, or that a person has worked on: its place, conditions
            and flag. Those that are `sampled` are the regular ones; the model's others are peak frames.
            In a `watched` frame, a model's finding no animal means something. `doubt` counts boxes near the threshold.
            `checked_by` is who last checked it, or entered a count for it.
        listed: The boxes as they stand within the limits, with the replay's `COLUMNS`. Those that are `motionless` do
            not count. A name that was suggested by the animal's looks has a `confidence`, and `is_waiting` until a
            person has confirmed that species in this deployment or still.
        model_listed: The same, before any edit.
        proposed: The model's boxes that the limits keep and that move, with those under the threshold.
        left_out: The numbers of the model's boxes that the limits leave out, by their reason.
        entered: A person's counts, by row of `frames` and class.
    """

    group: Group
    classes: tuple[str, ...]
    frames: pl.DataFrame
    listed: pl.DataFrame
    model_listed: pl.DataFrame
    proposed: pl.DataFrame
    left_out: dict[int, int]
    entered: dict[tuple[int, str], int]

    @classmethod
    def read(cls, view: View, group: Group, memo: Memo | None = None) -> Self:
        """A `memo` keeps what the model saw, so that after an edit only the edits are gone through again."""
        update_tracks(view, group)
        edits = {edit.id: edit for part in group.parts for edit in part.edits}
        edit_boxes = history.boxes_by_edit(view.record, [part.footage.id for part in group.parts]) if edits else {}
        is_final = memo is None  # with a memo, more edits are about to come
        memo = memo or Memo(1)
        key = group.digest(view.settings, view.conf, [part.limits for part in group.parts], edited=False)
        stored = memo.get(key, lambda: _stored_frames(view, group))
        extra = _unsampled(stored, group, edit_boxes)
        frames, faint, model, places = memo.get((key, *extra.rows()), lambda: _seen(view, group, stored, extra))
        table = model
        listed = model_listed = _listed(model, places)
        checked = set[int]()
        entered = dict[tuple[int, str], int]()
        by = dict[int, str]()

        def replayed() -> Replay:
            offsets = {part.footage.id: part.offset for part in group.parts if group.deployment}
            replay = Replay(frames, model, offsets, {part.footage.id: part.limits for part in group.parts}, places)
            for number in sorted(edits):
                replay.apply(edits[number], edit_boxes.get(number, ()))
            return replay

        if edits:
            outcome = edited(view, group, replayed, keep=is_final)
            table = outcome.table(model)
            checked = outcome.checked
            entered = outcome.entered
            by = outcome.by
            listed = _listed(table, places.keys() - outcome.confirmed)
        left_out = dict(table.filter(pl.col("left_out") != KEPT)["left_out"].value_counts().rows())
        doubtful = faint.filter((pl.col("score") - view.conf).abs() < _DOUBT, left_out=KEPT)["row"].to_numpy()
        row = pl.int_range(pl.len())
        blank = (is_blank() & ~row.is_in(model["row"].unique().implode())).fill_null(False)
        frames = frames.with_columns(
            doubt=np.bincount(doubtful, minlength=len(frames)),
            blank=blank,
            checked=row.is_in(list(checked)),
            checked_by=pl.Series([None] * len(frames), dtype=pl.String).scatter(list(by), list(by.values())),
            watched=pl.col("sampled") & ~blank & (view.model.kind != NO_MODEL),
            flagged=pl.col("flagged") | blank,
            flag_reason=pl.when(blank).then(pl.lit(BLANK)).otherwise("flag_reason"),
        )
        others = {*table["class"].unique(), *(name for _, name in entered)} - set(view.model.classes)
        proposed = faint.filter(~pl.col("track").is_in(list(places)).fill_null(False), left_out=KEPT)
        classes = (*view.model.classes, *sorted(others))
        return cls(group, classes, frames, listed, model_listed, proposed, left_out, entered)

    def with_names(self, suggested: pl.DataFrame) -> Self:
        """Give the model's boxes the `suggestion` and `confidence` that a table has for their `animal`."""
        if suggested.is_empty():
            return self
        listed = self.listed.drop("confidence").join(suggested, "animal", "left", maintain_order="left")
        listed = with_suggestions(listed.with_columns(confidence=pl.when(_takes_suggestion()).then("confidence")))
        sample = ["class"] if self.group.deployment else ["class", "row"]
        is_confirmed = (pl.col("source") == PERSON).any().over(sample)
        listed = listed.drop("suggestion").with_columns(is_waiting=pl.col("confidence").is_not_null() & ~is_confirmed)
        new = sorted(set(listed["class"].unique()) - set(self.classes))
        return replace(self, listed=listed, classes=(*self.classes, *new))

    @cached_property
    def table(self) -> pl.DataFrame:
        """Of the `listed` boxes, those that count. One whose species is waiting counts under the model's class."""
        table = self.listed.filter(~pl.col("motionless"))
        if not table["is_waiting"].any():
            return table
        return table.with_columns(
            pl.when("is_waiting").then("model_class").otherwise("class").alias("class"),
            source=pl.when("is_waiting").then(pl.lit(MODEL)).otherwise("source"),
        )

    def counts_of(self, table: pl.DataFrame) -> Counts:
        """Some rows of one of its tables, per frame and class."""
        class_id = results.positions_in(self.classes, table["class"])
        return tally(table["row"].to_numpy(), class_id, len(self.frames), len(self.classes))

    @cached_property
    def named(self) -> Counts:
        """A person's boxes per frame and class."""
        return self.counts_of(self.listed.filter(source=PERSON))

    @cached_property
    def waiting(self) -> Counts:
        """The same for the boxes whose species is waiting."""
        return self.counts_of(self.listed.filter("is_waiting"))

    def as_boxes(self, table: pl.DataFrame) -> Boxes:
        """Rows of one of its tables."""
        return results.as_boxes(table, self.classes)

    @cached_property
    def boxes(self) -> Boxes:
        """Those of `table`."""
        return self.as_boxes(self.table)

    @cached_property
    def owner(self) -> NDArray[np.int64]:
        """Each box's row in `frames`."""
        return self.table["row"].to_numpy()

    @cached_property
    def counts(self) -> Counts:
        """Boxes per frame and class."""
        return tally(self.owner, self.boxes.class_id, len(self.frames), len(self.classes))

    def boxes_in(self, row: int) -> Boxes:
        """One frame's boxes that count."""
        return self.boxes[slice(*np.searchsorted(self.owner, [row, row + 1]).tolist())]


def with_suggestions(table: pl.DataFrame) -> pl.DataFrame:
    """Give the rows that take their `suggestion` that `class`, and say so in their `source`."""
    return table.with_columns(
        pl.when(_takes_suggestion()).then("suggestion").otherwise("class").alias("class"),
        source=pl.when(_takes_suggestion()).then(pl.lit(SUGGESTED)).otherwise("source"),
    )


def _takes_suggestion() -> pl.Expr:
    """The model's boxes do, if they move. A suggestion to reject one waits for a person."""
    return (pl.col("suggestion") != NOT_AN_ANIMAL) & (pl.col("source") == MODEL) & ~pl.col("motionless")


def _stored_frames(view: View, group: Group) -> pl.DataFrame:
    return recalled(view, group, "frames", lambda: _assessed(results.read_frames(view.record, group)))


def _seen(
    view: View, group: Group, stored: pl.DataFrame, extra: pl.DataFrame
) -> tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame, dict[int, Corners]]:
    """The frames; the model's boxes with the faint ones, and without; and the places of what never moves."""
    frames = pl.concat([stored, extra], how="diagonal").sort("part", "frame") if len(extra) else stored
    frames = _placed(frames, group)
    faint = recalled(view, group, "boxes", lambda: results.read_boxes(view.record, stored, view.least_score))
    stored_rows = frames["analysis"].is_not_null().arg_true().cast(pl.Int64)
    faint = _with_reasons(faint.with_columns(row=stored_rows.gather(faint["row"])), frames, group)
    places = _motionless_places(faint, frames, view.swimming) if group.deployment else {}
    sure = faint.filter(pl.col("score") >= view.conf)
    sure = sure.hstack(recalled(view, group, "ids", lambda: _animals(sure, frames)))
    return frames, faint, sure.with_columns(model_class="class", source=pl.lit(MODEL)).select(*COLUMNS), places


def _assessed(frames: pl.DataFrame) -> pl.DataFrame:
    """Add the levels, and whether each frame is flagged."""
    from seasight.domains.grading import grade  # Pydantic is slow to load, and estimates do without
    from seasight.domains.scheme import load_scheme

    graded = grade(frames.drop("flag_reason"), load_scheme("default"), APPEARANCE)
    reason = frames["flag_reason"]
    graded = graded.rename({"regular": "sampled"})
    return graded.with_columns(flagged=reason.is_not_null(), flag_reason=reason, looked_at=True)


def _unsampled(frames: pl.DataFrame, group: Group, boxes: dict[int, list[EditBox]]) -> pl.DataFrame:
    """The frames that people have worked on and the model has not, if they lie within the deployment."""
    rows = set()
    for position, part in enumerate(group.parts):
        for edit in part.edits:
            places = {edit.frame: edit.time} if edit.footage else {}
            if edit.action == history.NAME:  # one frame of each animal, in case this model misses it altogether
                named = [box for box in boxes[edit.id] if (box.footage, box.role) == (part.footage.id, history.TARGET)]
                places |= dict({box.animal: (box.frame, box.time) for box in reversed(named)}.values())
            rows |= {
                (position, *place) for place in places.items() if part.sampling and part.sampling.holds(place[1] or 0)
            }
    extra = pl.DataFrame(sorted(rows), {"part": pl.Int64, "frame": pl.Int64, "time": pl.Float64}, orient="row")
    extra = extra.unique(["part", "frame"], keep="first").join(frames, ["part", "frame"], "anti") if rows else extra
    return extra.sort("part", "frame").with_columns(sampled=False, looked_at=False, flagged=False)


def _placed(frames: pl.DataFrame, group: Group) -> pl.DataFrame:
    """Add each frame's file, and its time in the deployment. A still has no time."""
    schema = {"file": pl.String, "footage": pl.Int64, "tag": pl.String, "offset": pl.Float64}
    files = [(part.footage.name, part.footage.id, part.footage.tag, part.offset) for part in group.parts]
    frames = frames.hstack(pl.DataFrame(files, schema, orient="row")[frames["part"]])
    no_time = pl.lit(None, pl.Float64)
    in_deployment = (pl.col("offset") + pl.col("time")).round(6)
    return frames.with_columns(
        time="time" if group.parts[0].footage.is_video else no_time,
        deployment_time=in_deployment if group.deployment else no_time,
    )


def _with_reasons(boxes: pl.DataFrame, frames: pl.DataFrame, group: Group) -> pl.DataFrame:
    """Add what the limits of each box's file say of it, as `left_out`."""
    reasons = np.full(len(boxes), KEPT)
    limited = defaultdict(list)
    for position, part in enumerate(group.parts):
        if part.limits:
            limited[part.limits].append(position)
    for limits, positions in limited.items():
        own = frames["part"].gather(boxes["row"]).is_in(positions)
        some = boxes.filter(own)
        sizes = frames["width", "height"][some["row"]].to_numpy()
        reasons[own.to_numpy()] = limits.reasons(results.as_boxes(some, tuple(some["class"].unique())), sizes)
    return boxes.with_columns(left_out=reasons)


def _motionless_places(table: pl.DataFrame, frames: pl.DataFrame, swimming: list[str]) -> dict[int, Corners]:
    """Where each track of these classes lies that never moves."""
    if (table := table.filter(pl.col("class").is_in(swimming))).is_empty():
        return {}
    boxes = results.as_boxes(table, tuple(swimming))
    times = frames["deployment_time"].to_numpy()
    tracks = motionless(boxes, times[table["row"].to_numpy()], float(np.ptp(times[frames["sampled"].to_numpy()])))
    return {track: tuple(place_of(boxes[boxes.track == track]).xyxy[0].tolist()) for track in tracks}


def _listed(table: pl.DataFrame, suspect: Collection[int]) -> pl.DataFrame:
    is_suspect = pl.col("track").is_in(list(suspect)).fill_null(False) & (pl.col("source") != PERSON)
    return table.filter(left_out=KEPT).with_columns(
        motionless=is_suspect, confidence=pl.lit(None, pl.Float64), is_waiting=False
    )


def _animals(boxes: pl.DataFrame, frames: pl.DataFrame) -> pl.DataFrame:
    """Each box's `animal`: the `animal_id` of its track's first."""
    x, y = (pl.col(name).clip(0).cast(pl.Int64) for name in ("x1", "y1"))
    boxes = boxes.with_columns(tag=frames["tag"].gather(boxes["row"]))
    boxes = boxes.with_columns(animal=pl.concat_str("tag", "frame", x, y, separator="-"))
    if boxes["animal"].is_duplicated().any():
        number = pl.int_range(1, pl.len() + 1).over("animal")
        boxes = boxes.with_columns(
            animal=pl.when(number > 1).then(pl.format("{}-{}", "animal", number)).otherwise("animal")
        )
    animal = pl.when(pl.col("track").is_null()).then("animal").otherwise(pl.col("animal").first().over("track"))
    return boxes.select(animal=animal)
