"""Ultralytics' and OpenVINO's side effects. Both go quiet under pytest and in CI, so these run outside them."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import torch

from seasight import Detector, SeasightError
from seasight.network.hardware import Hardware
from seasight.network.model import Network
from seasight.training.loop.learner import Learner

pytestmark = pytest.mark.slow

# Every attempt to reach the network or start a program is recorded, and stopped before it happens.
WATCHED = """
import json, os, sys
attempts = []
def watch(event, arguments):
    if event in {"socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "urllib.Request", "os.system"} or (
        event == "subprocess.Popen" and any(word in str(arguments[1]) for word in ("pip", "install", "curl", "bash"))
    ):
        attempts.append(f"{event} {arguments}")
        raise OSError("stopped by the test")
sys.addaudithook(watch)

import cv2, numpy, PIL.Image, seasight
def state():
    return PIL.Image.open, cv2.getNumThreads(), numpy.get_printoptions(), os.environ.get("OMP_NUM_THREADS")
before = state()
seasight.survey("data/images/test", "survey")
base_only = not {"torch", "ultralytics"} & set(sys.modules)
seasight.train("data", "model", preset="nano", epochs=1, image_size=128, weights="scratch", int8=True)
import torch, ultralytics.utils.events
print(json.dumps({
    "attempts": attempts, "base_only": base_only, "unpatched": state() == before,
    "telemetry": ultralytics.utils.events.events.enabled, "autoinstall": ultralytics.utils.AUTOINSTALL,
}))
"""


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_training_and_survey_touch_nothing_else(small_yolo, tmp_path):
    data, home = shutil.copytree(small_yolo, tmp_path / "data"), tmp_path / "home"
    home.mkdir()
    names = "[海胆, b, c, d]"  # names like these make Ultralytics fetch a font
    (data / "data.yaml").write_text(f"train: images/train\nnames: {names}\ndownload: open('ran', 'w')\n", "utf-8")
    with (data / "images/train/0.jpg").open("ab") as padded:  # Ultralytics would "repair" this file
        padded.write(bytes(16))
    (data / "images/train/1.npy").write_text("Ultralytics would delete this")
    before = contents(data)
    environment = {"HOME": str(home), "PATH": os.environ["PATH"], "PYTHONUTF8": "1"}
    run = subprocess.run([sys.executable, "-c", WATCHED], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout) == {
        "attempts": [],
        "base_only": True,
        "unpatched": True,
        "telemetry": False,
        "autoinstall": False,
    }
    assert contents(data) == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "home", "model", "survey"]
    left = [path for path in home.rglob("*") if path.is_file() and "matplotlib" not in path.parts]  # its font list
    assert {(path.parent, path.suffix) for path in left} <= {(home / ".cache/seasight", ".compiled")}


def test_a_download_key_never_runs(cli, tmp_path):
    (tmp_path / "data.yaml").write_text("train: gone\nval: gone\nnames: [a]\ndownload: open('ran', 'w')\n")
    run = cli("train", "data.yaml", "--out", "model", cwd=tmp_path)
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1)
    assert [path.name for path in tmp_path.iterdir()] == ["data.yaml"]


def test_a_checkpoint_cannot_run_code(tmp_path):
    class Payload:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save({"model": Payload()}, tmp_path / "model.pt")
    with pytest.raises(SeasightError, match="holds more than"):
        Detector(tmp_path / "model.pt")
    assert not (tmp_path / "ran").exists()


def test_belief_scales_a_boxs_target():
    learner, targets = Learner(Network(("a",), "mobile"), Hardware(torch.device("cpu"), False), "muon", "scratch"), []
    learner._loss._loss.assigner.register_forward_hook(
        lambda _, __, assigned: targets.append(assigned[2].sum(dim=(1, 2)).tolist())
    )
    batch = {"img": torch.randint(255, (1, 64, 64, 3), dtype=torch.uint8).repeat(2, 1, 1, 1), "cls": torch.zeros(2)}
    batch |= {"bboxes": torch.full((2, 4), 0.5), "batch_idx": torch.tensor([0.0, 1]), "belief": torch.tensor([1, 0.25])}
    learner.step(batch, 0.1)
    assert targets[0][0] > 0
    assert targets[0][1] == pytest.approx(targets[0][0] / 4, rel=1e-3)
