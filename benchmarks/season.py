"""A season of 200 hour-long drops in one survey: opening it, editing it, adding a drop, memory, and growth.

Detecting 3.6 million frames would take a day, so the season's drops are blank video, and made-up boxes stand in for the
detector: six animals in every frame, each replaced after ten seconds. The drop that is added last is detected for real.
"""

import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from unittest import mock

import numpy as np
import simplejpeg
from harness import DATA, SEASIGHT, WORK, Results, made, timed
from inputs import repeat

import seasight
from seasight import Boxes
from seasight.domains.conditions import SURVEY_MEASUREMENTS, conditions
from seasight.media import load_frame, resize
from seasight.media.writing import write_video
from seasight.naming.packing import DIMENSIONS, as_bytes
from seasight.naming.vectors import Crop
from seasight.surveys.observing import Event, Finished, Job, Observation

DROPS, FPS, FRAMES, ANIMALS = 200, 5, 18_000, 6
CLIP_FRAMES = 40  # eight seconds, which `repeat` lays end to end
STILL = min((DATA / "stills-4k").iterdir())
SPECIES = 20
LOOKS = np.random.default_rng(0).normal(size=(SPECIES, DIMENSIONS))
PICTURE = simplejpeg.encode_jpeg(resize(load_frame(STILL).pixels[900:1200, 1500:1800], (80, 80)), 80)


def an_hour(name: str, picture: Callable[[int], np.ndarray]) -> Path:
    frames = ((i / FPS, np.ascontiguousarray(picture(i))) for i in range(CLIP_FRAMES))
    clip = made(f"inputs/{name}-clip.mp4", partial(write_video, frames))
    return made(f"inputs/{name}-hour.mp4", partial(repeat, clip, FRAMES // CLIP_FRAMES))


def blank_drops(folder: Path, first: int, count: int) -> Path:
    hour = an_hour("blank", lambda _: np.full((36, 64, 3), 90, np.uint8)).read_bytes()
    folder.mkdir()
    for number in range(first, first + count):
        (folder / f"{number:03}.mp4").write_bytes(hour + b"\0\0\0\x0cfree" + number.to_bytes(4))
    return folder


def made_up(jobs: Iterable[Job], detector: seasight.Detector) -> Iterator[Event]:
    values = conditions(load_frame(STILL).at(960))
    usual = np.array([values[name] for name in SURVEY_MEASUREMENTS])
    for job in jobs:
        rng = np.random.default_rng(job.analysis)
        measured = (usual * rng.uniform(0.95, 1.05, (FRAMES, len(usual)))).tolist()
        for frame in range(FRAMES):
            if not frame % 50:
                start, speed = rng.uniform(300, 800, (ANIMALS, 2)), rng.uniform(-5, 5, (ANIMALS, 2))
                classes = rng.integers(0, len(detector.classes), ANIMALS)
                looks = LOOKS[start[:, 0].astype(int) % SPECIES] + rng.normal(0, 1, (ANIMALS, DIMENSIONS))
            corners = np.tile(start + speed * (frame % 50), 2) + np.array([0, 0, 60, 40])
            boxes = Boxes.of(corners.round(2), classes, detector.classes, rng.uniform(0.5, 1, ANIMALS).round(6))
            crops = made_up_crops(looks, frame % 50, rng)
            yield Observation(job.analysis, frame, frame / FPS, (1920, 1080), measured[frame], boxes, None, crops)
        yield Finished(job.analysis)


def made_up_crops(looks: np.ndarray, sighting: int, rng: np.random.Generator) -> list[Crop]:
    """Six vectors of each animal, scattered around its looks, and one picture's worth of bytes."""
    if sighting + 1 not in {1, 2, 4, 8, 16, 32}:
        return []
    vectors = as_bytes(looks + rng.normal(0, 0.5, looks.shape))
    return [Crop(box, 50, vector.tobytes(), None if sighting else PICTURE) for box, vector in enumerate(vectors)]


def seconds(action: Callable[[int], object], runs: int = 9) -> float:
    times = []
    for run in range(runs):
        start = time.perf_counter()
        action(run)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def edits(results: Results, out: Path) -> None:
    survey, box = seasight.read_survey(out), Boxes.of([10, 10, 50, 50], [0], ("echinus",))
    with (out / "detections.csv").open() as table:
        column = next(table).split(",").index("animal")
        animals = list(dict.fromkeys(next(table).split(",")[column] for _ in range(2000)))
    results.add("opening, seconds", seconds(lambda _: seasight.read_survey(out)), most=0.2)
    results.add("checking a frame, seconds", seconds(lambda i: survey.check("009.mp4", FRAMES // 2 + i, box)), most=0.2)
    results.add("naming an animal, seconds", seconds(lambda i: survey.name([animals[i]], "cod")), most=0.2)
    results.add("rejecting an animal, seconds", seconds(lambda i: survey.reject([animals[-i - 1]])), most=0.2)
    results.add("undoing, seconds", seconds(lambda _: survey.undo()), most=0.2)
    results.add("writing the tables after those edits, seconds", seconds(lambda _: survey.write(), runs=1))


def main(results: Results, scratch: Path) -> None:
    stand_in = sys.executable, __file__
    tenth = timed(*stand_in, blank_drops(scratch / "few", 0, DROPS // 10), scratch / "tenth")
    whole = timed(*stand_in, blank_drops(scratch / "all", 0, DROPS), out := scratch / "season")
    for name, timing in (("20 drops", tenth), ("200 drops", whole)):
        results.add(f"{name}: storing, tracks, tables and report, seconds", timing.seconds)
        results.add(f"{name}: megabytes of memory", timing.megabytes, most=1000)
    results.add("200 drops over 20, for each drop", whole.seconds / tenth.seconds / 10, most=1.15)
    for name in ("survey.sqlite", "detections.csv", "domains.csv", "report.html"):
        results.add(f"200 drops: {name}, megabytes", (out / name).stat().st_size / 1e6)
    shutil.rmtree(scratch / "all")  # the season's drives are unplugged from here on
    edits(results, out)
    scene = resize(load_frame(STILL).pixels, (720, 406))
    real = an_hour("seabed", lambda i: scene[i : i + 360, 2 * i : 2 * i + 640])
    alone, added = (timed(SEASIGHT, "survey", real, "--out", folder) for folder in (scratch / "alone", out))
    results.add("an hour of 640 x 360, detected: alone, seconds", alone.seconds)
    results.add("an hour of 640 x 360, detected: added to the season, seconds", added.seconds)
    results.add("added over alone", added.seconds / alone.seconds, most=2)
    results.add("added to the season: megabytes of memory", added.megabytes, most=1000)
    one = blank_drops(scratch / "one", DROPS, 1)
    results.add("a drop without detecting: alone, seconds", timed(*stand_in, one, scratch / "one-alone").seconds)
    results.add("a drop without detecting: added to the season, seconds", timed(*stand_in, one, out).seconds)


if __name__ == "__main__" and sys.argv[1:]:
    with mock.patch("seasight.surveys.running.observe", made_up):
        seasight.survey(sys.argv[1], sys.argv[2], model=next(iter(sys.argv[3:]), None), load=False)
elif __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    with Results("season") as results, tempfile.TemporaryDirectory(dir=WORK) as folder:
        main(results, Path(folder))
