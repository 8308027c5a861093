"""The shortlist of frames for a person to annotate, and saving a frame as a picture."""

import shutil
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

import polars as pl

from seasight.boxes import Boxes
from seasight.datasets import Dataset, Sample, coco
from seasight.errors import Failure, log
from seasight.media import Source, image_size
from seasight.media.batch import Loadable
from seasight.media.writing import write_image
from seasight.outputs import OutputFolder
from seasight.parallel import thread_map
from seasight.report.drawing import drawn
from seasight.surveys.exports.pictures import Pictures, picture_stem, short_digest
from seasight.surveys.tables.highlights import Candidate

_SHORTLIST = {"file": pl.String, "frame": pl.Int64, "time": pl.Float64, "reason": pl.String, "picture": pl.String}


def save_shortlist(
    shortlist: Sequence[Candidate], classes: tuple[str, ...], recipe: object, pictures: Pictures, folder: OutputFolder
) -> pl.DataFrame:
    """Save the shortlist as a COCO data set with its boxes, and return the table `to-annotate.csv`.

    The folder is named after its frames and the `recipe` of their boxes. Nothing in it is replaced or deleted, so
    work done in it is safe.
    """
    batch = f"annotate/{short_digest(recipe, [(frame.row['tag'], frame.row['frame']) for frame in shortlist])}"
    names = [f"{batch}/{i:02}-{_stem(frame)}{_suffix(frame, pictures)}" for i, frame in enumerate(shortlist, 1)]
    if shortlist and not (folder / (labels := f"{batch}/model-labelled.json")).exists():
        folder.mark_pictures("annotate")
        jobs = []
        for frame, name in zip(shortlist, names, strict=True):
            origin = f"frame {frame.row['frame']} of {frame.row['tag']}"
            earlier = folder.made_by(origin)
            jobs.append((Source(name, earlier) if earlier else pictures.of(frame), name, origin))
        list(thread_map(lambda job: save_frame(job[0], folder, job[1], recipe=job[2]), jobs))
        samples = tuple(
            Sample(file.name, Path(file.name), image_size(file), frame.boxes(classes))
            for frame, file in zip(shortlist, map(folder.__truediv__, names), strict=True)
            if file.exists()
        )
        if samples:
            with folder.file(labels) as file:
                coco.write(Dataset(classes, samples, scored=True), file)
    rows = [
        (
            frame.row["file"],
            frame.row["frame"],
            frame.row["time"],
            frame.caption,
            name if (folder / name).exists() else None,
        )
        for frame, name in zip(shortlist, names, strict=True)
    ]
    return pl.DataFrame(rows, _SHORTLIST, orient="row")


def save_frame(
    source: Loadable | None,
    folder: OutputFolder,
    name: str,
    boxes: Boxes | None = None,
    recipe: str = "",
) -> None:
    """Save a frame, if its footage is at hand: with its `boxes` drawn, or else as it is."""
    if source is None:
        return
    with folder.file(name, recipe) as file:
        if boxes is None and isinstance(source, Source) and isinstance(source.image, Path):
            shutil.copyfile(source.image, file)
        elif isinstance(decoded := source.load(), Failure):
            log.warning("%s Its picture is missing.", decoded)
        else:
            write_image(decoded.pixels if boxes is None else drawn(decoded, boxes), file)


def _suffix(frame: Candidate, pictures: Pictures) -> str:
    footage = pictures.footage[frame.row["footage"]]
    return PurePosixPath(footage.name).suffix if footage.path and not footage.is_video else ".jpg"


def _stem(frame: Candidate) -> str:
    return picture_stem(frame.row["file"], None if frame.row["time"] is None else frame.row["frame"])
