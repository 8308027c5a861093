"""Matching detections to annotations by COCO's rules."""

from collections.abc import Sequence
from dataclasses import dataclass

import numba
import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes, tally

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Matches:
    """The fate of every detection in a set of images, best score first.

    Attributes:
        image, class_id, score: `(detections,)`.
        true, false: `(detections, IoU thresholds)`. A detection on a crowd region is neither.
        objects: `(images, classes)` annotated objects, crowd regions left out.
        row: `(detections,)` each one's position among its image's detections.
        taken: `(detections,)` the position among its image's annotations of what it matched at IoU 0.5, or −1.
    """

    image: Ints
    class_id: Ints
    score: Floats
    true: Mask
    false: Mask
    objects: Ints
    row: Ints
    taken: Ints

    def tally(self, chosen: Mask) -> Ints:
        """`(images, classes)` numbers of the chosen detections."""
        return tally(self.image[chosen], self.class_id[chosen], *self.objects.shape)

    def hits(self, conf: float) -> Ints:
        """`(images, classes)` true positives at IoU 0.5 that score at least `conf`."""
        return self.tally(self.true[:, 0] & (self.score >= conf))

    def false_alarms(self, conf: float) -> Ints:
        """`(images, classes)` false positives at IoU 0.5 that score at least `conf`."""
        return self.tally(self.false[:, 0] & (self.score >= conf))

    def by_class(self, images: Mask | None = None) -> list[Ints]:
        """For each class, the positions of its detections in these images, best first."""
        rows = np.arange(len(self.image)) if images is None else np.flatnonzero(images[self.image])
        class_id = self.class_id[rows].astype(np.min_scalar_type(self.objects.shape[1]))  # small types sort by radix
        ends = np.bincount(class_id, minlength=self.objects.shape[1]).cumsum()
        return np.split(rows[np.argsort(class_id, kind="stable")], ends[:-1])


def match(truths: Sequence[Boxes], detections: Sequence[Boxes]) -> Matches:
    """Match image by image. Both sides must list the same classes. No detections are cut off."""
    truth, found = Boxes.joined(truths), Boxes.joined(detections)
    truth_counts, found_counts = ([len(boxes) for boxes in side] for side in (truths, detections))
    truth_starts, found_starts = (np.cumsum([0, *counts]) for counts in (truth_counts, found_counts))
    order = np.argsort(-found.score, kind="stable")
    image = np.repeat(np.arange(len(truths)), found_counts)[order]
    found = found[order]
    true, false, taken = _greedy(
        image, found.xyxy, found.class_id, truth_starts, truth.xyxy, truth.class_id, truth.crowd, IOU_THRESHOLDS
    )
    objects = np.zeros((len(truths), len(truth.classes)), np.int64)
    np.add.at(objects, (np.repeat(np.arange(len(truths)), truth_counts), truth.class_id), ~truth.crowd)
    return Matches(image, found.class_id, found.score, true, false, objects, order - found_starts[image], taken)


@numba.njit(cache=True, nogil=True)
def _greedy(
    image: Ints,
    found: Floats,
    class_id: Ints,
    starts: Ints,
    truth: Floats,
    truth_class: Ints,
    crowd: Mask,
    thresholds: Floats,
) -> tuple[Mask, Mask, Ints]:
    """Each detection in turn takes the free object that it overlaps most, at every threshold at once."""
    true = np.zeros((len(image), len(thresholds)), np.bool_)
    false = np.ones((len(image), len(thresholds)), np.bool_)
    taken = np.full(len(image), -1)
    free = np.ones((len(truth), len(thresholds)), np.bool_)
    best = thresholds.copy()
    choice = np.full(len(thresholds), -1)
    for d in range(len(image)):
        area = (found[d, 2] - found[d, 0]) * (found[d, 3] - found[d, 1])
        for g in range(starts[image[d]], starts[image[d] + 1]):
            width = min(found[d, 2], truth[g, 2]) - max(found[d, 0], truth[g, 0])
            height = min(found[d, 3], truth[g, 3]) - max(found[d, 1], truth[g, 1])
            if truth_class[g] != class_id[d] or width <= 0 or height <= 0:
                continue
            own = (truth[g, 2] - truth[g, 0]) * (truth[g, 3] - truth[g, 1])
            overlap = width * height / (area if crowd[g] else area + own - width * height)
            for t in range(len(thresholds)):
                if crowd[g] and overlap >= thresholds[t]:
                    false[d, t] = False
                elif not crowd[g] and free[g, t] and overlap >= best[t]:  # a tie goes to the last, as in pycocotools
                    best[t], choice[t] = overlap, g
        if choice[0] >= 0:
            taken[d] = choice[0] - starts[image[d]]
        for t in range(len(thresholds)):
            if choice[t] >= 0:
                true[d, t], false[d, t], free[choice[t], t] = True, False, False
                best[t], choice[t] = thresholds[t], -1
    return true, false, taken
