"""`detect`: images and video in, boxes out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import length_hint
from pathlib import Path
from typing import TYPE_CHECKING, Any

from seasight.counting.limits import Limits
from seasight.datasets import Dataset, Sample
from seasight.datasets.box_list import write_box_list
from seasight.detection.detector import Detector
from seasight.detection.uncounted import UNCOUNTED
from seasight.errors import Failure, log, some
from seasight.files import PathLike, output_file
from seasight.media import Frame, Media, map_frames
from seasight.media.deployments import Footage
from seasight.media.sampling import DEFAULT_FPS, Moment, Sampling
from seasight.media.sources import stream_sources
from seasight.notebook import Shown

if TYPE_CHECKING:
    import polars as pl


@dataclass(frozen=True, eq=False, repr=False)
class Detections(Dataset, Shown):
    """What a model found: a sample for each frame that could be read, with its `name`, `time` and `boxes`."""

    @property
    def table(self) -> "pl.DataFrame":
        """A row per box: `file, frame, time, x1, y1, x2, y2, class, score`."""
        from seasight.datasets.table import box_table  # Polars is slow to load, and the command does without

        return box_table(self)

    def _parts(self) -> dict[str, Any]:
        return {"table": self.table, "failures": self.failures}


def detect(
    media: Media,
    out: PathLike | None = None,
    *,
    model: PathLike = "seabed",
    conf: float | None = None,
    tile: int | None = None,
    fps: float = DEFAULT_FPS,
    start: Moment = None,
    end: Moment = None,
    classes: str | Sequence[str] | None = None,
    min_size: str | float | None = None,
    ignore: str | Sequence[Any] | None = None,
    device: str = "cpu",
) -> Detections:
    """Find animals in images and video, using all cores.

    Args:
        media: Image and video files, folders, or RGB arrays. An iterator of arrays is read as it is needed.
        out: A `.csv` table or a COCO `.json` file to write.
        model: `"seabed"`, `"fish"`, `"reef"`, a model folder, or an Ultralytics `.pt` or `.onnx` file.
        conf: Keep boxes that score at least this. The default is the model's own.
        tile, fps, start, end, classes, min_size, ignore, device: As in `survey`.

    What cannot be read does not stop the rest: it is logged, and listed in `failures`.
    """
    file = None if out is None else output_file(out, ".csv", ".json")
    sampling = Sampling.of(fps, start, end)
    sources = stream_sources(media)
    frames = Footage(sources, sampling) if isinstance(sources, list) else sources
    detector = Detector(model, conf, tile, device)
    found = _run(detector, frames, Limits.typed(detector.manifest, classes, min_size, ignore))
    if file:
        if file.suffix.lower() == ".json":
            from seasight.datasets import coco

            coco.write(found, file)
        else:
            write_box_list(found, file)
        total = sum(len(sample.boxes) for sample in found.samples)
        log.info("Wrote %s (boxes: %d, frames: %d).", out, total, len(found))
    return found


def _root(samples: Sequence[Sample]) -> Path | None:
    """The folder from which the files are named. Those on another drive are named in full."""
    file = next((s for s in samples if s.path.is_absolute() and not Path(s.name).is_absolute()), None)
    return file.path.parents[file.name.count("/")] if file else None


def _run(detector: Detector, frames: Iterable[Any], limits: Limits) -> Detections:
    """Detect in each `Source`, `Sample` or `VideoFrame`."""
    alone = length_hint(frames) == 1
    failures = list[Failure]()

    def work(source: Any, frame: Frame) -> tuple[Sample, str | None]:
        look = detector.look(frame, alone=alone)
        boxes = limits.kept(look.boxes, frame.size)
        return Sample(source.name, source.path, frame.size, boxes, frame=source.frame, time=source.time), look.uncounted

    results = map_frames(work, frames, detector.decode_size, failures, "Detecting", detector.threads)
    found = [result for _, result in results]
    samples = tuple(sample for sample, _ in found)
    for reason in UNCOUNTED:
        if names := [sample.name for sample, uncounted in found if uncounted == reason]:
            log.warning("Frames with %s: %d, in %s.", reason, len(names), some(list(dict.fromkeys(names))))
    classes = tuple(filter(limits.has_class, detector.classes))
    return Detections(classes, samples, tuple(failures), scored=True, root=_root(samples))
