"""`evaluate`: where a detector fails, and whether the gaps are real."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import polars as pl

from seasight.boxes import Boxes, check_conf
from seasight.datasets import Dataset
from seasight.datasets.dataset import split_named
from seasight.domains.columns import choose_factors, image_columns, independent_units, read_columns
from seasight.domains.scheme import Scheme, load_scheme
from seasight.errors import Failure, SeasightError, log
from seasight.evaluation import match
from seasight.evaluation.analysis import analyse
from seasight.evaluation.findings import Finding, findings
from seasight.evaluation.subsets import ALL, MIN_GROUPS
from seasight.files import PathLike, existing
from seasight.notebook import Shown
from seasight.outputs import OutputFolder
from seasight.report.evaluation import Evaluated, Setting, evaluation_files
from seasight.tables import csv_text, plain_name
from seasight.workflows.data import read_pictures
from seasight.workflows.label import graded
from seasight.workflows.measuring import level_columns
from seasight.workflows.predicting import distinct_names, read_prediction_files, run_models

_TABLES = ("metrics", "gaps", "effects", "comparisons")
_MAX_CLASSES = 500
_MAX_RESAMPLES = 20_000


@dataclass(frozen=True, eq=False)
class Evaluation(Shown):
    """An evaluation's tables, as they were written. `docs/evaluation.md` describes their columns.

    Attributes:
        metrics: Each figure, with its interval, for the whole set and every level, overall and per class.
        gaps: Between the levels of each factor.
        effects: The same, with the other factors and the class held fixed.
        comparisons: Between models.
        findings: What the tables show, in sentences.
        notes: What was left out or could not be measured.
        failures: The files that could not be read.
        figures, report: The SVG files and the page, if there was a folder to write them to.
    """

    metrics: pl.DataFrame
    gaps: pl.DataFrame
    effects: pl.DataFrame
    comparisons: pl.DataFrame
    findings: tuple[Finding, ...]
    notes: tuple[str, ...]
    failures: tuple[Failure, ...]
    figures: tuple[Path, ...] = ()
    report: Path | None = None

    def by_level(self, metric: str = "map50") -> pl.DataFrame:
        """The per-domain table: a row per level, and each model's value of one metric, with its `_low` and `_high`."""
        rows = self.metrics.filter(pl.col("class") == ALL, metric=metric)
        if rows.is_empty():
            raise SeasightError(
                f"There is no metric '{metric}'. Choose {', '.join(self.metrics['metric'].unique().sort())}."
            )
        table = rows["factor", "level", "images", "objects"].unique(maintain_order=True)
        for (model,), own in rows.group_by("model", maintain_order=True):
            name = f"model {model}" if model in table.columns else model
            named = own.select("factor", "level", **{name: "value", f"{name}_low": "low", f"{name}_high": "high"})
            table = table.join(named, ["factor", "level"], "left", maintain_order="left")
        return table

    def _parts(self) -> dict[str, Any]:
        main = {"by_level()": self.by_level(), "figures[0]": next(iter(self.figures), None)}
        return main | {name: getattr(self, name) for name in ("findings", "notes", "failures", "report")}


def evaluate(
    data: PathLike | Dataset,
    out: PathLike | None = None,
    *,
    predictions: PathLike | Sequence[PathLike] = (),
    model: PathLike | Sequence[PathLike] = (),
    labels: PathLike | None = None,
    metadata: PathLike | None = None,
    factors: Sequence[str] = (),
    group: str | None = None,
    split: str | None = None,
    conf: float | None = None,
    scheme: PathLike | Scheme = "default",
    resamples: int = 1000,
    seed: int = 0,
    device: str = "cpu",
    images: PathLike | None = None,
) -> Evaluation:
    """Score detectors on a data set, as a whole and in each level of each domain factor.

    Args:
        data: The annotated data set.
        out: A folder for `report.html`, the tables and the figures.
        predictions: One or more files of predictions, or folders of YOLO prediction files.
        model: One or more models to run. Two or more of these and `predictions` are compared.
        labels: A CSV file of domain labels. Without it, the images are labelled under `scheme`.
        metadata: A CSV file with `image_file` and columns of your own, such as site or camera.
        factors: Use only these factors. The default is all, own columns included.
        group: A column whose images are not independent, such as the dive; or `"folder"`.
        split: `"train"`, `"val"`, `"test"` or `"all"`. The default is test, else val, else all.
        conf: The threshold for precision, recall and counts. The default is a model's own, and 0.5 for predictions.
        scheme: For labelling the images.
        resamples: For the bootstrap.
        seed: For the bootstrap.
        device: Where a model runs, as in `Detector`.
        images: The folder of the images, if an annotation file is not near them.
    """
    folder = None if out is None else OutputFolder(out)
    if folder:
        folder.require_free("report.html", *(f"{name}.csv" for name in _TABLES))
    files = [existing(file) for file in _listed(predictions)]
    models = _listed(model)
    _check(files, models, conf, resamples)
    tables = read_columns(labels, metadata)
    whole = read_pictures(data, images)
    if len(whole.classes) > _MAX_CLASSES or ALL in whole.classes:
        raise SeasightError(
            f"At most {_MAX_CLASSES} classes can be evaluated, none of them called '{ALL}'. "
            "Use convert --classes or --rename."
        )
    dataset, split = _choose_split(whole, split)
    _require_objects(dataset)
    entries = read_prediction_files(dataset, whole, files)
    failures = list[Failure]()
    has_images = any(sample.path.is_file() for sample in dataset.samples)
    labelling = load_scheme(scheme) if labels is None and has_images else None
    run, measurements = run_models(dataset, models, device, labelling, failures)
    if models:  # an image that a model never saw is not one in which it found nothing
        unreadable = {failure.file for failure in failures}
        dataset = replace(dataset, samples=tuple(sample for sample in dataset.samples if sample.name not in unreadable))
        _require_objects(dataset)
    found = dict(zip(distinct_names([*files, *map(Path, models)]), entries + run, strict=True))
    names, notes = [sample.name for sample in dataset.samples], [note for p, _ in found.values() for note in p.notes]
    columns = {}
    if labelling and measurements is not None:
        levels = graded(measurements, labelling, ()).table
        columns = level_columns(levels, names)
        if folder:
            folder.write_text("labels.csv", csv_text(levels))
    elif labels is None:
        failures.append(Failure("the images", "none was found, so they have no levels; give --images or --labels"))
        log.error("%s", failures[-1])
    columns |= image_columns(names, tables, notes)
    unit = independent_units(names, columns, group, notes)
    if group and (groups := int(unit.max()) + 1) < MIN_GROUPS:
        notes.append(
            f"There are no intervals, because {group} has only {groups} values, and resampling needs {MIN_GROUPS}. "
            f"Group by something finer, such as the dive, and compare them with --factor {group}. The intervals then "
            "hold for these ones alone, and not for a new one."
        )
    chosen = choose_factors(columns, [plain_name(name).removesuffix("_category") for name in factors])
    truths = [sample.boxes for sample in dataset.samples]
    nothing = Boxes.of([], [], dataset.classes)
    detectors = {}
    for name, (joined, threshold) in found.items():
        boxes = [joined.boxes.get(image, nothing) for image in names]
        detectors[name] = Evaluated(boxes, match(truths, boxes), threshold if conf is None else conf)
    for note in notes:
        log.warning("%s", note)
    analysis = analyse(
        {n: (e.matches, e.conf) for n, e in detectors.items()}, dataset.classes, chosen, unit, resamples, seed
    )
    tabled = {name: getattr(analysis, name) for name in _TABLES}
    result = Evaluation(
        **tabled, findings=tuple(findings(analysis)), notes=tuple(notes), failures=(*dataset.failures, *failures)
    )
    if folder:
        for name, table in tabled.items():
            folder.write_text(f"{name}.csv", csv_text(table))
        setting = Setting(
            split, group, labelling.label if labelling else None, resamples, result.notes, result.failures
        )
        figures = []
        for name, text in evaluation_files(analysis, result.findings, dataset, detectors, setting):
            folder.write_text(name, text)
            if name.endswith(".svg"):
                figures.append(folder / name)
        result = replace(result, figures=tuple(figures), report=folder / "report.html")
    for row in analysis.metrics.filter(pl.col("class") == ALL, factor=ALL, metric="map50").to_dicts():
        log.info("%s: mAP50 %.3f on %d images (split: %s).", row["model"], row["value"], row["images"], split)
    if folder:
        log.info("Open %s", folder / "report.html")
    return result


def _listed(value: PathLike | Sequence[PathLike]) -> list[PathLike]:
    return [value] if isinstance(value, str | os.PathLike) else list(value)


def _check(files: list[Path], models: list[PathLike], conf: float | None, resamples: int) -> None:
    if not files and not models:
        raise SeasightError("There is nothing to evaluate. Give --predictions FILE or --model M.")
    check_conf(conf)
    if not 100 <= resamples <= _MAX_RESAMPLES:
        raise SeasightError(f"--resamples must lie from 100 to {_MAX_RESAMPLES:,}, not {resamples}.")


def _require_objects(dataset: Dataset) -> None:
    if not any((~sample.boxes.crowd).any() for sample in dataset.samples):
        raise SeasightError("The images that could be read hold no annotated objects, so there is nothing to score.")


def _choose_split(dataset: Dataset, wanted: str | None) -> tuple[Dataset, str]:
    """One split, in the order of its COCO ids, which is how pycocotools breaks ties between scores."""
    present = [name for name in ("test", "val", "train") if dataset.split(name)]
    name = next((n for n in present if n != "train"), ALL) if wanted is None else split_named(wanted) or wanted.lower()
    if name != ALL and name not in present:
        raise SeasightError(f"The data set has no split '{wanted}'. Choose {', '.join([*present, ALL])}.")
    samples = (dataset if name == ALL else dataset.split(name)).samples
    if not samples:
        raise SeasightError("The data set has no image that could be read.")
    return replace(dataset, samples=tuple(sorted(samples, key=lambda s: (s.id or "").zfill(24)))), name
