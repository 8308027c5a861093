"""Dealing images into splits: each family whole, and every stratum in proportion."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from seasight.datasets.dataset import Dataset, Sample
from seasight.datasets.duplicates import Ints, families, find_twins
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
        here, change = choice[unit], held - held[unit]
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


def training_and_validation(dataset: Dataset, seed: int, failures: list[Failure]) -> tuple[list[Sample], list[Sample]]:
    """Images to train on and to validate with. None of the first has a twin among the second or the test images.

    Without a validation split, a tenth of the training images are held out, balanced by class. They go as runs
    of neighbours in name order, with their twins: frames of one dive sort together.
    """
    dataset.require_images()
    samples = sorted(dataset.samples, key=lambda sample: sample.name)
    twins = find_twins(samples, failures)
    unreadable = {failure.file for failure in failures}
    readable = np.array([sample.name not in unreadable for sample in samples], bool)
    validation, test = (np.array([sample.split == name for sample in samples], bool) for name in ("val", "test"))
    training, reserved = ~validation & ~test & readable, validation | test
    leaking = np.zeros(len(samples), bool)
    leaking[twins.first[reserved[twins.second]]] = leaking[twins.second[reserved[twins.first]]] = True
    if count := int((leaking & training).sum()):
        log.warning("%d training images are left out, because they have twins in validation or test.", count)
    training &= ~leaking
    if training.any() and not validation.any():
        runs = np.where(training, training.cumsum() // max(training.sum() // _RUNS, 1), -1 - np.arange(len(samples)))
        rows, strata = np.flatnonzero(training), class_strata(samples)
        # Twins can chain the runs into one family. Then the twins alone must do.
        for groups in ((runs,), ()):
            family = families(len(samples), twins, *groups)[rows]
            if np.bincount(family).max() <= len(rows) / 2:
                break
        validation[rows] = deal(family, strata[rows], (1 - _HELD_OUT, _HELD_OUT), seed) == 1
        training &= ~validation
    if not training.any() or not (validation & readable).any():
        raise SeasightError(
            "Training needs images for 'train' and for 'val' that are not twins of each other, and this data set "
            "has too few. `seasight check` shows the twins."
        )
    return [samples[i] for i in np.flatnonzero(training)], [samples[i] for i in np.flatnonzero(validation & readable)]
