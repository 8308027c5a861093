"""Video that is coded as a GoPro's is: no B-frames, a steady bit rate, and key frames at a fixed interval."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import chain, islice
from pathlib import Path

import av
import cv2
import numpy as np
from fishclef import CLIPS
from harness import made
from inputs import repeat

from seasight.media import Pixels
from seasight.media.video import video_size

_NOISE = 3  # grey levels


@dataclass(frozen=True)
class Coding:
    """`clip_seconds` are coded, and a longer video repeats them."""

    codec: str = "libx264"
    size: tuple[int, int] = (1920, 1080)
    rate: int = 30
    megabits: float = 45
    key_interval: int = 10
    clip_seconds: int = 24

    @property
    def name(self) -> str:
        return f"{self.codec}-{self.size[1]}p{self.rate}-{self.key_interval}"


def encode(frames: Iterable[Pixels], coding: Coding, file: Path) -> None:
    fixed = f"keyint={coding.key_interval}:min-keyint={coding.key_interval}:scenecut=0:bframes=0:open-gop=0:ipratio=2"
    options = {"b": f"{coding.megabits}M", "preset": "veryfast", "x264-params": fixed}
    if coding.codec == "libx265":
        options = {"b": f"{coding.megabits}M", "preset": "ultrafast", "x265-params": f"{fixed}:log-level=none"}
    with av.open(str(file), "w") as container:
        stream = container.add_stream(coding.codec, coding.rate, options)
        stream.codec_context.width, stream.codec_context.height = coding.size
        for frame in chain((av.VideoFrame.from_ndarray(pixels, "rgb24") for pixels in frames), [None]):
            container.mux(stream.encode(frame))


def long_video(coding: Coding, seconds: int, slowed: Fraction) -> Path:
    """A clip of reef fish with a sensor's noise, repeated to last this long at least."""
    noisy = _with_noise(islice(_reef_frames(coding), coding.clip_seconds * coding.rate), coding.size)
    clip = made(f"inputs/reef-{coding.name}.mp4", partial(encode, noisy, coding))
    times = -(-seconds // coding.clip_seconds)
    return made(f"inputs/{clip.stem}-{times}-{slowed.numerator}.mp4", partial(repeat, clip, times, slowed=slowed))


def _reef_frames(coding: Coding) -> Iterator[Pixels]:
    """Real video of a few fish: the largest of Fish4Knowledge's clips, cut to 16:9 and enlarged."""
    for clip in sorted(CLIPS.glob("*.flv")):
        if video_size(clip) == (640, 480):
            yield from (cv2.resize(pixels[60:420], coding.size) for pixels in islice(_frames_of(clip), 150))


def recoded_reef_clips() -> Path:
    """All of Fish4Knowledge's clips at their own size, with a GoPro's bits for each pixel."""

    def make(folder: Path) -> None:
        folder.mkdir()
        for clip in CLIPS.glob("*.flv"):
            width, height = video_size(clip)
            coding = Coding(size=(width, height), rate=25, megabits=round(width * height * 18e-6, 1))
            encode(_frames_of(clip), coding, folder / f"{clip.stem}.mp4")

    return made("inputs/reef-clips", make)


def key_frame_share(video: Path) -> float:
    """Of the video's bits."""
    with av.open(str(video)) as container:
        sizes, is_key = zip(*((packet.size, packet.is_keyframe) for packet in container.demux(video=0)), strict=True)
    return np.dot(sizes, is_key) / sum(sizes)


def _frames_of(clip: Path) -> Iterator[Pixels]:
    with av.open(str(clip)) as container:
        yield from (frame.to_ndarray(format="rgb24") for frame in container.decode(video=0))


def _with_noise(frames: Iterable[Pixels], size: tuple[int, int]) -> Iterator[Pixels]:
    """It differs from frame to frame."""
    width, height = size
    random = np.random.default_rng(0)
    noise = random.normal(0, _NOISE, (height + 300, width + 300, 3)).round().astype(np.int16)
    for pixels in frames:
        y, x = random.integers(300, size=2)
        yield (pixels + noise[y:, x:][:height, :width]).clip(0, 255).astype(np.uint8)
