"""What only Windows has. The repository and the temporary folder must be on two drives, as under Wine."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from cards import counts, still, tables, video

import seasight

HERE = Path(__file__).parent

pytestmark = pytest.mark.skipif(HERE.drive.lower() == Path(tempfile.gettempdir()).drive.lower(), reason="one drive")


@pytest.fixture
def other_drive():
    with tempfile.TemporaryDirectory(dir=HERE, prefix=".drive") as folder:
        yield Path(folder)


def test_a_survey_spans_drives(cli, tmp_path, other_drive):
    video(tmp_path / "card/GX010001.MP4", 512), video(other_drive / "card/GX010001.MP4", 600)
    still(other_drive / "card/a.jpg", 1)
    cards = tmp_path / "card", other_drive / "card"
    run = cli("survey", *cards, "--out", tmp_path / "out", "--export", "viame,images,mot")
    assert run.returncode == 0, run.stderr
    assert len(seasight.read_survey(tmp_path / "out").samples) == 3
    assert len({sample.name for sample in seasight.detect(cards).samples}) == 3


def test_data_and_results_on_two_drives(cli, small_yolo, tmp_path, other_drive):
    data = shutil.copytree(small_yolo, other_drive / "data")
    for command in (
        ("convert", data, tmp_path / "truth.json", "--to", "coco"),
        ("convert", data, small_yolo, tmp_path / "both", "--to", "voc"),
        ("evaluate", tmp_path / "truth.json", "--model", "seabed", "--resamples", 100, "--out", other_drive / "out"),
    ):
        run = cli(*command)
        assert run.returncode == 0, run.stderr
    assert len(seasight.read_dataset(tmp_path / "both")) == 2 * len(seasight.read_dataset(data))


@pytest.mark.parametrize("name", ["CON", "reef: 3?", "é" * 200])
def test_a_deployments_name_need_not_be_a_files(tmp_path, name):
    video(tmp_path / "card/a.mp4", 512)
    (tmp_path / "sheet.csv").write_text(f"file,deployment\na.mp4,{name}", "utf-8")
    survey = seasight.survey(tmp_path / "card", tmp_path / "out", metadata=tmp_path / "sheet.csv", conf=0.001)
    assert survey.deployments["deployment"].to_list() == [name]
    pictures = list((tmp_path / "out").rglob("*.jpg"))
    assert pictures
    assert not any(map(os.path.isreserved, pictures))


def test_a_table_that_is_open_elsewhere_is_named_and_the_old_outputs_stay(known_answers, tmp_path):
    seasight.survey(still(tmp_path / "card/a.jpg", 1), "out")
    before = tables(tmp_path / "out")
    with Path("out/counts.csv").open(), pytest.raises(seasight.SeasightError, match=r"counts\.csv"):
        seasight.survey(still(tmp_path / "card/b.jpg", 2), "out")
    assert tables(tmp_path / "out") == before
    assert counts(seasight.survey("card", "out")) == {"a.jpg": 1, "b.jpg": 2}


def test_paths_of_over_260_characters(known_answers, tmp_path, monkeypatch):
    monkeypatch.setattr(os.path, "realpath", lambda path, **_: os.fspath(path))  # Wine 8 fails on a long one
    deep = tmp_path.joinpath(*["transect " + "x" * 60] * 4)
    still(deep / "a.jpg", 2), video(deep / "b.mp4", 512)
    survey = seasight.survey(deep.parent, deep / "out", export=["images", "viame", "video"])
    assert list(counts(survey).values()) == [2, 1]
    assert len(list((deep / "out/exports").rglob("[ab].*"))) == 3


def test_a_console_that_lacks_a_letter(tmp_path):
    (tmp_path / "魚.jpg").write_bytes(b"cut")
    for command in (["--help"], ["survey", "--help"], ["label", tmp_path, "--out", tmp_path / "a.csv"]):
        environment = os.environ | {"PYTHONIOENCODING": "cp437"}
        run = subprocess.run([sys.executable, "-m", "seasight", *command], capture_output=True, env=environment)
        assert b"Traceback" not in run.stderr
        assert run.stdout or b"\\u9b5a.jpg" in run.stderr
