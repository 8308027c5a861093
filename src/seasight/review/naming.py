"""Routes for naming animals: what to name next, and lists of them."""

from typing import Annotated, Literal

import polars as pl
from fastapi import APIRouter, Query, Response

from seasight.boxes import MODEL, PERSON, SUGGESTED
from seasight.review.reading import with_ids
from seasight.review.session import Current, as_json

router = APIRouter()

_ANIMALS_AT_A_TIME, _LOOK_ALIKES = 200, 63


@router.get("/api/species")
def species(session: Current) -> Response:
    return as_json(session.survey.species.to_dicts())


@router.get("/api/names")
def names(session: Current, skipped: str = "") -> Response:
    """The next animal to name, and then its look-alikes."""
    survey = session.survey
    passed = skipped.split(",")
    rows = survey.to_name(len(passed) + 1).filter(~pl.col("animal").is_in(passed)).head(1)
    if len(rows):
        rows = pl.concat([rows, survey.look_alikes(rows["animal"][0], _LOOK_ALIKES)])
    suggested = survey.suggested_counts()
    progress = survey.naming_progress()
    return as_json({"rows": with_ids(survey, rows).to_dicts(), "suggested": suggested, "progress": progress})


@router.get("/api/animals/{listing}")
def animals(
    session: Current,
    listing: str,
    start: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    name: str = "",
    site: str = "",
    least: float = 0,
    most: float = 1,
    source: Literal["", "model", "suggested", "person"] = "",
    order: Literal["doubtful", "sure", "long"] = "doubtful",
) -> Response:
    """A stretch of a list. The page names each new `listing`, so that its edits do not shift the rows under it."""

    def listed() -> tuple[pl.DataFrame, list[str]]:
        table = session.survey.animals()
        has_suggestion = pl.col("suggestion").is_not_null()
        sites = table["site"].drop_nulls().unique().sort().to_list()
        sureness = "confidence" if source == SUGGESTED else "score"
        sources = {MODEL: (pl.col("source") != PERSON) & ~has_suggestion, PERSON: pl.col("source") == PERSON}
        table = table.filter((sources | {SUGGESTED: has_suggestion})[source]) if source else table
        table = table.filter(pl.col(sureness).is_between(least, most))
        table = table.filter((pl.col("class") == name) | (pl.col("suggestion") == name)) if name else table
        table = table.filter(site=site) if site else table
        column = "frames" if order == "long" else sureness
        return table.sort(column, descending=order != "doubtful", maintain_order=True), sites

    table, sites = session.listings.get(listing, listed)
    rows = table.slice(start, _ANIMALS_AT_A_TIME).rename({"footage": "id"})
    return as_json({"total": len(table), "sites": sites, "rows": rows.to_dicts()})
