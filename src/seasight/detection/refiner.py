"""Stage 3: LightGBM's opinion of each proposal."""

from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray


class Refiner:
    """Trees in LightGBM's text form. Threads may call it at once."""

    def __init__(self, text: str) -> None:
        self._booster = lightgbm.Booster(model_str=text)

    def __call__(self, features: NDArray[np.float32]) -> NDArray[np.float64]:
        """The paper's score r for each row of `features`: from 0 to 1, and higher for a true detection."""
        if not len(features):
            return np.zeros(0)
        return probability(self._booster.predict(features, raw_score=True, num_threads=1))


def probability(margins: Any) -> NDArray[np.float64]:
    """The sigmoid of the trees' sums. With an objective of its own, LightGBM does not apply one."""
    return 0.5 + 0.5 * np.tanh(np.asarray(margins) / 2)
