import json
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps
from pycocotools.coco import COCO

import seasight
from seasight import Boxes, Dataset, Sample, SeasightError, convert, read_dataset

CLASSES = ("=1+1", "<script>", "no", '海 胆, "x"', "007")
NAMES = ("a/001.jpg", "b/001.jpg", "é x.PNG", "-1.jpg")
OUT = {"coco": "o.json", "biigle": "o.json", "csv": "o.csv", "viame": "o.csv", "yolo": "o", "voc": "o"}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """Images whose sizes tell them apart."""
    root = tmp_path_factory.mktemp("images")
    for i, name in enumerate(NAMES):
        (root / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (1000 + i, 701)).save(root / name, "PNG")
    return root


def datasets(root, scored):
    edges = st.lists(st.integers(0, 70_000), min_size=2, max_size=2, unique=True).map(
        lambda pair: sorted(v / 100 for v in pair)
    )
    score = st.integers(1, 999).map(lambda v: v / 1000) if scored else st.just(1.0)
    rows = st.lists(
        st.tuples(edges, edges, st.integers(0, len(CLASSES) - 1), score), max_size=4, unique_by=lambda row: str(row[:2])
    )

    def build(images):
        samples = []
        for i, (split, boxes) in enumerate(images):
            corners = [(x[0], y[0], x[1], y[1]) for x, y, *_ in boxes]
            found = Boxes.of(corners, [b[2] for b in boxes], CLASSES, [b[3] for b in boxes])
            samples.append(Sample(NAMES[i], root / NAMES[i], (1000 + i, 701), found, split))
        return Dataset(CLASSES, tuple(samples), scored=scored, root=root)

    return st.lists(st.tuples(st.sampled_from(["train", "val", "test"]), rows), min_size=1, max_size=len(NAMES)).map(
        build
    )


def content(dataset, to):
    """All that a format holds. VIAME has neither splits nor empty images."""
    return {
        s.size: (
            s.boxes.xyxy.tolist(),
            s.boxes.class_name,
            s.boxes.score.tolist(),
            to == "viame" or s.split,
            s.path.is_file(),
        )
        for s in dataset.samples
        if len(s.boxes) or to != "viame"
    }


@pytest.mark.parametrize("to", OUT)
@settings(max_examples=25)
@given(data=st.data())
@pytest.mark.slow
def test_round_trips_are_exact(root, to, data):
    dataset = data.draw(datasets(root, scored=to != "yolo" and data.draw(st.booleans())))
    assume(content(dataset, to))  # a VIAME file without a box describes nothing
    with tempfile.TemporaryDirectory() as folder:
        convert(dataset, Path(folder, OUT[to]), to=to)
        back = read_dataset(Path(folder, OUT[to]))
        assert (content(back, to), back.failures) == (content(dataset, to), ())
        assert back.classes == CLASSES or to in {"csv", "viame"}


@pytest.mark.parametrize(("to", "out"), [("coco-results", "found.json"), ("yolo-predictions", "found")])
@settings(max_examples=15)
@given(data=st.data())
def test_predictions_round_trip_beside_their_ground_truth(root, to, out, data):
    dataset = data.draw(datasets(root, scored=True))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        convert(dataset, folder / "truth.json", to="coco")
        convert(dataset, folder / out, to=to)
        back = convert(folder / "truth.json", folder / "back.csv", to="csv", predictions=folder / out)
        assert content(back, to) == content(dataset, to)


@pytest.mark.parametrize("to", ["coco", "csv", "viame"])
def test_video_frames_round_trip(tmp_path, to):
    (tmp_path / "o.csv").write_text("# metadata,fps: 5\n0,,0,1,2,3,4,1,-1,cod,1\n1,,12,1,2,3,4,1,-1,cod,1\n")
    convert(tmp_path / "o.csv", tmp_path / "new" / OUT[to], to=to)
    assert [(s.frame, s.time) for s in read_dataset(tmp_path / "new" / OUT[to]).samples] == [(0, 0), (12, 2.4)]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_biigles_boxes_are_on_the_stored_pixels_in_both_directions(tmp_path, orientation):
    stored = Image.new("L", (60, 40))
    stored.paste(255, (5, 10, 25, 18))
    exif = stored.getexif()
    exif[0x0112] = orientation
    stored.save(tmp_path / "a.png", exif=exif)
    (tmp_path / "r.csv").write_text(
        'annotation_id,label_name,filename,shape_name,points\n1,x,a.png,Rectangle,"[5,10,25,10,25,18,5,18]"'
    )
    dataset = convert(tmp_path / "r.csv", tmp_path / "back.json", to="biigle")
    upright = list(ImageOps.exif_transpose(stored).getbbox())
    assert (
        dataset.samples[0].boxes.xyxy.tolist()
        == read_dataset(tmp_path / "back.json").samples[0].boxes.xyxy.tolist()
        == [upright]
    )
    written = json.loads((tmp_path / "back.json").read_text())
    assert (written["annotations"][0]["bbox"], written["images"][0]["width"]) == ([5, 10, 20, 8], 60)
    assert "segmentation" not in written["annotations"][0]
    del written["info"]
    (tmp_path / "other.json").write_text(json.dumps(written))
    assert ("--stored-pixels" in str(read_dataset(tmp_path / "other.json").failures)) == (orientation > 4)
    assert read_dataset(tmp_path / "other.json", stored_pixels=True).samples[0].boxes.xyxy.tolist() == [upright]


def test_pycocotools_loads_truth_and_results(small_yolo, tmp_path):
    dataset = convert(small_yolo, tmp_path / "truth.json", to="coco")
    convert(dataset, tmp_path / "found.json", to="coco-results")
    truth = COCO(tmp_path / "truth.json")
    assert min(truth.anns) == min(truth.imgs) == min(truth.cats) == 1
    assert {image["split"] for image in truth.imgs.values()} == {"train", "val", "test"}
    assert (
        len(truth.loadRes(str(tmp_path / "found.json")).anns)
        == len(truth.anns)
        == sum(len(s.boxes) for s in dataset.samples)
    )


def test_original_ids_are_kept(tmp_path):
    images, categories = [{"id": 77, "file_name": "a.jpg", "width": 9, "height": 9}], [{"id": 900000, "name": "x"}]
    (tmp_path / "a.json").write_text(json.dumps({"images": images, "categories": categories, "annotations": []}))
    convert(tmp_path / "a.json", tmp_path / "b.json", to="coco")
    written = json.loads((tmp_path / "b.json").read_text())
    assert (written["images"], written["categories"]) == (images, categories)


def test_ultralytics_loads_a_written_data_set(root, tmp_path):
    pytest.importorskip("torch")
    import seasight.network.ultralytics_parts  # noqa: F401, I001
    from ultralytics.data.utils import img2label_paths, verify_image_label

    boxes = Boxes.of([[-50, 0, 500, 701], [10, 10, 20, 20]], [1, 0], CLASSES, crowd=[False, True])
    samples = tuple(Sample(f"images/{n}", root / n, (1000, 701), boxes, "val") for n in (NAMES[0], NAMES[2]))
    convert(Dataset(CLASSES, (*samples, replace(samples[0], name="a/001.png"))), tmp_path / "o", to="yolo")
    images = sorted(str(path) for path in (tmp_path / "o/images/val").rglob("*.*"))
    assert len(set(img2label_paths(images))) == 3
    for image, label in zip(images, img2label_paths(images), strict=True):
        rows = verify_image_label((image, label, "", False, len(CLASSES), 0, 0, False))[1]
        np.testing.assert_allclose(rows, [[1, 0.25, 0.5, 0.5, 1]])


@pytest.mark.slow
def test_the_first_papers_data_set_is_one_command(cli, tmp_path):
    def publish(folder, notes, pictures, classes, boxes, splits=("train", "test")):
        for split in splits:
            (tmp_path / folder / pictures / split).mkdir(parents=True)
            (tmp_path / folder / notes).mkdir(exist_ok=True)
            for i in range(len(boxes)):
                Image.new("RGB", (20, 10)).save(tmp_path / folder / pictures / split / f"{i}.jpg")
            content = {
                "images": [{"id": i, "file_name": f"{i}.jpg", "width": 20, "height": 10} for i in range(len(boxes))],
                "categories": [{"id": i, "name": name} for i, name in enumerate(classes, 1)],
                "annotations": [
                    {"image_id": i, "category_id": c, "bbox": [1, 1, 5, 5]} for i, ids in enumerate(boxes) for c in ids
                ],
            }
            (tmp_path / folder / notes / f"instances_{split}.json").write_text(json.dumps(content))

    publish("DUO", "annotations", "images", ["echinus", "Starfish"], [[1, 2], []])
    publish("RUOD", "RUOD_ANN", "RUOD_pic", ["fish", "starfish", "echinus"], [[1, 3], [1]])
    publish("RUOD", "Environmet_ANN", "Environment_pic", ["echinus"], [[1]], ["blur", "light"])
    options = "--to coco --rename Starfish=starfish --classes echinus,starfish --drop-emptied"
    run = cli("convert", "DUO", "RUOD", "out/both.json", *options.split(), cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    test = read_dataset(tmp_path / "out/both.json").split("test")
    assert {s.name: s.boxes.class_name for s in test.samples if s.path.is_file()} == {
        "DUO/images/test/0.jpg": ["echinus", "starfish"],
        "DUO/images/test/1.jpg": [],
        "RUOD/RUOD_pic/test/0.jpg": ["echinus"],
    }


def test_nothing_is_overwritten(small_yolo, tmp_path):
    convert(small_yolo, tmp_path / "a.json", to="coco")
    with pytest.raises(SeasightError, match="is an input"):
        convert(tmp_path / "a.json", tmp_path / "a.json", to="coco")
    with pytest.raises(SeasightError, match="not empty"):
        convert(small_yolo, tmp_path, to="yolo")
    with pytest.raises(SeasightError, match="no class 'crab'"):
        convert(small_yolo, tmp_path / "b.json", to="coco", classes=["crab"])
    assert [path.name for path in tmp_path.iterdir()] == ["a.json"]


@pytest.mark.slow
def test_every_command_takes_a_converted_data_set(small_yolo, tmp_path):
    convert(small_yolo, tmp_path / "voc", to="voc", link=True)
    convert(small_yolo, tmp_path / "viame.csv", to="viame")
    result = seasight.evaluate(tmp_path / "voc", predictions=tmp_path / "viame.csv", split="all")
    assert result.metrics["value"][0] == 1
    assert seasight.label(tmp_path / "viame.csv").table["object_count"].sum() == result.metrics["objects"][0]
