"""`counts.csv`, `samples.csv` and `deployments.csv`: the counts, beside what the user's sheet says."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import polars as pl

from seasight.counting.limits import Limits
from seasight.datasets.names import first_spellings
from seasight.files import numbered
from seasight.surveys.intake.facts import read_facts
from seasight.surveys.intake.sheet import Facts
from seasight.surveys.record import history
from seasight.surveys.record.limiting import LIMIT_FACTS, TIME_LAPSE
from seasight.surveys.record.rows import NO_MODEL, Footage
from seasight.surveys.record.view import Group, View, footage_of
from seasight.surveys.tables.counts import BY_SUGGESTIONS, LEVELS, SampleCounts
from seasight.surveys.tables.summary import Summary

COUNTS = {
    "file": pl.String,
    "class": pl.String,
    "count": pl.Int64,
    "present": pl.Boolean,
    "density": pl.Float64,
    "deployment": pl.String,
    "maxn": pl.Int64,
    "maxn_time": pl.Float64,
    "maxn_file": pl.String,
    "maxn_frame": pl.Int64,
    "maxn_seen": pl.Int64,
    "review": pl.String,
    "maxn_any_frame": pl.Int64,
    "mean_count": pl.Float64,
    "first_arrival": pl.Float64,
    "frames": pl.Int64,
    "complete": pl.Boolean,
    "count_time": pl.Float64,
    "count_file": pl.String,
    "count_frame": pl.Int64,
    "motionless": pl.Int64,
    "maxn_with_motionless": pl.Int64,
    "maxn_seen_time": pl.Float64,
    "maxn_seen_file": pl.String,
    "maxn_seen_frame": pl.Int64,
    "checked_by": pl.String,
    "named_by": pl.String,
    "maxn_named": pl.Int64,
    "waiting": pl.Int64,
}
DEPLOYMENTS = {
    "deployment": pl.String,
    "chapters": pl.Int64,
    "start": pl.Float64,
    "end": pl.Float64,
    "frames": pl.Int64,
    "complete": pl.Boolean,
    "maxn_all_classes": pl.Int64,
    **dict.fromkeys(LEVELS, pl.String),
    "flagged_share": pl.Float64,
    "flagged": pl.Boolean,
    "flag_reason": pl.String,
    "uncounted_frames": pl.Int64,
    "like_time_lapse": pl.Boolean,
    "checked_frames": pl.Int64,
}
SAMPLES = {
    "sample": pl.String,
    "file": pl.String,
    "deployment": pl.String,
    "frames": pl.Int64,
    "complete": pl.Boolean,
    "checked_frames": pl.Int64,
    **dict.fromkeys(LEVELS, pl.String),
    "flagged": pl.Boolean,
}
SPECIES = {"richness": pl.Int64, "waiting_species": pl.String}
_PRESENCE = ("present", "review", "checked_by", "first_arrival", "waiting")  # all that is said of an uncountable class


@dataclass(frozen=True, eq=False)
class SmallTables:
    """The tables with a row for each sample, or for each sample and class.

    Attributes:
        every_count: All of `COUNTS` and the user's columns, with `sample, is_video, footage, checked_frames` besides.
        deployments: None if the survey has no video.
    """

    classes: tuple[str, ...]
    every_count: pl.DataFrame
    counts: pl.DataFrame
    samples: pl.DataFrame
    deployments: pl.DataFrame | None

    @classmethod
    def of(cls, view: View, groups: Sequence[Group], summaries: Sequence[Summary]) -> Self:
        samples = [sample for summary in summaries for sample in summary.samples]
        seen = {name for sample in samples for name in sample.counts}
        limits = {part.footage.id: part.limits for group in groups for part in group.parts}
        in_use = set(limits.values()) or {Limits(view.settings.classes)}
        of_model = [name for name in view.model.classes if name in seen or any(own.has_class(name) for own in in_use)]
        classes = (*of_model, *sorted(seen - set(view.model.classes)))
        footage = footage_of(groups)
        facts = read_facts(view.record)
        frame = ["frame"] if any(group.is_time_lapse for group in groups) else []
        rows = [sample_facts([footage[i] for i in sample.footage], facts) for sample in samples]
        own = _own_columns(rows, [*classes, *frame])
        about = _about(samples, own)
        headings = [name for name in own if name != "deployment"]
        videos = about.filter("is_video")
        counted = [i for i, sample in enumerate(samples) if sample.counts or sample.row.get("frames") != 0]
        every = _counts(view, [samples[i] for i in counted], about[counted], classes, [*frame, *headings], limits)
        used = _used_columns(view, every, has_video=not videos.is_empty())
        shared = [name for name in SAMPLES if name in used or name not in COUNTS]
        used[1:1], shared[2:2] = frame, frame  # after the file
        wide = about[counted].select(*shared, *headings)
        if view.has_own_names or (not videos.is_empty() and any(_richness(sample, view) for sample in samples)):
            wide = wide.hstack(_species_columns([samples[i] for i in counted], view))
        only_waiting = _only_waiting(samples) - set(view.model.classes)
        wide = _with_class_columns(wide, every, classes, only_waiting)
        every = every.filter("is_listed", ~pl.col("class").is_in(only_waiting) | (pl.col("waiting") > 0))
        deployments = None if videos.is_empty() else videos.select(*DEPLOYMENTS, *headings)
        return cls(classes, every, every.select(*used, *headings), wide, deployments)


def sample_facts(files: Sequence[Footage], facts: Mapping[int, Facts]) -> Facts:
    """What is known of a still, or of a deployment from any of its chapters. EXIF fills in where sheets are silent."""
    merged: Facts = {}
    for file in files:
        for heading, value in facts.get(file.id, {}).items():
            merged[heading] = merged.get(heading) or value
    first = files[0]
    if first.latitude is not None and not (merged.get("latitude") or merged.get("longitude")):
        merged |= {"latitude": f"{first.latitude:.12g}", "longitude": f"{first.longitude:.12g}"}
    if first.date and not merged.get("date"):
        merged["date"] = first.date
    return merged


def _own_columns(rows: Sequence[Facts], classes: Iterable[str]) -> dict[str, list[str | None]]:
    """The user's columns. One that is named like a column of Seasight's gets `sheet_` in front."""
    headings = dict.fromkeys(heading for row in rows for heading in row if heading not in {*LIMIT_FACTS, TIME_LAPSE})
    taken = {*COUNTS, *DEPLOYMENTS, *SAMPLES, "is_video", "is_listed", "footage", *SPECIES, *classes} - {"deployment"}
    columns = {}
    for heading in headings:
        name = heading
        while name in taken or (name != heading and name in headings):
            name = f"sheet_{name}"
        columns[name] = [row.get(heading) for row in rows]
    if sites := columns.get("site"):  # each card's sheet may spell it in its own way
        spelled = first_spellings(filter(None, sites))
        columns["site"] = [site and spelled[site] for site in sites]
    return columns


def _about(samples: Sequence[SampleCounts], own: Mapping[str, list[str | None]]) -> pl.DataFrame:
    """A row for each sample, with all that is known of it but its counts. A still's deployment is the sheet's."""
    rows = pl.DataFrame([sample.row for sample in samples], SAMPLES | DEPLOYMENTS | {"frame": pl.Int64})
    name = pl.coalesce("deployment", pl.format("{} frame {}", "file", "frame"), "file")
    columns: dict[str, Any] = {name: pl.Series(cells, dtype=pl.String) for name, cells in own.items()}
    columns["deployment"] = pl.coalesce("deployment", columns.get("deployment"))
    footage = pl.Series([sample.footage[0] for sample in samples], dtype=pl.Int64)
    is_video = pl.col("chapters").is_not_null()
    return rows.with_columns(**columns, sample=name, footage=footage, is_video=is_video)


def _richness(sample: SampleCounts, view: View) -> int:
    return len(set(sample.confirmed) - {*view.broad, *view.uncountable})


def _species_columns(samples: Sequence[SampleCounts], view: View) -> pl.DataFrame:
    """How many species a person has confirmed in each sample, and those that are waiting for that."""
    rows = []
    for sample in samples:
        waiting = sorted(name for name, cells in sample.counts.items() if cells["waiting"])
        is_seen = sample.watched or sample.row["checked_frames"] or sample.confirmed
        rows.append((_richness(sample, view) if is_seen else None, "; ".join(waiting) or None))
    return pl.DataFrame(rows, SPECIES, orient="row")


def _only_waiting(samples: Sequence[SampleCounts]) -> set[str]:
    """The species that are suggested somewhere, and confirmed nowhere."""
    waiting = {name for sample in samples for name, cells in sample.counts.items() if cells["waiting"]}
    return waiting - {name for sample in samples for name in sample.confirmed}


def _with_class_columns(
    samples: pl.DataFrame, counts: pl.DataFrame, classes: Sequence[str], left_out: Collection[str]
) -> pl.DataFrame:
    """A class's column has its count, or 1 and 0 if it is uncountable."""
    values = counts.select(pl.coalesce("count", pl.col("present").cast(pl.Int64))).to_series()
    for position, name in enumerate(classes):
        if name in left_out:
            continue
        column = next(free for free in numbered(name) if free not in samples.columns)
        samples = samples.with_columns(values.gather_every(len(classes), position).alias(column))
    return samples


def _counts(
    view: View,
    samples: Sequence[SampleCounts],
    about: pl.DataFrame,
    classes: Sequence[str],
    headings: Sequence[str],
    limits: Mapping[int, Limits],
) -> pl.DataFrame:
    """A row for each sample and class. That of a class which is left out there is empty, and not `is_listed`."""
    of_model = set(view.model.classes)
    named = history.classes(view.record, [history.NAME]) if view.model.kind != NO_MODEL else set()
    for sample in samples:
        named |= {name for name, own in sample.counts.items() if own["waiting"] or own["named_by"] == BY_SUGGESTIONS}
    schema: dict[str, Any] = {name: kind for name, kind in COUNTS.items() if name not in about.columns}
    parts = [pl.DataFrame(schema=schema | {"is_listed": pl.Boolean})]

    def cells(sample: SampleCounts, name: str) -> dict[str, Any]:
        if name not in of_model:
            return sample.cells(name, of_model=False, only_drawn=name not in named)
        if limits[sample.footage[0]].has_class(name):
            return sample.cells(name, of_model=True, only_drawn=False)
        return sample.cells(name, of_model=False, only_drawn=True) if name in sample.counts else {"is_listed": False}

    for start in range(0, len(samples), 1000):
        rows = [
            {"class": name, "is_listed": True} | cells(sample, name)
            for sample in samples[start : start + 1000]
            for name in classes
        ]
        parts.append(pl.DataFrame(rows, parts[0].schema))
    shared = about.select(
        "sample", "file", "deployment", "frames", "complete", "is_video", "footage", "checked_frames", *headings
    )
    table = pl.concat(parts)
    table = table.hstack(shared[pl.int_range(len(table), eager=True) // max(len(classes), 1)])
    area = pl.col("area").cast(pl.Float64) if "area" in headings else pl.lit(None, pl.Float64)
    density = (
        pl.when(pl.col("count") == 0, area.is_not_null()).then(0.0).otherwise(pl.col("count") / area).fill_nan(None)
    )
    table = table.with_columns(present=pl.col("count") > 0, density=pl.when(~pl.col("is_video")).then(density))
    is_countable = ~pl.col("class").is_in(list(view.uncountable))
    return table.with_columns(pl.when(is_countable).then(name) for name in schema if name not in {"class", *_PRESENCE})


def _used_columns(view: View, counts: pl.DataFrame, has_video: bool) -> list[str]:
    """Columns that nothing in this survey can fill are left out."""
    used = {
        "present": bool(view.uncountable),
        "density": bool(counts["density"].count()),
        "deployment": has_video or bool(counts["deployment"].count()),
        **dict.fromkeys(("review", "checked_by"), has_video or bool(counts["review"].count())),
        **dict.fromkeys(("motionless", "maxn_with_motionless"), has_video and bool(view.swimming)),
        **dict.fromkeys(("named_by", "waiting"), view.has_own_names),
        "maxn_named": has_video and view.has_own_names,
    }
    return [name for position, name in enumerate(COUNTS) if used.get(name, position < 3 or has_video)]
