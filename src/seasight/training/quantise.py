"""An 8-bit copy of an exported network, by NNCF's post-training quantisation."""

import io
import logging
import os
import re
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from seasight.detection.runtime import CORE, ov
from seasight.media import Pixels

CALIBRATION_IMAGES = 32
# The input, and ResNet-50's stem and first block, which alone would cause four fifths of the branch's error.
_DELICATE = re.compile(r"/branch/([^/]*$|body/(conv1|act1|maxpool|layer1/layer1\.0)/)")


def quantise(source: Path, target: Path, pictures: Sequence[Pixels]) -> None:
    """Write OpenVINO's `.xml` and `.bin`. The pictures, as the network sees them, give the activations' ranges."""
    nncf, model = _import_quietly(), CORE.read_model(source)
    with (
        warnings.catch_warnings(action="ignore"),
        redirect_stdout(io.StringIO()),  # its progress bars have no switch
        # It gives no channel a range under a hundredth of its layer's widest. After a dead channel, whose norm has a
        # huge gain, that leaves the others a few levels each.
        patch.object(nncf.quantization.fake_quantize.fix_zero_filters_symmetric, "__defaults__", (1e-6,)),
    ):
        model = nncf.quantize(
            model,
            nncf.Dataset(pictures, lambda pixels: pixels.transpose(2, 0, 1)[None] / np.float32(255)),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(pictures),
            ignored_scope=nncf.IgnoredScope(names=_left_alone(model), validate=False),
            # Seven-bit weights would suit every processor, but cost ResNet-50 and MobileNetV4 several points of mAP.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.DISABLE,
                activations_range_estimator_params=nncf.quantization.range_estimator.RangeEstimatorParametersSet.MINMAX,
            ),
        )
    ov.save_model(model, target, compress_to_fp16=False)


def _left_alone(model: Any) -> list[str]:
    """The operations to keep in floating point. Beside a branch, 8 bits in YOLO would add error and no speed."""
    names = [op.get_friendly_name() for op in model.get_ops()]
    if any("/branch/" in name for name in names):
        return [name for name in names if "/branch/" not in name or _DELICATE.match(name)]
    return _tail(model)


def _tail(model: Any) -> list[str]:
    """The operations after the last learnt kernels. They decode boxes and summarise maps, and 8 bits are too few."""
    feeds_kernel: set[str] = set()
    for op in reversed(model.get_ordered_ops()):
        decodes = op.get_type_name() == "Convolution" and "/dfl/" in op.get_friendly_name()
        if op.get_friendly_name() in feeds_kernel or (op.get_type_name() == "Convolution" and not decodes):
            feeds_kernel |= {
                op.get_friendly_name(),
                *(value.get_node().get_friendly_name() for value in op.input_values()),
            }
    return [op.get_friendly_name() for op in model.get_ops() if op.get_friendly_name() not in feeds_kernel]


def _import_quietly() -> Any:
    """NNCF without its telemetry, which it decides on when imported, and without its log."""
    before = os.environ.get("NNCF_CI")
    os.environ["NNCF_CI"] = "1"
    try:
        with warnings.catch_warnings(action="ignore"):
            import nncf
    finally:
        if before is None:
            del os.environ["NNCF_CI"]
    nncf.disable_logging()
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # NNCF loads it, and it looks for CUDA
    return nncf
