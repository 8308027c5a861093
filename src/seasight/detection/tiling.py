"""Finding small animals in a large frame: tile by tile, with one box for an animal that lies on a seam."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import product

import numpy as np

from seasight.boxes import Boxes, intersections
from seasight.detection.decode import suppress
from seasight.media import Frame

OVERLAP = 0.2
_EDGE = 0.01  # of a tile's side: a box this near a seam is taken to be cut by it
_INSIDE = 0.5  # a cut box is part of another that holds this much of it


def tile_starts(length: int, side: int) -> list[int]:
    """Where tiles begin along one axis. They are evenly spread, and overlap by at least `OVERLAP`."""
    count = max(math.ceil((length - side) / (side * (1 - OVERLAP))), 0) + 1
    return np.linspace(0, max(length - side, 0), count).round().astype(int).tolist()


def find_tiled(
    frame: Frame, side: int, find: Callable[[Frame], Boxes], nms_iou: float, overall: Boxes | None = None
) -> Boxes:
    """The boxes in tiles of `side` pixels, and the large ones in the whole of a frame at full size, best first.

    An animal narrower than the overlap is whole in some tile, and its cut boxes in the others are dropped.
    A wider one is whole in the frame's own pass, or else is joined from its parts. That pass is made here, unless
    its boxes are given as `overall`.
    """
    if overall is None:
        overall = find(frame)
    if max(frame.size) <= side:
        return overall
    whole, cut = [overall[overall.xywh[:, 2:].max(axis=1, initial=0) > OVERLAP * side]], []
    for left, top in product(*(tile_starts(length, side) for length in frame.size)):
        tile = np.array([left, top, *np.minimum([left + side, top + side], frame.size)])
        x1, y1, x2, y2 = tile.tolist()
        found = find(Frame(frame.pixels[y1:y2, x1:x2], (x2 - x1, y2 - y1)))
        found = replace(found, xyxy=(found.xyxy + np.tile(tile[:2], 2)).round(2))
        seams = tile != [0, 0, *frame.size]
        on_seam = ((np.abs(found.xyxy - tile) < _EDGE * side) & seams).any(axis=1)
        whole.append(found[~on_seam])
        cut.append(found[on_seam])
    kept = suppress(Boxes.joined(whole), nms_iou)
    parts = Boxes.joined(cut)
    within = (intersections(parts, kept) > _INSIDE * parts.area[:, None]) & (parts.class_id[:, None] == kept.class_id)
    best = np.maximum(
        kept.score,
        np.where(within & (parts.area[:, None] > kept.area / 4), parts.score[:, None], 0).max(axis=0, initial=0),
    )
    tiles = np.repeat(np.arange(len(cut)), [len(boxes) for boxes in cut])
    loose = ~within.any(axis=1)
    found = Boxes.joined([replace(kept, score=best), *_joined(parts[loose], tiles[loose].tolist())])
    return found[np.argsort(-found.score, kind="stable")]


def _joined(parts: Boxes, tiles: list[int]) -> list[Boxes]:
    """Join parts of one class that lie in different tiles and show the same stretch of the overlap."""
    from scipy.sparse.csgraph import connected_components  # slow to load

    low, high = parts.xyxy[:, :2], parts.xyxy[:, 2:]
    shared = np.minimum(high[:, None], high) - np.maximum(low[:, None], low)
    spanned = np.maximum(high[:, None], high) - np.minimum(low[:, None], low)
    aligned = (shared > 0).all(axis=2) & (shared > _INSIDE * spanned).any(axis=2)
    linked = aligned & (parts.class_id[:, None] == parts.class_id) & np.not_equal.outer(tiles, tiles)
    count, animal = connected_components(linked, directed=False) if len(parts) else (0, [])
    return [
        Boxes.of([*p.xyxy[:, :2].min(axis=0), *p.xyxy[:, 2:].max(axis=0)], p.class_id[:1], p.classes, [p.score.max()])
        for p in parts.grouped(animal, count)
    ]
