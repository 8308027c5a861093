"""DIVE's own JSON: tracks, each with boxes at numbered frames. It names neither its video nor its images."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec

from seasight.datasets.dataset import Dataset
from seasight.datasets.documents import from_json
from seasight.datasets.reading import Reading
from seasight.datasets.shapes import Drawings, KeyFrame, Picture, Shape, at_key_frames, turned
from seasight.errors import UnreadableError
from seasight.files import read_start, read_text

SUFFIXES = {".json"}

_Whole = Annotated[int, msgspec.Meta(ge=0, lt=10**9)]


class _Feature(msgspec.Struct):
    frame: _Whole
    bounds: tuple[float, float, float, float] | None = None
    interpolate: bool | None = None
    attributes: dict[str, Any] | None = None


class _Track(msgspec.Struct, rename="camel"):
    id: _Whole
    confidence_pairs: list[tuple[str, Annotated[float, msgspec.Meta(ge=0, le=1)]]]
    features: list[_Feature]


class _File(msgspec.Struct):
    tracks: dict[str, _Track]
    fps: float | None = None


def recognises(file: Path) -> bool:
    """Whether the file begins as DIVE's do."""
    start = read_start(file)
    return '"confidencePairs"' in start or ('"tracks"' in start and '"features"' in start)


def read(files: Sequence[Path], reading: Reading) -> Iterator[Dataset]:
    """One data set per file, of the frames in which a box was drawn."""
    for file in files:
        content = from_json(read_text(file), file, _File, "version 2 of DIVE's")
        drawings = Drawings()
        try:
            shown = at_key_frames(map(_key_frames, content.tracks.values()))
        except (ValueError, TypeError):
            raise UnreadableError(file, "a box or its rotation is not a finite number of a sensible size") from None
        frames = [int(frame) for frame in shown]
        for picture, shapes in zip(reading.numbered(file, frames, content.fps), shown.values(), strict=True):
            drawings.add(Picture(*picture), shapes)
        yield reading.dataset(*drawings.entries(file), file)


def _key_frames(track: _Track) -> list[KeyFrame]:
    label, score = max(track.confidence_pairs, key=lambda pair: pair[1], default=("unknown", 1.0))
    keys = []
    for feature in (feature for feature in track.features if feature.bounds):
        radians = float((feature.attributes or {}).get("rotation") or 0)
        shape = Shape(turned(feature.bounds or (), math.degrees(radians)), label.strip(), track.id, score=score)
        keys.append(KeyFrame(feature.frame, shape, bool(feature.interpolate)))
    return keys
