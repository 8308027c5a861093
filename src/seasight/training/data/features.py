"""A frozen branch's feature maps of each stored image: computed once, then moved and scaled along with the pixels."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from seasight.detection.letterbox import letterbox, padding
from seasight.detection.pipeline import Backend
from seasight.media import Pixels
from seasight.memory import reused_memory
from seasight.parallel import thread_map
from seasight.training.data.images import ImageStore

FeatureMap = NDArray[np.float32]
"""`(height, width, channels)`."""


@dataclass(eq=False)
class FeatureStore:
    """The maps of a store's first images, in 8 bits with a scale each. The file outlives a kill, and is added to.

    Attributes:
        layout: The (stride, channels) of each of the branch's maps.
        pad_to: The stride to which the network pads its input.
    """

    file: Path
    images: ImageStore
    layout: Sequence[tuple[int, int]]
    pad_to: int

    def __post_init__(self) -> None:
        self._ends = np.cumsum([0, *(self._record(i).itemsize for i in range(len(self.images)))])
        self._mapped: NDArray[np.uint8] | None = None
        self.file.touch()

    @property
    def count(self) -> int:
        """How many images have their maps."""
        return int(np.searchsorted(self._ends, self.file.stat().st_size, side="right")) - 1

    def fill(self, branch: Backend, deadline: float, least: int) -> None:
        """Add images until all are there or, with at `least` so many, until the deadline (by `time.monotonic`)."""

        def packed(index: int) -> bytes:
            record = np.empty((), self._record(index))
            for level, values in enumerate(branch(self.picture(index), alone=False)):
                step = record[f"step{level}"] = max(values.max(), -values.min(), 1e-6) / 127
                record[f"map{level}"] = np.rint(values / step)
            return record.tobytes()

        done = self.count
        total = len(self.images)
        if done >= least and time.monotonic() > deadline:
            return
        with reused_memory(), self.file.open("r+b") as stream:
            stream.seek(self._ends[done])
            results = thread_map(packed, range(done, total))
            for record in tqdm(results, "Describing", total, leave=False, unit="image", initial=done, disable=None):
                stream.write(record)
                if (done := done + 1) >= least and time.monotonic() > deadline:
                    break
        self._mapped = None

    def picture(self, index: int) -> Pixels:
        """An image as the network is shown it."""
        return letterbox(self.images.frame(index), max(self.images.sizes[index]), stride=self.pad_to).pixels

    def whole(self, index: int) -> list[FeatureMap]:
        """The maps of an image as the network is shown it, padding included."""
        record = self._read(index)
        return [record[f"map{level}"] * record[f"step{level}"] for level in range(len(self.layout))]

    def offset(self, index: int) -> NDArray[np.int64]:
        """Where an image's top left corner lies in its maps, in pixels."""
        return padding(self.images.sizes[index], self.pad_to) // 2

    def blank(self, size: tuple[int, int]) -> list[FeatureMap]:
        """Empty maps for a picture of this (width, height)."""
        return [np.zeros((size[1] // step, size[0] // step, channels), np.float32) for step, channels in self.layout]

    def paint(self, maps: list[FeatureMap], tile: Sequence[int], index: int, scale: Any, shift: Any) -> None:
        """Fill a tile (left, top, right, bottom) of a picture's maps from an image's.

        The image's point p lies at `scale * p + shift` in the tile, as it does in the picture's pixels.
        """
        record, (left, top, right, bottom) = self._read(index), tile
        offset = self.offset(index)
        for level, (step, _) in enumerate(self.layout):
            part = maps[level][top // step : bottom // step, left // step : right // step]
            x, y = (
                (((np.arange(count) + 0.5) * step - shift[axis]) / scale[axis] + offset[axis]) / step - 0.5
                for axis, count in enumerate(part.shape[1::-1])
            )
            _sample(record[f"map{level}"], record[f"step{level}"][()], x, y, maps[level], left // step, top // step)

    def _record(self, index: int) -> np.dtype[Any]:
        width, height = (self.images.sizes[index] + padding(self.images.sizes[index], self.pad_to)).tolist()
        fields: list[Any] = []
        for level, (step, channels) in enumerate(self.layout):
            fields += [(f"step{level}", "f4"), (f"map{level}", "i1", (height // step, width // step, channels))]
        return np.dtype(fields)

    def _read(self, index: int) -> NDArray[Any]:
        if self._mapped is None:
            self._mapped = np.asarray(np.memmap(self.file, np.uint8, "r"))
        return self._mapped[self._ends[index] : self._ends[index + 1]].view(self._record(index)).reshape(())


@numba.njit(cache=True, nogil=True, fastmath=True)
def _sample(source: NDArray[np.int8], step: float, xs: Any, ys: Any, out: FeatureMap, left: int, top: int) -> None:
    """Bilinear samples at each (x, y), in cells. Points outside the map are left as they are."""
    height, width, channels = source.shape
    for row, y in enumerate(ys):
        for column, x in enumerate(xs):
            if -0.6 < x < width - 0.4 and -0.6 < y < height - 0.4:
                u, v = min(max(x, 0.0), width - 1.0), min(max(y, 0.0), height - 1.0)
                x0, y0 = int(u), int(v)
                x1 = min(x0 + 1, width - 1)
                y1 = min(y0 + 1, height - 1)
                s = u - x0
                t = v - y0
                a, b = np.float32(step * (1 - s) * (1 - t)), np.float32(step * s * (1 - t))
                c, d = np.float32(step * (1 - s) * t), np.float32(step * s * t)
                p, q, r, w = source[y0, x0], source[y0, x1], source[y1, x0], source[y1, x1]
                cell = out[top + row, left + column]
                for k in range(channels):
                    cell[k] = a * np.float32(p[k]) + b * np.float32(q[k]) + c * np.float32(r[k]) + d * np.float32(w[k])
