"""A model folder's `model.json`: everything but the weights that inference and the model card need."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

from seasight.detection.letterbox import STRIDE
from seasight.domains.conditions import CONDITIONS, NEIGHBOURS
from seasight.files import write_text
from seasight.optics.msrcr import Gain
from seasight.stored import read_stored

FORMAT = 2
MANIFEST_FILE = "model.json"
NETWORK_FILE = "network.onnx"
INT8_FILE = "network-int8.xml"
REFINER_FILE = "refiner.txt"
WEIGHTS_FILE = "weights.safetensors"
VARIED_VIEW = 2 / 3  # the side of the pictures that `--new-sites` learns from, over the image size
CARD_FILE = "model-card.md"
RUNNING_FILES = (MANIFEST_FILE, NETWORK_FILE, REFINER_FILE, INT8_FILE, INT8_FILE.replace(".xml", ".bin"))
MODEL_FILES = (*RUNNING_FILES, WEIGHTS_FILE, CARD_FILE)

TRIAL_NAMES = {"refiner": "the refiner", "int8": "8-bit arithmetic"}

BranchName = Literal["resnet50", "resnet50-half", "dinov2", "dinov2-short", "dinov2-base"]

_BRANCHES = {
    "resnet50": "ResNet-50",
    "resnet50-half": "half-resolution ResNet-50",
    "dinov2": "DINOv2-small",
    "dinov2-short": "shortened DINOv2-small",
    "dinov2-base": "DINOv2-base",
}
_OWN_YOLOS = {"slim": "a slim YOLO", "mobile": "MobileNetV4 under a light YOLO head"}

Share = Annotated[float, Field(ge=0, le=1)]


def names_file(model: Path) -> Path:
    """Where the user lists the classes of a bare model file that does not."""
    return model.with_suffix(".classes.txt")


class Stages(BaseModel, frozen=True):
    """Stages 1 and 2: the enhancement, and what the network is made of."""

    enhance: Gain | None = None
    yolo: str = "yolov8n"
    branch: BranchName | None = None
    attention: bool = False

    def describe(self, frozen: bool) -> str:
        """In words, such as `YOLOv8n with a ResNet-50 branch and CBAM`."""
        additions = []
        if self.branch:
            additions.append(f"a {'frozen ' if frozen else ''}{_BRANCHES[self.branch]} branch")
        if self.attention:
            additions.append("CBAM")
        words = _OWN_YOLOS.get(self.yolo, self.yolo.replace("yolo", "YOLO"))
        if additions:
            words += f" with {' and '.join(additions)}"
        return f"{words} after MSRCR" if self.enhance else words


class RefinerRecord(BaseModel):
    """Stage 3. Its trees are in a file of their own, whose SHA-256 is `digest`."""

    filter: Share = Field(description="Proposals whose score r is lower are dropped")
    digest: str
    trees: int
    leaves: int
    images: int
    settings: dict[str, float]
    importance: dict[str, float] = Field(description="Each feature's share of the trees' gain")


class Trial(BaseModel):
    """The validation mAP50 without and with something that training tried, and whether the model kept it."""

    before: float
    after: float
    kept: bool


class Speed(BaseModel):
    """How fast the model ran on the CPU of the machine that trained it."""

    cores: int
    images_per_second: float = Field(description="On all cores, decoding included")
    milliseconds: dict[str, float] = Field(description="Per stage and image, on one core")


class Conditions(BaseModel):
    """Measurements of the training images at `working_size`: their ranges, and some whole rows of them."""

    working_size: int
    ranges: dict[str, tuple[float, float]]
    examples: list[list[float]] = Field(default=[], repr=False)
    reach: float = Field(default=0, description="The `neighbour_distance` beyond which a frame is unlike the examples")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not set() < self.ranges.keys() <= set(CONDITIONS):
            raise ValueError(f"the ranges must be of {', '.join(CONDITIONS)}")
        if 0 < len(self.examples) < NEIGHBOURS or any(len(row) != len(self.ranges) for row in self.examples):
            raise ValueError("the examples do not fit the ranges")
        return self


class LevelResult(BaseModel):
    """The validation images of one domain level, at the model's `conf`. Too few have no `recall_interval`."""

    images: int
    objects: int
    precision: float | None
    recall: float | None
    recall_interval: tuple[float, float] | None
    count_bias: float | None = Field(description="Detections over annotated objects, less 1")


class ClassResult(BaseModel):
    """One class in training and validation. `ap50` is None where validation holds none of the class."""

    training_objects: int
    validation_objects: int
    ap50: float | None


class Validation(BaseModel):
    """The exported network's scores on the validation images. Precision and recall are at the model's `conf`."""

    images: int
    held_out: bool = Field(description="Cut from the training images, because the data had no validation split")
    map50: float
    map50_95: float
    precision: float
    recall: float
    classes: dict[str, ClassResult]

    @property
    def is_useless(self) -> bool:
        """Whether the model has learnt next to nothing."""
        return self.map50 < 0.1


class Training(BaseModel):
    """How the model was made. It names no path, so a model folder can be shared."""

    seasight: str
    preset: str
    start: str
    images: int
    views: int
    minutes: float
    device: str
    seed: int
    credit: str = ""
    frozen: bool = False
    compact: bool = False
    domain_aware: bool = False
    new_sites: bool = False
    teacher: str | None = None
    others: dict[str, int] = Field(default={}, description="The numbers of extra, empty and unlabelled images")
    parameters: dict[str, int] = {}
    trials: dict[str, Trial] = {}
    config: dict[str, Any] = Field(default={}, description="Every option of `train`, the preset's included")


class Manifest(BaseModel):
    """A model's description. A bare Ultralytics file has no conditions, validation or training."""

    format: int = FORMAT
    name: str
    classes: Annotated[tuple[str, ...], Field(min_length=1)]
    image_size: Annotated[int, Field(ge=32, le=8192)]
    conf: Share
    nms_iou: Share
    stride: Annotated[int, Field(ge=32, le=128)] = 32
    stages: Stages = Stages()
    refiner: RefinerRecord | None = None
    int8: bool = False
    speed: Speed | None = None
    uncountable: tuple[str, ...] = Field(default=(), description="Classes that are only present or absent")
    swimming: tuple[str, ...] = Field(default=(), description="Classes whose animals seldom keep still for long")
    common_names: dict[str, str] = Field(default={}, description="Shown beside the classes that have one")
    conditions: Conditions | None = None
    trust: dict[Literal["visibility", "illumination", "color"], dict[str, LevelResult]] = {}
    validation: Validation | None = None
    training: Training | None = None

    @property
    def decode_size(self) -> int:
        """The long side to decode at. It serves labelling too, so that `detect` and `survey` see the same pixels."""
        return max(self.image_size, self.conditions.working_size if self.conditions else 0)

    def long_side_for(self, size: tuple[int, int]) -> int:
        """At what size the network sees a frame. Small ones are enlarged less, if it has learnt from many scales."""
        if not (self.training and self.training.new_sites):
            return self.image_size
        return min(max(2 * max(size), round(VARIED_VIEW * self.image_size)), self.image_size)

    @property
    def weights_file(self) -> str:
        """The file that PyTorch's weights are read from."""
        return NETWORK_FILE if self.training and self.training.compact else WEIGHTS_FILE

    @classmethod
    def of_ultralytics(cls, name: str, names: Mapping[int, object], size: int | Sequence[int], stride: int) -> Self:
        """Describe one of Ultralytics' files, with its default thresholds."""
        classes = tuple(str(names[i]) for i in range(len(names)))
        side = size if isinstance(size, int) else max(size)
        return cls(name=name, classes=classes, image_size=side, stride=max(stride, STRIDE), conf=0.25, nms_iou=0.7)

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Read and check a folder's manifest."""
        return read_stored(folder / MANIFEST_FILE, cls, FORMAT)

    def write(self, folder: Path) -> None:
        """Write the manifest. It goes last, since it is what makes a folder a model."""
        text = self.model_dump_json(indent=2)
        rows = re.sub(
            r"\[\n[-+\d.,e\s]+\]", lambda numbers: json.dumps(json.loads(numbers[0])), text
        )  # each on one line
        write_text(folder / MANIFEST_FILE, rows + "\n")
