"""`survey --boxes`: another tool's boxes in place of a model's."""

import shutil
from pathlib import Path

import pytest
from cards import counts, still, urchin, video

import seasight
from seasight import SeasightError

pytestmark = pytest.mark.usefixtures("known_answers")
HEADER = "file,frame,x1,y1,x2,y2,class\n"


def box_rows(file, frames, position=0):
    return "".join(f"{file},{frame},{','.join(map(str, urchin(position)))},cod\n" for frame in frames)


@pytest.mark.parametrize(
    ("to", "name"),
    [("csv", "b.csv"), ("coco", "b.json"), ("viame", "b.csv"), ("voc", "b"), ("yolo", "b"), ("yolo-predictions", "b")],
)
def test_any_format_gives_the_same_counts(to, name):
    for number in range(4):
        still(Path(f"card/{number}.jpg"), number)
    seasight.detect("card", "found.json")
    seasight.convert("found.json", name, to=to, images="card")
    survey = seasight.survey("card", "out", boxes=name)
    assert counts(survey) == {f"{number}.jpg": number for number in range(4)}
    assert survey.detections["x2"].to_list() == pytest.approx([25, 25, 50, 25, 50, 75], abs=0.01)
    assert set(survey.detections["source"]) == {"model"}


@pytest.mark.slow
def test_a_videos_boxes_give_the_models_own_figures():
    video(Path("card/a.mp4"), 512, 30)
    own = seasight.survey("card", "own", fps=2.5, export="viame")
    seasight.detect("card", "found.csv", fps=2.5)
    columns = "class", "count", "maxn_time", "mean_count", "frames"
    for out, boxes in (("one", "found.csv"), ("two", "own/exports/viame/a.mp4.csv"), ("three", "own/exports/viame")):
        found = seasight.survey("card", out, boxes=boxes).counts[columns].sort("class")
        assert found.rows() == own.counts.filter(own.counts["count"] > 0)[columns].rows()


@pytest.mark.slow
def test_the_tools_tracks_are_kept():
    video(Path("card/a.mp4"), 512)
    rows = box_rows("a.mp4", range(5)).replace("\n", ",7\n") + box_rows("a.mp4", range(5, 10), 4).replace("\n", ",7\n")
    Path("b.csv").write_text(HEADER.replace("\n", ",track\n") + rows)
    found = seasight.survey("card", "out", boxes="b.csv").detections
    assert (set(found["track"]), found["animal"].n_unique()) == ({7}, 1)


def test_each_card_has_its_own_file():
    still(Path("monday/a.jpg"), 1), still(Path("tuesday/a.jpg"), 2)
    Path("b.csv").write_text(HEADER + box_rows("a.jpg", [0]))
    seasight.survey("monday", "out", boxes="b.csv")
    shutil.rmtree("monday")
    with pytest.raises(SeasightError, match=r"Give those for tuesday/a\.jpg as --boxes"):
        seasight.survey("tuesday", "out")
    Path("b.csv").write_text(HEADER + box_rows("a.jpg", [0]) + box_rows("a.jpg", [0], 1))
    assert counts(seasight.survey("tuesday", "out", boxes="b.csv"), "cod") == {"a.jpg": 1, "tuesday/a.jpg": 2}
    Path("b.csv").write_text(Path("b.csv").read_text() + box_rows("a.jpg", [0], 2))
    assert counts(seasight.survey(out="out", boxes="b.csv"), "cod") == {"a.jpg": 1, "tuesday/a.jpg": 3}


def test_a_seasons_file_serves_the_next_card():
    still(Path("monday/a.jpg"), 1), still(Path("tuesday/b.jpg"), 2)
    Path("b.csv").write_text(HEADER + box_rows("a.jpg", [0]) + box_rows("b.jpg", [0]) + box_rows("b.jpg", [0], 1))
    seasight.survey("monday", "out", boxes="b.csv")
    assert counts(seasight.survey("tuesday", "out"), "cod") == {"a.jpg": 1, "b.jpg": 2}


def test_a_class_is_one_in_any_letter_case():
    still(Path("monday/a.jpg"), 1), still(Path("tuesday/b.jpg"), 2)
    Path("monday.csv").write_text(HEADER + box_rows("a.jpg", [0]) + box_rows("a.jpg", [0], 1).replace("cod", "COD"))
    Path("tuesday.csv").write_text(HEADER + box_rows("b.jpg", [0]).replace("cod", "Cod"))
    seasight.survey("monday", "out", boxes="monday.csv")
    survey = seasight.survey("tuesday", "out", boxes="tuesday.csv")
    assert survey.counts.rows() == [("a.jpg", "cod", 2), ("b.jpg", "cod", 1)]


def test_one_cards_file_does_not_empty_the_others():
    still(Path("season/monday/a.jpg"), 1), still(Path("season/tuesday/b.jpg"), 2)
    Path("monday.csv").write_text(HEADER + box_rows("a.jpg", [0]))
    Path("tuesday.csv").write_text(HEADER + box_rows("b.jpg", [0]))
    seasight.survey("season/monday", "out", boxes="monday.csv")
    assert counts(seasight.survey("season", "out", boxes="tuesday.csv"), "cod") == {"a.jpg": 1, "tuesday/b.jpg": 1}


def test_an_image_that_a_full_listing_leaves_out_is_no_zero():
    still(Path("card/a.jpg"), 1), still(Path("card/b.jpg"), 2), still(Path("card/c.jpg"), 3)
    Path("b.csv").write_text(HEADER + box_rows("a.jpg", [0]) + "b.jpg,,,,,,\n")
    survey = seasight.survey("card", "out", boxes="b.csv")
    assert counts(survey, "cod") == {"a.jpg": 1, "b.jpg": 0}
    assert [str(failure) for failure in survey.failures] == ["Cannot read c.jpg: the file of boxes does not list it."]


def test_boxes_that_do_not_fit_are_named():
    still(Path("card/a.jpg"), 1), video(Path("card/b.mp4"), 512), video(Path("card/c.mp4"), 530)
    Path("b.csv").write_text(HEADER + box_rows("other.jpg", [0]))
    with pytest.raises(SeasightError, match="names none of the footage"):
        seasight.survey("card", "out", boxes="b.csv")
    Path("b.csv").write_text(HEADER + box_rows("a.jpg", [0]) + box_rows("b.mp4", [50]) + box_rows("c.mp4", range(9)))
    survey = seasight.survey("card", "out", boxes="b.csv")
    assert counts(survey, "cod") == {"a.jpg": 1, "c.mp4": 1}
    assert "past its last frame" in survey.failures[0].reason
