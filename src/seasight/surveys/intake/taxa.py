"""The user's scientific names, which Darwin Core needs. Seasight never invents one."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import polars as pl

from seasight.datasets.names import spellings
from seasight.errors import SeasightError
from seasight.surveys.record import Record
from seasight.tables import read_sheet

QUALIFIED = r"(?i)\b(spp?|cf|aff|indet)\b\.?|\?"
_ALIASES = {
    "scientific_name": "scientificname",
    "taxon": "scientificname",
    "scientific_name_id": "scientificnameid",
    "lsid": "scientificnameid",
}


def store_taxa(record: Record, file: Path, classes: Sequence[str]) -> dict[str, str]:
    """Read a table of `class` and `scientificName` into the record. Returns the `family` of each name that has one."""
    sheet = read_sheet(file, ("class", "scientificname"), _ALIASES)
    name = pl.col("scientificname")
    sheet = replace(sheet, cells=sheet.cells.with_columns(name.str.replace_all(r"\s+", " ")))
    sheet.refuse(~pl.col("class").str.to_lowercase().is_first_distinct(), "class", "which an earlier row has too")
    sheet.refuse(name.is_not_null() & ~name.is_first_distinct(), "scientificname", "which another class has too")
    qualified = name.str.contains(QUALIFIED)
    sheet.refuse(qualified, "scientificname", "but Darwin Core takes no qualifier; give the genus or family alone")
    rows = sheet.cells.drop_nulls(["class", "scientificname"]).to_dicts()
    if classes and not spellings(classes, [row["class"] for row in rows]):
        raise SeasightError(f"{file} names none of the survey's classes, which are {', '.join(classes)}.")
    record.query("DELETE FROM taxa")
    taxa = [(row["class"], row["scientificname"], row.get("scientificnameid")) for row in rows]
    record.for_each("INSERT INTO taxa VALUES (?, ?, ?)", taxa)
    return {row["scientificname"]: row["family"] for row in rows if row.get("family")}
