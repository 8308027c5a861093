import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import coco_map
from scipy import stats
from simulation import CLASSES, World, simulate
from strategies import CLASSES as LETTERS
from strategies import surveys

from seasight import Boxes
from seasight.evaluation import average_precision, match
from seasight.evaluation.analysis import analyse
from seasight.evaluation.findings import findings
from seasight.evaluation.intervals import difference, estimate, holm
from seasight.evaluation.regression import regress
from seasight.evaluation.resampling import Resamples
from seasight.evaluation.subsets import make_subsets


def analysed(world, images=600, seed=0, skills=(0,), grouped=True, **factors):
    survey = simulate(world, images, seed, skills)
    models = {f"m{i}": (match(survey.truths, found), 0.5) for i, found in enumerate(survey.models)}
    factors = survey.factors | {name: make(survey) for name, make in factors.items()}
    return analyse(models, CLASSES, factors, survey.unit if grouped else np.arange(images), resamples=256)


def figure(table, **keys):
    return table.filter(**({"class": "all"} if "class" in table.columns else {}) | keys).row(0, named=True)


@pytest.mark.slow
@given(surveys(least=2), st.randoms())
def test_map_of_every_level_equals_pycocotools(pairs, random):
    truths, found = zip(*pairs, strict=True)
    sites = [random.choice("xy") for _ in pairs]
    metrics = analyse({"m": (match(truths, found), 0.5)}, LETTERS, {"site": sites}, np.arange(len(pairs)), 8).metrics
    for level in {"all", *sites}:
        part = [pair for pair, site in zip(pairs, sites, strict=True) if level in ("all", site)]
        ours = [figure(metrics, level=level, metric=name)["value"] for name in ("map50", "map50_95")]
        if any((~truth.crowd).any() for truth, _ in part):
            assert ours == pytest.approx(coco_map(*zip(*part, strict=True)), abs=1e-9)
        else:
            assert ours == [None, None]


@pytest.mark.slow
@given(surveys(least=3))
def test_a_weighted_resample_equals_repeating_the_images(pairs):
    """Scores are made distinct: ties between an image and its own copy have no agreed order."""
    pairs = [
        (t, Boxes.of(f.xyxy, f.class_id, LETTERS, f.score + i / 100 + np.arange(len(f)) / 1e4))
        for i, (t, f) in enumerate(pairs)
    ]
    matches, unit = match(*zip(*pairs, strict=True)), np.arange(len(pairs))
    resamples, subsets = Resamples.draw(unit, 5, seed=0), make_subsets({}, matches.objects, unit)
    drawn = resamples.average_precisions(matches, subsets[0], resamples.totals(matches.objects, subsets)[0])
    for number in range(5):
        repeated = [pairs[i] for i in np.repeat(unit, resamples.blocks[0][:, number])]
        expected = average_precision(match(*zip(*repeated, strict=True)))
        # pycocotools' recall levels lie a rounding error above some hundredths, which costs it a level in 101.
        np.testing.assert_allclose(drawn[:, :, number], [expected[:, 0], expected.mean(axis=1)], atol=0.0101)


def test_counts_by_hand():
    truth = Boxes.of([[0, 0, 9, 9], [20, 0, 29, 9], [40, 0, 49, 9], [60, 0, 69, 9]], [0, 0, 0, 1], LETTERS)
    found = Boxes.of(
        [*truth.xyxy[[0, 1, 3]], [0, 50, 9, 59], [0, 70, 9, 79]], [0, 0, 1, 0, 2], LETTERS, [0.9, 0.4, 0.9, 0.4, 0.6]
    )
    matches = match([truth, truth[[]]], [found, found[[]]])
    rows = analyse({"m": (matches, 0.3)}, LETTERS, {}, np.arange(2), 8).metrics.filter(pl.col("class") == "all")
    assert dict(rows[2:].select("metric", "value").rows()) == pytest.approx(
        {
            "precision": (2 / 3 + 1) / 2,
            "recall": (2 / 3 + 1) / 2,
            "f1": (2 / 3 + 1) / 2,
            "pooled_precision": 3 / 5,
            "pooled_recall": 3 / 4,
            "fn_per_object": 2 / 4,
            "fp_per_object": 1 / 4,
            "fp_per_image": 2 / 2,
            "count_bias": 1 / 4,
        }
    )
    assert set(rows["note"]) == {"too few to tell"}
    assert rows["low"].count() == 0


@pytest.mark.parametrize("found", [30, 100])
def test_independent_trials_give_wilsons_interval(found):
    draws = np.random.default_rng(0).binomial(100, found / 100, 20_000) / 100
    result = estimate(np.append(found / 100, draws), True, 100, 1e6, True)
    expected = stats.binomtest(found, 100).proportion_ci(method="wilson")
    assert (result.low, result.high) == pytest.approx((expected.low, expected.high), abs=0.003)


def test_pairing_narrows_a_difference():
    rng = np.random.default_rng(0)
    noise, other = rng.normal(0, 0.02, (2, 2000))
    a, b, c = (
        estimate(np.append(m, m + n), True, 100, 100, True)
        for m, n in ((0.5, noise), (0.48, noise + other / 10), (0.48, other))
    )
    assert difference(a, b).low > 0.01
    assert difference(a, c).high - difference(a, c).low == pytest.approx(2 * 1.98 * 0.02 * 2**0.5, rel=0.05)


def test_holm():
    np.testing.assert_allclose(holm(np.array([0.04, np.nan, 0.01, 0.03])), [0.06, np.nan, 0.03, 0.06])


@pytest.mark.parametrize("logistic", [True, False])
def test_regression_on_two_groups_gives_their_rates(logistic):
    design = np.array([[1.0, 0], [1, 1]]).repeat(500, axis=0)
    fit = regress(design, np.repeat([2.0, 7], 500), np.full(1000, 10.0), np.arange(1000), logistic)
    np.testing.assert_allclose(fit.response(design[[0, -1]] @ fit.coefficients)[0], [0.2, 0.7], atol=1e-3)


@pytest.mark.slow
def test_no_effect_seldom_gives_a_finding():
    """At a true rate of 5%, four or more of twenty reports would come once in sixty tries."""
    reports = [findings(analysed(World(), 200, seed)) for seed in range(20)]
    assert sum(any(finding.kind != "caution" for finding in report) for report in reports) <= 3


@pytest.mark.parametrize(
    ("world", "factor", "traps", "words"),
    [
        (World(murk=1), "visibility", (), "remains with the other factors"),
        (World(murk=1.2, blue_is_clear=0.7), "color", ("confounded",), "these levels also differ in visibility"),
        (World(mix_shift=True), "layout", ("class mix",), "different mixes of classes"),
        (World(rare_trouble=3.5), "background", ("rare class",), "rare class, scallop"),
    ],
)
def test_planted_effects_and_traps_are_named(world, factor, traps, words):
    (finding,) = (f for f in findings(analysed(world)) if f.factor == factor)
    assert finding.traps == traps
    assert words in finding.text


def test_a_common_class_mix_removes_its_gap():
    gap = figure(
        analysed(World(mix_shift=True)).gaps, factor="layout", level="crowded", versus="sparse", metric="pooled_recall"
    )
    assert gap["high"] < -0.1
    assert gap["common_mix_low"] < 0 < gap["common_mix_high"]


def test_factors_that_coincide_are_not_told_apart():
    analysis = analysed(World(murk=1), site=lambda survey: np.char.add("at ", survey.factors["visibility"]))
    assert set(analysis.effects.filter(factor="site")["note"]) == {"cannot be told apart from other factors"}
    assert analysis.effects.filter(factor="color")["value"].null_count() == 0


def test_groups_widen_the_intervals_and_too_few_give_none():
    rows = [
        figure(analysed(World(dive=30), grouped=grouped).metrics, metric="pooled_recall") for grouped in (True, False)
    ]
    assert rows[0]["high"] - rows[0]["low"] > 1.5 * (rows[1]["high"] - rows[1]["low"])
    assert analysed(World(dive=100)).metrics["low"].count() == 0


def test_models_are_compared_in_pairs():
    analysis = analysed(World(), images=200, skills=(0, 1))
    gain, single = (figure(table, factor="all", metric="map50") for table in (analysis.comparisons, analysis.metrics))
    assert (gain["model"], gain["versus"], gain["holds"]) == ("m1", "m0", True)
    assert gain["high"] - gain["low"] < single["high"] - single["low"]
    assert any(f.kind == "comparison" and "m1 against m0" in f.text for f in findings(analysis))
