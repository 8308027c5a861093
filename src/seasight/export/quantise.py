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

import numpy as np

from seasight.detection.runtime import CORE, PAIRS_BOUNDED, ov, widen_weights
from seasight.export.kernels import equalise, round_again, round_small_kernels, unshare
from seasight.media import Pixels

# The input, and ResNet-50's stem and first block, which alone would cause four fifths of the branch's error.
_DELICATE = re.compile(r"/branch/([^/]*$|body/(conv1|act1|maxpool|layer1/layer1\.0)/)")


def quantise(source: Path, target: Path, pictures: Sequence[Pixels], clipped: bool = False) -> None:
    """Write OpenVINO's `.xml` and `.bin`. The pictures, as the network sees them, give the activations' ranges.

    Args:
        clipped: A range is the mean of the pictures' own, and not the widest. That is finer, and cuts off some peaks.
    """
    nncf = _import_quietly()
    model = CORE.read_model(source)
    widen_weights(model)
    unshare(model)
    images = [np.divide(pixels.transpose(2, 0, 1)[None], 255, dtype=np.float32) for pixels in pictures]
    alone = _left_alone(model)
    ranges = nncf.quantization.range_estimator.RangeEstimatorParametersSet
    ops = [op for op in model.get_ordered_ops() if op.get_friendly_name() not in alone]
    equalise(model, ops, images)
    settled = round_small_kernels(model, ops, images)
    settings = nncf.AdvancedQuantizationParameters(
        disable_bias_correction=True,  # it would make up for NNCF's rounding of the weights, which is replaced
        activations_range_estimator_params=ranges.MEAN_MINMAX if clipped else ranges.MINMAX,
    )
    with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):  # its progress bars have no switch
        quantised = nncf.quantize(
            model.clone(),
            nncf.Dataset(images),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(pictures),
            ignored_scope=nncf.IgnoredScope(names=alone, validate=False),
            advanced_parameters=settings,
        )
    round_again(quantised, model, settled)
    quantised.set_rt_info("True", ["framework", PAIRS_BOUNDED])
    ov.save_model(quantised, target, compress_to_fp16=False)


def _left_alone(model: Any) -> list[str]:
    """The operations to keep in floating point. Beside a branch, 8 bits in YOLO would add error and little speed."""
    names = [op.get_friendly_name() for op in model.get_ops()]
    unbounded = [op.get_friendly_name() for op in model.get_ops() if _could_saturate(op)]
    if any("/branch/" in name for name in names):
        return unbounded + [name for name in names if "/branch/" not in name or _DELICATE.match(name)]
    return unbounded + _tail(model)


def _could_saturate(op: Any) -> bool:
    """Whether it sums products that `kernel_range` does not bound: attention's, or a transposed convolution's."""
    kind = op.get_type_name()
    return "Backprop" in kind or (kind == "MatMul" and op.input_value(1).get_node().get_type_name() != "Constant")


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
    os.environ["NNCF_CI"] = "1"  # or it sends telemetry, which it decides on when imported
    with warnings.catch_warnings(action="ignore"):
        import nncf
    nncf.disable_logging()
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # NNCF loads it, and it looks for CUDA
    return nncf
