"""How many answers it takes to name Fish4Knowledge's fish, through `to_name`, `name` and the tables."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import polars as pl
from harness import HERE, Results
from simulated_person import PARTS, Clips

import seasight

ANSWERS, PLOTTED, RANDOM_RUNS = 60, 150, 5
SURE = 0.9
POINTS = (5, 10, 20, 30, 45, 60, 80, 100, 125, 150)


def answering(
    clips: Clips, folder: Path, ask: Callable[[seasight.Survey], str]
) -> Iterator[tuple[int, seasight.Survey]]:
    """A copy of the survey after each answer."""
    shutil.rmtree(folder, ignore_errors=True)
    survey = seasight.read_survey(shutil.copytree(clips.folder, folder), "simulated")
    for number in range(1, len(clips.species) + 1):
        survey.name([animal := ask(survey)], clips.species[animal])
        yield number, survey


def names_in(survey: seasight.Survey) -> dict[str, str]:
    return dict(survey.animals()["animal", "class"].rows())


def share_exact(found: dict[tuple[str, str], int], true: dict[tuple[str, str], int]) -> float:
    """Of the pairs of a deployment and a species that is in the annotations, in the tables, or in both."""
    return float(np.mean([found.get(pair) == true.get(pair) for pair in {*found, *true}]))


def exact_maxn(clips: Clips, survey: seasight.Survey) -> float:
    counts = survey.counts.filter(pl.col("count") > 0, pl.col("class") != "fish")
    return share_exact({row[:2]: row[2] for row in counts["deployment", "class", "count"].rows()}, clips.maxn())


def in_seasights_order(results: Results, clips: Clips, folder: Path, part: str) -> dict[int, float]:
    """The targets are for video."""
    curve, judged, is_video = {}, [], "deployment" in clips.boxes.columns
    half = len(clips.species) // 2 if is_video else 0
    for number, survey in answering(clips, folder, lambda survey: survey.to_name(1)["animal"][0]):
        if number in POINTS:
            curve[number] = clips.share_right(names_in(survey))
            suggested = survey.suggestions()
            is_right = (
                suggested["animal"].replace_strict(clips.species, return_dtype=pl.String) == suggested["suggestion"]
            )
            judged.append(suggested.select("confidence", is_right=is_right))
        if number == ANSWERS:
            is_right = survey.detections["class"] == clips.boxes["species"]
            results.add(
                f"{part}: boxes rightly named after {ANSWERS} answers",
                is_right.mean(),
                least=0.85 if is_video else None,
            )
            results.add(f"{part}: species found in {ANSWERS} answers", len(survey.classes) - 1)
        if number in {half // 2, half}:
            least = 0.9 if number == half else None
            results.add(f"{part}: exact MaxN after {number} answers", exact_maxn(clips, survey), least=least)
        if number >= max(half, PLOTTED):
            break
    for low, high in ((0.3, 0.5), (0.5, 0.7), (0.7, SURE), (SURE, 1)):
        own = pl.concat(judged).filter(pl.col("confidence").is_between(low, high, closed="left"))
        label = f"{part}: suggestions with a confidence from {low} to {high}"
        results.add(f"{label}, number", len(own))
        results.add(f"{label}, share right", own["is_right"].mean(), least=SURE if low == SURE else None)
    return curve


def in_random_order(clips: Clips, folder: Path, seed: int) -> dict[int, float]:
    order, curve = iter(np.random.default_rng(seed).permutation(sorted(clips.species)).tolist()), {}
    for number, survey in answering(clips, folder, lambda _: next(order)):
        if number in POINTS:
            curve[number] = clips.share_right(names_in(survey))
        if number == PLOTTED:
            break
    return curve


def longest_first(clips: Clips) -> dict[int, float]:
    """Without learning."""
    order = clips.boxes.group_by("animal").len().sort("len", "animal", descending=True)["animal"]
    return {
        number: clips.share_right({animal: clips.species[animal] for animal in order[:number]}) for number in POINTS
    }


def plot(curves: dict[str, dict[int, float]], file: Path) -> None:
    figure, axes = plt.subplots(figsize=(6.4, 3.6), layout="constrained")
    for (label, curve), style in zip(curves.items(), ("-o", "--s", ":^"), strict=True):
        axes.plot([0, *curve], [0, *(100 * share for share in curve.values())], style, markersize=4, label=label)
    axes.set(
        xlabel="Animals named by a person", ylabel="Boxes with the right species (%)", ylim=(0, 100), xlim=(0, None)
    )
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)
    axes.legend(loc="lower right", frameon=False)
    figure.savefig(file, dpi=150)


with Results("naming") as results, tempfile.TemporaryDirectory() as scratch:
    for part in PARTS:
        clips, copy = Clips.surveyed(part, Path(scratch, part)), Path(scratch, "copy")
        results.add(f"{part}: animals", len(clips.species))
        results.add(f"{part}: species", len(set(clips.species.values())))
        results.add(f"{part}: pairs of deployment and species", len(clips.maxn()))
        results.add(f"{part}: boxes rightly named if every animal is", clips.share_right(clips.species))
        every = clips.maxn(clips.boxes["animal"].replace_strict(clips.species))
        results.add(f"{part}: exact MaxN if every animal is named", share_exact(every, clips.maxn()))
        own = in_seasights_order(results, clips, copy, part)
        if part != "all clips":
            continue
        runs = [in_random_order(clips, copy, seed) for seed in range(RANDOM_RUNS)]
        curves = {
            "Seasight's order, with suggestions": own,
            "Random order, with suggestions": {number: np.mean([run[number] for run in runs]) for number in POINTS},
            "Longest tracks first, no suggestions": longest_first(clips),
        }
        for label, curve in curves.items():
            for number in (30, 60, 100):
                results.add(f"{part}: {label}: boxes rightly named after {number} answers", curve[number])
        plot(curves, HERE.parent / "docs" / "naming.png")
    for name in ("urpc", "suim"):
        stills = Clips.of_stills(name, Path(scratch, name))
        results.add(f"{name}'s test images: animals", len(stills.species))
        in_seasights_order(results, stills, copy, f"{name}'s test images")
