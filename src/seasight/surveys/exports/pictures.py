"""The pixels of a survey's frames: from the footage if it is plugged in, and for the report from the record."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

import simplejpeg

from seasight.errors import Failure
from seasight.media import Frame, Source
from seasight.media.batch import Loadable, each_frame
from seasight.surveys.record import Record
from seasight.surveys.record.locating import locate
from seasight.surveys.record.rows import Footage
from seasight.surveys.tables.highlights import Candidate

_STORED_SIZE, _STORED_QUALITY = 960, 85


@dataclass(frozen=True, eq=False)
class StoredPicture:
    """A small copy of a frame whose full (width, height) is `size`."""

    name: str
    size: tuple[int, int]
    jpeg: bytes

    def load(self, long_side: int | None = None) -> Frame:
        return Frame(simplejpeg.decode_jpeg(self.jpeg), self.size)


@dataclass(eq=False)
class Pictures:
    """`given` are the sources that the present command names, by their footage's id. Arrays are nowhere else."""

    record: Record
    footage: Mapping[int, Footage]
    given: Mapping[int, Source]
    _files: dict[int, Path | None] = field(default_factory=dict)

    def file(self, footage: int) -> Path | None:
        """The footage's file, if it is at hand."""
        if footage in self.given and isinstance(path := self.given[footage].image, Path):
            return path
        if footage not in self._files:
            self._files[footage] = locate(self.footage[footage], self.record.folder)
        return self._files[footage]

    def original(self, footage: int, frame: int, time: float | None) -> Loadable | None:
        """A frame at its full size, if its file is at hand. A still has no time."""
        if not (file := self.file(footage)):
            return self.given.get(footage)
        name = self.footage[footage].name
        if time is None:
            return Source(name, file)
        from seasight.media.video import VideoFrame  # PyAV is slow to load

        return VideoFrame(name, file, frame, time)

    def of(self, candidate: Candidate) -> Loadable | None:
        """`original`, for a frame that the tables have picked."""
        return self.original(*candidate.place, candidate.row["time"])

    def stored(self, candidates: Sequence[Candidate]) -> dict[tuple[int, int], StoredPicture]:
        """Small copies of these frames by their `place`, which are made and stored if the record lacks them."""
        found, wanted = {}, {}
        for place, candidate in {candidate.place: candidate for candidate in candidates}.items():
            sql = "SELECT width, height, jpeg FROM pictures WHERE footage = ? AND frame = ?"
            if rows := self.record.query(sql, *place):
                found[place] = StoredPicture(candidate.row["file"], rows[0][:2], rows[0][2])
            elif source := self.of(candidate):
                wanted[source] = place
        made = {wanted[s]: new for s, new in each_frame(_shrunk, wanted, _STORED_SIZE) if not isinstance(new, Failure)}
        if made:
            rows = [(*place, *picture.size, picture.jpeg) for place, picture in made.items()]
            self.record.for_each("INSERT OR REPLACE INTO pictures VALUES (?, ?, ?, ?, ?)", rows)
        return found | made


def _shrunk(source: Loadable, frame: Frame) -> StoredPicture:
    pixels = frame.at(min(max(frame.size), _STORED_SIZE))
    return StoredPicture(
        source.name, frame.size, simplejpeg.encode_jpeg(pixels, _STORED_QUALITY, colorsubsampling="420")
    )


def picture_stem(file: str, frame: int | None) -> str:
    """The start of a file name for a frame of this file. A still has no number."""
    stem = plain_word(PurePosixPath(file).stem)
    return stem if frame is None else f"{stem}-{frame:06}"


def plain_word(name: str) -> str:
    """Text that is safe in a file's name."""
    return re.sub(r"[^\w-]+", "_", name)[:30]


def short_digest(*content: object) -> str:
    """A few characters that differ if the content does."""
    return hashlib.sha256(repr(content).encode()).hexdigest()[:8]
