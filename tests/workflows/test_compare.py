import pytest
from cards import find, stand_in, video

import seasight
from seasight import SeasightError

HEADER = "OpCode PointIndex Filename Frame Time ImageCol Family Genus Species Number Comment"
POINTS = [
    "D1|0|GX010042.avi|5|0.1|1.5|Echinidae|Echinus|esculentus|1|",
    "D1|1|GX020042.avi|5|0.1|1.5|Echinidae|Echinus|esculentus|2|",
    "D1|2|GX020042.avi|5|0.1|1.5|Echinidae|Echinus|acutus|1|",
    "D1|3|GX020042.avi|5|0.1|1.5|||||sync point",
    "D1|4|GX020042.avi|7|0.1|1.5|Labridae||sp|4|",
    "D9|0|other.avi|7|0.1|1.5|Labridae||sp|4|",
]


@pytest.fixture
def compared(tmp_path, monkeypatch):
    stand_in(monkeypatch, find)
    video(tmp_path / "card/GX010042.MP4", 512), video(tmp_path / "card/GX020042.MP4", 544)
    seasight.survey(tmp_path / "card", tmp_path / "out")

    def run(rows, separator="\t", encoding="utf-8"):
        lines = [HEADER.replace(" ", separator), *(row.replace("|", separator) for row in rows)]
        (tmp_path / "Points.txt").write_text("\r\n".join(lines), encoding, newline="")
        return seasight.compare(tmp_path / "out", tmp_path / "Points.txt", tmp_path / "both.csv")

    return run


@pytest.mark.parametrize("saved", [("\t", "utf-8"), (";", "utf-8-sig"), ("\t", "utf-16")])
def test_maxn_is_the_fullest_frame_of_any_chapter(compared, caplog, saved):
    table = compared(POINTS, *saved)
    assert table["class", "their_maxn", "their_file", "their_taxa", "count", "difference"].rows() == [
        ("Labridae sp", 4, "GX020042.avi", 1, None, None),
        ("echinus", 3, "GX020042.avi", 2, 1, -2),
    ]
    assert "D9" in caplog.text


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (POINTS[-1:], "No OpCode"),
        ([POINTS[0], POINTS[1].replace("D1", "D2")], "Several OpCodes"),
        ([POINTS[0].replace("|1|", "|1.5|")], "whole number"),
    ],
)
def test_points_that_do_not_fit_are_refused(compared, rows, cause):
    with pytest.raises(SeasightError, match=cause):
        compared(rows)
