"""What a survey writes on request, for other tools and for people."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any

import polars as pl

from seasight.boxes import Boxes
from seasight.datasets import Dataset, Sample, viame
from seasight.errors import Failure, SeasightError
from seasight.files import picture_folder, write_text
from seasight.media import Frame, Pixels, map_frames
from seasight.media.batch import each_frame
from seasight.media.writing import image_name, video_name, write_image, write_video
from seasight.report.drawing import drawn
from seasight.surveys.deployment import Counted
from seasight.surveys.stretch import Stretch
from seasight.tables import csv_text

FOLDER = "exports"
KINDS = ("images", "video", "viame", "mot")
_VIDEO_SIZE = 1920


def export_kinds(wanted: str | Sequence[str]) -> set[str]:
    """The kinds in a list, or in text such as `viame, MOT`."""
    kinds = set(" ".join([wanted] if isinstance(wanted, str) else wanted).replace(",", " ").lower().split())
    if unknown := kinds - set(KINDS):
        raise SeasightError(f"There is no export '{min(unknown)}'. Choose from {', '.join(KINDS)}.")
    return kinds


@dataclass(eq=False)
class Exporter:
    """Give it each stretch of stills and each deployment, then `finish`. Files are named like their inputs."""

    folder: Path
    kinds: Collection[str]
    _stills: dict[PurePosixPath, list[Sample]] = field(default_factory=lambda: defaultdict(list))

    def stills(self, stretch: Stretch) -> None:
        """Annotated copies of the images in which something was found."""
        if "viame" in self.kinds:
            for sample in _samples(stretch):
                path = PurePosixPath(sample.name)
                self._stills[path.parent].append(replace(sample, name=path.name))
        if "images" in self.kinds:
            shown = {stretch.picture(row): row for row in range(len(stretch.frames)) if stretch.counts[row].any()}

            def write(source: Any, frame: Frame) -> None:
                boxes = stretch.boxes[stretch.span(shown[source])]
                write_image(drawn(frame, boxes), self._file("images", image_name(source.name)))

            list(map_frames(write, shown, None, [], "Drawing"))

    def deployment(self, counted: Counted) -> None:
        """Files for each chapter. Track numbers run on through the deployment."""
        stretch = counted.stretch
        samples = _samples(stretch) if self.kinds else []
        for chapter in counted.deployment.chapters:
            rows = [row for row, sample in enumerate(samples) if sample.name == chapter.source.name]
            if not rows:
                continue
            span, name = slice(stretch.span(rows[0]).start, stretch.span(rows[-1]).stop), chapter.source.name
            if "viame" in self.kinds:  # DIVE places a box by its frame number and one rate, even where the rate varies
                rate = chapter.rate or 25.0
                timed = [(samples[row], round((samples[row].time or 0) * rate)) for row in rows]
                even = tuple(replace(sample, frame=frame, time=frame / rate) for sample, frame in timed)
                viame.write(
                    Dataset(stretch.boxes.classes, even), self._file("viame", f"{name}.csv"), counted.track[span]
                )
            if "mot" in self.kinds:
                table = _mot(stretch.frames["frame"][stretch.owner[span]], counted.track[span], stretch.boxes[span])
                write_text(self._file("mot", f"{name}.txt"), csv_text(table, header=False))
            if "video" in self.kinds:
                by_time = {samples[row].time: row for row in rows}
                write_video(_drawn_frames(chapter.read(), counted, by_time), self._file("video", video_name(name)))

    def finish(self) -> None:
        """A VIAME file for each folder of stills."""
        for folder, samples in self._stills.items():
            viame.write(
                Dataset(samples[0].boxes.classes, tuple(samples)), self._file("viame", f"{folder / 'images.csv'}")
            )

    def _file(self, kind: str, name: str) -> Path:
        return picture_folder(self.folder / FOLDER) / kind / name


def _samples(stretch: Stretch) -> list[Sample]:
    places = stretch.frames["file", "width", "height", "frame", "time"].rows()
    return [
        Sample(name, Path(name), (width, height), boxes, frame=frame, time=time)
        for (name, width, height, frame, time), boxes in zip(
            places, stretch.boxes.grouped(stretch.owner, len(places)), strict=True
        )
    ]


def _mot(frame: pl.Series, track: Any, boxes: Boxes) -> pl.DataFrame:
    """MOT Challenge's columns. Its frames and pixels count from 1, and it has no place for the class."""
    left, top, width, height = (boxes.xywh + [1, 1, 0, 0]).round(2).T  # noqa: RUF005
    columns = {"frame": frame + 1, "id": track, "left": left, "top": top, "width": width, "height": height}
    return pl.DataFrame(columns | {"conf": boxes.score}).with_columns(x=-1, y=-1, z=-1)


def _drawn_frames(frames: Any, counted: Counted, rows: dict[float | None, int]) -> Iterator[tuple[float, Pixels]]:
    def draw(source: Any, frame: Frame) -> Pixels | None:
        if (row := rows.get(source.time)) is None:
            return None
        span = counted.stretch.span(row)
        return drawn(frame, counted.stretch.boxes[span], counted.track[span].tolist())

    for source, pixels in each_frame(draw, frames, _VIDEO_SIZE):
        if pixels is not None and not isinstance(pixels, Failure):
            yield source.time, pixels
