"""The sets of images that are scored: the whole, and each level of each factor."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from seasight.domains.factors import ordered_levels
from seasight.evaluation.matching import Floats, Ints, Mask

ALL = "all"
MIN_IMAGES = 15
MIN_OBJECTS = 25
MIN_GROUPS = 8


@dataclass(frozen=True, eq=False)
class Subset:
    """The images of one level. Arrays by class have all classes together first, then each class.

    Attributes:
        members: `(images,)` which images belong.
        objects: By class.
        holders: By class, the number of independent units (groups, or else images) that hold such an object.
        units: The number of independent units.
        effective_holders, effective_units: The same, lowered where a few units hold most of the objects or images.
    """

    factor: str
    level: str
    members: Mask
    images: int
    objects: Ints
    holders: Ints
    units: int
    effective_holders: Floats
    effective_units: float

    @property
    def enough_images(self) -> bool:
        """Whether figures per image get an interval."""
        return self.images >= MIN_IMAGES and self.units >= MIN_GROUPS

    @property
    def enough_objects(self) -> Mask:
        """By class, whether figures that rest on objects get an interval."""
        return (self.objects >= MIN_OBJECTS) & (self.holders >= MIN_GROUPS) & self.enough_images


def make_subsets(factors: Mapping[str, Sequence[str]], objects: Ints, unit: Ints) -> list[Subset]:
    """The whole set, then every level that occurs, in the paper's order where it has one.

    Args:
        factors: Each image's level of each factor.
        objects: `(images, classes)`.
        unit: `(images,)` the independent unit of each image, numbered from 0.
    """
    subsets = [_subset(ALL, ALL, np.ones(len(unit), bool), objects, unit)]
    for factor, column in factors.items():
        subsets += [_subset(factor, *level, objects, unit) for level in ordered_levels(factor, column).items()]
    return subsets


def _subset(factor: str, level: str, members: Mask, objects: Ints, unit: Ints) -> Subset:
    columns = np.vstack([np.ones(members.sum()), objects[members].sum(axis=1), objects[members].T])
    per_unit = np.array([np.bincount(unit[members], column) for column in columns])
    totals = per_unit.sum(axis=1)
    units = np.count_nonzero(per_unit, axis=1)
    effective = totals**2 / np.maximum(np.square(per_unit).sum(axis=1), 1)  # Kish's effective sample size
    return Subset(
        factor,
        level,
        members,
        int(totals[0]),
        totals[1:].astype(np.int64),
        units[1:],
        int(units[0]),
        effective[1:],
        float(effective[0]),
    )
