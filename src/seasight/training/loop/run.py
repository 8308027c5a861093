"""The training schedule. It runs on a fraction from 0 to 1, so it fits a time as well as a number of epochs."""

import copy
import time
from collections.abc import Iterator
from dataclasses import InitVar, dataclass
from pathlib import Path
from typing import Any

from tqdm import tqdm

from seasight.errors import log
from seasight.evaluation import Matches, mean_ap
from seasight.memory import reused_memory
from seasight.training.budget import Budget
from seasight.training.checkpoint import Progress, save_checkpoint
from seasight.training.data.batches import Batch, batches
from seasight.training.data.phases import Phase
from seasight.training.data.sampling import Sampler
from seasight.training.loop.learner import Learner
from seasight.training.loop.validation import Validator

CHECKPOINT_SECONDS = 30
_WARM_UP = 0.03
_VALIDATIONS = 10
_VALIDATION_SHARE = 0.05  # of the time, at most, before the last validation


@dataclass(frozen=True)
class Schedule:
    """A run ends at `deadline` (by `time.monotonic`) or after so many `pictures`, whichever comes first."""

    deadline: float
    pictures: float

    def fraction(self, start: tuple[float, float], now: float, pictures: int) -> float:
        """How far along a run is, which set out or resumed at the (time, fraction) `start`."""
        by_time = start[1] + (1 - start[1]) * (now - start[0]) / max(self.deadline - start[0], 1e-9)
        return min(max(by_time, pictures / self.pictures), 1.0)


def learning_rate(fraction: float) -> float:
    """The share of the full rate: a short warm-up, then a straight fall to a hundredth."""
    return min(0.05 + fraction / _WARM_UP, 1) * (1 - 0.99 * fraction)


@dataclass(eq=False)
class Run:
    """Takes a learner through a schedule, with validations and checkpoints. `resumed` has a checkpoint's tensors."""

    learner: Learner
    validation: Validator
    progress: Progress
    checkpoint: Path
    budget: Budget
    resumed: InitVar[dict[str, Any]]

    def __post_init__(self, resumed: dict[str, Any]) -> None:
        self._best: dict[str, Any] = resumed.get("best", {})
        self._matches: Matches | None = None
        if resumed:
            self.learner.restore(resumed["learner"])

    def fit(self, schedule: Schedule, phases: list[Phase], sampler: Sampler) -> None:
        """Train to the end, and leave the weights that validated best in `learner.averaged`."""
        progress = self.progress
        saved = validated = time.monotonic()
        start = saved, progress.fraction
        validation_cost = self.validation.seconds
        next_validation = progress.fraction + 1 / _VALIDATIONS
        layout = "Training {percentage:3.0f}%|{bar}| {remaining} left{postfix}"
        with (
            reused_memory(),
            tqdm(total=1, initial=progress.fraction, bar_format=layout, disable=None, leave=False) as bar,
        ):
            for batch in self._batches(phases, sampler):
                loss = self.learner.step(batch, learning_rate(progress.fraction))
                progress.pictures += len(batch["img"])
                now = time.monotonic()
                progress.fraction = schedule.fraction(start, now, progress.pictures)
                bar.set_postfix_str(f"loss {loss:.2f}", refresh=False)
                bar.update(progress.fraction - bar.n)
                affordable = validation_cost < _VALIDATION_SHARE * min(now - validated, schedule.deadline - now)
                if progress.fraction >= next_validation and affordable and now - validated > CHECKPOINT_SECONDS:
                    self._validate()
                    validated = time.monotonic()
                    validation_cost, next_validation = validated - now, progress.fraction + 1 / _VALIDATIONS
                if now - saved > CHECKPOINT_SECONDS:
                    self._save()
                    saved = now
        self._validate()
        self._save()
        self.learner.averaged.load_state_dict(self._best)

    def _batches(self, phases: list[Phase], sampler: Sampler) -> Iterator[Batch]:
        """The sampling weights follow each validation."""
        for phase in phases:
            while self.progress.fraction < phase.end:
                latest = self._matches
                phase.augmenter.weigh(sampler.weights(phase.own_share, latest))
                stream = batches(phase.augmenter, phase.batch_size, self.learner.hardware)
                while self.progress.fraction < phase.end and self._matches is latest:
                    yield next(stream)

    def _validate(self) -> None:
        network = self.learner.averaged
        self._matches = self.validation()
        map50, map50_95 = mean_ap(self._matches)
        done = 100 * self.progress.fraction
        log.info("%3.0f%% done: validation mAP50 %.3f, mAP50-95 %.3f", done, map50, map50_95)
        if map50 + map50_95 >= self.progress.best_fitness:
            self.progress.best_fitness = map50 + map50_95
            self._best = copy.deepcopy(network.state_dict())

    def _save(self) -> None:
        self.progress.seconds = self.budget.spent
        save_checkpoint(self.checkpoint, self.progress, {"learner": self.learner.state(), "best": self._best})
