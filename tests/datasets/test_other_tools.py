"""Annotation files as other tools write them: every field that moves a box, and boxes on video."""

import zipfile
from pathlib import Path

import pytest
from annotation_files import BIIGLE, FISH, ON_VIDEO, ONE_FISH, RECTANGLE, coco, studio, voc, write
from PIL import Image
from videos import encode, number_on, numbered

import seasight
from seasight import SeasightError
from seasight.workflows.data import read_pictures


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("10.jpg", "a.jpg"):
        Image.new("RGB", (400, 200)).save(name)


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


def test_explorers_zip_keeps_its_accents():
    with zipfile.ZipFile("d.zip", "w") as archive:
        archive.write("a.jpg", "r#cif.jpg")
        archive.writestr("r#cif.xml", voc((101, 51, 200, 100)))
    Path("d.zip").write_bytes(Path("d.zip").read_bytes().replace(b"r#cif", "récif".encode("cp850")))
    assert boxes(seasight.read_dataset("d.zip")) == [("récif.jpg", *FISH)]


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


def test_voc_tells_an_image_from_its_namesake_in_a_folder_below():
    for name, left in (("a", 101), ("dive/a", 11)):
        write(f"d/Annotations/{name}.xml", voc((left, 51, 200, 100)))
        write(f"d/JPEGImages/{name}.jpg", "").write_bytes(Path("a.jpg").read_bytes())
    found = boxes(seasight.read_dataset("d"))
    assert [(name, left) for name, _, left, *_ in found] == [("JPEGImages/a.jpg", 100), ("JPEGImages/dive/a.jpg", 10)]
