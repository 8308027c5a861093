"""Other processors, imitated by restricting the instruction set; and the compiled networks that are kept on disk."""

import json
import os
import platform
import subprocess
import sys

import numpy as np
import pytest

import seasight
from seasight import Boxes
from seasight.boxes import iou
from seasight.detection import compiled, models
from seasight.detection.cpu import CpuNetwork
from seasight.detection.runtime import has_exact_int8, opset13, ov
from seasight.training.quantise import quantise

RUN = """
import json, sys, seasight
from seasight.detection.runtime import CORE, has_exact_int8
found = {m: seasight.Detector(m, conf=0.02)(sys.argv[1]) for m in ("seabed", "reef")}
precision = CORE.get_property("CPU", "INFERENCE_PRECISION_HINT").get_type_name()
print(json.dumps([has_exact_int8(), precision, {m: b.table.drop("class").rows() for m, b in found.items()}]))
"""


@pytest.mark.skipif(platform.machine() != "x86_64", reason="these are x86's")
@pytest.mark.parametrize("limit", ["SSE41", "AVX2", "AVX2_VNNI", "AVX512_CORE"])
def test_results_stay_right_with_fewer_instructions(limit, photos):
    command = [sys.executable, "-c", RUN, photos / "0.jpg"]
    exact, precision, found = json.loads(
        subprocess.check_output(command, env=os.environ | {"ONEDNN_MAX_CPU_ISA": limit})
    )
    assert precision == "f32"
    assert not exact or (limit == "AVX2_VNNI" and has_exact_int8())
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
    monkeypatch.setattr(models, "CpuNetwork", lambda file, keep: file.name)
    quantised = seasight.Detector().manifest.model_copy(update={"int8": True})
    assert models.open_folder(models.locate_model("seabed"), quantised).network == "network.onnx"


def test_a_kept_network_gives_the_same_boxes_and_a_damaged_one_is_replaced(scenes, tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "user_cache_path", lambda _: tmp_path)
    first = seasight.Detector()(scenes[0].pixels).table
    (file,) = tmp_path.iterdir()
    written = file.stat().st_mtime_ns
    assert seasight.Detector()(scenes[0].pixels).table.equals(first)
    assert file.stat().st_mtime_ns == written
    content = file.read_bytes()
    file.write_bytes(content[:-500_000] + bytes(500_000))
    assert seasight.Detector()(scenes[0].pixels).table.equals(first)
    assert not file.read_bytes().endswith(bytes(500_000))
    monkeypatch.setattr(compiled, "user_cache_path", lambda _: file / "cannot-be-made")
    assert seasight.Detector()(scenes[0].pixels).table.equals(first)


@pytest.mark.skipif(not has_exact_int8(), reason="the processor lacks VNNI")
def test_one_huge_channel_does_not_cost_the_others_their_eight_bits(tmp_path):
    rng = np.random.default_rng(0)
    kernel = rng.normal(size=(16, 3, 3, 3)).astype(np.float32)
    kernel[0] *= 10_000
    pixels = opset13.parameter([1, 3, -1, -1], np.float32)
    maps = opset13.convolution(pixels, opset13.constant(kernel), [1, 1], [0, 0], [0, 0], [1, 1])
    ov.save_model(ov.Model([maps], [pixels]), tmp_path / "full.xml")
    pictures = list(rng.integers(0, 256, (2, 32, 32, 3), np.uint8))
    quantise(tmp_path / "full.xml", tmp_path / "small.xml", pictures)
    full, small = (CpuNetwork(tmp_path / f"{name}.xml")(pictures[0], alone=True)[0][1:] for name in ("full", "small"))
    assert 0 < np.abs(full - small).mean() < 0.02 * full.std()
