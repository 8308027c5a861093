"""Fitting a whole run, from reading the data to the report, into the time that the user allows."""

import math
import time
from dataclasses import dataclass

from seasight.errors import SeasightError
from seasight.parallel import core_count
from seasight.training.config import TrainingConfig

# The shares of the time that these may take at most.
TRAINING_FEATURES, FEATURES_WITH_COPIES, VALIDATION_FEATURES = 0.3, 0.22, 0.05
TEACHING, GRID_SEARCH, TEST_REPORT = 0.35, 0.2, 0.08

CALIBRATION_IMAGES = 32  # for 8-bit arithmetic
TIMED_PER_CORE = 8  # images, for the finished model's speed


@dataclass(frozen=True)
class Budget:
    """`minutes` counted from `origin` (by `time.monotonic`), which is set back as if the run had never stopped."""

    minutes: float | None
    origin: float

    @property
    def spent(self) -> float:
        """Seconds so far, over all restarts."""
        return time.monotonic() - self.origin

    def seconds(self, share: float) -> float:
        """A share of the whole time."""
        return share * 60 * self.minutes if self.minutes else math.inf

    def after(self, share: float) -> float:
        """The moment at which a share of the whole time, from now, will have passed."""
        return time.monotonic() + self.seconds(share)

    def deadline(self, closing: float, begun: bool) -> float:
        """When learning must end, to leave these seconds. Unless it has `begun`, there must be time for some."""
        if self.spent + closing >= self.seconds(1) and not begun:
            raise SeasightError(
                f"Reading, validating and exporting alone take about {self.spent + closing:.0f} seconds here. "
                f"Give more than --minutes {self.minutes:g}."
            )
        return self.origin + self.seconds(1) - closing


def closing_seconds(
    config: TrainingConfig, millions: float, per_image: float, shapes: int, checked: int, refining: int, reported: int
) -> float:
    """An estimate, on the safe side, of all that follows the last validation.

    Args:
        millions: Of parameters.
        per_image: The seconds that the exported network takes.
        shapes: Of input. The network is compiled for each.
        checked, refining, reported: The images that choose the threshold, teach the refiner, and are in the report.
    """
    compiling = (0.3 + 0.025 * millions) * (1 + min(shapes, 4))
    images = checked + refining + TIMED_PER_CORE * core_count()
    seconds = 2 + 0.2 * millions + compiling + images * (per_image + 0.012)
    if config.refiner:
        seconds += 5 + 0.04 * (checked + refining) + 2 * checked * per_image
    if config.int8:
        seconds += 15 + millions + compiling + (2 * checked + 16 * CALIBRATION_IMAGES) * per_image
    if reported:
        seconds += 6 + compiling + reported * (per_image + 0.015)
    return seconds
