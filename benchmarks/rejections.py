"""Which boxes are suggested for rejection, after a person has rejected some of a bundled model's false boxes.

Usage: rejections.py OZFISH. It fits `rejection.WEIGHTS` on the tuning sets, and scores those in use on the test sets.
"""

import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from harness import DATA, Results
from naming_calibration import naming_after
from scipy.optimize import minimize

import seasight
from seasight import Boxes, Sample
from seasight.boxes import CORNERS, iou
from seasight.naming import rejection
from seasight.surveys.edits.editor import NOT_AN_ANIMAL
from seasight.surveys.memo import Memo
from seasight.surveys.names.pool import Pool
from seasight.surveys.names.suggesting import Naming
from seasight.surveys.record import Record
from seasight.surveys.record.view import View

REJECTED, CONFIRMED, SEEDS = (1, 3, 10, 30, 80), (0, 3, 20), 3
TRUE_IOU, FALSE_IOU = 0.5, 0.05  # a box between the two is left out of the scores
DEEPFISH_VALIDATION = ("7585", "7426", "9894", "9908")
MOST_SUIM_FISH = 10  # in a fuller image, one box often holds several


@dataclass(frozen=True)
class Surveyed:
    """A model's boxes in annotated images, and which of them are on an animal or on none."""

    pool: Pool
    is_true: np.ndarray
    is_false: np.ndarray

    @classmethod
    def of(cls, samples: Sequence[Sample], model: str) -> Self:
        with tempfile.TemporaryDirectory() as folder:
            seasight.survey([sample.path for sample in samples], folder, model=model)
            with Record.open(Path(folder)) as record:
                pool = Pool.read(View.of(record))
        truth = {sample.path.name: sample.boxes for sample in samples}
        overlaps = np.zeros(len(pool))
        for row, (file, *corners) in enumerate(pool.table.select("file", *CORNERS).rows()):
            overlaps[row] = iou(Boxes.of([corners], [0], ["box"]), truth[Path(file).name]).max(initial=0)
        return cls(pool, overlaps >= TRUE_IOU, overlaps < FALSE_IOU)

    def trials(self, rejections: int) -> Iterator[tuple[Naming, str, np.ndarray]]:
        """The state after random answers in one class; that class; and its true and false boxes that are still open."""
        for (name, members), confirmations, seed in product(self.pool.members.items(), CONFIRMED, range(SEEDS)):
            true, false = members[self.is_true[members]], members[self.is_false[members]]
            if rejections <= 0.6 * len(false):
                rng = np.random.default_rng([seed, confirmations])
                confirmed = rng.permutation(true)[: min(confirmations, len(true) // 2)]
                answered = [*rng.permutation(false)[:rejections].tolist(), *confirmed.tolist()]
                naming = naming_after(self.pool, np.where(self.is_false, NOT_AN_ANIMAL, name), answered, Memo(16))
                known = np.union1d(true, false)
                yield naming, name, known[naming.answers.is_open[known]]


def best_weights(sets: list[Surveyed]) -> np.ndarray:
    """By logistic regression, in which each set weighs the same."""
    cases = []
    for surveyed in sets:
        trials = [trial for count in REJECTED for trial in surveyed.trials(count)]
        evidence = np.vstack([naming.rejection_evidence(name, rows) for naming, name, rows in trials])
        cases.append((evidence.astype(float), np.concatenate([surveyed.is_false[rows] for *_, rows in trials])))

    def loss(weights: np.ndarray) -> float:
        return sum(np.mean(np.logaddexp(0, rows @ weights) - is_false * (rows @ weights)) for rows, is_false in cases)

    return minimize(loss, np.zeros(len(rejection.WEIGHTS))).x


def score(title: str, surveyed: Surveyed, results: Results) -> None:
    pooled = []
    for count in REJECTED:
        tables = [
            pl.DataFrame({"row": rows, "is_false": surveyed.is_false[rows]}).join(
                naming.suggestions(rows).filter(suggestion=NOT_AN_ANIMAL), "row", how="left"
            )
            for naming, _, rows in surveyed.trials(count)
        ]
        if tables:
            pooled.append(table := pl.concat(tables))
            for boxes, is_false in (("false boxes", True), ("animals", False)):
                share = table.filter(is_false=is_false)["suggestion"].is_not_null().mean()
                results.add(f"{title}, after {count} rejections: {boxes} suggested", share)
    for low, high in ((0.5, 0.7), (0.7, 0.9), (0.9, 1)):
        band = pl.concat(pooled).filter(pl.col("confidence").is_between(low, high, "left"))
        if len(band):
            results.add(f"{title}: false, of the {len(band)} suggestions from {low} to {high}", band["is_false"].mean())


ozfish, urpc = seasight.read_dataset(sys.argv[1]), seasight.read_dataset(DATA / "urpc")
deepfish = seasight.read_dataset(DATA / "fish/deepfish").samples
suim = seasight.read_dataset(DATA / "suim").split("train").selected(["fish"]).samples[::8]
tuning = [
    Surveyed.of(ozfish.split("val").samples, "fish"),
    Surveyed.of([sample for sample in deepfish if sample.path.name.startswith(DEEPFISH_VALIDATION)], "fish"),
    Surveyed.of([sample for sample in suim if len(sample.boxes) <= MOST_SUIM_FISH], "fish"),
    Surveyed.of(urpc.split("val").samples, "seabed"),
]
print(f"Weights in use: {rejection.WEIGHTS}. Best on the tuning sets: {best_weights(tuning).round(2)}.")
with Results("rejections") as results:
    score("OzFish test", Surveyed.of(ozfish.split("test").samples, "fish"), results)
    score("URPC test", Surveyed.of(urpc.split("test").samples, "seabed"), results)
