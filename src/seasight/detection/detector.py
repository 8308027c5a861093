"""Finding animals in frames."""

from typing import NamedTuple

from seasight.boxes import FAINT, Boxes, check_conf
from seasight.detection.models import open_model
from seasight.detection.schools import cue_score, uncounted_school, with_small_fish
from seasight.detection.tiling import find_tiled
from seasight.detection.uncounted import CAPPED
from seasight.errors import SeasightError
from seasight.files import PathLike
from seasight.media import Frame, ImageLike, load_frame
from seasight.parallel import core_count

_LEAST_TILE = 128


class Look(NamedTuple):
    """What a detector made of a frame.

    Attributes:
        tile: The side of the tiles, if there were any.
        uncounted: One of `UNCOUNTED`, if the number of boxes cannot be taken for a count.
    """

    boxes: Boxes
    tile: int | None = None
    uncounted: str | None = None


class Detector:
    """A model, ready to run. Call it on a path, an RGB array or a Pillow image to get `Boxes`.

    Args:
        model: `"seabed"`, `"fish"`, `"reef"`, a model folder, or an Ultralytics `.pt` or `.onnx` file.
        conf: Keep boxes that score at least this. The default is the model's own.
        tile: Also look at overlapping tiles of this many pixels, for animals too small to see in the whole frame.
            By default, a model that has swimming classes tiles the frames that show a school of small ones. 0 is never.
        device: `"cpu"`, `"cuda"`, `"cuda:N"`, `"mps"`, or `"auto"` for a GPU if there is one.
    """

    def __init__(
        self, model: PathLike = "seabed", conf: float | None = None, tile: int | None = None, device: str = "cpu"
    ) -> None:
        check_conf(conf)
        if tile and tile < _LEAST_TILE:
            raise SeasightError(f"--tile is a side in pixels, at least {_LEAST_TILE}, or 0 for none; not {tile}.")
        self.pipeline = open_model(model, device)
        self.manifest, self.tile = self.pipeline.manifest, tile
        self.conf = self.manifest.conf if conf is None else conf

    @property
    def classes(self) -> tuple[str, ...]:
        """What the model can find."""
        return self.manifest.classes

    @property
    def decode_size(self) -> int | None:
        """The long side to decode frames at. Tiles need every pixel."""
        return None if self.tile else self.manifest.decode_size

    def decode_size_with(self, working_size: int) -> int | None:
        """The long side to decode frames at, if they are measured at `working_size` too."""
        return self.decode_size and max(self.decode_size, working_size)

    @property
    def threads(self) -> int:
        """How many frames to work on at once: one for each core, and a batch to wait for a GPU."""
        return core_count() + self.pipeline.batch

    def __repr__(self) -> str:
        return f"Detector({self.manifest.name!r}, conf={self.conf:g}, classes={self.classes})"

    def __call__(self, image: ImageLike) -> Boxes:
        """The boxes in one image, best first, using all cores."""
        return self.find(load_frame(image, self.decode_size), alone=True)

    def find(self, frame: Frame, *, alone: bool, faint: bool = False) -> Boxes:
        """The boxes in a decoded frame. Unless it comes `alone`, it takes one core, and threads may share the rest.

        With `faint`, boxes under the threshold are kept too, down to `FAINT`.
        """
        return self.look(frame, alone=alone, faint=faint).boxes

    def look(self, frame: Frame, *, alone: bool, faint: bool = False) -> Look:
        """`find`, with how the boxes were come by."""
        model = self.manifest
        wanted = min(self.conf, FAINT) if faint else self.conf
        least = min(wanted, cue_score(model), FAINT if self.tile else 1)
        capped = False

        def find(part: Frame) -> Boxes:
            nonlocal capped
            boxes, is_full = self.pipeline.run(part, least, alone=alone)
            capped |= is_full
            return boxes

        found = find(frame)
        tile = self.tile or None
        if tile:
            found = find_tiled(frame, tile, find, model.nms_iou, found)
        elif self.tile is None:
            found, tile = with_small_fish(frame, found, find, model)
        side = min(tile, max(frame.size)) if tile else max(frame.size)
        return Look(found[found.score >= wanted], tile, CAPPED if capped else uncounted_school(found, side, model))
