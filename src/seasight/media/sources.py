"""Turning what the user names into a list of named images."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import ClassVar

import numpy as np
from PIL import Image

from seasight.errors import Failure, SeasightError, UnreadableError
from seasight.files import common_folder, existing, relative_name
from seasight.media.cards import footage_under
from seasight.media.frames import Frame
from seasight.media.images import ImageLike, load_frame
from seasight.media.kinds import UNSUPPORTED, kind_of

Media = ImageLike | Iterable[ImageLike]


@dataclass(frozen=True, eq=False)
class Source:
    """An image or a video that has not been decoded yet, and the name that outputs give it."""

    name: str
    image: ImageLike
    frame: ClassVar[int] = 0
    time: ClassVar[None] = None

    @cached_property
    def is_video(self) -> bool:
        """Whether this is a video file."""
        return isinstance(self.image, Path) and kind_of(self.image) == "video"

    @property
    def path(self) -> Path:
        """The file. An image in memory has only its name."""
        return self.image if isinstance(self.image, Path) else Path(self.name)

    def load(self, long_side: int | None = None) -> Frame | Failure:
        """The decoded frame, or why there is none."""
        if self.is_video:
            return Failure(self.name, "it is a video, where a still image is needed")
        if reason := UNSUPPORTED.get(self.path.suffix.lower()):
            return Failure(self.name, reason)
        try:
            return load_frame(self.image, long_side)
        except UnreadableError as error:
            return Failure(self.name, error.reason)


def stream_sources(media: Media) -> list[Source] | Iterator[Source]:
    """`find_sources`, except that an iterator of pictures stays one, so that they are not all held at once."""
    if not isinstance(media, Iterator):
        return find_sources(media)
    first = list(islice(media, 1))
    if not first or isinstance(first[0], str | os.PathLike):
        return find_sources([*first, *media])
    return (Source(f"image-{position}", _own(image)) for position, image in enumerate(chain(first, media)))


def _own(image: ImageLike) -> ImageLike:
    """A copy, since a camera may write its next picture into the same buffer."""
    return image.copy() if isinstance(image, np.ndarray | Image.Image) else image


def find_sources(media: Media) -> list[Source]:
    """The images and videos among files, folders (searched in depth) and arrays, each file once.

    A file is named by its path from the input folder, or from the inputs' common parent if there are
    several. An array is named `image-<its position>`.
    """
    inputs = find_inputs(media)
    folders = [folder for folder, _ in inputs if folder]
    root = common_folder(folders) if folders else Path()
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
        folder, files = (path, footage_under(path)) if path.is_dir() else (path.parent, [path])
        inputs.append((folder, [Source(relative_name(file, folder), file) for file in files]))
    return inputs
