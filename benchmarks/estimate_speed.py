"""`sample` and `estimate` on a million frames of video, with `season.py`'s made-up boxes: six in every frame."""

import shutil
import sys
import tempfile
from pathlib import Path

import season
from harness import WORK, Results, made, timed
from season import blank_drops, seconds

import seasight

DROPS = 56


def surveyed(out: Path) -> None:
    drops = blank_drops(out.with_name("drops"), 0, DROPS)
    (sheet := out.with_name("sheet.csv")).write_text(
        "file,site\n" + "".join(f"{n:03}.mp4,{n % 4}\n" for n in range(DROPS))
    )
    timed(sys.executable, season.__file__, drops, out)
    seasight.survey(out=out, metadata=sheet, load=False)


with Results("estimate_speed") as results, tempfile.TemporaryDirectory(dir=WORK.parent) as scratch:
    survey = seasight.read_survey(shutil.copytree(made("inputs/million", surveyed), Path(scratch, "out")))
    survey.to_check()  # a survey from another release first has its tables written
    results.add("frames", DROPS * season.FRAMES)
    results.add("sample, seconds", seconds(lambda run: survey.sample(20, seed=run), runs=5), most=2)
    for file, frame in survey.to_check().rows():
        survey.check(file, frame, seasight.Boxes.of([[9, 9, 50, 50]] * (frame % 4), [0] * (frame % 4), ("echinus",)))
    results.add("estimate, seconds", seconds(lambda _: survey.estimate(), runs=5), most=2)
    results.add("estimate by site, seconds", seconds(lambda _: survey.estimate("site"), runs=5), most=2)
    results.add("difference, seconds", seconds(lambda _: survey.difference("site"), runs=3))
    for call in ("sample(40)", "estimate()"):
        timing = timed(
            sys.executable, "-c", f"import seasight; seasight.read_survey(r'{survey.folder}').{call}", runs=3
        )
        results.add(f"{call} in a new process, seconds", timing.seconds, most=2)
