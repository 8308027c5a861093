"""Telling false boxes from animals, from rejections alone."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import rankdata

from seasight.naming import rejection


@given(st.lists(st.sampled_from([0.1, 0.25, 0.5, 0.9, 1.0]), min_size=1, max_size=30))
def test_ranks_are_scipys_mean_ranks(scores):
    expected = (rankdata(scores) - 0.5) / len(scores)
    np.testing.assert_allclose(rejection.score_ranks(np.array(scores)), expected, rtol=1e-6)


def test_the_sample_spans_the_scores():
    ranks = rejection.score_ranks(np.random.default_rng(0).random(1000))
    np.testing.assert_allclose(ranks[rejection.sample_of(ranks)], np.linspace(0, 1, 100), atol=0.002)
    assert sorted(rejection.sample_of(ranks[:7])) == list(range(7))
