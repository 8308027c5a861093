"""A survey's random sample and its estimates, with boxes from a file in place of a model's."""

import random
import shutil
import xml.etree.ElementTree as ET
from pathlib import Path

import cards
import numpy as np
import polars as pl
import pytest
from PIL import Image

import seasight
from seasight import Boxes, SeasightError

PHOTOS = 120


def animals(number):
    return 2 + number % 3


def is_murky(number):
    return number >= PHOTOS / 2


def boxes(count, name="echinus"):
    return cards.drawn(*map(cards.urchin, range(count)), name=name)


def write_boxes(file, counts):
    rows = [(name, *box, "echinus", 0.9) for name, count in counts.items() for box in boxes(count).xyxy.tolist()]
    pl.DataFrame(rows, ["file", "x1", "y1", "x2", "y2", "class", "score"], orient="row").write_csv(file)


def photos(folder, numbers):
    """Clear, or dark and murky. Another tool finds every animal in the clear ones, and none in the rest."""
    folder.mkdir(parents=True)
    for number in numbers:
        pixels = np.random.default_rng(number).normal(25 if is_murky(number) else 120, 9, (12, 20, 3)).clip(0, 255)
        Image.fromarray(pixels.astype(np.uint8)).resize(cards.SIZE, 0).save(folder / f"{number}.png")
    write_boxes(folder / "boxes.csv", {f"{n}.png": animals(n) * (not is_murky(n)) for n in numbers})


def check(survey, frames):
    for file, frame in frames.rows():
        survey.check(file, frame, boxes(animals(int(Path(file).stem))))


@pytest.fixture(scope="module")
def surveyed(tmp_path_factory):
    root = tmp_path_factory.mktemp("estimates")
    photos(root / "card", range(PHOTOS))
    rows = [
        f"{n}.png,{'<Murky>' if is_murky(n) else 'Clear'},{n % 2},{'0.5' if n % 2 else ''}\n" for n in range(PHOTOS)
    ]
    (root / "sheet.csv").write_text("file,Site,Water Depth,area\n" + "".join(rows))
    seasight.survey(root / "card", root / "out", boxes=root / "card/boxes.csv", metadata=root / "sheet.csv")
    return root


@pytest.fixture
def survey(surveyed, tmp_path):
    return seasight.read_survey(shutil.copytree(surveyed / "out", tmp_path / "out"))


def only(table):
    (row,) = table.to_dicts()
    return row


def test_a_sample_corrects_a_model_that_is_blind_in_murky_water(survey, browser):
    assert only(survey.estimate())["total"] is None
    check(survey, survey.sample(50, seed=1))
    row = only(survey.estimate())
    assert (row["frames"], row["checked"], row["random"], row["model_total"]) == (120, 50, 50, 180)
    assert 300 < row["low"] < 360 < row["high"] < 440
    assert row["mean_low"] == pytest.approx(row["low"] / 120)
    assert row["density_low"] < 6 < row["density_high"]
    murky, clear = survey.estimate(by="SITE").to_dicts()
    assert (murky["site"], murky["model_total"], clear["model_total"]) == ("<Murky>", 0, 180)
    assert murky["total"] + clear["total"] == pytest.approx(row["total"])
    assert survey.estimate(["water depth", "illumination"])["water_depth"].to_list() == [0, 0, 1, 1]

    gap = only(survey.difference("site", "clear", "<Murky>"))
    assert (gap["model_difference"], gap["model_is_wrong"], gap["explained_by"]) == (3, True, "illumination")
    assert gap["low"] < 0 < gap["high"]
    assert only(survey.difference("water_depth", 1, 0))["model_is_wrong"] is False
    scores = {row["level"]: row for row in survey.accuracy().to_dicts()}
    assert (scores["dark"]["recall"], scores["dark"]["count_bias"], scores["dark"]["precision"]) == (0, -1, None)
    assert scores["all"]["recall_low"] < 0.5 < scores["all"]["recall_high"]
    assert scores["all"]["precision"] == 1

    survey.write()
    written = pl.read_csv(survey.folder / "estimates.csv")
    assert written["total"][0] == pytest.approx(row["total"], rel=1e-6)
    assert written["by"].unique(maintain_order=True).to_list() == [None, "site", "visibility", "illumination", "color"]
    page = browser(survey.report)
    densities = page[page.index("<h3>By site") : page.index("Animals per m²")]
    assert (murky["density_high"], densities.count("too few checked")) == (None, 1)
    assert f"{clear['density']:.1f} <small>({clear['density_low']:.1f} to {clear['density_high']:.1f})" in densities
    assert page.index("Totals, corrected") < page.index("Totals by site")
    assert "A random sample of 50 images" in page
    assert "&lt;Murky&gt; minus Clear" in page
    assert "The water explains the model’s difference" in page
    for name in ("estimates", "accuracy"):
        assert ET.parse(survey.folder / f"{name}.svg").getroot().tag.endswith("svg")


def test_the_draw_repeats_and_extends(survey, surveyed, tmp_path):
    copied = seasight.read_survey(shutil.copytree(surveyed / "out", tmp_path / "copied"))
    shutil.rmtree(copied.folder / ".seasight-frames")
    first = survey.sample(15, seed=7)
    assert first.equals(copied.sample(15, seed=7))
    both = pl.concat([first, survey.sample(200, seed=7)])
    assert both["file"].n_unique() == len(both) == PHOTOS
    assert survey.to_check().equals(both)
    assert survey.sample(1).is_empty()
    check(survey, both)
    row = only(survey.estimate())
    assert (row["low"], row["total"], row["high"], row["more_frames"]) == (360, 360, 360, 0)


@pytest.mark.slow
def test_many_small_draws_are_one_large_one(survey):
    """The weights of an even draw of k from n add up to about n, however the draw was cut up."""
    frames = pl.concat([survey.sample(1, seed=seed) for seed in range(40)])
    check(survey, frames)
    assert (1 / survey.draws["chance"]).sum() == pytest.approx(PHOTOS, rel=0.25)


def test_only_frames_checked_in_order_are_random(survey, caplog):
    survey.check("0.png", 0, boxes(animals(0)))
    frames = survey.sample(40, seed=2)
    assert "0.png" not in frames["file"]
    check(survey, frames[:5]), check(survey, frames[6:30])
    row = only(survey.estimate())
    assert (row["checked"], row["random"], row["high"]) == (30, 5, None)
    assert "too few" in row["note"]
    assert f"24 frames count as random only once you check frame 0 of {frames['file'][5]}" in caplog.text
    check(survey, frames[5:6])
    assert survey.draws["file"].to_list() == frames["file"][:30].to_list()
    assert only(survey.estimate())["high"] > 360
    survey.undo()
    assert only(survey.estimate())["random"] == 5


@pytest.mark.slow
def test_new_footage_has_no_estimate_until_it_is_drawn_and_comes_first(survey, tmp_path):
    check(survey, survey.sample(30, seed=3))
    before = survey.estimate("site")
    photos(tmp_path / "more", range(200, 320))
    seasight.survey(tmp_path / "more", survey.folder, boxes=tmp_path / "more/boxes.csv")
    assert only(survey.estimate())["total"] is None
    assert "came after" in only(survey.estimate())["note"]
    assert survey.estimate("site")["total"].to_list()[:2] == pytest.approx(before["total"].to_list(), rel=0.02)
    frames = survey.sample(15, seed=3)
    assert all(int(Path(file).stem) >= 200 for file in frames["file"])
    check(survey, frames)
    row = only(survey.estimate())
    assert row["low"] < 720 < row["high"]
    seasight.forget(survey.folder, [tmp_path / "more"])
    assert survey.estimate("site").equals(before)


@pytest.mark.slow
def test_a_model_that_learnt_the_checked_frames_is_not_flattered(survey, surveyed, tmp_path):
    frames = survey.sample(30, seed=4)
    check(survey, frames)
    before = survey.estimate()
    learnt = {f"{n}.png": animals(n) for n in range(PHOTOS) if f"{n}.png" in frames["file"] or not is_murky(n)}
    write_boxes(tmp_path / "learnt.csv", learnt)
    seasight.survey(surveyed / "card", survey.folder, boxes=tmp_path / "learnt.csv")
    figures = "total", "low", "high"
    assert survey.estimate()[figures].row(0) == pytest.approx(before[figures].row(0))
    assert survey.accuracy().is_empty()
    check(survey, survey.sample(20, seed=4))
    row = only(survey.estimate())
    assert (row["checked"], row["random"]) == (50, 20)
    assert survey.accuracy()["recall"][0] < 0.7
    assert row["low"] < 360 < row["high"]


@pytest.mark.slow
def test_a_class_that_only_people_know_and_one_that_is_left_out(known_answers):
    cards.video(Path("card/a.mp4"), 512, 30), cards.video(Path("card/b.mp4"), 600, 30)
    Path("sheet.csv").write_text("file,classes\na.mp4,starfish\nb.mp4,starfish; echinus\n")
    survey = seasight.survey("card", "out", metadata="sheet.csv")
    for file, frame in survey.sample(40, seed=1).rows():
        survey.check(file, frame, boxes(2, "octopus"))
    rows = {(row["deployment"], row["class"]): row for row in survey.estimate("deployment").to_dicts()}
    assert [name for drop, name in rows if drop == "a.mp4"] == ["starfish", "octopus"]
    assert rows["b.mp4", "echinus"]["low"] == 0
    octopus = rows["a.mp4", "octopus"]
    assert (octopus["model_total"], octopus["mean"]) == (None, pytest.approx(2, abs=0.05))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_checked_counts_are_those_of_the_tables_after_any_edits(known_answers, seed):
    survey, chance = seasight.survey(cards.video(Path("a.mp4"), 512, 6), "out"), random.Random(seed)
    tracks = survey.detections["animal"].unique().sort().to_list()
    for frame in range(6):
        survey.check("a.mp4", frame, survey.boxes("a.mp4", frame)[chance.randrange(2) :])
    for _ in range(8):
        own = survey.boxes("a.mp4", frame := chance.randrange(6))
        edits = [lambda: survey.name([chance.choice(tracks)], "crab"), lambda: survey.reject([chance.choice(tracks)])]
        edits += [lambda frame=frame: survey.add("a.mp4", frame, cards.urchin(chance.randrange(4)), "scallop")]
        edits += [lambda frame=frame, box=box: survey.delete("a.mp4", frame, box) for box in own.xyxy[:1]]
        edits += [lambda frame=frame, box=box: survey.rename("a.mp4", frame, box, "eel") for box in own.xyxy[-1:]]
        chance.choice(edits)()
    totals = {name: total for name, total in survey.estimate()["class", "total"].rows() if total}
    assert totals == dict(survey.detections["class"].value_counts().rows())


@pytest.mark.slow
def test_without_a_model_it_is_a_plain_random_sample(surveyed, tmp_path):
    survey = seasight.survey(surveyed / "card", tmp_path / "out", model="none")
    check(survey, survey.sample(30, seed=1))
    assert survey.draws["chance"].n_unique() == 1
    row = only(survey.estimate())
    assert row["low"] < 360 < row["high"]
    survey.write()
    assert "without a detector" in survey.report.read_text("utf-8")


def test_undoing_the_only_check_takes_the_estimates_away(survey):
    survey.check("0.png", 0, Boxes.of([], [], ()))
    survey.write()
    assert "No estimate: no random frame is checked" in survey.report.read_text("utf-8")
    survey.undo()
    survey.write()
    assert not (survey.folder / "estimates.csv").exists()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda survey: survey.sample(0), "whole number of frames"),
        (lambda survey: survey.sample(2.5), "whole number of frames"),
        (lambda survey: survey.sample(5, seed=-1), "A seed is"),
        (lambda survey: survey.estimate("reef"), "no column 'reef'. Choose from site, water_depth, area, visibility"),
        (lambda survey: survey.difference("site", "Clear", "North"), "It has <Murky>, Clear"),
        (lambda survey: survey.difference("site", "Clear"), "Name two"),
    ],
)
def test_mistakes_are_named(survey, call, cause):
    with pytest.raises(SeasightError, match=cause):
        call(survey)
