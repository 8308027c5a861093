"""The one place where files become RGB frames."""

from seasight.media.batch import map_frames
from seasight.media.frames import Frame, Pixels, fit, resize
from seasight.media.images import IMAGE_SUFFIXES, ImageLike, image_size, load_frame
from seasight.media.kinds import MEDIA_SUFFIXES
from seasight.media.sources import Media, Source, find_sources

__all__ = [
    "IMAGE_SUFFIXES",
    "MEDIA_SUFFIXES",
    "Frame",
    "ImageLike",
    "Media",
    "Pixels",
    "Source",
    "find_sources",
    "fit",
    "image_size",
    "load_frame",
    "map_frames",
    "resize",
]
