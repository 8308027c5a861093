"""The images and video that are timed. They are made once, from real frames, and kept."""

from fractions import Fraction
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import av
import numpy as np
from harness import DATA, made
from PIL import Image

from seasight.media import image_size, load_frame, resize

RATE, CLIP_SECONDS = 30, 8
VIDEOS = {"20 Mbit/s": {"b": "20M", "bf": "3"}, "45 Mbit/s without B-frames": {"b": "45M", "bf": "0"}}
_STILLS = {
    "640x480": ("suim/TEST/images", (640, 480)),
    "URPC": ("urpc/train/images", None),
    "1080p": ("domain-reference/images", (1920, 1080)),
    "4K": ("stills-4k", None),
}


def stills(kind: str, count: int) -> Path:
    """A folder of JPEGs of one kind, over and over. Each ends in its own number, or `survey` would count it once."""

    def make(folder: Path) -> None:
        source, size = _STILLS.get(kind) or (made("inputs/camera", _camera_quality), None)
        files = [file for file in sorted((DATA / source).iterdir()) if size in {None, image_size(file)}]
        folder.mkdir()
        for i, file in enumerate(islice(cycle(files), count)):
            (folder / f"{i:05}.jpg").write_bytes(file.read_bytes() + str(i).encode())

    return made(f"inputs/{count} of {kind}", make)


def video(kind: str, seconds: int) -> Path:
    """1080p H.264 at 30 frames a second: a pan across real 4K stills, with sensor noise."""
    number = list(VIDEOS).index(kind)
    clip = made(f"inputs/clip-{number}.mp4", partial(_encode, VIDEOS[kind]))
    return made(f"inputs/video-{number}-{seconds}.mp4", partial(repeat, clip, seconds // CLIP_SECONDS))


def _camera_quality(folder: Path) -> None:
    """Twelve megapixels with sensor noise, at quality 97 and 4:2:2, which is 5 to 10 MB."""
    folder.mkdir()
    noise = np.random.default_rng(0).normal(0, 5, (3000, 4000, 3)).astype(np.int16)
    for still in sorted((DATA / "stills-4k").iterdir())[:8]:
        pixels = resize(load_frame(still).pixels[:, 480:3360], (4000, 3000)) + noise
        Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(folder / still.name, quality=97, subsampling=1)


def _encode(options: dict[str, str], file: Path) -> None:
    noise = np.random.default_rng(0).normal(0, 3, (1400, 2200, 3)).astype(np.int16)
    with av.open(str(file), "w") as container:
        stream = container.add_stream("libx264", RATE, options | {"g": "30", "preset": "veryfast"})
        stream.codec_context.width, stream.codec_context.height = 1920, 1080
        for still in sorted((DATA / "stills-4k").iterdir())[: CLIP_SECONDS // 2]:
            scene = resize(load_frame(still).pixels, (2240, 1260))
            for i in range(2 * RATE):
                pixels = scene[2 * i :, 4 * i :][:1080, :1920] + noise[i * 37 % 300 :, i * 91 % 280 :][:1080, :1920]
                container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels.clip(0, 255).astype(np.uint8), "rgb24")))
        container.mux(stream.encode(None))


def repeat(clip: Path, times: int, file: Path, slowed: Fraction = Fraction(1)) -> None:
    """Lay a clip end to end, without coding it again. `slowed` by 1001/1000, 30 frames a second become 29.97."""
    with av.open(str(file), "w") as target:
        for turn in range(times):
            with av.open(str(clip)) as source:
                track = source.streams.video[0]
                stream = target.streams.video[0] if turn else target.add_stream_from_template(track)
                shift = turn * track.duration
                for packet in (packet for packet in source.demux(track) if packet.size):
                    packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                    packet.time_base = track.time_base * slowed
                    target.mux(packet)
