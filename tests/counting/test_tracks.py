"""The tracker on made-up paths, and people's edits when tracks change under them."""

from pathlib import Path

import numpy as np
import polars as pl
import pytest
from cards import video

import seasight
from seasight import Boxes
from seasight.counting import tracks
from seasight.counting.tracks import Tracker
from seasight.surveys.record import tracking
from seasight.surveys.tables import large, pieces


def fish(x, y=100):
    return [x - 20, y - 8, x + 20, y + 8]


def followed(frames, rate=5):
    """Each frame is a list of (corners, score)."""
    tracker = Tracker(conf=0.5)
    boxes = (Boxes.of([box for box, _ in own], [0] * len(own), ("a",), [score for _, score in own]) for own in frames)
    return [tracker(own, i / rate).track.tolist() for i, own in enumerate(boxes)]


@pytest.mark.parametrize("rate", [2, 5, 25])
@pytest.mark.parametrize(("seconds", "number"), [(0.5, 1), (1.5, 1), (2.5, 2)])
def test_a_track_outlasts_a_short_gap(rate, seconds, number):
    frames = [[] if 1 <= i / rate < 1 + seconds else [(fish(60 * i / rate), 0.9)] for i in range(5 * rate)]
    assert followed(frames, rate)[-1] == [number]


def test_faint_boxes_carry_a_track_round_a_bend_and_start_none():
    path = [fish(100 * np.sin(i / 6), 100 * np.cos(i / 6)) for i in range(25)]
    frames = [[(box, 0.2 if 4 < i < 20 else 0.9), (fish(500), 0.2)] for i, box in enumerate(path)]
    assert followed(frames) == [[1, -1]] * 25


def test_a_faint_double_does_not_take_the_track():
    frames = [[(fish(10 * i), 0.9)] for i in range(3)] + [[(fish(30), 0.2), (fish(34), 0.9)]]
    assert followed(frames)[-1] == [-1, 1]


def test_a_fish_that_was_missed_keeps_its_box_beside_one_that_is_missed_now():
    both = [[(fish(10 * i), 0.9), (fish(80 - 10 * i, 104), 0.9)] for i in range(5)]
    assert followed([*both[:3], both[3][1:], both[4][:1]])[-1] == [1]


@pytest.mark.usefixtures("known_answers")
@pytest.mark.parametrize("order", [1, -1])
def test_edits_keep_their_meaning_when_a_new_tracker_joins_their_tracks(monkeypatch, order):
    video(Path("card/a.mp4"), 512, 30)
    rows = [f"a.mp4,{i},{3 * i},5,{3 * i + 30},25,cod\n" for i in range(30) if i % 10 < 6]
    Path("b.csv").write_text("file,frame,x1,y1,x2,y2,class\n" + "".join(rows))
    with monkeypatch.context() as earlier:
        earlier.setattr(tracks, "MEMORY_SECONDS", 0.5)
        for module in (tracking, large, pieces):
            earlier.setattr(module, "TRACKER_VERSION", 0)
        survey = seasight.survey("card", "out", boxes="b.csv")
        first, second, _ = survey.detections["animal"].unique(maintain_order=True)
        for edit in [lambda: survey.reject([first]), lambda: survey.name([second], "ling")][::order]:
            edit()
    found = seasight.survey(out="out").detections
    assert found["animal"].n_unique() == 1
    assert found.group_by("class", "source", maintain_order=True).agg(pl.col("frame")).rows() == [
        ("ling", "person", list(range(10, 16))),
        ("ling", "suggested", list(range(20, 26))),
    ]
