"""Which animals to ask a person about next.

An answer is worth the boxes that it should put right, its own and its look-alikes'; the chance that it finds a new
species; and the chance that it changes a MaxN.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from seasight.naming.classifier import Labels, Vectors, centred

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Mask = NDArray[np.bool_]

_CANDIDATES, _NEIGHBOURS = 300, 2000  # animals that are weighed in full, and that stand for the rest meanwhile
# The worth of each thing, as a share of all the survey's boxes.
_NEW_SPECIES, _CHANGED_MAXN, _URGENT = 0.002, 0.002, 0.001
_SURE_PEAK = 0.02  # the worth of confirming an animal in a peak, over that of changing the peak
_NEAR_PEAK = 0.5  # the least chance that a frame makes up each animal that it is short of the peak
_REACH = 6.0  # how quickly an answer's use falls off with unlikeness


def fullest_frames(frame: NDArray[np.integer], track: NDArray[np.integer]) -> NDArray[np.int64]:
    """The frames that could hold a peak of any species, given each box's frame and track.

    They are those after which an animal leaves, if another has come since the last such frame.
    """
    keys = track.astype(np.int64) << 32 | frame
    arrivals, leavings = (np.unique(frame[~np.isin(keys + step, keys)]) for step in (-1, 1))
    arrived = np.searchsorted(arrivals, leavings, side="right")
    return leavings[np.diff(arrived, prepend=0) > 0].astype(np.int64)


@dataclass(frozen=True, eq=False)
class Moments:
    """The fullest frames of all the deployments, in order.

    Attributes:
        animals: `(moments, animals)`, with 1 where one is in view.
        starts: The first moment of each deployment.
    """

    animals: "csr_array"
    starts: Labels

    @classmethod
    def of(cls, deployment: Labels, frame: Labels, animal: Labels, animals: int) -> Self:
        from scipy.sparse import csr_array  # slow to load

        keys, moment = np.unique(deployment.astype(np.int64) << 32 | frame, return_inverse=True)
        in_view = csr_array((np.ones(len(moment), np.float32), (moment, animal)), (len(keys), animals))
        return cls(in_view, np.flatnonzero(np.diff(keys >> 32, prepend=-1)))

    def spread(self, combine: np.ufunc, values: Vectors) -> Vectors:
        """Each moment's values, combined with those of the rest of its deployment."""
        return np.repeat(combine.reduceat(values, self.starts), np.diff(self.starts, append=len(values)), axis=0)


@dataclass(frozen=True, eq=False, kw_only=True)
class Question:
    """What is known of every animal.

    Attributes:
        frames: In how many it is.
        chances: `(animals, names)`, with 1 for a person's answer.
        counted_as: The name under which MaxN would count it, or -1.
        is_species: Of each name.
        is_open: It can be asked about.
        is_urgent: It is in a frame that a person has checked, and that lacks only its name.
    """

    vectors: Vectors
    centre: Vectors
    frames: Labels
    chances: Vectors
    counted_as: Labels
    is_species: Mask
    is_open: Mask
    is_urgent: Mask
    moments: Moments


def most_useful(question: Question, count: int) -> Labels:
    """Up to `count` open animals, the best first. Each is chosen as if those before it had been answered."""
    rows = np.flatnonzero(question.is_open)
    if not len(rows):
        return rows
    doubt = 1 - question.chances.max(axis=1, initial=0)[rows]
    unknown = (1 - question.chances.sum(axis=1)[rows]).clip(0)
    wrong_boxes = doubt * question.frames[rows] / question.frames.sum()
    clarity = question.frames[rows] / (question.frames[rows] + np.median(question.frames))
    own = _NEW_SPECIES * unknown * clarity + _CHANGED_MAXN * _maxn_chances(question)[rows]
    own += _URGENT * question.is_urgent[rows] + wrong_boxes
    best = np.argsort(-own, kind="stable")[: max(_CANDIDATES, count)]
    drawn, shares = _in_proportion(wrong_boxes, _NEIGHBOURS)
    candidates = np.union1d(best, drawn[:: len(drawn) // _CANDIDATES + 1])
    vectors = centred(question.vectors[rows[candidates]], question.centre)
    has_vector = question.vectors[rows[candidates]].any(axis=1)
    vectors *= has_vector[:, None]
    reach = _reach(vectors @ centred(question.vectors[rows[drawn]], question.centre).T)
    reach *= (doubt * clarity)[candidates, None] * has_vector[:, None]
    own = own[candidates]
    chosen = list[int]()
    for _ in range(min(count, len(candidates))):
        worth = own + reach @ shares
        worth[chosen] = -1
        chosen.append(pick := int(worth.argmax()))
        shares = shares * (1 - reach[pick])
        own *= 1 - _reach(vectors @ vectors[pick])
    return rows[candidates[chosen]]


def _reach(cosines: Vectors) -> Vectors:
    return np.exp(np.float32(_REACH) * (cosines.clip(max=1) - 1))


def _in_proportion(weights: NDArray[np.floating], most: int) -> tuple[Labels, NDArray[np.floating]]:
    """Up to `most` positions, by systematic sampling, and the weight that each stands for."""
    if len(weights) <= most:
        return np.arange(len(weights)), weights
    total = np.cumsum(weights)
    drawn, times = np.unique(np.searchsorted(total, (np.arange(most) + 0.5) / most * total[-1]), return_counts=True)
    return drawn, times * total[-1] / most


def _maxn_chances(question: Question) -> Vectors:
    """For each animal, about how many species' MaxN its answer would change."""
    moments = question.moments
    chances = question.chances[:, question.is_species]
    if not chances.size or not len(moments.starts):
        return np.zeros(len(chances), np.float32)
    counted = (question.counted_as[:, None] == np.flatnonzero(question.is_species)).astype(np.float32)
    is_confirmed = moments.spread(np.maximum, moments.animals @ (counted * ~question.is_open[:, None])) > 0
    counted *= moments.animals.T @ is_confirmed.astype(np.float32) > 0  # a species that waits has no MaxN yet
    counts, uncounted = moments.animals @ counted, chances * (1 - counted)
    short = moments.spread(np.maximum, counts) - counts
    # A frame that is short of the peak can pass it only if its other uncounted animals make up the difference.
    could_pass = np.maximum(moments.animals @ uncounted - short, _NEAR_PEAK**short).clip(max=1)
    raising = uncounted * (moments.animals.T @ could_pass**2).clip(max=1)
    at_peak = (short == 0).astype(np.float32)
    needed = moments.animals.T @ (at_peak / moments.spread(np.add, at_peak))
    lowering = (1 - chances + _SURE_PEAK) * needed**2 * counted
    return (raising + lowering).sum(axis=1) + (1 - question.chances.sum(axis=1)).clip(0)
