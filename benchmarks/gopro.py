"""Video that is coded as a GoPro's is: no B-frames, a steady bit rate, and key frames at a fixed interval."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import chain
from pathlib import Path

import av
import numpy as np
from harness import made
from inputs import repeat

import seasight
from seasight.media import Pixels, resize

_SCENE_SECONDS = 2
_PAN = 1 / 16  # of the frame's width, each second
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


def baited_video(ozfish: Path, coding: Coding, seconds: int, slowed: Fraction = Fraction(1)) -> Path:
    """Pans across OzFish's test frames, so that there are fish to track and cut out."""
    clip = made(f"inputs/gopro-{coding.name}.mp4", partial(encode, _pans(ozfish, coding), coding))
    times = -(-seconds // coding.clip_seconds)
    return made(
        f"inputs/gopro-{coding.name}-{times}-{slowed.numerator}.mp4", partial(repeat, clip, times, slowed=slowed)
    )


def key_frame_share(video: Path) -> float:
    """Of the video's bits."""
    with av.open(str(video)) as container:
        sizes, is_key = zip(*((packet.size, packet.is_keyframe) for packet in container.demux(video=0)), strict=True)
    return np.dot(sizes, is_key) / sum(sizes)


def _pans(ozfish: Path, coding: Coding) -> Iterator[Pixels]:
    """The sensor's noise differs from frame to frame."""
    width, height = coding.size
    samples = seasight.read_dataset(ozfish).split("test").samples
    random = np.random.default_rng(0)
    noise = random.normal(0, _NOISE, (height + 300, width + 300, 3)).round().astype(np.int16)
    for number in random.permutation(len(samples))[: coding.clip_seconds // _SCENE_SECONDS]:
        scene = resize(samples[number].load().pixels, (width * 8 // 7, height * 8 // 7))
        for frame in range(_SCENE_SECONDS * coding.rate):
            left = round(width * _PAN * frame / coding.rate)
            y, x = random.integers(300, size=2)
            pixels = scene[left // 2 :, left:][:height, :width] + noise[y:, x:][:height, :width]
            yield pixels.clip(0, 255).astype(np.uint8)
