import json
import shutil
import signal
import subprocess
import sys
import time

import pytest
import torch

import seasight
from seasight import SeasightError
from seasight.training import starting_weights as start
from seasight.training.config import TrainingConfig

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


def test_the_saved_configuration_is_whole_and_names_no_folder(nano, small_yolo, tmp_path):
    options = QUICK | {"weights": nano.folder, "empty": small_yolo / "images/test"}
    seasight.train(small_yolo, tmp_path, epochs=1, **options)
    text = (tmp_path / "model.json").read_text()
    saved = json.loads(text)["training"]["config"]
    assert saved.keys() == TrainingConfig.model_fields.keys()
    assert [saved[name] for name in ("weights", "empty", "epochs", "yolo")] == ["mine", ["test"], 1, "yolov8n"]
    assert str(tmp_path.parent) not in text


def test_a_killed_run_resumes(small_yolo, tmp_path, caplog):
    code = "import sys, seasight, seasight.training.loop.run as loop; loop.CHECKPOINT_SECONDS = 0\n"
    code += f"seasight.train(*sys.argv[1:], epochs=8, **{QUICK})"
    with subprocess.Popen([sys.executable, "-c", code, small_yolo, tmp_path]) as process:
        while process.poll() is None and not (tmp_path / ".training/checkpoint.pt").exists():
            time.sleep(0.01)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    with pytest.raises(SeasightError, match="not a finished model"):
        seasight.Detector(tmp_path)
    with pytest.raises(SeasightError, match="--seed was 0, not 1"):
        seasight.train(small_yolo, tmp_path, epochs=8, seed=1, **QUICK)
    dataset = seasight.read_dataset(small_yolo)
    with pytest.raises(SeasightError, match="on other data"):
        seasight.train(seasight.Dataset(dataset.classes, dataset.samples[1:]), tmp_path, epochs=8, **QUICK)
    with caplog.at_level("INFO"):
        model = seasight.train(small_yolo, tmp_path, epochs=8, minutes=60, **QUICK)
    assert "Resuming at" in caplog.text
    assert "Resuming at 0%" not in caplog.text
    assert model.manifest.training.views == 8 * 16


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"minutes": 0.001}, "Give more than"),
        ({"minutes": -1}, "--minutes should be greater than 0"),
        ({"image_size": 100}, "multiple of 32"),
        ({"device": "cuda:9"}, "no device"),
        ({"weights": "gone.pt"}, "no model gone.pt"),
        ({"preset": "huge"}, "--preset should be one of default, fish, nano, paper, reef, seabed, not 'huge'"),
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
