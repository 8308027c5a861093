import shutil

import polars as pl
import pytest
from PIL import Image
from scipy.stats import ttest_rel

import seasight
from seasight import SeasightError
from seasight.evaluation.seeds import over_seeds
from seasight.studies.study_file import StudyFile
from seasight.training.config import TrainingConfig
from seasight.training.presets import with_preset

pytestmark = pytest.mark.slow

STUDY = """
title: <b>Mine</b>
data: {data}
seeds: {seeds}
options: {{preset: nano, epochs: {epochs}, Image-Size: 128, weights: seabed}}
configurations:
  plain:
  "=MSRCR": {{enhance: yes}}
"""


def test_a_study_tabulates_and_resumes(small_yolo, tmp_path, caplog):
    file, out = tmp_path / "study.yaml", tmp_path / "out"
    file.write_text(STUDY.format(data=small_yolo, seeds=[1], epochs=2))
    seasight.study(file, out)
    file.write_text(STUDY.format(data=small_yolo, seeds=[1, 2], epochs=2))
    with caplog.at_level("INFO"):
        result = seasight.study(file, out)
    assert [line[:10] for line in caplog.messages if line.startswith("Run ")] == ["Run 3 of 4", "Run 4 of 4"]
    key = {"factor": "all", "class": "all", "metric": "map50"}
    direct = [
        seasight.evaluate(small_yolo, model=out / f"runs/plain/seed-{seed}/model").metrics.filter(**key)["value"][0]
        for seed in (1, 2)
    ]
    row = result.summary.filter(configuration="plain", **key).row(0, named=True)
    assert (row["mean"], row["sd"]) == pytest.approx((sum(direct) / 2, abs(direct[0] - direct[1]) / 2**0.5))
    assert f"plain,{100 * row['mean']:.1f} ± {100 * row['sd']:.1f}" in (out / "tables/ablation.csv").read_text("utf-8")
    assert "'=MSRCR" in (out / "tables/parameters.csv").read_text("utf-8")
    assert "&lt;b&gt;Mine" in result.report.read_text("utf-8")
    assert "=MSRCR" in (out / "figures/ablation.svg").read_text("utf-8")
    file.write_text(STUDY.format(data=small_yolo, seeds=[1, 2], epochs=3))
    with pytest.raises(SeasightError, match="other data or settings"):
        seasight.study(file, out)


def test_gains_are_paired_by_seed():
    runs = pl.DataFrame({"configuration": list("baba"), "seed": [1, 1, 2, 2], "value": [0.2, 0.3, 0.6, 0.74]})
    summary = over_seeds(
        runs.with_columns(pl.lit("x").alias(key) for key in ("factor", "level", "class", "metric")),
        {"b": None, "a": "b"},
    )
    assert summary["configuration", "seeds"].rows() == [("b", 2), ("a", 2)]
    assert summary["mean", "gain", "gain_sd"].row(1) == pytest.approx((0.52, 0.12, 0.0008**0.5))
    expected = ttest_rel([0.3, 0.74], [0.2, 0.6]).confidence_interval()
    assert summary["gain_low", "gain_high"].row(1) == pytest.approx(tuple(expected))
    assert summary["gain", "gain_low"].row(0) == (None, None)


def test_a_level_is_held_out_beside_a_control_of_as_many_images(small_yolo, tmp_path, monkeypatch):
    for file in sorted((shutil.copytree(small_yolo, tmp_path / "data") / "images").glob("*/*"))[::2]:
        Image.open(file).point(lambda value: value // 4).save(file)
    dataset, runs, level = seasight.read_dataset(tmp_path / "data"), {}, "dark"
    levels = dict(seasight.label(dataset).table["image_file", "illumination_category"].rows())

    def run(data, place, *_):
        runs[place.parent.name] = [(sample.split, levels[sample.name]) for sample in data.samples]
        raise StopIteration

    monkeypatch.setattr("seasight.workflows.study._run", run)
    for name in ("hold_out", "as_many_as"):
        (tmp_path / "s.yaml").write_text(f"configurations: {{{name}: {{{name}: Illumination={level}}}}}")
        with pytest.raises(StopIteration):
            seasight.study(tmp_path / "s.yaml", tmp_path, data=dataset)
    held, control = runs.values()
    assert 2 < len(held) < len(dataset)
    assert all(split == "test" for split, own in held if own == level)
    assert ("train", level) in control
    assert sorted(split for split, _ in held) == sorted(split for split, _ in control)
    assert [row for row in held if row[0] == "test"] == [row for row in control if row[0] == "test"]


def test_the_shipped_ablation_adds_one_stage_at_a_time():
    plan, _ = StudyFile.read("three-stage-paper")
    recipes = [with_preset(TrainingConfig.of(**plan.options_of(name)), "cuda", 448) for name in plan.configurations]
    stages = [(r.stages.enhance, r.stages.branch, r.stages.attention, r.refiner) for r in recipes]
    assert [[bool(stage) for stage in row] for row in stages] == [[i < on for i in range(4)] for on in range(5)]
    assert plan.seeds == [42, 123, 456, 789, 101112]
    assert StudyFile.read("domain-paper")[0].options_of("YOLO26n")["yolo"] == "yolo26n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("configurations: {a: {epoch: 3}}", "in 'a', --epoch is not an option"),
        ("configurations: {a: {preset: huge}}", "--preset should be"),
        ("configurations: {a: {seed: 3}}", "use the study's `seeds`"),
        ("configurations: {a: {}, a: {epochs: 1}}", "'a' is given twice"),
        ("configurations: {a: {}, +A: {}}", "names must differ"),
        ("seeds: [1, 1]\nconfigurations: {a: {}}", "listed twice"),
        ("configurations: {a: {versus: b}}", "not a configuration"),
        ("configurations: {a: {}}", "names no data set"),
        ("configurations: {a: !!python/name:os.getcwd }", "damaged"),
    ],
)
def test_a_mistake_in_the_file_is_named_before_any_run(tmp_path, text, cause):
    (tmp_path / "study.yaml").write_text(text)
    with pytest.raises(SeasightError, match=cause):
        seasight.study(tmp_path / "study.yaml", tmp_path / "out")
    assert not (tmp_path / "out").exists()
