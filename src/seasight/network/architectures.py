"""The YOLO networks that can be built: Ultralytics' box detectors, and a slim one to sit under a frozen branch."""

import copy
import re
from typing import Any

import yaml

from seasight.errors import SeasightError
from seasight.network.contained import ROOT

SLIM = "slim"

# A frozen branch supplies the meaning, so this backbone only has to find edges. Rows: input, repeats, block, arguments.
_SLIM = {
    "nc": 1,
    "backbone": [
        [-1, 1, "Conv", [24, 4, 4, 0]],
        [-1, 1, "Conv", [48, 3, 2]],  # 1: P3
        [-1, 1, "Conv", [128, 3, 2]],  # 2: P4
        [-1, 1, "Conv", [128, 3, 2]],  # 3: P5
    ],
    "head": [
        [-1, 1, "SPPF", [128, 5]],
        [-1, 1, "nn.Upsample", [None, 2, "nearest"]],
        [[-1, 2], 1, "Concat", [1]],
        [-1, 1, "C2f", [128]],  # 7: stride 16
        [-1, 1, "Conv", [64, 1, 1]],
        [-1, 1, "nn.Upsample", [None, 2, "nearest"]],
        [[-1, 1], 1, "Concat", [1]],
        [-1, 1, "Conv", [64, 3, 1]],  # 11: stride 8
        [7, 1, "Conv", [128, 3, 2]],
        [[-1, 4], 1, "Concat", [1]],
        [-1, 1, "C2f", [128]],  # 14: stride 32
        [[11, 7, 14], 1, "Detect", ["nc"]],
    ],
}


def architecture(name: str) -> dict[str, Any]:
    """The layers of a network named like `yolo26n`.

    Only the descriptions that Ultralytics ships are read, never one from a checkpoint: they can hold code.
    """
    if (found := find_architecture(name)) is None:
        raise SeasightError(
            f"'{name}' is not one of Ultralytics' YOLO box detectors. Name one like yolov8n, yolo11s or yolo26n."
        )
    return found


def find_architecture(name: str) -> dict[str, Any] | None:
    """`architecture`, or None if there is none of this name."""
    if name == SLIM:
        return copy.deepcopy(_SLIM)
    shipped = {file.stem: file for file in (ROOT / "cfg" / "models").glob("*/*.yaml")}
    scaled = re.fullmatch(r"(yolov?\d+)([nsmlx])(-.+)?", name)
    if not (file := shipped.get(name) or (scaled and shipped.get(scaled[1] + (scaled[3] or "")))):
        return None
    layers = yaml.safe_load(file.read_text(encoding="utf-8"))
    scales = list(layers.get("scales", [""]))
    if layers["head"][-1][2] not in {"Detect", "v10Detect"} or not (scaled or len(scales) == 1):
        return None
    return layers | {"scale": scaled[2] if scaled else scales[0]}
