"""Writing a network as ONNX and safetensors. Neither holds a pickle or a path."""

import copy
import io
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import safetensors.torch
import torch
from google.protobuf.message import DecodeError

from seasight.errors import UnreadableError
from seasight.files import atomic

_SMALL = 20_000  # weights. A smaller kernel is not worth rounding to 8 bits


def export_detector(network: Any, file: Path, image_size: Any, *, bits: int, described: bool = False) -> None:
    """Write a detector with Ultralytics' layout and metadata. It takes any image whose sides are whole strides.

    Args:
        network: A `Network`, or one of Ultralytics' own.
        bits: 32, 16 or 8, in which to store the kernels. They compute as floats in any case. With 8, the weights
            keep their names and their norms, so that `read_weights` can read them back.
        described: Add the outputs that the refiner reads.
    """
    fused = _for_export(network) if bits == 8 else _for_export(network).fuse(verbose=False)
    head = fused.model[-1]
    head.export, head.dynamic, head.format = True, True, "onnx"
    model = _traced(fused, fused.described if described else lambda images: [fused(images)], bits)
    metadata = {
        "task": "detect",
        "stride": max(int(network.stride.max()), 32),
        "names": network.names,
        "imgsz": np.broadcast_to(image_size, 2).tolist(),
        "end2end": head.end2end,
    }
    onnx.helper.set_model_props(model, {key: str(value) for key, value in metadata.items()})
    with atomic(file) as temporary:
        temporary.write_bytes(model.SerializeToString())


def keep_boxes_only(file: Path) -> None:
    """Take away the outputs that a refiner would read, so that they are not computed."""
    model = onnx.load_from_string(file.read_bytes())
    del model.graph.output[1:]
    with atomic(file) as temporary:
        temporary.write_bytes(model.SerializeToString())


def export_branch(branch: torch.nn.Module, file: Path) -> None:
    """Write a branch alone, rounded as it will be in the finished detector. Its maps have their channels last."""
    plain = _for_export(branch)
    model = _traced(plain, lambda images: [output.permute(0, 2, 3, 1) for output in plain(images)], bits=16)
    file.write_bytes(model.SerializeToString())


def export_weights(weights: dict[str, torch.Tensor], file: Path) -> None:
    """Write PyTorch weights, from which training can start again. Kernels are stored as 16-bit floats."""
    stored = {name: (value.half() if value.ndim > 1 else value).cpu().contiguous() for name, value in weights.items()}
    with atomic(file) as temporary:
        temporary.write_bytes(safetensors.torch.save(stored))


def read_weights(file: Path) -> dict[str, torch.Tensor]:
    """PyTorch's weights, from what `export_weights` wrote, or from a detector that was exported with 8 bits."""
    try:
        if file.suffix != ".onnx":
            return safetensors.torch.load_file(file)
        arrays = {t.name: onnx.numpy_helper.to_array(t) for t in onnx.load(file).graph.initializer}
    except (FileNotFoundError, safetensors.SafetensorError, DecodeError):
        raise UnreadableError(file, "it is missing or damaged") from None
    names = {name: name.removesuffix(".stored") for name in arrays if not name.endswith(".scale")}
    return {
        name.removeprefix("network."): torch.tensor(arrays[key] * arrays.get(f"{name}.scale", np.float32(1)))
        for key, name in names.items()
        if name.startswith("network.")
    }


class _Call(torch.nn.Module):
    def __init__(self, network: torch.nn.Module, run: Callable[[torch.Tensor], list[torch.Tensor]]) -> None:
        super().__init__()
        self.network, self.run = network, run

    def forward(self, images: torch.Tensor) -> list[torch.Tensor]:
        return self.run(images)


def _for_export(network: Any) -> Any:
    return copy.deepcopy(network).to("cpu", memory_format=torch.contiguous_format).float().eval()


def _traced(network: torch.nn.Module, run: Callable[[torch.Tensor], list[torch.Tensor]], bits: int) -> onnx.ModelProto:
    stream = io.BytesIO()
    example = torch.zeros(1, 3, 128, 192)
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but ten times faster
        sides = {f"output{i}": list(range(1, output.ndim)) for i, output in enumerate(run(example))}
        torch.onnx.export(
            _Call(network, run).eval(),
            (example,),
            stream,  # type: ignore[arg-type]
            input_names=["images"],
            output_names=list(sides),
            dynamic_axes={"images": [2, 3], **sides},
            opset_version=17,
            dynamo=False,
            do_constant_folding=bits != 8,
        )
    model = onnx.load_from_string(stream.getvalue())
    if bits < 32:
        shrink(model.graph, bits)
    return model


def shrink(graph: onnx.GraphProto, bits: int) -> None:
    """Store each kernel as 16-bit floats, or as 8-bit integers with a scale for each of its rows."""
    for tensor in list(graph.initializer):
        if tensor.data_type != onnx.TensorProto.FLOAT or len(tensor.dims) < 2:
            continue
        name = tensor.name
        values = onnx.numpy_helper.to_array(tensor)
        if bits == 8 and values.size > _SMALL:
            spans = tuple(range(1 + (values.ndim == 3), values.ndim))  # a position embedding's rows are its tokens
            scale = np.abs(values).max(axis=spans, keepdims=True).clip(1e-12) / np.float32(127)
            graph.initializer.append(onnx.numpy_helper.from_array(scale, f"{name}.scale"))
            graph.node.insert(0, onnx.helper.make_node("Mul", [f"{name}.whole", f"{name}.scale"], [name]))
            stored = np.rint(values / scale).astype(np.int8)
            widened = f"{name}.whole"
        else:
            stored = values.astype(np.float16)
            widened = name
        tensor.CopyFrom(onnx.numpy_helper.from_array(stored, f"{name}.stored"))
        graph.node.insert(0, onnx.helper.make_node("Cast", [tensor.name], [widened], to=onnx.TensorProto.FLOAT))
