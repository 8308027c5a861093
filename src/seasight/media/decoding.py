"""An open video stream through PyAV: its timing, and its pictures as far as they can be trusted."""

import math
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import av
from av.codec.hwaccel import HWAccel
from av.video.frame import PictureType

from seasight.errors import UnreadableError
from seasight.media.decoders import in_order, on_all_cores
from seasight.media.images import MAX_PIXELS
from seasight.media.packets import Place, plan

_OPTIONS = {
    # A playlist under a video's name could make FFmpeg open other files, or the network.
    "format_whitelist": "mov,avi,matroska,mpegts,mxf,mpeg,asf,dv,flv,ogg,rm,nut,ivf,yuv4mpegpipe,dhav,"
    "h264,hevc,mjpeg,mpegvideo,m4v",
    "protocol_whitelist": "file",
}
_THREADS = 4  # fixed, because which frames an error takes with it depends on this
_INTERLACED = {2, 3, 4, 5}  # FFmpeg's field orders
_REORDER_FRAMES = 8
_MOST_B_FRAMES = 16
SHORTFALL = 0.5  # seconds by which a whole file may end before its header says


class Picture(NamedTuple):
    """A frame as the decoder gave it, or None if it is damaged, with its number and time."""

    decoded: av.VideoFrame | None
    number: int
    time: float
    place: Place = Place.ANYWHERE


@dataclass(frozen=True, eq=False)
class Track:
    """A file's main video stream, and the timestamp of its first frame."""

    path: Path
    stream: Any
    origin: int

    @property
    def rate(self) -> float:
        """Frames per second, by the header; 0 if it gives none."""
        return float(self.stream.guessed_rate or 0)

    @property
    def lead(self) -> float:
        """The seconds by which a packet may come before its time."""
        return max(1.0, (_MOST_B_FRAMES + 1) / (self.rate or math.inf))

    @property
    def aspect(self) -> float:
        """A pixel's width over its height."""
        return float(self.stream.sample_aspect_ratio or 1)

    @property
    def duration(self) -> float:
        """Seconds, by the header; 0 if it gives none."""
        stream, rate = self.stream, self.rate
        if stream.container.format.name == "avi" and stream.frames:  # FFmpeg shortens its duration to fit a cut file
            seconds = float(stream.frames * stream.time_base)
        elif stream.container.format.name == "flv":
            seconds = _end_of_flv(self.path, stream.index, rate) - float(self.origin * stream.time_base)
        elif stream.duration:
            seconds = float(stream.duration * stream.time_base)
        elif written := re.fullmatch(r"(\d+):(\d+):(\d+\.?\d*)", stream.metadata.get("DURATION", "")):
            seconds = 3600 * int(written[1]) + 60 * int(written[2]) + float(written[3])  # the sound may last longer
            seconds -= float(self.origin * stream.time_base)  # Matroska gives the end
        else:
            seconds = (stream.container.duration or 0) / av.time_base
        whole = round(seconds * rate) / rate if rate else seconds  # headers round to milliseconds, which would add up
        return whole if abs(whole - seconds) < 2e-3 else seconds

    def times(self) -> list[float]:
        """Each frame's time. An interlaced frame may be two packets, so those go by the rate."""
        if self.stream.codec_context.field_order in _INTERLACED and self.rate:
            return [number / self.rate for number in range(round(self.duration * self.rate))]
        return sorted({self._seconds(packet.pts) for packet in self.packets() if not packet.is_discard})

    def seek(self, time: float) -> None:
        """Go to a key frame at about this time, or before it."""
        self.stream.container.seek(round(time / self.stream.time_base) + self.origin, stream=self.stream)

    def pictures(
        self, wanted: Callable[[float, Place], bool], end: float, key_seconds: float = 0, shared: bool = False
    ) -> Iterator[Picture]:
        """Each decoded picture. It has no pixels from an error until the next key frame.

        Decoders paint over what they cannot read, and later frames inherit that. An animal there would be missed.

        Args:
            wanted: Is asked once about each frame's time and place, in order. Frames that it declines may be left out.
            key_seconds: Key frames stand for the frames that follow them within this time.
            shared: Use every core. That takes a while to set up.
        """
        counted = self.stream.codec_context.field_order in _INTERLACED  # a frame may be two packets, so all are decoded
        holes = deque[int]()
        packets = takewhile(
            lambda packet: self._seconds(packet.pts) < end + self.lead, self._noting_holes(self.packets(), holes)
        )
        key_types: set[int] = set()  # the first frame is whole in any stream, so it tells nothing
        runs = plan(
            packets,
            lambda pts, place: wanted(self._seconds(pts), place) or counted,
            lambda: key_types == {PictureType.I},
            0 if counted else key_seconds / self.stream.time_base,
        )
        if shared and not counted:
            decoded = on_all_cores(self.stream, runs, partial(_open, self.path))
        else:
            decoded = in_order(self.stream, runs)
        waiting: dict[int, tuple[int, Place, bool]] = {}  # the frames that were sent, and have not come out
        count = 0
        sent = -math.inf
        shown = -math.inf
        doubt = None
        for step, pictures, ends_run in decoded:
            if step:
                waiting[step.pts], sent = (step.number, step.place, step.spare), max(sent, step.pts)
            if pictures is None:
                doubt = sent
            for picture in pictures or ():
                shown = picture.pts or 0
                while holes and holes[0] < shown:
                    doubt = holes.popleft()
                    yield Picture(None, -1, self._seconds(doubt))
                if picture.key_frame and shown > self.origin:
                    key_types.add(picture.pict_type)
                if picture.is_corrupt:
                    doubt = max(shown, doubt or shown)
                elif picture.key_frame and doubt is not None and shown > doubt:
                    doubt = None
                number, place, _ = waiting.pop(shown, (count, Place.ANYWHERE, False))
                number = count if counted else number
                count = count + 1
                yield Picture(picture if doubt is None else None, number, self._seconds(shown), place)
            if step is None:
                for pts, (number, place, spare) in sorted(waiting.items()):
                    if pts > shown and (doubt is not None or (ends_run and not spare)):
                        yield Picture(None, number, self._seconds(pts), place)
                waiting.clear()

    def _seconds(self, pts: int) -> float:
        return round(float((pts - self.origin) * self.stream.time_base), 6)

    def _noting_holes(self, packets: Iterator[Any], holes: deque[int]) -> Iterator[Any]:
        """Add a timestamp within each hole that the demuxer stepped over in silence.

        A pause in a recording skips time. A hole also skips about as many bytes as the missing frames would take.
        """
        frame = 1 / ((self.rate or 1) * self.stream.time_base)
        latest, position, usual = None, None, 0.0
        for packet in packets:
            if latest is not None and position is not None and packet.pos is not None:
                missing = (packet.pts - latest) / frame - 1
                if missing > _REORDER_FRAMES and packet.pos - position > missing * usual / 2:
                    holes.append((latest + packet.pts) // 2)
            latest = packet.pts if latest is None else max(latest, packet.pts)
            position = packet.pos and packet.pos + packet.size
            usual = 0.95 * (usual or packet.size) + 0.05 * packet.size
            yield packet

    def packets(self) -> Iterator[Any]:
        """The packets with content, each with a timestamp, as far as the file can be parsed."""
        latest = 0
        try:
            for packet in self.stream.container.demux(self.stream):
                if packet.size:
                    stamps = packet.pts, packet.dts, latest + (packet.duration or 1)
                    packet.pts = latest = next(stamp for stamp in stamps if stamp is not None)
                    yield packet
        except av.InvalidDataError:
            return  # the header's duration then shows what is missing


@contextmanager
def open_track(path: Path) -> Iterator[Track]:
    """The main video stream alone: GoPro's audio and data tracks end other readers early."""
    try:
        with _open(path) as container:
            stream = container.streams.best("video") if container.streams.video else None
            if not isinstance(stream, av.VideoStream) or stream.codec_context is None:
                raise UnreadableError(path, "it holds no video that can be decoded")
            codec = stream.codec_context
            if codec.width * codec.height > MAX_PIXELS:
                raise UnreadableError(path, f"its frames are over the limit of {MAX_PIXELS // 10**6} megapixels")
            codec.thread_type, codec.thread_count = "AUTO", _THREADS
            origin = stream.start_time or 0
            if container.format.name == "avi" or stream.start_time is None:  # made-up timestamps start late
                with _open(path) as again:
                    first = next(Track(path, again.streams[stream.index], 0).packets(), None)
                    origin = first.pts if first else 0
            yield Track(path, stream, origin)
    except av.FFmpegError as error:
        unfinished = "it is not a whole video; a camera that loses power while recording leaves such files"
        raise UnreadableError(path, str(error.strerror) if isinstance(error, OSError) else unfinished) from None


def _open(path: Path, hwaccel: HWAccel | None = None) -> Any:
    container = av.open(f"file:{path}", container_options=_OPTIONS, hwaccel=hwaccel)
    if container.format.name != "mpegts":
        return container
    container.close()  # only a transport stream takes this option, by which it reads on past a hole
    return av.open(f"file:{path}", container_options=_OPTIONS | {"resync_size": str(2**30)}, hwaccel=hwaccel)


def _end_of_flv(path: Path, video: int, rate: float) -> float:
    """When the picture ends. The header says only when the file does, and the sound may last longer."""
    with _open(path) as container:
        stated = (container.duration or 0) / av.time_base
        latest = {video: 0.0}
        with suppress(av.InvalidDataError):
            for packet in container.demux():
                if packet.pts is not None:
                    time = float(packet.pts * packet.time_base)
                    latest[packet.stream_index] = max(time, latest.get(packet.stream_index, 0))
    frame = 1 / (rate or 1)
    is_cut = max(latest.values()) + frame < stated - SHORTFALL
    return stated if is_cut else latest[video] + frame
