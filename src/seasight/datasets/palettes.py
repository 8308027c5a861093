"""Palettes, which say what the colours or numbers in a segmentation mask mean."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np
import polars as pl

from seasight.errors import UnreadableError
from seasight.files import read_text
from seasight.media import Pixels, load_frame
from seasight.media.images import load_indices
from seasight.tables import find_header, read_sheet

FILE_NAMES = ("palette.csv", "labelmap.txt", "class_dict.csv")
_ALIASES = {
    **dict.fromkeys(("name", "label", "class_name"), "class"),
    **dict.fromkeys(("value", "pixel_value", "id"), "index"),
    **dict.fromkeys(("colour", "hex"), "color"),
    **{"red": "r", "green": "g", "blue": "b"},
}
_NOT_OBJECTS = {"background", "void", "unlabeled", "unlabelled", "_background_"}
_FAR, _STRAY_SHARE = 48, 0.02  # compression and smoothing blur a mask's edges, but not this much of it


class Palette(Protocol):
    """Reads a mask as an image of class positions that count from 1, with 0 where there is no object."""

    @property
    def classes(self) -> tuple[str, ...]: ...

    def decode(self, file: Path) -> Pixels: ...


class Suim:
    """SUIM's colours are three bits, red first. Black is water, and white is the sea floor."""

    classes = ("diver", "plant", "wreck", "robot", "reef", "fish")

    def decode(self, file: Path) -> Pixels:
        """Some of SUIM's masks have impure colours, so each channel is cut at 127."""
        colours = load_frame(file).pixels
        sample = colours[::4, ::4]
        if ((sample > 63) & (sample < 192)).any(axis=2).sum() > 0.5 * (sample > 63).any(axis=2).sum() + 2:
            raise UnreadableError(file, "its colours are not SUIM's; put a palette.csv beside the masks' folder")
        return cv2.transform(cv2.threshold(colours, 127, 1, cv2.THRESH_BINARY)[1], np.array([[4.0, 2.0, 1.0]]))


@dataclass(frozen=True, eq=False)
class Listed:
    """A user's palette: `(entries, 1)` index values or `(entries, 3)` colours, and the class position of each."""

    classes: tuple[str, ...]
    keys: Pixels
    codes: Pixels

    def decode(self, file: Path) -> Pixels:
        """An index must be listed. A colour goes to the nearest that is."""
        is_colour = self.keys.shape[1] == 3
        packed = load_frame(file).pixels @ np.array([65536, 256, 1]) if is_colour else load_indices(file)
        values, position, counts = np.unique(packed, return_inverse=True, return_counts=True)
        channels = (values[:, None] >> np.array([16, 8, 0])) & 255 if is_colour else values[:, None]
        distance = np.full(len(values), np.inf)
        nearest = np.zeros(len(values), int)
        for entry, key in enumerate(self.keys):
            apart = np.abs(channels - key).max(axis=1)
            distance, nearest = np.minimum(apart, distance), np.where(apart < distance, entry, nearest)
        stray = distance > (_FAR if is_colour else 0)
        if counts[stray].sum() > (_STRAY_SHARE if is_colour else 0) * packed.size:
            common = channels[stray][counts[stray].argmax()].tolist()
            raise UnreadableError(file, f"the palette lacks its value {', '.join(map(str, common))}")
        return self.codes[nearest][position].reshape(packed.shape)


def read_palette(file: Path) -> Listed:
    """Read CVAT's `labelmap.txt`, or a CSV file with `class` and either `index`, `color`, or `r`, `g` and `b`."""
    text = read_text(file)
    if found := re.findall(r"(?m)^([^#:\n][^:\n]*):(\d{1,3}),(\d{1,3}),(\d{1,3}):", text):
        names = [name.strip() for name, *_ in found]
        keys = np.array([rgb for _, *rgb in found], np.int64)
    else:
        options = (["r", "g", "b"], ["color"], ["index"])
        columns = next((c for c in options if find_header(text, ["class", *c], _ALIASES)), ["index"])
        sheet = read_sheet(file, ["class", *columns], _ALIASES)
        sheet.refuse(pl.col("class").is_null(), "class", "and every row needs one")
        names = sheet.cells["class"].to_list()
        if columns == ["color"]:
            sheet.refuse(
                ~pl.col("color").fill_null("").str.contains("^#?[0-9a-fA-F]{6}$"), "color", "which is not like #ff8800"
            )
            keys = np.array([list(bytes.fromhex(code.lstrip("#"))) for code in sheet.cells["color"]]).reshape(-1, 3)
        else:
            keys = sheet.numbers(columns).to_numpy().astype(np.int64)
    classes = tuple(dict.fromkeys(name for name in names if name.lower() not in _NOT_OBJECTS))
    if not classes or len(np.unique(keys, axis=0)) < len(keys):
        raise UnreadableError(file, "it needs at least one class, and each colour or index only once")
    # Unless they are listed, black and the indices 0 and 255 are background.
    blanks = [key for key in ([[0, 0, 0]] if keys.shape[1] == 3 else [[0], [255]]) if key not in keys.tolist()]
    codes = [classes.index(name) + 1 if name in classes else 0 for name in names] + [0] * len(blanks)
    return Listed(classes, np.array(keys.tolist() + blanks), np.array(codes, np.uint16))
