"""The schedule and the optimiser."""

import math

import pytest
import torch

from seasight.training.loop import run as loop
from seasight.training.loop.muon import orthogonalised


@pytest.mark.parametrize(
    ("deadline", "views", "start", "expected"),
    [
        (110, math.inf, 0, 0.25),
        (110, math.inf, 0.6, 0.7),
        (math.inf, 80, 0, 0.5),
        (110, 50, 0, 0.8),
        (20, math.inf, 0, 1),
    ],
)
def test_the_schedule_follows_the_nearer_limit(deadline, views, start, expected):
    assert loop.Schedule(deadline, views).fraction((10, start), 35, 40) == pytest.approx(expected)


def test_the_learning_rate_rises_and_falls():
    assert [loop.learning_rate(fraction) for fraction in (0, 0.03, 0.5, 1)] == pytest.approx(
        [0.05, 0.97, 0.5, 0.01], abs=0.01
    )


@pytest.mark.parametrize("shape", [(2, 16, 72), (2, 72, 16)])
def test_muon_update_points_along_the_singular_vectors(shape):
    matrices = torch.randn(shape, generator=torch.Generator().manual_seed(0))
    left, _, right = torch.linalg.svd(matrices, full_matrices=False)
    gains = left.mT @ orthogonalised(matrices) @ right.mT
    assert (gains - torch.eye(16)).abs().max() < 0.35
