"""A survey as it stands after the latest edit, without writing its tables. Only what has changed is computed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from seasight.boxes import CORNERS, Boxes, iou
from seasight.datasets.names import first_spellings
from seasight.errors import SeasightError
from seasight.surveys.edits.editor import SAME_BOX, Spot
from seasight.surveys.intake.facts import read_facts
from seasight.surveys.memo import Memo
from seasight.surveys.names.suggesting import Namer
from seasight.surveys.record.locks import sole_writer
from seasight.surveys.record.view import Group, View
from seasight.surveys.tables.animals import ANIMALS, animals_of
from seasight.surveys.tables.counts import Counted
from seasight.surveys.tables.findings import Findings, with_suggestions
from seasight.surveys.tables.large import LargeTables
from seasight.surveys.tables.population import animals_piece
from seasight.surveys.tables.small import SmallTables, sample_facts
from seasight.surveys.tables.summary import Summary


@dataclass(frozen=True, eq=False)
class FrameState:
    """One frame, after all edits.

    Attributes:
        size: Its (width, height), if the record has it.
        time: Seconds into its deployment; None for a still.
        boxes: Corners, `class, score, source, confidence, animal, motionless`, and its animal's number of `frames`.
        faint: Corners, `class` and `score` of the model's boxes under the threshold, unless the frame is checked.
        before, after: The `file` and `frame` of the sampled frames on either side, in a video.
        ignored: The corners of regions in which the model's boxes are left out.
    """

    file: str
    frame: int
    deployment: str | None
    size: tuple[int, int] | None
    time: float | None
    checked_by: str | None
    flag_reason: str | None
    boxes: pl.DataFrame
    faint: pl.DataFrame
    ignored: list[list[float]]
    before: tuple[str, int] | None
    after: tuple[str, int] | None


@dataclass(frozen=True, eq=False)
class Live:
    """What a `Survey` remembers between calls."""

    namer: Namer = field(default_factory=Namer)
    _large: Memo = field(default_factory=partial(Memo, 16))
    _small: Memo = field(default_factory=partial(Memo, 1024))

    def findings(self, view: View, group: Group) -> Findings:
        """A group's frames and boxes, with the suggestions."""

        def named() -> Findings:
            return self._unnamed(view, group).with_names(self.namer.names_in(view)(group))

        return self._large.get((_key("named", view, group), self.namer.state(view)), named)

    def _unnamed(self, view: View, group: Group) -> Findings:
        return self._large.get(_key("findings", view, group), lambda: Findings.read(view, group, self._large))

    def counted(self, view: View, group: Group) -> Counted:
        """A deployment's counts in every frame."""
        key = _key("counted", view, group), self.namer.state(view)
        return self._large.get(key, lambda: Counted.of(self.findings(view, group), view))

    def small_tables(self, view: View, quick: bool = False) -> SmallTables:
        """The tables of counts. If they must be `quick`, a group that nobody has edited may keep older suggestions."""
        groups = view.groups()
        tables = LargeTables(view, groups, self.namer)
        written = self._large.get(tables.cache_stamp(), tables.written_summaries)

        def summary(group: Group) -> Summary:
            digest = tables.digest(group)
            names = None if quick else tables.names_digest(group)
            if digest in written and names in {None, written[digest][1]}:
                return written[digest][0]
            return self._small.get((digest, names), lambda: Summary.of(self.findings(view, group), view))

        key = (
            quick or self.namer.state(view),
            view.settings.metadata,
            *map(tables.digest, groups),
            *tables.cache_stamp(),
        )
        return self._large.get(key, lambda: SmallTables.of(view, groups, [summary(group) for group in groups]))

    def animals(self, view: View) -> pl.DataFrame:
        """`ANIMALS` of the whole survey, each with its `site`, and any `suggestion` with its `confidence`."""
        groups = view.groups()
        tables = LargeTables(view, groups, self.namer)
        parts = dict[Group, pl.DataFrame]()
        with sole_writer(view.record.folder):
            for group in groups:
                if (file := animals_piece(view.record.folder, tables.digest(group))).exists():
                    parts[group] = pl.read_parquet(file, glob=False)

        def computed(group: Group) -> pl.DataFrame:
            return self._small.get(_key("animals", view, group), lambda: animals_of(self._unnamed(view, group)))

        table = pl.concat([pl.DataFrame(schema=ANIMALS), *(parts[g] if g in parts else computed(g) for g in groups)])
        table = table.join(_sites(view, groups), "footage", "left", maintain_order="left")
        table = table.join(self.namer.naming(view).suggestions().drop("row"), "animal", "left", maintain_order="left")
        return with_suggestions(table)

    def frame(self, view: View, spot: Spot) -> FrameState:
        """Any frame, sampled or not."""
        group = view.group_of(spot.footage)
        found = self.findings(view, group)
        (part,) = (part for part in group.parts if part.footage.id == spot.footage.id)
        rows = ((found.frames["footage"] == spot.footage.id) & (found.frames["frame"] == spot.frame)).arg_true()
        about: dict[str, Any] = found.frames.row(rows[0], named=True) if len(rows) else {}
        here = pl.col("row").is_in(rows.implode())
        own = found.listed.filter(pl.col("animal").is_in(found.listed.filter(here)["animal"].implode()))
        boxes = own.with_columns(frames=pl.len().over("animal")).filter(here)
        faint = found.proposed.filter(here, pl.col("score") < view.conf, not about.get("checked"))
        is_new = (
            iou(*(Boxes.plain(own[CORNERS].to_numpy()) for own in (faint, boxes))).max(axis=1, initial=0) < SAME_BOX
        )
        regions = [
            region.corners(np.array([spot.size], float))[0].tolist() for region in part.limits.ignore if spot.size
        ]
        position = group.parts.index(part)
        frame = pl.col("frame")
        earlier = found.frames.filter((pl.col("part") < position) | (pl.col("part") == position) & (frame < spot.frame))
        later = found.frames.slice(len(earlier) + len(rows))
        return FrameState(
            file=spot.footage.name,
            frame=spot.frame,
            deployment=group.deployment.name if group.deployment else None,
            size=spot.size,
            time=part.offset + spot.time if group.deployment else None,
            checked_by=about["checked_by"] if about.get("checked") else None,
            flag_reason=about.get("flag_reason"),
            boxes=boxes.select(
                *CORNERS, "class", "score", "source", "confidence", "track", "animal", "motionless", "frames"
            ),
            faint=faint.filter(is_new).select(*CORNERS, "class", "score"),
            ignored=regions,
            before=next(iter(earlier.tail(1)["file", "frame"].rows()), None),
            after=next(iter(later.head(1)["file", "frame"].rows()), None),
        )


def deployment_named(view: View, name: str) -> Group:
    """A deployment, by its name in the tables."""
    if not (files := view.files_of(str(name))):
        raise SeasightError(f"This survey has no deployment '{name}'. Take its name from deployments.csv.")
    return view.group_of(files[0])


def _key(kind: str, view: View, group: Group) -> tuple[str, str]:
    return kind, group.digest(view.settings, view.model.classes, view.conf)


def _sites(view: View, groups: Sequence[Group]) -> pl.DataFrame:
    facts = read_facts(view.record)
    rows = []
    for group in groups:
        files = [part.footage for part in group.parts]
        for sample in [files] if group.deployment else [[file] for file in files]:
            rows += [(file.id, sample_facts(sample, facts).get("site")) for file in sample]
    spelled = first_spellings(site for _, site in rows if site)
    return pl.DataFrame([(n, site and spelled[site]) for n, site in rows], {"footage": int, "site": str}, orient="row")
