"""VIAME's CSV, which DIVE reads and writes too. It has no header, no image sizes, and no images without boxes."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, takewhile
from pathlib import Path

import numpy as np
import polars as pl
from natsort import natsorted
from numpy.typing import NDArray

from seasight.boxes import NO_TRACK, Boxes
from seasight.datasets.dataset import Dataset, Sample
from seasight.datasets.reading import Entry, Reading, source_of, stills_in
from seasight.datasets.shapes import MOST_PIXELS, turned
from seasight.datasets.writing import image_root, number, without_crowds
from seasight.errors import SeasightError, UnreadableError, log
from seasight.files import read_start, read_text, write_text
from seasight.media.clock import clock, parse_clock
from seasight.media.kinds import VIDEO_SUFFIXES
from seasight.tables import LINE, SEPARATORS, csv_text, rows_of, sheet_of

SUFFIXES = {".csv", ".tsv"}
_COLUMNS = ["id", "image", "frame", "left", "top", "right", "bottom", "confidence"]
_HEADER = (
    "# 1: Detection or Track-id,2: Video or Image Identifier,3: Unique Frame Identifier,"
    "4-7: Img-bbox(TL_x,TL_y,BR_x,BR_y),"
    "8: Detection or Length Confidence,9: Target Length (0 or -1 if invalid),10-11+: Repeated Species,Confidence Pairs"
)
_WHOLE, _NUMBER = re.compile(r"-?\d+([.,]0*)?"), re.compile(r"[-+−]?[\d.,][\d.,eE+ -]*")
_ROTATION = re.compile(r"\(atr\) rotation (.*)")
_EXTRA = re.compile(r"\((poly|hole|kp|atr|trk-atr|note|mask)\)")


def recognises(file: Path) -> bool:
    """Whether the file has this format's rows, or its opening comment."""
    start = read_start(file)
    return _separator(start) is not None or "1: Detection or Track-id" in start


def _separator(text: str) -> str | None:
    return next((s for s in SEPARATORS if any(_is_box(row) for _, row in rows_of(text[:100_000], s))), None)


def _is_box(row: list[str]) -> bool:
    """Whether a row has the shape of a box. A bad number or two are left for the reader to name."""
    cells = [cell.strip() for cell in row[:9]]
    numbers = sum(bool(_NUMBER.fullmatch(cell)) for cell in cells[3:])
    return len(cells) == 9 and all(map(_WHOLE.fullmatch, cells[0:3:2])) and numbers > 3


def read(files: Sequence[Path], reading: Reading) -> Iterator[Dataset]:
    """One data set per file. Stills go by their names, if it has them; a video's boxes by frame and rate."""
    for file in files:
        rows, metadata = _rows(file)
        classes = tuple(rows["class"].unique(maintain_order=True))
        rate = metadata.get("fps", "").replace(",", ".")
        fps = float(rate) if re.fullmatch(r"\d+\.?\d*", rate) else 0
        images: dict[tuple[str, int, float | None], int] = {}
        owner = [images.setdefault(key, len(images)) for key in _keys(rows, fps, file, reading)]
        class_id = rows["class"].cast(pl.Enum(classes)).to_physical()
        corners = _corners(rows)
        scores = rows["score"].to_numpy()
        tracked = rows["id"].is_duplicated().any() and not rows["id", "image", "frame"].is_duplicated().any()
        tracks = rows["id"].to_numpy() if tracked else None
        boxes = Boxes.of(corners, class_id, classes, scores, source=source_of(scores), track=tracks)
        entries = [
            Entry(name, found, frame=frame, time=time)
            for (name, frame, time), found in zip(images, boxes.grouped(owner, len(images)), strict=True)
        ]
        yield reading.dataset(entries, classes, file, hint=metadata.get("image_root"))


def _keys(rows: pl.DataFrame, fps: float, file: Path, reading: Reading) -> list[tuple[str, int, float | None]]:
    """The name, frame and time of each row's picture. The file does not name its video."""
    pairs = [(name, int(frame)) for name, frame in rows["image", "frame"].iter_rows()]
    nameless = sorted({frame for name, frame in pairs if not name})
    by_number = dict(zip(nameless, reading.numbered(file, nameless, fps), strict=True)) if nameless else {}
    video = cache(lambda: reading.video_of(file) or file.stem)
    keys = []
    for name, frame in pairs:
        seconds = parse_clock(name) if name and ":" in name else None
        if not name:
            keys.append(by_number[frame])
        elif seconds is not None:
            keys.append((video(), frame, frame / fps if fps else seconds))
        elif Path(name).suffix.lower() in VIDEO_SUFFIXES:
            keys.append((name, frame, frame / fps if fps else None))
        else:
            keys.append((name, 0, None))
    return keys


def _corners(rows: pl.DataFrame) -> NDArray[np.float64]:
    """DIVE keeps a box upright, and its turn in radians beside it."""
    corners = np.sort(rows["left", "top", "right", "bottom"].to_numpy().reshape(-1, 2, 2), axis=1).reshape(-1, 4)
    for row in np.flatnonzero(rows["rotation"].to_numpy()).tolist():
        corners[row] = turned(corners[row], math.degrees(rows["rotation"][row]))
    return corners


def _rows(file: Path) -> tuple[pl.DataFrame, dict[str, str]]:
    """The boxes with their class and score, and the metadata."""
    text = read_text(file)
    separator = _separator(text) or ","
    metadata: dict[str, str] = {}
    lines, records, pair_lines, pairs = [], [], [], []
    for line, row in rows_of(text, separator):
        cells = [cell.strip() for cell in row]
        if cells and re.match(r"#\s*metadata", cells[0]):
            metadata |= {
                key.strip().lower(): value.strip() for key, _, value in (cell.partition(":") for cell in cells)
            }
        elif _is_box(cells):
            lines.append(line)
            turn = next(filter(None, map(_ROTATION.fullmatch, cells[9:])), None)
            records.append([*cells[: len(_COLUMNS)], turn[1] if turn else "0"])
            named = list(takewhile(lambda cell: cell and not _EXTRA.match(cell), cells[9:]))
            if len(named) % 2 or not _EXTRA.match(next(filter(None, cells[9 + len(named) :]), "(note)")):
                raise UnreadableError(file, f"line {line} has a class without a score, or a score without a class")
            pairs += [named[i : i + 2] for i in range(0, len(named), 2)]
            pair_lines += [line] * (len(named) // 2)
        elif (
            any(cells) and not cells[0].startswith("#") and (lines or sum(map(bool, map(_NUMBER.fullmatch, cells))) > 3)
        ):
            raise UnreadableError(
                file, f"line {line} is not 'id, image, frame, left, top, right, bottom, confidence, length'"
            )
    sheet, guesses = (
        sheet_of(file, [*_COLUMNS, "rotation"], lines, records, separator),
        sheet_of(file, ["class", "score"], pair_lines, pairs, separator),
    )
    rows = sheet.cells.with_columns(sheet.numbers([name for name in (*_COLUMNS, "rotation") if name != "image"]))
    for name in ("id", "frame", "left", "top", "right", "bottom", "rotation"):
        most = 2**53 if name == "id" else MOST_PIXELS / 4  # so that a box is still under the limit once it is turned
        sheet.refuse(pl.lit(rows[name].abs() >= most), name, "which is far too large")
    return _classified(rows, guesses.cells.with_columns(guesses.numbers(["score"]))), metadata


def _classified(rows: pl.DataFrame, guesses: pl.DataFrame) -> pl.DataFrame:
    """A track's class is the best of its last row that has any. An id used twice in one image is not a track's."""
    best = guesses.sort("score", descending=True, maintain_order=True).unique(LINE, keep="first")
    rows = rows.join(best[LINE, "class"], LINE, "left", maintain_order="left")
    if not rows["id", "image", "frame"].is_duplicated().any():
        rows = rows.with_columns(pl.col("class").drop_nulls().last().over("id"))
    rows = rows.join(guesses.unique([LINE, "class"], keep="first"), [LINE, "class"], "left", maintain_order="left")
    score = pl.coalesce("score", pl.when(pl.col("confidence") >= 0).then("confidence"), 1.0)
    return rows.with_columns(pl.col("class").fill_null("unknown"), score=score)


def write(dataset: Dataset, file: Path) -> None:
    """Write one folder of stills, numbered by their place in natural order, or one video. Tracks are kept."""
    samples = natsorted(without_crowds(dataset, "VIAME's CSV").samples, key=lambda s: (s.name, s.frame or 0))
    metadata = ["# metadata", "exported_by: seasight"]
    if all(sample.is_still for sample in samples):
        keys = list(zip((sample.name for sample in samples), _positions(samples), strict=True))
        metadata += [f"image_root: {root}" for root in [image_root(dataset, file)] if root]
        if any(times > 1 for times in Counter(Path(sample.name).stem for sample in samples).values()):
            log.warning(
                "Some images share a name, and DIVE tells them apart by name alone. Convert each folder by itself."
            )
    else:
        fps = _rate(samples)
        keys = [(clock((sample.frame or 0) / fps, decimals=6, hour_digits=2), sample.frame or 0) for sample in samples]
        metadata.append(f"fps: {number(round(fps, 6))}")
    spare_ids = count(1 + max((int(sample.boxes.track.max(initial=NO_TRACK)) for sample in samples), default=NO_TRACK))
    rows: list[tuple[object, ...]] = []
    for (name, frame), sample in zip(keys, samples, strict=True):
        boxes = sample.boxes
        for corners, kind, score, track in zip(
            boxes.xyxy.tolist(), boxes.class_name, boxes.score.tolist(), boxes.track.tolist(), strict=True
        ):
            rows.append(
                (next(spare_ids) if track == NO_TRACK else track, name, frame, *corners, score, -1, kind, score)
            )
    body = csv_text(pl.DataFrame(rows, orient="row", infer_schema_length=1), header=False) if rows else ""
    write_text(file, f"{_HEADER}\n{csv_text(pl.DataFrame([metadata], orient='row'), header=False)}{body}")


def _positions(samples: list[Sample]) -> list[int]:
    """DIVE trusts these numbers, and counts every image in the folder: copies and those without annotations too."""
    folder, *others = {sample.path.parent for sample in samples} or {Path()}
    if not others and all(sample.path.is_file() for sample in samples):
        position = {name: i for i, name in enumerate(stills_in(folder))}
        if all(sample.path.name in position for sample in samples):
            return [position[sample.path.name] for sample in samples]
    return list(range(len(samples)))


def _rate(samples: list[Sample]) -> float:
    last = samples[-1]
    if len({sample.name for sample in samples}) > 1 or last.frame is None or last.time is None:
        raise SeasightError("A VIAME file holds one video, with frame numbers and times. Choose csv or coco.")
    return last.frame / last.time if last.time else 1.0
