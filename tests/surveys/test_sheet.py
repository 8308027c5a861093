"""The user's sheet, as people really keep it."""

import datetime
import shutil
from pathlib import Path

import openpyxl
import pytest
from cards import SIZE, counts, still, video
from PIL import ExifTags, Image
from videos import numbered

import seasight
from seasight import SeasightError
from seasight.surveys.intake.dates import iso_dates
from seasight.tables import read_sheet

pytestmark = pytest.mark.usefixtures("known_answers")


def surveyed(sheet, media="card", name="m.csv", encoding="utf-8"):
    Path(name).write_bytes(sheet.encode(encoding))
    return seasight.survey(media, "out", metadata=name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_all_columns_reach_the_tables(encoding):
    still(Path("card/a.jpg"), 2)
    text = "Trip\r\n\r\nFile Name;Site;Depth (m);Area (cm2);Count;Tag\r\nA.JPG;Île Verte;12,5;2500;très peu;007\r\n"
    survey = surveyed(text, encoding=encoding)
    own = {"site": "Île Verte", "depth_(m)": 12.5, "area": 0.25, "sheet_count": "très peu", "tag": "007"}
    assert survey.counts.row(0, named=True) == {"file": "a.jpg", "class": "echinus", "count": 2, "density": 8, **own}
    assert survey.samples[list(own)].to_dicts() == [own]


@pytest.mark.parametrize(
    "text",
    [
        'file,site,depth\na.jpg,Île,"1,200.75"\nb.jpg,ÎLE,8\n',
        "file;site;depth\na.jpg;I\u0302le;1.200,75\nb.jpg;Île;8\n",
        "file\tsite\tdepth\na.jpg\tÎle\t1\u00a0200,75\nb.jpg\tîle\t8\n",
    ],
)
def test_own_values_in_any_spelling(text):
    still(Path("card/a.jpg"), 1), still(Path("card/b.jpg"), 2)
    assert surveyed(text).samples["site", "depth"].rows() == [("Île", 1200.75), ("Île", 8)]


def test_a_workbook_with_globalarchives_headings():
    video(Path("card/NW1_L.mp4"), 512), video(Path("card/NW1_R.mp4"), 530), video(Path("card/NW10/x.mp4"), 560)
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    drops = book.create_sheet()
    drops.append(["opcode", "latitude_dd", "longitude_dd", "date_time", "Start (min)"])
    drops.append(["NW1", -20.5, 115.25, "2024-03-25T09:30:00+08:00", None])
    drops.append(["NW10", -21, 116, datetime.datetime(2024, 3, 26, 10), 0.02])
    book.save("m.xlsx")
    rows = seasight.survey("card", "out", metadata="m.xlsx").samples
    assert rows["sample", "file", "frames", "latitude", "longitude", "date"].sort("sample").rows() == [
        ("NW1", "NW1_L.mp4", 10, -20.5, 115.25, "2024-03-25T09:30:00+08:00"),
        ("NW10", "NW10/x.mp4", 4, -21, 116, "2024-03-26T10:00:00"),
    ]


def test_a_files_row_goes_before_its_folders():
    still(Path("card/north/deep/a.jpg"), 1), still(Path("card/north/deep/b.jpg"), 2), still(Path("card/north/c.jpg"), 3)
    survey = surveyed("file,site,depth\nb.jpg,,31\nnorth\\deep,,30\nnorth,North,5\n")
    assert survey.samples["site", "depth"].rows() == [("North", 5), ("North", 30), ("North", 31)]


def test_each_card_may_bring_its_own_sheet():
    still(Path("monday/a.jpg"), 1), still(Path("tuesday/a.jpg"), 2), still(Path("friday/a.jpg"), 3)
    surveyed("file,site\na.jpg,North\n", "monday")
    surveyed("file,site\na.jpg,South\n", "tuesday")
    survey = surveyed("file,site,tide\na.jpg,West,ebb\n", "friday", "other.csv")
    assert survey.samples["echinus", "site", "tide"].sort("echinus").rows() == [
        (1, "North", None),
        (2, "South", None),
        (3, "West", "ebb"),
    ]


@pytest.mark.parametrize("second", ["m.csv", "other.csv"])
@pytest.mark.parametrize(
    ("heading", "keys"), [("opcode", "drop1 drop1"), ("folder", "drop1 drop1"), ("file", "a b"), ("file", "a a")]
)
@pytest.mark.slow
def test_reading_one_cards_sheet_again_leaves_the_others_be(heading, keys, second):
    monday, tuesday = keys.split()
    video(Path(f"monday/drop1/{monday}.mp4"), 512), video(Path(f"tuesday/drop1/{tuesday}.mp4"), 530, 12)
    surveyed(f"{heading},site\n{monday},North\n", "monday")
    surveyed(f"{heading},site\n{tuesday},South\n", "tuesday", second)
    for site, media in (("South", None), ("South", ["monday", "tuesday"]), ("East", None)):
        Path(second).write_text(f"{heading},site\n{tuesday},{site}\n")
        assert sorted(seasight.survey(media, "out").samples["frames", "site"].rows()) == [(10, "North"), (12, site)]


def test_a_row_for_a_file_that_is_not_on_its_card_leaves_earlier_cards_be():
    still(Path("monday/a.jpg"), 1), still(Path("monday/b.jpg"), 2), still(Path("tuesday/a.jpg"), 3)
    surveyed("file,site\na.jpg,North\nb.jpg,North\n", "monday")
    survey = surveyed("file,site\na.jpg,South\nb.jpg,South\n", "tuesday", "other.csv")
    assert counts(survey, column="site") == {"a.jpg": "North", "b.jpg": "North", "tuesday/a.jpg": "South"}


def test_a_seasons_sheet_is_read_again_and_kept():
    still(Path("monday/a.jpg"), 1), still(Path("monday/b.jpg"), 2), still(Path("tuesday/c.jpg"), 3)
    surveyed("file,site\na.jpg,Nort\nb.jpg,North\n", "monday")
    shutil.rmtree("monday")
    Path("m.csv").write_text("file,site\na.jpg,North\nc.jpg,South\n")
    assert counts(seasight.survey(out="out"), column="site") == {"a.jpg": "North", "b.jpg": None}
    Path("m.csv").unlink()
    assert counts(seasight.survey("tuesday", "out"), column="site")["c.jpg"] == "South"
    assert "site" not in seasight.survey(out="out", reset="metadata").counts


def test_a_namesake_on_a_later_card_does_not_take_a_row():
    still(Path("monday/a.jpg"), 1), still(Path("tuesday/a.jpg"), 2)
    surveyed("file,site\na.jpg,North\n", "monday")
    assert counts(seasight.survey("tuesday", "out"), column="site") == {"a.jpg": "North", "tuesday/a.jpg": None}
    survey = surveyed("file,site\na.jpg,North\ntuesday/a.jpg,South\n", None)
    assert counts(survey, column="site") == {"a.jpg": "North", "tuesday/a.jpg": "South"}


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("file,deployment,camera\nL/a.mp4,1,Left\nR/a.mp4,1,Right", [("1", 10)]),
        ("file,deployment,camera\nL/a.mp4,1,2\nR/a.mp4,1,10", [("1", 10)]),
        ("file,camera\nL/a.mp4,L\nR/a.mp4,R", [("L/a.mp4", 10)]),
        ("folder,deployment\ncard,1", [("1", 10)]),
        ("file,deployment,camera\nL/a.mp4,1,A\nR/a.mp4,1,A", [("1", 22)]),
        ("file,deployment,site\nL/a.mp4,1,North\nR/a.mp4,1,South", [("1 (North)", 10), ("1 (South)", 12)]),
        (
            "file,deployment,date\nL/a.mp4,1,2024-03-01\nR/a.mp4,1,2024-03-02",
            [("1 (2024-03-01)", 10), ("1 (2024-03-02)", 12)],
        ),
    ],
)
def test_what_is_one_deployment(sheet, expected):
    video(Path("card/L/a.mp4"), 512), video(Path("card/R/a.mp4"), 530, 12)
    assert surveyed(sheet).deployments["deployment", "frames"].rows() == expected


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("file,deployment\none/a.mp4,1\ntwo/a.mp4,1", "Add a camera column"),
        ("file,site\na.mp4,North", "could be one/a.mp4 or two/a.mp4"),
        ("file,site\none/a.mp4,North\nONE/a,South", "Lines 2 and 3"),
        ("file,start_time\none/a.mp4,09:30", "'09:30' for start, which may be a time of day"),
        ("file,start (hh:mm)\none/a.mp4,09:30", "'hh:mm' as the unit"),
        ("site,depth\nNorth,3", "no header row with file, folder or opcode"),
    ],
)
def test_an_unclear_sheet_is_refused_before_any_work(sheet, cause):
    video(Path("card/one/a.mp4"), 512), video(Path("card/two/a.mp4"), 530)
    with pytest.raises(SeasightError, match=cause):
        surveyed(sheet)
    assert not Path("out").exists()


def test_exif_fills_in_where_the_sheet_is_silent():
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo).update({1: "S", 2: (16.0, 30.0, 0.0), 3: "E", 4: (145.0, 15.0, 0.0)})
    exif.get_ifd(ExifTags.IFD.Exif).update({0x9003: "2024:03:25 10:30:00", 0x9011: "+10:00"})
    Path("card").mkdir()
    for number, name in enumerate("ab"):
        Image.fromarray(numbered(number, SIZE)).save(f"card/{name}.jpg", exif=exif)
    assert surveyed("file,lat,lon\nb.jpg,-17,146\n").samples["latitude", "longitude", "date"].rows() == [
        (-16.5, 145.25, "2024-03-25T10:30:00+10:00"),
        (-17, 146, "2024-03-25T10:30:00+10:00"),
    ]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (["03/04/2024", "25/04/2024"], ["2024-04-03", "2024-04-25"]),
        (["3/4/24", "4/25/24", ""], ["2024-03-04", "2024-04-25", None]),
        (["2024-03-04", "4 Mar 2024", "2024:03:04 10:30:00"], ["2024-03-04", "2024-03-04", "2024-03-04T10:30:00"]),
        (
            ["2024-03-04 10:30 UTC+8", "2024-03-04 10:30 (GMT-3:30)"],
            ["2024-03-04T10:30:00+08:00", "2024-03-04T10:30:00-03:30"],
        ),
        (["2024-03-04T10:30Z"], ["2024-03-04T10:30:00+00:00"]),
        (["2024-03-04/2024-03-06", "2024-03-04/06", "4 Mar 2024 to 6 Mar 2024"], ["2024-03-04/2024-03-06"] * 3),
    ],
)
def test_dates(written, expected):
    Path("a.csv").write_text("file,date\n" + "".join(f"a,{date}\n" for date in written))
    assert iso_dates(read_sheet(Path("a.csv"), ["date"]), "date") == expected
