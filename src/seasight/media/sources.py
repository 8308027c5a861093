"""Turning what the user names into a list of named images."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import ClassVar

import numpy as np
from PIL import Image

from seasight.errors import Failure, SeasightError, UnreadableError, log
from seasight.files import existing, files_under, relative_name
from seasight.media.frames import Frame
from seasight.media.images import IMAGE_SUFFIXES, ImageLike, load_frame
from seasight.outputs import read_list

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
        ".flv",
        ".dv",
    }
)
MEDIA_SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES
ENHANCED = "enhanced"  # how an output folder lists what `enhance` wrote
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
    inputs = find_inputs(media)
    folders = [folder for folder, _ in inputs if folder]
    root = Path(os.path.commonpath(folders)) if folders else Path()
    sources: dict[str, Source] = {}
    for folder, found in inputs:
        for source in found:
            name = relative_name(source.path, root) if folder and folder != root else source.name
            sources[name] = replace(source, name=name)
    return list(sources.values())


def find_inputs(media: Media) -> list[tuple[Path | None, list[Source]]]:
    """For each thing that the user names: its folder (an array has none), and its sources as named from there."""
    items = [media] if isinstance(media, str | os.PathLike | np.ndarray | Image.Image) else list(media)
    if not items:
        raise SeasightError("No images were given. Name an image, a video or a folder.")
    inputs: list[tuple[Path | None, list[Source]]] = []
    for position, item in enumerate(items):
        if not isinstance(item, str | os.PathLike):
            inputs.append((None, [Source(f"image-{position}", item)]))
            continue
        path = existing(item)
        folder, files = (path, _footage_under(path)) if path.is_dir() else (path.parent, [path])
        inputs.append((folder, [Source(relative_name(file, folder), file) for file in files]))
    return inputs


def _footage_under(folder: Path) -> list[Path]:
    """A folder that cannot be listed is among them, so that it is reported as unreadable."""
    locked = list[Path]()
    files = files_under(folder, MEDIA_SUFFIXES | _UNSUPPORTED, locked)
    if not files:
        cause = "cannot be opened" if locked else "holds no JPEG, PNG, TIFF, BMP or WebP images, and no video"
        raise SeasightError(f"{next(iter(locked), folder)} {cause}. Check the path.")
    return _without_enhanced_copies(files, folder) + locked


def _without_enhanced_copies(files: list[Path], folder: Path) -> list[Path]:
    """Leave out what `enhance` wrote, where the original is among the files too."""
    parents = {parent for own in {file.parent for file in files} for parent in (own, *own.parents)}
    enhanced = set[Path]()
    for parent in parents - set(folder.parents):
        enhanced.update(parent / name for name, written in read_list(parent)[1].items() if written.recipe == ENHANCED)
    if not enhanced:
        return files
    originals = {file.name for file in files if file not in enhanced}
    copies = {file for file in files if file in enhanced and originals & {file.name, file.stem}}
    if copies:
        log.warning("%d enhanced copies, such as %s, are passed over.", len(copies), relative_name(min(copies), folder))
    return [file for file in files if file not in copies]
