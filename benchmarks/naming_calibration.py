"""Fit the classifier's `WEIGHTS` on the clips that are kept for tuning, and judge those in use on the other clips.

A simulated person answers in each of the ways that people do. At several points on the way, the unnamed animals' true
species are set beside the evidence for each name. Runs differ in which deployments they have.
"""

import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
import polars as pl
from harness import Results
from scipy.optimize import minimize
from scipy.special import logsumexp
from simulated_person import Clips

from seasight.naming.classifier import WEIGHTS, Classifier, centre_of
from seasight.surveys.memo import Memo
from seasight.surveys.names.answers import Answers
from seasight.surveys.names.pool import Pool
from seasight.surveys.names.suggesting import LEAST_CONFIDENCE, Naming
from seasight.surveys.record import Record
from seasight.surveys.record.view import View

RUNS, POINTS = 12, (1, 2, 4, 8, 15, 25, 40, 60, 90)
LOOK_ALIKES, COMMON = 24, 28

Case = tuple[np.ndarray, np.ndarray]
"""The evidence, as `(weights, names, animals)`; and each animal's true name, or -1 if that has no example."""


def naming_after(pool: Pool, truth: np.ndarray, rows: list[int], by_class: Memo) -> Naming:
    """As if these rows had been answered."""
    names = pl.DataFrame({"row": rows, "name": truth[rows].tolist()}, {"row": pl.Int64, "name": pl.String})
    is_open = ~np.isin(np.arange(len(pool)), rows)
    classes = pool.table["model_class"].gather(names["row"])
    examples = names.select(model_class=classes, name="name", vector=pl.Series(pool.vectors[rows]))
    answers = Answers(names, np.zeros(len(pool), bool), is_open)
    return Naming(pool, answers, examples, list(pool.members), ["fish"], by_class)


def as_asked(pool: Pool, truth: np.ndarray, _: np.random.Generator, look_alikes: int = 0) -> Iterator[list[int]]:
    """Seasight's questions. Each answer also names those of so many look-alikes that are the same."""
    rows, by_class = list[int](), Memo(4)
    for number in range(1, (POINTS[4] if look_alikes else POINTS[-1]) + 1):
        naming = naming_after(pool, truth, rows, by_class)
        for row in naming.to_name(1).tolist():
            alike = naming.look_alikes(row, look_alikes)
            rows = [*rows, row, *alike[truth[alike] == truth[row]].tolist()]
        if number in POINTS:
            yield rows


def at_random(pool: Pool, _: np.ndarray, rng: np.random.Generator) -> Iterator[list[int]]:
    order = rng.permutation(len(pool)).tolist()
    return (order[:point] for point in POINTS)


def chosen_species(_: Pool, truth: np.ndarray, rng: np.random.Generator) -> Iterator[list[int]]:
    """Examples of only the one to three species that the person cares about."""
    names, sizes = np.unique(truth, return_counts=True)
    for examples, wanted in product((3, 6, 12, 25), (1, 2, 3)):
        chosen = rng.permutation(names[sizes >= 1.4 * examples])[:wanted]
        yield [row for name in chosen for row in rng.permutation(np.flatnonzero(truth == name))[:examples].tolist()]


def states(whole: Pool, species: np.ndarray) -> Iterator[tuple[str, Pool, np.ndarray, list[int]]]:
    """The way of answering, the animals, their species, and the rows that have been answered."""
    drops = whole.table["deployment"]
    names, sizes = np.unique(species, return_counts=True)
    for run in range(RUNS):
        rng = np.random.default_rng(run)
        in_some_drops = drops.is_in(rng.permutation(drops.unique().sort())[: 2 + run % 5].tolist()).to_numpy()
        of_few_species = np.isin(species, rng.permutation(names[sizes >= COMMON])[: 1 + run % 2])
        for way, answers, is_in in (
            ("as asked", as_asked, in_some_drops),
            ("at random", at_random, in_some_drops),
            ("with look-alikes", partial(as_asked, look_alikes=LOOK_ALIKES), in_some_drops),
            ("only chosen species", chosen_species, in_some_drops),
            ("at random, where there are one or two species", at_random, of_few_species),
        ):
            pool, truth = Pool(whole.table.filter(is_in), whole.vectors[is_in]), species[is_in]
            yield from (
                (way, pool, truth, rows) for rows in answers(pool, truth, rng) if 0 < len(rows) < 0.8 * len(pool)
            )


def case_of(pool: Pool, truth: np.ndarray, rows: list[int]) -> Case:
    names, labels = np.unique(truth[rows], return_inverse=True)
    classifier = Classifier.fit(pool.vectors[rows], labels, len(names), centre_of(pool.vectors))
    rest = np.setdiff1d(np.arange(len(pool)), rows)
    evidence = classifier.evidence(pool.vectors[rest], classifier.narrowness(pool.vectors, rest))
    wanted = np.where(np.isin(truth[rest], names), np.searchsorted(names, truth[rest]), -1)
    return np.stack(np.broadcast_arrays(*evidence)), wanted


def loss(weights: np.ndarray, every: list[Case]) -> tuple[float, np.ndarray]:
    """The mean negative log likelihood, and its gradient."""
    total, gradient, count = 0.0, np.zeros(len(weights)), 0
    for evidence, truth in every:
        evidence = np.pad(evidence, ((0, 0), (0, 1), (0, 0)))  # the last name is the one that has no example
        logits, animals = np.tensordot(weights, evidence, 1), np.arange(len(truth))
        logs = logits - logsumexp(logits, axis=0)
        total, count = total - logs[truth, animals].sum(), count + len(truth)
        gradient += (evidence * np.exp(logs)).sum(axis=(1, 2)) - evidence[:, truth, animals].sum(axis=1)
    return total / count, gradient / count


def states_in(part: str) -> list[tuple[str, Pool, np.ndarray, list[int]]]:
    with tempfile.TemporaryDirectory() as scratch:
        clips = Clips.surveyed(part, Path(scratch, "survey"))
        with Record.open(clips.folder) as record:
            animals = Pool.read(View.of(record))
    return list(states(animals, np.array([clips.species[animal] for animal in animals.table["animal"]])))


if __name__ == "__main__":
    found = [case_of(*state) for _, *state in states_in("clips tuned on")]
    best = minimize(loss, WEIGHTS.astype(float), (found,), jac=True)
    print(f"In use: {WEIGHTS}, with a loss of {loss(WEIGHTS, found)[0]:.3f}. Best: {best.x.round(2)}, {best.fun:.3f}.")
    judged = []
    for way, pool, truth, rows in states_in("clips not tuned on"):
        suggested = naming_after(pool, truth, rows, Memo(4)).suggestions()
        is_right = suggested["suggestion"] == pl.Series(truth[suggested["row"]].tolist(), dtype=pl.String)
        judged.append(suggested.select("confidence", way=pl.lit(way), is_right=is_right))
    with Results("naming_calibration") as results:
        for (way,), own in pl.concat(judged).group_by("way", maintain_order=True):
            for least in (LEAST_CONFIDENCE, 0.7, 0.9):
                sure = own.filter(pl.col("confidence") >= least)["is_right"]
                results.add(f"{way}: right, of the {len(sure)} suggestions from {least} up", sure.mean())
