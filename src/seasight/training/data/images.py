"""Images decoded once, scaled and enhanced as the network sees them, in a file that every loader process maps."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.datasets.dataset import Sample
from seasight.detection.letterbox import STRIDE, picture
from seasight.errors import Failure, SeasightError
from seasight.media import Frame, Pixels, fit, map_frames, resize
from seasight.media.orientation import Turn
from seasight.optics.msrcr import Gain

COPIES = ((0.85, True), (1.15, False), (1.0, True), (0.75, False), (1.1, True))
"""The zoom of each round of copies, and whether it is mirrored."""

_OBJECT_PIXELS = 46  # the side that a typical object should have, for a branch with a stride of 16
_SIZES = 448, 960


def annotations(sample: Sample, frame: Frame) -> Boxes:
    """A sample's boxes on its frame. They are believed in full, whatever scores their file gives them."""
    boxes = sample.boxes.rescaled(sample.size, frame.size)
    return Boxes.of(boxes.xyxy, boxes.class_id, boxes.classes, crowd=boxes.crowd)


@dataclass(eq=False)
class ImageStore:
    """Images at one long side.

    Attributes:
        boxes: In the pixels of `pixels(i)`. A score under 1 is how far to believe a teacher's box.
        origins: The data set's sample that each image shows, or None for an image from elsewhere.
    """

    file: Path
    long_side: int
    enhance: Gain | None = None
    boxes: list[Boxes] = field(default_factory=list)
    sizes: list[tuple[int, int]] = field(default_factory=list)
    origins: list[Sample | None] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    _starts: list[int] = field(default_factory=list)
    _mapped: Pixels | None = None

    def read(self, samples: Sequence[Sample], boxes_of: Callable[[Sample, Frame], Boxes] = annotations) -> Self:
        """Decode the samples into a new `file`. Those that cannot be read are logged and listed in `failures`."""
        self.file.write_bytes(b"")

        def work(sample: Sample, frame: Frame) -> tuple[Pixels, Boxes]:
            return self.prepared(frame, boxes_of(sample, frame))

        for sample, prepared in map_frames(work, samples, self.long_side, self.failures, "Reading"):
            self.add(sample, *prepared)
        return self

    def with_boxes(self) -> Self:
        """This store, once it is known to hold something to learn from."""
        if not self.objects().any():
            raise SeasightError(f"The {self.file.stem} images that could be read hold no boxes. Annotate more of them.")
        return self

    @property
    def samples(self) -> list[Sample]:
        """The data set's own images."""
        return list(dict.fromkeys(sample for sample in self.origins if sample))

    def prepared(self, frame: Frame, boxes: Boxes) -> tuple[Pixels, Boxes]:
        """A frame and its boxes as they are stored. Threads may call this at once."""
        pixels = picture(frame, self.long_side, self.enhance)
        return pixels, boxes.rescaled(frame.size, pixels.shape[1::-1])

    def add(self, origin: Sample | None, pixels: Pixels, boxes: Boxes) -> None:
        """Append a `prepared` image."""
        size = pixels.shape[1], pixels.shape[0]
        with self.file.open("ab") as stream:
            self._starts.append(stream.tell())
            stream.write(pixels.tobytes())
        self.origins.append(origin)
        self.sizes.append(size)
        self.boxes.append(boxes.clipped(size))
        self._mapped = None

    def with_copies(self, count: int) -> Self:
        """These images, then this many scaled or mirrored copies of them, in turn. The copies are added to the file."""
        store = self.first(len(self))
        for number in range(count):
            index, (zoom, mirrored) = number % len(self), COPIES[number // len(self)]
            size = fit(self.sizes[index], round(zoom * max(self.sizes[index])))
            pixels = resize(self.pixels(index), size)
            boxes = self.boxes[index].rescaled(self.sizes[index], size)
            turn = Turn(flip_columns=mirrored)
            store.add(self.origins[index], turn.pixels(pixels), replace(boxes, xyxy=turn.corners(boxes.xyxy, size)))
        return store

    def __len__(self) -> int:
        return len(self.sizes)

    def objects(self) -> NDArray[np.int64]:
        """The number of annotated objects of each class."""
        boxes = Boxes.joined(self.boxes)
        return np.bincount(boxes.class_id[~boxes.crowd & boxes.by_person], minlength=len(boxes.classes))

    def pixels(self, index: int) -> Pixels:
        """A read-only view of one image."""
        if self._mapped is None:
            self._mapped = np.asarray(np.memmap(self.file, np.uint8, "r"))
        (width, height), start = self.sizes[index], self._starts[index]
        return self._mapped[start : start + width * height * 3].reshape(height, width, 3)

    def frame(self, index: int) -> Frame:
        """One image, as a frame whose full size is the stored size."""
        return Frame(self.pixels(index), self.sizes[index])

    def first(self, count: int) -> Self:
        """The first images alone. They share this store's file."""
        parts = {name: getattr(self, name)[:count] for name in ("boxes", "sizes", "origins", "_starts")}
        return replace(self, **parts, _mapped=None)

    def close(self) -> None:
        """Let go of the file, and delete it."""
        self._mapped = None
        with suppress(OSError):  # Windows keeps a file that is still mapped; it goes with the work folder
            self.file.unlink()


def suitable_size(samples: Sequence[Sample]) -> int:
    """The smallest long side that shows the objects well, which is the cheapest. Images are not enlarged.

    Each class counts equally, as it does in mAP.
    """
    sides = np.concatenate([np.sqrt(sample.boxes.area) / max(sample.size) for sample in samples])
    class_id = np.concatenate([sample.boxes.class_id for sample in samples])
    typical = np.exp(np.mean([np.log(np.median(sides[class_id == kind])) for kind in np.unique(class_id)]))
    native = float(np.median([max(sample.size) for sample in samples]))
    return max(round(min(np.clip(_OBJECT_PIXELS / typical, *_SIZES), native) / STRIDE), 2) * STRIDE
