"""The user's species list, from which names are completed and spelled."""

import re
from itertools import islice
from pathlib import Path

import polars as pl

from seasight.errors import UnreadableError
from seasight.surveys.record import Record, crops
from seasight.surveys.record.crops import Species
from seasight.tables import (
    MISSING,
    SEPARATORS,
    Sheet,
    find_header,
    plain_name,
    rows_of,
    sheet_at,
    sheet_of,
    sheet_texts,
)

MOST_SPECIES = 100_000  # there are under 40,000 species of fish
_NAMES = ("scientific_name", "species", "class", "name", "common_name")  # the first that a list has is the name
_ALIASES = {
    **dict.fromkeys(("scientificname", "scientific", "taxon", "latin_name", "genus_species"), "scientific_name"),
    **dict.fromkeys(("species_name", "specificepithet"), "species"),
    **dict.fromkeys(("common", "commonname", "vernacularname", "australian_common_name"), "common_name"),
    **dict.fromkeys(("aphiaid", "aphia_id", "aphia", "worms", "wormsid", "worms_aphiaid", "lsid"), "worms_id"),
    **dict.fromkeys(("scientificnameid", "scientific_name_id"), "worms_id"),
}
_WORMS_ID = r"(?i)^(?:urn:lsid:marinespecies\.org:taxname:|https?://.*[?&]id=)?(\d+)(?:[.,]0)?$"
_UNKNOWN_SPECIES = re.compile(r"spp?\.?\d*", re.IGNORECASE)


def store_species(record: Record, file: Path) -> None:
    """Make this the survey's list."""
    species = read_species(file)
    crops.query(record, "species", "DELETE FROM species")
    crops.add_rows(record, "species", species)


def read_species(file: Path) -> list[Species]:
    """A table with a column of names, or of genus and species; or plain text with a name on each line."""
    sheet = _sheet(file)
    if len(sheet.cells) > MOST_SPECIES:
        raise UnreadableError(file, f"it has over {MOST_SPECIES:,} rows; give only the species of your region")
    text = pl.col(pl.String).str.replace_all(r"\s+", " ")
    cells = sheet.cells.with_columns(pl.when(~text.str.to_lowercase().is_in(MISSING)).then(text).name.keep())
    if "worms_id" in cells.columns:
        number = pl.col("worms_id").str.extract(_WORMS_ID)
        wrong = pl.col("worms_id").is_not_null() & number.is_null()
        Sheet(file, cells, sheet.separator).refuse(wrong, "worms_id", "which is not a WoRMS AphiaID")
        cells = cells.with_columns(number)
    species = dict[str, Species]()
    for row in cells.to_dicts():
        if not (name := _name(row)):
            continue
        new = Species(name, *(row.get(column) for column in Species._fields[1:]))
        old = species.setdefault(name.casefold(), new)
        if old.worms_id and new.worms_id and old.worms_id != new.worms_id:
            raise UnreadableError(file, f"it gives {name} two WoRMS ids, {old.worms_id} and {new.worms_id}")
        species[name.casefold()] = Species(name=old.name, **{f: getattr(old, f) or row.get(f) for f in old._fields[1:]})
    if not species:
        raise UnreadableError(file, "it has no names")
    return list(species.values())


def _name(row: dict[str, str | None]) -> str | None:
    """`Lethrinus nebulosus`, whether that is one cell or two. A genus or a family alone serves too."""
    genus, epithet = row.get("genus"), row.get("species")
    if genus and genus.casefold() == "unknown":
        genus = None
    higher = genus or row.get("family")
    if not row.get("scientific_name") and epithet and " " not in epithet:
        if _UNKNOWN_SPECIES.fullmatch(epithet) and higher:
            return f"{higher} {epithet.lower()}"
        if genus:
            return f"{genus.capitalize()} {epithet.lower()}"
    return row.get("scientific_name") or epithet or genus or next(filter(None, map(row.get, _NAMES)), higher)


def _sheet(file: Path) -> Sheet:
    texts = sheet_texts(file)
    for text in texts:
        if headers := [header for name in _NAMES if (header := find_header(text, [name], _ALIASES))]:
            return sheet_at(file, text, min(headers, key=lambda header: header[1]), _ALIASES)
    text = next((text for text in texts if text.strip()), "")
    names = []
    for separator in SEPARATORS:
        rows = [[cell for cell in row if cell.strip()] for _, row in islice(rows_of(text, separator), MOST_SPECIES + 2)]
        if any(len(cells) > 1 for cells in rows):
            raise UnreadableError(file, "it has several columns, and none is headed scientific_name, species or name")
        names.append([cell for cells in rows for cell in cells])
    lines = min(names, key=lambda cells: sum(map(len, cells)))  # without any separators that trail
    headings = [i for i, line in enumerate(lines) if _ALIASES.get(plain_name(line), plain_name(line)) in _NAMES]
    lines = lines[headings[0] + 1 :] if headings else lines
    return sheet_of(file, ["name"], list(range(len(lines))), [[line] for line in lines], ",")
