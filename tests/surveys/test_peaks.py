"""What a person is shown: the frames that could set MaxN, and their pictures."""

import shutil
from pathlib import Path

import cards
import polars as pl
import pytest
from videos import encode, number_on, numbered

import seasight
from seasight import Boxes, SeasightError


def fish(lane, frame):
    return [2.0 * frame, 5.0 + 22 * lane, 2.0 * frame + 24, 20.0 + 22 * lane]


@pytest.fixture
def survey_of(tmp_path):
    """A survey of twelve seconds, from (lane, frames, class, score) rows."""

    def make(*animals):
        rows = [("a.mp4", n, *fish(lane, n), name, score) for lane, frames, name, score in animals for n in frames]
        columns = ["file", "frame", "x1", "y1", "x2", "y2", "class", "score"]
        pl.DataFrame(rows, columns, orient="row").write_csv(tmp_path / "boxes.csv")
        return seasight.survey(cards.video(tmp_path / "a.mp4", 512, 60), tmp_path / "out", boxes=tmp_path / "boxes.csv")

    return make


def reviewed(survey, truth):
    """Check frames as they are offered, with the lanes that `truth` gives. Returns those offers."""
    offers = []
    while len(peaks := survey.peaks("a.mp4")):
        offers.append(peak := peaks.row(0, named=True))
        survey.check(
            "a.mp4", peak["frame"], cards.drawn(*(fish(n, peak["frame"]) for n in truth(peak["frame"])), name="cod")
        )
    return offers


@pytest.mark.slow
def test_a_peak_that_the_model_never_saw_whole_is_offered(survey_of):
    first, second = [n for n in range(32) if n != 30], [n for n in range(28, 60) if n not in {28, 29, 31}]
    survey = survey_of((0, first, "cod", 0.9), (1, second, "cod", 0.9))
    assert survey.counts["count"].to_list() == [1]
    offers = reviewed(survey, lambda n: [0] * (n < 32) + [1] * (n >= 28))
    assert offers[0]["frame"] in {30, 31}
    assert survey.counts["count", "maxn", "review"].rows() == [(2, 1, "at least")]
    assert len(offers) <= 10


def test_a_brief_animal_and_a_faint_one_are_offered(survey_of):
    survey = survey_of((0, range(60), "cod", 0.9), (2, [40], "ray", 0.9), (3, [10], "eel", 0.15))
    peaks = survey.peaks("a.mp4").filter(pl.col("class") != "cod")
    assert sorted(peaks["class", "frame", "count", "reason"].rows()) == [
        ("eel", 10, 0, "near miss"),
        ("ray", 40, 0, "near miss"),
    ]
    assert survey.frame("a.mp4", 10).faint["class"].to_list() == ["eel"]


@pytest.mark.slow
def test_every_higher_frame_is_offered_until_none_is_left(survey_of):
    survey = survey_of((0, range(60), "cod", 0.9), (1, range(20, 24), "cod", 0.9))
    offered = {offer["frame"] for offer in reviewed(survey, lambda _: [0])}
    assert offered >= set(range(20, 24))
    assert survey.counts["count", "review"].rows() == [(1, "at least")]
    assert survey.timeline("a.mp4", "cod").filter("checked")["frame"].to_list() == sorted(offered)


@pytest.mark.slow
def test_what_is_shown_between_writes_is_what_is_then_written(survey_of):
    survey = survey_of((0, range(60), "cod", 0.9), (1, range(20, 30), "cod", 0.6))
    animals = survey.animals().sort("score")
    assert animals["frames"].to_list() == [10, 60]
    survey.name(animals["animal"][:1], "ling")
    survey.check("a.mp4", 3, Boxes.of([], [], ()))
    now, named = survey.counts_now(), survey.animals()
    assert survey.is_behind
    assert now[survey.counts.columns].equals(survey.counts)
    assert named.equals(survey.animals())
    assert named["class", "source", "frames"].row(1) == ("ling", "person", 10)
    assert named["class", "source", "frames"].row(0) == ("ling", "suggested", 59)  # their pixels are alike


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "libx264"), ("a.ts", "mpeg2video"), ("a.avi", "mjpeg")])
def test_any_frame_can_be_seen_and_played_until_its_drive_is_unplugged(tmp_path, name, codec):
    encode(tmp_path / "card" / name, [numbered(n) for n in range(200)], codec=codec)
    survey = seasight.survey(tmp_path / "card", tmp_path / "out", model="none", fps=5)
    assert [number_on(survey.picture(name, n)) for n in (0, 6, 47, 199)] == [0, 6, 47, 199]
    played = survey.play(name, 101, seconds=1)
    assert [number_on(pixels) for *_, pixels in played] == [n for n, *_ in played] == list(range(71, 132, 2))
    state = survey.frame(name, 47)
    assert (state.before, state.after) == ((name, 42), (name, 48))
    shutil.rmtree(tmp_path / "card")
    with pytest.raises(SeasightError, match="Plug in that drive") as caught:
        survey.picture(name, 6)
    assert str(Path(tmp_path, "card")) in str(caught.value)
