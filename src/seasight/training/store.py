"""Images decoded once, scaled and enhanced as the network sees them, in a file that every loader process maps."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import BinaryIO, Self

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.datasets.dataset import Sample
from seasight.detection.letterbox import picture
from seasight.errors import Failure
from seasight.media import Frame, Pixels, fit, map_frames, resize
from seasight.media.orientation import Turn
from seasight.optics.msrcr import Gain

POSES = ((0.85, True), (1.15, False), (1.0, True), (0.75, False), (1.1, True))
"""The zoom of each round of copies, and whether it is mirrored."""


@dataclass(eq=False)
class ImageStore:
    """Annotated images at one long side. `boxes[i]` are in the pixels of `pixels(i)`."""

    file: Path
    boxes: list[Boxes] = field(default_factory=list)
    sizes: list[tuple[int, int]] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    _starts: list[int] = field(default_factory=list)
    _mapped: Pixels | None = None

    @classmethod
    def build(cls, samples: Sequence[Sample], long_side: int, file: Path, enhance: Gain | None = None) -> Self:
        """Decode the samples into `file`. Those that cannot be read are logged and listed in `failures`."""
        store = cls(file)
        decoded = map_frames(
            lambda _, frame: picture(frame, long_side, enhance), samples, long_side, store.failures, "Reading"
        )
        with file.open("wb") as stream:
            for sample, pixels in decoded:
                store._add(stream, sample, pixels, sample.boxes.rescaled(sample.size, pixels.shape[1::-1]))
        return store

    def with_copies(self, count: int) -> Self:
        """These images, then this many scaled or mirrored copies of them, in turn. The copies are added to the file."""
        store = self.first(len(self))
        with self.file.open("ab") as stream:
            for number in range(count):
                index, (zoom, mirrored) = number % len(self), POSES[number // len(self)]
                size = fit(self.sizes[index], round(zoom * max(self.sizes[index])))
                pixels, boxes = resize(self.pixels(index), size), self.boxes[index].rescaled(self.sizes[index], size)
                turn = Turn(flip_columns=mirrored)
                turned = replace(boxes, xyxy=turn.corners(boxes.xyxy, size))
                store._add(stream, self.samples[index], turn.pixels(pixels), turned)
        return store

    def _add(self, stream: BinaryIO, sample: Sample, pixels: Pixels, boxes: Boxes) -> None:
        size = pixels.shape[1], pixels.shape[0]
        self._starts.append(stream.tell())
        self.samples.append(sample)
        self.sizes.append(size)
        self.boxes.append(boxes.clipped(size))
        stream.write(pixels.tobytes())

    def __len__(self) -> int:
        return len(self.sizes)

    def objects(self) -> NDArray[np.int64]:
        """The number of annotated objects of each class."""
        return np.sum([list(boxes[~boxes.crowd].counts().values()) for boxes in self.boxes], axis=0, dtype=np.int64)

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
        parts = {name: getattr(self, name)[:count] for name in ("boxes", "sizes", "samples", "_starts")}
        return replace(self, **parts, _mapped=None)

    def close(self) -> None:
        """Let go of the file, which Windows needs before it can be deleted."""
        self._mapped = None
