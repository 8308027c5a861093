"""Fit the classifier's `WEIGHTS`, which turn its scores into chances, on the clips that are kept for tuning.

A simulated person answers Seasight's own questions. At several points on the way, the unnamed animals' true species
are set beside the evidence for each name. Runs differ in which deployments they have, and half ask at random.
"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl
from scipy.optimize import minimize
from scipy.special import logsumexp
from simulated_person import Clips

from seasight.naming.classifier import WEIGHTS, Classifier, centre_of
from seasight.surveys.memo import Memo
from seasight.surveys.names.answers import Answers
from seasight.surveys.names.pool import Pool
from seasight.surveys.names.suggesting import Naming
from seasight.surveys.record import Record
from seasight.surveys.record.view import View

RUNS, POINTS = 24, (1, 2, 4, 8, 15, 25, 40, 60, 90, 130)

Case = tuple[np.ndarray, np.ndarray]
"""The evidence, as `(weights, names, animals)`; and each animal's true name, or -1 if that has no example."""


def naming_after(pool: Pool, truth: np.ndarray, rows: list[int], by_class: Memo) -> Naming:
    """As if these rows had been answered."""
    names = pl.DataFrame({"row": rows, "name": truth[rows].tolist()}, {"row": pl.Int64, "name": pl.String})
    is_open = ~np.isin(np.arange(len(pool)), rows)
    examples = names.select(model_class=pl.lit("fish"), name="name", vector=pl.Series(pool.vectors[rows]))
    return Naming(pool, Answers(names, np.zeros(len(pool), bool), is_open), examples, ["fish"], ["fish"], by_class)


def cases(whole: Pool, species: np.ndarray) -> Iterator[Case]:
    for run in range(RUNS):
        rng, drops = np.random.default_rng(run), whole.table["deployment"]
        is_in = drops.is_in(rng.permutation(drops.unique().sort())[: 2 + run // 2 % 5].tolist()).to_numpy()
        pool, truth = Pool(whole.table.filter(is_in), whole.vectors[is_in]), species[is_in]
        rows, by_class, order = list[int](), Memo(4), rng.permutation(len(pool)).tolist()
        for point in (point for point in POINTS if point < len(pool) * 0.8):
            while len(rows) < point:
                rows += [order.pop()] if run % 2 else naming_after(pool, truth, rows, by_class).to_name(1).tolist()
            names, labels = np.unique(truth[rows], return_inverse=True)
            classifier = Classifier.fit(pool.vectors[rows], labels, len(names), centre_of(pool.vectors))
            rest = np.setdiff1d(np.arange(len(pool)), rows)
            evidence = np.stack(np.broadcast_arrays(*classifier.likeness(pool.vectors[rest]), 1.0))
            yield evidence, np.where(np.isin(truth[rest], names), np.searchsorted(names, truth[rest]), -1)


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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        clips = Clips.surveyed("clips tuned on", Path(scratch, "survey"))
        with Record.open(clips.folder) as record:
            animals = Pool.read(View.of(record))
    found = list(cases(animals, np.array([clips.species[animal] for animal in animals.table["animal"]])))
    best = minimize(loss, WEIGHTS.astype(float), (found,), jac=True)
    print(f"In use: {WEIGHTS}, with a loss of {loss(WEIGHTS, found)[0]:.3f}. Best: {best.x.round(2)}, {best.fun:.3f}.")
