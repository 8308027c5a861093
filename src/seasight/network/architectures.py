"""The YOLO networks that can be built: Ultralytics' box detectors, a slim one to sit under a branch, and a fast one."""

import copy
import re
from typing import Any

import yaml

from seasight.errors import SeasightError
from seasight.network.ultralytics_parts import ROOT

SLIM, MOBILE = "slim", "mobile"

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

# The backbone's rows are stand-ins with the channels and strides of the stages that `make_mobile` puts there.
_MOBILE = {
    "nc": 1,
    "reg_max": 1,
    "backbone": [
        [-1, 1, "Conv", [32, 4, 4, 0]],
        [-1, 1, "Conv", [64, 3, 2]],  # 1: P3
        [-1, 1, "Conv", [96, 3, 2]],  # 2: P4
        [-1, 1, "Conv", [128, 3, 2]],  # 3: P5
    ],
    "head": [
        [-1, 1, "SPPF", [128, 5]],
        [-1, 1, "nn.Upsample", [None, 2, "nearest"]],
        [[-1, 2], 1, "Concat", [1]],
        [-1, 1, "C2f", [128, True]],  # 7
        [-1, 1, "Conv", [64, 1, 1]],
        [-1, 1, "nn.Upsample", [None, 2, "nearest"]],
        [[-1, 1], 1, "Concat", [1]],
        [-1, 1, "C2f", [64, True]],  # 11: stride 8
        [-1, 1, "Conv", [64, 3, 2]],
        [[-1, 7], 1, "Concat", [1]],
        [-1, 1, "C2f", [96, True]],  # 14: stride 16
        [-1, 1, "Conv", [64, 3, 2]],
        [[-1, 4], 1, "Concat", [1]],
        [-1, 1, "Conv", [96, 1, 1]],  # 17: stride 32
        [[11, 14, 17], 1, "Detect", ["nc"]],
    ],
}


def architecture(name: str) -> dict[str, Any]:
    """The layers of a network named like `yolo26n`.

    Only the descriptions that Ultralytics ships are read, never one from a checkpoint: they can hold code.
    """
    if (found := find_architecture(name)) is None:
        raise SeasightError(
            f"'{name}' is not one of Ultralytics' YOLO box detectors. Name mobile, or one like yolov8n or yolo26n."
        )
    return found


def find_architecture(name: str) -> dict[str, Any] | None:
    """`architecture`, or None if there is none of this name."""
    if own := {SLIM: _SLIM, MOBILE: _MOBILE}.get(name):
        return copy.deepcopy(own)
    shipped = {file.stem: file for file in (ROOT / "cfg" / "models").glob("*/*.yaml")}
    scaled = re.fullmatch(r"(yolov?\d+)([nsmlx])(-.+)?", name)
    if not (file := shipped.get(name) or (scaled and shipped.get(scaled[1] + (scaled[3] or "")))):
        return None
    layers = yaml.safe_load(file.read_text(encoding="utf-8"))
    scales = list(layers.get("scales", [""]))
    if layers["head"][-1][2] not in {"Detect", "v10Detect"} or not (scaled or len(scales) == 1):
        return None
    return layers | {"scale": scaled[2] if scaled else scales[0]}
