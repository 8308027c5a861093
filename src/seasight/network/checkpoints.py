"""Reading Ultralytics' `.pt` files."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

from seasight.errors import UnreadableError
from seasight.network.ultralytics_parts import DetectionModel, get_cfg, torch_safe_load


def read_ultralytics(file: Path) -> Any:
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
