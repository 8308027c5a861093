"""From the journal to a survey's files, one stretch at a time, so that memory does not grow with the survey."""

from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from seasight.counting.counts import image_counts
from seasight.detection.detector import Detector
from seasight.domains.scheme import Scheme
from seasight.errors import Failure
from seasight.files import picture_folder
from seasight.report.survey_digest import Digest
from seasight.surveys import darwin_core
from seasight.surveys.darwin_core import DarwinCore
from seasight.surveys.deployment import COUNTS, DEPLOYMENTS, Counted
from seasight.surveys.exports import FOLDER, Exporter
from seasight.surveys.handouts import export_shortlist, save_peaks
from seasight.surveys.journal import Journal
from seasight.surveys.metadata import Facts
from seasight.surveys.picks import Picks
from seasight.surveys.plan import Plan
from seasight.surveys.review import Review
from seasight.surveys.stretch import Stretch
from seasight.tables import csv_sink, write_csv

TABLES = ("detections", "counts", "domains", "deployments", "unreadable", "to-annotate")
_STILLS_AT_ONCE = 2000
_INTERNAL = ("job", "width", "height", "doubt")


@dataclass(frozen=True, eq=False)
class Tabulator:
    """All that decides a survey's tables, besides what is in its frames.

    Attributes:
        confirm: In how many frames an animal must be seen, or None for half a second's.
    """

    plan: Plan
    folder: Path
    detector: Detector
    scheme: Scheme
    uncountable: Collection[str]
    confirm: int | None
    exports: Collection[str]
    darwin: DarwinCore | None

    def __call__(self, journal: Journal, review: Review) -> Digest:
        """Write everything but the report, and return what that needs."""
        digest, picks, exporter = (
            Digest(self.detector.classes, self.uncountable),
            Picks(),
            Exporter(self.folder, self.exports),
        )
        with ExitStack() as files:
            write = self._writer(files)
            for start in range(0, max(len(self.plan.stills), 1), _STILLS_AT_ONCE):
                stretch = Stretch.read(
                    self.plan.stills[start : start + _STILLS_AT_ONCE], journal, self.detector, self.scheme
                )
                areas = [self.plan.facts.get(name, Facts()).area for name in stretch.frames["file"]]
                counts = image_counts(
                    stretch.frames["file"], stretch.counts, self.detector.classes, self.uncountable, areas
                )
                write(stretch, counts, None)
                digest.add_stills(stretch.frames, counts, stretch.counts.sum(axis=1), stretch.failures)
                picks.add(stretch)
                exporter.stills(stretch)
            for deployment, jobs in self.plan.deployments:
                stretch = Stretch.read(jobs, journal, self.detector, self.scheme)
                counted = Counted.of(deployment, stretch, review, self.confirm)
                counts, peaks = counted.counts(self.uncountable), save_peaks(counted, review, self.folder)
                write(stretch, counts, counted)
                digest.add_deployment(
                    counted.summary(self.uncountable), stretch.frames, counts, counted.steady, peaks, stretch.failures
                )
                picks.add(stretch)
                exporter.deployment(counted)
        exporter.finish()
        digest.shortlist = export_shortlist(picks.shortlist(), self.folder)
        digest.galleries, digest.examples = picks.galleries(), picks.examples()
        write_csv(_failure_table(digest.failures), self.folder / "unreadable.csv")
        if self.plan.deployments:
            write_csv(pl.DataFrame([d.row for d in digest.deployments], DEPLOYMENTS), self.folder / "deployments.csv")
            review.write()
        return digest

    def _writer(self, files: ExitStack) -> Callable[[Stretch, pl.DataFrame, Counted | None], None]:
        """A function that adds a stretch to the large tables. Columns that this survey cannot fill are left out."""
        detections, counts, domains = (
            files.enter_context(csv_sink(self.folder / f"{name}.csv")) for name in TABLES[:3]
        )
        occurrences = self.darwin and files.enter_context(
            csv_sink(picture_folder(self.folder / FOLDER) / darwin_core.FILE)
        )
        video = bool(self.plan.deployments)
        unused = [] if video else [*list(COUNTS)[5:], "track", "deployment_time"]
        unused += ["present"] * (not self.uncountable) + ["density"] * (
            not any(f.area for f in self.plan.facts.values())
        )

        def write(stretch: Stretch, table: pl.DataFrame, counted: Counted | None) -> None:
            name = pl.lit(counted and counted.deployment.name, pl.String)
            track = pl.Series(counted.track) if counted else pl.lit(None, pl.Int64)
            table = pl.concat([pl.DataFrame(schema=COUNTS), table], how="diagonal")
            detections(stretch.detections().with_columns(deployment=name, track=track).drop(unused, strict=False))
            counts(table.drop(unused, strict=False))
            frames = stretch.frames.select(
                pl.exclude(*_INTERNAL, "deployment_time"), name.alias("deployment"), "deployment_time"
            )
            domains(frames.drop(unused, strict=False))
            if self.darwin and occurrences:
                occurrences(self.darwin.occurrences(table))

        return write


def _failure_table(failures: list[Failure]) -> pl.DataFrame:
    return pl.DataFrame(failures, {"file": pl.String, "reason": pl.String})
