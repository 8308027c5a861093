"""Faults in a data set's annotations."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from seasight.boxes import Boxes
from seasight.datasets.dataset import UNKNOWN_SIZE, Dataset, Sample

EMPTY, OUTSIDE, OVERHANGING, REPEATED = "no area", "outside the image", "partly outside the image", "drawn twice"
_SLACK = 1.0  # pixels: tools round, and disagree on the origin


@dataclass(frozen=True, eq=False)
class BoxFault:
    """The boxes of one image that have one kind of fault."""

    kind: str
    sample: Sample
    boxes: Boxes


def box_faults(dataset: Dataset) -> Iterator[BoxFault]:
    """Boxes without area, outside their image, or with the corners of an earlier box, to the pixel."""
    for sample in dataset.dropped:
        yield BoxFault(EMPTY, sample, sample.boxes)
    for sample in dataset.samples:
        corners = sample.boxes.xyxy
        size = (np.inf, np.inf) if sample.size == UNKNOWN_SIZE else sample.size
        inside = corners.clip(0, size * 2)
        outside = (inside[:, 2:] <= inside[:, :2]).any(axis=1)
        overhanging = (np.abs(inside - corners) > _SLACK).any(axis=1) & ~outside
        first: dict[tuple[float, ...], int] = {}
        repeated = np.array(
            [first.setdefault(tuple(box), i) != i for i, box in enumerate(corners.round().tolist())], bool
        )
        for kind, faulty in ((OUTSIDE, outside), (OVERHANGING, overhanging), (REPEATED, repeated)):
            if faulty.any():
                yield BoxFault(kind, sample, sample.boxes[np.flatnonzero(faulty)])


def lookalikes(classes: Sequence[str]) -> list[tuple[str, str]]:
    """Pairs of class names that differ only by letter case, accents, spacing, a plural or one slip of the hand.

    Names with different numbers, or different single letters as words, are taken to be meant so: `sp1`, `Sponge A`.
    """
    buckets: dict[tuple[tuple[str, ...], str], list[str]] = defaultdict(list)
    for name in classes:
        marks = tuple(re.findall(r"\d+|(?<![^\W_])[^\W_](?![^\W_])", name.casefold()))
        plain = _plain(name)
        # Two names one slip apart are equal once each loses at most one letter.
        shortened = {plain[:i] + plain[i + 1 :] for i in range(len(plain))} if 4 < len(plain) < 200 else set()
        for form in {plain, plain.removesuffix("s"), plain.removesuffix("es")} | shortened:
            buckets[marks, form].append(name)
    return sorted({pair for names in buckets.values() for pair in combinations(names, 2)})


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold())) or name


def lookalike_notes(classes: Sequence[str]) -> list[str]:
    """A sentence for each of the first few pairs of lookalikes."""
    return [
        f"The classes '{first}' and '{second}' look like one. To join them, convert with --rename '{second}={first}'."
        for first, second in lookalikes(classes)[:10]
    ]
