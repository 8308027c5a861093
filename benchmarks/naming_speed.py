"""What naming costs: an answer among 50,000 animals, and the crops and vectors that a survey makes on its way.

The animals are those of `season.py`: made-up boxes and vectors, in 24 hour-long drops.
"""

import shutil
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import season
from fishclef import CLIPS
from harness import DATA, WORK, Results, made, timed
from inputs import stills, video

import seasight
from seasight.naming.crops import Chooser

DROPS, RUNS = 24, 3
FOOTAGE = {
    "URPC's 630 stills, seabed": (lambda: DATA / "urpc" / "train" / "images", "seabed"),
    "300 stills at 1080p, seabed": (partial(stills, "1080p", 300), "seabed"),
    "32 s of 1080p video, seabed": (partial(video, "45 Mbit/s without B-frames", 32), "seabed"),
    "12 of Fish4Knowledge's clips, fish": (lambda: made("inputs/some-clips", some_clips), "fish"),
    "The same, with their own boxes": (lambda: made("inputs/some-clips", some_clips), CLIPS / "boxes.csv"),
}


def some_clips(folder: Path) -> None:
    folder.mkdir()
    for clip in sorted(CLIPS.glob("*.flv"))[::5]:
        shutil.copy(clip, folder)


def surveyed(out: Path) -> None:
    drops = made("inputs/naming-drops", partial(season.blank_drops, first=0, count=DROPS))
    timed(sys.executable, season.__file__, drops, out, "fish")


def answer(survey: seasight.Survey, animals: list[str]) -> float:
    """The seconds from an answer to every animal's new suggestion."""
    start = time.perf_counter()
    survey.name(animals, f"species {species_of(animals[0])}")
    survey.suggestions()
    return time.perf_counter() - start


def species_of(animal: str) -> int:
    return int(animal.split("-")[2]) % season.SPECIES


def answers(results: Results, out: Path) -> None:
    survey = seasight.read_survey(out)
    results.add("the first question, seconds", season.seconds(lambda _: survey.to_name(1), runs=1))
    results.add("animals", survey.naming_progress()["unnamed"], least=50_000)
    for stage in ("the first 60 answers", "after 2,000 names"):
        updates, questions = [], []
        for _ in range(60):
            start = time.perf_counter()
            asked = survey.to_name(1)["animal"].to_list()
            questions.append(time.perf_counter() - start)
            updates.append(answer(survey, asked))
        results.add(
            f"{stage}: from an answer to all the suggestions, median seconds", statistics.median(updates), most=0.3
        )
        results.add(f"{stage}: the same, the slowest", max(updates))
        results.add(f"{stage}: and then the next question, median seconds", statistics.median(questions))
        if stage.startswith("the first"):
            open_ones = survey.suggestions().sample(2000, seed=0)["animal"].to_list()
            kinds = [[each for each in open_ones if species_of(each) == kind] for kind in range(season.SPECIES)]
            spent = sum(answer(survey, own) for own in kinds if own)
            results.add("naming 100 animals at once, seconds", spent / len(open_ones) * 100)
    results.add("writing all the tables, seconds", season.seconds(lambda _: survey.write(), runs=1))
    answer(survey, survey.to_name(1)["animal"].to_list())
    results.add("writing them after one more answer, seconds", season.seconds(lambda _: survey.write(), runs=1))


def overhead(results: Results, scratch: Path) -> None:
    """Whole processes take turns. One without crops has the same frames and boxes, and chooses none."""
    for label, (footage, model) in FOOTAGE.items():
        seconds: dict[str, list[float]] = {"with": [], "without": []}
        for _ in range(RUNS):
            for kind, own in seconds.items():
                shutil.rmtree(out := scratch / "timed", ignore_errors=True)
                own.append(timed(sys.executable, __file__, footage(), out, model, kind).seconds)
        with_crops, without = (statistics.median(own) for own in seconds.values())
        results.add(f"{label}: animals", len(seasight.read_survey(out).animals()))
        results.add(f"{label}: seconds without crops", without)
        results.add(f"{label}: the share that crops and vectors add", with_crops / without - 1, most=0.25)


if __name__ == "__main__" and sys.argv[1:]:
    if sys.argv[4] == "without":
        Chooser.__call__ = lambda *_: []
    option = "boxes" if sys.argv[3].endswith(".csv") else "model"
    seasight.survey(sys.argv[1], sys.argv[2], load=False, **{option: sys.argv[3]})
elif __name__ == "__main__":
    folder = made("inputs/naming", surveyed)
    with Results("naming_speed") as found, tempfile.TemporaryDirectory(dir=WORK) as work:
        answers(found, shutil.copytree(folder, Path(work, "copy")))
        overhead(found, Path(work))
