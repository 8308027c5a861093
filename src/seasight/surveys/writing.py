"""Writing a survey's tables, report and exports, all from its record."""

import errno
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import polars as pl

from seasight.counting.limits import Limits
from seasight.domains.scheme import load_scheme
from seasight.errors import Failure
from seasight.media import Source
from seasight.outputs import OutputFolder
from seasight.report.estimates import Estimates
from seasight.report.left_out import LeftOut
from seasight.report.survey import PEAK_PICTURES, Digest, survey_charts, survey_page
from seasight.report.survey_pictures import Pick
from seasight.surveys.edits import review_sheet
from seasight.surveys.estimation import outputs as estimation
from seasight.surveys.estimation.totals import Estimation
from seasight.surveys.exports import archive, darwin_core
from seasight.surveys.exports.checked import copy_checked
from seasight.surveys.exports.files import FOLDER, Exporter
from seasight.surveys.exports.global_archive import global_archive
from seasight.surveys.exports.pictures import Pictures
from seasight.surveys.exports.to_annotate import save_shortlist
from seasight.surveys.names import tables as name_tables
from seasight.surveys.names.suggesting import Namer
from seasight.surveys.record import FORMAT, Record, history
from seasight.surveys.record.database import out_of_space
from seasight.surveys.record.draws import read_rounds
from seasight.surveys.record.locks import sole_writer
from seasight.surveys.record.rows import Footage
from seasight.surveys.record.view import Group, View, footage_of
from seasight.surveys.tables import large, suspects
from seasight.surveys.tables.highlights import Candidate, Highlights
from seasight.surveys.tables.population import state_of
from seasight.surveys.tables.small import SmallTables
from seasight.surveys.tables.summary import Summary
from seasight.tables import write_csv
from seasight.version import __version__

ALWAYS = (*large.FILES, "counts.csv", "samples.csv", "unreadable.csv", "to-annotate.csv", "report.html", "survey.json")
DEPLOYMENTS_FILE = "deployments.csv"
_OPTIONAL = {DEPLOYMENTS_FILE, suspects.FILE, *name_tables.FILES, *estimation.TABLES, *estimation.FIGURES.values()}


def write_outputs(
    record: Record, reviewer: str, given: Mapping[int, Source] | None = None, namer: Namer | None = None
) -> Digest:
    """Bring every file up to date. The tables and the report are replaced together."""
    with sole_writer(record.folder), _explaining_full_disk(record.folder):
        folder = OutputFolder(record.folder, used_before=True)
        view = View.of(record)
        review_sheet.take_entries(view, reviewer)
        state = state_of(record)
        last_edit = history.latest(record)
        groups = view.groups()
        has_video = any(group.deployment for group in groups)
        pictures = Pictures(record, footage_of(groups), given or {})
        namer = namer or Namer()
        tables = large.LargeTables(view, groups, namer)
        names = [*ALWAYS, *([DEPLOYMENTS_FILE] if has_video else [])]
        is_naming = view.has_own_names or any(
            edit.action in {history.REJECT, history.DELETE}
            for group in groups
            for part in group.parts
            for edit in part.edits
        )
        if is_naming:
            names += name_tables.FILES
        if has_video and view.swimming:
            names.append(suspects.FILE)
        is_estimated = bool(read_rounds(record)) or any(
            edit.action == history.CHECK for group in groups for part in group.parts for edit in part.edits
        )
        if is_estimated:
            names += [*estimation.TABLES, *estimation.FIGURES.values()]
        with folder.files(*names) as temporaries:
            files = dict(zip(names, temporaries, strict=True))
            summaries = tables.write([files[name] for name in large.FILES])
            small = SmallTables.of(view, groups, summaries)
            estimates = _write_estimates(view, tables, small, files) if is_estimated else None
            for name, table in name_tables.tables_of(view, namer.naming(view), small).items() if is_naming else ():
                write_csv(table, files[name])
            digest = _write_rest(view, groups, summaries, small, estimates, pictures, folder, files)
            written = {name for name, file in files.items() if file.exists()}
        tables.remember(state, last_edit)
        for name in _OPTIONAL - written:
            folder.remove(name)
        review_sheet.retire(folder, record)
        copy_checked(groups, pictures, folder)
        exporter = Exporter(view, small.classes, tables.whole_digest, tables.findings, pictures, folder)
        current = exporter.write(groups, summaries)
        current += _write_for_archives(view, small, pictures.footage, folder)
        folder.remove_others(FOLDER, current)
        folder.tidy()
    return digest


def _write_estimates(view: View, tables: large.LargeTables, small: SmallTables, files: Mapping[str, Path]) -> Estimates:
    estimates, written = estimation.estimates_of(Estimation.read(view, tables.population(), small.samples.lazy()))
    for name, table in written.items():
        write_csv(table, files[name])
    return estimates


def _write_for_archives(
    view: View, small: SmallTables, footage: Mapping[int, Footage], folder: OutputFolder
) -> list[str]:
    """Darwin Core's files and GlobalArchive's, if they are asked for. Returns their names."""
    tables = dict(global_archive(view, small)) if "globalarchive" in view.settings.export else {}
    if view.settings.darwin_core:
        folder.mark_pictures(FOLDER)
        found = darwin_core.occurrences(view, small, footage)
        tables[darwin_core.FILE] = found.filter(occurrenceStatus="present")
        with folder.file(archive.FILE) as file:
            archive.write_archive(view, small, footage, found, file)
    else:
        folder.retire(darwin_core.FILE, darwin_core.counts_digest(small.counts))
    for name, table in tables.items():
        with folder.file(name) as file:
            write_csv(table, file)
    return [*tables, archive.FILE] if view.settings.darwin_core else list(tables)


def _write_rest(
    view: View,
    groups: Sequence[Group],
    summaries: Sequence[Summary],
    small: SmallTables,
    estimates: Estimates | None,
    pictures: Pictures,
    folder: OutputFolder,
    files: Mapping[str, Path],
) -> Digest:
    """The small tables, the report, and the settings."""
    samples = [sample.row for summary in summaries for sample in summary.samples]
    stills, frames = sum("chapters" not in row for row in samples), sum(row.get("frames", 0) for row in samples)
    highlights = Highlights.of((summary.rankings for summary in summaries), stills, frames)
    shortlist = highlights.shortlist()
    galleries = highlights.galleries()
    failures = [failure for group in groups for failure in group.failures]
    settings = _settings(view, groups)
    motionless = [suspect for summary in summaries for suspect in summary.suspects]
    left_out = LeftOut.of(_limits_by_sample(groups), [summary.left_out for summary in summaries], view.model.classes)
    recipe = view.model.digest, view.conf, *left_out.limits, *(suspect.row["animal"] for suspect in motionless)
    tables = {
        "counts.csv": small.counts,
        "samples.csv": small.samples,
        DEPLOYMENTS_FILE: small.deployments,
        "unreadable.csv": _failure_table(failures),
        "to-annotate.csv": save_shortlist(shortlist, small.classes, recipe, pictures, folder),
        suspects.FILE: pl.DataFrame([suspect.row for suspect in motionless], suspects.SUSPECTS),
    }
    for name, table in tables.items():
        if table is not None and name in files:
            write_csv(table, files[name])
    peaks = [peak for summary in summaries for peak in summary.peaks][:PEAK_PICTURES]
    shows_all = "Every image" in galleries and not frames
    galleries = {"The frames that set MaxN": peaks, "Most worth a look": [] if shows_all else shortlist} | galleries
    shown = motionless[:PEAK_PICTURES]
    stored = pictures.stored(
        [
            *highlights.examples(),
            *(suspect.frame for suspect in shown),
            *(frame for own in galleries.values() for frame in own),
        ]
    )

    def pick(frame: Candidate) -> Pick:
        return Pick(stored.get(frame.place), frame.row, frame.boxes(small.classes), frame.caption)

    videos = [(group, summary) for group, summary in zip(groups, summaries, strict=True) if group.deployment]
    digest = Digest(
        estimates=estimates,
        classes=small.classes,
        uncountable=view.uncountable,
        common_names=view.settings.common_names,
        left_out=left_out,
        tiles_schools=view.model.tile is None and bool(view.settings.model_swimming),
        motionless=len(motionless),
        suspects=[(suspect.row, pick(suspect.frame)) for suspect in shown],
        stills=stills,
        frames=frames,
        counts=small.every_count,
        richness=dict(small.samples["deployment", "richness"].rows()) if videos and "richness" in small.samples else {},
        deployments=[summary.samples[0].row for _, summary in videos],
        timelines=[summary.timeline for _, summary in videos],
        gaps=[group.deployment.gap for group, _ in videos if group.deployment and group.deployment.gap],
        conditions=[row for summary in summaries for row in summary.conditions],
        checked_frames=sum(row["checked_frames"] for row in samples),
        edits=len({edit.id for group in groups for part in group.parts for edit in part.edits}),
        failures=failures,
        galleries={title: [pick(frame) for frame in own] for title, own in galleries.items() if own},
        examples=[pick(frame) for frame in highlights.examples()],
    )
    charts = survey_charts(digest)
    for name, svg in charts.items():
        files[estimation.FIGURES[name]].write_text(svg, encoding="utf-8", newline="")
    files["report.html"].write_text(
        survey_page(digest, charts, vars(view.model), settings), encoding="utf-8", newline=""
    )
    files["survey.json"].write_text(json.dumps(settings, indent=2) + "\n", encoding="utf-8", newline="")
    return digest


def _limits_by_sample(groups: Sequence[Group]) -> dict[str, Limits]:
    """By the name of each still and deployment."""
    limits = {}
    for group in groups:
        for part in group.parts:
            limits[group.deployment.name if group.deployment else part.footage.name] = part.limits
    return limits


def _settings(view: View, groups: Sequence[Group]) -> dict[str, Any]:
    """`survey.json`, which names no path, so that it can be shared with the tables."""
    settings = view.settings
    return {
        "format": FORMAT,
        "seasight": __version__,
        "model": view.model.name,
        "model_sha256": None if settings.boxes else view.model.digest or None,
        "conf": view.conf,
        "tile": view.model.tile,
        "scheme": load_scheme("default").label,
        "fps": settings.fps,
        "start": settings.start,
        "end": settings.end,
        "time_lapse": settings.time_lapse,
        "confirm": settings.confirm,
        "uncountable": sorted(view.uncountable),
        "classes": list(settings.classes) or None,
        "min_size": settings.min_size,
        "ignore": list(settings.ignore),
        "swimming": view.swimming,
        "synthetic": settings.synthetic,
        "deployments": sum(group.deployment is not None for group in groups),
    }


def _failure_table(failures: Sequence[Failure]) -> pl.DataFrame:
    return pl.DataFrame(failures, {"file": pl.String, "reason": pl.String})


@contextmanager
def _explaining_full_disk(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in {errno.ENOSPC, errno.EFBIG, errno.EDQUOT}:
            raise
        raise out_of_space(folder, error.strerror) from None
