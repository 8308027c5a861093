"""`study`: configurations × seeds, trained, tested and tabulated."""

import hashlib
import json
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.datasets import Dataset
from seasight.datasets.dataset import fingerprint
from seasight.detection.manifest import MANIFEST_FILE, Manifest
from seasight.domains.columns import members_of
from seasight.domains.scheme import load_scheme
from seasight.errors import Failure, SeasightError, log
from seasight.evaluation.seeds import over_seeds
from seasight.files import PathLike, read_text
from seasight.notebook import Shown
from seasight.outputs import OutputFolder
from seasight.report.study import study_files
from seasight.studies.study_file import StudyFile, folder_name
from seasight.tables import csv_text
from seasight.training.config import PATH_OPTIONS, TrainingConfig
from seasight.workflows.data import read_pictures
from seasight.workflows.evaluate import evaluate
from seasight.workflows.measuring import measured_levels
from seasight.workflows.split import split
from seasight.workflows.train import train

_SCORES = {"factor": pl.String, "level": pl.String, "class": pl.String, "metric": pl.String, "value": pl.Float64}


@dataclass(frozen=True, eq=False)
class Study(Shown):
    """A study's tables, as they were written.

    Attributes:
        runs: Every figure of every run: `configuration, seed, factor, level, class, metric, value`.
        summary: Their `mean`, `sd` and number of `seeds`, and the `gain` over the configuration before.
        report: The path of `report.html`.
        failures: The files that could not be read.
    """

    runs: pl.DataFrame
    summary: pl.DataFrame
    report: Path
    failures: tuple[Failure, ...]


def study(
    file: PathLike,
    out: PathLike,
    *,
    data: PathLike | Dataset | None = None,
    device: str = "auto",
    images: PathLike | None = None,
) -> Study:
    """Train each configuration with each seed, and score it on the test split. The same call resumes.

    Args:
        file: A study file, `"three-stage-paper"` or `"domain-paper"`.
        out: The folder for the models and tables. Runs that it holds are not repeated.
        data: The data set, in place of the one that the file names.
        device: As in `train`.
        images: The folder of the images, if an annotation file is not near them.
    """
    folder, (plan, home) = OutputFolder(out), StudyFile.read(file)
    folder.require_free("runs.csv", "summary.csv", "report.html")
    scheme = _beside(plan.scheme, home)
    load_scheme(scheme)  # a mistake here must not wait for the first run's end
    dataset = _dataset(plan, home, data, images)
    annotations = fingerprint(dataset.samples)
    pending = [(name, seed) for seed in plan.seeds for name in plan.configurations]
    places = {(name, seed): folder / f"runs/{folder_name(name)}/seed-{seed}" for name, seed in pending}
    jobs = {name: _job(plan, name, annotations) for name in plan.configurations}
    for (name, _), place in places.items():
        if (place / "job.txt").exists() and read_text(place / "job.txt") != jobs[name]:
            raise SeasightError(f"{place} was run with other data or settings. Delete it, or choose another --out.")
    left_out = _left_out(plan, dataset, scheme)
    tables = []
    failures = list(dataset.failures)
    for number, ((name, seed), place) in enumerate(places.items(), 1):
        if not (place / "result.json").exists():
            log.info("Run %d of %d: %s, seed %d.", number, len(places), name, seed)
            OutputFolder(place, used_before=True).write_text("job.txt", jobs[name])
            options = {k: _beside(v, home) if k in PATH_OPTIONS else v for k, v in plan.options_of(name).items()}
            _run(
                _thinned(dataset, left_out[name], "as_many_as" in plan.keys_of(name), seed),
                place,
                options | {"seed": seed, "device": device},
                scheme,
                plan.conf,
            )
        result = json.loads(read_text(place / "result.json"))
        failures += [Failure(*failure) for failure in result["failures"]]
        scores = pl.DataFrame(result["scores"], _SCORES, orient="row")
        tables.append(scores.select(pl.lit(name).alias("configuration"), pl.lit(seed).alias("seed"), pl.all()))
    runs = pl.concat(tables)
    result = Study(
        runs,
        over_seeds(runs, {name: plan.versus(name) for name in plan.configurations}),
        folder / "report.html",
        tuple(dict.fromkeys(failures)),
    )
    folder.write_text("runs.csv", csv_text(runs))
    folder.write_text("summary.csv", csv_text(result.summary))
    for name, text in study_files(plan.title, runs, result.summary, len(dataset.split("test")), result.failures):
        folder.write_text(name, text)
    log.info("Open %s", result.report)
    return result


def _dataset(plan: StudyFile, home: Path, data: PathLike | Dataset | None, images: PathLike | None) -> Dataset:
    if (source := home / Path(plan.data).expanduser() if data is None and plan.data else data) is None:
        raise SeasightError("This study names no data set. Give one as --data.")
    dataset = read_pictures(source, images)
    dataset = split(dataset, ratios=plan.split) if plan.split else dataset
    if not dataset.split("test"):
        raise SeasightError("The data set has no test split. Add `split: [80, 10, 10]` to the study file.")
    return dataset


def _beside(name: Any, home: Path) -> Any:
    """A file named in a study is looked for beside it. Any other value stays as it is."""
    if isinstance(name, list):
        return [_beside(item, home) for item in name]
    return str(home / name) if isinstance(name, str) and (home / name).exists() else name


def _left_out(plan: StudyFile, dataset: Dataset, scheme: str) -> dict[str, NDArray[np.bool_]]:
    """For each configuration, the training and validation images of the level that it names, if it names one."""
    keys = {name: plan.keys_of(name) for name in plan.configurations}
    named = {name: own.get("hold_out") or own.get("as_many_as") for name, own in keys.items()}
    levels = measured_levels(dataset, (), scheme) if any(named.values()) else {}
    learnt = np.array([sample.split != "test" for sample in dataset.samples])
    return {name: learnt & (members_of(str(level), levels) if level else False) for name, level in named.items()}


def _thinned(dataset: Dataset, left_out: NDArray[np.bool_], at_random: bool, seed: int) -> Dataset:
    """Without these images, or without as many others of each split."""
    gone = left_out.copy()
    splits = np.array([sample.split or "" for sample in dataset.samples])
    for name in np.unique(splits) if at_random else ():
        gone[splits == name] = np.random.default_rng(seed).permutation(left_out[splits == name])
    return replace(dataset, samples=tuple(compress(dataset.samples, ~gone)))


def _job(plan: StudyFile, name: str, annotations: str) -> str:
    settings = (
        sorted(TrainingConfig.of(**plan.options_of(name)).model_dump(exclude_unset=True).items()),
        plan.scheme,
        plan.conf,
        annotations,
        *(f"{key} {value}" for key, value in plan.keys_of(name).items() if key in {"hold_out", "as_many_as"}),
    )
    return hashlib.sha256(repr(settings).encode()).hexdigest()


def _run(dataset: Dataset, place: Path, options: dict[str, Any], scheme: str, conf: float | None) -> None:
    """Finish one run. `result.json` is written last."""
    folder = place / "model"
    failures = list[Failure]()
    if not (folder / MANIFEST_FILE).exists():
        failures += train(dataset, folder, report=False, **options).failures
    tested = evaluate(dataset, place / "report", model=folder, split="test", scheme=scheme, conf=conf)
    model = Manifest.read(folder)
    assert model.training
    assert model.speed
    costs = {
        **{f"parameters_{part}": count for part, count in model.training.parameters.items()},
        "parameters_refiner": model.refiner.leaves if model.refiner else 0,
        **{f"milliseconds_{stage}": value for stage, value in model.speed.milliseconds.items()},
        "images_per_second": model.speed.images_per_second,
        "training_minutes": model.training.minutes,
    }
    scores = tested.metrics.select(*_SCORES).rows() + [("all", "all", "all", *pair) for pair in costs.items()]
    unreadable = [(failure.file, failure.reason) for failure in (*failures, *tested.failures)]
    OutputFolder(place).write_text("result.json", json.dumps({"scores": scores, "failures": unreadable}))
