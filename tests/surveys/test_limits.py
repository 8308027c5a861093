"""`--classes`, `--min-size` and `--ignore`; common names; and the advice to try another model."""

import logging
import shutil
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from cards import ROCK, counts, still, tables, urchin, video
from hypothesis import given
from hypothesis import strategies as st

import seasight
from seasight import Boxes, SeasightError
from seasight.counting.extents import read_regions, read_size
from seasight.counting.limits import IGNORED, Limits
from seasight.surveys import advice

pytestmark = pytest.mark.usefixtures("known_answers")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("20px", "20px"), (" 20 Pixels", "20px"), (20, "20px"), ("2,5 %", "2.5%"), (".5%", "0.5%"), ("0", "None")],
)
def test_sizes_as_people_type_them(typed, meant):
    assert str(read_size(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("0,0,300,60", [[0, 0, 300, 60]]),
        ("(0, 0, 30, 60) px", [[0, 0, 30, 60]]),
        ("40% 70% 60% 100%", [[400, 350, 600, 500]]),
        ("40;70;60,5;100%", [[400, 350, 605, 500]]),
        ("Bottom 10%; left 40 px", [[0, 450, 1000, 500], [0, 0, 40, 500]]),
        ("top: 2,5%, right 10%", [[0, 0, 1000, 12.5], [900, 0, 1000, 500]]),
        ([1, 2, 30, 40], [[1, 2, 30, 40]]),
        ([np.array([1, 2, 30, 40]), "top 9px"], [[1, 2, 30, 40], [0, 0, 1000, 9]]),
        ("none", []),
    ],
)
def test_regions_as_people_type_them(typed, meant):
    regions = read_regions(typed)
    assert [region.corners(np.array([[1000.0, 500]]))[0].tolist() for region in regions] == meant
    assert read_regions([str(region) for region in regions]) == regions


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"min_size": "20"}, "could be pixels or a share"),
        ({"min_size": 0.02}, "could be pixels or a share"),
        ({"min_size": "5 cm"}, "cannot measure a true length"),
        ({"min_size": "1,000px"}, "not a least size"),
        ({"min_size": "1.200px"}, "could part thousands"),
        ({"min_size": -3}, "not a least size"),
        ({"ignore": "0,0,30,10"}, "could be in pixels or in shares"),
        ({"ignore": [0, 0, 0.3, 0.1]}, "could be in pixels or in shares"),
        ({"ignore": "800,900,200,100"}, "a width and a height will not do"),
        ({"ignore": "0,0,300px,10%"}, "not a region"),
        ({"ignore": "-5,0,300,60"}, "not a region"),
        ({"ignore": "top 100%"}, "the whole frame"),
        ({"classes": "cod"}, "no class 'cod'. The classes are echinus"),
        ({"swimming": "cod"}, "no class 'cod'"),
    ],
)
def test_what_is_unclear_is_refused(options, cause):
    with pytest.raises(SeasightError, match=cause):
        seasight.survey(still(Path("a.jpg"), 3), "out", **options)
    assert not Path("out").exists()


@given(st.integers(0, 10_000))
def test_a_box_is_ignored_if_most_of_its_pixels_are(seed):
    rng, mask = np.random.default_rng(seed), np.zeros((60, 60), bool)
    starts = rng.integers(0, 30, (23, 2))
    corners = np.hstack([starts, starts + rng.integers(2, 30, (23, 2))]).tolist()
    for left, top, right, bottom in corners[:3]:
        mask[top:bottom, left:right] = True
    reasons = Limits(ignore=read_regions(corners[:3])).reasons(Boxes.of(corners[3:], [0] * 20, ("a",)), (60, 60))
    assert (reasons == IGNORED).tolist() == [mask[y1:y2, x1:x2].mean() > 0.5 for x1, y1, x2, y2 in corners[3:]]


@pytest.fixture
def card():
    """Three urchins of 20 pixels in a still. In a video, a rock of 30 that is taken for one, and a starfish."""
    still(Path("card/a.jpg"), 3), video(Path("card/GX010001.MP4"), 512, 5), video(Path("card/GX020001.MP4"), 517, 5)
    return seasight.survey("card", "out", export="viame")


@pytest.mark.slow
def test_limits_are_a_view_that_is_remembered_and_cleared(card, known_answers, caplog):
    before, frames = tables(Path("out")), len(known_answers)
    shutil.rmtree("card"), caplog.set_level(logging.INFO)
    survey = seasight.survey(out="out", classes="Sea Urchins, scallop")
    assert survey.samples.columns[-2:] == survey.counts["class"].unique(maintain_order=True).to_list()
    assert not any("starfish" in text for text in tables(Path("out")).values())
    assert "starfish" not in Path("out/exports/viame/GX010001.MP4.csv").read_text()
    assert counts(seasight.survey(out="out", ignore="left 20%")) == {"a.jpg": 2, "GX010001.MP4": 1}
    assert "In the images: echinus (sea urchin) 2." in caplog.text
    survey = seasight.survey(out="out", min_size="15%")
    assert counts(survey) == {"a.jpg": 0, "GX010001.MP4": 1}
    for text in (survey.report.read_text("utf-8"), caplog.text):
        assert "The classes holothurian (sea cucumber), starfish." in text
        assert "Boxes that lie mostly in the left 20% of the frame." in text
        assert "Boxes left out: 10 of other classes, 3 too small." in text
    seasight.survey(out="out", classes="all", min_size=0, reset="ignore")
    assert (tables(Path("out")), len(known_answers)) == (before, frames)


def test_a_persons_boxes_are_never_left_out(card):
    card.rename("a.jpg", 0, urchin(0), "sea cucumber"), card.add("a.jpg", 0, [1, 1, 4, 4], "echinus")
    card.name(card.detections.filter(pl.col("class") == "starfish")["animal"], "starfish")
    survey = seasight.survey(out="out", classes="echinus", min_size="50px", ignore="top 90%")
    assert survey.counts["file", "class", "count", "maxn"].rows() == [
        ("a.jpg", "echinus", 1, None),
        ("a.jpg", "holothurian", 1, None),
        ("GX010001.MP4", "echinus", 0, 0),
        ("GX010001.MP4", "starfish", 1, None),
    ]
    assert survey.samples["holothurian", "starfish"].rows() == [(1, None), (None, 1)]


def test_a_check_says_nothing_of_what_was_hidden(card):
    survey = seasight.survey(out="out", classes="echinus", ignore="left 20%")
    survey.check("a.jpg", 0, survey.boxes("a.jpg")[:1])
    assert survey.counts["count", "review"].row(0) == (1, "checked")
    survey = seasight.survey(out="out", reset="classes,ignore")
    assert survey.detections.filter(file="a.jpg")["x1", "source"].rows() == [(5, "model"), (30, "person")]
    assert survey.counts.filter(file="a.jpg")["review"].to_list() == [None] * 4
    checked = seasight.read_dataset("out")
    assert (checked.classes, checked.samples[0].boxes.xyxy.tolist()) == (("echinus",), [urchin(1)])


def test_a_sheet_sets_limits_for_each_deployment(card):
    still(Path("card/b.jpg"), 2)
    rows = ["a.jpg;N;all;;", "b.jpg;N;;25;", 'GX020001;S;"starfish; sea urchin";0;70,60,100,100%']
    Path("m.csv").write_text("\n".join(["File;Site;Classes;Min size (px);Ignore", *rows]))
    survey = seasight.survey("card", "out", metadata="m.csv", classes="echinus", ignore="0,20,28,60px")
    assert survey.samples["min_size_(px)", "echinus", "scallop", "starfish"].rows() == [
        (None, 2, 0, 0),
        (25, 0, None, None),
        (0, 0, None, 1),
    ]
    assert len(survey.counts) == 4 + 1 + 2
    assert "is under 25 pixels, in b.jpg." in survey.report.read_text("utf-8")
    for table, cause in {
        "file,min_size\na.jpg,20": r"Line 2 of .*m\.csv: The least size 20 could be",
        "file,min_size (cm)\na.jpg,20": "'cm' as the unit",
        "file,min_size\uff08cm\uff09\na.jpg,20": "'cm' as the unit",
        "file,min_size (%)\na.jpg,0.02": "The least size 0.02 could be",
        "file,classes\na.jpg,cod": "Correct the classes of a.jpg",
        "file,ignore\nGX010001,top 5%\nGX020001,top 6%": "differ in their --ignore",
    }.items():
        Path("m.csv").write_text(table, "utf-8")
        with pytest.raises(SeasightError, match=cause):
            seasight.survey(out="out")
    Path("m.csv").write_text("file,ignore\na.jpg,yes\nb.jpg,no")  # a column of the user's own
    assert seasight.survey(out="out").samples["ignore"].to_list() == ["yes", "no", None]


def test_limits_that_do_not_fit_are_named(card, caplog):
    seasight.survey(out="out", classes="echinus", ignore="1800,0,1920,50")
    assert "lies outside" in caplog.text
    with pytest.raises(SeasightError, match="--reset classes"):
        seasight.survey(out="out", model="fish")
    old = shutil.copytree(Path(__file__).parents[1] / "stored/survey-2", "old")
    with pytest.raises(SeasightError, match="did not store the size"):
        seasight.survey(out=old, min_size="5%")
    assert seasight.survey(out=old, min_size="500px").detections.is_empty()


def test_detect_and_watch_take_limits():
    limits = {"classes": "sea urchin", "ignore": urchin(0), "min_size": "20px"}
    found = seasight.detect([still(Path("a.jpg"), 3), video(Path("b.mp4"), 512, 1)], **limits)
    assert (found.classes, found.table["x1"].to_list()) == (("echinus",), [30, 55, ROCK[0]])
    *_, last = seasight.watch(["a.jpg"] * 3, fps=5, **limits)
    assert last.maxn == {"echinus": 2}


def test_a_model_that_knows_the_water_is_offered(monkeypatch, caplog, tmp_path):
    still(Path("card/a.jpg"), 3)
    seasight.survey("card", "out")
    assert "--model" not in caplog.text  # none knows bars
    home = shutil.copytree(advice.locate_model("fish"), tmp_path / "wide", ignore=shutil.ignore_patterns("*.onnx"))
    model = advice.Manifest.read(home)
    model.conditions.ranges, model.conditions.examples = {"rms_contrast": (0, 255)}, []
    model.write(home)
    monkeypatch.setattr(advice, "locate_model", lambda name: home)
    seasight.survey(out="out", model="seabed")
    assert "--model fish" not in caplog.text
    seasight.survey(out="out")
    assert "--model fish finds fish, and would flag 0%" in caplog.messages[-1]
