"""Annotation files as other tools write them: every field that moves a box, and boxes on video."""

import json
import math
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from videos import encode, number_on, numbered

import seasight
from seasight import SeasightError
from seasight.workflows.data import read_pictures

FISH = ("fish", 100, 50, 200, 100)
BIIGLE = "label_name,label_hierarchy,filename,shape_name,points,annotation_id,frames\n"


def coco(*annotations, categories=("fish",), **more):
    return {
        "images": [{"id": 1, "file_name": "a.jpg", "width": 400, "height": 200}],
        "categories": [c if isinstance(c, dict) else {"id": 1, "name": c} for c in categories],
        "annotations": [{"image_id": 1, "category_id": 1, **annotation} for annotation in annotations],
    } | more


def labelme(*shapes):
    shapes = [{"label": "fish", "shape_type": kind, "points": points, "group_id": 1} for kind, points in shapes]
    return {"shapes": shapes, "imagePath": "..\\old\\b.jpg", "imageWidth": 400, "imageHeight": 200}


def cvat(shapes):
    return f'<annotations><image name="a.jpg" width="400" height="200">{shapes}</image></annotations>'


def studio(*results, image="/data/upload/3/0a1b2c3d-a.jpg", **more):
    size = {"id": "r", "original_width": 400, "original_height": 200}
    results = [size | more | {"type": kind, "value": value} for kind, value in results]
    return [{"id": 1, "data": {"img": image}, "annotations": [{"result": results}]}]


def dive(*features, **more):
    return {"tracks": {"4": {"id": 4, "confidencePairs": [["fish", 1]], "features": features}}, "version": 2} | more


def voc(corners, more=""):
    box = "".join(f"<{tag}>{n}</{tag}>" for tag, n in zip(("xmin", "ymin", "xmax", "ymax"), corners, strict=True))
    return f"<annotation><object><name>fish</name><bndbox>{box}</bndbox>{more}</object></annotation>"


TURNED = "<attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes>"
RECTANGLE = {"x": 25, "y": 25, "width": 25, "height": 25}
ONE_FISH = {
    "COCO turned by CVAT": ("c.json", coco({"bbox": [125, 25, 50, 100], "attributes": {"rotation": 90}})),
    "COCO turned by DIVE": (
        "c.json",
        coco({"bbox": [125, 25, 50, 100], "dive_detection_attributes": {"rotation": math.pi / 2}}),
    ),
    "COCO drawn upwards": ("c.json", coco({"bbox": [200, 100, -100, -50]})),
    "COCO polygon": ("c.json", coco({"segmentation": [[100, 50, 120, 100, 110, 60], [200, 60, 190, 70, 180, 60]]})),
    "LabelMe": ("a.json", labelme(("rectangle", [[200, 100], [100, 50]]))),
    "LabelMe in parts": ("a.json", labelme(("circle", [[125, 75], [125, 50]]), ("polygon", [[190, 60], [200, 70]]))),
    "CVAT turned": ("c.xml", cvat('<box label="fish" xtl="125" ytl="25" xbr="175" ybr="125" rotation="270"/>')),
    "CVAT ellipse": ("c.xml", cvat('<tag label="t"/><ellipse label="fish" cx="150" cy="75" rx="50" ry="25"/>')),
    "CVAT mask": ("c.xml", cvat('<mask label="fish" rle="0, 9" left="100" top="50" width="100" height="50"/>')),
    "CVAT polygon": ("c.xml", cvat('<polygon label="fish" points="100,50;200,60.5;150,100"/>')),
    "Label Studio": ("p.json", studio(("rectanglelabels", RECTANGLE | {"rectanglelabels": ["fish"]}))),
    "Label Studio turned": (
        "p.json",
        studio(
            ("rectangle", {"x": 50, "y": 25, "width": 12.5, "height": 50, "rotation": 90}),
            ("labels", {"labels": ["fish"]}),
            image="/data/local-files/?d=dive%201/a.jpg",
        ),
    ),
    "VOC drawn upwards": ("a.xml", voc((200, 100, 101, 51))),
    "VOC turned by CVAT": ("a.xml", voc((126, 26, 175, 125), TURNED)),
    "VIAME turned": ("v.csv", f"1,a.jpg,0,125,25,175,125,1,-1,fish,1,(atr) rotation {math.pi / 2}\n"),
    "VIAME without names": ("v.csv", "1,,1,100,50,200,100,1,-1,fish,1\n"),
    "DIVE": ("result.json", dive({"frame": 1, "bounds": [100, 50, 200, 100]}, fps=1)),
    "BIIGLE": ("b.csv", BIIGLE + 'fish,fish,a.jpg,Polygon,"[100,50,200,100,150,60]",1,\n'),
    "CSV": ("t.csv", "file,x1,y1,x2,y2,class\na.jpg,100,50,200,100,fish\n"),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("10.jpg", "a.jpg"):
        Image.new("RGB", (400, 200)).save(name)


def write(name, content):
    (file := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return file


def boxes(dataset):
    pairs = ((s, zip(s.boxes.class_name, s.boxes.xyxy.round(3).tolist(), strict=True)) for s in dataset.samples)
    return [(sample.name, name, *corners) for sample, own in pairs for name, corners in own]


@pytest.mark.parametrize("case", ONE_FISH)
def test_every_tool_gives_the_same_box(case):
    file = write(*ONE_FISH[case])
    for data in (file, "."):
        assert boxes(seasight.read_dataset(data)) == [("a.jpg", *FISH)]
    file.write_text(file.read_text().replace("\n", "\r\n"), "utf-8-sig", newline="")  # as Notepad saves it
    assert boxes(seasight.read_dataset(".")) == [("a.jpg", *FISH)]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("p.json", studio(("rectanglelabels", RECTANGLE), image_rotation=90), "was turned"),
        ("p.json", studio(("vectorlabels", {"vertices": []})), "unknown type 'vectorlabels'"),
        ("p.json", studio(("brushlabels", {"rle": [0]})), "brush strokes"),
        ("p.json", [{"image": "a.jpg", "label": [RECTANGLE | {"original_width": 400}]}], "full JSON"),
        ("t.csv", "file,x1,y1,x2,y2,class\na.jpg,100,50,30,20,fish\n", "give corners"),
        ("t.csv", "file,x1,y1,x2,y2,class,Angle\na.jpg,1,5,30,20,fish,30\n", "turned boxes"),
        ("v.csv", "1,,7,100,50,200,100,1,-1,fish,1\n", "there are 2 images"),
        ("b.csv", BIIGLE + 'fish,fish,a.jpg,Point,"[1,2]",1,\n', "--point-size"),
        ("c.json", coco({"segmentation": {"counts": "a"}}), "neither a `bbox`"),
    ],
)
def test_what_cannot_be_applied_is_refused(name, content, cause):
    with pytest.raises(SeasightError, match=cause):
        seasight.read_dataset(write(name, content))


@pytest.mark.parametrize("data", ["data.yaml", "train"])
def test_key_points_are_not_a_polygon(data):
    write("data.yaml", "train: train/images\nkpt_shape: [2, 2]\nnames: [fish]\n")
    write("train/labels/a.txt", "0 0.375 0.375 0.25 0.25 0.27 0.4 0.48 0.35\n")
    Path("train/images").mkdir()
    Path("a.jpg").rename("train/images/a.jpg")
    assert [box[1:] for box in boxes(seasight.read_dataset(data))] == [FISH]


def test_only_roboflows_unused_parent_is_no_class():
    kinds = [("project", "none"), ("fish", "project"), ("crab", "none")]
    categories = [{"id": i, "name": name, "supercategory": parent} for i, (name, parent) in enumerate(kinds)]
    assert seasight.read_dataset(write("c.json", coco(categories=categories))).classes == ("fish", "crab")


def test_biigle_labels_of_one_name_in_two_branches_stay_apart():
    rows = [f'Crust,{branch} > Crust,a.jpg,Circle,"[50,50,9]",{branch},\n' for branch in ("Sponges", "Corals")]
    assert seasight.read_dataset(write("b.csv", BIIGLE + "".join(rows))).classes == (
        "Sponges > Crust",
        "Corals > Crust",
    )


def test_files_for_different_classes_join_and_for_the_same_do_not():
    for name in ("fish", "crab"):
        write(f"{name}.json", coco({"bbox": [100, 50, 100, 50]}, categories=[name]))
    assert [box[1] for box in boxes(seasight.read_dataset("."))] == ["crab", "fish"]
    write("again.json", coco(categories=["Fish"]))
    with pytest.raises(SeasightError, match="annotated in two files"):
        seasight.read_dataset(".")


@pytest.mark.parametrize(("width", "verdict"), [(0.25, "They agree"), (0.5, "They differ on a.jpg")])
def test_two_formats_are_compared(caplog, width, verdict):
    Path("10.jpg").unlink()
    write("a.xml", voc((101, 51, 200, 100))), write("a.txt", f"0 0.375 0.375 {width} 0.25")
    assert boxes(seasight.read_dataset(".")) == [("a.jpg", *FISH)]
    assert f"The VOC annotations were read, and those in YOLO form passed over. {verdict}" in caplog.text


def test_a_file_without_its_image_is_named():
    write("a.xml", voc((101, 51, 200, 100))), write("gone.xml", voc((1, 1, 9, 9)))
    dataset = seasight.convert(".", "../out-" + Path.cwd().name, to="yolo")
    assert (boxes(dataset), [failure.file for failure in dataset.failures]) == ([("a.jpg", *FISH)], ["gone.xml"])


def test_voc_tells_an_image_from_its_namesake_in_a_folder_below():
    for name, left in (("a", 101), ("dive/a", 11)):
        write(f"d/Annotations/{name}.xml", voc((left, 51, 200, 100)))
        write(f"d/JPEGImages/{name}.jpg", "").write_bytes(Path("a.jpg").read_bytes())
    found = boxes(seasight.read_dataset("d"))
    assert [(name, left) for name, _, left, *_ in found] == [("JPEGImages/a.jpg", 100), ("JPEGImages/dive/a.jpg", 10)]


def test_explorers_zip_keeps_its_accents():
    with zipfile.ZipFile("d.zip", "w") as archive:
        archive.write("a.jpg", "r#cif.jpg")
        archive.writestr("r#cif.xml", voc((101, 51, 200, 100)))
    Path("d.zip").write_bytes(Path("d.zip").read_bytes().replace(b"r#cif", "récif".encode("cp850")))
    assert boxes(seasight.read_dataset("d.zip")) == [("récif.jpg", *FISH)]


CVAT_BOX = '<box frame="{}" outside="{}" xtl="100" ytl="50" xbr="200" ybr="100"/>'
ON_VIDEO = {  # each has a fish in frames 0 and 12 of a video at 30 frames a second
    "VIAME": ("clip.csv", "# metadata,fps: 5\n" + "".join(f"4,,{n},100,50,200,100,1,-1,fish,1\n" for n in (0, 2))),
    "VIAME's clock": ("a.viame.csv", "".join(f"4,00:00:00.{n},{n},100,50,200,100,1,-1,fish,1\n" for n in (0, 4))),
    "DIVE": ("result_clip.json", dive(*({"frame": n, "bounds": [100, 50, 200, 100]} for n in (0, 4)), fps=10)),
    "DIVE's COCO": (
        "c.json",
        coco(
            *({"image_id": n, "bbox": [100, 50, 100, 50], "track_id": 4} for n in (0, 2)),
            images=[{"id": n, "file_name": f"frame_{n:06}.jpg", "frame_index": n, "video_id": 1} for n in (0, 2)],
            videos=[{"id": 1, "name": "Drop 3", "annotation_fps": 5}],
        ),
    ),
    "BIIGLE": ("b.csv", BIIGLE + 'fish,,clip.mp4,Polygon,"[[100,50,200,100],[100,50,200,100]]",1,"[0,0.4]"\n'),
    "CSV": (
        "t.csv",
        "file,frame,x1,y1,x2,y2,class\n" + "".join(f"clip.mp4,{n},100,50,200,100,fish\n" for n in (0, 12)),
    ),
    "CVAT": (
        "annotations.xml",
        '<annotations><meta><task><source>clip.mp4</source></task></meta><track id="4" label="fish">'
        + "".join(CVAT_BOX.format(*pair) for pair in ((0, 0), (1, 1), (12, 0)))
        + "</track></annotations>",
    ),
}


@pytest.fixture
def clip():
    return encode(Path("clip.mp4"), map(numbered, range(30)))


@pytest.mark.parametrize("case", ON_VIDEO)
def test_boxes_on_video_lie_on_their_frames(clip, case):
    dataset = read_pictures(write(*ON_VIDEO[case]), None)
    assert boxes(dataset) == [("clip.mp4/0000000.jpg", *FISH), ("clip.mp4/0000012.jpg", *FISH)]
    assert [(number_on(s.load().pixels), s.size) for s in dataset.samples] == [(0, (320, 192)), (12, (320, 192))]


def test_a_fish_between_its_key_frames_is_not_background(clip):
    long = 'fish,,clip.mp4,Circle,"[[20,20,9],[60,20,9],[],[90,20,9]]",1,"[0,0.4,null,0.8]"\n'
    brief = 'ray,,clip.mp4,Circle,"[[99,99,9],[99,99,9]]",2,"[0.1,0.6]"\n'
    found = boxes(read_pictures(write("b.csv", BIIGLE + long + brief), None))
    assert [(int(name[-7:-4]), x + 9) for name, kind, x, *_ in found if kind == "fish"] == [
        (0, 20),
        (3, 30),
        (12, 60),
        (24, 90),
    ]


def test_video_becomes_a_data_set_of_stills(clip):
    seasight.convert(write(*ON_VIDEO["DIVE"]), "yolo", to="yolo")
    samples = seasight.read_dataset("yolo").samples
    assert [(number_on(s.load().pixels), *s.boxes.xyxy[0].round()) for s in samples] == [
        (n, *FISH[1:]) for n in (0, 12)
    ]


def test_predictions_on_video_are_scored_unless_they_pass_over_frames(clip):
    def predictions(step):
        rows = (f"clip.mp4,{n},100,50,200,100,fish,{0.9 if n else 0.01}\n" for n in range(0, 30, step))
        return write("found.csv", "file,frame,x1,y1,x2,y2,class,score\n" + "".join(rows))

    truth = write(*ON_VIDEO["VIAME"])
    result = seasight.evaluate(truth, predictions=predictions(6), resamples=100)
    assert result.by_level("pooled_recall").row(0)[2:5] == (2, 2, 0.5)
    with pytest.raises(SeasightError, match="passes over annotated frames"):
        seasight.evaluate(truth, predictions=predictions(5), resamples=100)


@pytest.mark.slow
def test_video_can_be_trained_on(small_yolo):
    samples = seasight.read_dataset(small_yolo).samples
    encode(Path("clip.mp4"), [sample.load().pixels for sample in samples], rate=1, options={"crf": "10"})
    rows = [
        ",".join(map(str, ["clip.mp4", frame, *corners, name]))
        for frame, sample in enumerate(samples)
        for corners, name in zip(sample.boxes.xyxy.tolist(), sample.boxes.class_name, strict=True)
    ]
    data = write("t.csv", "\n".join(["file,frame,x1,y1,x2,y2,class", *rows]))
    options = {"preset": "nano", "weights": "scratch", "image_size": 128, "device": "cpu"}
    assert seasight.train(data, "model", epochs=80, **options).manifest.validation.map50 > 0.5
