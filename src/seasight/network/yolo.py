"""Ultralytics' detection networks: building one, and reading its checkpoints."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

import torch

from seasight.errors import UnreadableError
from seasight.network.contained import DetectionModel, get_cfg, torch_safe_load

Network = Any
"""An Ultralytics `DetectionModel`, which has no type annotations."""
Weights = dict[str, torch.Tensor]


def build_nano(classes: tuple[str, ...], image_size: int) -> Network:
    """An untrained YOLOv8n (Jocher et al., 2023)."""
    network = DetectionModel("yolov8n.yaml", nc=len(classes), verbose=False)
    network.names = dict(enumerate(classes))
    network.args = get_cfg(overrides={"imgsz": image_size})  # the loss takes its gains from here
    # Ultralytics starts every box 15 strides wide. A small object then overlaps none enough to be assigned one,
    # and its class can stay unlearned for good. Start at about 3 strides.
    head = network.model[-1]
    for branch in head.cv2:
        branch[-1].bias.data = (-0.5 * torch.arange(head.reg_max, dtype=torch.float32)).repeat(4)
    return network


def read_ultralytics(file: Path) -> Network:
    """The detector in a `.pt` file. Only PyTorch's and Ultralytics' own classes are unpickled, so no code runs."""
    with tempfile.TemporaryDirectory() as folder:
        # Ultralytics rewrites some file names (quotes, "yolov5") and then looks for them online.
        plain = shutil.copyfile(file, Path(folder, "model.pt"))
        try:
            checkpoint, _ = torch_safe_load(plain, safe_only=True)
        except Exception:  # unpickling a damaged file can raise anything
            raise UnreadableError(file, "it is damaged, or holds more than an Ultralytics network") from None
    network = checkpoint.get("ema") or checkpoint.get("model")
    if type(network) is not DetectionModel:
        raise UnreadableError(file, "it does not hold an Ultralytics box detector")
    network.args = get_cfg(overrides={"imgsz": checkpoint.get("train_args", {}).get("imgsz", 640)})
    return network.float().eval()


def transfer(network: Network, weights: Weights, same_classes: bool) -> float:
    """Copy the weights that fit, and return the share of the network's parameters that they cover.

    Class outputs are copied only for the `same_classes`: an equal number of other classes would fit too.
    """
    own = network.state_dict()
    head = network.model[-1]
    class_outputs = {p.data_ptr() for branch in head.cv3 for p in branch[-1].parameters()}
    fitting = {
        name: value
        for name, value in weights.items()
        if name in own
        and own[name].shape == value.shape
        and (same_classes or own[name].data_ptr() not in class_outputs)
    }
    network.load_state_dict(fitting, strict=False)
    return sum(value.numel() for value in fitting.values()) / sum(value.numel() for value in own.values())
