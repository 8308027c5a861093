"""Sizes and regions in a frame, in pixels or per cent, and reading them as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seasight.errors import SeasightError

PIXELS, PER_CENT = "px", "%"
UNITS = dict.fromkeys(("px", "pix", "pixel", "pixels"), PIXELS)
UNITS |= dict.fromkeys(("%", "pct", "percent", "per cent"), PER_CENT)
_UNIT = "|".join(sorted(UNITS, key=len, reverse=True))
_NUMBER = r"\d+\.?\d*|\.\d+"
_EDGES = ("left", "top", "right", "bottom")
_NOTHING = {"", "none"}
_LEAST_BARE_SHARE = 0.25  # per cent. A workbook stores a cell that shows 2% as 0.02
_SIZE_CURE = "Give it in pixels, as 20px, or as a share of the frame's width, as 2%."
_REGION_CURE = "Give its left, top, right and bottom, as 0,0,300,60px or 40,70,60,100%; or a strip, as 'bottom 10%'."


@dataclass(frozen=True)
class Size:
    """A length in pixels of the full-size frame, or in per cent of its width."""

    length: float
    unit: str

    def __str__(self) -> str:
        return f"{self.length:g}{self.unit}"

    def pixels(self, width: NDArray[np.float64]) -> NDArray[np.float64] | float:
        return self.length * width / 100 if self.unit == PER_CENT else self.length

    def describe(self) -> str:
        return f"{self.length:g}% of the frame's width" if self.unit == PER_CENT else f"{self.length:g} pixels"


@dataclass(frozen=True)
class Region:
    """A rectangle's left, top, right and bottom; or the depth of a strip along one `edge` of the frame."""

    numbers: tuple[float, ...]
    unit: str
    edge: str | None = None

    def __str__(self) -> str:
        numbers = ",".join(f"{number:g}" for number in self.numbers) + self.unit
        return f"{self.edge} {numbers}" if self.edge else numbers

    def corners(self, sizes: NDArray[np.float64]) -> NDArray[np.float64]:
        """`(n, 4)` pixels, in frames of these `(n, 2)` widths and heights."""
        whole = np.tile(sizes, 2)
        scale = whole / 100 if self.unit == PER_CENT else np.ones(whole.shape)
        if self.edge is None:
            return scale * self.numbers
        corners = np.hstack([np.zeros_like(sizes), sizes])
        side = _EDGES.index(self.edge)
        depth = scale[:, side] * self.numbers[0]
        corners[:, (side + 2) % 4] = depth if side < 2 else whole[:, side] - depth
        return corners

    def describe(self) -> str:
        unit = "%" if self.unit == PER_CENT else " pixels"
        if self.edge:
            return f"the {self.edge} {self.numbers[0]:g}{unit} of the frame"
        left, top, right, bottom = self.numbers
        return f"the region {left:g} to {right:g}{unit} from the left and {top:g} to {bottom:g}{unit} from the top"


def read_size(written: str | float | None, unit: str | None = None) -> Size | None:
    """A size such as `20px` or `2,5 %`; None for none. A number is pixels, and text without a unit is in `unit`."""
    if (text := _plain(written)) in _NOTHING:
        return None
    if not (found := re.fullmatch(rf"({_NUMBER}|\d+,\d\d?) ?({_UNIT})?", text)):
        cause = "; one camera cannot measure a true length" if re.search(r"\d ?[cm]?m$", text) else ""
        raise SeasightError(f"'{written}' is not a least size{cause}. {_SIZE_CURE}")
    if not (length := float(found[1].replace(",", "."))):
        return None
    unit = UNITS.get(found[2]) or unit or (PIXELS if isinstance(written, Real) else None)
    is_fraction = length < 1 if unit == PIXELS else length < _LEAST_BARE_SHARE and not found[2]
    if unit == PIXELS and re.fullmatch(r"[1-9]\d*\.\d{3}", found[1]):
        raise SeasightError(f"The point in the least size {written} could part thousands. {_SIZE_CURE}")
    if unit is None or is_fraction:
        raise SeasightError(f"The least size {written} could be pixels or a share of the frame. {_SIZE_CURE}")
    if unit == PER_CENT and length >= 100:
        raise SeasightError(f"A least size of {length:g}% leaves nothing to count. {_SIZE_CURE}")
    return Size(length, unit)


def read_regions(written: str | Iterable[Any], unit: str | None = None) -> tuple[Region, ...]:
    """Regions parted by semicolons, or a list of them. Numbers are pixels, and text without a unit is in `unit`."""
    items: list[Any] = [written] if isinstance(written, str | Real) else list(written)
    if items and all(isinstance(item, Real) for item in items):
        items = [items]
    regions = []
    for item in items:
        if isinstance(item, str):
            regions += [_region(part, unit) for part in _parted(_plain(item)) if part not in _NOTHING]
        else:
            regions.append(_region(",".join(map(str, np.ravel(item))), PIXELS))
    return tuple(dict.fromkeys(regions))


def _plain(written: object) -> str:
    return " ".join(unicodedata.normalize("NFKC", str(written or "")).casefold().split())


def _parted(text: str) -> list[str]:
    """Where commas are decimal points, people put semicolons between the four numbers of one region."""
    parts = [part.strip() for part in text.split(";")]
    if len(parts) == 4 and all(re.fullmatch(rf"\d+([.,]\d+)? ?({_UNIT})?", part) for part in parts):
        return [" ".join(parts).replace(",", ".")]
    return [each.strip() for part in parts for each in re.split(rf"(?:,| and) ?(?={'|'.join(_EDGES)})", part)]


def _region(text: str, usual_unit: str | None) -> Region:
    strip = re.fullmatch(rf"({'|'.join(_EDGES)})[ :=]*(.*)", text)
    rest = strip[2].replace(",", ".") if strip else text
    numbers = tuple(map(float, re.findall(_NUMBER, rest)))
    units = {UNITS[word] for word in re.findall(_UNIT, rest)}
    others = re.sub(rf"{_NUMBER}|{_UNIT}|[\s,()\[\]]", "", rest)
    if others or len(numbers) != (1 if strip else 4) or len(units) > 1:
        raise SeasightError(f"'{text}' is not a region. {_REGION_CURE}")
    unit = next(iter(units), usual_unit or (PIXELS if max(numbers) > 100 else None))
    if unit is None or (not units and max(numbers) <= 1):
        raise SeasightError(f"The region '{text}' could be in pixels or in shares of the frame. {_REGION_CURE}")
    left, top, right, bottom = (0, 0, numbers[0], 100) if strip else numbers
    if right <= left or bottom <= top:
        raise SeasightError(f"The region '{text}' is empty; a width and a height will not do. {_REGION_CURE}")
    if unit == PER_CENT and (max(numbers) > 100 or right - left == bottom - top == 100):
        raise SeasightError(f"The region '{text}' is the whole frame, or reaches beyond it. {_REGION_CURE}")
    return Region(numbers, unit, strip[1] if strip else None)
