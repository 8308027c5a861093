"""A study file: configurations of `train`, each to be run with each seed."""

import re
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from pydantic import BaseModel, Field, model_validator

from seasight.errors import SeasightError
from seasight.files import PathLike, existing
from seasight.stored import read_stored
from seasight.tables import plain_name
from seasight.training.config import TrainingConfig
from seasight.training.presets import read_preset

FORMAT = 1
_SHIPPED = Path(__file__).parent
_MAX_RUNS = 1000
_OWN_KEYS = ("versus", "hold_out", "as_many_as")


class StudyFile(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    """`docs/studies.md` describes the keys."""

    format: int = FORMAT
    title: str = "Study"
    data: str | None = None
    seeds: Annotated[list[Annotated[int, Field(ge=0, lt=2**31)]], Field(min_length=1)] = [0]
    split: tuple[float, float, float] | None = None
    scheme: str = "default"
    conf: Annotated[float, Field(ge=0, le=1)] | None = None
    options: dict[str, Any] | None = None
    configurations: Annotated[dict[str, dict[str, Any] | None], Field(min_length=1)]

    @classmethod
    def read(cls, study: PathLike) -> tuple[Self, Path]:
        """A shipped study or a user's, and the folder from which its paths count."""
        shipped = {file.stem: file for file in _SHIPPED.glob("*.yaml")}
        if not (file := shipped.get(str(study).lower())) and not Path(study).expanduser().is_file():
            raise SeasightError(f"There is no study {study}. Name a YAML file, {' or '.join(sorted(shipped))}.")
        file = file or existing(study)
        return read_stored(file, cls, FORMAT, lambda content: yaml.load(content, _NoRepeats)), file.parent

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(set(self.seeds)) < len(self.seeds):
            raise ValueError("a seed is listed twice")
        if len(self.seeds) * len(self.configurations) > _MAX_RUNS:
            raise ValueError(f"a study has at most {_MAX_RUNS:,} runs")
        if len({folder_name(name) for name in self.configurations}) < len(self.configurations):
            raise ValueError("the configurations' names must differ in their letters or digits")
        for name in self.configurations:
            if misplaced := {"seed", "device"} & self.options_of(name).keys():
                raise ValueError(f"'{name}' sets {min(misplaced)}; use the study's `seeds`, and --device")
            if self.versus(name) not in {None, *self.configurations}:
                raise ValueError(f"'{name}' is versus '{self.versus(name)}', which is not a configuration")
            if {"hold_out", "as_many_as"} <= self.keys_of(name).keys():
                raise ValueError(f"'{name}' has both hold_out and as_many_as; the second is the first's control")
            try:
                read_preset(TrainingConfig.of(**self.options_of(name)).preset)
            except SeasightError as error:
                raise ValueError(f"in '{name}', {str(error).removesuffix('.')}") from None
        return self

    def versus(self, name: str) -> str | None:
        """The configuration that this one's gain is measured from: the one before it, unless it names another."""
        before = dict(zip(list(self.configurations)[1:], self.configurations, strict=False)).get(name)
        return None if (named := self.keys_of(name).get("versus", before)) is None else str(named)

    def options_of(self, name: str) -> dict[str, Any]:
        """A configuration's options for `train`."""
        return {key: value for key, value in self.keys_of(name).items() if key not in _OWN_KEYS}

    def keys_of(self, name: str) -> dict[str, Any]:
        """All that a configuration sets. It may spell them as the command line does."""
        layers = (self.options or {}, self.configurations[name] or {})
        return {plain_name(key.lstrip("-")): value for layer in layers for key, value in layer.items()}


def folder_name(configuration: str) -> str:
    """A name that any file system takes."""
    return re.sub(r"\W+", "-", configuration.casefold()).strip("-")[:60] or "unnamed"


class _NoRepeats(yaml.SafeLoader):
    """YAML lets a repeated key replace the first, which would drop a configuration in silence."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        if len(set(keys)) < len(keys):
            raise ValueError(f"'{next(key for key in keys if keys.count(key) > 1)}' is given twice")
        return super().construct_mapping(node, deep)
