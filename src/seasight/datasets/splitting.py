"""Dealing images into splits: each family whole, and every stratum in proportion."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from seasight.datasets.dataset import Dataset, Sample
from seasight.datasets.duplicates import Ints, families, find_duplicates, fingerprints
from seasight.errors import Failure, SeasightError, log

_HELD_OUT = 0.1
_RUNS = 60
_PASSES = 4
_FEW_FAMILIES = 1000

Floats = NDArray[np.float64]


def deal(family: Ints, strata: Floats, shares: Sequence[float], seed: int) -> Ints:
    """The split of each image. A split is empty only if its share is 0, or there are fewer families than splits.

    Each family in turn, the largest first, goes where it brings the splits' shares of the images and of every
    stratum closest to their targets. Then each is dealt again a few times, with all the others in place.

    Args:
        family: `(images,)` numbers that images which must stay together share.
        strata: `(images, strata)` what each image holds: objects of each class, and 1 for each of its levels.
    """
    _, member_of = np.unique(family, return_inverse=True)
    held = np.zeros((member_of.max() + 1, 1 + strata.shape[1]))
    np.add.at(held, member_of, np.column_stack([np.ones(len(family)), strata]))
    held /= np.maximum(held.sum(axis=0), 1e-12)
    held[:, 0] *= np.sqrt(held.shape[1])  # the number of images weighs as much as all the strata together
    target = np.divide(shares, sum(shares))
    usable = np.flatnonzero(target)
    sizes = np.square(held).sum(axis=1)
    # Without the jitter, every seed would give nearly the same split.
    order = np.argsort(-sizes * np.random.default_rng(seed).lognormal(0, 1, len(held))).tolist()
    excess, choice = np.zeros((len(usable), held.shape[1])), np.zeros(len(held), np.int64)
    for turn in range(_PASSES):
        for unit in order:
            if turn:
                excess[choice[unit]] -= held[unit]
            else:
                excess -= target[usable, None] * held[unit]
            choice[unit] = ((2 * excess @ held[unit] + sizes[unit]) / target[usable]).argmin()
            excess[choice[unit]] += held[unit]
    if len(held) <= _FEW_FAMILIES:
        _swap(held, choice, excess, target[usable], order * _PASSES)
    for empty in sorted(set(range(len(usable))) - set(choice.tolist())):
        if len(spare := np.flatnonzero(np.bincount(choice)[choice] > 1)):
            choice[spare[held[spare, 0].argmin()]] = empty
    return usable[choice][member_of]


def _swap(held: Floats, choice: Ints, excess: Floats, target: Floats, order: list[int]) -> None:
    """Let each family trade places with the one that gains most. Among few families, single moves get stuck."""
    for unit in order:
        here = choice[unit]
        change = held - held[unit]
        size = np.square(change).sum(axis=1)
        cost = (size + 2 * change @ excess[here]) / target[here]
        cost += (size - 2 * (change * excess[choice]).sum(axis=1)) / target[choice]
        if cost[other := cost.argmin()] < -1e-12:
            excess[here] += change[other]
            excess[choice[other]] -= change[other]
            choice[unit], choice[other] = choice[other], here


def class_strata(samples: Sequence[Sample]) -> Floats:
    """`(images, classes)` numbers of objects."""
    return np.array([np.bincount(s.boxes.class_id, minlength=len(s.boxes.classes)) for s in samples], np.float64)


@dataclass(frozen=True, eq=False)
class Parts:
    """A data set's readable images, in name order. No training image has a near-duplicate among the others.

    Attributes:
        held_out: The validation images were cut from the training split.
        family: A number for each training image, which near-duplicates share.
        reserved: The fingerprints of the validation and test images.
    """

    training: list[Sample]
    validation: list[Sample]
    test: list[Sample]
    held_out: bool
    family: Ints
    reserved: NDArray[np.float32]


def leak_free_parts(dataset: Dataset, seed: int, failures: list[Failure]) -> Parts:
    """Part a data set for training. Without a validation split, a tenth of the training images are held out."""
    dataset.require_images()
    samples = sorted(dataset.samples, key=lambda sample: sample.name)
    vectors = fingerprints(samples, failures)
    duplicates = find_duplicates(samples, vectors)
    unreadable = {failure.file for failure in failures}
    readable = np.array([sample.name not in unreadable for sample in samples], bool)
    validation, test = (np.array([sample.split == name for sample in samples], bool) for name in ("val", "test"))
    training, reserved = ~validation & ~test & readable, validation | test
    leaking = np.zeros(len(samples), bool)
    leaking[duplicates.first[reserved[duplicates.second]]] = True
    leaking[duplicates.second[reserved[duplicates.first]]] = True
    if count := int((leaking & training).sum()):
        log.warning("%d training images are left out, because they have near-duplicates in validation or test.", count)
    training &= ~leaking
    family = families(len(samples), duplicates)
    held_out = not validation.any()
    if training.any() and held_out:
        validation[training] = _held(_chosen(samples, training), family[training], _HELD_OUT, seed)
        training &= ~validation
    if not training.any() or not (validation & readable).any():
        raise SeasightError(
            "Training needs images for 'train' and for 'val' that are not near-duplicates of each other, and this "
            "data set has too few. `seasight check` shows the near-duplicates."
        )
    parts = (_chosen(samples, members & readable) for members in (training, validation, test))
    return Parts(next(parts), next(parts), next(parts), held_out, family[training], vectors[validation | test])


def hold_out(parts: Parts, share: float, seed: int) -> tuple[list[Sample], list[Sample]]:
    """The training images in two: the rest, and about this share of them."""
    held = _held(parts.training, parts.family, share, seed)
    if held.all() or not held.any():
        raise SeasightError("The training images are too few, or too alike, to spare some for the refiner.")
    return _chosen(parts.training, ~held), _chosen(parts.training, held)


def _held(samples: Sequence[Sample], family: Ints, share: float, seed: int) -> NDArray[np.bool_]:
    """A share of the images, balanced by class: whole runs of neighbours (as a dive's frames are) and families."""
    runs = np.arange(1, len(samples) + 1) // max(len(samples) // _RUNS, 1)
    joined = families(len(samples), None, family, runs)
    chained = np.bincount(joined).max() > len(samples) / 2  # near-duplicates can link the runs; then they alone must do
    return deal(family if chained else joined, class_strata(samples), (1 - share, share), seed) == 1


def _chosen(samples: Sequence[Sample], members: NDArray[np.bool_]) -> list[Sample]:
    return [samples[i] for i in np.flatnonzero(members).tolist()]
