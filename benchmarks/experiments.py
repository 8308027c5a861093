"""Run the URPC studies that docs/experiments.md reports: name some, or none for all. The same command resumes."""

import shutil
import sys
from dataclasses import replace
from pathlib import Path

import polars as pl
import yaml
from harness import DATA, HERE, WORK, made

import seasight
from seasight.cli.running import show_messages
from seasight.tables import write_csv

STUDIES = "generalisation", "domain_aware", "distillation"


def distillation(urpc: seasight.Dataset) -> tuple[seasight.Dataset, dict]:
    """A quarter of the training images keep their boxes, and the rest are footage. Both students see as many views."""
    training = urpc.split("train").samples
    hidden = [sample for number, sample in enumerate(training) if number % 4]
    few = replace(urpc, samples=tuple(sample for sample in urpc.samples if sample not in hidden))

    def footage(folder: Path) -> None:
        folder.mkdir()
        for sample in hidden:
            shutil.copy(sample.path, folder)

    if not ((teacher := WORK / "models/teacher") / "model.json").exists():
        seasight.train(few, teacher, epochs=60, refiner=False, report=False)
    taught = {"epochs": 20, "teacher": str(teacher), "unlabelled": str(made("inputs/unlabelled", footage))}
    return few, {
        "title": "Distillation on URPC, with a quarter of its boxes",
        "seeds": [1, 2, 3],
        "options": {"preset": "nano", "yolo": "mobile"},
        "configurations": {"Alone": {"epochs": 80}, "Taught": taught},
    }


show_messages()
for name in sys.argv[1:] or STUDIES:
    data, file = seasight.read_dataset(DATA / "urpc"), HERE / "studies" / f"{name}.yaml"
    if name == "distillation":
        data, plan = distillation(data)
        (file := WORK / "distillation.yaml").write_text(yaml.safe_dump(plan, sort_keys=False))
    summary = seasight.study(file, WORK / "studies" / name, data=data).summary
    kept = summary.filter(
        pl.col("class") == "all", pl.col("metric").is_in(["map50", "map50_95", "precision", "recall"])
    )
    write_csv(kept.drop("class").with_columns(pl.col(pl.Float64).round(4)), HERE / "results" / f"{name}.csv")
