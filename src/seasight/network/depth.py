"""Depth Anything V2 (Yang et al., 2024), through Transformers."""

import threading
from pathlib import Path

import numpy as np
import torch
import transformers
from PIL import Image

from seasight.domains.geometry import Depth
from seasight.errors import SeasightError
from seasight.files import PathLike
from seasight.media import Pixels

SMALL = "depth-anything/Depth-Anything-V2-Small-hf"


class DepthNetwork:
    """Estimates depth from one picture. Threads may call it at once; they take turns.

    Args:
        model: `"small"`, a name on the Hugging Face hub, or a folder with a copy of such a model.
    """

    def __init__(self, model: PathLike) -> None:
        folder = Path(model).expanduser()
        source = str(folder) if folder.is_dir() else SMALL if str(model).lower() == "small" else str(model)
        self.name = folder.resolve().name if folder.is_dir() else source
        try:
            self._network = transformers.AutoModelForDepthEstimation.from_pretrained(
                source, use_safetensors=True, trust_remote_code=False
            )
            self._prepare = transformers.AutoImageProcessor.from_pretrained(source, trust_remote_code=False)
        except Exception as error:  # the hub, the network and the files each have errors of their own
            cause = str(error).strip().partition("\n")[0]
            raise SeasightError(
                f"The depth model {source} could not be loaded ({cause}). "
                f"Download {SMALL} from huggingface.co, and give its folder as --depth-model."
            ) from None
        if self._network.config.model_type != "depth_anything":
            raise SeasightError(f"{source} is not a Depth Anything model, and the thresholds suit only that scale.")
        self._metric = self._network.config.depth_estimation_type == "metric"
        self._device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        self._network.to(self._device).eval()
        self._lock = threading.Lock()

    def __call__(self, rgb: Pixels) -> Depth:
        """The network's raw output, at its own size. The paper's thresholds hold only for values not rescaled."""
        picture = Image.fromarray(rgb)
        if max(picture.size) > 8 * min(picture.size):  # a sliver would be scaled to nothing
            return Depth(np.full((1, 1), np.nan, np.float32), self._metric)
        inputs = self._prepare(images=picture, return_tensors="pt")
        with self._lock, torch.inference_mode():
            output = self._network(**inputs.to(self._device)).predicted_depth[0].float().cpu().numpy()
        return Depth(1 / np.where(output > 0, output, np.nan) if self._metric else output, self._metric)
