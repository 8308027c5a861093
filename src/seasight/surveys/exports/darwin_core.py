"""Darwin Core occurrences, as OBIS and GBIF take them. Names, places and dates are the user's, never invented."""

import re
import uuid
from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from seasight.counting.maxn import AT_LEAST
from seasight.datasets.names import spellings
from seasight.errors import SeasightError, log, some
from seasight.surveys.exports.pictures import short_digest
from seasight.surveys.intake.dates import read_date
from seasight.surveys.intake.facts import read_facts
from seasight.surveys.intake.sheet import Facts
from seasight.surveys.intake.taxa import QUALIFIED
from seasight.surveys.record import crops
from seasight.surveys.record.rows import IMPORTED, NETWORK, Footage
from seasight.surveys.record.view import Group, View
from seasight.surveys.tables.counts import BY_PERSON, BY_SUGGESTIONS, CHECKED
from seasight.surveys.tables.small import SmallTables, sample_facts

FILE = "exports/occurrences.csv"
_NAMESPACE = uuid.UUID("6f1d0c52-7b0e-4f0b-9a57-0d5c1b7e3a41")  # ids must never change, so neither may this
_WORMS = "urn:lsid:marinespecies.org:taxname:"
TERMS = {
    **dict.fromkeys(("occurrenceID", "eventID", "eventDate"), pl.String),
    **dict.fromkeys(("decimalLatitude", "decimalLongitude"), pl.Float64),
    **dict.fromkeys(("scientificName", "scientificNameID", "occurrenceStatus", "basisOfRecord"), pl.String),
    "organismQuantity": pl.Int64,
    **dict.fromkeys(("organismQuantityType", "identificationVerificationStatus", "identificationRemarks"), pl.String),
}
_NAMED = {
    BY_PERSON: ", and named by a person",
    BY_SUGGESTIONS: ". A person confirmed the species; some of the animals counted were named by their likeness",
}


def require_places(view: View, groups: Sequence[Group]) -> None:
    """Stop if a still or a deployment has no place or date."""
    facts = read_facts(view.record)
    for group in groups:
        files = [part.footage for part in group.parts]
        for event in [files] if group.deployment else [[file] for file in files if file.bytes]:
            if lacking := _lacking(sample_facts(event, facts)):
                raise SeasightError(f"Darwin Core needs the {lacking} of {event[0].name}. Add them to --metadata.")


def taxa_of(view: View, classes: Sequence[str]) -> dict[str, tuple[str, str | None]]:
    """The scientific name and its id, of each class that has one."""
    listed = crops.read_species(view.record).values()
    written = {name: (taxon, taxon_id) for name, taxon, taxon_id in view.record.query("SELECT * FROM taxa")}
    taken = {*written, *(taxon for taxon, _ in written.values())}
    for species in (each for each in listed if each.name not in taken and _is_scientific(each)):
        written[species.name] = species.name, species.worms_id and f"{_WORMS}{species.worms_id}"
    return {name: written[spelled] for name, spelled in spellings(classes, list(written)).items()}


def _is_scientific(species: crops.Species) -> bool:
    """A list may have common names, or `Lethrinus spp`, and Darwin Core takes neither."""
    is_backed = any((species.worms_id, species.family, species.genus)) and species.name != species.common_name
    return is_backed and not re.search(QUALIFIED, species.name)


def occurrences(view: View, tables: SmallTables, footage: Mapping[int, Footage]) -> pl.DataFrame:
    """A row per taxon in an image or deployment. Not detected is not absent: that takes a person who saw all of it."""
    taxa = taxa_of(view, tables.classes)
    present = tables.every_count.filter("present")
    if unnamed := [name for name in present["class"].unique(maintain_order=True) if name not in taxa]:
        log.warning("These classes have no scientific name, so they have no occurrences: %s.", ", ".join(unnamed))
    all_seen = pl.col("is_video") & pl.col("complete") & (pl.col("checked_frames") >= pl.col("frames"))
    counts = tables.every_count.with_columns(by_person=((pl.col("review") == CHECKED) | all_seen).fill_null(False))
    rows = []
    left_out = {}
    for row in counts.filter(pl.col("present") | pl.col("by_person"), pl.col("class").is_in(list(taxa))).to_dicts():
        file, (taxon, taxon_id) = footage[row["footage"]], taxa[row["class"]]
        if lacking := lacking_for(row, file):
            left_out[row["file"]] = lacking
            continue
        event = event_id(row, file)
        ids = f"urn:uuid:{uuid.uuid5(event, taxon)}", f"urn:uuid:{event}"
        place = row["date"], float(row["latitude"]), float(row["longitude"])
        quantity = row["count"], None if row["count"] is None else "MaxN" if row["is_video"] else "individuals"
        status = "present" if row["present"] else "absent"
        rows.append((*ids, *place, taxon, taxon_id, status, "MachineObservation", *quantity, *_verification(view, row)))
    if left_out:
        log.warning("No occurrences for %s: Darwin Core needs the %s.", some(left_out), next(iter(left_out.values())))
    return pl.DataFrame(rows, TERMS, orient="row")


def lacking_for(row: dict[str, Any], file: Footage) -> str:
    """What a row of the counts lacks to be an event, if anything."""
    return _lacking(row) or ("footage" if file.digest is None else "")


def event_id(row: dict[str, Any], file: Footage) -> uuid.UUID:
    """Of the image or deployment in a row of the counts."""
    frame = f" {row['frame']}" if file.is_video and not row["is_video"] else ""
    return uuid.uuid5(_NAMESPACE, f"{file.fingerprint} {row['date']}{frame}")


def counts_digest(counts: pl.DataFrame) -> str:
    """What tells whether occurrences that were written from these counts still hold."""
    return short_digest(sorted(counts.filter(pl.col("count") > 0)["file", "class", "count"].rows()))


def _lacking(facts: Facts) -> str:
    known = {term: facts.get(term) for term in ("latitude", "longitude", "date")}
    if known["date"] and read_date(known["date"] or "") != known["date"]:
        known["date"] = None
    return " and ".join(term for term, value in known.items() if not value)


def _verification(view: View, row: dict[str, Any]) -> tuple[str, str]:
    """A person validates only what they saw. A peak that they counted says nothing of the other frames."""
    if row["by_person"]:
        return "ValidatedByHuman", "Counted by a person, in Seasight"
    name = view.model.name
    origin = {NETWORK: f"Detected by the {name} model", IMPORTED: f"From the boxes in {name}"}
    remark = f"{origin.get(view.model.kind, 'Drawn by a person, in part of the footage,')} in Seasight"
    if row["class"] not in view.model.classes and view.model.kind in origin:
        remark += _NAMED.get(row["named_by"], "")
    if row["maxn_seen"]:
        bound = "" if row["review"] == AT_LEAST else ", and has not checked higher peaks"
        remark += f". A person counted {row['maxn_seen']} in one frame{bound}, so MaxN is at least that"
    return "PredictedByMachine" if view.model.kind in origin else "", remark
