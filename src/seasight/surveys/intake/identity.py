"""What a file is: its content's digests, its length, and what EXIF says of it."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import ExifTags

from seasight.domains.conditions import SURVEY_MEASUREMENTS, conditions
from seasight.domains.scheme import load_scheme
from seasight.errors import Failure, UnreadableError
from seasight.files import as_text, content_digest
from seasight.media import Source
from seasight.media.batch import Loadable
from seasight.media.deployments import header_length
from seasight.media.images import read_exif
from seasight.surveys.intake.dates import read_date
from seasight.surveys.record import Record
from seasight.surveys.record.locating import fingerprint
from seasight.surveys.record.rows import Footage

_DECODE_SIZES = (960, 1280, None)  # those at which the usual models have frames measured


@dataclass(frozen=True)
class Identity:
    """The columns of `Footage` that come from the file itself."""

    digest: str
    fingerprint: str | None = None
    bytes: int | None = None
    modified: int | None = None
    seconds: float = 0.0
    rate: float = 0.0
    latitude: float | None = None
    longitude: float | None = None
    date: str | None = None

    def columns(self) -> dict[str, Any]:
        return dict(vars(self))


def identify(source: Source, before: Sequence[Footage]) -> Identity:
    """A file that is as one of the footage that lay at its path `before` is not read again."""
    if not isinstance(source.image, Path):
        pixels = np.asarray(source.image)
        digest = hashlib.sha256(repr((pixels.shape, pixels.dtype)).encode() + pixels.tobytes()).hexdigest()
        return Identity(digest, digest)
    file = source.image
    with suppress(OSError):
        status = file.stat()
        quick = fingerprint(file)
        for known in before:
            if (known.fingerprint, known.modified) == (quick, status.st_mtime_ns):
                return Identity(**{name: getattr(known, name) for name in Identity.__dataclass_fields__})
        if status.st_size:
            about = dict(zip(("seconds", "rate"), header_length(file), strict=True)) if source.is_video else _exif(file)
            return Identity(content_digest(file), quick, status.st_size, status.st_mtime_ns, **about)
    return Identity(hashlib.sha256(os.fsencode(file)).hexdigest())  # surveying it will name the cause


def shows_the_same(record: Record, footage: Footage, source: Source) -> bool:
    """Whether a file has the frames that were surveyed as this footage, as after a change of its tags or its repair.

    Footage of which no frame was read has nothing to contradict it.
    """
    analysis = record.value("SELECT id FROM analyses WHERE footage = ? AND frames ORDER BY frames DESC", footage.id)
    if analysis is None:
        return not record.value("SELECT 1 FROM edits WHERE footage = ?", footage.id)
    sql = f"SELECT frame, time, {', '.join(SURVEY_MEASUREMENTS)} FROM frames JOIN conditions USING (analysis, frame)"
    rows = record.query(f"{sql} WHERE analysis = ? ORDER BY frame", analysis)
    tolerance = 1e-4 if footage.digest else 1e-3  # a survey of format 2 may be from another computer
    for frame, time, *measured in dict.fromkeys([rows[0], rows[len(rows) // 2], rows[-1]]):
        if not _measures(_picture(source, frame, time), measured, tolerance):
            return False
    return True


def _picture(source: Source, frame: int, time: float) -> Loadable:
    if not source.is_video:
        return source
    from seasight.media.video import VideoFrame  # PyAV is slow to load

    return VideoFrame(source.name, source.path, frame, time)


def _measures(picture: Loadable, expected: list[float], tolerance: float) -> bool:
    working_size = load_scheme("default").working_size
    assert working_size
    for size in _DECODE_SIZES:
        if isinstance(frame := picture.load(size), Failure):
            return False
        values = conditions(frame.at(working_size))
        if np.allclose([values[name] for name in SURVEY_MEASUREMENTS], np.array(expected, float), tolerance, 1e-9):
            return True
    return False


def _exif(file: Path) -> dict[str, Any]:
    """The place and time of a photograph, as far as they make sense."""
    try:
        exposure, gps = read_exif(file)
    except UnreadableError:
        return {}
    found: dict[str, Any] = {}
    if taken := _text(exposure.get(ExifTags.Base.DateTimeOriginal)):
        zone = _text(exposure.get(ExifTags.Base.OffsetTimeOriginal))
        found["date"] = read_date(f"{taken} {zone}") or read_date(taken)
    tags = ExifTags.GPS
    latitude = _degrees(gps.get(tags.GPSLatitude), _text(gps.get(tags.GPSLatitudeRef)), 90)
    longitude = _degrees(gps.get(tags.GPSLongitude), _text(gps.get(tags.GPSLongitudeRef)), 180)
    has_fix = _text(gps.get(tags.GPSStatus)) != "V" and (latitude or longitude)  # without one, cameras write 0, 0
    if has_fix and latitude is not None and longitude is not None:
        found |= {"latitude": latitude, "longitude": longitude}
    return found


def _degrees(parts: Any, side: str, most: float) -> float | None:
    with suppress(TypeError, ValueError, ZeroDivisionError):
        degrees = round(sum(float(part) / 60**i for i, part in enumerate(parts)), 7)
        if degrees <= most and side.upper() in set("NSEW"):
            return -degrees if side.upper() in "SW" else degrees
    return None


def _text(tag: object) -> str:
    return as_text(tag).strip("\0 ") if isinstance(tag, str) else ""
