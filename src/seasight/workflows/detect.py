"""`detect`: images in, boxes out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from seasight.boxes import Boxes
from seasight.datasets import Dataset, Sample, coco
from seasight.datasets.table import box_table
from seasight.detection.detector import Detector
from seasight.errors import Failure, log
from seasight.files import PathLike, output_file
from seasight.media import Frame, Media, Source, find_sources, map_frames
from seasight.tables import write_csv


@dataclass(frozen=True, eq=False)
class Detections(Dataset):
    """What a model found: a sample for each image that could be read, with its `name`, `size` and `boxes`."""

    @property
    def table(self) -> pl.DataFrame:
        """A row per box: `file, frame, time, x1, y1, x2, y2, class, score`."""
        return box_table(self)


def detect(
    media: Media, out: PathLike | None = None, *, model: PathLike = "seabed", conf: float | None = None
) -> Detections:
    """Find animals in images, using all cores.

    Args:
        media: An image file, a folder, an RGB array, or a list of them.
        out: A `.csv` table or a COCO `.json` file to write.
        model: `"seabed"`, a model folder, or an Ultralytics `.pt` or `.onnx` file.
        conf: Keep boxes that score at least this. The default is the model's own.

    An image that cannot be read does not stop the others: it is logged, and listed in `failures`.
    """
    file = None if out is None else output_file(out, ".csv", ".json")
    sources = find_sources(media)
    found = run_detector(Detector(model, conf), sources)
    if file:
        if file.suffix.lower() == ".json":
            coco.write(found, file)
        else:
            write_csv(found.table, file)
        total = sum(len(sample.boxes) for sample in found.samples)
        log.info("Wrote %s (boxes: %d, images: %d).", out, total, len(found))
    return found


def _root(samples: Sequence[Sample]) -> Path | None:
    """The folder from which the files are named."""
    file = next((sample for sample in samples if sample.path.is_absolute()), None)
    return file.path.parents[file.name.count("/")] if file else None


def run_detector(
    detector: Detector,
    sources: Sequence[Source | Sample],
    also: Callable[[str, Frame], None] | None = None,
    decode_size: int = 0,
) -> Detections:
    """Detect in every source. `also` is given each name and decoded frame, on a worker thread."""

    def work(source: Source | Sample, frame: Frame) -> tuple[tuple[int, int], Boxes]:
        if also:
            also(source.name, frame)
        return frame.size, detector.find(frame, alone=len(sources) == 1)

    failures: list[Failure] = []
    results = map_frames(work, sources, max(detector.manifest.decode_size, decode_size), failures, "Detecting")
    samples = tuple(Sample(source.name, source.path, size, boxes) for source, (size, boxes) in results)
    return Detections(detector.classes, samples, tuple(failures), scored=True, root=_root(samples))
