"""Which results the wanted settings need, and putting those settings in force once the record has them all."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from seasight.boxes import FAINT
from seasight.media.sampling import Sampling
from seasight.surveys.intake.facts import read_facts
from seasight.surveys.intake.layout import Layout
from seasight.surveys.record import Record
from seasight.surveys.record.rows import IMPORTED, NETWORK, Analysis, Footage, Model, endless, stored_end
from seasight.surveys.record.settings import Settings
from seasight.surveys.record.view import EVERY_FRAME, sampling_of


@dataclass(eq=False)
class Need:
    """The results that one file needs.

    Attributes:
        sampling: None if the file lies outside its deployment's start and end.
        model: None if no file of boxes was given for it.
        analysis: A finished one that serves, or else one that can be resumed.
        has_faults: Of that analysis.
        is_shown: The tables have frames of this file now, from that analysis or another.
        is_tracked: It is a video, and no time-lapse.
    """

    footage: Footage
    sampling: Sampling | None
    model: int | None
    conf: float
    least_score: float
    analysis: Analysis | None = None
    has_faults: bool = False
    is_shown: bool = False
    is_tracked: bool = False

    @property
    def is_met(self) -> bool:
        return self.sampling is None or bool(self.analysis and self.analysis.finished)

    @property
    def would_be_lost(self) -> bool:
        """Whether results that the tables show would go, with none to take their place."""
        resumed = self.analysis and self.analysis.id == self.footage.analysis
        return self.is_shown and not self.is_met and not resumed

    def new_analysis(self) -> Analysis:
        assert self.sampling
        assert self.model
        fps, start, end, offset = self._grid
        return Analysis(
            footage=self.footage.id,
            model=self.model,
            least_score=self.least_score,
            fps=fps,
            start=start,
            end=end,
            offset=offset,
            by_default=self.sampling.by_default,
        )

    @property
    def _grid(self) -> tuple[float, float, float | None, float]:
        assert self.sampling
        return self.sampling.fps, self.sampling.start, stored_end(self.sampling.end), self.sampling.offset

    def fits(self, analysis: Analysis, conf: float, has_faults: bool) -> bool:
        """Whether an analysis has, or will have, just the frames and boxes that a new one would."""
        assert self.sampling
        if analysis.model != self.model or analysis.least_score > conf:
            return False
        has_fixed_rate = analysis.by_default and analysis.finished and not analysis.key_frames
        if analysis.by_default != self.sampling.by_default and not has_fixed_rate:
            return False
        if analysis.offset is None:  # from format 2, whose start and end are known to within a frame
            step = max(1 / (analysis.fps or self.footage.rate or 1), 1 / (self.footage.rate or 1))
            within = analysis.start - step <= self.sampling.start and self.sampling.end <= endless(analysis.end) + step
            return within and analysis.fps == self.sampling.fps
        same = (analysis.fps, analysis.start, analysis.end, analysis.offset) == self._grid
        if not analysis.finished:
            return same and analysis.least_score == self.least_score
        stored = Sampling(analysis.fps, analysis.start, endless(analysis.end), analysis.offset)
        return same or (not has_faults and stored.includes(self.sampling))


@dataclass(frozen=True, eq=False)
class Plan:
    """What all the footage needs under some settings."""

    layout: Layout
    needs: list[Need]

    @classmethod
    def of(cls, record: Record, settings: Settings, footage: Sequence[Footage], layout: Layout | None = None) -> Self:
        layout = layout or Layout().add(footage, read_facts(record), settings)
        (model,) = record.read(Model, "id = ?", settings.model_id)
        conf = model.conf if settings.conf is None else settings.conf
        least_score = min(conf, FAINT) if model.kind == NETWORK else 0.0
        analyses = defaultdict(list)
        needs = []
        for analysis in record.read(Analysis):
            analyses[analysis.footage].append(analysis)
        faulty = {number for (number,) in record.query("SELECT analysis FROM faults")}
        for file in footage:
            if file.forgotten or file.id in layout.spare:
                continue
            sampling: Sampling | None = EVERY_FRAME
            if chapter := layout.chapters.get(file.id):
                sampling = sampling_of(layout.deployments[chapter.deployment], chapter, file, settings.fps)
            need = Need(file, sampling, file.imported if model.kind == IMPORTED else model.id, conf, least_score)
            fitting = [each for each in analyses[file.id] if sampling and need.fits(each, conf, each.id in faulty)]
            need.analysis = max(fitting, key=lambda a: (a.finished, a.id == file.analysis, a.id), default=None)
            need.is_tracked = chapter is not None
            need.has_faults = bool(need.analysis and need.analysis.id in faulty)
            need.is_shown = any(each.id == file.analysis and each.frames for each in analyses[file.id])
            needs.append(need)
        return cls(layout, needs)


def settle(record: Record) -> list[Footage]:
    """Put the wanted settings in force, unless footage would lose its results. Returns that footage.

    Until then the tables keep the settings and deployments that they have, so results are never mixed.
    """
    with record.writing():
        footage = record.read(Footage)
        plan = Plan.of(record, Settings.wanted(record), footage)
        if waited_for := [need.footage for need in plan.needs if need.would_be_lost]:
            settings = Settings.in_force(record)
            layout = Layout.read(record)
            loose = [file for file in footage if file.id not in layout.chapters and not file.spare]
            plan = Plan.of(record, settings, footage, layout.add(loose, read_facts(record), settings))
        else:
            record.query("UPDATE settings SET value = wanted")
        plan.layout.store(record, footage)
        for need in plan.needs:
            if need.analysis or need.is_shown or not need.sampling:
                record.change(need.footage, analysis=need.analysis and need.analysis.id)
    return waited_for
