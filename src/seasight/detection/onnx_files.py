"""Users' own detectors as ONNX files: Ultralytics' of any age, YOLOv5's, and RF-DETR's."""

import ast
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from seasight.detection.cpu import CpuNetwork
from seasight.detection.letterbox import STRIDE
from seasight.detection.manifest import Manifest, names_file
from seasight.detection.pipeline import Pipeline
from seasight.errors import UnreadableError, log
from seasight.files import read_lines
from seasight.media import Pixels

_USUAL_SIZE = 640
_RF_DETR_CONF = 0.5  # its own default

Outputs = list[NDArray[Any]]


class _RfDetr(msgspec.Struct):
    """What RF-DETR writes under `rfdetr_inference`. Its older exports have nothing, and are ImageNet's in this."""

    means: tuple[float, float, float] = (0.485, 0.456, 0.406)
    stds: tuple[float, float, float] = (0.229, 0.224, 0.225)
    class_id_to_name: dict[int, str] = {}


def onnx_pipeline(file: Path, network: CpuNetwork) -> Pipeline:
    """The way to run a `network` that was made from the user's `file`. Its outputs tell its kind."""
    if not network.output_ranks or network.output_ranks[0] != 3:
        raise UnreadableError(file, "it is not a box detector from Ultralytics, YOLOv5 or RF-DETR")
    return _rf_detr(file, network) if {"dets", "labels"} <= set(network.output_names) else _yolo(file, network)


def _yolo(file: Path, network: CpuNetwork) -> Pipeline:
    metadata = network.metadata
    if metadata.get("task", "detect") != "detect":
        raise UnreadableError(file, f"it is a '{metadata['task']}' model, not a box detector")
    if metadata.get("head") == "RTDETRDecoder" or "rtdetr" in metadata.get("description", "").lower().replace("-", ""):
        raise UnreadableError(file, "it is an RT-DETR model; give its predictions to `evaluate` instead")
    try:
        names = ast.literal_eval(metadata.get("names", "[]"))
        classes = [str(names[i]) for i in range(len(names))] or _listed(file)
        size = ast.literal_eval(metadata.get("imgsz", "0")) or network.canvas or _USUAL_SIZE
        side, stride = int(np.max(size)), int(float(metadata.get("stride", STRIDE)))
    except (KeyError, ValueError, SyntaxError, TypeError):
        raise UnreadableError(file, "its class names or its image size cannot be read; export it again") from None

    # Exports that do not say their task are too old to be of a known shape without a run.
    gives_rows = metadata.get("end2end") == "True" or "'nms': True" in metadata.get("args", "") or network.selects_boxes
    has_objectness = False
    if not gives_rows and ("task" not in metadata or not classes):
        width, height = network.canvas or (side, side)
        first, *others = network(np.zeros((height, width, 3), np.uint8), alone=True)
        has_objectness = first.shape[0] > first.shape[1]
        count = first.shape[1] - 5 if has_objectness else first.shape[0] - 4
        if count < 1 or count != (len(classes) or count) or any(other.ndim == 3 for other in others[:1] if not classes):
            raise UnreadableError(file, "its output is not a box and a score for each of its classes")
        classes = classes or _numbered(file, count)
    if not classes:
        raise UnreadableError(file, f"it has no class names; list them, one to a line, in {names_file(file).name}")
    model = Manifest.of_ultralytics(file.name, dict(enumerate(classes)), side, stride)
    return Pipeline(model, _WithObjectness(network) if has_objectness else network, None, network.canvas, gives_rows)


@dataclass(frozen=True)
class _WithObjectness:
    """YOLOv5's head, as a later one. Its rows are centre, size, objectness, and the classes' scores given an object."""

    network: CpuNetwork

    def __call__(self, pixels: Pixels, *, alone: bool) -> Outputs:
        rows = self.network(pixels, alone=alone)[0].T
        return [np.vstack([rows[:4], rows[4] * rows[5:]])]


def _rf_detr(file: Path, network: CpuNetwork) -> Pipeline:
    try:
        stated = msgspec.json.decode(network.metadata.get("rfdetr_inference", "{}"), type=_RfDetr)
    except ValueError:
        raise UnreadableError(file, "its RF-DETR metadata cannot be read; export it again") from None
    if network.canvas is None:
        raise UnreadableError(file, "its input has no fixed size; export it again")
    network.normalisation = stated.means, stated.stds
    outputs = network(np.zeros((*network.canvas[::-1], 3), np.uint8), alone=True)
    slots = outputs[network.output_names.index("labels")].shape[1]
    named = {slot: name for slot, name in stated.class_id_to_name.items() if 0 <= slot < slots}
    named = named or dict(enumerate(_slot_names(file, slots)))
    classes = tuple(dict.fromkeys(named.values()))
    model = Manifest.of_ultralytics(file.name, dict(enumerate(classes)), network.canvas, STRIDE)
    model.conf = _RF_DETR_CONF
    class_id = np.array([classes.index(name) for name in named.values()])
    queries = _Queries(network, np.array(list(named)), class_id)
    return Pipeline(model, queries, None, network.canvas, gives_rows=True, stretches=True)


def _slot_names(file: Path, slots: int) -> list[str]:
    """RF-DETR has one score more than it has classes. Whether the spare is the first or the last, its age decides."""
    listed = _listed(file)
    if slots <= 2 and len(listed) <= 1:
        return (listed or _numbered(file, 1)) * slots
    if listed and len(listed) != slots:
        cause = f"it lists {len(listed)} classes for {slots} scores; add a line, such as `unused`, for each spare score"
        raise UnreadableError(names_file(file), cause)
    return listed or _numbered(file, slots)


@dataclass(frozen=True, eq=False)
class _Queries:
    """RF-DETR's outputs as rows of corners, score and class. A query is one animal, of its best class."""

    network: CpuNetwork
    slots: NDArray[np.int64]
    class_id: NDArray[np.int64]

    def __call__(self, pixels: Pixels, *, alone: bool) -> Outputs:
        outputs = dict(zip(self.network.output_names, self.network(pixels, alone=alone), strict=True))
        centre, extent = np.split(outputs["dets"] * np.tile(pixels.shape[1::-1], 2), 2, axis=1)
        logits = outputs["labels"][:, self.slots].astype(np.float64)
        score = 0.5 + np.tanh(logits.max(axis=1) / 2) / 2  # the logistic function, which cannot overflow
        rows = np.column_stack([centre - extent / 2, centre + extent / 2, score, self.class_id[logits.argmax(axis=1)]])
        return [rows[np.argsort(-score, kind="stable")]]


def _listed(model: Path) -> list[str]:
    file = names_file(model)
    return read_lines(file) if file.is_file() else []


def _numbered(model: Path, count: int) -> list[str]:
    log.warning("%s has no class names. List them, one to a line, in %s.", model.name, names_file(model).name)
    return [f"class_{i}" for i in range(count)]
