"""The parts of Ultralytics that Seasight uses, imported without its side effects. No other module imports it.

Left alone it sends telemetry, looks up hosts, pip-installs packages, writes a settings file in the user's
home, unpickles anything, and patches Pillow, OpenCV, NumPy and PyTorch for the whole process. It reads its
switches once, on import, so they are set for the import and then taken back.

Its other side effects (running a YAML's `download:` key, rewriting JPEGs, cache files beside the data,
fetching fonts, its NMS time limit) lie in its trainer, data set and predictor classes, which Seasight never
calls: it uses only the network, loss, augmentation and weight averaging.
"""

import atexit
import importlib
import logging
import os
import shutil
import sys
import tempfile
import warnings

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
    "ModelEMA",
    "Mosaic",
    "RandomFlip",
    "RandomHSV",
    "RandomPerspective",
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
from ultralytics.utils.torch_utils import ModelEMA  # noqa: E402
