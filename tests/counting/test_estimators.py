"""The sampling design and the estimators, on arrays."""

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seasight.counting.design import chances, draw, draw_weights, random_numbers
from seasight.counting.estimators import Checked, Corrected, Grouping, Totals, difference, weighted_ratio


def world(frames, seed=0):
    """True counts, the model's soft counts, and the frames' weights."""
    rng = np.random.default_rng(seed)
    true = rng.negative_binomial(0.8, 0.25, frames).astype(float)
    soft = 0.9 * (rng.binomial(true.astype(int), 0.75) + rng.poisson(0.2, frames))
    return true, soft, draw_weights(np.arange(frames), np.zeros(frames, int), soft, np.zeros(frames, bool))


def checked_sample(weights, count, rng, known=None):
    nothing = np.zeros(len(weights), bool)
    known = nothing if known is None else known
    found = draw(count, weights, rng.random(len(weights)), known)
    drawn = np.isin(np.arange(len(weights)), found.frames)
    _, chance = chances([(weights, found.threshold, found.threshold)], len(weights))
    return Checked(chance, known | drawn, drawn & ~known)


def totals(true, soft, checked, group=None):
    group = np.zeros(len(true), int) if group is None else group
    corrected = Corrected.of(checked, true * checked.known, soft, soft / 8)
    return Totals.of(corrected, Grouping(checked, group, group.max() + 1))


def library(table):
    svy = pytest.importorskip("svy")
    return svy.Sample(pl.DataFrame(table), svy.Design(wgt="weight"))


def test_totals_are_a_survey_librarys_of_the_errors_left_out():
    true, soft, weights = world(500)
    checked, site = checked_sample(weights, 40, np.random.default_rng(1)), np.arange(500) % 3
    rows, terms = np.flatnonzero(checked.random), np.column_stack([np.ones(500), soft, soft / 8])
    stands_for = 1 / checked.chance[rows] - 1
    root = np.sqrt(stands_for / stands_for.mean())
    pull = np.diag(np.sqrt([4, 2 * (np.mean(soft**2) + 0.05), 5 * (np.mean(soft**2) / 64 + 0.01)]))

    def fitted(used):
        left, right = (root[:, None] * terms[rows])[used], (root * (true - soft)[rows])[used]
        return soft + terms @ np.linalg.lstsq(np.vstack([left, pull]), [*right, 0, 0, 0])[0]

    expected = fitted(rows >= 0)
    expected[rows] = [fitted(rows != row)[row] for row in rows]
    sample = library({"error": (true - expected)[rows], "site": site[rows], "weight": 1 / checked.chance[rows]})
    errors = sample.estimation.total("error", by="site").to_polars().sort("site")["est"].to_numpy()
    np.testing.assert_allclose(totals(true, soft, checked, site).total, np.bincount(site, expected) + errors)


def test_a_large_sample_gives_the_librarys_own_regression_estimate():
    true, soft, weights = world(20_000)
    checked = checked_sample(weights, 1500, np.random.default_rng(1))
    own = checked.random
    sample = library({"y": true[own], "x": soft[own], "one": np.ones(1500), "weight": 1 / checked.chance[own]})
    calibrated = sample.weighting.calibrate(controls={"one": 20_000, "x": soft.sum()})
    expected = calibrated.estimation.total("y").to_polars()["est"][0]
    assert totals(true, soft, checked).total[0] == pytest.approx(expected, rel=1e-3)
    ratio = sample.estimation.ratio("y", "x").to_polars().row(0, named=True)
    value, variance = weighted_ratio(true[own], soft[own], checked.chance[own])
    assert (value, np.sqrt(variance)) == (pytest.approx(ratio["est"]), pytest.approx(ratio["se"], rel=0.12))


@pytest.mark.slow
@pytest.mark.parametrize("done", [10, 6])
@pytest.mark.parametrize(("weights", "error"), [([10, 20, 60, 20], 0.025), ([40, 20, 10, 20], 1 / 22)])
def test_chances_hold_through_a_stop_new_footage_and_other_weights(done, weights, error):
    """Over many runs, each frame's weight when it is drawn averages 1: with other weights, to within one draw in 22."""
    rng, runs = np.random.default_rng(0), 4000
    first = np.array([10, 20, 60, 0] * 10, np.uint8)
    second = np.array(weights * 10, np.uint8)
    sums, nothing = np.zeros(40), np.zeros(40, bool)
    for _ in range(runs):
        old = np.flatnonzero(first)
        one = draw(10, first[old], rng.random(30), nothing[old])
        rounds = [(first, one.threshold, [*one.keys, one.threshold][done])]
        two = draw(12, second, random_numbers(chances(rounds, 40)[0], old[one.frames], [old[one.next]], rng), nothing)
        _, chance = chances([*rounds, (second, two.threshold, two.threshold)], 40)
        taken = [*old[one.frames[:done]], *two.frames]
        assert len(set(taken)) == done + 12
        sums[taken] += 1 / chance[taken]
    np.testing.assert_allclose(sums.reshape(10, 4).mean(axis=0) / runs, 1, atol=error)


def test_weights_follow_the_model_and_spare_no_frame():
    size, flagged = np.array([0.0, 0, 1, 4] * 50), np.arange(200) == 1
    weights = draw_weights(np.arange(200), np.zeros(200, int), size, flagged).astype(float)
    assert 0 < weights[0] < weights[1]
    assert weights[0] < weights[2] < weights[3]
    assert weights.mean() * (1 / weights).mean() < 1.25


@pytest.mark.parametrize("chosen", [0, 30])
def test_no_bias_and_honest_intervals_even_if_the_worst_frames_were_picked_first(chosen):
    (true, soft, weights), rng = world(600), np.random.default_rng(2)
    known = np.isin(np.arange(600), np.argsort(soft - true)[:chosen])
    found = [totals(true, soft, checked_sample(weights, 30, rng, known)) for _ in range(500)]
    total, low, high = (np.array([getattr(each, name)[0] for each in found]) for name in ("total", "low", "high"))
    assert abs(total.mean() - true.sum()) < 3 * total.std() / np.sqrt(500)
    assert np.mean((low <= true.sum()) & (true.sum() <= high)) >= 0.93
    assert 5 * total.var() < 600**2 * true.var() / 30


@given(st.integers(1, 60), st.integers(1, 70), st.integers(0, 99), st.sampled_from([0, 0.01, 1, 50]))
def test_an_interval_holds_its_total_and_what_was_seen(frames, count, seed, scale):
    true, soft, weights = world(frames, seed)
    found = totals(true, soft * scale, checked := checked_sample(weights, count, np.random.default_rng(seed)))
    assert found.total[0] >= true[checked.known].sum() == found.seen[0]
    if count >= frames:
        assert found.low[0] == found.total[0] == found.high[0] == true.sum()
    elif count < 10:
        assert np.isnan([found.low, found.high]).all()
    elif count >= 12:
        assert found.seen[0] <= found.low[0] <= found.total[0] < found.high[0]


def test_the_frames_asked_for_bring_the_interval_near_the_margin():
    (true, soft, weights), rng, widths = world(5000), np.random.default_rng(3), []
    for _ in range(60):
        more = totals(true, soft, checked_sample(weights, 40, rng)).more_needed(0.1)[0]
        after = totals(true, soft, checked_sample(weights, 40 + int(more), rng))
        widths.append((after.high[0] - after.low[0]) / 2 / after.total[0])
    assert 0.085 < np.median(widths) < 0.115


def test_a_difference_of_even_intervals_adds_their_variances():
    assert difference(np.array([10, 7, 13]), np.array([4, 0, 8])).tolist() == [6, 1, 11]
    assert difference(np.array([10, 10, 13]), np.array([4, 4, 4])).tolist() == [6, 6, 9]
