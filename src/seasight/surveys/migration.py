"""Giving a survey of format 2 a record, from its tables alone. Its footage is known again when it is next given."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import polars as pl
from natsort import natsorted, ns

from seasight.detection.manifest import Manifest
from seasight.detection.models import locate_model
from seasight.domains.conditions import SURVEY_MEASUREMENTS
from seasight.errors import SeasightError, log
from seasight.media.kinds import VIDEO_SUFFIXES
from seasight.outputs import OutputFolder
from seasight.surveys.edits.review_sheet import ReviewSheet, own_cells, plain_cells, take_entries
from seasight.surveys.exports import darwin_core
from seasight.surveys.exports.files import FOLDER, KINDS
from seasight.surveys.intake.facts import store_facts
from seasight.surveys.intake.models import described, model_digest, stored_model
from seasight.surveys.intake.sheet import Facts
from seasight.surveys.plan import Plan, settle
from seasight.surveys.record import Record, results
from seasight.surveys.record.rows import NETWORK, Footage, Model
from seasight.surveys.record.settings import Settings
from seasight.surveys.record.view import View
from seasight.surveys.tables.reading import read_table, scan_frames
from seasight.surveys.tables.small import COUNTS

_ROWS_AT_ONCE = 100_000
_METHOD = 1  # that of release 0.1


def migrate(folder: Path) -> None:
    """Write the record. The old tables stay until they are next written, and then move to `earlier/`."""
    try:
        _migrate(folder)
    except (pl.exceptions.PolarsError, FileNotFoundError):
        raise SeasightError(
            f"detections.csv, domains.csv or unreadable.csv in {folder} is not as Seasight 0.1 wrote it. Put that "
            "back; or delete survey.json and give the footage again, which keeps the entries of review.csv."
        ) from None


def _migrate(folder: Path) -> None:
    old = json.loads((folder / "survey.json").read_bytes())
    counts = _counts(folder)
    unreadable = read_table(folder, "unreadable")
    domains = scan_frames(folder, "domains").drop(SURVEY_MEASUREMENTS).collect()
    if "deployment" not in domains:
        domains = domains.with_columns(deployment=pl.lit(None, pl.String), deployment_time=pl.lit(None, pl.Float64))
    domains = domains.sort("deployment_time", maintain_order=True)
    with Record.create(folder) as record:
        model = _model(record, old, counts)
        settings = Settings(
            model=model.path or old["model"],
            conf=None if old["conf"] == model.conf else old["conf"],
            tile=old["tile"],
            fps=float(old["fps"]),
            start=float(old["start"]),
            end=old["end"],
            confirm=old["confirm"],
            uncountable=tuple(name for name in old["uncountable"] if name not in model.uncountable),
            export=tuple(kind for kind in KINDS if (folder / FOLDER / kind).is_dir()),
            synthetic=old["synthetic"],
            model_id=model.id,
        )
        settings.want(record)
        footage = _footage(record, settings, counts, domains, unreadable)
        analyses = _analyses(record, settings, old["conf"], footage, unreadable)
        _results(record, analyses)
        settle(record)
        take_entries(View.of(record), "unknown")
    outputs = OutputFolder(folder, used_before=True)
    outputs.tidy()
    log.info("The survey in %s now has a record, survey.sqlite. Options are remembered from here on.", folder)
    if (folder / darwin_core.FILE).exists():
        outputs.inherit(darwin_core.FILE, darwin_core.counts_digest(counts))
        log.warning("To keep occurrences.csv up to date, give the footage, --metadata and --darwin-core once more.")


def _counts(folder: Path) -> pl.DataFrame:
    """`counts.csv` only adds detail, so one that was worked on in a spreadsheet is done without."""
    nothing = pl.DataFrame(schema=COUNTS)
    with suppress(pl.exceptions.PolarsError, FileNotFoundError):
        counts = pl.concat([nothing, read_table(folder, "counts")], how="diagonal")
        return counts.drop_nulls(["file", "class"])
    return nothing


def _first_chapter(deployment: object, frames: pl.DataFrame, counts: pl.DataFrame) -> str:
    """It has no frames if it lies before the start."""
    return next(iter(counts.filter(deployment=deployment)["file"]), frames["file"][0])


def _model(record: Record, old: Mapping[str, Any], counts: pl.DataFrame) -> Model:
    """The model as far as the tables describe it, or as it describes itself if it is a bundled one."""
    found = scan_frames(record.folder, "detections").select(pl.col("class").unique().sort()).collect()["class"]
    columns = {"conf": old["conf"], "classes": list(dict.fromkeys([*counts["class"], *found]))}
    columns |= {"uncountable": old["uncountable"]}
    if old["model"] in {"seabed", "reef"} and model_digest(old["model"]) == old["model_sha256"]:
        columns = described(Manifest.read(locate_model(old["model"]))) | {"path": old["model"]}
    key = {"kind": NETWORK, "digest": old["model_sha256"], "tile": old["tile"], "method": _METHOD}
    return stored_model(record, **({"name": old["model"]} | columns | key))


def _footage(
    record: Record, settings: Settings, counts: pl.DataFrame, domains: pl.DataFrame, unreadable: pl.DataFrame
) -> list[Footage]:
    """Every file that the tables name, with what they show of the user's sheet."""
    ids = _video_ids(record.folder, counts, domains)
    folders = dict[str, int]()
    footage = []
    lengths = _lengths(counts, domains)
    facts = _facts(settings, counts, domains)
    for name in dict.fromkeys([*counts["file"], *domains["file"].unique(maintain_order=True), *unreadable["file"]]):
        seconds, rate = lengths.get(name, (0.0, 0.0))
        file = Footage(
            name=name,
            is_video=Path(name).suffix.lower() in VIDEO_SUFFIXES,
            tag=hashlib.sha256(name.encode()).hexdigest()[:12],
            fingerprint=ids.get(name),
            origin=name,
            folder=folders.setdefault(name.rpartition("/")[0], len(folders) + 1),
            seconds=seconds,
            rate=rate,
        )
        footage.append(record.add(file))
        store_facts(record, file, facts.get(name, {}))
    return footage


def _video_ids(folder: Path, counts: pl.DataFrame, domains: pl.DataFrame) -> dict[str, str]:
    """The start of each video's fingerprint, from `review.csv`. That may also have rows of another card's namesake.

    A row is about this survey's video if the latest run proposed it, or took in its count.
    """
    sheet = ReviewSheet.read(folder)
    claims = []
    entered = sheet.true_counts()
    deployments = dict(domains["file", "deployment"].unique().rows())
    verified = {(row.get("deployment"), row["class"]): row.get("maxn_verified") for row in counts.iter_rows(named=True)}
    for line, cells in sheet.rows.items():
        row = plain_cells(sheet.cells(cells))
        if not {"file", "video_id"} <= row.keys():
            continue
        highest = verified.get((deployments.get(row["file"]), row.get("class")))
        if not own_cells(row):
            claims.append((2, row["file"], row["video_id"]))
        elif line in entered and highest is not None and entered[line][1] <= highest:
            claims.append((int(entered[line][1] == highest), row["file"], row["video_id"]))
    return {name: video_id.lower().removeprefix("v") for _, name, video_id in sorted(claims)}


def _lengths(counts: pl.DataFrame, domains: pl.DataFrame) -> dict[str, tuple[float, float]]:
    """Each video's seconds and frames per second. A chapter's length shows only in where the next one starts."""
    lengths = {}
    for (deployment,), frames in domains.drop_nulls("deployment").group_by("deployment"):
        last = frames.unique("file", keep="last", maintain_order=True)
        chapters = [
            (name, round(b - a, 6), n / a if a else 0.0)
            for name, n, a, b in last["file", "frame", "time", "deployment_time"].rows()
        ]
        first = _first_chapter(deployment, frames, counts)
        if first != chapters[0][0]:  # it lies before the start
            chapters.insert(0, (first, 0.0, chapters[0][2]))
        ends: list[float | None] = [offset for _, offset, _ in chapters[1:]]
        names = [name for name, *_ in chapters]
        times = frames["deployment_time"]
        stays_last = natsorted(names, alg=ns.IGNORECASE)[-1] == names[-1]  # release 0.1 put part10 before part2
        ends.append(None if stays_last else times[-1] + (times.diff().median() or 0))
        for (name, offset, rate), end in zip(chapters, ends, strict=True):
            lengths[name] = 0.0 if end is None else round(end - offset, 6), round(rate, 3)
    return lengths


def _facts(settings: Settings, counts: pl.DataFrame, domains: pl.DataFrame) -> dict[str, Facts]:
    """Deployments' names, starts and ends, and images' areas."""
    facts = dict[str, Facts]()
    for name, count, density in counts.drop_nulls("density").sort("density")["file", "count", "density"].rows():
        facts[name] = {"area": f"{count / density:.12g}" if density else "NaN"}  # without animals, it does not show
    for (deployment,), frames in domains.drop_nulls("deployment").group_by("deployment"):
        first = _first_chapter(deployment, frames, counts)
        times = frames["deployment_time"]
        for name in (first, *frames["file"].unique()):
            facts[name] = {} if deployment == first else {"deployment": deployment}
        step = float(times.diff().median() or 1 / (settings.fps or 1))  # type: ignore[arg-type]
        if not -1e-3 <= times[0] - settings.start < step:
            facts[first]["start"] = f"{times[0]:.12g}"
        if settings.end is not None and times[-1] >= settings.end:
            facts[first]["end"] = f"{times[-1] + step:.12g}"
    return facts


def _analyses(
    record: Record, settings: Settings, conf: float, footage: list[Footage], unreadable: pl.DataFrame
) -> dict[str, int]:
    """An analysis for each file, by the file's name."""
    analyses = {}
    for need in Plan.of(record, settings, footage).needs:
        if need.sampling:
            new = replace(need.new_analysis(), least_score=conf, finished=True)
            analyses[need.footage.name] = record.add(replace(new, offset=None) if need.footage.is_video else new).id
    faults = [(analyses[name], reason) for name, reason in unreadable.rows() if name in analyses]
    record.for_each("INSERT OR IGNORE INTO faults VALUES (?, ?, 1)", faults)
    return analyses


def _results(record: Record, analyses: Mapping[str, int]) -> None:
    """The frames and the boxes, in parts, since a season's are larger than memory. Frames' sizes were not kept."""
    analysis = pl.col("file").replace_strict(analyses, return_dtype=pl.Int64)
    frames = scan_frames(record.folder, "domains")
    frames = frames.with_columns(pl.col("time").fill_null(0), analysis=analysis, width=None, height=None, regular=True)
    for part in frames.collect_batches(chunk_size=_ROWS_AT_ONCE):
        results.store_frames(record, part)
    boxes = scan_frames(record.folder, "detections").with_row_index("box").with_columns(analysis=analysis)
    for part in boxes.select(name for name in results.BOXES if "track" not in name).collect_batches(
        chunk_size=_ROWS_AT_ONCE
    ):
        results.store_boxes(record, part)
