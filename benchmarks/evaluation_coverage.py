"""Whether `evaluate`'s intervals cover the truth, and its findings are right, over simulated surveys.

The truth of a world is its figure on 200,000 images. Usage: python evaluation_coverage.py [SURVEYS] [FIRST SEED]
"""

import sys

import numpy as np
import polars as pl
from harness import Results
from simulation import CLASSES, World, simulate

from seasight.evaluation import match
from seasight.evaluation.analysis import Analysis, analyse
from seasight.evaluation.findings import findings

SURVEYS = int(sys.argv[1]) if len(sys.argv) > 1 else 500
FIRST_SEED = int(sys.argv[2]) if len(sys.argv) > 2 else 2_000_000
TABLES = ("metrics", "gaps", "effects", "comparisons")
KEYS = ("factor", "level", "versus", "class", "metric", "model")


def evaluated(
    world: World, images: int, seed: int, skills: tuple[float, ...] = (0,), resamples: int = 1000
) -> Analysis:
    survey = simulate(world, images, seed, skills)
    models = {f"model {i}": (match(survey.truths, found), 0.5) for i, found in enumerate(survey.models)}
    return analyse(models, CLASSES, survey.factors, survey.unit, resamples)


def coverage(results: Results, name: str, world: World, images: int, skills: tuple[float, ...]) -> None:
    truth = evaluated(world, 200_000, 0, skills, resamples=2)
    covered: dict[str, list[pl.DataFrame]] = {table: [] for table in TABLES}
    with_finding = []
    for seed in range(FIRST_SEED, FIRST_SEED + SURVEYS):
        analysis = evaluated(world, images, seed, skills)
        with_finding.append(any(finding.kind != "caution" for finding in findings(analysis)))
        for table in TABLES:
            shown = getattr(analysis, table).drop_nulls("low")
            both = shown.join(getattr(truth, table), [key for key in KEYS if key in shown.columns], suffix="_true")
            covered[table].append(both.select("metric", inside=pl.col("value_true").is_between("low", "high")))
    for table, parts in covered.items():
        if len(rows := pl.concat(parts)):
            by_metric = rows.group_by("metric").mean().sort("inside").rows()
            results.add(f"{name}: {table} covered, %", 100 * rows["inside"].mean(), least=92, most=98)
            for word, (metric, share) in (("least", by_metric[0]), ("most", by_metric[-1])):
                results.add(f"{name}: {table}, {word} covered ({metric}), %", 100 * share, least=92, most=98)
    if not world.murk:
        results.add(f"{name}: reports with a finding, %", 100 * np.mean(with_finding), most=5)


def called_out(world: World, images: int, factor: str, trap: str | None) -> tuple[float, float]:
    """The percentages of surveys with a statement on the factor, and with one that names the trap (or none)."""
    said = [
        next((f for f in findings(evaluated(world, images, seed)) if f.factor == factor), None)
        for seed in range(FIRST_SEED, FIRST_SEED + SURVEYS // 5)
    ]
    right = [bool(f and (trap in f.traps if trap else f.kind != "caution" and not f.traps)) for f in said]
    return 100 * np.mean([bool(f) for f in said]), 100 * np.mean(right)


with Results("evaluation_coverage") as results:
    coverage(results, "150 images, no effect", World(), 150, (0,))
    coverage(results, "600 images, no effect", World(), 600, (0,))
    coverage(results, "40 dives of 15 images, no effect", World(dive=15), 600, (0,))
    coverage(results, "400 images, an effect, two models", World(murk=0.8, blue_is_clear=0.6), 400, (0, 0.3))
    for name, world, factor, trap in (
        ("effect", World(murk=0.8), "visibility", None),
        ("confounder", World(murk=1.2, blue_is_clear=0.7), "color", "confounded"),
        ("class mix", World(mix_shift=True), "layout", "class mix"),
        ("rare class", World(rare_trouble=3.5), "background", "rare class"),
    ):
        stated, right = called_out(world, 600, factor, trap)
        results.add(f"600 images, planted {name}: factor mentioned, %", stated)
        results.add(f"600 images, planted {name}: rightly described, %", right, least=80)
