"""Writing a network as ONNX and safetensors. Neither holds a pickle or a path."""

import copy
import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import safetensors.torch
import torch

from seasight.files import atomic
from seasight.network.yolo import Network


def export_onnx(network: Network, file: Path, *, half: bool) -> None:
    """Write a network that takes any image whose sides are multiples of 32, with Ultralytics' layout and metadata.

    With `half`, kernels are stored as 16-bit floats, which halves the file; they still compute as 32-bit.
    """
    fused = copy.deepcopy(network).to("cpu", memory_format=torch.contiguous_format).float().eval().fuse(verbose=False)
    head = fused.model[-1]
    head.export, head.dynamic, head.format = True, True, "onnx"
    stream = io.BytesIO()
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but ten times faster
        torch.onnx.export(
            fused,
            (torch.zeros(1, 3, 160, 192),),
            stream,  # type: ignore[arg-type]
            input_names=["images"],
            output_names=["output0"],
            dynamic_axes={"images": {2: "height", 3: "width"}, "output0": {2: "anchors"}},
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(stream.getvalue())
    if half:
        _store_half(model.graph)
    size = np.broadcast_to(network.args.imgsz, 2).tolist()
    metadata = {
        "task": "detect",
        "stride": 32,
        "names": network.names,
        "imgsz": size,
        "end2end": head.end2end,
    }
    onnx.helper.set_model_props(model, {key: str(value) for key, value in metadata.items()})
    with atomic(file) as temporary:
        temporary.write_bytes(model.SerializeToString())


def export_weights(network: Network, file: Path) -> None:
    """Write the PyTorch weights, from which training can start again. Kernels are stored as 16-bit floats."""
    weights = {
        name: (value.half() if value.ndim > 1 else value).cpu().contiguous()
        for name, value in network.state_dict().items()
    }
    with atomic(file) as temporary:
        temporary.write_bytes(safetensors.torch.save(weights))


def _store_half(graph: onnx.GraphProto) -> None:
    for tensor in graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.dims) == 4:
            name, values = tensor.name, onnx.numpy_helper.to_array(tensor)
            tensor.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            graph.node.insert(0, onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))
