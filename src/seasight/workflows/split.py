"""`split`: training, validation and test images that share no near-duplicate and no group."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from seasight.datasets import Dataset
from seasight.datasets.dataset import SPLITS
from seasight.datasets.duplicates import Ints, families, find_duplicates, fingerprints
from seasight.datasets.splitting import class_strata, deal
from seasight.datasets.writers import format_for, writer
from seasight.domains.columns import choose_factors, image_columns, independent_units, members_of, read_columns
from seasight.domains.factors import ordered_levels
from seasight.errors import SeasightError, log
from seasight.files import PathLike, refuse_overwriting
from seasight.tables import plain_name
from seasight.workflows.data import read_dataset
from seasight.workflows.measuring import measured_levels

_DROPPED = -1
_WIDE_OF_THE_MARK = 0.05


def split(
    data: PathLike | Dataset,
    out: PathLike | None = None,
    *,
    to: str | None = None,
    ratios: Sequence[float] = (80, 10, 10),
    group: str | None = None,
    hold_out: str | None = None,
    labels: PathLike | None = None,
    metadata: PathLike | None = None,
    seed: int = 0,
    link: bool = False,
    images: PathLike | None = None,
) -> Dataset:
    """Give every image a new split. Near-duplicates and groups stay together, and classes and levels are balanced.

    Args:
        data: The annotated data set. Any splits that it has are forgotten.
        out: Where to write the result: a `.json` or `.csv` file, or a new folder for a YOLO data set.
        to: Another format for `out`, as in `convert`.
        ratios: The sizes of train, val and test.
        group: A column whose images stay together, such as the dive; or `"folder"`.
        hold_out: `"factor=level"`. That level becomes the test split, and the rest is dealt to train and val.
        labels: A CSV file of domain labels. Without it, the images are labelled under the default scheme.
        metadata: A CSV file with `image_file` and columns of your own, to group, balance or hold out by.
        seed: Another seed gives another split.
        link: Link to the images where a format holds them, instead of copying.
        images: The folder of the images, if an annotation file is not near them.
    """
    if len(ratios) != len(SPLITS) or not all(0 <= ratio < np.inf for ratio in ratios) or not ratios[0]:
        raise SeasightError("--ratios takes three sizes, for train, val and test, such as 80/10/10.")
    write = None if out is None else writer(out, format_for(out, to), link)
    refuse_overwriting(
        out, [item for item in (data, labels, metadata) if item is not None and not isinstance(item, Dataset)]
    )
    tables = read_columns(labels, metadata)
    dataset = data if isinstance(data, Dataset) else read_dataset(data, images)
    dataset.require_images()
    failures = list(dataset.failures)
    duplicates = find_duplicates(dataset.samples, fingerprints(dataset.samples, failures))
    unreadable = {failure.file for failure in failures}
    readable = np.array([sample.name not in unreadable for sample in dataset.samples], bool)
    if not readable.any():
        raise SeasightError("No image could be read, so there is nothing to split.")
    names = [sample.name for sample in dataset.samples]
    notes = list[str]()
    columns = {} if labels else measured_levels(dataset, unreadable)
    columns |= image_columns(names, tables, notes)
    family = families(len(dataset), duplicates, independent_units(names, columns, group, notes))
    for note in notes:
        log.warning("%s", note)
    factors = choose_factors({name: values for name, values in columns.items() if name != plain_name(group or "")}, ())
    levels = [members for factor, column in factors.items() for members in ordered_levels(factor, column).values()]
    strata = np.column_stack([class_strata(dataset.samples), *levels])
    choice = np.full(len(dataset), _DROPPED)
    free = readable
    shares = list(ratios)
    if hold_out:
        held = members_of(hold_out, columns) & readable
        choice[held], free, shares[2] = SPLITS.index("test"), readable & ~np.isin(family, family[held]), 0
        if between := int((readable & ~held & ~free).sum()):
            log.warning("%d images are left out: each has a near-duplicate or a group in the held-out level.", between)
    if not free.any():
        raise SeasightError(f"Holding out {hold_out} leaves nothing to train on.")
    choice[free] = deal(family[free], strata[free], shares, seed)
    _summarise(choice, free, family, shares)
    pairs = zip(dataset.samples, choice.tolist(), strict=True)
    samples = tuple(replace(sample, split=SPLITS[place]) for sample, place in pairs if place != _DROPPED)
    result = replace(dataset, samples=samples, failures=tuple(failures))
    if write:
        write(result)
        log.info("Wrote %s.", out)
    return result


def _summarise(choice: Ints, dealt: np.ndarray, family: Ints, shares: list[float]) -> None:
    log.info("%s.", ", ".join(f"{name}: {(choice == place).sum():,} images" for place, name in enumerate(SPLITS)))
    reached = np.bincount(choice[dealt], minlength=len(SPLITS)) / dealt.sum()
    if np.abs(reached - np.divide(shares, sum(shares))).max() > _WIDE_OF_THE_MARK:
        log.warning(
            "The sizes are not as asked, because near-duplicates and groups stay together: "
            "they form %d clusters, and the largest has %d images.",
            len(np.unique(family[dealt])),
            np.bincount(family[dealt]).max(),
        )
