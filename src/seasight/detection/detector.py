"""Finding animals in frames."""

from seasight.boxes import Boxes
from seasight.detection.decode import decode, decode_rows
from seasight.detection.letterbox import letterbox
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
        self.manifest, self._network = open_model(model)
        self.conf = self.manifest.conf if conf is None else conf
        seen = self.manifest.conditions
        self.decode_size = max(self.manifest.image_size, seen.working_size if seen else 0)
        """The long side to decode at. It serves labelling too, so that `detect` and `survey` see the same pixels."""
        metadata = self._network.metadata
        self._gives_rows = metadata.get("end2end") == "True" or "'nms': True" in metadata.get("args", "")

    @property
    def classes(self) -> tuple[str, ...]:
        """What the model can find."""
        return self.manifest.classes

    def __repr__(self) -> str:
        return f"Detector({self.manifest.name!r}, conf={self.conf:g}, classes={self.classes})"

    def __call__(self, image: ImageLike) -> Boxes:
        """The boxes in one image, best first, using all cores."""
        return self.find(load_frame(image, self.decode_size), alone=True)

    def find(self, frame: Frame, *, alone: bool) -> Boxes:
        """The boxes in a decoded frame. Unless it comes `alone`, it takes one core, and threads may share the rest."""
        view = letterbox(frame, self.manifest.image_size, self._network.canvas)
        output = self._network(view.pixels, alone=alone)
        if self._gives_rows:
            return decode_rows(output, view, self.classes, self.conf)
        return decode(output, view, self.classes, self.conf, self.manifest.nms_iou)
