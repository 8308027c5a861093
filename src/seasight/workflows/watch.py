"""`watch`: a survey of frames as they arrive."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.counting.flags import flag, flag_uncounted
from seasight.counting.limits import Limits
from seasight.counting.maxn import RunningMaxN, check_confirm
from seasight.counting.tracks import Tracker
from seasight.detection.detector import Detector
from seasight.domains.conditions import conditions
from seasight.domains.factors import APPEARANCE
from seasight.domains.grading import grade
from seasight.domains.scheme import load_scheme
from seasight.errors import SeasightError
from seasight.files import PathLike
from seasight.media import ImageLike, load_frame


@dataclass(frozen=True, eq=False)
class Sighting:
    """One frame of a feed.

    Attributes:
        time: Seconds from the first frame, or the time that came with the frame.
        tracks: Each box's track number.
        maxn: So far, of each countable class, by the same rule as in `survey`. What never moves counts too.
        conditions: The frame's row of `domains.csv`: measurements, levels, `flagged` and `flag_reason`.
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
    classes: str | Sequence[str] | None = None,
    min_size: str | float | None = None,
    ignore: str | Sequence[Any] | None = None,
    device: str = "cpu",
) -> Iterator[Sighting]:
    """Detect, track and flag each frame before the next is asked for. Few are kept, so the feed may be endless.

    Args:
        frames: RGB arrays, Pillow images or paths; or pairs of seconds and one of those.
        model, conf, tile, classes, min_size, ignore, device: As in `survey`.
        fps: The rate of frames that come without times. By default they are timed as they arrive.
        confirm: In how many frames an animal must have been seen to count in MaxN.
    """
    if fps is not None and not fps > 0:
        raise SeasightError(f"fps must be above 0, not {fps:g}.")
    check_confirm(confirm)
    detector = Detector(model, conf, tile, device)
    scheme = load_scheme("default")
    tracker = Tracker(detector.conf)
    limits = Limits.typed(detector.manifest, classes, min_size, ignore)
    assert scheme.working_size
    size = detector.decode_size_with(scheme.working_size)
    began = 0.0
    manifest = detector.manifest
    running = RunningMaxN(tuple(filter(limits.has_class, detector.classes)), confirm)
    for number, item in enumerate(frames):
        began = began or time.monotonic()
        seconds, image = item if isinstance(item, tuple) else (number / fps if fps else time.monotonic() - began, item)
        frame = load_frame(image, size)
        look = detector.look(frame, alone=True, faint=True)
        boxes = tracker(look.boxes, seconds)
        boxes = limits.kept(boxes[boxes.score >= detector.conf], frame.size)
        maxn = {name: most for name, most in running(boxes, seconds).items() if name not in manifest.uncountable}
        measured = grade(pl.DataFrame([conditions(frame.at(scheme.working_size))]), scheme, APPEARANCE)
        assessed = flag_uncounted(flag(measured, manifest.conditions), [look.uncounted])
        yield Sighting(seconds, boxes, boxes.track, maxn, assessed.row(0, named=True))
