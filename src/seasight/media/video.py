"""Decoding video through PyAV: sampled by time, upright, deinterlaced, and with damage named."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, takewhile
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.video.reformatter import VideoReformatter

from seasight.errors import Failure, UnreadableError
from seasight.media.clock import clock
from seasight.media.frames import Frame, fit, resize
from seasight.media.images import MAX_PIXELS
from seasight.media.packets import Step, plan
from seasight.media.sampling import Sampling

# A playlist under a video's name could make FFmpeg open other files, or the network.
_OPTIONS = {"format_whitelist": "mov,avi,matroska,mpegts,mxf,mpeg,asf,dv,flv", "protocol_whitelist": "file"}
_THREADS = 4  # fixed, because which frames an error takes with it depends on this
_INTERLACED = {2, 3, 4, 5}  # FFmpeg's field orders
_REORDER = 1.0  # seconds by which a packet may come before its time
_SHORTFALL = 0.5  # seconds by which a whole file may end before its header says

_local = threading.local()


@dataclass(eq=False)
class VideoFrame:
    """One frame of a video file. It holds its picture until it is first loaded, and after that seeks it.

    Attributes:
        name: The file's name in outputs.
        frame: Its position among all the file's frames, from 0.
        time: Seconds from the file's first frame, by its timestamp.
    """

    name: str
    path: Path
    frame: int
    time: float
    _picture: tuple[av.VideoFrame, float] | None = None

    def load(self, long_side: int | None = None) -> Frame | Failure:
        """The picture, no larger than `long_side`, or why there is none."""
        held, self._picture = self._picture, None
        try:
            return _converted(*(held or _seek(self.path, self.time)), long_side)
        except UnreadableError as error:
            return Failure(self.name, error.reason)


def video_length(path: Path) -> tuple[float, float]:
    """The seconds and the frames per second that a file's header gives; 0 where it gives none."""
    with _opened(path) as stream:
        seconds, rate = _duration(stream), float(stream.guessed_rate or 0)
    whole = round(seconds * rate) / rate if rate else seconds  # headers round to milliseconds, which would add up
    return whole if abs(whole - seconds) < 2e-3 else seconds, rate


def read_video(name: str, path: Path, sampling: Sampling, after: float | None = None) -> Iterator[VideoFrame | Failure]:
    """The sampled frames, in order, with a `Failure` in the place of each stretch that could not be read.

    Args:
        after: The time of a frame that an earlier call gave. This call gives what that one would have given next.

    Raises:
        UnreadableError: The file cannot be opened, or reading it failed for a cause that may pass.
    """
    with _opened(path) as stream:
        last, damaged, aspect = after, False, _aspect(stream)
        planned, due, taken = (sampling.chooser(after) for _ in range(3))
        reached = 0.0

        def wanted(time: float) -> bool:
            nonlocal reached
            reached = max(reached, time)
            return planned(time)

        for picture, number, time in _decoded(stream, wanted, sampling.end):
            damaged |= due(time) and picture is None
            if picture is not None and taken(time):
                if damaged:
                    yield Failure(name, f"it is damaged between {clock(last or sampling.start)} and {clock(time)}")
                last, damaged = time, False
                yield VideoFrame(name, path, number, time, (picture, aspect))
        expected = min(_duration(stream), sampling.end) - _SHORTFALL - 2 / float(stream.guessed_rate or 1)
        if damaged or reached < expected or (last is None and not sampling.start and not sampling.lead):
            yield Failure(name, f"it is truncated or damaged after {clock(last or sampling.start)}")


@contextmanager
def _opened(path: Path) -> Iterator[av.VideoStream]:
    """The main video stream alone: GoPro's audio and data tracks end other readers early."""
    try:
        with av.open(f"file:{path}", container_options=_OPTIONS, metadata_errors="ignore") as container:
            stream = container.streams.best("video") if container.streams.video else None
            if not isinstance(stream, av.VideoStream) or stream.codec_context is None:
                raise UnreadableError(path, "it holds no video that can be decoded")
            if stream.width * stream.height > MAX_PIXELS:
                raise UnreadableError(path, f"its frames are over the limit of {MAX_PIXELS // 10**6} megapixels")
            stream.codec_context.thread_type, stream.codec_context.thread_count = "AUTO", _THREADS
            yield stream
    except av.FFmpegError as error:
        unfinished = "it is not a whole video; a camera that loses power while recording leaves such files"
        raise UnreadableError(path, str(error.strerror) if isinstance(error, OSError) else unfinished) from None


def _duration(stream: Any) -> float:
    if stream.duration:
        return float(stream.duration * stream.time_base)
    if written := stream.metadata.get("DURATION"):  # Matroska's; the file's own may be that of a longer sound track
        return sum(float(part) * 60**power for power, part in enumerate(reversed(written.split(":"))))
    return (stream.container.duration or 0) / av.time_base


def _aspect(stream: av.VideoStream) -> float:
    return float(stream.sample_aspect_ratio or 1)


def _seconds(stream: Any, pts: int) -> float:
    return round(float((pts - (stream.start_time or 0)) * stream.time_base), 6)


def _packets(stream: Any) -> Iterator[Any]:
    """The packets with content, each with a timestamp, as far as the file can be parsed."""
    latest = 0
    try:
        for packet in stream.container.demux(stream):
            if packet.size:
                stamps = packet.pts, packet.dts, latest + (packet.duration or 1)
                packet.pts = latest = next(stamp for stamp in stamps if stamp is not None)
                yield packet
    except av.InvalidDataError:
        return  # the header's duration then shows what is missing


def _decoded(
    stream: Any, wanted: Callable[[float], bool], end: float
) -> Iterator[tuple[av.VideoFrame | None, int, float]]:
    """Each decoded picture with its number and time. The picture is None from an error until the next key frame.

    Decoders paint over what they cannot read, and later frames inherit that. An animal there would be a silent miss.
    """
    codec = stream.codec_context
    counted = codec.field_order in _INTERLACED  # such a frame may come as two packets, so all are decoded and counted
    packets = takewhile(lambda packet: _seconds(stream, packet.pts) < end + _REORDER, _packets(stream))
    numbers: dict[int, int] = {}
    count, sent, shown, doubt = 0, -math.inf, -math.inf, None
    for step in chain(plan(packets, lambda pts: wanted(_seconds(stream, pts)) or counted), [None]):
        if step:
            numbers[step.pts], sent = step.number, max(sent, step.pts)
        if (pictures := _decode(codec, step)) is None:
            doubt = sent
        for picture in pictures or ():
            shown = picture.pts or 0
            if picture.is_corrupt:
                doubt = max(shown, doubt or shown)
            elif picture.key_frame and doubt is not None and shown > doubt:
                doubt = None
            number, count = count if counted else numbers.pop(shown, count), count + 1
            yield picture if doubt is None else None, number, _seconds(stream, shown)
    if doubt is not None:
        yield from ((None, numbers[pts], _seconds(stream, pts)) for pts in sorted(numbers) if pts > shown)


def _decode(codec: Any, step: Step | None) -> list[av.VideoFrame] | None:
    """The pictures that a packet releases, or all that are left if there is none. None after an error."""
    codec.skip_frame = "NONREF" if step and step.spare else "DEFAULT"
    try:
        return None if step and step.packet.is_corrupt else codec.decode(step.packet if step else None)
    except av.FFmpegError:
        return None


def _seek(path: Path, time: float) -> tuple[av.VideoFrame, float]:
    """The picture at a time that `read_video` gave. Some formats seek inexactly, so it backs off if need be."""
    for margin in (0, 2, 15, math.inf):
        with _opened(path) as stream, suppress(av.FFmpegError):
            if margin < time:
                target = round((time - margin) / (stream.time_base or 1)) + (stream.start_time or 0)
                stream.container.seek(target, stream=stream)  # type: ignore[attr-defined]
            for picture, _, found in _decoded(stream, lambda other: other == time, time):
                if found == time and picture is not None:
                    return picture, _aspect(stream)
    raise UnreadableError(path, f"it has no whole frame at {clock(time)}")


def _converted(picture: av.VideoFrame, aspect: float, long_side: int | None) -> Frame:
    """RGB with square pixels, upright. Scaling and colour conversion are one step."""
    shown = round(picture.width * aspect), picture.height
    size = fit(shown, long_side) if long_side and long_side < max(shown) else shown
    height = picture.height if picture.interlaced_frame else size[1]
    converter = vars(_local).setdefault("converter", VideoReformatter())
    pixels = converter.reformat(picture, size[0], height, "rgb24", interpolation="AREA", threads=1).to_ndarray()
    if picture.interlaced_frame:  # one field: the other is from another moment
        pixels = resize(np.ascontiguousarray(pixels[::2]), size)
    turns = round(picture.rotation / 90) % 4
    return Frame(np.ascontiguousarray(np.rot90(pixels, turns)), shown[::-1] if turns % 2 else shown)
