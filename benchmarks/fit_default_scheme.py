"""Print the ranges with which `default` best gives `paper`'s scores on the 1080p training and validation frames.

Usage: python fit_default_scheme.py ORIGINALS
"""

import sys
from pathlib import Path

import numpy as np
from originals import originals
from scipy.optimize import least_squares

import seasight
from seasight.domains.scheme import Term


def fit(terms: dict[str, Term], values: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Robust least squares over each range's shift and stretch, with a slight pull to the published ranges."""
    weights, low, high, log = np.array([(t.weight, t.low, t.high, t.log) for t in terms.values()]).T
    values = np.where(log, np.log1p(values), values)

    def ranges(change: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        shift, stretch = change.reshape(2, -1)
        return low + shift * (high - low), (high - low) * np.exp(stretch)

    def residuals(change: np.ndarray) -> np.ndarray:
        start, span = ranges(change)
        return np.concatenate([((values - start) / span).clip(0, 1) @ weights - target, 0.03 * change])

    start, span = ranges(least_squares(residuals, np.zeros(2 * len(terms)), loss="soft_l1", f_scale=0.03).x)
    return np.column_stack([start, start + span])


frames = originals(Path(sys.argv[1]), 1920, {"train", "val"})
paper, default = (seasight.label(frames, scheme=name) for name in ("paper", "default"))
print(len(frames), "frames")
for score, terms in paper.scheme.scores.items():
    fitted = fit(terms, default.table[list(terms)].to_numpy(), paper.table[score].to_numpy())
    for name, (low, high) in zip(terms, fitted, strict=True):
        print(f"{name}: low {low:.3g}, high {high:.3g}")
