"""Fitting an OpenVINO network's kernels to 8 bits, in place, from the maps that some pictures give."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from seasight.detection.runtime import CORE, FULL_PRECISION, opset13, ov

Floats = NDArray[np.float32]

_BALANCE = 0.7  # 1 would even out the maps' channels alone, and 0 the next kernel's
_MOST_INPUTS = 300  # rounding matters little in a kernel that sums more
_PATCHES = 400  # from each picture
_DAMPING = 1e-4


def weights(op: Any, port: int = 1) -> Floats:
    """The constant that an operation takes."""
    return op.input_value(port).get_node().get_data()


def unshare(model: Any) -> None:
    """Give each operation its own weights. ONNX stores equal ones once, and passes them on through an `Identity`."""
    for op in model.get_ordered_ops():
        if op.get_type_name() == "Identity" and _source(op).get_type_name() == "Constant":
            op.output(0).replace(opset13.constant(weights(op, 0)).output(0))


def kernel_range(kernel: Floats, shape: tuple[int, ...]) -> Floats:
    """The value that 127 stands for in each output channel of a kernel or matrix, in this `shape`.

    Without VNNI, x86 adds the products of each two neighbouring inputs in 16 bits, which hold 255 × 128. So the range
    covers each such pair's sum too. That costs far less precision than halving every weight.
    """
    summed = tuple(axis for axis, length in enumerate(shape) if length == 1)
    inputs = -3 if kernel.ndim > 2 else max(summed, key=kernel.shape.__getitem__)
    pairs = np.add.reduceat(kernel, np.arange(0, kernel.shape[inputs], 2), inputs)
    return np.abs(np.concatenate([kernel, pairs], inputs)).max(summed, keepdims=True).clip(1e-12)


def round_again(quantised: Any, original: Any, settled: dict[str, Floats]) -> None:
    """Replace the 8-bit weights with the original's, rounded in their `settled` range or else in `kernel_range`."""
    originals = {op.get_friendly_name(): op for op in original.get_ops()}
    for stored in quantised.get_ordered_ops():
        if stored.get_type_name() == "Constant" and stored.get_element_type() == ov.Type.i8:
            (widened,) = _readers(stored)
            (scaled,) = _readers(widened)
            (port,) = scaled.output(0).get_target_inputs()
            name = port.get_node().get_friendly_name()
            kernel = weights(originals[name], port.get_index())
            step = settled.get(name, kernel_range(kernel, weights(scaled).shape)) / 127
            widened.input(0).replace_source_output(opset13.constant(np.rint(kernel / step).astype(np.int8)).output(0))
            _put(scaled, step)


def equalise(model: Any, ops: Sequence[Any], images: Sequence[Floats]) -> None:
    """Even out the channels of each ReLU between convolutions (Nagel et al., 2019). The network computes the same.

    A map's channels share one 8-bit scale, and under water some span a thirtieth of what others do.
    """
    relus = [op for op in ops if _joins_convolutions(op)]
    peaks = list(_maps(model, [opset13.reduce_max(relu, [0, 2, 3]).output(0) for relu in relus], images))
    for relu, seen in zip(relus, zip(*peaks, strict=True), strict=True):
        bias = _source(relu)
        readers = _readers(relu)
        sizes = np.max(seen, axis=0), np.max([np.abs(weights(op)).max(axis=(0, 2, 3)) for op in readers], axis=0)
        peak, gain = (np.maximum(size, size.max() / 50 + 1e-12) for size in sizes)
        scale = peak**_BALANCE / gain ** (1 - _BALANCE)
        scale = (scale / scale.mean())[:, None, None]
        kernel = weights(_source(bias))
        _put(_source(bias), (kernel.reshape(len(scale), 1, -1) / scale).reshape(kernel.shape))
        _put(bias, weights(bias) / scale)
        for op in readers:
            _put(op, weights(op) * scale)


def round_small_kernels(model: Any, ops: Sequence[Any], images: Sequence[Floats]) -> dict[str, Floats]:
    """Round each weight so that later ones make up for its error (GPTQ; Frantar et al., 2023). Returns their ranges.

    Rounded one by one, an edge filter no longer sums to zero, and in a flat picture that error outweighs the edges.
    """
    small = [op for op in ops if op.get_type_name() == "Convolution" and weights(op)[0].size <= _MOST_INPUTS]
    grams = [np.zeros((weights(op)[0].size,) * 2) for op in small]
    rng = np.random.default_rng(0)
    for maps in _maps(model, [op.input_value(0) for op in small], images):
        for op, values, gram in zip(small, maps, grams, strict=True):
            side = weights(op).shape[2:]
            windows = sliding_window_view(np.pad(values[0], [(0, 0), *((n // 2,) * 2 for n in side)]), side, (1, 2))
            y, x = rng.integers(windows.shape[1:3], size=(_PATCHES, 2)).T
            patches = windows[:, y, x].swapaxes(0, 1).reshape(_PATCHES, -1).astype(np.float64)
            gram += patches.T @ patches
    ranges = {}
    for op, gram in zip(small, grams, strict=True):
        high = ranges[op.get_friendly_name()] = kernel_range(weights(op), (len(weights(op)), 1, 1, 1))
        _put(op, _rounded(weights(op) / high * 127, gram) * high / 127)
    return ranges


def _rounded(kernel: Floats, gram: NDArray[np.float64]) -> NDArray[np.float64]:
    rows = kernel.reshape(len(kernel), -1).astype(np.float64)
    taps = kernel[0, 0].size
    damped = gram + np.eye(len(gram)) * (_DAMPING * gram.diagonal().mean() + 1e-12)
    for j, shares in enumerate(np.linalg.cholesky(np.linalg.inv(damped)).T):
        partner = rows[:, j - taps] if j // taps % 2 else 0  # the pair's bound still holds
        whole = np.rint(rows[:, j]).clip(-128 - partner, 128 - partner).clip(-127, 127)
        rows[:, j:] -= np.outer(rows[:, j] - whole, shares[j:] / shares[j])
    return np.rint(rows).reshape(kernel.shape)


def _joins_convolutions(op: Any) -> bool:
    if op.get_type_name() != "Relu" or (bias := _source(op)).get_type_name() != "Add":
        return False
    return (
        _source(bias).get_type_name() in {"Convolution", "GroupConvolution"}
        and _source(bias, 1).get_type_name() == "Constant"
        and len(_readers(bias)) == len(_readers(_source(bias))) == 1
        and all(reader.get_type_name() == "Convolution" for reader in _readers(op))
    )


def _maps(model: Any, outputs: list[Any], images: Sequence[Floats]) -> Iterator[tuple[Floats, ...]]:
    if outputs:
        probe = CORE.compile_model(ov.Model(outputs, model.get_parameters()), "CPU", FULL_PRECISION)
        yield from (tuple(result[i] for i in range(len(outputs))) for result in map(probe, images))


def _source(op: Any, port: int = 0) -> Any:
    return op.input_value(port).get_node()


def _readers(op: Any) -> list[Any]:
    return [port.get_node() for port in op.output(0).get_target_inputs()]


def _put(op: Any, values: NDArray[Any]) -> None:
    op.input(1).replace_source_output(opset13.constant(values.astype(np.float32)).output(0))
