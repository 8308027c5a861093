"""The parts of Ultralytics that Seasight uses, imported without its side effects. No other module imports it.

Left alone it sends telemetry, looks up hosts, pip-installs packages, writes a settings file in the user's
home, unpickles anything, and patches Pillow, OpenCV, NumPy and PyTorch for the whole process. It reads its
switches once, on import, so they are set for the import and then taken back.

Its other side effects (running a YAML's `download:` key, rewriting JPEGs, cache files beside the data,
fetching fonts, its NMS time limit) lie in its trainer, data set and predictor classes, which Seasight never
calls: it uses only the network, loss and augmentation.

Whatever reaches into Ultralytics is here, and `tests/network/test_ultralytics_parts.py` fails if a release changes it.
"""

import atexit
import importlib
import logging
import os
import shutil
import sys
import tempfile
import warnings
from typing import Any

import cv2
import numpy as np
import torch
from PIL import Image

__all__ = [
    "ROOT",
    "Compose",
    "Conv",
    "DetectionModel",
    "Instances",
    "Mosaic",
    "RandomFlip",
    "RandomHSV",
    "RandomPerspective",
    "SoftTargetLoss",
    "get_cfg",
    "torch_safe_load",
]


def _import_quietly() -> None:
    """Import Ultralytics offline and with private settings, unless the program has already imported it."""
    if "ultralytics" in sys.modules:
        return
    settings = tempfile.mkdtemp(prefix="seasight-")
    atexit.register(shutil.rmtree, settings, ignore_errors=True)
    environment = dict(os.environ)
    originals = Image.open, torch.save, cv2.imread, cv2.imwrite, cv2.imshow
    threads = cv2.getNumThreads()
    torch.get_num_threads()  # PyTorch settles its thread count now, before OMP_NUM_THREADS is set to 1
    os.environ.update(
        YOLO_OFFLINE="1",
        YOLO_AUTOINSTALL="false",
        YOLO_CONFIG_DIR=settings,
        YOLO_VERBOSE="false",
        ULTRALYTICS_SAFE_LOAD="1",
    )
    try:
        with warnings.catch_warnings(), np.printoptions():
            warnings.simplefilter("ignore")
            for module in ("nn.tasks", "data.augment", "utils.events"):
                importlib.import_module(f"ultralytics.{module}")
    finally:
        for name in os.environ.keys() - environment.keys():
            del os.environ[name]
        os.environ.update(environment)
        Image.open, torch.save, cv2.imread, cv2.imwrite, cv2.imshow = originals
        cv2.setNumThreads(threads)
        torch.set_printoptions(profile="default")
    logging.getLogger("ultralytics").setLevel(logging.CRITICAL)


_import_quietly()

from ultralytics.cfg import get_cfg  # noqa: E402
from ultralytics.data.augment import Compose, Mosaic, RandomFlip, RandomHSV, RandomPerspective  # noqa: E402
from ultralytics.nn.modules import Conv  # noqa: E402
from ultralytics.nn.tasks import DetectionModel, torch_safe_load  # noqa: E402
from ultralytics.utils import ROOT  # noqa: E402
from ultralytics.utils.instance import Instances  # noqa: E402


class SoftTargetLoss:
    """A network's own loss, in which each box counts by its `belief`: less than 1 for a teacher's doubtful box."""

    def __init__(self, network: Any) -> None:
        self._loss = network.init_criterion()
        self._loss.assigner.register_forward_hook(self._scale_targets)
        self._belief = torch.empty(0)

    def __call__(self, heads: dict[str, Any], batch: dict[str, torch.Tensor]) -> torch.Tensor:
        device = heads["scores"].device
        # It runs in 32 bits: bfloat16 cannot tell pixel 512 from pixel 514.
        heads = {name: value if name == "feats" else value.float() for name, value in heads.items()}
        targets = {name: batch[name].to(device) for name in ("batch_idx", "cls", "bboxes")}
        rows = torch.column_stack([batch["batch_idx"], batch["belief"], batch["bboxes"]]).to(device)
        self._belief = self._loss.preprocess(rows, len(batch["img"]), 1)[..., 0]
        return self._loss(heads, targets)[0].sum()

    def _scale_targets(self, _assigner: Any, _inputs: Any, assigned: tuple[torch.Tensor, ...]) -> None:
        _, _, target_scores, _, box_of_anchor = assigned
        if self._belief.numel():
            target_scores.mul_(self._belief.gather(1, box_of_anchor)[..., None])
