"""What a user can choose about a training run. This module needs no PyTorch."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from seasight.detection.manifest import BranchName
from seasight.errors import SeasightError
from seasight.optics.msrcr import Gain

_AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)

_Paths = Annotated[tuple[Path, ...], BeforeValidator(lambda v: (v,) if isinstance(v, str | Path) else v or ())]


class Options(BaseModel, frozen=True, extra="forbid"):
    """See `seasight.train` for each field. None leaves the choice to the preset."""

    preset: Annotated[Literal["default", "nano", "paper"], _AnyCase] = "default"
    minutes: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None
    epochs: Annotated[int, Field(gt=0)] | None = None
    weights: str | Path | None = None
    yolo: Annotated[str, _AnyCase] | None = None
    enhance: bool | None = None
    gain: Annotated[Gain, _AnyCase] = "percentile"
    branch: Annotated[Literal["none", BranchName], _AnyCase] | None = None
    branch_weights: str | Path | None = None
    frozen: bool | None = None
    attention: bool | None = None
    refiner: bool | None = None
    grid_search: bool = False
    int8: bool | None = None
    compact: bool = False
    image_size: Annotated[int, Field(ge=64, le=4096, multiple_of=32)] | None = None
    batch: Annotated[int, Field(ge=2, le=1024)] | None = None
    windows: bool | None = None
    domain_aware: bool = False
    new_sites: bool = False
    extra: _Paths = ()
    empty: _Paths = ()
    unlabelled: _Paths = ()
    teacher: str | Path | None = None
    device: str = "auto"
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
    credit: str = ""
    uncountable: str | tuple[str, ...] = ()

    @classmethod
    def of(cls, **values: Any) -> Self:
        """Check the values, and name a wrong one as the command line spells it."""
        try:
            return cls(**values)
        except ValidationError as error:
            fault = error.errors()[0]
            option = f"--{str(fault['loc'][0]).replace('_', '-')}"
            if fault["type"] == "extra_forbidden":
                raise SeasightError(f"{option} is not an option of train.") from None
            raise SeasightError(f"{fault['msg'].replace('Input', option, 1)}, not {fault['input']!r}.") from None
