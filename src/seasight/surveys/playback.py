"""The pictures of a survey's frames, straight from its footage."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from seasight.errors import Failure, SeasightError
from seasight.media import Frame, Source
from seasight.media.batch import Loadable
from seasight.surveys.edits.editor import Spot
from seasight.surveys.record import Record
from seasight.surveys.record.locating import locate

_PLAYED_FPS = 15


def picture_of(record: Record, spot: Spot) -> Frame:
    """A frame at its full size."""
    path = _path(record, spot)
    if not spot.footage.is_video:
        return _loaded(Source(spot.footage.name, path), None)
    from seasight.media.video import frames_from  # PyAV is slow to load

    first, time = _sampled_before(record, spot, spot.frame)
    frames = frames_from(spot.footage.name, path, first, time, spot.time + 1 if first < spot.frame else time)
    for frame in islice(frames, spot.frame - first, None):
        return _loaded(frame, None)
    raise SeasightError(f"Frame {spot.frame} of {spot.footage.name} could not be read.")


def pictures_around(record: Record, spot: Spot, seconds: float, long_side: int) -> Iterator[tuple[int, float, Frame]]:
    """The frames within so many seconds, up to 15 a second: each one's number, time from the spot, and picture."""
    from seasight.media.video import frames_from

    if not spot.footage.is_video:
        raise SeasightError(f"{spot.footage.name} is a still image, so it cannot be played.")
    rate = spot.footage.rate or _PLAYED_FPS
    first, time = _sampled_before(record, spot, spot.frame - round(seconds * rate))
    step = max(round(rate / _PLAYED_FPS), 1)
    for frame in frames_from(spot.footage.name, _path(record, spot), first, time, spot.time + seconds):
        if isinstance(frame, Failure) or (frame.frame - spot.frame) % step or frame.time < spot.time - seconds:
            continue
        yield frame.frame, frame.time - spot.time, _loaded(frame, long_side)


def _sampled_before(record: Record, spot: Spot, frame: int) -> tuple[int, float]:
    """The number and time of the last frame up to this one that the record has. Others are counted on from there."""
    sql = "SELECT frame, time FROM frames WHERE analysis = ? AND frame <= ? ORDER BY frame DESC LIMIT 1"
    return next(iter(record.query(sql, spot.footage.analysis, frame)), (0, 0.0))


def _path(record: Record, spot: Spot) -> Path:
    if path := locate(spot.footage, record.folder):
        return path
    if not spot.footage.path:
        raise SeasightError(f"The survey does not know where {spot.footage.name} is. Give it to `seasight survey`.")
    raise SeasightError(
        f"{spot.footage.name} was in {Path(spot.footage.path).parent}. Plug in that drive; "
        "or if the footage has moved, give its new place to `seasight survey`."
    )


def _loaded(source: Loadable | Failure, long_side: int | None) -> Frame:
    if isinstance(frame := source if isinstance(source, Failure) else source.load(long_side), Failure):
        raise SeasightError(str(frame))
    return frame
