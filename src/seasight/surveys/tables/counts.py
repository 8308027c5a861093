"""Counts of each still and deployment. A count is left empty where nobody, model or person, has looked."""

import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import tally
from seasight.counting.continuity import is_like_time_lapse
from seasight.counting.maxn import AT_LEAST, PARTLY_CHECKED, UNCHECKED, Counts, frames_to_confirm, steady_counts
from seasight.detection.uncounted import UNCOUNTED
from seasight.domains.factors import APPEARANCE, level_column
from seasight.media.sampling import DEFAULT_FPS
from seasight.surveys.record.rows import IMPORTED
from seasight.surveys.record.view import View
from seasight.surveys.tables.findings import Findings

CHECKED = "checked"
BY_PERSON, BY_MODEL, BY_SUGGESTIONS = "person", "model", "suggestions"
LEVELS = [level_column(factor) for factor in APPEARANCE]
_OF_THE_MODEL = ("maxn", "maxn_any_frame", "motionless", "maxn_with_motionless")
_FLAGGED_SHARE = 0.25  # about a twentieth of ordinary frames are flagged


@dataclass
class SampleCounts:
    """A still or a deployment. It lists only the classes that were seen in it, so a new class leaves it as it is.

    Attributes:
        row: What the tables say of it as a whole.
        counts: Its cells of `counts.csv`, by class.
        watched: A model looked at it, so a class of that model's which is not listed has a count of 0.
        drawing: A digest of a still's boxes; empty if it has none.
        confirmed: The classes of which a person has named, drawn or counted an animal in it.
    """

    footage: list[int]
    row: dict[str, Any]
    counts: dict[str, dict[str, Any]]
    watched: bool
    drawing: str = ""
    confirmed: list[str] = field(default_factory=list)

    def cells(self, name: str, of_model: bool, only_drawn: bool) -> dict[str, Any]:
        """Its cells for any class of the survey. No model can miss a class that was `only_drawn` by hand."""
        checked, is_video = self.row["checked_frames"] > 0, "chapters" in self.row
        watched = self.watched and not only_drawn
        cells: dict[str, Any] = {"count": 0 if watched or checked else None, "review": UNCHECKED if is_video else None}
        if checked:
            cells |= {"review": AT_LEAST, "maxn_seen": 0} if is_video else {"review": CHECKED}
            cells["checked_by"] = self.row["last_checked_by"]
        if is_video and watched:
            cells |= {"mean_count": 0.0, "maxn_named": 0} | (dict.fromkeys(_OF_THE_MODEL, 0) if of_model else {})
        cells |= self.counts.get(name, {})
        return cells if watched else cells | {"mean_count": None}


def still_counts(found: Findings, model_classes: Collection[str]) -> Iterator[SampleCounts]:
    """Each still's counts."""
    entered: dict[int, dict[str, int]] = {}
    for (row, name), count in found.entered.items():
        entered.setdefault(row, {})[name] = count
    boxes = found.boxes.grouped(found.owner, len(found.frames))
    checks = {"checked_frames": pl.col("checked") + 0, "last_checked_by": pl.col("checked_by")}
    place = ("file", "frame", "time") if found.group.is_time_lapse else ("file",)
    frames = found.frames.select("footage", "watched", *place, *LEVELS, "flagged", **checks)
    for row, (about, own) in enumerate(zip(frames.iter_rows(named=True), boxes, strict=True)):
        counts: dict[str, dict[str, Any]] = {}
        confirmed = [name for name, count in entered.get(row, {}).items() if count]
        for i in np.flatnonzero(found.counts[row] + found.waiting[row]).tolist():
            name = found.classes[i]
            count = int(found.counts[row, i])
            named = int(found.named[row, i])
            counts[name] = {"count": count} | _whose(count, named, int(found.waiting[row, i]), name in model_classes)
            confirmed += [name] if named and name not in entered.get(row, {}) else []
        for name, count in entered.get(row, {}).items():
            counts[name] = {"count": count, "review": CHECKED, "checked_by": about["last_checked_by"]}
            counts[name] |= _whose(count, count, 0, name in model_classes)
        content = own.xyxy.tobytes() + own.score.tobytes() + repr(own.class_name).encode()
        footage, watched = about.pop("footage"), about.pop("watched")
        drawing = f"{zlib.crc32(content):x}" if len(own) else ""
        yield SampleCounts([footage], about, counts, watched, drawing, confirmed)


def _whose(count: int, named: int, waiting: int, is_of_model: bool) -> dict[str, Any]:
    """Whose names a count rests on, if a person has named up to `named` animals at once."""
    others = BY_MODEL if is_of_model else BY_SUGGESTIONS
    named_by = BY_PERSON if named >= count else others
    return {"named_by": named_by if count else None, "waiting": waiting or None}


@dataclass(frozen=True, eq=False)
class Counted:
    """A deployment, counted from frame to frame.

    Attributes:
        model: Each frame's count of the model's boxes that can be believed.
        steady: The same after people's edits of boxes.
        best: The same, with a person's count wherever one was entered.
        seen: Where that is a person's count.
        need: In how many frames a track must be, to be believed.
    """

    found: Findings
    model: Counts
    steady: Counts
    best: Counts
    seen: NDArray[np.bool_]
    need: int

    @classmethod
    def of(cls, found: Findings, view: View) -> Self:
        frames = found.frames
        need = frames_needed(found, view)
        model = _steady(found, found.model_listed.filter(~pl.col("motionless")), need)
        steady = model if found.listed is found.model_listed else _steady(found, found.table, need)
        best = steady.copy()
        seen = np.repeat(frames["checked"].to_numpy()[:, None], len(found.classes), axis=1)
        for (row, name), count in found.entered.items():
            best[row, found.classes.index(name)], seen[row, found.classes.index(name)] = count, True
        return cls(found, model, steady, best, seen, need)

    def sample(self, view: View) -> SampleCounts:
        """Its rows of `counts.csv` and `deployments.csv`."""
        found = self.found
        raw = found.counts_of(found.model_listed)
        with_motionless = self.model
        if found.model_listed["motionless"].any():
            with_motionless = _steady(found, found.model_listed, self.need)
        waiting = found.listed.filter("motionless").unique("track")["class"].to_list()
        limits = found.group.parts[0].limits
        entered = {name for _, name in found.entered}
        counts = {}
        for i, name in enumerate(found.classes):
            if found.counts[:, i].any() or raw[:, i].any() or name in entered or found.waiting[:, i].any():
                counts[name] = self._cells(i, name in view.model.classes)
                if name in view.model.classes and limits.has_class(name) and found.frames["watched"].any():
                    counts[name] |= {"maxn": int(self.model[:, i].max()), "maxn_any_frame": int(raw[:, i].max())}
                    counts[name] |= self._place_of_highest("maxn", self.model[:, i])
                    counts[name]["motionless"] = waiting.count(name)
                    counts[name]["maxn_with_motionless"] = int(with_motionless[:, i].max())
        footage = [part.footage.id for part in found.group.parts]
        confirmed = [name for name, cells in counts.items() if cells["maxn_named"]]
        return SampleCounts(footage, self._row(view.uncountable), counts, found.frames["watched"].any(), "", confirmed)

    def _cells(self, class_id: int, is_of_model: bool) -> dict[str, Any]:
        frames = self.found.frames
        best = self.best[:, class_id]
        seen = self.seen[:, class_id]
        cells: dict[str, Any] = {"count": int(best.max()), "review": UNCHECKED}
        cells["maxn_named"] = int(np.where(seen, best, self.found.named[:, class_id]).max())
        cells |= _whose(cells["count"], cells["maxn_named"], int(self.found.waiting[:, class_id].max()), is_of_model)
        if seen.any():
            row = int(np.where(seen, best, -1).argmax())
            cells |= {"maxn_seen": int(best[row]), "review": AT_LEAST if best[row] == best.max() else PARTLY_CHECKED}
            cells |= self._place_of_highest("maxn_seen", best * seen) | {"checked_by": frames["checked_by"][row]}
        cells |= self._place_of_highest("count", best)
        if (watched := frames["watched"].to_numpy()).any():
            cells["mean_count"] = round(float(self.found.counts[watched, class_id].mean()), 6)
        if (present := self.steady[:, class_id] > 0).any():
            cells["first_arrival"] = frames["deployment_time"][int(present.argmax())]
        return cells

    def _place_of_highest(self, column: str, counts: Counts) -> dict[str, Any]:
        if not counts.any():
            return {}
        time, file, frame = self.found.frames["deployment_time", "file", "frame"].row(int(counts.argmax()))
        return {f"{column}_time": time, f"{column}_file": file, f"{column}_frame": frame}

    def _row(self, uncountable: Collection[str]) -> dict[str, Any]:
        group = self.found.group
        frames = self.found.frames.filter("sampled")
        assert group.deployment
        row: dict[str, Any] = {
            "file": group.parts[0].footage.name,
            "deployment": group.deployment.name,
            "chapters": len(group.parts),
            "frames": len(frames),
            "complete": not (group.failures or group.deployment.gap),
            "checked_frames": self.found.frames["checked"].sum(),
            "last_checked_by": next(iter(self.found.frames.filter("checked")["checked_by"][-1:]), None),
        }
        row["like_time_lapse"] = self._is_like_time_lapse()
        if len(frames):
            share = frames["flagged"].sum() / len(frames)
            row |= {"start": frames["deployment_time"][0], "end": frames["deployment_time"][-1]}
            row |= {level: commonest(frames[level]) for level in LEVELS}
            uncounted = frames.filter(pl.col("flag_reason").is_in(UNCOUNTED))  # one such frame could set MaxN
            row |= {"flagged_share": round(share, 4), "flagged": share >= _FLAGGED_SHARE or len(uncounted) > 0}
            row |= {"flag_reason": commonest(uncounted["flag_reason"]) or commonest(frames["flag_reason"])}
            row |= {"uncounted_frames": len(uncounted)}
        if frames["watched"].any() or row["checked_frames"]:
            countable = [name not in uncountable for name in self.found.classes]
            row["maxn_all_classes"] = int(self.steady[:, np.array(countable, bool)].sum(axis=1).max())
        flags = "flagged", "flagged_share", "flag_reason", "uncounted_frames"
        return dict.fromkeys((*LEVELS, *flags, "maxn_all_classes")) | row

    def _is_like_time_lapse(self) -> bool:
        sampled = self.found.frames.with_row_index("row").filter("sampled")
        table = self.found.model_listed
        table = table.filter(self.found.frames["sampled"].gather(table["row"]))
        owner = np.searchsorted(sampled["row"].to_numpy(), table["row"].to_numpy())
        return is_like_time_lapse(sampled, self.found.as_boxes(table), owner)


def commonest(values: pl.Series) -> str | None:
    """The value that occurs most; of several, the first in the alphabet."""
    return next(iter(values.drop_nulls().mode().sort()), None)


def frames_needed(found: Findings, view: View) -> int:
    """In how many frames an animal must be seen. A clip that has fewer cannot ask for more than all."""
    times: Sequence[float] = found.frames.filter("sampled")["deployment_time"].to_list()
    rate = max(part.footage.rate for part in found.group.parts)
    fps = view.settings.fps
    rate = min(DEFAULT_FPS if fps is None else fps or rate, rate)
    if (fps is None or view.model.kind == IMPORTED) and len(times) > 1:  # key frames, or the other tool's, may be fewer
        rate = min(rate, round(1 / max(float(np.median(np.diff(times))), 1e-3), 1))
    return max(min(view.settings.confirm or frames_to_confirm(rate), len(times)), 1)


def _steady(found: Findings, table: pl.DataFrame, need: int) -> Counts:
    boxes = found.boxes if table is found.table else found.as_boxes(table)
    owner = table["row"].to_numpy()
    frames = found.frames
    counts = steady_counts(boxes, owner, frames["sampled"].to_numpy(), need)
    unseen = ~frames["looked_at"].to_numpy()  # there, every box is a person's
    counts[unseen] = tally(owner, boxes.class_id, len(frames), len(found.classes))[unseen]
    return counts
