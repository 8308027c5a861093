"""A survey grows card by card, knows footage by its content, and never mixes settings."""

import contextlib
import logging
import shutil
import sqlite3
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from cards import counts, drawn, still, tables, urchin, video
from PIL import Image
from videos import encode

import seasight
from seasight import SeasightError

pytestmark = pytest.mark.usefixtures("known_answers")


def test_cards_add_up_and_unplugged_ones_stay(known_answers):
    still(Path("monday/a.jpg"), 1), still(Path("tuesday/b.jpg"), 2)
    seasight.survey("monday", "out")
    shutil.rmtree("monday")
    assert counts(seasight.survey("tuesday", "out")) == {"a.jpg": 1, "b.jpg": 2}
    assert len(known_answers) == 2
    assert Path("out/report.html").read_text("utf-8").count('<img src="data:') == 2


@pytest.mark.slow
@pytest.mark.parametrize("lost", ["counts.csv", "detections.csv", "survey.json", "report.html", ".s*"])
def test_nothing_is_lost_with_a_derived_file(lost):
    video(Path("card/a.mp4"), 512), still(Path("card/b.jpg"), 3)
    seasight.survey("card", "out", conf=0.55).check("b.jpg", 0, drawn(urchin(4)))
    seasight.survey(out="out")
    before = tables(Path("out")), Path("out/report.html").read_bytes()
    shutil.rmtree("card")
    for file in Path("out").glob(lost):
        shutil.rmtree(file) if file.is_dir() else file.unlink()
    seasight.survey(out="out")
    assert (tables(Path("out")), Path("out/report.html").read_bytes()) == before
    assert not Path("out/earlier").exists()


def test_footage_that_moves_or_is_copied_is_the_same(known_answers):
    still(Path("E/dive/a.jpg"), 1), video(Path("E/dive/b.mp4"), 512)
    seasight.survey("E", "out")
    before, _ = tables(Path("out")), known_answers.clear()
    Path("E").rename("F")
    Path("F/dive/a.jpg").rename("F/renamed.jpg")
    shutil.copytree("F", "backup")
    seasight.survey(["F", "backup"], "out")
    assert (tables(Path("out")), known_answers) == (before, [])


def test_a_photo_whose_tags_were_edited_is_the_same():
    file = still(Path("card/a.jpg"), 1)
    seasight.survey("card", "out").check("a.jpg", 0, drawn(urchin(0), urchin(3)))
    file.write_bytes(file.read_bytes()[:2] + b"\xff\xfe\x00\x06dive" + file.read_bytes()[2:])
    assert counts(seasight.survey("card", "out")) == {"a.jpg": 2}


@pytest.mark.slow
def test_a_video_that_was_still_being_copied_is_finished_later():
    file = encode(Path("card/a.mp4"), np.random.default_rng(0).integers(0, 255, (40, 96, 160, 3), np.uint8), 5,
                  muxing={"movflags": "faststart"})  # fmt: skip
    whole = file.read_bytes()
    file.write_bytes(whole[: len(whole) // 2])
    assert seasight.survey("card", "out").deployments["complete"].to_list() == [False]
    file.write_bytes(whole)
    assert seasight.survey("card", "out").deployments["deployment", "frames", "complete"].rows() == [
        ("a.mp4", 40, True)
    ]


@pytest.mark.slow
def test_two_cards_with_the_same_names_are_two():
    for day, first in (("monday", 512), ("tuesday", 544)):
        video(Path(day, "DCIM/GX010001.MP4"), first), video(Path(day, "DCIM/GX020001.MP4"), first + 10)
    seasight.survey("monday/DCIM", "out")
    seasight.survey("tuesday/DCIM", "out")
    video(Path("monday/DCIM/GX010001.MP4"), 600)  # a third card, under the first one's drive letter
    Path("monday/DCIM/GX020001.MP4").unlink()
    assert seasight.survey("monday/DCIM", "out").deployments["deployment", "chapters"].rows() == [
        ("GX010001 (2).MP4", 1),
        ("GX010001.MP4", 2),
        ("tuesday/DCIM/GX010001.MP4", 2),
    ]


def test_names_show_more_folders_only_where_they_clash():
    still(Path("jo/x/a.jpg"), 1), still(Path("jo/x/b.jpg"), 2), still(Path("al/y/A.JPG"), 3)
    assert counts(seasight.survey(["jo/x", "al/y"], "out")) == {"b.jpg": 2, "x/a.jpg": 1, "y/A.JPG": 3}


@pytest.mark.slow
def test_chapters_given_one_by_one_are_joined():
    files = video(Path("card/GX010001.MP4"), 512), video(Path("card/GX020001.MP4"), 522)
    seasight.survey(files[1], "out")
    seasight.survey(files[0], "out")
    seasight.survey("card", "clean")
    assert tables(Path("out")) == tables(Path("clean"))


@pytest.mark.slow
def test_chapters_that_turn_out_to_share_a_folder_are_joined():
    video(Path("a/GX010001.MP4"), 512), video(Path("a/GX020001.MP4"), 522)
    seasight.survey("a/GX010001.MP4", "out")
    Path("a").rename("b")
    seasight.survey("b/GX020001.MP4", "out")
    assert seasight.survey("b", "out").deployments["chapters", "complete"].rows() == [(2, True)]
    shutil.copytree("b", "c"), video(Path("c/GX020001.MP4"), 530, 12)  # a better copy of chapter 2
    seasight.survey("c", "out")
    assert seasight.forget("out", "GX020001.MP4").deployments["frames", "complete"].rows() == [(22, True)]


def test_the_demo_does_not_add_to_a_real_survey():
    seasight.survey(still(Path("a.jpg"), 1), "out")
    with pytest.raises(SeasightError, match="holds a real survey"):
        seasight.demo("out")


def test_options_are_remembered_announced_and_reset(caplog):
    still(Path("card/a.jpg"), 3)
    assert counts(seasight.survey("card", "out", conf=0.8, export="viame")) == {"a.jpg": 1}
    with caplog.at_level(logging.INFO):
        assert counts(seasight.survey("card", "out")) == {"a.jpg": 1}
    assert "As before: --conf 0.8 --export viame" in caplog.text
    assert counts(seasight.survey(out="out", conf=0.6)) == {"a.jpg": 2}
    assert "--conf from 0.8 to 0.6" in caplog.text
    assert len(seasight.read_dataset("out/exports/viame/images.csv").samples[0].boxes) == 2
    assert counts(seasight.survey(out="out", reset="conf, --export")) == {"a.jpg": 3}
    assert not Path("out/exports").exists()


def test_new_settings_wait_for_every_drive():
    still(Path("one/a.jpg"), 1), still(Path("two/b.jpg"), 2)
    seasight.survey(["one", "two"], "out")
    before = tables(Path("out"))
    Path("two").rename("away")
    with pytest.raises(SeasightError, match=r"--tile from the default to 200 needs .* not plugged in: \S+two\. "):
        seasight.survey(out="out", tile=200)
    assert tables(Path("out")) == before
    shutil.rmtree("one")
    assert seasight.survey("away", "out").detections["x1"].to_list() == [6, 6, 31]
    assert seasight.survey(out="out", reset="tile").detections["x1"].to_list() == [5, 5, 30]


@pytest.mark.slow
def test_fewer_frames_need_no_footage():
    video(Path("card/a.mp4"), 512, 30)
    seasight.survey("card", "out")
    seasight.survey("card", "clean", fps=2.5, start=2, end=5)
    shutil.rmtree("card")
    seasight.survey(out="out", fps=2.5, start=2, end=5)
    assert tables(Path("out")) == tables(Path("clean"))
    with pytest.raises(SeasightError, match="not plugged in"):
        seasight.survey(out="out", fps=3)


def test_results_do_not_depend_on_the_packages_version(known_answers, monkeypatch):
    still(Path("card/a.jpg"), 1)
    seasight.survey("card", "out")
    for module in ("version", "surveys.writing", "surveys.tables.large"):
        monkeypatch.setattr(f"seasight.{module}.__version__", "9.0.0")
    seasight.survey("card", "out")
    assert len(known_answers) == 1
    monkeypatch.setattr("seasight.surveys.intake.models.METHOD", 99)
    seasight.survey("card", "out", model="seabed")
    assert len(known_answers) == 2


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("north/a.jpg", ["south/a.jpg", "south/GX010001.MP4"]),
        ("south", ["north/a.jpg"]),
        ("card/south/", ["north/a.jpg"]),
        ("reef 1", ["north/a.jpg", "south/a.jpg"]),
    ],
)
@pytest.mark.slow
def test_forget(cli, name, left):
    still(Path("card/north/a.jpg"), 1), still(Path("card/south/a.jpg"), 2)
    video(Path("card/south/GX010001.MP4"), 512), video(Path("card/south/GX020001.MP4"), 522)
    Path("m.csv").write_text("file,deployment\nGX010001,Reef 1\n")
    survey = seasight.survey("card", "out", metadata="m.csv")
    survey.check("north/a.jpg", 0, drawn()), survey.check("south/a.jpg", 0, drawn()), survey.write()
    before = tables(Path("out"))
    assert cli("forget", "out", name).returncode == 0
    assert seasight.survey(out="out").samples["file"].to_list() == left
    seasight.survey("card", "out")
    assert tables(Path("out")) == before
    for wrong, cause in (("a.jpg", "could be north/a.jpg or south/a.jpg"), ("west", "no file, folder or deployment")):
        with pytest.raises(SeasightError, match=cause):
            seasight.forget("out", wrong)


def test_a_drop_that_stops_before_its_end_is_not_complete(caplog):
    video(Path("card/GX010001.MP4"), 512), video(Path("card/GX020001.MP4"), 522), video(Path("card/flat.mp4"), 532)
    survey = seasight.survey("card", "out", end=4.5, export=["globalarchive"])
    assert survey.deployments["deployment", "complete"].rows() == [("GX010001.MP4", True), ("flat.mp4", False)]
    cause = "flat.mp4 lasts 0:00:02.0, so it stops before its end at 0:00:04.5."
    assert cause in caplog.text
    assert cause in survey.report.read_text(encoding="utf-8")
    assert pl.read_csv("out/exports/globalarchive/out_metadata.csv")["successful_count"].to_list() == ["Yes", "No"]
    Path("m.csv").write_text("file,end\nflat.mp4,0:02\n")
    assert seasight.survey(out="out", metadata="m.csv").deployments["complete"].to_list() == [True, True]


def test_a_forgotten_chapter_keeps_its_time():
    video(Path("card/GX010001.MP4"), 512), video(Path("card/GX020001.MP4"), 522)
    Path("m.csv").write_text("file,deployment\nGX010001,Reef 1\n")
    seasight.survey("card", "out", metadata="m.csv")
    rows = seasight.forget("out", "GX010001.MP4").deployments
    assert rows["deployment", "start", "frames", "complete"].rows() == [("Reef 1", 2, 10, False)]
    assert len(seasight.forget("out", "card").counts) == 0


def test_a_capped_lens_is_no_zero():
    encode(Path("card/a.mp4"), [np.zeros((96, 160, 3), np.uint8)] * 10, 5)
    Image.new("RGB", (160, 96)).save("card/b.png")
    survey = seasight.survey("card", "out")
    assert counts(survey) == counts(survey, column="mean_count") == {"b.png": None, "a.mp4": None}
    assert survey.domains["flag_reason"].str.contains("lens cap").all()


@pytest.mark.slow
def test_an_old_failure_does_not_fail_the_next_card(cli):
    still(Path("monday/a.jpg"), 1), Path("monday/cut.jpg").write_bytes(b"\xff\xd8"), still(Path("tuesday/b.jpg"), 2)
    assert cli("survey", "monday", "--out", "out", "--model", "none").returncode == 1
    assert cli("survey", "tuesday", "--out", "out").returncode == 0
    assert [failure.file for failure in seasight.read_survey("out").failures] == ["cut.jpg"]


def test_the_record_is_plain_sql():
    still(Path("card/a.jpg"), 2), still(Path("card/b.jpg"), 3)
    seasight.survey("card", "out").check("a.jpg", 0, drawn())
    with contextlib.closing(sqlite3.connect("out/survey.sqlite")) as record:
        sql = "SELECT name, count(*) FROM footage JOIN boxes USING (analysis) WHERE score > 0.6 GROUP BY name"
        assert record.execute(sql).fetchall() == [("a.jpg", 2), ("b.jpg", 2)]
        with pytest.raises(sqlite3.IntegrityError, match="only appended"):
            record.execute("DELETE FROM edits")
        record.rollback()
        record.execute("PRAGMA user_version = 5")
    for use in (seasight.read_survey, seasight.read_dataset, lambda out: seasight.survey("card", out)):
        with pytest.raises(SeasightError, match="upgrade Seasight"):
            use("out")


def test_a_missing_or_damaged_record_is_never_started_afresh():
    still(Path("card/a.jpg"), 2)
    seasight.survey("card", "out")
    Path("out/survey.sqlite").write_bytes(b"x" * 5000)
    with pytest.raises(SeasightError, match="is damaged"):
        seasight.survey("card", "out")
    Path("out/survey.sqlite").unlink()
    with pytest.raises(SeasightError, match="is missing"):
        seasight.survey("card", "out")


def test_a_survey_moves_with_its_footage():
    still(Path("project/card/a.jpg"), 1)
    seasight.survey("project/card", "project/out")
    Path("project").rename("elsewhere")
    assert seasight.survey(out="elsewhere/out", tile=200).detections["x1"].to_list() == [6]


@pytest.mark.slow
def test_samples_and_totals_by_site(browser):
    for i in range(1, 4):
        still(Path(f"card/{'north' if i < 3 else 'south'}/{i}.jpg"), i)
    video(Path("card/south/drop.mp4"), 512)
    Path("m.csv").write_text("folder,site,depth\nnorth,North,4.5\nsouth,<b>South,12\n")
    survey = seasight.survey("card", "out", metadata="m.csv", uncountable="starfish")
    assert survey.samples["sample", "site", "depth", "echinus", "scallop", "starfish"].rows() == [
        ("north/1.jpg", "North", 4.5, 1, 0, 0),
        ("north/2.jpg", "North", 4.5, 2, 0, 0),
        ("south/3.jpg", "<b>South", 12, 3, 0, 0),
        ("south/drop.mp4", "<b>South", 12, 1, 0, 1),
    ]
    assert pl.read_csv("out/deployments.csv")["site", "depth"].rows() == [("<b>South", 12)]
    page = browser(survey.report).replace("\n", "")
    assert "<td>North</td><td>2</td><td>3 <small>(1.50)</small>" in page
    assert "<td>&lt;b&gt;South</td><td>1</td><td>1 <small>(1.00)</small></td><td>in 1</td>" in page
