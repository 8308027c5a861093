"""Which annotated boxes are one fish, and how well tracks keep to them. It shares no code with the tracker."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np
import polars as pl
from scipy.optimize import linear_sum_assignment

from seasight.boxes import CORNERS, Boxes, iou

LINK_OVERLAP, LINK_FRAMES = 0.3, 5
MATCH_OVERLAP = 0.3  # the annotations are loose


def pairs(a: np.ndarray, b: np.ndarray, least: float) -> list[tuple[int, int]]:
    """Positions of boxes in two arrays of corners, paired one to one by their overlap."""
    overlap = iou(*(Boxes.of(corners, np.zeros(len(corners)), ("",)) for corners in (a, b)))
    rows, columns = linear_sum_assignment(-overlap * (overlap >= least))
    return [(i, j) for i, j in zip(rows.tolist(), columns.tolist(), strict=True) if overlap[i, j] >= least]


def with_fish(clip: pl.DataFrame) -> pl.DataFrame:
    """Number a clip's annotated fish. At the full frame rate, a fish overlaps its own last box, and keeps its name."""
    parts, started = [], 0
    for _, species in clip.sort("frame").group_by("class", maintain_order=True):
        last = dict[int, tuple[int, np.ndarray]]()
        for (frame,), boxes in species.group_by("frame", maintain_order=True):
            corners = boxes[CORNERS].to_numpy()
            live = [fish for fish, (seen, _) in last.items() if frame - seen <= LINK_FRAMES]
            known = {j: live[i] for i, j in pairs(np.array([last[fish][1] for fish in live]), corners, LINK_OVERLAP)}
            for j in range(len(boxes)):
                if j not in known:
                    known[j] = started = started + 1
                last[known[j]] = frame, corners[j]
            parts.append(boxes.with_columns(fish=pl.Series([known[j] for j in range(len(boxes))])))
    return pl.concat(parts).sort("frame")


def matched(truth: pl.DataFrame, found: pl.DataFrame) -> pl.DataFrame:
    """The annotated boxes that a found box lies on, each with that box's `track`."""
    by_frame, rows = found.partition_by("frame", as_dict=True), []
    for frame, own in truth.group_by("frame", maintain_order=True):
        if (other := by_frame.get(frame)) is not None:
            for i, j in pairs(own[CORNERS].to_numpy(), other[CORNERS].to_numpy(), MATCH_OVERLAP):
                rows.append((frame[0], own["fish"][i], other["track"][j]))
    return pl.DataFrame(rows, {"frame": pl.Int64, "fish": pl.Int64, "track": pl.Int64}, orient="row")


@dataclass
class Identities:
    """Sums over the annotated fish that were found in two frames or more.

    Attributes:
        switches: Times that a fish has another track than in its last frame, as in CLEAR MOT.
        fragments: The tracks that each fish has.
        named: A fish's boxes on its longest track, which one name would reach.
        mixed: Tracks that cover two fish which cannot be one: they are of two species, or were in view together.
    """

    fish: int = 0
    boxes: int = 0
    switches: int = 0
    fragments: int = 0
    named: int = 0
    tracks: int = 0
    mixed: int = 0

    def add(self, truth: pl.DataFrame, matches: pl.DataFrame) -> None:
        """Take in one clip."""
        tracks_of, fish_of = defaultdict(list), defaultdict(set)
        for _, fish, track in matches.rows():
            tracks_of[fish].append(track)
            fish_of[track].add(fish)
        for tracks in (tracks for tracks in tracks_of.values() if len(tracks) > 1):
            self.fish += 1
            self.boxes += len(tracks)
            self.switches += sum(a != b for a, b in pairwise(tracks))
            self.fragments += len(set(tracks))
            self.named += max(map(tracks.count, set(tracks)))
        species = dict(truth["fish", "class"].rows())
        frames = {fish: set(own) for fish, own in truth.group_by("fish").agg("frame").rows()}
        self.tracks += len(fish_of)
        for own in fish_of.values():
            self.mixed += any(species[a] != species[b] or frames[a] & frames[b] for a, b in combinations(own, 2))
