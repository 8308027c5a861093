"""A video's frames: sampled by time, upright, deinterlaced, and with damage named."""

import math
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import Interpolation, VideoReformatter

from seasight.errors import Failure, UnreadableError
from seasight.media.clock import clock
from seasight.media.colour import HLG, PQ, tone_mapped, untagged_matrix
from seasight.media.decoding import SHORTFALL, open_track
from seasight.media.frames import Frame, fit, resize
from seasight.media.packets import Place
from seasight.media.sampling import KEY_SECONDS, Sampling

_SCALING = Interpolation.AREA | Interpolation.FULL_CHR_H_INT  # without that, a scaled frame is three levels too dark
_SAME_TIME = 1.5e-3  # some formats round their timestamps to milliseconds

_local = threading.local()


@dataclass(eq=False)
class VideoFrame:
    """One frame of a video file. It holds its picture until it is first loaded, and after that seeks it.

    Attributes:
        name: The file's name in outputs.
        frame: Its position among all the file's frames, from 0.
        time: Seconds from the file's first frame, by its timestamp.
        stands_in: It was taken as a key frame, for those that follow it.
    """

    name: str
    path: Path
    frame: int
    time: float
    _picture: tuple[av.VideoFrame, float] | None = None
    stands_in: bool = False

    def load(self, long_side: int | None = None) -> Frame | Failure:
        """The picture, no larger than `long_side`, or why there is none."""
        held, self._picture = self._picture, None
        try:
            return _converted(*(held or _seek(self.path, self.time)), long_side)
        except UnreadableError as error:
            return Failure(self.name, error.reason)


def video_length(path: Path) -> tuple[float, float]:
    """The seconds and the frames per second that a file's header gives; 0 where it gives none."""
    with open_track(path) as track:
        return track.duration, track.rate


def video_size(path: Path) -> tuple[int, int]:
    """The upright (width, height) of a file's first whole frame."""
    with open_track(path) as track:
        for picture, *_ in track.pictures(lambda *_: True, math.inf):
            if picture is not None:
                return _converted(picture, track.aspect, None).size
    raise UnreadableError(path, "it has no whole frame")


def frame_times(path: Path) -> list[float]:
    """The time of each of a file's frames, by its number. The whole file is read, but nothing is decoded."""
    with open_track(path) as track:
        return track.times()


def read_video(name: str, path: Path, sampling: Sampling, after: float | None = None) -> Iterator[VideoFrame | Failure]:
    """The sampled frames, in order, with a `Failure` in the place of each stretch that could not be read.

    Args:
        after: The time of a frame that an earlier call gave. This call gives what that one would have given next.

    Raises:
        UnreadableError: The file cannot be opened, or reading it failed for a cause that may pass.
    """
    with open_track(path) as track:
        plans, due, takes = (sampling.chooser(after) for _ in range(3))
        planned = deque[float]()
        reached = 0.0
        restarted = False

        def wanted(time: float, place: Place) -> bool:
            nonlocal reached, restarted
            reached, restarted = max(reached, time), restarted or max(time, 0) < reached - track.lead
            if chosen := not restarted and place is not Place.BETWEEN_KEYS and plans(time, place is Place.KEY):
                planned.append(time)
            return chosen

        last = after
        damaged = False
        frame_seconds = 1 / (track.rate or 1)
        key_seconds = KEY_SECONDS if sampling.by_default else 0
        for picture, number, time, place in track.pictures(wanted, sampling.end, key_seconds, shared=True):
            if place is Place.BETWEEN_KEYS:
                continue
            damaged |= due(time, place is Place.KEY) and picture is None
            if picture is not None and takes(time, place is Place.KEY):
                # A decoder can drop frames in silence. An interval has then passed without one.
                damaged |= len(planned) > 1 and planned[1] <= time and time - planned[0] > 3 * frame_seconds
                if damaged:
                    yield Failure(name, f"it is damaged between {clock(last or sampling.start)} and {clock(time)}")
                while planned and planned[0] <= time:
                    planned.popleft()
                last, damaged = time, False
                yield VideoFrame(name, path, number, time, (picture, track.aspect), place is Place.KEY)
        damaged |= reached < min(track.duration, sampling.end) - SHORTFALL - 2 * frame_seconds
        damaged |= bool(planned) and reached - planned[0] > 3 * frame_seconds
        if restarted:
            yield Failure(name, f"its clock starts again at {clock(reached)}; give the files that it was joined from")
        elif damaged or (last is None and not sampling.start and not sampling.lead):
            yield Failure(name, f"it is truncated or damaged after {clock(last or sampling.start)}")


def frames_from(name: str, path: Path, frame: int, time: float, end: float) -> Iterator[VideoFrame | Failure]:
    """Every frame up to the time `end`, from one whose number and time `read_video` gave.

    Some formats seek inexactly, so it backs off if need be.
    """
    for margin in (0, 2, 15, math.inf):
        number = None
        with open_track(path) as track, suppress(av.FFmpegError):
            if margin < time:
                track.seek(time - margin)
            for picture, _, found, _ in track.pictures(lambda at, _: time - _SAME_TIME < at < end + _SAME_TIME, end):
                if number is None and (picture is None or abs(found - time) >= _SAME_TIME):
                    continue
                if found >= end + _SAME_TIME:
                    break
                number = frame if number is None else number + 1
                if picture is None:
                    yield Failure(name, f"it has no whole frame at {clock(found)}")
                else:
                    yield VideoFrame(name, path, number, found, (picture, track.aspect))
        if number is not None:
            return


def _seek(path: Path, time: float) -> tuple[av.VideoFrame, float]:
    """The picture at a time that `read_video` gave."""
    for found in frames_from("", path, 0, time, time):
        if isinstance(found, VideoFrame) and found._picture:
            return found._picture
    raise UnreadableError(path, f"it has no whole frame at {clock(time)}")


def _converted(picture: av.VideoFrame, aspect: float, long_side: int | None) -> Frame:
    """RGB with square pixels, upright. Scaling and colour conversion are one step."""
    shown = round(picture.width * aspect), picture.height
    size = fit(shown, long_side) if long_side and long_side < max(shown) else shown
    height = picture.height if picture.interlaced_frame else size[1]
    if not hasattr(_local, "converter"):
        _local.converter = VideoReformatter()
    is_hdr = picture.color_trc in {HLG, PQ}
    matrix = untagged_matrix(picture)
    form = "rgb48le" if is_hdr else "rgb24"
    pixels = _local.converter.reformat(
        picture, size[0], height, form, matrix, interpolation=_SCALING, threads=1
    ).to_ndarray()
    if is_hdr:
        pixels = tone_mapped(pixels, picture.color_trc)
    if picture.interlaced_frame:  # one field: the other is from another moment
        pixels = resize(np.ascontiguousarray(pixels[::2]), size)
    turns = round(picture.rotation / 90) % 4
    in_full = None if size == shown else lambda: _converted(picture, aspect, None).pixels
    return Frame(np.ascontiguousarray(np.rot90(pixels, turns)), shown[::-1] if turns % 2 else shown, in_full)
