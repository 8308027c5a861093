"""Images decoded once, at the network's scale, and kept in a file that every loader process maps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.datasets.dataset import Sample
from seasight.errors import Failure
from seasight.media import Frame, Pixels, map_frames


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
    def build(cls, samples: Sequence[Sample], long_side: int, file: Path) -> Self:
        """Decode the samples into `file`. Those that cannot be read are logged and listed in `failures`."""
        store = cls(file)
        decoded = map_frames(lambda _, frame: frame.at(long_side), samples, long_side, store.failures, "Reading")
        with file.open("wb") as stream:
            for sample, pixels in decoded:
                size = pixels.shape[1], pixels.shape[0]
                store._starts.append(stream.tell())
                store.samples.append(sample)
                store.sizes.append(size)
                store.boxes.append(sample.boxes.rescaled(sample.size, size).clipped(size))
                stream.write(pixels.tobytes())
        return store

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

    def close(self) -> None:
        """Let go of the file, which Windows needs before it can be deleted."""
        self._mapped = None
