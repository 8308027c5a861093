"""Looking closely between the regular frames, on rendered video whose detections are the truth."""

import shutil

import numpy as np
import polars as pl
import pytest
from cards import stand_in, tables
from hypothesis import given
from hypothesis import strategies as st
from videos import encode, number_on, swimming, true_detector

import seasight
from seasight import Boxes, Failure
from seasight.counting.gaps import Scan
from seasight.media.video import VideoFrame
from seasight.surveys import observing
from seasight.surveys.intake.imported import _looked_at

ANIMALS = [
    (0, 0, 5, (20, 30), (20, 0)),
    (0, 1, 3.2, (20, 80), (30, 0)),
    (0, 3.1, 6, (300, 150), (-30, 0)),  # all three are in view only in frames 93 to 95
    (0, 2.1, 2.15, (250, 100), (0, 0)),  # two stray boxes, between key frames too
    (0, 2.1, 2.15, (200, 150), (0, 0)),
]


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    frames, truths = zip(*swimming(ANIMALS, 7), strict=True)
    return encode(tmp_path_factory.mktemp("card") / "a.mp4", frames, options={"g": "10", "bf": "0"}), truths


@pytest.fixture
def video(rendered, monkeypatch):
    stand_in(monkeypatch, true_detector(ANIMALS, rendered[1]))
    return rendered[0]


def test_a_peak_between_key_frames_sets_maxn_and_nothing_else(video, rendered, tmp_path):
    survey = seasight.survey(video, tmp_path)
    counts = survey.counts.row(0, named=True)
    assert (counts["count"], counts["count_frame"], counts["maxn_any_frame"], counts["frames"]) == (3, 93, 4, 21)
    assert counts["mean_count"] == pytest.approx(np.mean([len(truth) for truth in rendered[1][::10]]), abs=1e-6)
    assert survey.domains["frame"].to_list() == sorted(survey.sample(100)["frame"]) == list(range(0, 210, 10))
    assert survey.detections.filter(~pl.col("regular"))["frame"].unique().sort().to_list() == [63, 93]
    assert survey.detections["animal"].n_unique() == len(ANIMALS)
    assert survey.peaks("a.mp4")["frame"][0] == 93


@pytest.mark.slow
def test_a_rate_that_is_given_looks_at_no_other_frames(video, tmp_path):
    survey = seasight.survey(video, tmp_path, fps=3)
    assert (survey.counts["count"][0], survey.counts["maxn_any_frame"][0]) == (2, 2)
    assert seasight.survey(video, tmp_path).counts["count"][0] == 2
    assert seasight.survey(video, tmp_path, reset=["fps"]).counts["count"][0] == 3


@pytest.mark.slow
def test_the_default_serves_a_fixed_rate_unless_it_took_key_frames(video, tmp_path):
    shutil.copy(video, tmp_path / "keys.mp4")
    encode(tmp_path / "plain.mp4", [frame for frame, _ in swimming(ANIMALS, 7)])
    seasight.survey(tmp_path / "plain.mp4", tmp_path / "fixed", fps=5)
    for name in ("keys", "plain"):
        assert seasight.survey(tmp_path / f"{name}.mp4", tmp_path / name).counts["count"][0] == 3
        (tmp_path / f"{name}.mp4").unlink()
    assert seasight.survey(out=tmp_path / "plain", fps=5).counts["count"][0] == 2
    assert tables(tmp_path / "plain") == tables(tmp_path / "fixed")
    assert seasight.survey(out=tmp_path / "plain", reset=["fps"]).counts["count"][0] == 3
    with pytest.raises(seasight.SeasightError, match="not plugged in"):
        seasight.survey(out=tmp_path / "keys", fps=1)


@pytest.mark.slow
def test_edits_reach_a_peak_frame(video, tmp_path):
    survey = seasight.survey(video, tmp_path)
    late = survey.detections.filter(frame=150)["animal"][0]
    survey.name([late], "holothurian")
    assert survey.boxes("a.mp4", 93).class_name.count("holothurian") == 1
    survey.check("a.mp4", 93, survey.boxes("a.mp4", 93))
    assert survey.counts["count", "maxn_seen", "review"].rows()[:2] == [(2, 2, "at least"), (1, 1, "at least")]


@pytest.mark.slow
def test_new_settings_need_no_footage_and_equal_a_new_survey(video, tmp_path):
    copy = shutil.copy(video, tmp_path)
    seasight.survey(copy, tmp_path / "changed")
    seasight.survey(copy, tmp_path / "new", start=3, conf=0.8)
    (tmp_path / "a.mp4").unlink()
    seasight.survey(out=tmp_path / "changed", start=3, conf=0.8)
    assert tables(tmp_path / "changed") == tables(tmp_path / "new")


@pytest.mark.slow
@pytest.mark.parametrize("stop_at", [120, 94])
def test_a_run_that_stops_in_the_scan_or_in_a_gap_goes_on(video, rendered, tmp_path, monkeypatch, stop_at):
    seasight.survey(video, tmp_path / "whole")
    find = true_detector(ANIMALS, rendered[1])

    def stopping(detector, frame, **options):
        if number_on(frame.pixels) == stop_at:
            raise KeyboardInterrupt
        return find(detector, frame, **options)

    stand_in(monkeypatch, stopping)
    with pytest.raises(KeyboardInterrupt):
        seasight.survey(video, tmp_path / "out")
    stand_in(monkeypatch, find)
    seasight.survey(video, tmp_path / "out")
    assert tables(tmp_path / "out") == tables(tmp_path / "whole")


def test_footage_that_goes_away_before_the_closer_look_is_not_finished(video, tmp_path, monkeypatch):
    copy, fullest_gaps = tmp_path / "a.mp4", Scan.fullest_gaps
    shutil.copy(video, copy)
    with monkeypatch.context() as patch:
        patch.setattr(observing.Scan, "fullest_gaps", lambda scan: (copy.unlink(), fullest_gaps(scan))[1])
        assert seasight.survey(copy, tmp_path / "out").deployments["complete"].to_list() == [False]
    shutil.copy(video, copy)
    assert seasight.survey(copy, tmp_path / "out").counts["count", "complete"].row(0) == (3, True)


def test_a_frame_in_a_gap_that_cannot_be_loaded_is_named_and_tried_again(video, tmp_path, monkeypatch):
    load = VideoFrame.load

    def failing(source, size=None):
        return Failure(source.name, "the drive stalled") if source.frame == 93 else load(source, size)

    with monkeypatch.context() as patch:
        patch.setattr(VideoFrame, "load", failing)
        survey = seasight.survey(video, tmp_path)
    assert survey.failures == (Failure("a.mp4", "the drive stalled"),)
    assert survey.deployments["complete"].to_list() == [False]
    assert seasight.survey(video, tmp_path).counts["count", "count_frame", "complete"].row(0) == (3, 93, True)


def test_another_tools_boxes_in_every_frame_are_looked_through(video, tmp_path):
    seasight.detect(video, tmp_path / "boxes.csv", fps=0)
    assert seasight.survey(video, tmp_path / "out", boxes=tmp_path / "boxes.csv").counts["count"].max() == 3


@pytest.mark.parametrize(
    ("boxed", "expected"),
    [
        ([0, 10, 20, 21, 30, 40], [0, 10, 20, 21, 30, 40, 50]),
        ([0, 10, 20, 23, 30, 40], [0, 10, 20, 23, 30, 40, 50]),
        ([0, 12, 24, 36, 42], list(range(0, 60, 6))),
        ([3, 4, 5, 20, 30], list(range(60))),
    ],
)
def test_peak_frames_in_a_file_of_boxes_are_not_taken_for_its_step(boxed, expected):
    assert _looked_at(boxed, 60) == expected


@given(st.lists(st.integers(0, 9), min_size=2, max_size=2000))
def test_the_gaps_beside_the_fullest_frame_are_looked_into_and_few_others(counts):
    scan = Scan(0.5, ["reef"])
    for i, count in enumerate(counts):
        scan.add(10 * i, i / 3, Boxes.of(np.zeros((count + 1, 4)), [0] * count + [1], ("fish", "reef")))
    gaps = scan.fullest_gaps()
    assert max((gap.counts["fish"] for gap in gaps), default=0) == max(counts)
    assert len(gaps) <= 8 * -(-len(counts) // 900)
    assert not any(gap.counts["reef"] for gap in gaps)
