"""What the 95% intervals of evaluations and of estimates share."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


def critical(freedom: ArrayLike) -> Floats:
    """The number of standard errors in each arm of a 95% interval."""
    from scipy.special import stdtrit  # slow to load, and a survey without estimates does without

    return stdtrit(freedom, 0.975)


def wilson(centre: Floats | float, slack: Floats | float, is_share: ArrayLike) -> tuple[Floats, Floats]:
    """Wilson's interval for a share, or its like for a rate. `slack` is `critical` squared over the size."""
    spread = np.where(is_share, centre * (1 - centre), centre).clip(0)
    arm = np.sqrt(slack * spread + slack**2 / 4)
    shrink = np.where(is_share, 1 + slack, 1)
    low, high = (centre + slack / 2 - arm) / shrink, (centre + slack / 2 + arm) / shrink
    return low.clip(0), np.minimum(high, np.where(is_share, 1, np.inf))
