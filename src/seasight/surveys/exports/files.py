"""What a survey writes on request, for other tools and for people. Files are named like their inputs."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

import polars as pl

from seasight.boxes import Boxes
from seasight.datasets import Dataset, Sample, viame
from seasight.errors import Failure, SeasightError, log, some
from seasight.media import Frame, Pixels, Source
from seasight.media.batch import each_frame
from seasight.media.deployments import Chapter
from seasight.media.writing import image_name, video_name, write_video
from seasight.outputs import OutputFolder
from seasight.parallel import thread_map
from seasight.report.drawing import drawn
from seasight.surveys.exports.pictures import Pictures, picture_stem, short_digest
from seasight.surveys.exports.to_annotate import save_frame
from seasight.surveys.record.view import Group, Part, View
from seasight.surveys.tables.findings import Findings
from seasight.surveys.tables.summary import Summary
from seasight.tables import csv_text

FOLDER = "exports"
KINDS = ("images", "video", "viame", "mot", "globalarchive")
_VIDEO_SIZE = 1920


def export_kinds(wanted: str | Sequence[str]) -> tuple[str, ...]:
    """The kinds in a list, or in text such as `viame, MOT`."""
    kinds = set(" ".join([wanted] if isinstance(wanted, str) else wanted).replace(",", " ").lower().split())
    if unknown := kinds - {*KINDS, "none"}:
        raise SeasightError(f"There is no export '{min(unknown)}'. Choose from {', '.join(KINDS)}.")
    return tuple(kind for kind in KINDS if kind in kinds)


@dataclass(eq=False)
class Exporter:
    """Writes the exports that are missing or out of date.

    Attributes:
        digest: Tells whether anything about a group has changed.
        read: Gives a group's frames and boxes.
    """

    view: View
    classes: tuple[str, ...]
    digest: Callable[[Group], str]
    read: Callable[[Group], Findings]
    pictures: Pictures
    folder: OutputFolder
    _recipes: dict[str, str] = field(default_factory=dict)

    def write(self, groups: Sequence[Group], summaries: Sequence[Summary]) -> list[str]:
        """Returns the files that now agree with the record."""
        kinds = self.view.settings.export
        if kinds:
            self.folder.mark_pictures(FOLDER)
        for group, summary in zip(groups, summaries, strict=True):
            if group.deployment or group.is_time_lapse:
                self._videos(group)
            if not group.deployment and "images" in kinds:
                self._images(group, summary)
        if "viame" in kinds:
            self._stills_for_viame([group for group in groups if not group.parts[0].footage.is_video], summaries)
        current = {name: self.folder.has(name, recipe) for name, recipe in self._recipes.items()}
        if lacking := [name for name in current if not current[name]]:
            log.warning("Not exported until the footage is plugged in: %s.", some(lacking))
        return [name for name in current if current[name]]

    def _is_due(self, name: str, recipe: str) -> bool:
        self._recipes[name] = recipe
        return not self.folder.has(name, recipe)

    def _images(self, group: Group, summary: Summary) -> None:
        """Annotated copies of the stills in which something was found."""
        due = []
        for row, sample in enumerate(summary.samples):
            file = sample.row["file"]
            frame = sample.row.get("frame")
            time = sample.row.get("time")
            picture = image_name(file) if frame is None else f"{file}/{picture_stem(file, frame)}.jpg"
            if sample.drawing and self._is_due(name := f"{FOLDER}/images/{picture}", sample.drawing):
                due.append((row, self.pictures.original(sample.footage[0], frame or 0, time), name, sample.drawing))
        if any(source for _, source, *_ in due):
            found = self.read(group)
            jobs = [(source, self.folder, name, self._boxes(found, row), recipe) for row, source, name, recipe in due]
            list(thread_map(lambda job: save_frame(*job), jobs))

    def _stills_for_viame(self, groups: Sequence[Group], summaries: Sequence[Summary]) -> None:
        """A file for each folder."""
        recipe = short_digest([self.digest(group) for group in groups])
        stills = {s.row["file"]: s.footage[0] for summary in summaries[: len(groups)] for s in summary.samples}
        if not [name for name in dict.fromkeys(map(_viame_name, stills)) if self._is_due(name, recipe)]:
            return
        boxes = {s.name: s.boxes for group in groups for s in self._samples(self.read(group))}
        by_file = defaultdict(list)
        nothing = Boxes.of([], [], self.classes)
        for still, footage in stills.items():  # an unreadable one holds its place
            path = self.pictures.file(footage) or self.folder / FOLDER / still
            sample = Sample(PurePosixPath(still).name, path, (0, 0), boxes.get(still, nothing))
            by_file[_viame_name(still)].append(sample)
        for name, samples in by_file.items():
            with self.folder.file(name, recipe) as file:
                viame.write(Dataset(self.classes, tuple(samples)), file)

    def _videos(self, group: Group) -> None:
        """Files for each chapter. Track numbers run on through the deployment."""

        @cache
        def samples() -> list[Sample]:
            return self._samples(self.read(group))

        recipe = self.digest(group)
        for part in (part for part in group.parts if part.sampling and part.analysis and part.analysis.frames):
            source = part.footage.name
            names = {"viame": f"{source}.csv", "mot": f"{source}.txt", "video": video_name(source)}
            for kind in (kind for kind in self.view.settings.export if kind in names):
                if not self._is_due(name := f"{FOLDER}/{kind}/{names[kind]}", recipe):
                    continue
                if kind == "video" and not self.pictures.file(part.footage.id):
                    continue
                if own := [sample for sample in samples() if sample.name == source]:
                    with self.folder.file(name, recipe) as file:
                        self._write_chapter(kind, part, own, file)

    def _write_chapter(self, kind: str, part: Part, samples: Sequence[Sample], file: Path) -> None:
        if kind == "viame":  # DIVE places a box by its frame number and one rate, even where the rate varies
            rate = part.footage.rate or 25.0
            numbers = [round((sample.time or 0) * rate) for sample in samples]
            even = tuple(replace(s, frame=n, time=n / rate) for s, n in zip(samples, numbers, strict=True))
            viame.write(Dataset(self.classes, even), file)
        elif kind == "mot":
            file.write_text(csv_text(_mot(samples), header=False), encoding="utf-8", newline="")
        elif (path := self.pictures.file(part.footage.id)) and part.sampling:
            times = tuple(sample.time or 0 for sample in samples)
            sampling = replace(part.sampling, fps=0, lead=0, among=times, by_default=False)
            chapter = Chapter(Source(part.footage.name, path), 0, 0, 0, sampling)
            write_video(_drawn_frames(chapter, {sample.frame: sample.boxes for sample in samples}), file)

    def _boxes(self, found: Findings, row: int) -> Boxes:
        return found.boxes_in(row).with_classes(self.classes)

    def _samples(self, found: Findings) -> list[Sample]:
        places = found.frames["file", "frame", "time"].rows()
        boxes = found.boxes.with_classes(self.classes).grouped(found.owner, len(places))
        return [
            Sample(name, Path(name), (0, 0), own, frame=frame, time=time)
            for (name, frame, time), own in zip(places, boxes, strict=True)
        ]


def _viame_name(still: str) -> str:
    return f"{FOLDER}/viame/{PurePosixPath(still).with_name('images.csv')}"


def _mot(samples: Sequence[Sample]) -> pl.DataFrame:
    """MOT Challenge's columns. Its frames and pixels count from 1, and it has no place for the class."""
    boxes = Boxes.joined([sample.boxes for sample in samples])
    frame = pl.Series([sample.frame for sample in samples for _ in range(len(sample.boxes))], dtype=pl.Int64)
    left, top, width, height = (boxes.xywh + [1, 1, 0, 0]).round(2).T  # noqa: RUF005
    columns = {"frame": frame + 1, "id": boxes.track, "left": left, "top": top, "width": width, "height": height}
    return pl.DataFrame(columns | {"conf": boxes.score}).with_columns(x=-1, y=-1, z=-1)


def _drawn_frames(chapter: Chapter, boxes: dict[int | None, Boxes]) -> Iterator[tuple[float, Pixels]]:
    def draw(source: Any, frame: Frame) -> Pixels | None:
        return drawn(frame, boxes[source.frame]) if source.frame in boxes else None

    frames: Any = chapter.read()
    for source, pixels in each_frame(draw, frames, _VIDEO_SIZE):
        if pixels is not None and not isinstance(pixels, Failure):
            yield source.time, pixels
