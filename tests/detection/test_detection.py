import json
import shutil

import numpy as np
import pytest
from hypothesis import given
from oracles import coco_map
from PIL import Image
from scoring import pytorch_pipeline
from strategies import boxes

import seasight
from seasight import Detector, SeasightError
from seasight.boxes import iou
from seasight.datasets.box_list import write_box_list
from seasight.detection.decode import on_frame, propose, suppress
from seasight.detection.letterbox import letterbox
from seasight.detection.models import locate_model
from seasight.detection.pipeline import Pipeline
from seasight.evaluation import match, precision_recall
from seasight.media import Frame, load_frame
from seasight.tables import write_csv


@pytest.fixture(scope="module")
def detector():
    return Detector()


@given(boxes(scored=True, most=15))
def test_suppression_equals_the_direct_loop(found):
    kept = []
    for i in np.argsort(-found.score, kind="stable"):
        if all(found.class_id[i] != found.class_id[j] or iou(found[i], found[j])[0, 0] <= 0.45 for j in kept):
            kept.append(i)
    np.testing.assert_array_equal(suppress(found, 0.45).xyxy, found[kept].xyxy)


def test_boxes_return_to_the_full_frame():
    view = letterbox(Frame(np.zeros((540, 960, 3), np.uint8), (1920, 1080)), 640)
    assert (view.pixels.shape, view.offset) == ((384, 640, 3), (0, 12))
    output = np.array([[100, 112, 20, 40, 0.1, 0.75], [300, 112, 20, 40, 0.1, 0.2]], np.float32).T
    found = on_frame(propose(output, ("a", "b"), 0.5).boxes, view)
    assert (found.xyxy.tolist(), found.class_name, found.score.tolist()) == (
        [[270, 240, 330, 360]],
        ["b"],
        [0.75],
    )


def test_no_cap_on_boxes():
    x, y = np.mgrid[5:640:10, 5:640:10].reshape(2, -1)
    output = np.stack([x, y, *np.broadcast_to([[8], [8], [0.9]], (3, len(x)))])
    assert len(suppress(propose(output, ("a",), 0.5).boxes, 0.5)) == 4096


def test_the_cap_in_a_users_export_is_not_silent(detector, caplog):
    rows = np.tile(np.array([0, 0, 9, 9, 0.9, 0], np.float32), (300, 1))
    pipeline = Pipeline(detector.manifest, lambda pixels, alone: [rows], gives_rows=True)
    assert len(pipeline(Frame(np.zeros((640, 640, 3), np.uint8), (640, 640)), 0.5, alone=True)) == 300
    assert "cap of 300 boxes" in caplog.text


def test_finds_most_rendered_animals(detector, scenes):
    matches = match([scene.boxes for scene in scenes], [detector(scene.pixels) for scene in scenes])
    precision, recall = precision_recall(matches, detector.conf)
    assert recall > 0.6
    assert precision > 0.8


def test_path_array_and_pillow_agree(detector, scenes, tmp_path):
    Image.fromarray(scenes[0].pixels).save(tmp_path / "a.png")
    expected = detector(scenes[0].pixels)
    for image in (tmp_path / "a.png", str(tmp_path / "a.png"), Image.fromarray(scenes[0].pixels)):
        np.testing.assert_array_equal(detector(image).xyxy, expected.xyxy)


def test_a_large_rotated_jpeg_gives_upright_full_size_boxes(detector, scenes, tmp_path):
    stored = Image.fromarray(scenes[0].pixels).resize((3840, 2160)).transpose(Image.Transpose.ROTATE_90)
    exif = stored.getexif()
    exif[0x0112] = 6
    stored.save(tmp_path / "a.jpg", exif=exif, quality=95)
    expected = detector(scenes[0].pixels)[:3].rescaled((960, 540), (3840, 2160))
    assert (iou(expected, detector(tmp_path / "a.jpg")).max(axis=1) > 0.9).all()


@pytest.mark.slow
def test_any_shape_runs(detector):
    sizes = [(1, 1), (1, 3000), *((640, 64 * i) for i in range(1, 11))]
    assert [len(detector(np.full((*size, 3), 90, np.uint8))) for size in sizes] == [0] * len(sizes)


@pytest.mark.slow
def test_threads_give_each_image_its_own_boxes(detector, scenes):
    found = seasight.detect([scene.pixels for scene in scenes] * 5)
    for i, sample in enumerate(found.samples):
        assert sample.name == f"image-{i}"
        np.testing.assert_allclose(sample.boxes.xyxy[:3], detector(scenes[i % 3].pixels).xyxy[:3], atol=1)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: [file.write_bytes(b"half") for file in folder.glob("network*")], "ONNX"),
        (lambda folder: [file.unlink() for file in folder.glob("network*")], "missing"),
        (lambda folder: (folder / "model.json").write_text("{"), "damaged"),
        (lambda folder: (folder / "model.json").write_text('{"format": 99}'), "upgrade Seasight"),
        (lambda folder: (folder / "model.json").unlink(), "not a finished model"),
    ],
)
def test_a_broken_model_names_its_cause(tmp_path, damage, cause):
    damage(shutil.copytree(locate_model("seabed"), tmp_path / "model"))
    with pytest.raises(SeasightError, match=cause):
        Detector(tmp_path / "model")


def test_the_bundled_model_names_no_path():
    for file in locate_model("seabed").iterdir():
        assert b"site-packages" not in file.read_bytes()
    assert "/" not in json.dumps(json.loads((locate_model("seabed") / "model.json").read_text()))


@pytest.mark.slow
def test_seabed_on_real_images_equals_pytorch(real):

    detector = Detector(conf=0.001)
    samples = seasight.read_dataset(real / "urpc").split("val").samples
    pytorch = pytorch_pipeline("seabed")
    truths = [sample.boxes for sample in samples]
    exported = coco_map(truths, [detector(sample.path) for sample in samples])[0]
    assert exported >= 0.5
    found = [pytorch(load_frame(sample.path), 0.001, alone=True) for sample in samples]
    assert exported == pytest.approx(coco_map(truths, found)[0], abs=0.01)


@pytest.mark.slow
def test_fish_finds_most_fish_at_a_site_that_it_has_not_seen(real):
    truth = seasight.read_dataset(real / "fish/luderick").samples[::20]
    found = seasight.detect([sample.path for sample in truth], model="fish").samples
    best = [iou(a.boxes, b.boxes).max(axis=1, initial=0) for a, b in zip(truth, found, strict=True)]
    assert (np.concatenate(best) > 0.5).mean() > 0.5


def test_the_file_of_boxes_is_the_table(tmp_path):
    classes, corners = ("=cod", 'a "b", c', "-1"), [[0, 1.25, 10, 2000.5]] * 3
    boxes = seasight.Boxes.of(corners, [0, 1, 2], classes, [1, 0.123456, 0.001])
    samples = (
        seasight.Sample("+é\n.jpg", tmp_path, (9, 9), boxes),
        seasight.Sample("empty.jpg", tmp_path, (9, 9), boxes[:0]),
        seasight.Sample("a.mp4", tmp_path, (9, 9), boxes, frame=7, time=1),
    )
    found = seasight.Detections(classes, samples, (), scored=True)
    write_box_list(found, tmp_path / "rows.csv")
    write_csv(found.table, tmp_path / "table.csv")
    assert (tmp_path / "rows.csv").read_bytes() == (tmp_path / "table.csv").read_bytes()
