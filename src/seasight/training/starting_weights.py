"""The weights that training starts from."""

import http.client
import re
import shutil
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import torch

from seasight.detection.manifest import Manifest
from seasight.detection.models import locate_model
from seasight.errors import SeasightError, UnreadableError, log
from seasight.files import PathLike, atomic
from seasight.network.architectures import MOBILE, SLIM, find_architecture
from seasight.network.checkpoints import read_ultralytics
from seasight.network.export import read_weights
from seasight.network.mobile import imagenet_weights
from seasight.network.model import Network
from seasight.network.pretrained import DownloadError, Weights

COCO_URL = "https://github.com/ultralytics/assets/releases/download/v8.4.0/{}.pt"
IMAGENET = "ImageNet weights"
_MIN_FIT = 0.95


@dataclass(frozen=True, eq=False)
class StartingWeights:
    """Trained weights, with their name in a few words and their architecture if they tell it."""

    name: str
    yolo: str | None
    classes: tuple[str, ...]
    weights: Weights

    def load_into(self, network: Network, yolo: str) -> None:
        """Copy what fits into a network of the architecture `yolo`."""
        if network.transfer(self.weights, self.classes == tuple(network.names.values())) < _MIN_FIT:
            cure = "Name its architecture with --yolo, or start from other --weights, such as published."
            raise SeasightError(f"The starting weights, {self.name}, are not a {yolo} network. {cure}")


def read_start(weights: PathLike) -> StartingWeights:
    """The weights of a Seasight model or an Ultralytics `.pt` file."""
    source = locate_model(weights)
    if source.is_dir():
        manifest = Manifest.read(source)
        state = read_weights(source / manifest.weights_file)
        return StartingWeights(f"the {manifest.name} model", manifest.stages.yolo, manifest.classes, state)
    donor = read_ultralytics(source)
    names = [Path(str(donor.yaml.get("yaml_file", ""))).stem, source.stem]
    yolo = next((name for name in names if find_architecture(name)), None)
    return StartingWeights(source.name, yolo, tuple(donor.names.values()), donor.state_dict())


def published_start(yolo: str) -> StartingWeights | None:
    """The published weights that suit this architecture, if there are any and they can be had."""
    if yolo != MOBILE:
        return None if yolo == SLIM else coco_start(yolo)
    try:
        return StartingWeights(IMAGENET, yolo, (), imagenet_weights())
    except DownloadError as error:
        log.warning("%s This run starts from scratch. `--preset seabed` would learn much faster.", error)
        return None


def coco_start(yolo: str) -> StartingWeights | None:
    """Ultralytics' COCO weights for this architecture, if they are cached or can be downloaded."""
    published = f"{yolo}u" if re.match("yolov[35]", yolo) else yolo  # Ultralytics' name for these with today's head
    url = COCO_URL.format(published)
    file = Path(torch.hub.get_dir(), "checkpoints", f"{published}.pt")
    try:
        if not file.exists():
            with atomic(file) as temporary:
                with urllib.request.urlopen(url, timeout=10) as reply, temporary.open("wb") as stream:
                    shutil.copyfileobj(reply, stream)
                read_ultralytics(temporary)  # a captive portal's page must not be cached as weights
    except (OSError, http.client.HTTPException, UnreadableError) as error:
        log.warning(
            "COCO weights could not be downloaded (%s). They learn much faster than a start from scratch: "
            "get %s and pass it as --weights.",
            getattr(error, "reason", error),
            url,
        )
        return None
    found = read_start(file)
    return StartingWeights("COCO weights", yolo, found.classes, found.weights)
