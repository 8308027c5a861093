"""Batch normalisation and the activation after it as one step, for training on a CPU.

PyTorch makes seven passes over each map for the two, and keeps a copy between them. These kernels make four and
keep none. They read a channels-last map as rows of whole pixels, so that the inner loop is long enough to vectorise.
"""

from typing import Any

import numba
import numpy as np
import torch
from numba import float32 as f32
from numba.extending import overload
from numpy.typing import NDArray
from timm.layers.norm_act import BatchNormAct2d
from torch import Tensor, nn

from seasight.network.ultralytics_parts import Conv

Array = NDArray[Any]

_NONE, _RELU, _SILU = range(3)
_KINDS: dict[type, int] = {nn.Identity: _NONE, nn.ReLU: _RELU, nn.SiLU: _SILU}
_ROW = 512  # values, about
_PARTS = 16  # fixed, so that the sums do not depend on the number of threads
_FAST: dict[str, Any] = {"fastmath": {"contract", "reassoc", "nsz", "arcp"}, "error_model": "numpy"}


def fuse_norms(network: nn.Module) -> None:
    """Make a network train through these kernels. Its weights keep their names, and it computes the same."""
    for module in network.modules():
        if type(module) is Conv and type(module.act) in _KINDS:
            module.bn, module.act = _FusedNorm(module.bn, _KINDS[type(module.act)]), nn.Identity()
        for name, child in module.named_children():
            if type(child) is BatchNormAct2d and type(child.act) in _KINDS:
                setattr(module, name, _FusedNorm(child, _KINDS[type(child.act)]))


class _FusedNorm(nn.BatchNorm2d):
    def __init__(self, norm: Any, kind: int) -> None:
        super().__init__(norm.num_features, norm.eps, norm.momentum)
        self._parameters, self._buffers, self.kind = norm._parameters, norm._buffers, kind

    def forward(self, maps: Tensor) -> Tensor:
        return _NormThenActivate.apply(maps, self.weight, self.bias, self)


class _NormThenActivate(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, maps: Tensor, weight: Tensor, bias: Tensor, norm: Any) -> Tensor:
        maps = maps.contiguous(memory_format=torch.channels_last)
        result, running = torch.empty_like(maps), (norm.running_mean.numpy(), norm.running_var.numpy())
        settings = norm.kind, norm.eps, norm.momentum
        context.terms = _forward(
            _flat(maps), _flat(result), weight.detach().numpy(), bias.detach().numpy(), *running, *settings
        )
        context.kind = norm.kind
        context.save_for_backward(maps)
        return result

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, Tensor, None]:
        (maps,) = context.saved_tensors
        gradient, result = gradient.contiguous(memory_format=torch.channels_last), torch.empty_like(maps)
        weight, bias = _backward(_flat(maps), _flat(gradient), _flat(result), context.terms, context.kind)
        return result, torch.from_numpy(weight), torch.from_numpy(bias), None


def _flat(maps: Tensor) -> Array:
    """The tensor's own memory. NumPy has no bfloat16, so that comes as its bits."""
    values = maps.detach().permute(0, 2, 3, 1).view(-1)
    return (values.view(torch.uint16) if values.dtype == torch.bfloat16 else values).numpy()


def _load(value: Any) -> Any: ...
def _stored(value: Any, like: Array) -> Any: ...


@overload(_load, inline="always")
def _load_by_type(value):  # type: ignore[no-untyped-def]  # noqa: ANN001, ANN202
    return (lambda value: value) if value == f32 else lambda value: np.uint32(np.uint32(value) << 16).view(np.float32)


@overload(_stored, inline="always")
def _stored_by_type(value, like):  # type: ignore[no-untyped-def]  # noqa: ANN001, ANN202
    if like.dtype == f32:
        return lambda value, like: value
    return lambda value, like: np.uint16(np.uint32(np.float32(value).view(np.uint32) + 0x7FFF) >> 16)


@numba.njit(inline="always", **_FAST)
def _sigmoid(z: Any) -> Any:
    """Within 2e-6. A call to `exp` would keep the loop from vectorising."""
    power = min(max(z * f32(-1.442695), f32(-60)), f32(60))
    whole = np.floor(power)
    t = power - whole
    series = f32(1.0000026) + t * (f32(0.6930038) + t * (f32(0.2414428) + t * (f32(0.0520114) + t * f32(0.0135342))))
    return f32(1) / (f32(1) + series * np.int32((np.int32(whole) + 127) << 23).view(np.float32))


@numba.njit(inline="always", **_FAST)
def _slope(z: Any, kind: int) -> Any:
    if kind == _SILU:
        gate = _sigmoid(z)
        return gate * (f32(1) + z * (f32(1) - gate))
    return f32(0) if kind == _RELU and z <= 0 else f32(1)


@numba.njit(cache=True, **_FAST)
def _rows(part: int, total: int, width: int) -> range:
    count = -(-total // width)
    return range(count * part // _PARTS * width, count * (part + 1) // _PARTS * width, width)


@numba.njit(cache=True, **_FAST)
def _per_channel(sums: Array, channels: int) -> Array:
    totals = np.zeros((2, channels))
    for part in sums:
        for which in range(2):
            for start in range(0, part.shape[1], channels):
                for j in range(channels):
                    totals[which, j] += part[which, start + j]
    return totals


@numba.njit(cache=True, **_FAST)
def _along_row(values: Array, width: int) -> Array:
    row = np.empty(width, np.float32)
    for j in range(width):
        row[j] = values[j % len(values)]
    return row


_PARALLEL: dict[str, Any] = dict.fromkeys(("comprehension", "reduction", "inplace_binop", "setitem", "numpy"), False)


@numba.njit(cache=True, parallel=_PARALLEL, **_FAST)
def _forward(
    maps: Array,
    out: Array,
    weight: Array,
    bias: Array,
    means: Array,
    variances: Array,
    kind: int,
    eps: float,
    rate: float,
) -> Array:
    """Fill `out`, move the running statistics, and return each channel's gain, offset, mean and inverse deviation."""
    channels = len(weight)
    width, count = channels * max(_ROW // channels, 1), len(maps) // channels
    sums = np.zeros((_PARTS, 2, width), np.float32)
    for part in numba.prange(_PARTS):
        first, second = sums[part, 0], sums[part, 1]
        for start in _rows(part, len(maps), width):
            row = maps[start : start + width]
            for j in range(len(row)):
                x = _load(row[j])
                first[j] += x
                second[j] += x * x
    totals, terms = _per_channel(sums, channels), np.empty((4, channels))
    for c in range(channels):
        mean = totals[0, c] / count
        variance = max(totals[1, c] / count - mean * mean, 0.0)
        inverse = 1 / np.sqrt(variance + eps)
        terms[0, c], terms[1, c] = weight[c] * inverse, bias[c] - weight[c] * inverse * mean
        terms[2, c], terms[3, c] = mean, inverse
        means[c] += rate * (mean - means[c])
        variances[c] += rate * (variance * count / max(count - 1, 1) - variances[c])
    gain, offset = _along_row(terms[0], width), _along_row(terms[1], width)
    for part in numba.prange(_PARTS):
        for start in _rows(part, len(maps), width):
            row, target = maps[start : start + width], out[start : start + width]
            for j in range(len(row)):
                z = _load(row[j]) * gain[j] + offset[j]
                target[j] = _stored(z * (_sigmoid(z) if kind == _SILU else _slope(z, kind)), out)
    return terms


@numba.njit(cache=True, parallel=_PARALLEL, **_FAST)
def _backward(maps: Array, gradient: Array, out: Array, terms: Array, kind: int) -> tuple[Array, Array]:
    """Fill `out` with the gradient of the maps, and return those of the weight and the bias."""
    channels = terms.shape[1]
    width, count = channels * max(_ROW // channels, 1), len(maps) // channels
    gain, offset, mean = _along_row(terms[0], width), _along_row(terms[1], width), _along_row(terms[2], width)
    sums = np.zeros((_PARTS, 2, width), np.float32)
    for part in numba.prange(_PARTS):
        first, second = sums[part, 0], sums[part, 1]
        for start in _rows(part, len(maps), width):
            row, given, target = (
                maps[start : start + width],
                gradient[start : start + width],
                out[start : start + width],
            )
            for j in range(len(row)):
                x = _load(row[j])
                inner = _load(given[j]) * _slope(x * gain[j] + offset[j], kind)
                first[j] += inner
                second[j] += inner * (x - mean[j])
                target[j] = _stored(inner, out)
    totals = _per_channel(sums, channels)
    shift, tilt = _along_row(totals[0] / count, width), _along_row(totals[1] * terms[3] ** 2 / count, width)
    for part in numba.prange(_PARTS):
        for start in _rows(part, len(maps), width):
            row, target = maps[start : start + width], out[start : start + width]
            for j in range(len(row)):
                target[j] = _stored(gain[j] * (_load(target[j]) - shift[j] - (_load(row[j]) - mean[j]) * tilt[j]), out)
    return (totals[1] * terms[3]).astype(np.float32), totals[0].astype(np.float32)
