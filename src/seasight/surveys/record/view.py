"""What the tables are computed from: the settings in force, and the footage in groups that are counted together."""

import hashlib
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from seasight.boxes import FAINT
from seasight.counting.limits import Limits
from seasight.datasets.names import with_common_name
from seasight.errors import Failure
from seasight.media.deployments import chapter_sampling, starts_too_late
from seasight.media.sampling import Sampling
from seasight.surveys.record import crops, history
from seasight.surveys.record.database import Record
from seasight.surveys.record.limiting import limits_of
from seasight.surveys.record.rows import IMPORTED, Analysis, Chapter, Deployment, Edit, Footage, Model, endless
from seasight.surveys.record.settings import Settings

ALL = "all"  # as a value of `swimming`, also the classes that later cards bring
_STILLS_PER_GROUP = 1024  # on average


@dataclass(frozen=True, eq=False)
class Part:
    """A file as the tables use it.

    Attributes:
        sampling: In the file's own time. None if the file lies outside its deployment's start and end.
        faults: Why some or all of it has no results.
        edits: Those that stand, in order.
        limits: What is left out of the model's boxes. A deployment's chapters have the same.
    """

    footage: Footage
    analysis: Analysis | None
    offset: float
    sampling: Sampling | None
    faults: tuple[str, ...]
    edits: Sequence[Edit]
    limits: Limits


@dataclass(frozen=True, eq=False)
class Group:
    """One deployment, or some stills, or a time-lapse video, whose frames count as stills."""

    deployment: Deployment | None
    parts: Sequence[Part]

    @property
    def is_time_lapse(self) -> bool:
        return self.deployment is None and self.parts[0].footage.is_video

    @property
    def failures(self) -> list[Failure]:
        """What could not be read."""
        failures = [Failure(part.footage.name, reason) for part in self.parts for reason in part.faults]
        if self.deployment and self.deployment.fault:
            failures.append(Failure(self.parts[0].footage.name, self.deployment.fault))
        return failures

    def digest(self, *settings: object, edited: bool = True) -> str:
        """A digest of these settings and of the group's stored results and splits.

        Unless told otherwise, it covers the other edits and the limits too.
        """
        content: list[object] = [settings, self.deployment]
        for part in self.parts:
            stored = part.analysis and (part.analysis.id, part.analysis.model, part.analysis.frames)
            edits = [(edit.id, edit.at) for edit in part.edits if edited or edit.action == history.SPLIT]
            content.append(
                (part.footage.name, part.footage.tag, stored, part.offset, part.sampling, part.faults, edits)
            )
            if part.sampling and part.sampling.by_default:
                content.append("with peak frames")
            if edited and part.limits:
                content.append(part.limits)
        return hashlib.sha256(repr(content).encode()).hexdigest()[:32]


@dataclass(frozen=True, eq=False)
class View:
    """A record under the settings in force.

    Attributes:
        model: With other tools' boxes, it stands for all the files of them that are in use.
    """

    record: Record
    settings: Settings
    model: Model

    @classmethod
    def of(cls, record: Record) -> Self:
        settings = Settings.in_force(record)
        (model,) = record.read(Model, "id = ?", settings.model_id)
        if model.kind == IMPORTED:
            used = "SELECT model FROM analyses JOIN footage ON footage.analysis = analyses.id WHERE NOT forgotten"
            files = record.read(Model, f"id IN ({used}) ORDER BY name, id") or [model]
            classes = dict.fromkeys(name for file in files for name in file.classes)
            model = replace(model, name=", ".join(dict.fromkeys(file.name for file in files)), classes=list(classes))
        return cls(record, settings, model)

    @property
    def conf(self) -> float:
        """The threshold."""
        return self.model.conf if self.settings.conf is None else self.settings.conf

    @property
    def least_score(self) -> float:
        """Boxes from this score up to the threshold show where the model is in doubt."""
        return min(self.conf, FAINT)

    @property
    def uncountable(self) -> set[str]:
        """The classes that are only present or absent."""
        return {*self.model.uncountable, *self.settings.uncountable}

    @property
    def swimming(self) -> list[str]:
        """The classes in which a box that never moves is suspect. Where nobody has said, that is one called fish."""
        countable = [name for name in self.model.classes if name not in self.uncountable]
        said = self.settings.swimming
        if said is None:
            said = self.settings.model_swimming or tuple(name for name in countable if name.casefold() == "fish")
        return [name for name in countable if name in said or said == (ALL,)]

    @property
    def broad(self) -> list[str]:
        """The model's classes that are no species: one called fish, or its only one."""
        classes = self.model.classes
        return [name for name in classes if name.casefold() == "fish" or len(classes) == 1]

    @cached_property
    def has_own_names(self) -> bool:
        """Whether anyone has given a name that the model lacks, here or in a survey whose examples were taken over."""
        is_carried_over = crops.query(self.record, "examples", "SELECT 1 FROM examples LIMIT 1")
        return bool(is_carried_over) or history.has_other_names(self.record, self.model.classes)

    def label(self, name: str) -> str:
        """A class with its common name, if it has one."""
        return with_common_name(name, self.settings.common_names)

    def classes(self) -> list[str]:
        """The model's classes, and then those that only people have used."""
        return [*self.model.classes, *sorted(history.classes(self.record) - set(self.model.classes))]

    def groups(self) -> list[Group]:
        """The stills, the time-lapse videos and the deployments, each in the order of their files' names."""
        footage = sorted(self.record.read(Footage, "NOT forgotten AND NOT spare"), key=_name_order)
        parts, deployments = self._parts(footage, everything=True)
        stills = list[list[Part]]([[]])
        videos = defaultdict(list)
        time_lapses = []
        for part, chapter in parts:
            if chapter:
                videos[chapter.deployment].append((chapter.position, part))
                continue
            if part.footage.is_video:
                time_lapses.append([part])
                continue
            stills[-1].append(part)
            if zlib.crc32(part.footage.name.encode()) % _STILLS_PER_GROUP == 0:
                stills.append([])  # a cut that depends on the name alone, so that new stills leave other groups be
        groups = [Group(None, some) for some in stills + time_lapses if some]
        for name, chapters in videos.items():
            groups.append(Group(deployments[name], [part for _, part in sorted(chapters, key=lambda pair: pair[0])]))
        return groups

    def group_of(self, footage: Footage) -> Group:
        """A video's deployment, or a still by itself."""
        name = self.record.value("SELECT deployment FROM chapters WHERE footage = ?", footage.id)
        parts, deployments = self._parts(self.files_of(name) or [footage], everything=False)
        parts.sort(key=lambda pair: pair[1].position if pair[1] else 0)
        return Group(deployments.get(name), [part for part, _ in parts])

    def files_of(self, deployment: str | None) -> list[Footage]:
        """The videos of a deployment, by its name."""
        joined = "NOT forgotten AND id IN (SELECT footage FROM chapters WHERE deployment = ?)"
        return self.record.read(Footage, joined, deployment)

    def _parts(
        self, footage: Sequence[Footage], everything: bool
    ) -> tuple[list[tuple[Part, Chapter | None]], dict[str, Deployment]]:
        record, listed = self.record, "(SELECT value FROM json_each(?))"
        ids, analysis_ids = [file.id for file in footage], [file.analysis for file in footage]
        analyses = {row.id: row for row in record.read(Analysis, f"id IN {listed}", analysis_ids)}
        chapters = {row.footage: row for row in record.read(Chapter, f"footage IN {listed}", ids)}
        deployments = {row.name: row for row in record.read(Deployment)}
        edits = history.standing(record, None if everything else ids)
        faults = defaultdict(list)
        sql = f"SELECT analysis, reason FROM faults WHERE analysis IN {listed} ORDER BY rowid"
        for number, reason in record.query(sql, analysis_ids):
            faults[number].append(reason)
        parts = []
        limits = limits_of(record, self.settings, self.model.classes, ids)
        for file in footage:
            analysis, chapter = analyses.get(file.analysis or 0), chapters.get(file.id)
            sampling: Sampling | None = EVERY_FRAME
            if chapter:
                sampling = sampling_of(deployments[chapter.deployment], chapter, file, self.settings.fps)
            reasons = tuple(faults.get(file.analysis, ()))
            if file.is_video and not chapter:
                sampling = self._time_lapse_sampling(file)
                reasons += tuple(filter(None, [starts_too_late(sampling, [file.seconds])]))
            if sampling and not reasons and not (analysis and analysis.finished):
                reasons = (UNFINISHED,)
            offset = chapter.offset if chapter else 0.0
            part = Part(file, analysis, offset, sampling, reasons, edits.get(file.id, ()), limits[file.id])
            parts.append((part, chapter))
        return parts, deployments

    def _time_lapse_sampling(self, footage: Footage) -> Sampling:
        """The record has all its frames, so its start and end only choose among them."""
        sql = "SELECT heading, value FROM facts WHERE footage = ? AND heading IN ('start', 'end') AND value NOT NULL"
        own = {heading: float(value) for heading, value in self.record.query(sql, footage.id)}
        return Sampling(0, own.get("start", self.settings.start), own.get("end", endless(self.settings.end)))


EVERY_FRAME = Sampling(0)
UNFINISHED = "it is not yet surveyed in full under these settings; plug in its drive, and run `seasight survey`"


def footage_of(groups: Sequence[Group]) -> dict[int, Footage]:
    """The groups' files, by their ids."""
    return {part.footage.id: part.footage for group in groups for part in group.parts}


def sampling_of(deployment: Deployment, chapter: Chapter, footage: Footage, fps: float | None) -> Sampling | None:
    """The frames that a deployment takes from one chapter."""
    whole = Sampling.at(fps, deployment.start, endless(deployment.end))
    own = chapter_sampling(whole, chapter.offset, footage.seconds, footage.rate)
    if own and footage.seconds and own.end > footage.seconds + 1:
        return replace(own, end=endless(None))  # so that moving a distant end leaves this chapter's results be
    return own


def _name_order(footage: Footage) -> tuple[int, str]:
    """Arrays are named by number, and keep the order in which they were given."""
    in_memory = footage.digest is not None and footage.path is None
    return len(footage.name) if in_memory else 0, footage.name
