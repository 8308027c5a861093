"""What users have stored must open in every later release. Add examples to `stored/`; never change one."""

import json
import shutil
import sqlite3
from contextlib import closing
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


@pytest.mark.slow
def test_a_stored_review_still_counts(tmp_path):
    out = shutil.copytree(STORED / "survey-2", tmp_path / "out")
    entered = pl.read_csv(out / "review.csv").drop_nulls("true_count").row(0, named=True)
    counts = seasight.survey(STORED / "footage", out, model=STORED / "model-2").counts
    assert counts.filter(pl.col("class") == entered["class"], file="clip.mp4")["maxn_seen"][0] == 7


def as_written(folder, name):
    table = pl.read_csv(folder / f"{name}.csv", infer_schema=False)
    words = {"verified": "at least", "unverified": "unchecked", "partly verified": "partly checked"}
    return table.with_columns(pl.col("^review$").replace(words)).rename({"maxn_verified": "maxn_seen"}, strict=False)


def assert_whole(old, new, but_counts=()):
    """Every cell of the old tables is in the new ones. Expected recall has been withdrawn."""
    for name in ("detections", "counts", "domains", "deployments", "unreadable"):
        before = as_written(old, name).drop("^expected_recall.*$", "recall_note", strict=False)
        after = as_written(new, name)[before.columns]
        rows = zip(before.rows(), after.rows(), strict=True)
        assert [i for i, (a, b) in enumerate(rows) if a != b] == list(but_counts if name == "counts" else ())


def test_format_2_migrates_without_its_footage(tmp_path):
    out = shutil.copytree(STORED / "survey-2", tmp_path / "out")
    seasight.survey(out=out)
    assert_whole(STORED / "survey-2", out)
    assert (out / "earlier/domains.csv").read_bytes() == (STORED / "survey-2/domains.csv").read_bytes()


def test_every_cell_of_a_review_migrates(tmp_path):
    old = STORED / "survey-2-reviewed"
    out = shutil.copytree(old, tmp_path / "out")
    seasight.read_survey(out).write()
    survey = seasight.survey(out=out)
    # Release 0.1 passed over an entry whose file lacks its folder, and let another stand for the frames around it.
    assert_whole(old, out, but_counts=[11, 15])
    assert survey.counts["class", "count", "maxn_seen"].row(11) == ("starfish", 9, 9)
    assert survey.counts["count", "maxn_seen", "review"].row(15) == (1, 0, "partly checked")
    before = pl.read_csv(old / "review.csv", separator=";", skip_rows=1, infer_schema=False)
    entries = before.filter(pl.any_horizontal(pl.col("true_count", "notes").is_not_null()))
    assert [file.read_bytes() for file in out.rglob("review.csv")] == [(old / "review.csv").read_bytes()]
    with closing(sqlite3.connect(out / "survey.sqlite")) as record:
        kept = [json.loads(cells) for (cells,) in record.execute("SELECT cells FROM edits")]
    assert all({name: cell for name, cell in row.items() if cell} in kept for row in entries.to_dicts())
    assert len(entries) == len(survey.edits) == 5


@pytest.mark.slow
def test_a_migrated_survey_knows_its_footage_again_and_grows(tmp_path, photos):
    out, footage = shutil.copytree(STORED / "survey-2-reviewed", tmp_path / "out"), STORED / "footage-reviewed"
    for options in ({}, {"metadata": footage / "drops.csv"}):
        seasight.survey(footage, out, **options)
        assert_whole(STORED / "survey-2-reviewed", out, but_counts=[11, 15])
    (photos / "0.jpg").rename(photos / "4.jpg")
    with pytest.raises(SeasightError, match="Give its place as --model"):
        seasight.survey(photos, out)
    survey = seasight.survey(photos, out, model=STORED / "model-2", fps=10)
    assert survey.deployments["deployment", "frames"].rows() == [("Récif 1", 40), ("south/drop.mp4", 20)]
    assert (len(survey.samples), survey.counts["maxn_seen"].drop_nulls().to_list()) == (7, [5, 9, 0])


def test_a_migrated_model_is_not_taken_for_a_bundled_one_of_its_name(tmp_path, photos):
    file = shutil.copytree(STORED / "survey-2", tmp_path / "out") / "survey.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | {"model": "fish"}))
    with pytest.raises(SeasightError, match="Give its place as --model"):
        seasight.survey(photos, file.parent)


def test_tables_of_format_2_that_were_worked_on(tmp_path):
    out = shutil.copytree(STORED / "survey-2-reviewed", tmp_path / "out")
    for name, separator in (("counts", ";"), ("domains", ","), ("detections", ";")):
        as_written(out, name).reverse().write_csv(out / f"{name}.csv", separator=separator)
    with pytest.raises(SeasightError, match=r"is not as Seasight 0\.1 wrote it"):
        seasight.survey(out=out)
    shutil.copy(STORED / "survey-2-reviewed/detections.csv", out)
    columns = "file", "class", "maxn", "mean_count"
    assert (
        seasight.survey(out=out)
        .counts[columns]
        .equals(seasight.read_survey(STORED / "survey-2-reviewed").counts[columns])
    )


def test_a_migrated_density_of_zero_and_old_occurrences(tmp_path):
    out = shutil.copytree(STORED / "survey-2", tmp_path / "out")
    as_written(out, "counts").with_columns(
        density=pl.when(pl.col("count") == "0", file="still.jpg").then(0.0)
    ).write_csv(out / "counts.csv")
    (out / "exports").mkdir(), (out / "exports/occurrences.csv").write_text("as 0.1 wrote it")
    assert seasight.survey(out=out).counts["density"].to_list()[:4] == [None, 0, 0, 0]
    assert (out / "exports/occurrences.csv").exists()
    seasight.forget(out, "still.jpg")
    assert [file.parent.parent.name for file in out.rglob("occurrences.csv")] == ["earlier"]


@pytest.mark.slow
def test_a_survey_from_before_estimates_can_be_sampled(tmp_path):
    survey = seasight.read_survey(shutil.copytree(STORED / "survey-3", tmp_path / "out"))
    assert survey.domains["expected_recall"].dtype == pl.Float64
    for file, frame in survey.sample(1000).rows():
        survey.check(file, frame, survey.boxes(file, frame)[:0])
    assert set(survey.estimate()["note"]) == {"every frame is checked"}


def test_a_survey_with_crops_names_and_another_surveys_examples(tmp_path):
    """Suggestions are worked out anew, so they may get better. What people said, and what it rests on, must stay."""
    written = pl.read_csv(STORED / "survey-3-named/detections.csv")
    survey = seasight.survey(
        out=shutil.copytree(STORED / "survey-3-named", tmp_path / "out", ignore=shutil.ignore_patterns("*.csv"))
    )
    assert survey.detections["animal"].equals(written["animal"])
    columns = "file", "frame", "x1", "class"
    assert survey.detections.filter(source="person")[columns].equals(written.filter(source="person")[columns])
    assert survey.edits["action"].to_list() == ["name", "merge", "reject", "split"]
    assert survey.species["family"].to_list() == ["Acanthuridae", "Pomacentridae"]
    assert set(survey.suggestions()["suggestion"]) == {"Zebrasoma flavescens", "Dascyllus aruanus"}
    assert survey.crop(written["animal"][0]).shape == (46, 46, 3)


def test_survey_output_of_format_3(tmp_path):
    shutil.copytree(STORED / "survey-3", tmp_path / "out", ignore=shutil.ignore_patterns("*.csv"))
    survey = seasight.survey(out=tmp_path / "out")
    assert_whole(STORED / "survey-3", tmp_path / "out")
    assert set(survey.edits["action"]) == {
        "check",
        "add",
        "move",
        "delete",
        "rename",
        "name",
        "reject",
        "count",
        "undo",
    }


def test_a_record_of_format_3_that_cannot_be_written_to_is_read_as_it_is(tmp_path, monkeypatch):
    out, connect = shutil.copytree(STORED / "survey-3-named", tmp_path / "out"), sqlite3.connect
    row = pl.read_csv(out / "detections.csv").filter(source="person").row(0, named=True)
    monkeypatch.setattr(sqlite3, "connect", lambda file, **rest: connect(f"{file.as_uri()}?mode=ro", uri=True, **rest))
    survey = seasight.read_survey(out)
    assert survey.edits["action"].to_list() == ["name", "merge", "reject", "split"]
    assert row["class"] in survey.boxes(row["file"], row["frame"]).class_name
    with pytest.raises(SeasightError, match="cannot be written to"):
        survey.reject([row["animal"]])
    assert (out / "survey.sqlite").read_bytes() == (STORED / "survey-3-named/survey.sqlite").read_bytes()


def test_survey_output_of_format_4_with_peak_frames(tmp_path):
    shutil.copytree(STORED / "survey-4", tmp_path / "out", ignore=shutil.ignore_patterns("*.csv"))
    survey = seasight.survey(out=tmp_path / "out")
    assert_whole(STORED / "survey-4", tmp_path / "out")
    assert survey.counts["count", "count_frame", "maxn_seen", "frames"].row(0) == (3, 93, 3, 21)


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
