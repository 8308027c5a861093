"""A rock must not set MaxN, and a fish must not be taken for a rock."""

from pathlib import Path

import numpy as np
import pytest
from cards import SIZE, stand_in, tables
from hypothesis import given, settings
from hypothesis import strategies as st
from videos import encode, number_on, numbered

import seasight
from seasight import Boxes, SeasightError
from seasight.counting.motionless import joined, motionless
from seasight.counting.tracks import Tracker
from seasight.naming.crops import Chooser

RATE, SHAPE = 5, np.array([-30, -15, 30, 15])
SPOT = (600, 400)


def thing(rng, seconds, place=SPOT, share=1.0, score=0.9, start=0):
    """Rows of frame, score and corners. A detector's box on a rock trembles by a pixel or two."""
    frames = [i for i in range(start * RATE, (start + seconds) * RATE) if rng.random() < share]
    return [(i, score, *(np.tile(place, 2) + SHAPE + rng.normal(0, 1.5, 4))) for i in frames]


def visitor(rng, start, hovers=0, speed=100):
    """A fish that swims to the spot in three seconds, stays, and swims on."""
    along = [*np.arange(-3, 0, 1 / RATE), *[0] * (hovers * RATE), *np.arange(0, 3, 1 / RATE)]
    places = np.add(SPOT, np.outer(along, [speed, 0]))
    return [(start * RATE + i, 0.9, *(np.tile(p, 2) + SHAPE + rng.normal(0, 1, 4))) for i, p in enumerate(places)]


def school(rng, seconds, fish=8):
    """Fish of one size that mill about the spot, each missed in a third of the frames."""
    places, speeds, rows = rng.normal(0, 60, (fish, 2)), np.zeros((fish, 2)), []
    for i in range(seconds * RATE):
        speeds = 0.8 * speeds - 0.03 * places + rng.normal(0, 7, (fish, 2))
        places = places + speeds
        rows += [(i, 0.9, *(np.tile(place + SPOT, 2) + SHAPE)) for place in places if rng.random() > 1 / 3]
    return rows


def set_aside(seconds, rocks, others=()):
    """The shares of the rocks' boxes and of the others' that are taken to be motionless, and the number of things."""
    rows = np.array(sorted([(*row, 1) for row in rocks] + [(*row, 0) for row in others]))
    rows = rows[rows[:, 0] < seconds * RATE]
    owner, times = rows[:, 0].astype(int), np.arange(seconds * RATE) / RATE
    boxes = Tracker(0.5).follow(Boxes.of(rows[:, 2:6], 0 * owner, ("fish",), rows[:, 1]), owner, times)
    boxes = joined(boxes, times[owner], times[-1], np.ones(len(boxes), bool))
    still = motionless(boxes, times[owner], times[-1])
    marked, is_rock = np.isin(boxes.track, still), rows[:, 6] == 1
    return marked[is_rock].mean() if rocks else 0, marked[~is_rock].mean() if others else 0, len(still)


@settings(max_examples=15)
@given(st.integers(0, 10_000), st.sampled_from([1, 0.6, 0.2, 0.08]))
def test_a_rock_is_one_thing_however_it_flickers_and_whatever_passes(seed, share):
    rng = np.random.default_rng(seed)
    passing = [row for start in (5, 30, 55) for row in visitor(rng, start)]
    of_rock, of_fish, things = set_aside(90, thing(rng, 90, share=share), passing)
    assert (of_rock > 0.95, of_fish < 0.1, things) == (True, True, 1)


def test_faint_boxes_give_away_a_rock_that_is_seldom_over_the_threshold():
    rng = np.random.default_rng(0)
    faint = thing(rng, 20, score=0.2) + thing(rng, 20, score=0.2, start=21)
    assert set_aside(41, thing(rng, 1, start=20) + faint) == (1, 0, 1)


SCENES = {
    "a fish that hovers": lambda rng: visitor(rng, 10, hovers=45),
    "one that hovers, and is not seen to come or go": lambda rng: thing(rng, 15, start=30),
    "fish that hover in turn": lambda rng: [row for start in range(0, 110, 9) for row in visitor(rng, start, 8)],
    "a stream of fish on one line": lambda rng: [row for start in range(115) for row in visitor(rng, start)],
    "a school at the bait": lambda rng: school(rng, 120),
    "a rock, as the camera drifts": lambda rng: [(i, 0.9, *(SHAPE + np.tile([i / 2, 0], 2))) for i in range(600)],
}


@pytest.mark.parametrize("scene", SCENES)
def test_what_moves_is_no_rock(scene):
    assert set_aside(120, [], SCENES[scene](np.random.default_rng(0))) == (0, 0, 0)


def test_a_short_clip_is_no_evidence():
    assert set_aside(15, thing(np.random.default_rng(0), 15)) == (0, 0, 0)


ROCK, RAY = [120.0, 60.0, 150.0, 90.0], [10.0, 60.0, 50.0, 80.0]


def find(self, frame, *, alone, faint=False):
    """Two fish cross in frames 10 to 19. A ray lies still, and a rock is seen for 2 seconds out of every 5."""
    number = number_on(frame.pixels)
    corners = [RAY] + ([ROCK] if number % 10 < 4 else [])
    if 10 <= number < 20:
        corners += [[10.0 * number - 90, top, 10.0 * number - 65, top + 12] for top in (5, 35)]
    return Boxes.of(corners, [0] * len(corners), self.classes, [0.9] * len(corners))


@pytest.fixture
def clip(tmp_path, monkeypatch):
    stand_in(monkeypatch, find)
    monkeypatch.setattr(Chooser, "__call__", lambda *_: [])  # its boxes lie on plain bars, which would all look alike
    monkeypatch.chdir(tmp_path)
    return encode(Path("card/a.mp4"), [numbered(i, SIZE) for i in range(60)], rate=2)


def figures(survey):
    return survey.counts["count", "maxn", "motionless", "maxn_with_motionless"].row(0)


def answer(*rows):
    """Leave a `review.csv` as the user of an earlier release would have, and run the survey again."""
    Path("out/review.csv").write_text("\n".join(["file,frame,true_count,motionless_box,class,is_animal", *rows]))
    return seasight.survey(out="out")


@pytest.mark.slow
def test_what_never_moves_waits_for_a_person(clip):
    survey = seasight.survey(clip, "out", model="fish", export="mot")
    assert figures(survey) == (2, 2, 2, 4)
    assert survey.counts["mean_count", "first_arrival"].row(0) == (pytest.approx(20 / 60), 5)
    assert survey.motionless["x1", "frames", "first_seen", "last_seen"].rows() == [
        (10, 60, 0, 29.5),
        (120, 24, 0, 26.5),
    ]
    assert survey.detections["motionless"].sum() == 84
    assert len(Path("out/exports/mot/a.mp4.txt").read_text().splitlines()) == 20
    assert survey.peaks("a.mp4")["animal"].to_list()[:3] == [*survey.motionless["animal"], None]
    assert "2 things kept the same place" in survey.report.read_text("utf-8")
    ray, rock = survey.motionless["animal"]
    survey.name([ray], "fish"), survey.reject([rock])
    assert (figures(survey), len(survey.motionless)) == ((3, 2, 0, 4), 0)
    survey.undo(), survey.undo()
    survey.check("a.mp4", 40, survey.boxes("a.mp4", 40)[:1])
    assert figures(survey) == (3, 2, 1, 4)
    assert figures(seasight.survey(out="out", ignore="right 30%")) == (3, 2, 0, 3)


@pytest.mark.slow
def test_the_answers_in_an_old_review_sheet_are_taken_in(clip):
    seasight.survey(clip, "out", model="fish")
    before = tables(Path("out"))
    survey = answer("a.mp4,0,,10 60 50 80,ray,Yes", "a.mp4,0,,120 60 150 90,fish,no")
    assert survey.counts["class", "count", "motionless"].rows() == [("fish", 2, 0), ("ray", 1, None)]
    assert dict(survey.detections.filter(x1=10, y1=60)["source"].value_counts().rows()) == {
        "person": 1,
        "suggested": 59,
    }
    survey = seasight.survey(out="out", fps=1, start=0.5)  # which samples other frames
    assert survey.counts["class", "mean_count", "motionless"].rows()[1:] == [("ray", 1, None)]
    seasight.survey(out="out", reset="fps,start")
    with pytest.raises(SeasightError, match="has 'maybe' for is_animal"):
        answer("a.mp4,0,,10 60 50 80,ray,maybe")
    answer("a.mp4,0,,10 60 50 80,ray,", "a.mp4,0,,120 60 150 90,fish,")
    assert tables(Path("out")) == before


@pytest.mark.slow
def test_which_classes_should_move(clip):
    assert seasight.survey(clip, "out", model="seabed").counts["count"][0] == 4
    assert figures(seasight.survey(out="out", swimming="sea urchin")) == (2, 2, 2, 4)
    seasight.detect(clip, "b.csv", model="fish")
    assert figures(seasight.survey(clip, "theirs", boxes="b.csv")) == (2, 2, 2, 4)
    survey = seasight.survey(out="theirs", swimming="none")
    assert (survey.counts["count"][0], len(survey.motionless), Path("theirs/motionless.csv").exists()) == (4, 0, False)
