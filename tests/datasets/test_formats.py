"""VOC, VIAME, BIIGLE, palettes and Seasight's CSV, as read."""

import csv
import json
import math
import zipfile
from collections import Counter

import numpy as np
import pytest
from PIL import Image

from seasight import SeasightError, read_dataset


def files(root, **contents):
    """Write text files, and a 200×100 image for each None. `__` in a name is a slash, and the last `_` a dot."""
    for key, text in contents.items():
        path = root / ".".join(key.replace("__", "/").rsplit("_", 1))
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (200, 100)).save(path, "PNG") if text is None else path.write_bytes(text.encode())
    return root


def boxes_of(dataset):
    return {
        s.name: [(n, *box) for n, box in zip(s.boxes.class_name, s.boxes.xyxy.tolist(), strict=True)]
        for s in dataset.samples
    }


def voc(corners=(11, 21, 40, 60), head="", extra=""):
    box = "".join(
        f"<{tag}>{value}</{tag}>" for tag, value in zip(("ymax", "xmax", "ymin", "xmin"), corners[::-1], strict=True)
    )
    return f"<annotation>{head}<object>{extra}<name> star </name><bndbox>{box}</bndbox></object></annotation>"


@pytest.mark.parametrize(
    ("xml", "options", "expected"),
    [
        (voc(), {}, (10, 20, 40, 60)),
        (voc(), {"voc_origin": 0}, (11, 21, 40, 60)),
        (voc((11.5, "21,25", 40, 60)), {}, (10.5, 20.25, 40, 60)),
        (voc((0, 0, 201, 100)), {}, (0, 0, 200, 100)),
        (voc(head="<filename>old.jpg</filename><size><width>0</width><height>0</height></size>"), {}, (10, 20, 40, 60)),
        (voc(extra="<part><name>arm</name><bndbox><xmin>1</xmin></bndbox></part>"), {}, (10, 20, 40, 60)),
    ],
)
def test_voc(tmp_path, xml, options, expected):
    dataset = read_dataset(files(tmp_path, box__a_xml=xml, image__a_JPG=None), **options)
    assert boxes_of(dataset) == {"image/a.JPG": [("star", *expected)]}
    assert dataset.samples[0].size == (200, 100)


def test_voc_splits_and_difficult_objects(tmp_path):
    files(
        tmp_path,
        Annotations__a_xml=voc(extra="<difficult>1</difficult>"),
        JPEGImages__a_jpg=None,
        ImageSets__Main__val_txt="a\r\n",
    )
    (sample,) = read_dataset(tmp_path).samples
    assert (sample.split, sample.boxes.crowd.tolist()) == ("val", [True])


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        ("", "not valid XML"),
        (voc()[:-20], "not valid XML"),
        (voc(("left", 1, 2, 3)), "xmin is 'left'"),
        ('<!DOCTYPE a [<!ENTITY x "y">]>' + voc(), "entities"),
        ("<annotation>" + " " * 11_000_000, "over the limit"),
    ],
    ids=["empty", "cut", "word", "entity", "huge"],
)
def test_a_bad_voc_file_is_named_and_the_rest_are_read(tmp_path, xml, cause):
    dataset = read_dataset(
        files(tmp_path, box__a_xml=xml, box__b_xml=voc(), image__a_jpg=None, image__b_jpg=None), unlisted_empty=True
    )
    assert [(failure.file, cause in failure.reason) for failure in dataset.failures] == [("box/a.xml", True)]
    assert list(boxes_of(dataset)) == ["image/b.jpg"]


VIAME = "0,a.png,0,1.5,2,30,40,0.9,-1,cod,0.2,=ling,0.75,(poly) 1 2 3 4\n1,b.png,0,-5,6,70,80,1,0\n"


@pytest.mark.parametrize(
    "text",
    [
        VIAME,
        "# 1: Detection or Track-id, 2: Video\n# metadata, Fps: 5\n\n" + VIAME.replace(",", ", "),
        "\ufeffDive 3;;\r\n;;\r\n0;a.png;0;1,5;2;30;40;0,9;-1;cod;0,2;'=ling;0,75;\r\n"
        "1;b.png;0;-5;6;70;80;1;0;;;;;\r\n",
        VIAME.replace(",", "\t"),
    ],
)
def test_viame_stills(tmp_path, text):
    dataset = read_dataset(files(tmp_path, a_csv=text) / "a.csv")
    assert boxes_of(dataset) == {"a.png": [("=ling", 1.5, 2, 30, 40)], "b.png": [("unknown", -5, 6, 70, 80)]}
    assert [sample.boxes.score.item() for sample in dataset.samples] == [0.75, 1]


def test_viame_video_goes_by_frame_and_rate_and_a_track_by_its_last_row(tmp_path):
    text = "# metadata,fps: 5\n7,00:00:09.0,12,1,2,3,4,0.9,-1,ling,0.9\n"
    text += "7,,13,1,2,3,4,0.8,-1\n7,,14,1,2,3,4,0.7,-1,cod,0.7\n"
    dataset = read_dataset(files(tmp_path, dive_csv=text) / "dive.csv")
    assert [(s.name, s.frame, s.time, *s.boxes.class_name) for s in dataset.samples] == [
        ("dive", 12, 2.4, "cod"),
        ("dive", 13, 2.6, "cod"),
        ("dive", 14, 2.8, "cod"),
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2,c.png,0,1,2,3", "line 3 is not"),
        ("2,c.png,0,1,2,n/a,4,1,-1", "line 3 has 'n/a' for right"),
        ("2,c.png,0,1,2,3,4,1,-1,,1", "without a class"),
        ("2,c.png,0,1,2,3,4,1,-1,cod", "without a score"),
    ],
)
def test_a_bad_viame_row_is_named(tmp_path, row, cause):
    with pytest.raises(SeasightError, match=cause):
        read_dataset(files(tmp_path, a_csv=VIAME + row) / "a.csv")


def report(*rows):
    lines = [
        f'{number},{label.rpartition(" > ")[2]},{label},a.jpg,{shape},"{points}"'
        for number, label, shape, points in rows
    ]
    return "\n".join(["annotation_id,label_name,label_hierarchy,filename,shape_name,points", *lines])


HALF = math.hypot(4, 1.5), math.hypot(3, 2)


@pytest.mark.parametrize(
    ("shape", "points", "expected"),
    [
        ("Circle", [50, 40, 10], (40, 30, 60, 50)),
        ("Polygon", [10, 20, 30, 5, 25, 40, 10, 20], (10, 5, 30, 40)),
        ("Rectangle", [20, 10, 30, 20, 20, 30, 10, 20], (10, 10, 30, 30)),
        ("Ellipse", [54, 43, 46, 37, 48.5, 42, 51.5, 38], (50 - HALF[0], 40 - HALF[1], 50 + HALF[0], 40 + HALF[1])),
        ("Ellipse", [54, 43, 48.5, 42, 46, 37, 51.5, 38], (50 - HALF[0], 40 - HALF[1], 50 + HALF[0], 40 + HALF[1])),
        ("Point", [50, 40], (47, 37, 53, 43)),
    ],
)
def test_biigle_shapes(tmp_path, shape, points, expected):
    dataset = read_dataset(files(tmp_path, r_csv=report((1, "star", shape, points)), a_jpg=None), point_size=6)
    assert dataset.samples[0].boxes.xyxy.tolist() == [pytest.approx(expected)]


def test_biigle_counts_an_animal_once_and_reports_what_it_skips(tmp_path, caplog):
    circle = "Circle", [50, 40, 10]
    with zipfile.ZipFile(files(tmp_path, photos__a_jpg=None) / "report.zip", "w") as archive:
        archive.writestr("anna.csv", report((1, "Echinoderm > star", *circle), (2, "star", "Point", [1, 2])))
        archive.writestr("ben.csv", report((1, "Echinoderm", *circle), (3, "ruler", "LineString", [1, 2, 3, 4])))
    assert boxes_of(read_dataset(tmp_path / "report.zip")) == {"photos/a.jpg": [("star", 40, 30, 60, 50)]}
    assert "1 Point, 1 LineString" in caplog.text


def test_biigle_video_key_frames(tmp_path):
    text = "label_name,video_filename,shape_name,points,frames,annotation_id\n"
    text += 'cod,a.mp4,Circle,"[[5,5,1],[],[8,5,1]]","[1.5,null,4]",1'
    dataset = read_dataset(files(tmp_path, r_csv=text) / "r.csv")
    assert [(s.time, s.boxes.xyxy[0, 0]) for s in dataset.samples] == [(1.5, 4), (4, 7)]


@pytest.mark.parametrize(
    ("name", "palette", "mode"),
    [
        (
            "labelmap_txt",
            "# label:color_rgb:parts:actions\nbackground:0,0,0::\nkelp:128,0,0::\nstar:0,128,0::\n",
            "RGB",
        ),
        ("palette_csv", "Name;R;G;B\nkelp;128;0;0\nstar;0;128;0\n", "P"),
        ("palette_csv", "class,colour\nkelp,#800000\nstar,008000\n", "RGB"),
        ("palette_csv", "Pixel Value, Class\n0, background\n1, kelp\n2, star\n", "P"),
        ("palette_csv", "index,class\n1,kelp\n2,star\n", "L"),
    ],
)
def test_masks_with_a_palette(tmp_path, name, palette, mode):
    index = np.zeros((100, 200), np.uint8)
    index[10:20, 30:50], index[50:60, 0:10] = 1, 2
    mask = Image.fromarray(index)
    if mode != "L":
        mask.putpalette([0, 0, 0, 128, 0, 0, 0, 128, 0])
    (files(tmp_path, images__a_jpg=None) / "masks").mkdir()
    mask.convert(mode).save(tmp_path / "masks/a.png")
    if mode != "L":
        assert "not SUIM's" in read_dataset(tmp_path).failures[0].reason
    dataset = read_dataset(files(tmp_path, **{name: palette}))
    assert boxes_of(dataset) == {"images/a.jpg": [("kelp", 30, 10, 50, 20), ("star", 0, 50, 10, 60)]}
    Image.new("L", (200, 100), 77).save(tmp_path / "masks/a.png")
    assert "lacks its value 77" in read_dataset(tmp_path).failures[0].reason


@pytest.mark.parametrize(
    "text",
    [
        "file,x1,y1,x2,y2,class\na.jpg,1.5,2,30,40,star\nb.jpg,,,,,\n",
        "\ufeffMy boxes\r\n\r\nLabel;XMax;YMax;XMin;YMin;Filename;Score\r\n"
        "star;30;40;1,5;2;a.jpg;\r\n;;;;;;\r\n;;;;;b.jpg;\r\n",
    ],
)
def test_own_csv(tmp_path, text):
    dataset = read_dataset(files(tmp_path, boxes_csv=text, a_jpg=None, b_jpg=None))
    assert boxes_of(dataset) == {"a.jpg": [("star", 1.5, 2, 30, 40)], "b.jpg": []}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("file,x1,y1,x2,y2,class\na.jpg,1,2,3,4,star\nTotal,,,,,", "line 3 has 'Total'"),
        ("file,x1,y1,x2,y2,class\na.jpg,1,2,3,,star", "line 2 has '' for y2"),
        ("file,x1,y1,x2,y2\na.jpg,1,2,3,4", "no header row with .*class"),
        ("file,x1,y1,x2,y2,class\n", "lists no images"),
        ("", "it is empty"),
    ],
)
def test_a_bad_csv_names_its_cause(tmp_path, text, cause):
    with pytest.raises(SeasightError, match=cause):
        read_dataset(files(tmp_path, boxes_csv=text) / "boxes.csv")


def test_notes_beside_images_are_not_labels(tmp_path):
    with pytest.raises(SeasightError, match="not a data set"):
        read_dataset(files(tmp_path, a_jpg=None, a_txt="12 54.2 10.1 23.5 180"))


def test_sites_in_different_formats_with_equal_names_and_litter(tmp_path):
    coco = {
        "images": [{"id": 1, "file_name": "D:\\old\\1.jpg"}],
        "categories": [{"id": 1, "name": "cod"}],
        "annotations": [{"image_id": 1, "category_id": 1, "bbox": [1, 2, 3, 4]}],
    }
    files(tmp_path, north__export__boxes_json=json.dumps(coco), north__photos__1_jpg=None)
    files(tmp_path, south__box__1_xml=voc(), south__image__1_jpg=None, south__notes_csv="day,wind\n1,2")
    files(
        tmp_path,
        west__images__1_jpg=None,
        west__labels__1_txt="0 .5 .5 .1 .1",
        west__data_yaml="train: /gone/images\nnames: [cod]",
    )
    files(tmp_path, found_csv="file,x1,y1,x2,y2,class,score\nnorth/photos/1.jpg,1,2,3,4,cod,0.5")
    (tmp_path / "south/box/._1.xml").write_bytes(b"\0\5\26\7")
    expected = {
        "west/images/1.jpg": [("cod", 90, 45, 110, 55)],
        "north/photos/1.jpg": [("cod", 1, 2, 4, 6)],
        "south/image/1.jpg": [("star", 10, 20, 40, 60)],
    }
    assert boxes_of(read_dataset(tmp_path)) == expected
    members = [path for path in tmp_path.rglob("*") if path.is_file()]
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for path in members:
            archive.write(path, f"récif/{path.relative_to(tmp_path)}")
        archive.writestr("__MACOSX/récif/west/._data.yaml", "names: x")
    assert list(boxes_of(read_dataset(tmp_path / "all.zip")).values()) == list(expected.values())


def test_scores_mark_detections_only_beside_annotations_of_the_same_images(tmp_path):
    row = "0,1.png,0,1,2,3,4,{0},-1,{1},{0}"
    files(tmp_path, a__1_png=None, a__truth_csv=row.format(1, "cod"), a__found_csv=row.format(0.5, "ling"))
    files(tmp_path, b__1_png=None, b__truth_csv=row.format(0.99, "eel"))
    assert [sample.boxes.class_name for sample in read_dataset(tmp_path).samples] == [["cod"], ["eel"]]


def test_images_without_annotations_are_not_taken_for_empty(tmp_path, caplog):
    files(tmp_path, a_csv=VIAME, a_png=None, b_png=None, c_png=None)
    assert len(read_dataset(tmp_path / "a.csv")) == 2
    assert "1 images, such as c.png" in caplog.text
    assert boxes_of(read_dataset(tmp_path / "a.csv", unlisted_empty=True))["c.png"] == []


def test_one_split_of_a_yolo_data_set_keeps_its_class_names(tmp_path):
    files(
        tmp_path,
        data_yaml="train: train/images\nnames: [a, b]",
        test__images__1_jpg=None,
        test__labels__1_txt="1 .5 .5 .1 .1",
    )
    assert boxes_of(read_dataset(tmp_path / "test")) == {"images/1.jpg": [("b", 90, 45, 110, 55)]}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a_json", '{"info": ' + "[" * 100_000, "nested"),
        ("data_yaml", "names: " + "[" * 100_000, "nested"),
        (
            "data_yaml",
            "a0: &a0 [x, x]\n"
            + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(60))
            + "names: [a]\ntrain: *a60",
            "list of paths",
        ),
        ("a_csv", "file,x1,y1,x2,y2,class\n" + "".join(f"a.jpg,1,2,3,4,c{i}\n" for i in range(5001)), "limit is 5,000"),
    ],
    ids=["json", "yaml", "aliases", "classes"],
)
def test_limits(tmp_path, name, text, cause):
    with pytest.raises(SeasightError, match=cause):
        read_dataset(next(files(tmp_path, **{name: text}).iterdir()))


def test_too_many_boxes_in_one_image(tmp_path):
    dataset = read_dataset(files(tmp_path, a_csv="file,x1,y1,x2,y2,class\n" + "a.jpg,1,2,3,4,c\n" * 20_001) / "a.csv")
    assert "over 20,000 annotations" in dataset.failures[0].reason


def test_an_archive_that_swells_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", bytes(101_000_000))
    with pytest.raises(SeasightError, match="unpack it yourself"):
        read_dataset(tmp_path / "a.zip")


def test_real_viame_files_equal_their_rows(real):
    for file in (real / "formats/viame").iterdir():
        rows = [row for row in csv.reader(file.read_text().splitlines()) if not row[0].startswith("#")]
        expected = Counter((row[1], row[9], *map(float, row[3:7])) for row in rows)
        assert (
            Counter((name, *box) for name, boxes in boxes_of(read_dataset(file)).items() for box in boxes) == expected
        )


def test_real_biigle_and_voc_files(real):
    biigle = read_dataset(real / "formats/biigle/annotations.csv")
    assert (len(biigle), sum(map(len, boxes_of(biigle).values())), biigle.samples[0].size) == (7, 124, (6000, 4000))
    assert boxes_of(biigle)["20190404T030509.627385Z.jpg"][0] == ("Actiniaria", 1130.1, 1011.32, 1360.14, 1241.36)
    urpc = boxes_of(read_dataset(real / "formats/urpc-voc"))
    assert urpc["image/000001.jpg"][:2] == [("holothurian", 711, 414, 838, 573), ("echinus", 128, 939, 300, 1080)]
