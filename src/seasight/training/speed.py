"""How fast a finished model runs on this machine."""

import time
from collections.abc import Sequence

import numpy as np

from seasight.datasets import Sample
from seasight.detection.manifest import Speed
from seasight.detection.pipeline import Pipeline
from seasight.media import Frame, map_frames
from seasight.parallel import core_count

IMAGES_PER_CORE = 8
STAGES = ("enhancement", "network", "refinement")


def measure_speed(pipeline: Pipeline, samples: Sequence[Sample]) -> Speed:
    """Time some of the samples from their files, as `detect` runs them. The network must have met their shapes."""

    def timed(_: Sample, frame: Frame) -> list[float]:
        frame.at(model.image_size)  # scaling belongs to no stage
        marks = [time.perf_counter()]
        view = pipeline.view(frame)
        marks.append(time.perf_counter())
        outputs = pipeline.network(view.pixels, alone=False)
        marks.append(time.perf_counter())
        pipeline.boxes(view, outputs, model.conf)
        return [*marks, time.perf_counter()]

    model, start = pipeline.manifest, time.perf_counter()
    spread = [samples[i] for i in np.linspace(0, len(samples) - 1, IMAGES_PER_CORE * core_count()).astype(int)]
    marks = [row for _, row in map_frames(timed, spread, model.decode_size, [], "Timing")]
    return Speed(
        cores=core_count(),
        images_per_second=round(len(marks) / (time.perf_counter() - start), 1),
        milliseconds=dict(zip(STAGES, (1000 * np.median(np.diff(marks), axis=0)).round(1).tolist(), strict=True)),
    )
