"""`check`: an audit of a data set."""

from dataclasses import dataclass

import polars as pl

from seasight.boxes import Boxes
from seasight.datasets import Dataset, Sample
from seasight.datasets.audit import BoxFault, box_faults, lookalikes
from seasight.datasets.dataset import UNKNOWN_SIZE, split_of
from seasight.datasets.duplicates import Duplicates, find_duplicates, fingerprints
from seasight.datasets.reading import Options
from seasight.domains.balance import balance_table
from seasight.errors import Failure, log
from seasight.files import PathLike, existing
from seasight.media import find_sources
from seasight.notebook import Shown
from seasight.outputs import OutputFolder
from seasight.report.check import check_page
from seasight.tables import csv_text
from seasight.workflows.data import recognise
from seasight.workflows.measuring import measured_levels

_TABLES = ("duplicates", "problems", "balance")


@dataclass(frozen=True, eq=False)
class Audit(Shown):
    """What `check` found.

    Attributes:
        duplicates: `first, second, similarity, first_split, second_split`, pairs across splits first.
        problems: `file, problem, detail`, for unreadable files, faulty boxes and lookalike class names.
        balance: `factor, level, split, images, objects`. Classes are the factor `class`.
        failures: The files that could not be read.
    """

    duplicates: pl.DataFrame
    problems: pl.DataFrame
    balance: pl.DataFrame
    failures: tuple[Failure, ...]


def check(data: PathLike | Dataset, out: PathLike | None = None, *, images: PathLike | None = None) -> Audit:
    """Decode every image, and look for faulty boxes, lookalike class names, imbalance and near-duplicates.

    Args:
        data: A data set, or a folder of plain images.
        out: A folder for `report.html`, `duplicates.csv`, `problems.csv` and `balance.csv`.
        images: The folder of the images, if an annotation file is not near them.
    """
    folder = None if out is None else OutputFolder(out)
    if folder:
        folder.require_free("report.html", *(f"{name}.csv" for name in _TABLES))
    dataset = data if isinstance(data, Dataset) else _read(data, images)
    failures = list(dataset.failures)
    duplicates = find_duplicates(dataset.samples, fingerprints(dataset.samples, failures))
    faults = list(box_faults(dataset))
    names = lookalikes(dataset.classes)
    balance = balance_table(dataset, measured_levels(dataset, {failure.file for failure in failures}))
    audit = Audit(_pairs(dataset, duplicates), _problems(failures, faults, names), balance, tuple(failures))
    across = audit.duplicates.filter(pl.col("first_split").ne_missing(pl.col("second_split")))
    log.info(
        "Problems: %d. Pairs of near-duplicates: %d, of which across splits: %d.",
        len(audit.problems),
        len(audit.duplicates),
        len(across),
    )
    if folder:
        for name in _TABLES:
            folder.write_text(f"{name}.csv", csv_text(getattr(audit, name)))
        folder.write_text("report.html", check_page(dataset, audit.duplicates, balance, faults, names, failures))
        log.info("Open %s", folder / "report.html")
    return audit


def _read(data: PathLike, images: PathLike | None) -> Dataset:
    path = existing(data)
    if (dataset := recognise(path, Options(None if images is None else existing(images)))) is not None:
        return dataset
    log.warning("No annotations were found in %s, so only its images are checked.", data)
    nothing = Boxes.of([], [], ())
    return Dataset(
        (), tuple(Sample(s.name, s.path, UNKNOWN_SIZE, nothing, split_of(s.name, path)) for s in find_sources(path))
    )


def _pairs(dataset: Dataset, duplicates: Duplicates) -> pl.DataFrame:
    names = pl.Series([sample.name for sample in dataset.samples], dtype=pl.String)
    splits = pl.Series([sample.split for sample in dataset.samples], dtype=pl.String)
    table = pl.DataFrame(
        {
            "first": names.gather(duplicates.first),
            "second": names.gather(duplicates.second),
            "similarity": duplicates.similarity.astype(float).round(3),
            "first_split": splits.gather(duplicates.first),
            "second_split": splits.gather(duplicates.second),
        }
    )
    return table.sort(pl.col("first_split").eq_missing(pl.col("second_split")), maintain_order=True)


def _problems(failures: list[Failure], faults: list[BoxFault], names: list[tuple[str, str]]) -> pl.DataFrame:
    rows: list[tuple[str | None, str, str]] = [(failure.file, "unreadable", failure.reason) for failure in failures]
    rows += [(None, "lookalike classes", f"{first} | {second}") for first, second in names]
    for fault in faults:
        for name, corners in zip(fault.boxes.class_name, fault.boxes.xyxy.tolist(), strict=True):
            rows.append((fault.sample.name, f"box {fault.kind}", "{} at {:g} {:g} {:g} {:g}".format(name, *corners)))
    return pl.DataFrame(rows, dict.fromkeys(("file", "problem", "detail"), pl.String), orient="row")
