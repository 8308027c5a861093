"""EventMeasure's export of points. A point is one animal, or as many as its `Number`, in one frame of a recording."""

from pathlib import Path

import polars as pl

from seasight.tables import MISSING, read_sheet

_TAXON = ("family", "genus", "species")
_NEEDED = ("opcode", "filename", "frame", "number", *_TAXON)
_ALIASES = {"op_code": "opcode", "sample": "opcode", "file_name": "filename"}


def read_points(file: Path) -> pl.DataFrame:
    """`opcode, file, frame, number, family, genus, taxon`. Points without a number or a name mark no animal."""
    sheet = read_sheet(file, _NEEDED, _ALIASES)
    for name in ("opcode", "filename", "frame"):
        sheet.refuse(pl.col(name).is_null(), name, "and every row needs one")
    numbers = sheet.numbers(["frame"]).hstack(sheet.numbers(["number"], required=False))
    for name in numbers.columns:
        is_whole = (numbers[name] % 1 == 0) & numbers[name].is_between(0, 10**9)
        sheet.refuse(~pl.lit(is_whole), name, "which is not a whole number from 0")
    named = (pl.when(~pl.col(rank).str.to_lowercase().is_in(MISSING)).then(rank) for rank in _TAXON)
    points = sheet.cells.with_columns(*named, *numbers.cast(pl.Int64), file="filename")
    taxon = pl.concat_str(pl.coalesce("genus", "family"), "species", separator=" ", ignore_nulls=True)
    points = points.select("opcode", "file", "frame", "number", "family", "genus", taxon=taxon)
    return points.filter(pl.col("number") > 0, pl.col("taxon") != "")
