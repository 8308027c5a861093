"""Names from a few examples: kernel ridge regression on the vectors, with calibrated chances."""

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
_ROWS = 1024  # at a time, so that they stay in the processor's cache
# A name's log odds against one that nobody has given yet. `benchmarks/naming_calibration.py` fits these.
WEIGHTS = np.array([6.9, 1.1, -2.15], np.float32)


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
        rows = [_spread(np.flatnonzero(labels == label), _MOST_PER_NAME) for label in used]
        examples = [centred(vectors[own], centre) for own in rows]
        each = _share([len(own) for own in rows], _MOST_BASIS)
        parts = [own[_varied(own, each)] for own in examples]
        basis, known = np.vstack(parts), np.vstack(examples)
        wanted = np.repeat(np.eye(len(used)), [len(own) for own in rows], axis=0)
        between, within = (kernel(some @ basis.T).astype(float) for some in (known, basis))
        system = between.T @ between + RIDGE * within + 1e-6 * np.eye(len(basis))
        coefficients = np.linalg.solve(system, between.T @ wanted).astype(np.float32)
        starts = np.cumsum([0, *map(len, parts)])[:-1]
        neighbours = [np.sort(own @ own.T, axis=1)[:, -2] for own in parts if len(own) > 1]
        usual_likeness = float(np.median(np.concatenate([_FIRST_GUESS, *neighbours])))
        return cls(centre, basis, starts, used, coefficients, usual_likeness, names)

    def likeness(self, vectors: Vectors) -> tuple[Vectors, Vectors]:
        """The regression's score and the cosine with the nearest example, as `(labels with examples, animals)`."""
        cosines = self.basis @ centred(vectors, self.centre).T
        nearest = np.stack([own.max(axis=0) for own in np.split(cosines, self.starts[1:])])
        return self.coefficients.T @ kernel(cosines), nearest

    def chances(self, vectors: Vectors) -> Vectors:
        """`(animals, names)`. A row adds up to less than 1: the rest is the chance of a name that has no example."""
        chances = np.zeros((len(vectors), self.names), np.float32)
        for start in range(0, len(vectors), _ROWS):
            regression, nearest = self.likeness(vectors[start : start + _ROWS])
            log_odds = WEIGHTS[0] * regression + WEIGHTS[1] * nearest + WEIGHTS[2]
            too_unlike = np.maximum(self.usual_likeness - _MOST_UNLIKENESS - nearest, 0)
            odds = np.exp(log_odds - _UNLIKE_COST * too_unlike)
            chances[start : start + _ROWS, self.labels] = (odds / (1 + odds.sum(axis=0))).T
        return chances


def _spread(rows: Labels, most: int) -> Labels:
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
