"""Other processors, imitated by restricting the instruction set; and the compiled networks that are kept on disk."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest

import seasight
from seasight import Boxes
from seasight.boxes import iou
from seasight.detection import compiled, models
from seasight.detection.runtime import has_exact_int8

pytestmark = pytest.mark.slow

X86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="8 bits and these instruction sets are x86's")
RUN = """
import json, sys, seasight
from seasight.detection.runtime import CORE, has_exact_int8
found = {m: seasight.Detector(m, conf=0.02)(sys.argv[1]) for m in ("seabed", "reef")}
precision = CORE.get_property("CPU", "INFERENCE_PRECISION_HINT").get_type_name()
print(json.dumps([has_exact_int8(), precision, {m: b.table.drop("class").rows() for m, b in found.items()}]))
"""


def in_eight_bits(model):
    return any(
        op.get_type_name() == "FakeQuantize" for op in seasight.Detector(model).pipeline.network._model.get_ops()
    )


@X86
@pytest.mark.parametrize("limit", ["SSE41", "AVX2", "AVX2_VNNI", "AVX512_CORE"])
def test_results_stay_right_with_fewer_instructions(limit, photos):
    command = [sys.executable, "-c", RUN, photos / "0.jpg"]
    exact, precision, found = json.loads(
        subprocess.check_output(command, env=os.environ | {"ONEDNN_MAX_CPU_ISA": limit})
    )
    assert precision == "f32"
    assert exact
    for model, rows in found.items():
        usual, rows = seasight.Detector(model, conf=0.02)(photos / "0.jpg")[:3], np.array(rows)
        overlap = iou(usual, Boxes.of(rows[:, :4], [0] * len(rows), ("any",)))
        assert overlap.max(axis=1).min() > 0.7
        np.testing.assert_allclose(rows[: len(usual), 4], usual.score, atol=0.08)


def test_compact_weights_give_the_same_boxes_in_every_compilation(scenes, monkeypatch):
    monkeypatch.setattr("seasight.detection.cpu.cached", lambda *arguments: arguments[-1]())
    frames = [scenes[0].pixels, scenes[1].pixels[:, :720]]
    first, *others = (seasight.detect(frames, model="reef", conf=0.01).table for _ in range(5))
    assert all(table.equals(first) for table in others)


def test_arm_runs_in_floating_point(monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    monkeypatch.setattr(models, "has_exact_int8", has_exact_int8.__wrapped__)
    assert seasight.Detector().manifest.int8
    assert not in_eight_bits("seabed")


@X86
def test_an_eight_bit_form_that_could_saturate_is_not_used(tmp_path):
    file = shutil.copytree(models.locate_model("seabed"), tmp_path / "old") / "network-int8.xml"
    file.write_text(re.sub(r"<pairs_bounded .*>", "", file.read_text("utf-8")), "utf-8")
    assert in_eight_bits("seabed")
    assert not in_eight_bits(file.parent)


def test_a_kept_network_gives_the_same_boxes_and_a_damaged_one_is_replaced(scenes, tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "user_cache_path", lambda _: tmp_path)
    first = seasight.Detector()(scenes[0].pixels).table
    written = {file: file.stat().st_mtime_ns for file in tmp_path.iterdir()}
    (file,) = (file for file in written if file.stat().st_size > 1000)
    detector = seasight.Detector()
    assert detector(scenes[0].pixels).table.equals(first)
    assert "_model" not in vars(detector.pipeline.network)
    assert {file: file.stat().st_mtime_ns for file in tmp_path.iterdir()} == written
    for small in written.keys() - {file}:
        small.write_bytes(small.read_bytes()[:-1])
    content = file.read_bytes()
    file.write_bytes(content[:-500_000] + bytes(500_000))
    assert seasight.Detector()(scenes[0].pixels).table.equals(first)
    assert not file.read_bytes().endswith(bytes(500_000))
    monkeypatch.setattr(compiled, "user_cache_path", lambda _: file / "cannot-be-made")
    assert seasight.Detector()(scenes[0].pixels).table.equals(first)


def test_a_network_that_changes_under_an_open_model_is_refused(scenes, tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "user_cache_path", lambda _: tmp_path / "cache")
    folder = shutil.copytree(models.locate_model("reef"), tmp_path / "model")
    seasight.Detector(folder)
    detector = seasight.Detector(folder)  # which knows the network from the cache, and has not read it
    shutil.copy(models.locate_model("seabed") / "network.onnx", folder)
    with pytest.raises(seasight.SeasightError, match="changed since the model was opened"):
        detector(scenes[0].pixels)
