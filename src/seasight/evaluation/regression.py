"""Logistic and Poisson regression, with errors that allow for rows of one image or group being alike."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.special import expit

from seasight.evaluation.matching import Floats, Ints

_PRIOR_DEVIATION = 4.0  # on the log scale: wide enough to leave real effects alone, yet it keeps every fit finite


@dataclass(frozen=True, eq=False)
class Fit:
    """A fitted model.

    Attributes:
        covariances: The model's own, and a sandwich over the independent units, corrected for their leverage.
        blind: Columns span the changes to the coefficients that the data cannot see.
    """

    coefficients: Floats
    covariances: Floats
    blind: Floats
    logistic: bool

    def response(self, linear: Floats) -> tuple[Floats, Floats]:
        """The expected outcome per trial, and its slope."""
        return _response(linear, self.logistic)

    def error(self, gradient: Floats) -> float:
        """The standard error of a figure with this gradient. The sandwich alone is too sure where events are few."""
        return float(np.sqrt(max(gradient @ covariance @ gradient for covariance in self.covariances)))


def regress(design: Floats, events: Floats, trials: Floats, unit: Ints, logistic: bool) -> Fit:
    """Fit events out of trials by Newton's method. The first column of `design` must be all ones."""
    penalty = np.eye(design.shape[1]) / _PRIOR_DEVIATION**2
    rate = (events.sum() + 0.5) / (trials.sum() + 1)
    start = np.zeros(design.shape[1])
    start[0] = np.log(rate / (1 - rate) if logistic else rate)
    coefficients = start
    for _ in range(60):
        mean, slope = _response(design @ coefficients, logistic)
        weighted, residuals = design * (trials * slope)[:, None], events - trials * mean
        covariance = np.linalg.inv(weighted.T @ design + penalty)
        step = covariance @ (design.T @ residuals - penalty @ (coefficients - start))
        coefficients = coefficients + step / max(np.abs(step).max(), 1)
        if np.abs(step).max() < 1e-6:
            break
    by_unit = sparse.csr_array((np.ones(len(unit)), (unit, np.arange(len(unit)))))
    mass = by_unit @ weighted
    leverage = ((mass @ covariance) * mass).sum(axis=1) / np.maximum(mass[:, 0], 1e-12)
    influence = by_unit @ (design * residuals[:, None]) @ covariance / np.sqrt(1 - leverage.clip(max=0.9))[:, None]
    covariances = np.array([covariance, influence.T @ influence])
    sizes, directions = np.linalg.eigh(design.T @ design)
    return Fit(coefficients, covariances, directions[:, sizes < 1e-6], logistic)


def _response(linear: Floats, logistic: bool) -> tuple[Floats, Floats]:
    mean = expit(linear) if logistic else np.exp(linear)
    return mean, mean * (1 - mean) if logistic else mean
