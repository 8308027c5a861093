"""What users have stored must open in every later release. Add examples to `stored/`; never change one."""

import shutil
from pathlib import Path

import polars as pl
import pytest

import seasight
from seasight import Boxes, SeasightError
from seasight.boxes import iou
from seasight.detection.gpu import pytorch_network

STORED = Path(__file__).parent / "stored"
PICTURE = STORED / "footage" / "still.jpg"


def test_a_model_folder_of_format_2():
    detector = seasight.Detector(STORED / "model-2")
    model, rows = detector.manifest, pl.read_csv(STORED / "survey-2/detections.csv").filter(file="still.jpg")
    assert all([model.refiner, model.conditions, model.trust, model.validation, model.training, model.speed])
    found = seasight.Detector(STORED / "model-2", conf=model.conf / 2)(PICTURE)
    expected = Boxes.of(rows["x1", "y1", "x2", "y2"].to_numpy(), [0] * len(rows), ("any",))
    assert len(expected) >= 2
    assert iou(expected, found).max(axis=1).min() > 0.8
    assert found[iou(expected, found).argmax(axis=1)].class_name == rows["class"].to_list()
    assert pytorch_network(STORED / "model-2", model).names == dict(enumerate(model.classes))


def test_a_scheme_of_format_1():
    labels = seasight.label(STORED / "labels.csv", scheme=STORED / "scheme-1.yaml").table
    expected = pl.read_csv(STORED / "labels.csv")
    assert labels["scheme"][0] == expected["scheme"][0]
    assert labels.select("^.*_category$").equals(expected.select("^.*_category$"))


def test_survey_output_of_format_2():
    survey = seasight.read_survey(STORED / "survey-2")
    for name in ("detections", "counts", "domains", "deployments"):
        written, table = pl.read_csv(STORED / f"survey-2/{name}.csv"), getattr(survey, name)
        assert len(written)
        assert table.select(written.columns).rows() == written.rows()
    assert [failure.file for failure in survey.failures] == ["cut.jpg"]


def test_a_stored_review_still_counts(tmp_path):
    out = shutil.copytree(STORED / "survey-2", tmp_path / "out")
    entered = pl.read_csv(out / "review.csv").drop_nulls("true_count").row(0, named=True)
    counts = seasight.survey(STORED / "footage", out, model=STORED / "model-2").counts
    assert counts.filter(pl.col("class") == entered["class"], file="clip.mp4")["maxn_verified"][0] == 7


@pytest.mark.parametrize(
    ("file", "old", "read"),
    [
        ("model-2/model.json", '"format": 2', lambda file: seasight.Detector(file.parent)),
        ("scheme-1.yaml", "format: 1", seasight.load_scheme),
        ("survey-2/survey.json", '"format": 2', lambda file: seasight.read_survey(file.parent)),
    ],
)
def test_a_newer_format_is_refused(tmp_path, file, old, read):
    copy = shutil.copytree(STORED, tmp_path / "stored") / file
    copy.write_text(copy.read_text("utf-8").replace(old, f"{old}0"), "utf-8")
    with pytest.raises(SeasightError, match="upgrade Seasight"):
        read(copy)
