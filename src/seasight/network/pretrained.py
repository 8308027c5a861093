"""Weights that others have published on Hugging Face."""

from pathlib import Path

import safetensors.torch
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from torch import Tensor

from seasight.errors import SeasightError, UnreadableError
from seasight.files import PathLike, existing

Weights = dict[str, Tensor]

_FILE = "model.safetensors"


class DownloadError(SeasightError):
    """Published weights are not cached, and could not be fetched."""


def published_weights(title: str, repository: str, copy: PathLike | None = None) -> Weights:
    """A repository's weights: from the user's `copy` of its file, from the cache, or else from the hub."""
    path = _download(title, repository) if copy is None else existing(copy)
    path = path / _FILE if path.is_dir() else path
    try:
        return safetensors.torch.load_file(path)
    except safetensors.SafetensorError:
        raise UnreadableError(path, f"it is not the {_FILE} of {repository}") from None


def _download(title: str, repository: str) -> Path:
    if isinstance(cached := try_to_load_from_cache(repository, _FILE), str):
        return Path(cached)  # without a word to the network
    try:
        return Path(hf_hub_download(repository, _FILE))
    except Exception as error:  # the hub and the network each have errors of their own
        raise DownloadError(
            f"{title} could not be downloaded from huggingface.co/{repository} ({type(error).__name__})."
        ) from None
