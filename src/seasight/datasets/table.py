"""Seasight's own CSV: a row per box, and a row without a box for an image that has none."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from seasight.boxes import CORNERS, NO_TRACK, SOURCES, Boxes
from seasight.datasets.box_list import COLUMNS
from seasight.datasets.dataset import Dataset, split_named
from seasight.datasets.reading import Entry, Reading, source_of
from seasight.datasets.writing import image_root
from seasight.files import read_start
from seasight.tables import Sheet, find_header, read_sheet, write_csv

SUFFIXES = {".csv", ".tsv"}
_NEEDED = ("file", *CORNERS, "class")
_NUMBERS = {"score": 1.0, "frame": None, "time": None, "width": 0.0, "height": 0.0}
_TURNS = {"rotation", "angle"}
_ALIASES = {
    **dict.fromkeys(("image_file", "filename", "file_name", "image"), "file"),
    **dict(zip(("xmin", "ymin", "xmax", "ymax"), CORNERS, strict=True)),
    **dict.fromkeys(("label", "class_name", "species"), "class"),
    **dict.fromkeys(("confidence", "conf"), "score"),
    "track_id": "track",
}


def recognises(file: Path) -> bool:
    """Whether the file has this format's header. One column may be missing, so that the reader can name it."""
    start = read_start(file)
    return any(find_header(start, [name for name in _NEEDED if name != spared], _ALIASES) for spared in _NEEDED)


def read(files: Sequence[Path], reading: Reading) -> Iterator[Dataset]:
    """One data set per file. Without a `score` column the boxes are annotations."""
    for file in files:
        sheet = read_sheet(file, _NEEDED, _ALIASES)
        rows = _rows(sheet)
        classes = tuple(rows["class"].drop_nulls().unique(maintain_order=True))
        images = rows.unique(["file", "frame", "time"], keep="first", maintain_order=True).with_row_index("owner")
        boxed = rows.drop_nulls("class").join(
            images["file", "frame", "time", "owner"], ["file", "frame", "time"], nulls_equal=True, maintain_order="left"
        )
        class_id = boxed["class"].cast(pl.Enum(classes)).to_physical()
        corners, scores = boxed[list(CORNERS)].to_numpy(), boxed["score"].to_numpy()
        sources = boxed["source"].fill_null(source_of(scores)).to_list()
        boxes = Boxes.of(corners, class_id, classes, scores, boxed["crowd"], sources, boxed["track"].to_numpy())
        columns = images["file", "width", "height", "split", "frame", "time"].iter_rows()
        entries = [
            Entry(name, found, (round(width), round(height)), split_named(split or ""), None, frame, time)
            for (name, width, height, split, frame, time), found in zip(
                columns, boxes.grouped(boxed["owner"], len(images)), strict=True
            )
        ]
        yield reading.dataset(entries, classes, file, hint=next(iter(rows["image_root"].drop_nulls()), None))


def _rows(sheet: Sheet) -> pl.DataFrame:
    """Every column that the format has, typed, with its default where the file lacks it."""
    sheet.refuse(pl.col("file").is_null(), "file", "and every row needs one")
    sheet.refuse_footer("file")
    has_box = pl.any_horizontal(pl.col("class", *CORNERS).is_not_null())
    needed = ["class", *CORNERS]
    if "score" in sheet.columns and sheet.cells["score"].count():
        needed.append("score")
    for name in needed:
        sheet.refuse(has_box & pl.col(name).is_null(), name, "and every box needs one")
    numbers = sheet.numbers([*CORNERS, *(name for name in _NUMBERS if name in sheet.columns)], required=False)
    for name in CORNERS:
        sheet.refuse(has_box & pl.lit(numbers[name]).is_null(), name, "which is not a number")
    for low, high in (("x1", "x2"), ("y1", "y2")):
        sheet.refuse(pl.lit(numbers[high] < numbers[low]), high, f"which is under {low}; give corners, and not sizes")
    for name in _TURNS & set(sheet.columns):
        is_turned = pl.lit(sheet.numbers([name], required=False)[name].fill_null(0) != 0)
        sheet.refuse(is_turned, name, "and turned boxes are not read from CSV; give the upright box around each")
    absent = {
        name: pl.lit(None, pl.String)
        for name in ("split", "crowd", "source", "track", "image_root", *_NUMBERS)
        if name not in sheet.columns
    }
    rows = sheet.cells.with_columns(**absent).with_columns(numbers)
    source = pl.col("source").str.to_lowercase()
    return rows.with_columns(
        *(pl.col(name).cast(pl.Float64).fill_null(pl.lit(default, pl.Float64)) for name, default in _NUMBERS.items()),
        crowd=pl.col("crowd").str.to_lowercase().is_in(["1", "1.0", "true", "yes"]).fill_null(False),
        source=pl.when(source.is_in(SOURCES)).then(source),  # another tool's column of that name may mean anything
        track=pl.col("track").cast(pl.Int64, strict=False).fill_null(NO_TRACK),
    ).with_columns(frame=pl.coalesce("frame", pl.when(pl.col("time").is_null()).then(0)).cast(pl.Int64))


def box_table(dataset: Dataset) -> pl.DataFrame:
    """`file, frame, time, x1, y1, x2, y2, class, score`: a row per box. A still image is frame 0, and has no time."""
    return _table(dataset).drop_nulls("class").select(COLUMNS)


def write(dataset: Dataset, file: Path) -> None:
    """Write the boxes, with all else that the data set holds: empty images, sizes, splits, crowd marks and tracks."""
    table = _table(dataset).with_columns(image_root=pl.lit(image_root(dataset, file), pl.String))
    write_csv(table.select(*COLUMNS, pl.exclude(COLUMNS)), file)


def _table(dataset: Dataset) -> pl.DataFrame:
    samples = dataset.samples
    schema = {
        "file": pl.String,
        "frame": pl.Int64,
        "time": pl.Float64,
        "width": pl.Int64,
        "height": pl.Int64,
        "split": pl.String,
    }
    images = pl.DataFrame([(s.name, s.frame, s.time, *s.size, s.split) for s in samples], schema, orient="row")
    boxes = Boxes.joined([Boxes.of([], [], dataset.classes), *(sample.boxes for sample in samples)])
    owner = np.repeat(np.arange(len(samples), dtype=np.uint32), [len(sample.boxes) for sample in samples])
    rows = boxes.table.with_columns(index=pl.Series(owner), crowd=pl.Series(boxes.crowd))
    if boxes.by_person.any() and not boxes.by_person.all():
        rows = rows.with_columns(source=pl.Series(boxes.source, dtype=pl.String))
    if (boxes.track != NO_TRACK).any():
        rows = rows.with_columns(track=pl.Series(boxes.track).replace(NO_TRACK, None))
    return images.with_row_index().join(rows, "index", "left", maintain_order="left_right").drop("index")
