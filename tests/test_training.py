import math
import shutil
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
import torch
from PIL import Image

import seasight
from seasight import Boxes, Sample, SeasightError
from seasight.network.hardware import Hardware
from seasight.training import batches, loop, start
from seasight.training.batches import seed_everything
from seasight.training.muon import orthogonalised
from seasight.training.store import ImageStore
from seasight.training.views import FrameViews, VariedViews, WindowViews, window_side

pytestmark = pytest.mark.slow

QUICK = {"preset": "nano", "report": False, "image_size": 128, "weights": "scratch", "device": "cpu"}


def test_training_learns_and_writes_a_model_folder(small_yolo, nano):
    model = nano
    assert sorted(file.name for file in model.folder.glob("[!.]*")) == [
        "model-card.md",
        "model.json",
        "network.onnx",
        "weights.safetensors",
    ]
    assert model.manifest.validation.map50 > 0.8
    assert model.manifest.validation.classes["scallop"].ap50 > 0.5  # the smallest, at about 14 pixels
    assert (model.manifest.training.images, model.manifest.validation.images) == (16, 6)
    assert "Our divers" in (model.folder / "model-card.md").read_text()
    assert len(seasight.detect(small_yolo / "images/test", model=model.folder).table) >= 2
    with pytest.raises(SeasightError, match="already holds a model"):
        seasight.train(small_yolo, model.folder, epochs=1, **QUICK)


def test_a_killed_run_resumes(small_yolo, tmp_path, caplog):
    code = "import sys, seasight, seasight.training.loop as loop; loop.CHECKPOINT_SECONDS = 0\n"
    code += f"seasight.train(*sys.argv[1:], epochs=8, **{QUICK})"
    with subprocess.Popen([sys.executable, "-c", code, small_yolo, tmp_path]) as process:
        while process.poll() is None and not (tmp_path / ".training/checkpoint.pt").exists():
            time.sleep(0.01)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    with pytest.raises(SeasightError, match="not a finished model"):
        seasight.Detector(tmp_path)
    with pytest.raises(SeasightError, match="other data or settings"):
        seasight.train(small_yolo, tmp_path, epochs=8, seed=1, **QUICK)
    with caplog.at_level("INFO"):
        model = seasight.train(small_yolo, tmp_path, epochs=8, **QUICK)
    assert "Resuming at" in caplog.text
    assert "Resuming at 0%" not in caplog.text
    assert model.manifest.training.views == 8 * 16


@pytest.mark.parametrize(
    ("deadline", "views", "start", "expected"),
    [
        (110, math.inf, 0, 0.25),
        (110, math.inf, 0.6, 0.7),
        (math.inf, 80, 0, 0.5),
        (110, 50, 0, 0.8),
        (20, math.inf, 0, 1),
    ],
)
def test_the_schedule_follows_the_nearer_limit(deadline, views, start, expected):
    assert loop.Schedule(None, None, deadline, views).fraction((10, start), 35, 40) == pytest.approx(expected)


def test_the_learning_rate_rises_and_falls():
    assert [loop.learning_rate(fraction) for fraction in (0, 0.03, 0.5, 1)] == pytest.approx(
        [0.05, 0.97, 0.5, 0.01], abs=0.01
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"minutes": 0.001}, "Give more than"),
        ({"minutes": -1}, "--minutes should be greater than 0"),
        ({"image_size": 100}, "multiple of 32"),
        ({"device": "cuda:9"}, "no device"),
        ({"weights": "gone.pt"}, "no model gone.pt"),
        ({"preset": "huge"}, "--preset should be 'default', 'nano' or 'paper', not 'huge'"),
        ({"yolo": "yolov8n-seg"}, "not one of Ultralytics"),
        ({"yolo": "yolo11n", "weights": "seabed"}, "not a yolo11n network"),
        ({"frozen": True}, "this network has none"),
    ],
)
def test_bad_options_name_their_cause(small_yolo, tmp_path, options, cause):
    with pytest.raises(SeasightError, match=cause):
        seasight.train(small_yolo, tmp_path, **QUICK | options)


def test_a_truncated_image_is_named_and_the_model_still_written(cli, small_yolo, tmp_path):
    data = shutil.copytree(small_yolo, tmp_path / "data")
    cut = data / "images/train/3.jpg"
    cut.write_bytes(cut.read_bytes()[:1000])
    options = "--preset nano --epochs 1 --image-size 128 --weights scratch"
    run = cli("train", data, "--out", tmp_path / "m", *options.split())
    assert run.returncode == 1
    assert "images/train/3.jpg" in run.stderr
    assert "from scratch" in run.stderr
    assert seasight.Detector(tmp_path / "m").manifest.training.images == 15


@pytest.mark.parametrize(
    ("cuda", "mps", "expected"), [(True, True, "cuda:0"), (False, True, "mps"), (False, False, "cpu")]
)
def test_the_best_device_is_chosen(monkeypatch, cuda, mps, expected):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda device: (9, 0))
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)
    assert str(Hardware.choose().device) == expected


def test_coco_weights_are_downloaded_once_or_done_without(monkeypatch, tmp_path, caplog):
    """The stand-in is an untrained YOLOv8n with 80 classes, saved as Ultralytics saves."""
    from seasight.network.model import Network
    from seasight.network.ultralytics_parts import DetectionModel

    monkeypatch.setenv("TORCH_HOME", str(tmp_path / "cache"))
    published = tmp_path / "yolov8n.pt"
    monkeypatch.setattr(start, "COCO_URL", tmp_path.as_uri() + "/{}.pt")
    network, donor = Network(("a", "b")), DetectionModel("yolov8n.yaml", verbose=False)
    assert start.coco_start("yolov8n") is None
    assert "could not be downloaded" in caplog.text
    published.write_text("<html>Log in to the ship's network</html>")
    assert start.coco_start("yolov8n") is None
    torch.save({"model": donor.half()}, published)
    start.coco_start("yolov8n").load_into(network, "yolov8n")
    assert torch.equal(network.model[1].conv.weight, donor.model[1].conv.weight.float())
    published.rename(tmp_path / "anna's.pt")
    assert start.coco_start("yolov8n").name == "COCO weights"
    named = start.read_start(tmp_path / "anna's.pt")
    assert (named.name, named.yolo) == ("anna's.pt", "yolov8n")


@pytest.mark.parametrize("kind", ["windows", "mosaic", "single", "varied"])
def test_boxes_follow_the_pixels_through_augmentation(tmp_path, monkeypatch, kind):
    pixels = np.zeros((180, 320, 3), np.uint8)
    pixels[40:70, 200:250, 2] = 255
    Image.fromarray(pixels).save(tmp_path / "a.png")
    sample = Sample("a.png", tmp_path / "a.png", (320, 180), Boxes.of([200, 40, 250, 70], [0], ("blue",)))
    store = ImageStore.build([sample], 320, tmp_path / "pixels")
    assert window_side(store, 320) == 160
    monkeypatch.setattr("seasight.training.views.other_camera", lambda pixels: pixels)  # it can turn blue to grey
    views = {
        "windows": WindowViews(store, (160, 160), True),
        "mosaic": FrameViews(store, 320, mosaic=True),
        "single": FrameViews(store, 320, mosaic=False),
        "varied": VariedViews(store, 32, False),
    }[kind]
    seed_everything(0)
    covered = lit = 0
    for _ in range(40):
        picture, boxes, _ = views()
        assert picture.shape[1::-1] == views.size
        blueness = picture[..., 2].astype(int) - picture[..., 0]
        blue = blueness > blueness.max(initial=20) / 2
        inside = np.zeros_like(blue)
        for left, top, right, bottom in boxes.xyxy.round().astype(int):
            inside[top:bottom, left:right] = True
            assert blueness[top + 1 : bottom - 1, left + 1 : right - 1].min(initial=255) > 20
        covered, lit = covered + (blue & inside).sum(), lit + blue.sum()
    assert covered > 0.95 * lit


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked")
@pytest.mark.filterwarnings("ignore:This DataLoader will create", "ignore:.*fork")
def test_the_workers_that_feed_a_gpu_draw_different_views(small_yolo, tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "core_count", lambda: 3)
    store = ImageStore.build(seasight.read_dataset(small_yolo).samples, 128, tmp_path / "pixels")
    stream = batches.batches(FrameViews(store, 128, mosaic=True), 2, Hardware(torch.device("mps"), False))
    assert len({next(stream)["img"].numpy().tobytes() for _ in range(4)}) == 4


@pytest.mark.parametrize("shape", [(2, 16, 72), (2, 72, 16)])
def test_muon_update_points_along_the_singular_vectors(shape):
    matrices = torch.randn(shape, generator=torch.Generator().manual_seed(0))
    left, _, right = torch.linalg.svd(matrices, full_matrices=False)
    gains = left.mT @ orthogonalised(matrices) @ right.mT
    assert (gains - torch.eye(16)).abs().max() < 0.35
