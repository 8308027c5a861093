"""A Darwin Core Archive: events as its core, occurrences as an extension, `meta.xml`, and metadata in EML."""

import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from seasight.report.pages import render
from seasight.surveys.exports import darwin_core
from seasight.surveys.exports.pictures import short_digest
from seasight.surveys.record.rows import Footage
from seasight.surveys.record.view import View
from seasight.surveys.tables.small import SmallTables
from seasight.tables import csv_text

FILE = "exports/darwin-core.zip"
_EVENTS: dict[str, Any] = {
    **dict.fromkeys(("eventID", "eventDate"), pl.String),
    **dict.fromkeys(("decimalLatitude", "decimalLongitude"), pl.Float64),
    **dict.fromkeys(("fieldNumber", "locationID", "samplingProtocol", "samplingEffort"), pl.String),
    "sampleSizeValue": pl.Float64,
    **dict.fromkeys(("sampleSizeUnit", "eventRemarks"), pl.String),
}


def write_archive(
    view: View, tables: SmallTables, footage: Mapping[int, Footage], found: pl.DataFrame, file: Path
) -> None:
    """`found` are the occurrences, with the absences."""
    events = _events(tables, footage)
    found = found.select("eventID", pl.exclude(*_EVENTS))
    dates = sorted(part[:10] for date in events["eventDate"].unique() for part in date.split("/"))
    about = {
        "title": f"Underwater survey: {view.record.folder.resolve().name}",
        "package": short_digest(events["eventID"].to_list()),
        "events": events,
        "dates": dates,
        "taxa": found["scientificName"].unique().sort().to_list(),
        "model": view.model,
        "conf": view.conf,
    }
    tables_by_name: dict[str, Sequence[str]] = {"Event": events.columns, "Occurrence": found.columns}
    contents = {
        "meta.xml": render("darwin-core-meta.xml", tables=tables_by_name),
        "eml.xml": render("darwin-core-eml.xml", **about),
        "event.csv": csv_text(events),
        "occurrence.csv": csv_text(found),
    }
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in contents.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)  # without the time, so it repeats


def _events(tables: SmallTables, footage: Mapping[int, Footage]) -> pl.DataFrame:
    """A row for each image or deployment that was counted. A line break would end the row for most readers."""
    rows = []
    for row in tables.every_count.drop_nulls("present").unique(["footage", "sample"], maintain_order=True).to_dicts():
        if darwin_core.lacking_for(row, file := footage[row["footage"]]):
            continue
        area = None if row["is_video"] or not row.get("area") else float(row["area"])
        rows.append(
            (
                f"urn:uuid:{darwin_core.event_id(row, file)}",
                *(row["date"], float(row["latitude"]), float(row["longitude"]), row["sample"], row.get("site")),
                "underwater video" if row["is_video"] else "underwater still image",
                f"{row['frames']} frames" if row["is_video"] else "1 image",
                *((area, "square metre") if area and area > 0 else (None, None)),
                "Part of the recording is missing or could not be read" if row["complete"] is False else None,
            )
        )
    return pl.DataFrame(rows, _EVENTS, orient="row").with_columns(pl.col(pl.String).str.replace_all(r"[\r\n]+", " "))
