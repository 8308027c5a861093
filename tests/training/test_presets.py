"""Whole runs of each preset. The branches' weights are untrained stand-ins."""

import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
import safetensors.torch
from oracles import coco_map

import seasight
from seasight import SeasightError
from seasight.detection.gpu import pytorch_network
from seasight.detection.manifest import Manifest
from seasight.detection.models import open_folder
from seasight.detection.pipeline import Pipeline
from seasight.detection.runtime import has_exact_int8
from seasight.network import pretrained
from seasight.network.batching import BatchedNetwork
from seasight.network.hardware import Hardware
from seasight.training.data import frozen_branch
from seasight.training.loop.validation import TorchBackend
from seasight.training.refiner import boosting
from seasight.training.starting_weights import read_start

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def default(small_yolo, dinov2_weights, tmp_path_factory):
    return seasight.train(small_yolo, tmp_path_factory.mktemp("default"), epochs=100, branch_weights=dinov2_weights)


def test_the_default_learns_and_reports(default):
    model = default.manifest
    assert (model.stages.branch, model.training.frozen, model.image_size) == ("dinov2", True, 128)
    assert model.validation.map50 > 0.7
    assert model.refiner is None
    assert f"{model.speed.images_per_second} images a second" in (default.folder / "model-card.md").read_text()
    assert "2 test images" in default.report.read_text(encoding="utf-8")
    assert not (default.folder / ".training").exists()


def test_the_default_keeps_lightgbm_away_from_pytorch(small_yolo, dinov2_weights, tmp_path):
    program = "import seasight, sys; seasight.train(*sys.argv[1:3], epochs=1, branch_weights=sys.argv[3]); "
    program += "assert 'torch' in sys.modules and 'lightgbm' not in sys.modules"
    subprocess.run([sys.executable, "-c", program, small_yolo, tmp_path, dinov2_weights], check=True)


def test_short_of_time_it_describes_only_some_images(small_yolo, dinov2_weights, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(frozen_branch, "TRAINING_FEATURES", 0)
    monkeypatch.setattr(frozen_branch, "_LEAST_IMAGES", 5)
    options = {"branch_weights": dinov2_weights, "refiner": False, "report": False}
    assert seasight.train(small_yolo, tmp_path, minutes=60, epochs=1, **options).manifest.training.images == 5
    assert "time for 5 of the 16 training images" in caplog.text


def test_offline_the_default_becomes_nano_and_a_named_branch_stops(small_yolo, tmp_path, monkeypatch, caplog):
    def offline(*_):
        raise ConnectionError

    monkeypatch.setattr(pretrained, "hf_hub_download", offline)
    monkeypatch.setattr(pretrained, "try_to_load_from_cache", lambda *_: None)
    with pytest.raises(SeasightError, match="--branch-weights"):
        seasight.train(small_yolo, tmp_path, preset="paper")
    model = seasight.train(small_yolo, tmp_path, epochs=1, image_size=64, weights="scratch", report=False).manifest
    assert (model.training.preset, model.stages.branch) == ("nano", None)
    assert "could not be downloaded" in caplog.text


@pytest.fixture(scope="module")
def staged(small_yolo, nano, resnet_weights, tmp_path_factory):
    """All three stages. The branch is frozen and the optimiser is not SGD, so that it learns in seconds."""
    stages = {"enhance": True, "branch": "resnet50", "attention": True, "refiner": True, "frozen": True, "int8": True}
    options = {"weights": nano.folder, "branch_weights": resnet_weights, "image_size": 128, "report": False}
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(boosting._FIXED, "min_child_samples", 2)  # three images must teach the trees
        out = tmp_path_factory.mktemp("staged")
        return seasight.train(small_yolo, out, preset="nano", epochs=40, **stages, **options)


def test_the_refiner_learns_from_images_that_the_detector_never_saw(staged):
    model = staged.manifest
    assert (model.training.images, model.refiner.images) == (13, 3)
    assert sum(model.refiner.importance.values()) == pytest.approx(1, abs=0.01)
    assert f"| `{next(iter(model.refiner.importance))}` |" in (staged.folder / "model-card.md").read_text("utf-8")


@pytest.mark.skipif(not has_exact_int8(), reason="8 bits need an x86 processor")
def test_eight_bits_are_kept_only_if_harmless(staged):
    model, trial = staged.manifest, staged.manifest.training.trials["int8"]
    assert model.int8 == (staged.folder / "network-int8.bin").exists() == (trial.before - trial.after < 0.01)
    assert trial.after > trial.before - 0.15


def test_the_exported_pipeline_equals_pytorch(staged, small_yolo, resnet_weights, monkeypatch):
    model = staged.manifest.model_copy(update={"int8": False})
    monkeypatch.setattr(pretrained, "try_to_load_from_cache", lambda *_: str(resnet_weights))
    network = BatchedNetwork(pytorch_network(staged.folder, model), Hardware.choose("cpu"), described=True, half=False)
    exported = open_folder(staged.folder, model)
    exported.network._precision = {"INFERENCE_PRECISION_HINT": "f32"}  # 24 small images cannot average out 16 bits
    pytorch = Pipeline(model, network, exported.refiner)
    samples = seasight.read_dataset(small_yolo).samples
    scores = [
        coco_map([s.boxes for s in samples], [pipeline(s.load(), 0.001, alone=True) for s in samples])[0]
        for pipeline in (exported, pytorch)
    ]
    assert scores[0] > 0.5
    assert scores[0] == pytest.approx(scores[1], abs=0.005)


def test_the_gpu_back_end_runs_all_three_stages(staged, small_yolo, resnet_weights, monkeypatch):
    monkeypatch.setattr(pretrained, "try_to_load_from_cache", lambda *_: str(resnet_weights))
    monkeypatch.setattr("seasight.detection.gpu.find_gpu", lambda _: Hardware.choose())
    monkeypatch.setattr("seasight.network.batching.BATCH", 2)
    dataset = seasight.read_dataset(small_yolo).split("val")
    found = seasight.detect([s.path for s in dataset.samples], model=staged.folder, conf=0.001, device="cuda")
    score = coco_map([s.boxes for s in dataset.samples], [s.boxes for s in found.samples])[0]
    assert score == pytest.approx(staged.manifest.validation.map50, abs=0.05)


def test_conf_is_the_one_threshold_on_the_final_score(staged, small_yolo):
    every = seasight.detect(small_yolo / "images/val", model=staged.folder, conf=0).table
    conf = every["score"].quantile(0.7) + 2e-6
    some = seasight.detect(small_yolo / "images/val", model=staged.folder, conf=conf).table
    assert 0 < len(some) < len(every)
    assert some.equals(every.filter(every["score"] >= conf))


def test_every_kind_of_model_runs_without_pytorch(default, staged, small_yolo):
    code = "import sys, seasight; print([seasight.detect(sys.argv[1], model=m).table.rows() for m in sys.argv[2:]], "
    code += "{'torch', 'timm', 'onnx', 'nncf', 'ultralytics'} & set(sys.modules))"
    command = [sys.executable, "-c", code, small_yolo / "images/val", default.folder, staged.folder]
    expected = [seasight.detect(small_yolo / "images/val", model=m.folder).table.rows() for m in (default, staged)]
    assert min(map(len, expected)) > 5
    assert subprocess.check_output(command, text=True).strip() == f"{expected} set()"


def test_the_model_folder_decides_on_enhancement(staged, scenes):
    frame = seasight.media.load_frame(scenes[0].pixels)
    view = seasight.Detector(staged.folder).pipeline.view(frame)
    top = view.offset[1]
    np.testing.assert_array_equal(view.pixels[top : top + 72], seasight.msrcr(frame.at(128, quick=True)))


def test_a_damaged_refiner_is_named(staged, tmp_path):
    trees = shutil.copytree(staged.folder, tmp_path / "model") / "refiner.txt"
    trees.write_text(trees.read_text()[:3000])
    with pytest.raises(SeasightError, match=r"refiner\.txt: it is damaged"):
        seasight.Detector(trees.parent)


def test_the_paper_preset_trains_its_branch(cli, small_yolo, resnet_weights, tmp_path):
    options = "--preset paper --epochs 1 --image-size 64 --weights scratch --no-int8 --no-report --batch 4"
    run = cli("train", small_yolo, "--out", tmp_path, "--branch-weights", resnet_weights, *options.split())
    assert run.returncode == 0, run.stderr
    assert "YOLOv8n with a ResNet-50 branch and CBAM after MSRCR" in run.stderr
    before, after = map(safetensors.torch.load_file, (resnet_weights, tmp_path / "weights.safetensors"))
    assert 0 < (after["branch.body.bn1.bias"] - before["bn1.bias"]).abs().max() < 0.5
    assert json.loads((tmp_path / "model.json").read_text())["nms_iou"] == 0.45


@pytest.mark.parametrize("yolo", ["yolo26n", "yolov8n-p6"])
def test_nano_takes_other_architectures(small_yolo, tmp_path, yolo):
    options = {"preset": "nano", "epochs": 1, "image_size": 96, "report": False}
    first = seasight.train(small_yolo, tmp_path / "a", yolo=yolo, weights="scratch", **options)
    frame = seasight.read_dataset(small_yolo).samples[0].load()
    exported = open_folder(first.folder, first.manifest)
    exported.network._precision = {"INFERENCE_PRECISION_HINT": "f32"}
    pytorch = TorchBackend(pytorch_network(first.folder, first.manifest), Hardware.choose("cpu"))
    pixels = exported.view(frame).pixels
    found, expected = exported.network(pixels, alone=True)[0], pytorch(pixels)[0]
    # Kernels are stored in 16 bits. What that moves a corner by goes with the stride, and not with the corner's place.
    np.testing.assert_allclose(found[:4], expected[:4], rtol=0, atol=0.5)
    np.testing.assert_allclose(found[4:], expected[4:], rtol=0.05)
    seasight.train(small_yolo, tmp_path / "b", weights=first.folder, **options)
    assert Manifest.read(tmp_path / "b").stages.yolo == yolo


def test_a_bundled_preset_goes_on_from_its_model(cli, small_yolo, tmp_path):
    options = "--preset seabed --epochs 1 --image-size 128 --no-int8 --no-report --uncountable SCALLOP"
    run = cli("train", small_yolo, "--out", tmp_path, *options.split())
    assert run.returncode == 0, run.stderr
    model = Manifest.read(tmp_path)
    assert (model.training.start, model.stages.yolo, model.uncountable) == ("the seabed model", "mobile", ("scallop",))
    before, after = (read_start(name).weights["model.1.0.conv.weight"].float() for name in ("seabed", tmp_path))
    assert 0 < (after - before).norm() < 0.1 * before.norm()
