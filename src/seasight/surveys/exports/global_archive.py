"""GlobalArchive's tables of metadata and of counts, as CheckEM reads them: a pair for each campaign of video."""

import re
from collections.abc import Iterator, Mapping

import polars as pl

from seasight.counting.maxn import AT_LEAST
from seasight.surveys.exports.darwin_core import taxa_of
from seasight.surveys.record import crops
from seasight.surveys.record.rows import NO_MODEL
from seasight.surveys.record.view import View
from seasight.surveys.tables.small import DEPLOYMENTS, SmallTables

FOLDER = "exports/globalarchive"
_RENAMED = {"deployment": "opcode", "latitude": "latitude_dd", "longitude": "longitude_dd", "date": "date_time"}
_RENAMED |= {"depth": "depth_m", "depth_(m)": "depth_m", "campaign": "campaignid", "campaign_id": "campaignid"}
_METADATA = (
    *("campaignid", "opcode", "latitude_dd", "longitude_dd", "date_time", "site", "location", "status", "depth_m"),
    *("observer_count", "observer_length", "successful_count", "successful_length"),
)
_NAME = re.compile(r"(?:([A-Z][a-z]+idae)\b\s*)?(?:([A-Z][a-z]+)(?:\s+([a-z][a-z0-9-]*)\.?)?)?")


def global_archive(view: View, tables: SmallTables) -> Iterator[tuple[str, pl.DataFrame]]:
    """The name and content of each file."""
    if tables.deployments is None:
        return
    counts = tables.every_count.filter("is_video").drop_nulls("count")
    metadata = _metadata(view, tables.deployments, counts)
    taxa = taxa_of(view, tables.classes)
    species = crops.read_species(view.record)
    families = {name: each.family for name, each in species.items() if each.family} | view.settings.families
    taxon = {name: name for name in species} | {name: pair[0] for name, pair in taxa.items()}
    names = [(name, *_ranks(taxon.get(name, ""), families)) for name in tables.classes]
    ranks = pl.DataFrame(names, dict.fromkeys(("class", "family", "genus", "species"), pl.String), orient="row")
    counts = counts.filter(pl.col("count") > 0).select("class", "count", "review", opcode="deployment")
    counts = counts.join(ranks, "class", maintain_order="left")
    counts = counts.join(metadata["campaignid", "opcode"], "opcode", maintain_order="left")
    counts = counts.select("campaignid", "opcode", "family", "genus", "species", "count", "class", "review")
    for (campaign,), own in metadata.group_by("campaignid", maintain_order=True):
        yield f"{FOLDER}/{campaign}_metadata.csv", own
        yield f"{FOLDER}/{campaign}_count.csv", counts.filter(campaignid=campaign)


def _metadata(view: View, deployments: pl.DataFrame, counts: pl.DataFrame) -> pl.DataFrame:
    """The user's columns under GlobalArchive's headings. Those that it needs and the sheet lacks are empty."""
    is_whole = deployments["complete"] & deployments["deployment"].is_in(counts["deployment"].implode())
    is_open = (pl.col("count") > 0) & (pl.col("review") != AT_LEAST)
    unchecked = counts.filter(is_open | pl.col("waiting").is_not_null())["deployment"].implode()
    is_checked = ~deployments["deployment"].is_in(unchecked)
    is_checked &= deployments["deployment"].is_in(counts.drop_nulls("maxn_seen")["deployment"].implode())
    table = deployments.drop(set(DEPLOYMENTS) - {"deployment"})
    for ours, theirs in _RENAMED.items():
        if ours in table.columns and (theirs not in table.columns or ours == "deployment"):
            table = table.drop(theirs, strict=False).rename({ours: theirs})
    table = table.with_columns(pl.lit(None, pl.String).alias(name) for name in _METADATA if name not in table.columns)
    source = "Seasight" if view.model.kind == NO_MODEL else f"Seasight ({view.model.name})"
    by_person = pl.coalesce("observer_count", pl.lit(f"{source}, peaks checked by a person"))
    campaign = pl.col("campaignid").fill_null(view.record.folder.resolve().name).str.replace_all(r"[^\w.-]+", "_")
    is_spoilt = pl.col("successful_count").str.to_lowercase().eq_missing("no")
    table = table.with_columns(
        campaignid=campaign.str.slice(0, 100).first().over(campaign.str.slice(0, 100).str.to_lowercase()),
        observer_count=pl.when(is_checked).then(by_person).otherwise(pl.lit(f"{source}, not fully checked")),
        successful_count=pl.when(pl.lit(is_whole) & ~is_spoilt).then(pl.lit("Yes")).otherwise(pl.lit("No")),
        successful_length=pl.col("successful_length").fill_null("No"),
    )
    return table.select(*_METADATA, pl.exclude(*_METADATA))


def _ranks(taxon: str, families: Mapping[str, str]) -> tuple[str, str, str]:
    """Family, genus and species, with GlobalArchive's words for what is not known."""
    found = _NAME.fullmatch(taxon)
    family, genus, species = found.groups() if found else (None, None, None)
    return families.get(taxon) or family or "Unknown", genus or "Unknown", species or "spp"
