"""Tables of animals with their suggestions, and of the species that have been named."""

from typing import Any

import polars as pl

from seasight.boxes import CORNERS
from seasight.surveys.edits.editor import NOT_AN_ANIMAL
from seasight.surveys.names.suggesting import Naming, Rows
from seasight.surveys.record import crops
from seasight.surveys.record.crops import Species
from seasight.surveys.record.view import View
from seasight.surveys.tables.small import SmallTables

FILES = SUGGESTIONS_FILE, SPECIES_FILE = "suggestions.csv", "species-found.csv"
_COLUMNS = (
    "animal",
    "file",
    "frame",
    *CORNERS,
    "class",
    "suggestion",
    "confidence",
    "model_class",
    "deployment",
    "frames",
)
_SPECIES: dict[Any, Any] = dict.fromkeys(Species._fields, pl.String)


def animals_table(naming: Naming, rows: Rows) -> pl.DataFrame:
    """Some of the pool's animals, each with the box of its best picture. Its `class` is the best name known."""
    return _with_suggestions(naming, rows, naming.suggestions(rows))


def suggestions_table(naming: Naming) -> pl.DataFrame:
    """The same for every animal that has a suggestion, the least sure first."""
    suggested = naming.suggestions().sort("confidence", maintain_order=True)
    return _with_suggestions(naming, suggested["row"].to_numpy(), suggested)


def species_list(view: View) -> pl.DataFrame:
    """The user's list."""
    return pl.DataFrame(list(crops.read_species(view.record).values()), _SPECIES, orient="row")


def tables_of(view: View, naming: Naming, small: SmallTables) -> dict[str, pl.DataFrame]:
    """Those of the `FILES` that have rows."""
    suggested = suggestions_table(naming)
    counts = small.every_count.filter(~pl.col("class").is_in(view.broad)).rename({"class": "name"})
    species = counts.group_by("name", maintain_order=True).agg(
        present_in=pl.col("present").sum(), waiting_in=pl.col("waiting").count()
    )
    tallies = {"named": naming.answers.names["name"], "suggested": suggested["suggestion"].alias("name")}
    for column, names in tallies.items():
        species = species.join(names.value_counts(name=column), "name", "left", maintain_order="left")
    species = species.fill_null(0).join(species_list(view), "name", "left", maintain_order="left")
    tables = {SUGGESTIONS_FILE: suggested}
    if view.has_own_names:
        tables[SPECIES_FILE] = species.select(*_SPECIES, pl.exclude(*_SPECIES))
    return {name: table for name, table in tables.items() if len(table)}


def _with_suggestions(naming: Naming, rows: Rows, suggested: pl.DataFrame) -> pl.DataFrame:
    table = naming.pool.table[rows].with_columns(row=pl.Series(rows, dtype=pl.Int64))
    table = table.join(suggested.drop("animal"), "row", "left", maintain_order="left")
    name = pl.when(pl.col("suggestion") != NOT_AN_ANIMAL).then("suggestion").otherwise("model_class")
    return table.with_columns(name.alias("class")).select(_COLUMNS)
