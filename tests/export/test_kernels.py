"""Fitting kernels to 8 bits, against the network in floating point."""

import numpy as np
import pytest

from seasight.detection.runtime import CORE, FULL_PRECISION, opset13, ov
from seasight.export.kernels import equalise, kernel_range, round_small_kernels, weights

FLAT = list(np.random.default_rng(0).normal(0.5, 0.02, (4, 1, 3, 24, 24)).astype(np.float32))


def chain(*kernels):
    """Convolutions with a bias and a ReLU between each two."""
    maps = pixels = opset13.parameter([1, 3, 24, 24], np.float32)
    for number, kernel in enumerate(kernels):
        if number:
            maps = opset13.relu(opset13.add(maps, opset13.constant(np.full((1, kernel.shape[1], 1, 1), 0.01, "f"))))
        maps = opset13.convolution(maps, opset13.constant(kernel.astype("f")), [1, 1], [0, 0], [0, 0], [1, 1])
    return ov.Model([maps], [pixels])


def run(model, kind="Result"):
    (op,) = (op for op in model.get_ops() if op.get_type_name() == kind)
    return CORE.compile_model(ov.Model([op.output(0)], model.get_parameters()), "CPU", FULL_PRECISION)(FLAT[0])[0][0]


def test_equalising_evens_out_the_channels_and_changes_no_output():
    rng = np.random.default_rng(1)
    first = rng.uniform(size=(8, 3, 3, 3)) * np.geomspace(1, 30, 8)[:, None, None, None]
    model = chain(first, rng.normal(size=(4, 8, 1, 1)))
    before, spread = run(model), np.ptp(np.log(run(model, "Relu").max(axis=(1, 2))))
    equalise(model, model.get_ordered_ops(), FLAT)
    np.testing.assert_allclose(run(model), before, rtol=1e-4, atol=1e-3)
    assert np.ptp(np.log(run(model, "Relu").max(axis=(1, 2)))) < spread / 2


@pytest.mark.parametrize("seed", range(3))
def test_rounding_beats_the_nearest_level_on_a_flat_picture_and_keeps_pairs_bounded(seed):
    kernel = np.random.default_rng(seed).normal(size=(32, 3, 3, 3)).astype(np.float32)
    model, step = chain(kernel), kernel_range(kernel, (32, 1, 1, 1)) / 127
    exact = run(model)
    (high,) = round_small_kernels(model, model.get_ordered_ops(), FLAT).values()
    (convolution,) = (op for op in model.get_ops() if op.get_type_name() == "Convolution")
    levels = weights(convolution) / high * 127
    np.testing.assert_allclose(levels, np.rint(levels), atol=1e-3)
    assert max(np.abs(levels).max() + 1, np.abs(levels[:, 0] + levels[:, 1]).max()) < 128.01
    assert np.abs(run(model) - exact).mean() < np.abs(run(chain(np.rint(kernel / step) * step)) - exact).mean() / 2
