"""Users' own Ultralytics files. The stand-ins are a briefly trained YOLOv8n and an untrained YOLO26n."""

import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from seasight import Boxes, Detector
from seasight.boxes import iou

pytestmark = pytest.mark.slow

MAKE = """
import json, sys, torch
from seasight.network.ultralytics_parts import DetectionModel, get_cfg
from seasight.training.starting_weights import read_start
from ultralytics import YOLO
network, trained = DetectionModel("yolov8n.yaml", nc=4, verbose=False), read_start(sys.argv[1])
network.load_state_dict(trained.weights)
network.names, network.args = dict(enumerate(trained.classes)), get_cfg()
torch.save({"model": network.half(), "train_args": {"imgsz": 128}}, "v8.pt")
torch.save({"model": network, "train_args": {"imgsz": 128}}, "nms.pt")
torch.save({"model": YOLO("yolo26n.yaml").model, "train_args": {"imgsz": 640}}, "v26.pt")
for name, options in (("v8", {}), ("nms", {"nms": True, "conf": 0.2}), ("v26", {"nms": False})):
    YOLO(f"{name}.pt").export(format="onnx", simplify=False, **options)
expected = {
    name: YOLO("v8.pt").predict("a.png", rect=name == "v8.pt", conf=0.4)[0].boxes.data.tolist()
    for name in ("v8.pt", "v8.onnx", "nms.onnx")
}
json.dump(expected, open("expected.json", "w"))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory, small_yolo, nano):
    folder = tmp_path_factory.mktemp("ultralytics")
    Image.open(small_yolo / "images/train/0.jpg").save(folder / "a.png")
    run = subprocess.run([sys.executable, "-c", MAKE, nano.folder], cwd=folder, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return folder


@pytest.mark.parametrize("name", ["v8.pt", "v8.onnx", "nms.onnx"])
def test_boxes_agree_with_ultralytics(folder, name):
    expected = np.array(json.loads((folder / "expected.json").read_text())[name])
    found = Detector(folder / name, conf=0.3)(folder / "a.png")
    assert len(expected) >= 3
    overlap = iou(Boxes.of(expected[:, :4], expected[:, 5], found.classes), found)
    nearest = found[overlap.argmax(axis=1)]
    assert overlap.max(axis=1).min() > 0.9  # in 16 bits, a neighbouring anchor can win the suppression
    assert nearest.class_id.tolist() == expected[:, 5].tolist()
    np.testing.assert_allclose(nearest.score, expected[:, 4], atol=0.03)


@pytest.mark.parametrize("name", ["v26.pt", "v26.onnx"])
def test_an_untrained_yolo26_gives_its_prior(folder, name):
    """Its biases make every box four strides wide, and score the coarsest stride highest."""
    found = Detector(folder / name, conf=1e-4)(Image.open(folder / "a.png").resize((640, 480)))
    assert len(found.classes) == 80
    assert found.xywh[:, 2].max() == pytest.approx(128, abs=1)
