"""The training schedule. It runs on a fraction from 0 to 1, so it fits a time as well as a number of epochs."""

import copy
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from seasight.errors import log
from seasight.evaluation import Matches, mean_ap
from seasight.memory import reused_memory
from seasight.training.batches import Batch, batches
from seasight.training.budget import Budget
from seasight.training.checkpoint import Progress, save_checkpoint
from seasight.training.learner import Learner
from seasight.training.validation import Validator
from seasight.training.views import Views

CHECKPOINT_SECONDS = 30
_WARM_UP = 0.03
_LAST_PHASE = 0.88
_VALIDATIONS = 10
_VALIDATION_SHARE = 0.05  # of the time, at most, before the last validation


@dataclass(frozen=True)
class Phase:
    """What the network is shown during one part of the schedule. `odds` of each image follow the last validation."""

    views: Views
    batch_size: int
    odds: Callable[[Matches | None], NDArray[np.float64]]


@dataclass(frozen=True)
class Schedule:
    """A run ends at `deadline` (by `time.monotonic`) or after `views` pictures, whichever comes first."""

    main: Phase
    last: Phase
    deadline: float
    views: float

    def fraction(self, start: tuple[float, float], now: float, views: int) -> float:
        """How far along a run is, which set out or resumed at the (time, fraction) `start`."""
        by_time = start[1] + (1 - start[1]) * (now - start[0]) / max(self.deadline - start[0], 1e-9)
        return min(max(by_time, views / self.views), 1.0)


def learning_rate(fraction: float) -> float:
    """The share of the full rate: a short warm-up, then a straight fall to a hundredth."""
    return min(0.05 + fraction / _WARM_UP, 1) * (1 - 0.99 * fraction)


class Run:
    """Takes a learner through a schedule, with validations and checkpoints on the way."""

    def __init__(
        self, learner: Learner, validation: Validator, progress: Progress, checkpoint: Path, budget: Budget
    ) -> None:
        self.learner, self.validation, self.progress = learner, validation, progress
        self.checkpoint, self.budget = checkpoint, budget
        self._best: dict[str, Any] = {}
        self._matches: Matches | None = None

    def restore(self, tensors: dict[str, Any]) -> None:
        """Take up the state that a checkpoint holds."""
        self.learner.restore(tensors["learner"])
        self._best = tensors["best"]

    def fit(self, schedule: Schedule) -> None:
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
            for batch in self._batches(schedule):
                loss = self.learner.step(batch, learning_rate(progress.fraction))
                progress.views += len(batch["img"])
                now = time.monotonic()
                progress.fraction = schedule.fraction(start, now, progress.views)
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

    def _batches(self, schedule: Schedule) -> Iterator[Batch]:
        for phase, end in ((schedule.main, _LAST_PHASE), (schedule.last, 1.0)):
            while self.progress.fraction < end:
                latest = self._matches
                phase.views.weigh(phase.odds(latest))
                stream = batches(phase.views, phase.batch_size, self.learner.hardware)
                while self.progress.fraction < end and self._matches is latest:
                    yield next(stream)

    def _validate(self) -> None:
        network = self.learner.averaged
        self._matches = self.validation()
        map50, map50_95 = mean_ap(self._matches)
        done = 100 * self.progress.fraction
        log.info("%3.0f%% done: validation mAP50 %.3f, mAP50-95 %.3f", done, map50, map50_95)
        if map50 + map50_95 >= self.progress.best_fitness:
            self.progress.best_fitness, self._best = map50 + map50_95, copy.deepcopy(network.state_dict())

    def _save(self) -> None:
        self.progress.seconds = self.budget.spent
        save_checkpoint(self.checkpoint, self.progress, {"learner": self.learner.state(), "best": self._best})
