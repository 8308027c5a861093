"""Lateef and Abdul Jabbar's ablation on SUIM, cut to fit a CPU. The same command resumes.

It is not a study file, which would take the refiner's fifth of the images from the last detector alone. Here every
detector of a seed learns from the same images, and stage 3 is switched on and off behind one detector.
"""

from dataclasses import replace
from pathlib import Path

import polars as pl
from harness import DATA, HERE, WORK
from scoring import scored

import seasight
from seasight.cli.running import show_messages
from seasight.datasets.splitting import hold_out, leak_free_parts
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.evaluation.seeds import over_seeds
from seasight.media import load_frame
from seasight.tables import write_csv
from seasight.training.trainer import REFINER_SHARE

SEEDS = 42, 123, 456
OPTIONS = {"preset": "nano", "weights": "scratch", "epochs": 7, "image_size": 192, "batch": 16, "windows": False}
MODELS = {
    "yolo": {},
    "msrcr": {"enhance": True},
    "fused": {"enhance": True, "branch": "resnet50"},
    "whole": {"enhance": True, "branch": "resnet50", "attention": True, "refiner": True},
    "control": {"enhance": True, "yolo": "mobile", "weights": None},
}
# Each row's model; the least score r that its refiner lets pass, or None for no stage 3; and the row it is against.
ROWS = {
    "YOLOv8n": ("yolo", None, None),
    "+ MSRCR": ("msrcr", None, "YOLOv8n"),
    "+ ResNet-50": ("fused", None, "+ MSRCR"),
    "+ CBAM": ("whole", None, "+ ResNet-50"),
    "+ LightGBM": ("whole", 0.0, "+ CBAM"),
    "+ LightGBM, filtered": ("whole", 0.5, "+ CBAM"),
    "Pretrained, no fusion": ("control", None, "+ MSRCR"),
}


def trained(suim: seasight.Dataset, name: str, seed: int) -> Path:
    if not ((folder := WORK / "ablation" / f"{name}-{seed}") / "model.json").exists():
        if not MODELS[name].get("refiner"):
            parts = leak_free_parts(suim, seed, [])
            validation = [replace(sample, split="val") for sample in parts.validation]
            suim = replace(suim, samples=(*hold_out(parts, REFINER_SHARE, seed)[0], *validation))
        seasight.train(suim, folder, seed=seed, report=False, **OPTIONS | MODELS[name])
    return folder


def tested(test: seasight.Dataset, folder: Path, least: float | None) -> dict[str, float]:
    pipeline = seasight.Detector(folder).pipeline
    model = pipeline.manifest
    refiner = None if least is None else model.refiner.model_copy(update={"filter": least})
    pipeline = replace(pipeline, manifest=model.model_copy(update={"refiner": refiner}))
    found = [pipeline(load_frame(sample.path, model.decode_size), LOWEST_SCORE, alone=True) for sample in test.samples]
    return dict(zip(("map50_95", "map50"), scored(test, found).stats, strict=False))


if __name__ == "__main__":
    show_messages()
    data = seasight.read_dataset(DATA / "suim")
    figures = [
        (row, seed, metric, value)
        for seed in SEEDS
        for row, (name, least, _) in ROWS.items()
        for metric, value in tested(data.split("test"), trained(data, name, seed), least).items()
    ]
    runs = pl.DataFrame(figures, ["configuration", "seed", "metric", "value"], orient="row")
    whole_set = dict.fromkeys(["factor", "level", "class"], pl.lit("all"))
    summary = over_seeds(runs.with_columns(**whole_set), {row: versus for row, (*_, versus) in ROWS.items()})
    for file, table in (("ablation_runs.csv", runs), ("ablation.csv", summary.drop(*whole_set))):
        write_csv(table.with_columns(pl.col(pl.Float64).round(4)), HERE / "results" / file)
