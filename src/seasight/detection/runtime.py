"""OpenVINO, imported without its telemetry, and what it can do on this processor. No other module imports it."""

import os
import platform
from functools import cache
from typing import Any

import numpy as np

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"  # it reports on import otherwise
if _cap := os.environ.get("ONEDNN_MAX_CPU_ISA") or os.environ.get("DNNL_MAX_CPU_ISA"):
    os.environ.setdefault("OV_CPU_MAX_ISA", _cap)  # or it asks oneDNN for kernels that are forbidden, and fails

import openvino as ov
from openvino import opset13, passes

__all__ = ["CORE", "FULL_PRECISION", "PAIRS_BOUNDED", "has_exact_int8", "opset13", "ov", "widen_weights"]

FULL_PRECISION = {"INFERENCE_PRECISION_HINT": "f32"}
PAIRS_BOUNDED = "pairs_bounded"
"""Marks an 8-bit network in which no two neighbouring weights sum past 128, so that it is exact on any x86."""

# The only one. Each core installs a signal stack, and frees it when it goes: if two go out of turn, the process is
# left with a freed one, and dies at its next signal, such as Ctrl-C.
CORE = ov.Core()


def widen_weights(model: Any) -> None:
    """Turn weights that are stored in fewer bits into plain floats, in place.

    Left to unpack 8-bit matrices itself, OpenVINO 2026.5 gives wrong outputs in about half of its compilations.
    """
    manager = passes.Manager()
    manager.register_pass(passes.ConstantFolding())
    manager.run_passes(model)


@cache
def has_exact_int8() -> bool:
    """Whether a `PAIRS_BOUNDED` network is fast and exact here. A small convolution on the brightest pixels shows it.

    On Arm, OpenVINO's 16-bit floats are the faster.
    """
    if platform.machine().lower() not in {"x86_64", "amd64"}:
        return False
    real = np.float32
    pixels = opset13.parameter([1, 64, 1, 1], np.uint8)
    levels = opset13.fake_quantize(opset13.convert(pixels, real), real(0), real(255), real(0), real(255), 256)
    first = np.arange(16 * 32) * 37 % 127 + 1
    weights = np.stack([first, 128 - first], axis=1).reshape(16, 64, 1, 1).astype(np.int8)
    kernel = opset13.multiply(opset13.convert(opset13.constant(weights), real), real(0.5))
    model = ov.Model([opset13.convolution(levels, kernel, [1, 1], [0, 0], [0, 0], [1, 1])], [pixels])
    total = CORE.compile_model(model, "CPU", FULL_PRECISION)(np.full((1, 64, 1, 1), 255, np.uint8))[0].min()
    return bool(total == 32 * 255 * 128 / 2)
