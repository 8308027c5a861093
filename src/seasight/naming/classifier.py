"""Names from a few examples: kernel ridge regression on the vectors, with calibrated chances."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
Labels = NDArray[np.intp]

SHARPNESS = 2.0  # of the kernel
RIDGE = 0.1
_MOST_BASIS, _MOST_PER_NAME = 200, 400  # examples: that every animal is compared with, and that are learnt from
_FEW_ANIMALS = 5  # the mean of so few is only half believed
# An animal that is much less like a name's examples than those are like each other is unlikely to have that name.
_MOST_UNLIKENESS = 0.35
_UNLIKE_COST = 15.0
_FIRST_GUESS = (0.55, 0.55)
_FEW_EXAMPLES = 3  # the narrowness of so few is only half believed
_WHOLLY_NARROW = 0.1  # as a difference of cosines
_MOST_UNNAMED = 500  # animals that stand for all the unnamed ones
_ROWS = 1024  # at a time, so that they stay in the processor's cache
# A name's log odds against one that nobody has given yet. `benchmarks/naming_calibration.py` fits these.
WEIGHTS = np.array([5.72, 1.31, -2.46, 0.27, -1.92], np.float32)


def centre_of(vectors: Vectors) -> Vectors:
    """What a survey's animals have in common, such as its water. It is taken out before they are compared."""
    return vectors.sum(axis=0) / np.float32(len(vectors) + _FEW_ANIMALS)


def centred(vectors: Vectors, centre: Vectors) -> Vectors:
    """Vectors from the centre, of length 1."""
    moved = vectors - centre
    return moved / np.sqrt(np.einsum("ij,ij->i", moved, moved))[:, None].clip(1e-9)


def kernel(cosines: Vectors) -> Vectors:
    """How far one animal speaks for another: 1 for the same look, and near 0 for an unrelated one."""
    values = np.float32(SHARPNESS) * cosines
    values -= np.float32(SHARPNESS)
    return np.exp(values, out=values)


@dataclass(frozen=True, eq=False)
class Classifier:
    """Fitted to examples.

    Attributes:
        basis: Some of the examples, in the order of their labels. Those of `labels[i]` begin at `starts[i]`.
        usual_likeness: The median cosine of an example with the nearest other of its name.
    """

    centre: Vectors
    basis: Vectors
    starts: Labels
    labels: Labels
    coefficients: Vectors
    usual_likeness: float
    names: int

    @classmethod
    def fit(cls, vectors: Vectors, labels: Labels, names: int, centre: Vectors) -> Self:
        """`labels` are from 0 to `names` - 1, and the oldest example comes first."""
        used = np.unique(labels)
        rows = [spread(np.flatnonzero(labels == label), _MOST_PER_NAME) for label in used]
        examples = [centred(vectors[own], centre) for own in rows]
        each = _share([len(own) for own in rows], _MOST_BASIS)
        parts = [own[_varied(own, each)] for own in examples]
        basis, known = np.vstack(parts), np.vstack(examples)
        wanted = np.repeat(np.eye(len(used)), [len(own) for own in rows], axis=0)
        between, within = (kernel(some @ basis.T).astype(float) for some in (known, basis))
        system = between.T @ between + RIDGE * within + 1e-6 * np.eye(len(basis))
        coefficients = np.linalg.solve(system, between.T @ wanted).astype(np.float32)
        starts = np.cumsum([0, *map(len, parts)])[:-1]
        neighbours = [_nearest_other(own) for own in parts if len(own) > 1]
        usual_likeness = float(np.median(np.concatenate([_FIRST_GUESS, *neighbours])))
        return cls(centre, basis, starts, used, coefficients, usual_likeness, names)

    def likeness(self, vectors: Vectors) -> tuple[Vectors, Vectors]:
        """The regression's score and the cosine with the nearest example, as `(labels with examples, animals)`."""
        cosines = self.basis @ centred(vectors, self.centre).T
        nearest = np.stack([own.max(axis=0) for own in np.split(cosines, self.starts[1:])])
        return self.coefficients.T @ kernel(cosines), nearest

    def narrowness(self, vectors: Vectors, unnamed: Labels) -> float:
        """How much more the examples are like each other than the `unnamed` rows of the vectors are like them.

        It runs from 0, for a fair sample, to 1. It is high if a person has named only the species that they care
        about, or many look-alikes at once: then other species are likely, though none has been named.
        """
        examples = len(self.basis)
        if examples < 2 or not len(unnamed):
            return 0.0
        others = centred(vectors[spread(unnamed, _MOST_UNNAMED)], self.centre)
        gap = _nearest_other(self.basis).mean() - (others @ self.basis.T).max(axis=1).mean()
        believed = gap * examples / (examples + _FEW_EXAMPLES)
        return float(np.clip(believed / _WHOLLY_NARROW, 0, 1))

    def evidence(self, vectors: Vectors, narrowness: float) -> tuple[Vectors, Vectors, float, float, float]:
        """What the `WEIGHTS` multiply. The more names have been given, the less likely is one more."""
        return *self.likeness(vectors), narrowness, math.log(len(self.labels)), 1.0

    def chances(self, vectors: Vectors, narrowness: float) -> Vectors:
        """`(animals, names)`. A row adds up to less than 1: the rest is the chance of a name that has no example."""
        chances = np.zeros((len(vectors), self.names), np.float32)
        for start in range(0, len(vectors), _ROWS):
            evidence = self.evidence(vectors[start : start + _ROWS], narrowness)
            log_odds = sum(weight * values for weight, values in zip(WEIGHTS, evidence, strict=True))
            too_unlike = np.maximum(self.usual_likeness - _MOST_UNLIKENESS - evidence[1], 0)
            odds = np.exp(log_odds - _UNLIKE_COST * too_unlike)
            chances[start : start + _ROWS, self.labels] = (odds / (1 + odds.sum(axis=0))).T
        return chances


def _nearest_other(vectors: Vectors) -> Vectors:
    """Each vector's cosine with the likest of the rest."""
    return np.sort(vectors @ vectors.T, axis=1)[:, -2]


def spread(rows: Labels, most: int) -> Labels:
    """At most so many of the rows, at even steps from the first to the last."""
    return rows if len(rows) <= most else rows[np.linspace(0, len(rows) - 1, most).astype(int)]


def _share(sizes: list[int], total: int) -> int:
    """The most that each of some groups may have, so that together they stay within a total. It is at least 2."""
    limits = np.arange(2, total + 1)
    return int(limits[np.minimum(sizes, limits[:, None]).sum(axis=1) <= total].max(initial=2))


def _varied(vectors: Vectors, most: int) -> Labels:
    """The most typical vector, and then each time the one least like those taken."""
    if len(vectors) <= most:
        return np.arange(len(vectors))
    chosen = [int((vectors @ vectors.mean(axis=0)).argmax())]
    likeness = vectors @ vectors[chosen[0]]
    while len(chosen) < most:
        chosen.append(int(likeness.argmin()))
        likeness = np.maximum(likeness, vectors @ vectors[chosen[-1]])
    return np.array(chosen)
