"""Darwin Core occurrences, as OBIS and GBIF take them. Names, places and dates are the user's, never invented."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import polars as pl

from seasight.datasets.names import spellings
from seasight.errors import SeasightError, log
from seasight.surveys.metadata import Facts
from seasight.tables import read_sheet

FILE = "occurrences.csv"
_ALIASES = {
    "scientific_name": "scientificname",
    "taxon": "scientificname",
    "scientific_name_id": "scientificnameid",
    "lsid": "scientificnameid",
}
_NAMESPACE = uuid.UUID("6f1d0c52-7b0e-4f0b-9a57-0d5c1b7e3a41")  # ids must never change, so neither may this
TERMS = {
    **dict.fromkeys(("occurrenceID", "eventID", "eventDate"), pl.String),
    **dict.fromkeys(("decimalLatitude", "decimalLongitude"), pl.Float64),
    **dict.fromkeys(("scientificName", "scientificNameID", "occurrenceStatus", "basisOfRecord"), pl.String),
    "organismQuantity": pl.Int64,
    **dict.fromkeys(("organismQuantityType", "identificationVerificationStatus", "identificationRemarks"), pl.String),
}


@dataclass(frozen=True, eq=False)
class DarwinCore:
    """What turns counts into occurrences.

    Attributes:
        taxa: Each class's scientific name, and its id if known.
        events: Each image's or deployment's facts and the digest of its content, by its `file`.
    """

    taxa: Mapping[str, tuple[str, str | None]]
    events: Mapping[str, tuple[Facts, str]]
    remark: str

    @classmethod
    def read(cls, file: Path, classes: Sequence[str], events: Mapping[str, tuple[Facts, str]], remark: str) -> Self:
        """Read a table of `class` and `scientificName`, and check that every event has its place and date."""
        sheet = read_sheet(file, ("class", "scientificname"), _ALIASES)
        name = pl.col("scientificname")
        sheet = replace(sheet, cells=sheet.cells.with_columns(name.str.replace_all(r"\s+", " ")))
        sheet.refuse(~pl.col("class").str.to_lowercase().is_first_distinct(), "class", "which an earlier row has too")
        sheet.refuse(name.is_not_null() & ~name.is_first_distinct(), "scientificname", "which another class has too")
        qualified = name.str.contains(r"(?i)\b(spp?|cf|aff|indet)\b\.?|\?")
        sheet.refuse(qualified, "scientificname", "but Darwin Core takes no qualifier; give the genus or family alone")
        rows = {row["class"] or "": row for row in sheet.cells.drop_nulls("scientificname").to_dicts()}
        named = {kind: rows[written] for kind, written in spellings(classes, list(rows)).items()}
        taxa = {kind: (row["scientificname"], row.get("scientificnameid")) for kind, row in named.items()}
        if not taxa:
            raise SeasightError(f"{file} names none of the model's classes, which are {', '.join(classes)}.")
        if unnamed := [c for c in classes if c not in taxa]:
            log.warning("These classes have no scientific name, so they have no occurrences: %s.", ", ".join(unnamed))
        firsts: dict[str, str] = {}
        for event, (facts, identity) in events.items():
            if firsts.setdefault(identity, event) != event:
                raise SeasightError(
                    f"{event} is a copy of {firsts[identity]}, and would be published twice. Remove one."
                )
            if lacking := [term for term in ("latitude", "longitude", "date") if getattr(facts, term) is None]:
                raise SeasightError(
                    f"Darwin Core needs the {' and '.join(lacking)} of {event}. Add them to --metadata."
                )
        return cls(taxa, events, remark)

    def occurrences(self, counts: pl.DataFrame) -> pl.DataFrame:
        """A row per taxon that is present in an image or deployment. Not detected is not absent, so has no row."""
        rows = []
        for row in counts.filter("present", pl.col("class").is_in(list(self.taxa))).iter_rows(named=True):
            (facts, identity), (name, name_id) = self.events[row["file"]], self.taxa[row["class"]]
            event = uuid.uuid5(_NAMESPACE, f"{identity} {facts.date}")
            unit = "MaxN" if row["deployment"] else "individuals"
            status = "ValidatedByHuman" if row["review"] == "verified" else "PredictedByMachine"
            place = (
                f"urn:uuid:{uuid.uuid5(event, name)}",
                f"urn:uuid:{event}",
                facts.date,
                facts.latitude,
                facts.longitude,
            )
            quantity = row["count"], unit if row["count"] else None
            rows.append((*place, name, name_id, "present", "MachineObservation", *quantity, status, self.remark))
        return pl.DataFrame(rows, TERMS, orient="row")
