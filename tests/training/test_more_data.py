"""Learning from beyond the annotations: extra and empty images, a teacher, and domain-aware sampling."""

import shutil

import numpy as np
import pytest
from PIL import Image

import seasight
from seasight import SeasightError
from seasight.evaluation import match
from seasight.media.writing import write_video
from seasight.network.export import read_weights
from seasight.network.hardware import Hardware
from seasight.network.model import Network
from seasight.optics import WATERS, Camera, render_scene
from seasight.training.data.teacher import Teacher

pytestmark = pytest.mark.slow

QUICK = {"preset": "nano", "report": False, "image_size": 128, "device": "cpu"}


def rendered(seed, animals=4):
    return render_scene(Camera(height=0.55, tilt=10, size=(128, 96)), WATERS["clear"], animals=animals, seed=seed)


def test_other_images_are_learnt_from_but_duplicates_of_held_out_ones_are_not(small_yolo, nano, tmp_path, caplog):
    for folder in ("extra", "footage"):
        (tmp_path / folder).mkdir()
    Image.fromarray(rendered(50).pixels).save(tmp_path / "extra/new.png")
    Image.open(small_yolo / "images/test/22.jpg").transpose(Image.Transpose.FLIP_LEFT_RIGHT).save(
        tmp_path / "extra/t.png"
    )
    rows = ["file,x1,y1,x2,y2,class", "new.png,1,1,20,20,STARFISH", "new.png,30,30,50,50,crab", "t.png,1,1,9,9,crab"]
    (tmp_path / "extra/boxes.csv").write_text("\n".join(rows))
    write_video(((i / 2, rendered(60 + i, animals=0).pixels) for i in range(6)), tmp_path / "empty.mp4")
    Image.fromarray(rendered(70).pixels).save(tmp_path / "footage/a.png")
    shutil.copy(small_yolo / "images/val/16.jpg", tmp_path / "footage")
    (tmp_path / "footage/cut.jpg").write_bytes(b"\xff\xd8\xff")
    others = {"extra": tmp_path / "extra", "empty": [tmp_path / "empty.mp4"], "unlabelled": tmp_path / "footage"}
    options = {"teacher": nano.folder, "domain_aware": True, "weights": nano.folder, "epochs": 2}
    result = seasight.train(small_yolo, tmp_path / "m", **others, **options, **QUICK)
    model = result.manifest
    assert (model.training.images, model.training.others) == (16, {"extra": 1, "empty": 3, "unlabelled": 1})
    assert caplog.text.count("have near-duplicates in validation or test") == 2
    assert "taken as background: crab" in caplog.text
    assert [failure.file for failure in result.failures] == ["cut.jpg"]
    assert model.conditions == nano.manifest.conditions
    assert "model-labelled" in (result.folder / "model-card.md").read_text("utf-8")


def test_a_student_learns_what_only_the_teacher_shows_it(small_yolo, nano, tmp_path):
    dataset = seasight.read_dataset(small_yolo)
    few = seasight.Dataset(dataset.classes, (dataset.split("train").samples[0], *dataset.split("val").samples))
    options = {"weights": "scratch", "yolo": "mobile", "compact": True, **QUICK}
    taught = seasight.train(
        few, tmp_path, epochs=160, teacher=nano.folder, unlabelled=small_yolo / "images/train", **options
    )
    assert len(set(few.samples[0].boxes.class_name)) < 4
    assert min(result.ap50 for result in taught.manifest.validation.classes.values()) > 0.5
    assert sorted(file.name for file in tmp_path.glob("[!.]*")) == ["model-card.md", "model.json", "network.onnx"]
    assert Network(few.classes, "mobile").transfer(read_weights(tmp_path / "network.onnx"), True) > 0.999


def test_a_teachers_boxes_survive_a_kill_and_never_replace_annotations(small_yolo, nano, tmp_path):
    sample = seasight.read_dataset(small_yolo).split("train").samples[1]
    classes, frame, file = sample.boxes.classes, sample.load(), tmp_path / "found"
    lacking = seasight.Sample("a", sample.path, sample.size, sample.boxes[1:])
    completed = Teacher(nano.folder, classes, file, Hardware.choose("cpu")).completed(lacking, frame)
    np.testing.assert_array_equal(completed.xyxy[: len(lacking.boxes)], lacking.boxes.xyxy)
    assert match([sample.boxes], [completed]).hits(0.5).sum() == len(sample.boxes) == (completed.score > 0.5).sum()
    file.write_text(file.read_text() + '["cut sh')
    resumed = Teacher(nano.folder, classes, file, Hardware.choose("cpu"))
    resumed._detector.find = None
    assert resumed.completed(lacking, frame).table.equals(completed.table)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"unlabelled": "."}, "needs a model to label it"), ({"teacher": "reef"}, "does not know 'echinus'")],
)
def test_a_missing_or_wrong_teacher_is_named(small_yolo, tmp_path, options, cause):
    with pytest.raises(SeasightError, match=cause):
        seasight.train(small_yolo, tmp_path, weights="scratch", **QUICK, **options)
