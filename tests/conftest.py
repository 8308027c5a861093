import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import cards
import pytest
import reviewing
from hypothesis import HealthCheck, settings
from PIL import Image

import seasight
from seasight.optics import WATERS, Camera, render_scene
from seasight.optics.scene import CLASSES

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

os.environ["XDG_CACHE_HOME"] = (_cache := tempfile.TemporaryDirectory()).name  # for compiled networks

_NEED_THE_TRAIN_EXTRA = [
    "network",
    "training",
    "studies",
    "test_manual.py",
    "test_stored.py",
    "domains/test_geometry.py",
]
_NEED_THE_TRAIN_EXTRA += ["detection/test_gpu.py", "detection/test_onnx_files.py", "export/test_quantise.py"]
collect_ignore = [] if find_spec("torch") else _NEED_THE_TRAIN_EXTRA

SHARED = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def real():
    """The folder of real data, which is not part of the repository."""
    if not SHARED.is_dir():
        pytest.skip("the real data is absent")
    return SHARED


@pytest.fixture(scope="session")
def cli():
    """Run the command line in a process of its own."""

    def run(*arguments, cwd=None):
        command = [sys.executable, "-m", "seasight", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, encoding="utf-8", cwd=cwd, check=False)

    return run


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    """The document that Chromium builds from a page, after any script in it has run."""
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")

    def load(page):
        flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
        flags += " --disable-component-update --disable-sync --dump-dom"
        flags += " --no-sandbox" if hasattr(os, "geteuid") and os.geteuid() == 0 else ""
        command = [
            chromium,
            *flags.split(),
            f"--user-data-dir={tmp_path_factory.mktemp('profile')}",
            page.as_uri(),
        ]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=120).stdout

    return load


@pytest.fixture(scope="module")
def driven_browser():
    """Chromium under Playwright."""
    if not (program := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with reviewing.chromium(program) as started:
        yield started


@pytest.fixture(scope="session")
def scenes():
    waters = ["clear", "blue", "green"]
    return [render_scene(Camera(tilt=10 + 10 * i), WATERS[water], seed=100 + i) for i, water in enumerate(waters)]


@pytest.fixture
def photos(tmp_path, scenes):
    """A folder of three rendered JPEGs."""
    folder = tmp_path / "photos"
    folder.mkdir()
    for i, scene in enumerate(scenes):
        Image.fromarray(scene.pixels).save(folder / f"{i}.jpg", quality=92)
    return folder


@pytest.fixture(scope="session")
def small_yolo(tmp_path_factory):
    """A YOLO data set of small rendered images: 16 for training, 6 for validation and 2 for testing."""
    root = tmp_path_factory.mktemp("yolo")
    camera = Camera(height=0.55, tilt=10, size=(128, 96))
    for i, split in enumerate(["train"] * 16 + ["val"] * 6 + ["test"] * 2):
        scene = render_scene(camera, WATERS["clear"], animals=4, seed=i)
        for kind in ("images", "labels"):
            (root / kind / split).mkdir(parents=True, exist_ok=True)
        Image.fromarray(scene.pixels).save(root / "images" / split / f"{i}.jpg", quality=92)
        rows = [
            f"{kind} {(x + w / 2) / 128} {(y + h / 2) / 96} {w / 128} {h / 96}\n"
            for kind, (x, y, w, h) in zip(scene.boxes.class_id, scene.boxes.xywh, strict=True)
        ]
        (root / "labels" / split / f"{i}.txt").write_text("".join(rows))
    (root / "data.yaml").write_text(
        f"train: images/train\nval: images/val\ntest: images/test\nnames: {list(CLASSES)}\n"
    )
    return root


@pytest.fixture(scope="session")
def nano(small_yolo, tmp_path_factory):
    """YOLOv8n, trained from scratch on `small_yolo`."""
    options = {"preset": "nano", "report": False, "image_size": 128, "weights": "scratch", "device": "cpu"}
    return seasight.train(
        small_yolo, tmp_path_factory.mktemp("nano") / "mine", epochs=120, credit="Our divers", **options
    )


@pytest.fixture(scope="session")
def dinov2_weights(tmp_path_factory):
    """An untrained DINOv2-small, saved by Transformers as the published one was."""
    import torch
    import transformers

    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("dinov2")
    config = transformers.Dinov2Config(hidden_size=384, num_attention_heads=6, image_size=518, layerscale_value=0.5)
    transformers.Dinov2Model(config).save_pretrained(folder)
    return folder / "model.safetensors"


@pytest.fixture(scope="session")
def resnet_weights(tmp_path_factory):
    """An untrained ResNet-50 under timm's names."""
    import safetensors.torch
    import timm
    import torch

    torch.manual_seed(0)
    file = tmp_path_factory.mktemp("resnet") / "model.safetensors"
    safetensors.torch.save_file(timm.create_model("resnet50").state_dict(), file)
    return file


@pytest.fixture
def known_answers(tmp_path, monkeypatch):
    """Work in an empty folder, with the detector of `cards`. The list gains an item for each frame that it sees."""
    seen = []
    cards.stand_in(monkeypatch, lambda *given, **named: seen.append(1) or cards.find(*given, **named))
    monkeypatch.chdir(tmp_path)
    return seen
