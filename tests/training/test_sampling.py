"""How often each image is drawn."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seasight import Boxes
from seasight.evaluation import match
from seasight.training.data.sampling import level_weights, with_own_share


@given(st.integers(1, 50), st.integers(0, 500))
def test_own_images_keep_their_share(own, others):
    odds = with_own_share(np.ones(own + others), np.arange(own + others) < own, 0.25)
    assert odds[:own].sum() / odds.sum() == pytest.approx(max(0.25, own / (own + others)))


def test_rare_and_weak_levels_are_drawn_more():
    rare = level_weights({"f": ["a"] * 16 + ["b"]}, {"f": []}, None)
    assert rare[-1] / rare[0] == pytest.approx(2)
    truth = Boxes.of([[10 * i, 0, 10 * i + 9, 9] for i in range(100)], [0] * 100, ("a",))
    weak = level_weights({"f": ["a", "b", "c"]}, {"f": ["a", "b"]}, match([truth, truth], [truth[:90], truth[:40]]))
    assert weak[0] < weak[2] < weak[1]
