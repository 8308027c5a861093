import json

import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO

from seasight import SeasightError, read_dataset


def content(name="1.jpg", **changes):
    return {
        "images": [{"id": 0, "file_name": name, "width": 200, "height": 100}],
        "categories": [{"id": 900000, "name": "star"}, {"id": 0, "name": "urchin"}],
        "annotations": [{"id": 0, "image_id": 0, "category_id": 0, "bbox": [10, 20, 30, 40], "iscrowd": 1}],
    } | changes


def save(root, files):
    for name, value in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if value is None:
            Image.new("RGB", (200, 100)).save(root / name)
        else:
            (root / name).write_text(value if isinstance(value, str) else json.dumps(value), encoding="utf-8")
    return root


def test_ids_are_looked_up(tmp_path):
    dataset = read_dataset(save(tmp_path, {"a.json": "\ufeff" + json.dumps(content())}))
    boxes = dataset.samples[0].boxes
    assert dataset.classes == ("star", "urchin")
    assert (boxes.class_name, boxes.xyxy.tolist(), boxes.crowd.tolist()) == (
        ["urchin"],
        [[10, 20, 40, 60]],
        [True],
    )


def test_numbers_may_be_text(tmp_path):
    box = {"image_id": "0", "category_id": "900000", "bbox": ["1", "2.5", "3", "4"]}
    boxes = read_dataset(save(tmp_path, {"a.json": content(annotations=[box])})).samples[0].boxes
    assert (boxes.class_name, boxes.xyxy.tolist()) == (["star"], [[1, 2.5, 4, 6.5]])


@pytest.mark.parametrize(
    ("files", "images"),
    [
        (
            ["annotations/instances_train.json", "annotations/instances_test.json"],
            ["images/train", "images/test"],
        ),
        (
            ["RUOD_ANN/instances_train.json", "RUOD_ANN/instances_test.json"],
            ["RUOD_pic/train", "RUOD_pic/test"],
        ),
        (
            ["annotations/instances_train2017.json", "annotations/instances_test2017.json"],
            ["train2017", "test2017"],
        ),
        (["train/_annotations.coco.json", "test/_annotations.coco.json"], ["train", "test"]),
    ],
    ids=["DUO", "RUOD", "COCO", "Roboflow"],
)
def test_published_layouts_keep_equal_names_apart(tmp_path, files, images):
    save(tmp_path, dict.fromkeys(files, content()) | {f"{folder}/1.jpg": None for folder in images})
    expected = {"train": tmp_path / images[0] / "1.jpg", "test": tmp_path / images[1] / "1.jpg"}
    assert {sample.split: sample.path for sample in read_dataset(tmp_path).samples} == expected
    assert read_dataset(tmp_path / files[1]).samples[0].path == expected["test"]


@pytest.mark.parametrize("name", ["C:\\old\\site\\1.jpg", "/gone/site/1.JPG", "./site/1.jpg", "site/1.png"])
def test_stale_paths_are_found(tmp_path, name):
    save(tmp_path, {"a.json": content(name), "photos/site/1.jpg": None, "photos/other/1.jpg": None})
    assert read_dataset(tmp_path).samples[0].name == "photos/site/1.jpg"


def test_an_ambiguous_name_stops(tmp_path):
    with pytest.raises(SeasightError, match=r"could be a/1\.jpg or b/1\.jpg"):
        read_dataset(save(tmp_path, {"a.json": content(), "a/1.jpg": None, "b/1.jpg": None}))


def test_a_missing_image_does_not_take_its_namesake(tmp_path):
    images = [{"id": i, "file_name": f"{site}/1.jpg", "width": 200, "height": 100} for i, site in enumerate("ab")]
    dataset = read_dataset(save(tmp_path, {"a.json": content(images=images), "photos/b/1.jpg": None}))
    assert [sample.path.exists() for sample in dataset.samples] == [False, True]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (json.dumps(content())[:-20], "not valid JSON"),
        (content(annotations=[{"image_id": 5, "category_id": 0, "bbox": [0, 0, 1, 1]}]), "id '5'"),
        (content(annotations=[{"image_id": 0, "category_id": 0, "bbox": [0, 0, 1]}]), "bbox"),
        (content(images=content()["images"] * 2), "used twice"),
    ],
)
def test_a_bad_file_names_its_cause(tmp_path, value, cause):
    with pytest.raises(SeasightError, match=cause):
        read_dataset(save(tmp_path, {"a.json": value}))


def test_boxes_for_another_size_are_refused(tmp_path):
    images = [{"id": 0, "file_name": "1.jpg", "width": 100, "height": 200}]
    dataset = read_dataset(save(tmp_path, {"a.json": content(images=images), "1.jpg": None}))
    assert "annotations are for 100×200" in dataset.failures[0].reason


@pytest.mark.parametrize("name", ["instances_default.json", "coco_dets.json"])
def test_real_files_equal_pycocotools(real, name):
    reference = COCO(real / "formats/coco" / name)
    for sample in read_dataset(real / "formats/coco" / name).samples:
        rows = reference.imgToAnns[int(sample.id)]
        np.testing.assert_allclose(sample.boxes.xywh, np.reshape([row["bbox"] for row in rows], (-1, 4)))
        assert sample.boxes.class_name == [reference.cats[row["category_id"]]["name"] for row in rows]
