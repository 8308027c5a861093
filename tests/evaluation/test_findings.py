"""Each sentence of a finding is true of the tables, in worlds that are made to trip it."""

import re
from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from simulation import CLASSES, World, simulate

import seasight
from seasight import SeasightError
from seasight.evaluation import match
from seasight.evaluation.analysis import analyse
from seasight.evaluation.findings import findings

METRICS = {"mAP50": "map50", "the share of objects found": "pooled_recall", "false positives per image": "fp_per_image"}
NAME = "|".join(METRICS)
CLAIM = re.compile(rf"({NAME}) (?:is|are) (under a point|[\d.]+)(?: points?)? (higher|lower) \(95% interval")
WORLDS = [
    World(murk=1.5, blue_is_clear=0.8, class_shares=(1, 0, 0, 0), objects=1),
    World(murk=1.5, blue_is_clear=0.8, mix_shift=True, rare_trouble=3),
    World(murk=2.5, dive=10, mix_shift=True),
]


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
@pytest.mark.parametrize("world", WORLDS)
def test_every_claim_is_in_the_tables(world, seed):
    survey = simulate(world, 500, seed)
    factors = {name: survey.factors[name] for name in ("visibility", "color", "layout", "background")}
    factors["site"] = ["bare" if not len(truth) else "busy" for truth in survey.truths]
    result = analyse({"m": (match(survey.truths, survey.models[0]), 0.5)}, CLASSES, factors, survey.unit, 200)
    found = [finding for finding in findings(result) if finding.kind == "gap"]
    assert found
    for finding in found:
        stated, _, explained = finding.text.partition("). ")
        level, versus = re.match(r"With (?:site )?(\w+) .*?rather than (\w+),", stated).groups()
        pair = {"factor": finding.factor, "level": level, "versus": versus}
        gaps = {row["metric"]: row for row in result.gaps.filter(pl.col("class") == "all", **pair).to_dicts()}
        effects = {row["metric"]: row for row in result.effects.filter(**pair).to_dicts()}
        for part, table in ((stated, gaps), (explained, effects)):
            for name, size, way in CLAIM.findall(part):
                value, unit = table[METRICS[name]]["value"], 1 if "." in size else 0.01
                claimed = float(size.replace("under a point", "0")) * unit * (1 if way == "higher" else -1)
                assert claimed == pytest.approx(value, abs=0.0051)
        assert all(gaps[METRICS[name]]["holds"] for name, *_ in CLAIM.findall(stated))
        for start, name in re.findall(rf"(Most of the|The|tell the) gap in ({NAME})", explained):
            assert name in stated
            share = effects[METRICS[name]]["value"] / gaps[METRICS[name]]["value"]
            assert (share < 0.5) == (start == "Most of the")
        assert "class" not in finding.text or world.class_shares[0] < 1


@pytest.fixture
def scored(tmp_path):
    """Evaluate a simulated detector whose classes have these names."""
    survey = simulate(World(class_shares=(0.6, 0.39, 0.01, 0)), 100, 0)

    def dataset(name, boxes, classes):
        samples = [
            seasight.Sample(f"site{i % 5}/{i}.jpg", tmp_path / "absent", (1920, 1080), replace(own, classes=classes))
            for i, own in enumerate(boxes)
        ]
        seasight.convert(
            seasight.Dataset(classes, tuple(samples), scored=name == "found"), tmp_path / f"{name}.json", to="coco"
        )
        return tmp_path / f"{name}.json"

    def run(classes=CLASSES, least=0.0, **options):
        found = dataset("found", [own[own.score >= least] for own in survey.models[0]], classes)
        return seasight.evaluate(dataset("truth", survey.truths, CLASSES), predictions=found, resamples=100, **options)

    return run


def test_another_name_for_a_class_stops_it(scored):
    with pytest.raises(SeasightError, match=r'has echinus, .* has urchin, .*--rename "urchin=echinus"'):
        scored(("echinus", *CLASSES[1:]))


def test_few_groups_and_a_threshold_are_explained(scored):
    notes = " ".join(scored(least=0.3, group="folder").notes)
    assert "folder has only 5 values" in notes
    assert "--factor folder." in notes
    assert "no score under 0.30" in notes


@pytest.mark.slow
def test_the_range_of_ap_takes_in_a_rare_class(scored, tmp_path):
    result = scored(out=tmp_path / "out")
    values = result.metrics.filter(pl.col("class") != "all", factor="all", metric="map50")["value"].drop_nulls()
    ends = re.search(r"runs from ([\d.]+) for \w+ to ([\d.]+)", result.report.read_text("utf-8")).groups()
    np.testing.assert_allclose(np.array(ends, float), [values.min(), values.max()], atol=0.0051)
