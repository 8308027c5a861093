"""Users' own depth maps, from stereo or photogrammetry."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from seasight.datasets.names import join_names
from seasight.domains.geometry import Depth
from seasight.errors import SeasightError, UnreadableError
from seasight.files import files_under, relative_name
from seasight.media.images import load_values

_SUFFIXES = frozenset({".npy", ".png", ".tif", ".tiff", ".pfm"})
_LONG_SIDE = 640  # the measurements are means over large regions, so a sample of the pixels serves


def find_depth_maps(folder: Path, images: Sequence[str]) -> dict[str, Path]:
    """The map of each image that has one: a file of the same name, perhaps with `_depth` added."""
    files = files_under(folder, _SUFFIXES) if folder.is_dir() else []
    stems = [re.sub(r"(?i)(\.jpe?g)?([-_.]depth)?\.\w+$", "", relative_name(file, folder)) for file in files]
    fits = join_names(images, [f"{stem}.png" for stem in stems])
    for image, positions in fits.items():
        if len(positions) > 1:
            raise SeasightError(f"Both {files[positions[0]]} and {files[positions[1]]} fit {image}. Keep one.")
    if not any(fits.values()):
        raise SeasightError(
            f"{folder} holds no depth map named like an image. For {images[0]} it would be "
            f"{Path(images[0]).stem}.png, .tif, .pfm or .npy. A depth network goes in --depth-model."
        )
    return {image: files[positions[0]] for image, positions in fits.items() if positions}


def read_depth_map(file: Path, size: tuple[int, int], inverse: bool) -> Depth:
    """A map of distances, or with `inverse` of disparities, for an image of this (width, height).

    Zero, negative, infinite and NaN values are invalid, and so is the largest value of a 16-bit file.
    """
    stored = load_values(file)
    height, width = stored.shape
    if abs(width / height * size[1] / size[0] - 1) > 0.1:
        raise UnreadableError(file, f"it is {width}×{height}, which is not the shape of its {size[0]}×{size[1]} image")
    step = max(max(stored.shape) // _LONG_SIDE, 1)
    stored = stored[step // 2 :: step, step // 2 :: step]
    wide = stored.astype(np.float64)
    valid = (wide > 1e-30) & (wide < (65535 if stored.dtype == np.uint16 else 1e30))
    values = np.where(valid, wide, np.nan).astype(np.float32)
    return Depth(values if inverse else 1 / values, true_zero=True)
