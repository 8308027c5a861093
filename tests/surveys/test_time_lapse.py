"""A video whose frames were taken far apart."""

import json
from pathlib import Path

import cards
import numpy as np
import polars as pl
import pytest
from videos import encode, numbered

import seasight
from seasight import Boxes, SeasightError
from seasight.counting.continuity import is_like_time_lapse

pytestmark = pytest.mark.usefixtures("known_answers")

NUMBERS = [0, 3, 0, 0, 1, 0, 2, 0, 0, 0, 0, 7]
URCHINS = [number % 4 for number in NUMBERS]


@pytest.fixture
def lapse(tmp_path):
    return encode(tmp_path / "card/lapse.mp4", [numbered(number, cards.SIZE) for number in NUMBERS], rate=30)


def urchins(survey, file="lapse.mp4"):
    return survey.counts.filter(pl.col("class") == "echinus", file=file)["count"].to_list()


@pytest.mark.slow
def test_every_frame_counts_as_a_still(lapse):
    assert urchins(seasight.survey(lapse, "out")) == [0]
    survey = seasight.survey(out="out", time_lapse=True)
    assert urchins(survey) == survey.samples["echinus"].to_list() == URCHINS
    assert survey.samples["frame"].to_list() == list(range(12))
    assert survey.samples["sample"][1] == "lapse.mp4 frame 1"
    assert survey.detections["animal"].n_unique() == sum(URCHINS)
    assert survey.deployments.is_empty()
    page = survey.report.read_text("utf-8")
    assert "<b>9 detections</b> in <b>12 images</b>, of which 8 had none" in page
    assert "<b>lapse.mp4</b>, frame 11" in page


def test_it_can_be_taken_for_video_again_without_the_footage_and_keeps_no_tracks(lapse):
    as_video = seasight.survey(lapse, "out", fps=0).detections
    lapse.unlink()
    assert as_video["animal"].n_unique() < sum(URCHINS)
    survey = seasight.survey(out="out", time_lapse=True)
    survey.reject(survey.detections.filter(frame=1)["animal"])
    assert urchins(survey) == [0, 0, *URCHINS[2:]]
    survey.undo()
    assert seasight.survey(out="out", time_lapse=False).detections.equals(as_video)


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("time_lapse", "yes"),
        ("Timelapse", "TRUE"),
        ("Time-lapse", "x"),
        ("Time lapse (s)", "60"),
        ("time_lapse", "5 min"),
    ],
)
def test_a_column_marks_some_videos(lapse, heading, cell):
    cards.video(lapse.with_name("drop.mp4"), 512)
    cards.still(lapse.with_name("photo.jpg"), 2)
    Path("sheet.csv").write_text(
        f"file;site;{heading};frame;area\nlapse.mp4;A;{cell};own;2\ndrop.mp4;B;no;;\nphoto.jpg;A;;;1\n"
    )
    survey = seasight.survey("card", "out", metadata="sheet.csv")
    assert (urchins(survey), urchins(survey, "photo.jpg"), urchins(survey, "drop.mp4")) == (URCHINS, [2], [1])
    assert survey.deployments["deployment"].to_list() == ["drop.mp4"]
    row = survey.counts.filter(pl.col("class") == "echinus", frame=1).row(0, named=True)
    assert (row["site"], row["sheet_frame"], row["density"]) == ("A", "own", 1.5)
    assert "<td>A</td><td>13</td>" in survey.report.read_text("utf-8")


def test_a_cell_that_is_no_answer_is_named(lapse):
    Path("sheet.csv").write_text("file,time_lapse\nlapse.mp4,perhaps\n")
    with pytest.raises(SeasightError, match=r"perhaps.*neither yes nor no"):
        seasight.survey(lapse, "out", metadata="sheet.csv")


def test_start_and_end_choose_among_its_frames(lapse):
    assert urchins(seasight.survey(lapse, "out", time_lapse=True, start=0.1, end=0.3)) == URCHINS[3:9]
    assert "but its start is" in seasight.survey(out="out", start=60, reset=["end"]).failures[0].reason


def test_its_frames_are_checked_and_exported_one_by_one(lapse):
    Path("sheet.csv").write_text("file,lat,lon,date\nlapse.mp4,1,2,2024-03-25\n")
    Path("taxa.csv").write_text("class,scientificName\nechinus,Echinoidea\n")
    options = {"metadata": "sheet.csv", "darwin_core": "taxa.csv", "export": ["images", "viame", "mot", "video"]}
    survey = seasight.survey(lapse, "out", time_lapse=True, **options)
    survey.check("lapse.mp4", 2, cards.drawn(cards.urchin(0)))
    assert urchins(survey)[:4] == [0, 3, 1, 0]
    occurrences = pl.read_csv("out/exports/occurrences.csv")
    assert occurrences["organismQuantity"].to_list() == [3, 1, 1, 2, 3]
    assert occurrences["eventID"].n_unique() == 5
    pictures = sorted(file.name for file in Path("out/exports/images/lapse.mp4").glob("*.jpg"))
    assert pictures == [f"lapse-{frame:06}.jpg" for frame in (1, 2, 4, 6, 11)]
    assert len(Path("out/exports/mot/lapse.mp4.txt").read_text().splitlines()) == 10
    assert [len(sample.boxes) for sample in seasight.read_dataset("out").samples] == [1]
    assert json.loads(Path("out/survey.json").read_text())["time_lapse"]


@pytest.mark.slow
def test_the_report_notices_pictures_that_do_not_follow_on(tmp_path, scenes, caplog):
    encode(tmp_path / "card/jumps.mp4", [scene.pixels for scene in scenes] * 4, rate=5)
    encode(tmp_path / "card/pans.mp4", [np.roll(scenes[0].pixels, 4 * i, axis=1) for i in range(9)], rate=5)
    with caplog.at_level("INFO"):
        survey = seasight.survey("card", "out", model="none")
    assert survey.deployments["like_time_lapse"].to_list() == [True, False]
    assert seasight.survey("card", "slower", model="none", fps=2.5).deployments["like_time_lapse"][0]
    assert "seem not to follow on from each other in jumps.mp4." in caplog.text
    assert survey.report.read_text("utf-8").count("a time-lapse?") == 1


@pytest.mark.parametrize(
    ("step", "stray", "expected"),
    [(0.2, 5, False), (0.2, 0, False), (0.2, 900, True), (0.4, 900, False), (2, 900, False)],
)
def test_it_notices_animals_that_jump_in_an_unchanging_scene(step, stray, expected):
    looks = dict.fromkeys(("median_luminance", "rms_contrast", "red_ratio", "blue_green_ratio"), 1.0)
    frames = pl.DataFrame({"deployment_time": np.arange(40) * step}).with_columns(**looks)
    corner = np.random.default_rng(0).normal(0, stray, (40, 3, 2)).cumsum(axis=0).reshape(-1, 2) % 900
    boxes = Boxes.of(np.hstack([corner, corner + 40]), np.zeros(120), ("fish",))
    assert is_like_time_lapse(frames, boxes, np.repeat(np.arange(40), 3)) == expected
