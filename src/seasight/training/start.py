"""The weights that training starts from."""

import http.client
import shutil
import urllib.request
from pathlib import Path

import safetensors.torch
import torch

from seasight.detection.manifest import WEIGHTS_FILE, Manifest
from seasight.detection.models import locate_model
from seasight.errors import SeasightError, UnreadableError, log
from seasight.files import PathLike, atomic
from seasight.network.yolo import Network, read_ultralytics, transfer

COCO_URL = "https://github.com/ultralytics/assets/releases/download/v8.4.0/yolov8n.pt"
SCRATCH = "scratch"
_MIN_FIT = 0.8  # another number of classes changes only the class branch, about a tenth of YOLOv8n


def load_start(network: Network, weights: PathLike | None) -> str:
    """Load starting weights into the network, and say in a few words what they were.

    Args:
        weights: A YOLOv8n `.pt` file, a Seasight model, or `"scratch"`. None means Ultralytics' COCO
            weights if they are cached or can be downloaded, else scratch.
    """
    source = _coco_weights() if weights is None else None if weights == SCRATCH else locate_model(weights)
    if source is None:
        return SCRATCH
    if source.is_dir():
        manifest = Manifest.read(source)
        name, classes = f"the {manifest.name} model", manifest.classes
        try:
            state = safetensors.torch.load_file(source / WEIGHTS_FILE)
        except safetensors.SafetensorError:
            raise UnreadableError(source / WEIGHTS_FILE, "it is damaged") from None
    else:
        donor = read_ultralytics(source)
        name, classes, state = source.name, tuple(donor.names.values()), donor.state_dict()
    if transfer(network, state, classes == tuple(network.names.values())) < _MIN_FIT:
        raise SeasightError(f"{source} is not a YOLOv8n network. Name one that is, or --weights scratch.")
    return "COCO weights" if weights is None else name


def _coco_weights() -> Path | None:
    file = Path(torch.hub.get_dir(), "checkpoints", "yolov8n.pt")
    if file.exists():
        return file
    try:
        with atomic(file) as temporary:
            with urllib.request.urlopen(COCO_URL, timeout=10) as reply, temporary.open("wb") as stream:
                shutil.copyfileobj(reply, stream)
            read_ultralytics(temporary)  # a captive portal's page must not be cached as weights
    except (OSError, http.client.HTTPException, UnreadableError) as error:
        log.warning(
            "COCO weights could not be downloaded (%s). They learn much faster than a start from scratch: "
            "get %s and pass it as --weights.",
            getattr(error, "reason", error),
            COCO_URL,
        )
        return None
    return file
