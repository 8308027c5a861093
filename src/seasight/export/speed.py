"""How fast a finished model runs on this machine."""

import statistics
import time
from collections.abc import Sequence

import numpy as np

from seasight.datasets import Sample
from seasight.detection.manifest import Speed
from seasight.detection.pipeline import Pipeline
from seasight.media import Frame, map_frames
from seasight.parallel import core_count
from seasight.training.budget import TIMED_PER_CORE

STAGES = ("enhancement", "network", "refinement")


def measure_speed(pipeline: Pipeline, samples: Sequence[Sample]) -> Speed:
    """Time some samples of the commonest size from their files, as `detect` runs them."""

    def timed(_: Sample, frame: Frame) -> list[float]:
        frame = Frame(frame.at(model.image_size, quick=True), frame.size)  # scaling belongs to no stage
        marks = [time.perf_counter()]
        view = pipeline.view(frame)
        marks.append(time.perf_counter())
        outputs = pipeline.network(view.pixels, alone=False)
        marks.append(time.perf_counter())
        pipeline.boxes(view, outputs, model.conf)
        return [*marks, time.perf_counter()]

    usual = statistics.mode(sample.size for sample in samples)
    alike = [sample for sample in samples if sample.size == usual]
    spread = [alike[i] for i in np.linspace(0, len(alike) - 1, TIMED_PER_CORE * core_count()).astype(int)]
    model = pipeline.manifest
    list(map_frames(timed, spread[:1], model.decode_size, [], "Timing"))  # it may have to compile
    start = time.perf_counter()
    marks = [row for _, row in map_frames(timed, spread, model.decode_size, [], "Timing")]
    return Speed(
        cores=core_count(),
        images_per_second=round(len(marks) / (time.perf_counter() - start), 1),
        milliseconds=dict(zip(STAGES, (1000 * np.median(np.diff(marks), axis=0)).round(1).tolist(), strict=True)),
    )
