"""The few frames that a survey shows or hands to a person, chosen as its stretches go by."""

import math
import zlib
from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seasight.counting.maxn import APART_SECONDS
from seasight.report.survey_pictures import Pick
from seasight.surveys.stretch import Stretch

SHORTLIST = 24
_STILLS_PER_PICK, _FRAMES_PER_PICK = 10, 150  # a small survey gets a shorter list
_ALL_SHOWN, _PER_GALLERY, _PER_CLASS = 36, 9, 3


def pick(stretch: Stretch, row: int) -> Pick:
    """One frame of a stretch."""
    span = np.arange(stretch.span(row).start, stretch.span(row).stop)  # a copy, which lets the stretch go
    return Pick(stretch.picture(row), stretch.frames.row(row, named=True), stretch.boxes[span])


@dataclass(eq=False)
class Picks:
    """Several rankings of frames, each cut to its best few."""

    stills: int = 0
    frames: int = 0

    def __post_init__(self) -> None:
        self._best: dict[Any, list[tuple[float, Pick]]] = defaultdict(list)

    def add(self, stretch: Stretch) -> None:
        """Consider a stretch's frames."""
        if not len(frames := stretch.frames):
            return
        luck = np.random.default_rng(zlib.crc32(frames["file"][0].encode())).uniform(0.01, 1, len(frames))
        flagged, total = frames["flagged"].to_numpy(), stretch.counts.sum(axis=1)
        doubt = frames["doubt"].to_numpy()
        self._rank("doubt", stretch, (doubt + luck) * (doubt > 0), SHORTLIST)
        self._rank("flagged", stretch, luck * flagged, SHORTLIST)
        self._rank("any", stretch, luck, _ALL_SHOWN)
        if frames["time"][0] is not None:
            self.frames += len(frames)
            return
        self.stills += len(frames)
        self._rank("still", stretch, luck, _ALL_SHOWN)
        self._rank("busy", stretch, (total + luck) * (total > 0), _PER_GALLERY)
        self._rank("empty", stretch, luck * (total == 0), _PER_GALLERY)
        for class_id in np.flatnonzero(stretch.counts.any(axis=0)).tolist():
            self._rank(class_id, stretch, luck * (stretch.counts[:, class_id] > 0), _PER_CLASS)

    def shortlist(self) -> list[tuple[str, Pick]]:
        """The frames most worth a person's time, each with the reason. Flagged and doubtful ones take turns."""
        flagged = [(p.row["flag_reason"], p) for p in self._of("flagged")]
        doubtful = [(f"boxes near the threshold: {p.row['doubt']}", p) for p in self._of("doubt")]
        turns = [pair for pairs in zip_longest(flagged, doubtful) for pair in pairs if pair]
        chosen: list[tuple[str, Pick]] = []
        for reason, candidate in chain(turns, (("a random frame", p) for p in self._of("any"))):
            if not any(_same_moment(candidate, other) for _, other in chosen):
                chosen.append((reason, candidate))
        return chosen[: min(math.ceil(self.stills / _STILLS_PER_PICK + self.frames / _FRAMES_PER_PICK), SHORTLIST)]

    def galleries(self) -> dict[str, list[Pick]]:
        """Titled groups of stills: all of a small survey's."""
        if self.stills <= _ALL_SHOWN:
            return {"Every image": sorted(self._of("still"), key=lambda p: p.row["file"])}
        titles = {"Most detections": "busy", "Nothing detected": "empty", "At random": "still"}
        return {title: self._of(ranking)[:_PER_GALLERY] for title, ranking in titles.items()}

    def examples(self) -> list[Pick]:
        """Stills that hold each class, however rare."""
        return [p for ranking in self._best if isinstance(ranking, int) for p in self._of(ranking)]

    def _of(self, ranking: object) -> list[Pick]:
        return [candidate for _, candidate in self._best.get(ranking, ())]

    def _rank(self, ranking: object, stretch: Stretch, merit: NDArray[Any], most: int) -> None:
        best, times, merit = self._best[ranking], stretch.frames["deployment_time"].to_numpy(), merit.copy()
        for _ in range(most):
            row = int(merit.argmax())
            if merit[row] <= (best[most - 1][0] if len(best) >= most else 0):
                break
            best.append((float(merit[row]), pick(stretch, row)))
            best.sort(key=lambda pair: -pair[0])
            merit[row] = merit[np.abs(times - times[row]) < APART_SECONDS] = 0
        del best[most:]


def _same_moment(a: Pick, b: Pick) -> bool:
    return a.row["file"] == b.row["file"] and abs((a.row["time"] or 0) - (b.row["time"] or 0)) < APART_SECONDS
