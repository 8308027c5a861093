"""The few frames that a survey shows or hands to a person. Each group of frames puts its best forward."""

import math
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.counting.maxn import APART_SECONDS
from seasight.surveys.tables.counts import LEVELS
from seasight.surveys.tables.findings import Findings

SHORTLIST = 24
_STILLS_PER_PICK, _FRAMES_PER_PICK = 10, 150  # a small survey gets a shorter list
_ALL_SHOWN, _PER_GALLERY, _PER_CLASS = 36, 9, 3
_MOST = {"doubt": SHORTLIST, "flagged": SHORTLIST, "any": SHORTLIST, "still": _ALL_SHOWN}
_MOST |= {"busy": _PER_GALLERY, "empty": _PER_GALLERY}
_PLACE = ("footage", "tag", "file", "frame", "time", "deployment_time")
_ROW = (*_PLACE, *LEVELS, "flagged", "flag_reason", "doubt", "checked", "watched")


@dataclass
class Candidate:
    """A frame with what is shown of it. Its boxes are rows of corners, class, score, source and track."""

    row: dict[str, Any]
    box_rows: list[tuple[list[float], str, float, str, int]]
    merit: float = 0.0
    caption: str = ""

    @classmethod
    def of(cls, found: Findings, row: int, boxes: Boxes, merit: float = 0.0, caption: str = "") -> Self:
        about = found.frames.row(row, named=True)
        columns = (
            boxes.xyxy.tolist(),
            boxes.class_name,
            boxes.score.tolist(),
            boxes.source.tolist(),
            boxes.track.tolist(),
        )
        ignored = found.group.parts[about["part"]].limits.written.ignore
        return cls(
            {name: about[name] for name in _ROW} | {"ignore": list(ignored)},
            list(zip(*columns, strict=True)),
            merit,
            caption,
        )

    @property
    def place(self) -> tuple[int, int]:
        """The footage's id, and the frame."""
        return self.row["footage"], self.row["frame"]

    def boxes(self, classes: tuple[str, ...]) -> Boxes:
        """Its boxes, under the whole survey's classes."""
        if not self.box_rows:
            return Boxes.of([], [], classes)
        corners, names, score, source, track = zip(*self.box_rows, strict=True)
        return Boxes.of(corners, [classes.index(name) for name in names], classes, score, None, source, track)


def rankings(found: Findings) -> dict[str, list[Candidate]]:
    """A group's best frames for each purpose. A frame's luck is its own, so more footage changes little."""
    frames = found.frames
    if not len(frames):
        return {}
    keys = (f"{tag} {frame}".encode() for tag, frame in frames["tag", "frame"].iter_rows())
    luck = 0.01 + 0.99 * np.sin(np.fromiter(map(zlib.crc32, keys), float)) ** 2
    luck *= frames["sampled"].to_numpy() | (found.group.deployment is None)
    doubt = frames["doubt"].to_numpy()
    merits = {"doubt": (doubt + luck) * (doubt > 0), "flagged": luck * frames["flagged"].to_numpy(), "any": luck}
    if found.group.deployment is None:
        total = found.counts.sum(axis=1)
        merits |= {"still": luck, "busy": (total + luck) * (total > 0)}
        merits["empty"] = luck * (total == 0) * frames["watched"].to_numpy()
        merits |= {f"class {name}": luck * (found.counts[:, i] > 0) for i, name in enumerate(found.classes)}
    times = frames["deployment_time"].to_numpy()
    return {
        name: [
            Candidate.of(found, row, found.boxes_in(row), float(merit[row])) for row in _best(merit, times, _most(name))
        ]
        for name, merit in merits.items()
    }


@dataclass(frozen=True, eq=False)
class Highlights:
    """The best of all the groups' rankings, in a survey of this many stills and frames of video."""

    best: Mapping[str, list[Candidate]]
    stills: int
    frames: int

    @classmethod
    def of(cls, groups: Iterable[Mapping[str, Sequence[Candidate]]], stills: int, frames: int) -> Self:
        best = defaultdict[str, list[Candidate]](list)
        for ranked in groups:
            for name, candidates in ranked.items():
                best[name] = sorted([*best[name], *candidates], key=lambda each: -each.merit)[: _most(name)]
        return cls(best, stills, frames)

    def shortlist(self) -> list[Candidate]:
        """The frames most worth a person's time, each with the reason. Flagged and doubtful ones take turns."""
        flagged = [replace(each, caption=each.row["flag_reason"]) for each in self.best["flagged"]]
        doubtful = [
            replace(each, caption=f"boxes near the threshold: {each.row['doubt']}") for each in self.best["doubt"]
        ]
        turns = [each for pair in zip_longest(flagged, doubtful) for each in pair if each]
        chosen: list[Candidate] = []
        for candidate in chain(turns, (replace(each, caption="a random frame") for each in self.best["any"])):
            if not any(_same_moment(candidate, other) for other in chosen):
                chosen.append(candidate)
        return chosen[: min(math.ceil(self.stills / _STILLS_PER_PICK + self.frames / _FRAMES_PER_PICK), SHORTLIST)]

    def galleries(self) -> dict[str, list[Candidate]]:
        """Titled groups of stills: all of a small survey's."""
        if self.stills <= _ALL_SHOWN:
            return {"Every image": sorted(self.best["still"], key=lambda each: (each.row["file"], each.row["frame"]))}
        titles = {"Most detections": "busy", "Nothing detected": "empty", "At random": "still"}
        return {title: self.best[ranking][:_PER_GALLERY] for title, ranking in titles.items()}

    def examples(self) -> list[Candidate]:
        """Stills that hold each class, however rare."""
        return [each for name in sorted(self.best) if name not in _MOST for each in self.best[name]][: 20 * _PER_CLASS]


def _most(ranking: str) -> int:
    return _MOST.get(ranking, _PER_CLASS)


def _best(merit: NDArray[Any], times: NDArray[Any], most: int) -> list[int]:
    """The rows of the most merit, no two at the same moment."""
    left = merit.copy()
    rows = list[int]()
    while len(rows) < most and left.max() > 0:
        rows.append(row := int(left.argmax()))
        left[row] = left[np.abs(times - times[row]) < APART_SECONDS] = 0
    return rows


def _same_moment(a: Candidate, b: Candidate) -> bool:
    if a.row["deployment_time"] is None:
        return a.place == b.place
    return a.row["file"] == b.row["file"] and abs((a.row["time"] or 0) - (b.row["time"] or 0)) < APART_SECONDS
