"""Every option of training. The command line, study files, presets and checkpoints all use this one class."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from seasight.detection.manifest import BranchName, Share, Stages
from seasight.errors import SeasightError
from seasight.optics.msrcr import Gain

PUBLISHED, SCRATCH = "published", "scratch"
PATH_OPTIONS = ("weights", "branch_weights", "teacher", "extra", "empty", "unlabelled")

_AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
_Paths = Annotated[tuple[Path, ...], BeforeValidator(lambda v: (v,) if isinstance(v, str | Path) else v)]


class TrainingConfig(BaseModel, frozen=True, extra="forbid", use_attribute_docstrings=True):
    """The values here hold where neither the user nor the preset sets one."""

    preset: Annotated[str, _AnyCase] = "default"
    """default learns fastest; seabed, fish and reef go on from those models; nano is plain YOLO; or paper."""
    minutes: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None
    """The time for everything, export and report included. Without epochs, it is 30."""
    epochs: Annotated[int, Field(gt=0)] | None = None
    """Stop after this many passes through the training images."""
    extra: _Paths = ()
    """Data sets from elsewhere, only to learn from."""
    empty: _Paths = ()
    """Images or video that show none of the classes."""
    teacher: str | Path | None = None
    """A slower, better model to learn from."""
    unlabelled: _Paths = ()
    """Images or video for the teacher to label."""
    new_sites: bool = False
    """Vary the animals' sizes and the camera widely, for a model that must work at other sites."""
    domain_aware: bool = False
    """Draw more often from rare and weak domain levels, and add simulated water to the pictures."""
    uncountable: str | tuple[str, ...] = ()
    """Classes, such as reef, that a survey should give only as present or absent."""
    credit: str = ""
    """Who made the data, and on what terms. It goes on the model card."""
    device: str = "auto"
    """cpu, cuda, cuda:N, mps, or auto for a GPU if there is one."""
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
    """For the starting weights, the augmentation and any images that are held out."""
    weights: str | Path = PUBLISHED
    """Start from a Seasight model, an Ultralytics .pt file, the architecture's 'published' weights, or 'scratch'."""
    image_size: Annotated[int, Field(ge=64, le=4096, multiple_of=32)] = 640
    """The long side, in pixels, at which the network sees images."""
    int8: bool = False
    """Run in 8-bit arithmetic, which is faster, if that costs under 0.01 of validation mAP50."""
    compact: bool = False
    """Store the weights once, in 8 bits, which makes the folder a quarter of the size."""
    yolo: Annotated[str, _AnyCase] = "yolov8n"
    """mobile, which runs fastest, or one of Ultralytics' architectures, such as yolo26n."""
    branch: Annotated[Literal["none", BranchName], _AnyCase] = "none"
    """The pretrained network beside YOLO's backbone: dinov2[-short|-base], resnet50[-half] or none."""
    branch_weights: str | Path | None = None
    """A copy of the branch's model.safetensors, in place of a download."""
    frozen: bool = False
    """The branch does not learn, and runs only once for each image."""
    enhance: bool = False
    """Restore each image's colours first, by MSRCR (the paper's stage 1)."""
    gain: Annotated[Gain, _AnyCase] = "percentile"
    """MSRCR's gain: percentile, or the paper's maximum."""
    attention: bool = False
    """Add CBAM attention after the backbone (part of the paper's stage 2)."""
    refiner: bool = False
    """Score each box again by LightGBM, taught by a fifth of the images (the paper's stage 3)."""
    refiner_filter: Share = 0.0
    """Drop the proposals that the refiner scores below this."""
    grid_search: bool = False
    """Search the paper's grid of LightGBM settings."""
    nms_iou: Share = 0.5
    """Of two boxes that overlap by more than this, only the surer is kept."""
    optimiser: Annotated[Literal["muon", "sgd"], _AnyCase] = "muon"
    """muon, or the paper's sgd."""
    batch: Annotated[int, Field(ge=2, le=1024)] | None = None
    """Pictures for each step. Without it, as many as suit the device."""
    windows: bool | None = None
    """Train mostly on small windows around the objects, if those are small. A CPU does so unless told not to."""

    @classmethod
    def of(cls, **options: Any) -> Self:
        """Check a user's options, and name a wrong one as the command line spells it. None leaves an option out."""
        try:
            return cls(**{name: value for name, value in options.items() if value is not None})
        except ValidationError as error:
            fault = error.errors()[0]
            option = flag(str(fault["loc"][0]))
            if fault["type"] == "extra_forbidden":
                raise SeasightError(f"{option} is not an option of train.") from None
            raise SeasightError(f"{fault['msg'].replace('Input', option, 1)}, not {fault['input']!r}.") from None

    @property
    def stages(self) -> Stages:
        branch = None if self.branch == "none" else self.branch
        enhance = self.gain if self.enhance else None
        return Stages(enhance=enhance, yolo=self.yolo, branch=branch, attention=self.attention)

    def without_folders(self) -> dict[str, Any]:
        """The options as a model folder keeps them: files have only their names, so that it can be shared."""
        options = self.model_dump(mode="json")
        for name in PATH_OPTIONS:
            if isinstance(value := options[name], list):
                options[name] = [Path(path).name for path in value]
            elif value:
                options[name] = Path(value).name
        return options


def flag(option: str) -> str:
    """An option as the command line spells it."""
    return f"--{option.replace('_', '-')}"
