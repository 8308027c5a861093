"""`compare`: a survey's MaxN beside that of people who scored the same drops in EventMeasure."""

from pathlib import PureWindowsPath

import polars as pl

from seasight.datasets.eventmeasure import read_points
from seasight.errors import SeasightError, log, some
from seasight.files import PathLike, existing, output_file, refuse_overwriting
from seasight.surveys.record import Record
from seasight.surveys.record.locating import FootageIndex
from seasight.surveys.record.rows import Chapter, Footage
from seasight.surveys.survey import read_survey
from seasight.tables import write_csv

_ANY_FISH = "fish"


def compare(folder: PathLike, points: PathLike, out: PathLike | None = None) -> pl.DataFrame:
    """A row for each deployment and class that has points, with both MaxNs. The survey is not changed.

    Args:
        folder: The survey's.
        points: EventMeasure's export of points, such as `trip_Points.txt`.
        out: A CSV file for the table.
    """
    file = None if out is None else output_file(out, ".csv")
    refuse_overwriting(out, [points])
    survey = read_survey(folder)
    theirs = read_points(existing(points))
    if file and file.parent.resolve() == survey.folder.resolve() and file.exists():
        raise SeasightError(f"{out} is in the survey's folder already. Choose another --out, or delete it.")
    with Record.open(survey.folder) as record:
        deployments = _deployments(record, theirs)
    if not deployments:
        raise SeasightError(
            f"No OpCode or file in {points} is a deployment or video of the survey. "
            "Give the OpCodes in the `deployment` column of your sheet."
        )
    if lost := sorted(set(theirs["opcode"]) - deployments.keys()):
        log.warning("These OpCodes are not in the survey, and are left out: %s.", some(lost))

    ours = survey.counts.select("deployment", "class", "count", "maxn", "review", "complete")
    placed = theirs.with_columns(deployment=pl.col("opcode").replace_strict(deployments, default=None))
    table = _maxn(_classified(placed.drop_nulls("deployment"), ours["class"].unique().to_list()))
    table = table.join(ours, ["deployment", "class"], "left", maintain_order="left")
    table = table.with_columns(difference=pl.col("count") - pl.col("their_maxn"))
    if file:
        write_csv(table, file)
    difference = table["difference"]
    counts = (difference < 0).sum(), (difference == 0).sum(), (difference > 0).sum()
    log.info("Seasight's count is lower in %d rows, the same in %d, and higher in %d.", *counts)
    return table


def _deployments(record: Record, points: pl.DataFrame) -> dict[str, str]:
    """The deployment of each OpCode that is one's name, or whose files belong to one. They may have been converted."""
    of_file = {chapter.footage: chapter.deployment for chapter in record.read(Chapter)}
    by_name = {name.casefold(): name for name in of_file.values()}
    index = FootageIndex(file for file in record.read(Footage, "NOT forgotten") if file.id in of_file)
    found = {}
    for opcode, files in points.group_by("opcode").agg(pl.col("file").unique()).iter_rows():
        fitting = {of_file[file.id] for name in files for file in index.files(PureWindowsPath(name).stem)}
        if opcode.casefold() in by_name:
            found[opcode] = by_name[opcode.casefold()]
        elif len(fitting) > 1:
            first, second, *_ = sorted(fitting)
            raise SeasightError(f"{opcode} could be {first} or {second}. Give it as `deployment` in your sheet.")
        elif fitting:
            found[opcode] = fitting.pop()
    claims = pl.Series(list(found.values()), dtype=pl.String)
    if len(shared := claims.filter(claims.is_duplicated())):
        raise SeasightError(f"Several OpCodes fit {shared[0]}. Give them in the `deployment` column of your sheet.")
    return found


def _classified(points: pl.DataFrame, classes: list[str]) -> pl.DataFrame:
    """With the survey's class for each point: its species, genus or family, or else `fish`, or else its own name."""
    spelled = {name.casefold().replace("_", " "): name for name in classes}
    ranks = (pl.col(rank).str.to_lowercase() for rank in ("taxon", "genus", "family"))
    fitting = [rank.replace_strict(spelled, default=None, return_dtype=pl.String) for rank in ranks]
    return points.with_columns(pl.coalesce(*fitting, pl.lit(spelled.get(_ANY_FISH), pl.String), "taxon").alias("class"))


def _maxn(points: pl.DataFrame) -> pl.DataFrame:
    keys = "deployment", "opcode", "class"
    frames = points.group_by(*keys, "file", "frame", maintain_order=True).agg(pl.col("number").sum())
    peaks = frames.sort("number", descending=True, maintain_order=True).unique(keys, keep="first")
    taxa = points.group_by(keys).agg(their_taxa=pl.col("taxon").n_unique())
    table = peaks.select(*keys, their_maxn="number", their_file="file", their_frame="frame").join(taxa, keys)
    return table.sort(keys)
