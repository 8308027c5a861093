"""`watch`: a survey of frames as they arrive."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.counting.tracks import Tracker
from seasight.detection.detector import Detector
from seasight.domains.conditions import conditions
from seasight.domains.scheme import load_scheme
from seasight.errors import SeasightError
from seasight.files import PathLike
from seasight.media import ImageLike, load_frame
from seasight.surveys.stretch import assess


@dataclass(frozen=True, eq=False)
class Sighting:
    """One frame of a feed.

    Attributes:
        time: Seconds from the first frame, or the time that came with the frame.
        tracks: Each box's track number.
        maxn: So far, of each countable class, among animals already seen in `confirm` frames.
        conditions: The frame's row of `domains.csv`: measurements, levels, `flagged`, `expected_recall`.
    """

    time: float
    boxes: Boxes
    tracks: NDArray[np.int64]
    maxn: dict[str, int]
    conditions: dict[str, Any]


def watch(
    frames: Iterable[ImageLike | tuple[float, ImageLike]],
    *,
    model: PathLike = "seabed",
    conf: float | None = None,
    tile: int | None = None,
    fps: float | None = None,
    confirm: int = 3,
    device: str = "cpu",
) -> Iterator[Sighting]:
    """Detect, track and flag each frame before the next is asked for. Nothing is kept, so the feed may be endless.

    Args:
        frames: RGB arrays, Pillow images or paths; or pairs of seconds and one of those.
        model, conf, tile, device: As in `survey`.
        fps: The rate of frames that come without times. By default they are timed as they arrive.
        confirm: In how many frames an animal must have been seen to count in MaxN.
    """
    if fps is not None and not fps > 0:
        raise SeasightError(f"fps must be above 0, not {fps:g}.")
    detector, scheme, tracker = Detector(model, conf, tile, device), load_scheme("default"), Tracker()
    assert scheme.working_size
    size, began = detector.decode_size_with(scheme.working_size), 0.0
    maxn = {name: 0 for name in detector.classes if name not in detector.manifest.uncountable}
    for number, item in enumerate(frames):
        began = began or time.monotonic()
        seconds, image = item if isinstance(item, tuple) else (number / fps if fps else time.monotonic() - began, item)
        frame = load_frame(image, size)
        boxes = detector.find(frame, alone=True)
        tracks, seen = tracker(boxes, seconds)
        counts = boxes[seen >= confirm].counts()
        maxn = {name: max(most, counts[name]) for name, most in maxn.items()}
        assessed = assess(pl.DataFrame([conditions(frame.at(scheme.working_size))]), detector, scheme)
        yield Sighting(seconds, boxes, tracks, maxn, assessed.row(0, named=True))
