"""`demo`: a survey of rendered images and a rendered video."""

from collections.abc import Iterator

import numpy as np
import simplejpeg

from seasight.datasets import Dataset, Sample, coco
from seasight.errors import SeasightError, log
from seasight.files import PathLike
from seasight.media import Pixels
from seasight.media.writing import write_video
from seasight.optics import WATERS, Camera, render_scene
from seasight.optics.scene import CLASSES
from seasight.outputs import OutputFolder
from seasight.parallel import thread_map
from seasight.surveys.opening import holds_survey, open_record
from seasight.surveys.record.settings import Settings
from seasight.surveys.survey import Survey
from seasight.workflows.survey import survey

_WATERS = ("clear",) * 3 + ("blue",) * 3 + ("green",) * 3 + ("murky",) * 2 + ("dusk",)
_SITES = ("Outer reef", "Harbour")
_VIDEO = "field/drift.mp4"


def demo(out: PathLike = "demo") -> Survey:
    """Render a small synthetic survey, and run `survey` on it.

    The images go to `synthetic/` in `out`, with their true boxes in `truth.json`, a COCO file. The video and a sheet of
    sites go to `field/`.
    """
    folder = OutputFolder(out)
    if holds_survey(folder.path):
        with open_record(folder.path) as record:
            if not Settings.in_force(record).synthetic:
                raise SeasightError(f"{out} holds a real survey, and the demo would add to it. Choose another --out.")
    log.info("Rendering %d synthetic seabed images and a video. They are not photographs.", len(_WATERS))
    samples = tuple(thread_map(lambda number: _render(number, folder), range(len(_WATERS))))
    with folder.file("synthetic/truth.json") as file:
        coco.write(Dataset(CLASSES, samples), file)
    with folder.file(_VIDEO) as file:
        write_video(_drift(), file)
    rows = [f"{sample.name},{_SITES[i >= len(samples) // 2]},1.5" for i, sample in enumerate(samples)]
    sheet = folder.write_text("field/sites.csv", "\n".join(["file,site,area", *rows, f"drift.mp4,{_SITES[0]},\n"]))
    result = survey(
        [*(sample.path for sample in samples), folder / _VIDEO], folder.path, metadata=sheet, synthetic=True
    )
    log.info("To check the counts yourself, run: seasight review %s", f'"{out}"' if " " in str(out) else out)
    return result


def _drift() -> Iterator[tuple[float, Pixels]]:
    """Six seconds from a camera that drifts over the seabed."""
    scene = render_scene(Camera(height=1.3, tilt=15, size=(1600, 720)), WATERS["clear"], animals=16, seed=40)
    for frame in range(90):
        yield frame / 15, np.ascontiguousarray(scene.pixels[120:660, 7 * frame : 7 * frame + 960])


def _render(number: int, folder: OutputFolder) -> Sample:
    rng = np.random.default_rng(number)
    camera = Camera(height=rng.uniform(0.8, 1.15), tilt=rng.uniform(10, 50), roll=rng.uniform(-10, 10))
    scene = render_scene(camera, WATERS[_WATERS[number]], animals=int(rng.integers(5, 13)), seed=number)
    name = f"synthetic/{number + 1:02}-{_WATERS[number]}.jpg"
    with folder.file(name) as file:
        file.write_bytes(simplejpeg.encode_jpeg(scene.pixels, quality=90))
    return Sample((folder / name).name, folder / name, camera.size, scene.boxes)
