"""Where to look more closely for MaxN: between the regular frames that show the most animals.

`benchmarks/sampling.py` measures what the constants do.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from seasight.boxes import Boxes, iou

# Gaps are chosen in each stretch by itself, so that a deployment's start and end change only the stretches they cut.
_STRETCH_SECONDS = 300
_GAPS_PER_STRETCH = 16  # shared among its classes
_FEWEST_PER_CLASS, _MOST_PER_CLASS = 2, 8
_LONGEST_SECONDS = 0.6  # a longer gap is a pause, or frames that could not be read


class _Regular(NamedTuple):
    frame: int
    time: float
    counts: Counter[str]
    newcomers: int  # boxes that touch none of the frame before


@dataclass(frozen=True, eq=False)
class Gap:
    """The frames between two regular ones.

    Attributes:
        frame, start: The number and time of the first of those two.
        end: The time of the second. None after a file's last.
        counts: Of each class, the higher count of the two.
    """

    frame: int
    start: float
    end: float | None
    counts: Counter[str]

    @property
    def limit(self) -> float:
        """The time before which its frames lie."""
        return self.start + _LONGEST_SECONDS if self.end is None else self.end


class Scan:
    """Give it one file's regular frames in turn.

    Args:
        conf: Boxes count from this score.
        uncountable: Classes that have no MaxN.
    """

    def __init__(self, conf: float, uncountable: Collection[str]) -> None:
        self._conf, self._uncountable = conf, uncountable
        self._frames: list[_Regular] = []
        self._latest = Boxes.of([], [], ())

    def add(self, frame: int, time: float, boxes: Boxes) -> None:
        before = self._latest
        self._latest = boxes[boxes.score >= self._conf]
        newcomers = int((~iou(self._latest, before).any(axis=1)).sum())
        self._frames.append(_Regular(frame, time, self._counts(boxes), newcomers))

    def fullest_gaps(self) -> list[Gap]:
        """Those that are likeliest to hold a peak, in order. The frames are then forgotten."""
        frames = self._frames
        self._frames = []
        pairs = [(a, b) for a, b in pairwise(frames) if b.frame > a.frame + 1 and b.time - a.time <= _LONGEST_SECONDS]
        if frames:
            pairs.append((frames[-1], _Regular(-1, math.inf, Counter(), 0)))
        stretches = groupby(pairs, lambda pair: pair[0].time // _STRETCH_SECONDS)
        return [gap for _, stretch in stretches for gap in _fullest(list(stretch))]

    def peaks[T](self, gap: Gap, frames: Iterable[tuple[T, Boxes]]) -> list[T]:
        """Of a gap's frames, the fullest for each class, if it beats both regular ones. Of equals, the surest."""
        best: dict[str, tuple[tuple[int, float], int, T]] = {}
        for position, (frame, boxes) in enumerate(frames):
            for name, count in (self._counts(boxes) - gap.counts).items():
                merit = count, float(boxes.score[boxes.class_id == boxes.classes.index(name)].sum())
                if name not in best or merit > best[name][0]:
                    best[name] = merit, position, frame
        by_position = {position: frame for _, position, frame in best.values()}
        return [by_position[position] for position in sorted(by_position)]

    def _counts(self, boxes: Boxes) -> Counter[str]:
        names = (boxes.classes[i] for i in boxes.class_id[boxes.score >= self._conf].tolist())
        return Counter(name for name in names if name not in self._uncountable)


def _fullest(pairs: list[tuple[_Regular, _Regular]]) -> Iterator[Gap]:
    classes = {name for pair in pairs for frame in pair for name in frame.counts}
    share = min(max(_GAPS_PER_STRETCH // max(len(classes), 1), _FEWEST_PER_CLASS), _MOST_PER_CLASS)
    chosen = set[int]()
    for name in classes:
        promise = {i: _promise(*pair, name) for i, pair in enumerate(pairs) if any(one.counts[name] for one in pair)}
        chosen.update(sorted(promise, key=promise.__getitem__, reverse=True)[:share])
    for first, second in (pairs[i] for i in sorted(chosen)):
        end = second.time if math.isfinite(second.time) else None
        yield Gap(first.frame, first.time, end, first.counts | second.counts)


def _promise(first: _Regular, second: _Regular, name: str) -> tuple[int, int, int]:
    """Of gaps that are as full, one in which animals came is likelier to hold more of them at once."""
    counts = first.counts[name], second.counts[name]
    return max(counts), min(counts), second.newcomers
