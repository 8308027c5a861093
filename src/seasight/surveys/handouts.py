"""Pictures for a person to work on: the peaks to review, and the shortlist to annotate."""

import hashlib
import re
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

import polars as pl

from seasight.datasets import Dataset, Sample, coco
from seasight.errors import Failure, log
from seasight.files import atomic_folder, picture_folder
from seasight.media import Source
from seasight.media.clock import clock
from seasight.media.writing import write_image
from seasight.parallel import thread_map
from seasight.report.drawing import drawn
from seasight.report.survey_pictures import Pick
from seasight.surveys.deployment import Counted
from seasight.surveys.picks import pick
from seasight.surveys.review import Review, video_id
from seasight.tables import write_csv

_SHORTLIST = {"file": pl.String, "frame": pl.Int64, "time": pl.Float64, "reason": pl.String, "picture": pl.String}


def save_peaks(counted: Counted, review: Review, folder: Path) -> list[Pick]:
    """Propose each class's open peaks for review, and save their frames. Returns the MaxN frames, as saved."""
    stretch, wanted = counted.stretch, []
    for class_id, found in enumerate(counted.peaks):
        steady = counted.steady[:, class_id]
        highest = [int(steady.argmax())] if steady.any() else []
        for row in dict.fromkeys([*highest, *found.open]):
            frame = pick(stretch, row)
            frame = replace(frame, boxes=frame.boxes[frame.boxes.class_id == class_id])
            name, video = stretch.boxes.classes[class_id], video_id(stretch.jobs[frame.row["job"]])
            file = f"review/{_stem(frame)}-{_plain(name)}-{_digest(video, frame.boxes.xyxy.tobytes())}.jpg"
            caption = f"{name}, MaxN {steady[row]}"
            wanted.append((replace(frame, caption=caption), folder / file, row in highest))
            if row in found.open:
                place = {"file": frame.row["file"], "frame": str(frame.row["frame"]), "time": clock(frame.row["time"])}
                about = {"deployment": counted.deployment.name, "class": name, "model_count": str(steady[row])}
                review.proposed.append(about | place | {"picture": file, "video_id": video})
    if wanted:
        picture_folder(folder / "review")
    saved = thread_map(lambda item: _saved(item[0], item[1], with_boxes=True), wanted)
    return [frame for frame, (*_, highest) in zip(saved, wanted, strict=True) if frame and highest]


def export_shortlist(shortlist: Sequence[tuple[str, Pick]], folder: Path) -> list[Pick]:
    """Write `to-annotate.csv`, and its frames as a COCO data set with the model's boxes. Returns them, as saved.

    The folder is named after its content and never written twice, so work done in it is safe.
    """
    frames = [replace(frame, caption=reason) for reason, frame in shortlist]
    content = [(f.row["file"], f.row["frame"], f.row["tenengrad"], f.boxes.xyxy.tobytes()) for f in frames]
    batch = folder / "annotate" / _digest(content)
    names = [f"{i:02}-{_stem(frame)}{_suffix(frame)}" for i, frame in enumerate(frames, 1)]
    if frames and not batch.exists():
        picture_folder(batch.parent)
        with atomic_folder(batch) as temporary:
            saved = thread_map(lambda pair: _saved(pair[0], temporary / pair[1]), zip(frames, names, strict=True))
            samples = tuple(
                Sample(name, Path(name), (frame.row["width"], frame.row["height"]), frame.boxes)
                for frame, name in zip(saved, names, strict=True)
                if frame
            )
            coco.write(Dataset(frames[0].boxes.classes, samples, scored=True), temporary / "model-labelled.json")
    pairs = list(zip(frames, names, strict=True))
    rows = [
        (f.row["file"], f.row["frame"], f.row["time"], f.caption, f"annotate/{batch.name}/{name}") for f, name in pairs
    ]
    write_csv(pl.DataFrame(rows, _SHORTLIST, orient="row"), folder / "to-annotate.csv")
    return [replace(frame, source=Source(name, batch / name)) for frame, name in pairs]


def _saved(frame: Pick, file: Path, with_boxes: bool = False) -> Pick | None:
    if not with_boxes and (original := _original(frame)):
        shutil.copyfile(original, file)
    elif not file.exists():
        if isinstance(decoded := frame.source.load(), Failure):
            log.warning("%s Its picture is missing.", decoded)
            return None
        write_image(drawn(decoded, frame.boxes) if with_boxes else decoded.pixels, file)
    return replace(frame, source=Source(file.name, file))


def _original(frame: Pick) -> Path | None:
    return frame.source.image if isinstance(frame.source, Source) and isinstance(frame.source.image, Path) else None


def _suffix(frame: Pick) -> str:
    return original.suffix if (original := _original(frame)) else ".jpg"


def _stem(frame: Pick) -> str:
    stem = _plain(PurePosixPath(frame.row["file"]).stem)
    return stem if frame.row["time"] is None else f"{stem}-{frame.row['frame']:06}"


def _plain(name: str) -> str:
    return re.sub(r"[^\w-]+", "_", name)[:30]


def _digest(*content: object) -> str:
    return hashlib.sha256(repr(content).encode()).hexdigest()[:8]
