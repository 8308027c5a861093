"""`demo`: a survey of rendered images."""

from pathlib import Path

import numpy as np
import simplejpeg

from seasight.datasets import Dataset, Sample, coco
from seasight.errors import log
from seasight.files import PathLike, atomic, output_folder
from seasight.optics import WATERS, Camera, render_scene
from seasight.optics.scene import CLASSES
from seasight.parallel import thread_map
from seasight.surveys.output import Survey
from seasight.workflows.survey import survey

_WATERS = ("clear",) * 3 + ("blue",) * 3 + ("green",) * 3 + ("murky",) * 2 + ("dusk",)


def demo(out: PathLike = "demo") -> Survey:
    """Render a small synthetic survey, and run `survey` on it.

    The images go to `synthetic/` in `out`, with their true boxes in `truth.json`, a COCO file.
    """
    folder = output_folder(out)
    images = folder / "synthetic"
    log.info("Rendering %d synthetic seabed images. They are not photographs.", len(_WATERS))
    samples = tuple(thread_map(lambda number: _render(number, images), range(len(_WATERS))))
    coco.write(Dataset(CLASSES, samples), images / "truth.json")
    return survey([sample.path for sample in samples], folder, synthetic=True)


def _render(number: int, folder: Path) -> Sample:
    rng = np.random.default_rng(number)
    camera = Camera(height=rng.uniform(0.8, 1.15), tilt=rng.uniform(10, 50), roll=rng.uniform(-10, 10))
    scene = render_scene(camera, WATERS[_WATERS[number]], animals=int(rng.integers(5, 13)), seed=number)
    path = folder / f"{number + 1:02}-{_WATERS[number]}.jpg"
    with atomic(path) as temporary:
        temporary.write_bytes(simplejpeg.encode_jpeg(scene.pixels, quality=90))
    return Sample(path.name, path, camera.size, scene.boxes)
