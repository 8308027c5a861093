"""A model folder's `model.json`: everything but the weights that inference and the model card need."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field

from seasight.files import write_text
from seasight.stored import read_stored

FORMAT = 1
MANIFEST_FILE = "model.json"
NETWORK_FILE = "network.onnx"
WEIGHTS_FILE = "weights.safetensors"
CARD_FILE = "model-card.md"

Share = Annotated[float, Field(ge=0, le=1)]


class Conditions(BaseModel):
    """The range of each appearance measurement in the training images, measured at `working_size`."""

    working_size: int
    ranges: dict[str, tuple[float, float]]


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


class Manifest(BaseModel):
    """A model's description. A bare Ultralytics file has no conditions, validation or training."""

    format: int = FORMAT
    name: str
    classes: Annotated[tuple[str, ...], Field(min_length=1)]
    image_size: Annotated[int, Field(ge=32, le=8192)]
    conf: Share
    nms_iou: Share
    conditions: Conditions | None = None
    validation: Validation | None = None
    training: Training | None = None

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Read and check a folder's manifest."""
        return read_stored(folder / MANIFEST_FILE, cls, FORMAT)

    def write(self, folder: Path) -> None:
        """Write the manifest. It goes last, since it is what makes a folder a model."""
        write_text(folder / MANIFEST_FILE, self.model_dump_json(indent=2) + "\n")
