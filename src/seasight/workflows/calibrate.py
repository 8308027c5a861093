"""`calibrate`: fit a scheme to a data set, and to a person's labels."""

import os
from dataclasses import dataclass

import polars as pl

from seasight.datasets import Dataset
from seasight.datasets.names import rows_for
from seasight.domains import label_files
from seasight.domains.calibration import MIN_IMAGES, Agreement, fit_factor, fit_ranges
from seasight.domains.factors import LEVELS, UNKNOWN, level_column
from seasight.domains.label_files import KEY
from seasight.domains.scheme import Scheme, load_scheme
from seasight.errors import Failure, SeasightError, log
from seasight.files import PathLike, existing, output_file, refuse_overwriting
from seasight.media import Media
from seasight.notebook import Shown
from seasight.workflows.label import label


@dataclass(frozen=True, eq=False)
class Calibration(Shown):
    """A fitted scheme, its agreement with the labels for each factor that had enough, and unreadable files."""

    scheme: Scheme
    agreement: tuple[Agreement, ...]
    failures: tuple[Failure, ...]


def calibrate(
    data: Media | Dataset,
    out: PathLike | None = None,
    *,
    labels: PathLike | None = None,
    scheme: PathLike | Scheme = "default",
) -> Calibration:
    """Fit a scheme's ranges to all the images, and its weights and thresholds to those that a person has labelled.

    Args:
        data: Anything that `label` takes. To calibrate with depth or a model's boxes, give the table that
            `label` wrote with them.
        out: A `.yaml` file to write the scheme to. Its name becomes the scheme's.
        labels: A CSV file with `image_file` and a column for each factor to fit, such as `visibility`. About 100
            images are enough, and cells may be empty. Without it, only the ranges are fitted.
        scheme: The scheme to start from. Its working size, and whatever is not fitted, carry over.
    """
    file = None if out is None else output_file(out, ".yaml", ".yml")
    refuse_overwriting(file, [given for given in (data, labels) if isinstance(given, str | os.PathLike)])
    start = load_scheme(scheme)
    given = None if labels is None else label_files.levels(label_files.read_labels(existing(labels)), strict=True)
    if given is not None and given.width == 1:
        raise SeasightError(f"{labels} has no column for a factor. Name one {', '.join(LEVELS)}.")
    measured = label(data, scheme=start)
    table = measured.table
    if len(table) < MIN_IMAGES:
        raise SeasightError(f"Calibration needs at least {MIN_IMAGES} images, and there are {len(table)}.")
    fitted = fit_ranges(start, table).model_copy(update={"name": file.stem if file else "calibrated"})
    log.info("Fitted the ranges to %d images.", len(table))
    agreement = []
    if given is not None and labels is not None:
        rows = pl.Series(rows_for(table[KEY].to_list(), given[KEY], existing(labels)), dtype=pl.UInt32)
        if strays := sorted(set(range(len(given))) - set(rows)):
            log.warning("%d labelled images are not in the data, such as %s.", len(strays), given[KEY][strays[0]])
        for factor in (factor for factor in LEVELS if level_column(factor) in given.columns):
            truth = given[level_column(factor)].gather(rows).fill_null(UNKNOWN)
            fitted, result = fit_factor(fitted, start, factor, table, truth)
            if result:
                agreement.append(result)
                log.info("%s", result)
            elif (truth != UNKNOWN).any():
                log.warning(
                    "%s was not fitted: it needs %d labelled, measurable images, of two levels or more.",
                    factor.capitalize(),
                    MIN_IMAGES,
                )
    if file:
        fitted.save(file)
        log.info("Wrote %s. Use it as: seasight label DATA --out labels.csv --scheme %s", out, out)
    return Calibration(fitted, tuple(agreement), measured.failures)
