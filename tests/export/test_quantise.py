"""Whole networks in 8 bits, against the same in floating point."""

import json
import os
import platform
import subprocess
import sys

import numpy as np
import pytest

from seasight.detection.cpu import CpuNetwork
from seasight.detection.runtime import opset13, ov
from seasight.export.quantise import quantise

pytestmark = pytest.mark.slow

X86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="8 bits and these instruction sets are x86's")


SUMS = """
import pathlib, sys, numpy
from seasight.detection.cpu import CpuNetwork
bright = numpy.full((32, 32, 3), 250, numpy.uint8)
print([float(CpuNetwork(pathlib.Path(file))(bright, alone=True)[0].mean()) for file in sys.argv[1:]])
"""


@X86
@pytest.mark.parametrize(("inputs", "side"), [(3, 3), (32, 1), (33, 3), (64, 0)])
def test_eight_bit_sums_do_not_saturate_without_vnni(tmp_path, inputs, side):
    """Bright pixels and weights of one sign are the worst case. A side of 0 is a matrix product."""
    rng = np.random.default_rng(0)
    kernel = rng.uniform(0.5, 1, (16, inputs, side, side) if side else (inputs, 16)).astype(np.float32)
    pixels = opset13.parameter([1, 3, 32, 32], np.float32)

    def convolved(maps, kernel):
        return opset13.convolution(maps, opset13.constant(kernel), [1, 1], [0, 0], [0, 0], [1, 1])

    maps = pixels if inputs == 3 else opset13.relu(convolved(pixels, np.ones((inputs, 3, 1, 1), np.float32)))
    if not side:
        maps = opset13.matmul(opset13.transpose(maps, [0, 2, 3, 1]), opset13.constant(kernel), False, False)
        maps, kernel = (
            opset13.transpose(opset13.relu(maps), [0, 3, 1, 2]),
            np.eye(16, dtype=np.float32)[..., None, None],
        )
    ov.save_model(ov.Model([convolved(maps, kernel)], [pixels]), tmp_path / "full.xml")
    pictures = list(rng.integers(240, 256, (2, 32, 32, 3), np.uint8))
    quantise(tmp_path / "full.xml", tmp_path / "small.xml", pictures)
    command = [sys.executable, "-c", SUMS, tmp_path / "full.xml", tmp_path / "small.xml"]
    full, small = json.loads(subprocess.check_output(command, env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}))
    assert small == pytest.approx(full, rel=0.02)


@X86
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
