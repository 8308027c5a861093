"""Writing frames as image files, or as H.264 video with each at its own time."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import chain
from pathlib import Path

from PIL import Image

from seasight.files import atomic
from seasight.media.frames import Pixels
from seasight.media.images import IMAGE_SUFFIXES

_TICK = Fraction(1, 90_000)


def image_name(name: str) -> str:
    """A name like this one that an image file can have."""
    return name if Path(name).suffix.lower() in IMAGE_SUFFIXES else f"{name}.png"


def video_name(name: str) -> str:
    """A name like this one that an MP4 file can have."""
    return name if name.lower().endswith(".mp4") else f"{name}.mp4"


def write_image(pixels: Pixels, file: Path) -> None:
    """Write RGB atomically, in the format that the file's name gives."""
    kind = Image.registered_extensions()[file.suffix.lower()]
    with atomic(file) as temporary:
        Image.fromarray(pixels).save(temporary, kind, **{"quality": 95} if kind in {"JPEG", "WEBP"} else {})


def write_video(frames: Iterable[tuple[float, Pixels]], file: Path) -> None:
    """Write (seconds, RGB) pairs as MP4, atomically, if there are any. The first sets the size."""
    import av  # slow to load

    pairs = iter(frames)
    if (first := next(pairs, None)) is None:
        return
    with atomic(file) as temporary, av.open(f"file:{temporary}", "w", "mp4") as container:
        stream = container.add_stream("libx264", options={"crf": "20", "preset": "veryfast"})
        codec = stream.codec_context
        codec.height, codec.width = (side + side % 2 for side in first[1].shape[:2])
        codec.pix_fmt, codec.time_base = "yuv420p", _TICK
        codec.colorspace = 5  # BT.601, by which the frames are converted; untagged, players guess
        for seconds, pixels in chain([first], pairs):
            picture = av.VideoFrame.from_ndarray(pixels, "rgb24")
            picture.pts = round((seconds - first[0]) / _TICK)
            picture.time_base = _TICK
            container.mux(stream.encode(picture))
        container.mux(stream.encode(None))
