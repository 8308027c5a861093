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

from seasight.files import atomic


def export_detector(network: Any, file: Path, image_size: Any, *, half: bool, described: bool = False) -> None:
    """Write a detector with Ultralytics' layout and metadata. It takes any image whose sides are whole strides.

    Args:
        network: A `Network`, or one of Ultralytics' own.
        half: Store kernels as 16-bit floats, which halves the file; they still compute as 32-bit.
        described: Add the outputs that the refiner reads.
    """
    fused = _for_export(network).fuse(verbose=False)
    head = fused.model[-1]
    head.export, head.dynamic, head.format = True, True, "onnx"
    model = _traced(fused, fused.described if described else lambda images: [fused(images)], half)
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
    model = _traced(plain, lambda images: [output.permute(0, 2, 3, 1) for output in plain(images)], half=True)
    file.write_bytes(model.SerializeToString())


def export_weights(weights: dict[str, torch.Tensor], file: Path) -> None:
    """Write PyTorch weights, from which training can start again. Kernels are stored as 16-bit floats."""
    stored = {name: (value.half() if value.ndim > 1 else value).cpu().contiguous() for name, value in weights.items()}
    with atomic(file) as temporary:
        temporary.write_bytes(safetensors.torch.save(stored))


class _Call(torch.nn.Module):
    def __init__(self, network: torch.nn.Module, run: Callable[[torch.Tensor], list[torch.Tensor]]) -> None:
        super().__init__()
        self.network, self.run = network, run

    def forward(self, images: torch.Tensor) -> list[torch.Tensor]:
        return self.run(images)


def _for_export(network: Any) -> Any:
    return copy.deepcopy(network).to("cpu", memory_format=torch.contiguous_format).float().eval()


def _traced(network: torch.nn.Module, run: Callable[[torch.Tensor], list[torch.Tensor]], half: bool) -> onnx.ModelProto:
    stream, example = io.BytesIO(), torch.zeros(1, 3, 128, 192)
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
        )
    model = onnx.load_from_string(stream.getvalue())
    if half:
        _store_half(model.graph)
    return model


def _store_half(graph: onnx.GraphProto) -> None:
    for tensor in graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.dims) > 1:
            name, values = tensor.name, onnx.numpy_helper.to_array(tensor)
            tensor.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            graph.node.insert(0, onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))
