"""Users' ONNX files. The stand-ins have the inputs, outputs and metadata of the real exports, and fixed answers."""

import json

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from seasight import Detector, SeasightError

GREY = np.full((100, 400, 3), 128, np.uint8)


def stand_in(file, outputs, side=64, **metadata):
    """Each output is its table plus a weight times the mean of the input's red."""
    nodes = [
        helper.make_node("Gather", ["input", "zero"], ["red"], axis=1),
        helper.make_node("ReduceMean", ["red"], ["mean"], keepdims=0),
    ]
    tables = [numpy_helper.from_array(np.array(0), "zero")]
    for name, (table, weight) in outputs.items():
        tables += [numpy_helper.from_array(np.float32(v), name + k) for k, v in (("_t", [table]), ("_w", weight))]
        nodes += [helper.make_node("Mul", ["mean", name + "_w"], [name + "_m"])]
        nodes += [helper.make_node("Add", [name + "_t", name + "_m"], [name])]
    given = [helper.make_tensor_value_info("input", TensorProto.FLOAT, [1, 3, side, side])]
    made = [helper.make_tensor_value_info(n, TensorProto.FLOAT, [1, *np.shape(t)]) for n, (t, _) in outputs.items()]
    model = helper.make_model(
        helper.make_graph(nodes, "g", given, made, tables), opset_imports=[helper.make_opsetid("", 17)]
    )
    helper.set_model_props(model, metadata)
    onnx.save(model, file)
    return file


def rf_detr(file, logits, **metadata):
    boxes = [[0.25, 0.5, 0.1, 0.2], [0.75, 0.5, 0.1, 0.2], [0.5, 0.5, 1, 1]]
    return stand_in(file, {"dets": (boxes, 0), "labels": (logits, 1)}, **metadata)


def test_rf_detr_is_shown_a_stretched_normalised_picture(tmp_path):
    stated = {"means": [0.3] * 3, "stds": [0.25] * 3, "class_id_to_name": {"0": "ray", "1": "shark"}}
    file = rf_detr(tmp_path / "m.onnx", [[1, 0, 9], [-1, 2, 0], [-9, -9, 9]], rfdetr_inference=json.dumps(stated))
    found = Detector(file)(GREY)
    assert found.class_name == ["shark", "ray"]
    np.testing.assert_allclose(found.xyxy, [[280, 40, 320, 60], [80, 40, 120, 60]], atol=1.5)
    np.testing.assert_allclose(found.score, 1 / (1 + np.exp(-np.array([2, 1]) - (128 / 255 - 0.3) / 0.25)), atol=0.01)


def test_an_older_rf_detr_takes_its_class_from_a_list(tmp_path):
    file = rf_detr(tmp_path / "m.onnx", [[1, -9], [-9, 2], [-9, -9]])
    assert Detector(file)(GREY).class_name == ["class_0"] * 2
    (tmp_path / "m.classes.txt").write_text("\ufefffish\r\n\r\n", "utf-8")
    found = Detector(file)(GREY)
    assert found.class_name == ["fish"] * 2
    assert found.score[1] == pytest.approx(1 / (1 + np.exp(-1 - (128 / 255 - 0.485) / 0.229)), abs=0.01)
    rf_detr(file, np.zeros((3, 4)))
    with pytest.raises(SeasightError, match="1 classes for 4 scores"):
        Detector(file)


def rows(*first):
    return np.vstack([first, np.zeros((83, len(first)))])


@pytest.mark.parametrize(
    ("table", "metadata", "name"),
    [
        (rows(32, 32, 16, 8, 0.9, 0.1, 0.8), {"names": "{0: 'ray', 1: 'shark'}", "stride": "32"}, "shark"),
        (rows(32, 32, 16, 8, 0.9, 0.8), {"names": "['fish']", "stride": "32"}, "fish"),
        (rows(32, 32, 16, 8, 0.1, 0.72).T, {"names": "{0: 'ray', 1: 'shark'}", "stride": "32"}, "shark"),
        (rows(32, 32, 16, 8, 0.1, 0.72).T, {}, "class_1"),
    ],
)
def test_yolov5_and_early_yolov8(tmp_path, table, metadata, name):
    found = Detector(stand_in(tmp_path / "m.onnx", {"output0": (table, 0)}, **metadata))(GREY)
    assert (found.class_name, found.xyxy.tolist()) == ([name], [[150, 25, 250, 75]])
    assert found.score[0] == pytest.approx(0.72, abs=0.01)


@pytest.mark.parametrize(
    ("outputs", "metadata"),
    [
        ({"output0": (np.zeros(10), 0)}, {}),
        ({"output0": (np.zeros((38, 84)), 0), "output1": (np.zeros((32, 16, 16)), 0)}, {}),
        ({"output0": (np.zeros((56, 84)), 0)}, {"names": "{0: 'person'}"}),
    ],
)
def test_a_classifier_and_masks_and_poses_are_refused(tmp_path, outputs, metadata):
    with pytest.raises(SeasightError, match="not a box"):
        Detector(stand_in(tmp_path / "m.onnx", outputs, **metadata))
