"""The presets: each YAML file here is one."""

from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from seasight.errors import SeasightError
from seasight.training.config import TrainingConfig

_DEFAULT_MINUTES = 30


class Preset(BaseModel, extra="forbid"):
    """Values of `TrainingConfig`: for every run, and in their place on CUDA or in a network with no branch."""

    options: dict[str, Any] = {}
    on_cuda: dict[str, Any] = {}
    without_branch: dict[str, Any] = {}


def read_preset(name: str) -> Preset:
    files = {file.stem: file for file in sorted(Path(__file__).parent.glob("*.yaml"))}
    if name not in files:
        raise SeasightError(f"--preset should be one of {', '.join(files)}, not '{name}'.")
    return Preset(**yaml.safe_load(files[name].read_text("utf-8")))


def with_preset(given: TrainingConfig, device: str, suitable_size: int) -> TrainingConfig:
    """A user's options, and the preset's in place of those left out. `suitable_size` suits the data's objects."""
    preset = read_preset(given.preset)
    values = dict(preset.options)
    if device == "cuda":
        values |= preset.on_cuda
    if given.branch == "none" and "branch" in given.model_fields_set:
        values |= preset.without_branch
    if values.get("image_size") == "suitable":
        values["image_size"] = suitable_size
    if given.minutes:
        values["epochs"] = None
    elif not (given.epochs or values.get("epochs")):
        values["minutes"] = _DEFAULT_MINUTES
    if given.grid_search:
        values["refiner"] = True
    if given.gain != "percentile":
        values["enhance"] = True
    return _consistent(TrainingConfig(**values | given.model_dump(exclude_unset=True)))


def _consistent(config: TrainingConfig) -> TrainingConfig:
    if config.frozen and config.branch == "none":
        raise SeasightError("--frozen is about the branch, and this network has none. Name one with --branch.")
    if config.frozen and config.new_sites:
        raise SeasightError("--new-sites needs a network that learns whole. Add --no-frozen, or use --preset fish.")
    if config.grid_search and not config.refiner:
        raise SeasightError("--grid-search is for the refiner. Leave out one of it and --no-refiner.")
    if config.unlabelled and not config.teacher:
        raise SeasightError("--unlabelled needs a model to label it. Name one with --teacher.")
    return config
