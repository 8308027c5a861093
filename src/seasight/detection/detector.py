"""Finding animals in frames."""

from seasight.boxes import Boxes
from seasight.detection.models import open_model
from seasight.errors import SeasightError
from seasight.files import PathLike
from seasight.media import Frame, ImageLike, load_frame


class Detector:
    """A model, ready to run on the CPU. Call it on a path, an RGB array or a Pillow image to get `Boxes`.

    Args:
        model: `"seabed"`, a model folder, or an Ultralytics `.pt` or `.onnx` file.
        conf: Keep boxes that score at least this. The default is the model's own.
    """

    def __init__(self, model: PathLike = "seabed", conf: float | None = None) -> None:
        if conf is not None and not 0 <= conf <= 1:
            raise SeasightError(f"The confidence threshold must lie from 0 to 1, not {conf:g}.")
        self.pipeline = open_model(model)
        self.manifest = self.pipeline.manifest
        self.conf = self.manifest.conf if conf is None else conf

    @property
    def classes(self) -> tuple[str, ...]:
        """What the model can find."""
        return self.manifest.classes

    def __repr__(self) -> str:
        return f"Detector({self.manifest.name!r}, conf={self.conf:g}, classes={self.classes})"

    def __call__(self, image: ImageLike) -> Boxes:
        """The boxes in one image, best first, using all cores."""
        return self.find(load_frame(image, self.manifest.decode_size), alone=True)

    def find(self, frame: Frame, *, alone: bool) -> Boxes:
        """The boxes in a decoded frame. Unless it comes `alone`, it takes one core, and threads may share the rest."""
        return self.pipeline(frame, self.conf, alone=alone)
