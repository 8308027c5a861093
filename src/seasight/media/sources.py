"""Turning what the user names into a list of named images."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import ClassVar

import numpy as np
from PIL import Image

from seasight.errors import Failure, SeasightError, UnreadableError
from seasight.files import existing, files_under, relative_name
from seasight.media.frames import Frame
from seasight.media.images import IMAGE_SUFFIXES, ImageLike, load_frame

Media = ImageLike | Iterable[ImageLike]

VIDEO_SUFFIXES = frozenset(
    {
        ".mp4",
        ".m4v",
        ".mov",
        ".avi",
        ".mkv",
        ".webm",
        ".mts",
        ".m2ts",
        ".ts",
        ".mxf",
        ".mpg",
        ".mpeg",
        ".vob",
        ".wmv",
        ".dv",
    }
)
MEDIA_SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES
# Pictures that cannot be decoded are reported as such, so that they are not taken to have been surveyed.
_UNSUPPORTED = frozenset({".heic", ".heif", ".avif"})


@dataclass(frozen=True, eq=False)
class Source:
    """An image or a video that has not been decoded yet, and the name that outputs give it."""

    name: str
    image: ImageLike
    frame: ClassVar[int] = 0
    time: ClassVar[None] = None

    @property
    def is_video(self) -> bool:
        """Whether this is a video file, by its name."""
        return isinstance(self.image, Path) and self.image.suffix.lower() in VIDEO_SUFFIXES

    @property
    def path(self) -> Path:
        """The file. An image in memory has only its name."""
        return self.image if isinstance(self.image, Path) else Path(self.name)

    def load(self, long_side: int | None = None) -> Frame | Failure:
        """The decoded frame, or why there is none."""
        if self.is_video:
            return Failure(self.name, "it is a video, and annotations on video can only be converted")
        try:
            return load_frame(self.image, long_side)
        except UnreadableError as error:
            unsupported = self.path.suffix.lower() in _UNSUPPORTED
            return Failure(self.name, "HEIC and AVIF are not supported; export JPEGs" if unsupported else error.reason)


def stream_sources(media: Media) -> list[Source] | Iterator[Source]:
    """`find_sources`, except that an iterator of pictures stays one, so that they are not all held at once."""
    if not isinstance(media, Iterator):
        return find_sources(media)
    first = list(islice(media, 1))
    if not first or isinstance(first[0], str | os.PathLike):
        return find_sources([*first, *media])
    return (Source(f"image-{position}", image) for position, image in enumerate(chain(first, media)))


def find_sources(media: Media) -> list[Source]:
    """The images and videos among files, folders (searched in depth) and arrays, each file once.

    A file is named by its path from the input folder, or from the inputs' common parent if there are
    several. An array is named `image-<its position>`.
    """
    items = [media] if isinstance(media, str | os.PathLike | np.ndarray | Image.Image) else list(media)
    if not items:
        raise SeasightError("No images were given. Name an image, a video or a folder.")
    inputs = [existing(item) if isinstance(item, str | os.PathLike) else item for item in items]
    folders = [path if path.is_dir() else path.parent for path in inputs if isinstance(path, Path)]
    root = Path(os.path.commonpath(folders)) if folders else Path()
    sources: dict[str, Source] = {}
    for position, item in enumerate(inputs):
        if not isinstance(item, Path):
            sources[f"image-{position}"] = Source(f"image-{position}", item)
            continue
        paths = files_under(item, MEDIA_SUFFIXES | _UNSUPPORTED) if item.is_dir() else [item]
        if not paths:
            raise SeasightError(f"{item} holds no JPEG, PNG, TIFF, BMP or WebP images, and no video. Check the path.")
        for path in paths:
            name = relative_name(path, root)
            sources[name] = Source(name, path)
    return list(sources.values())
