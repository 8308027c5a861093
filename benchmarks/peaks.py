"""Whether a reviewer who follows `Survey.peaks` reaches the true MaxN, on Fish4Knowledge's clips.

The model is the annotations, spoilt: a quarter of the boxes are dropped, one frame in ten gains a stray box, and every
second clip has a rock that is taken for a fish in seven frames out of ten. The reviewer answers from the annotations.
The ranking was tuned on the clips of every second source video, with `--tuning`.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import polars as pl
from fishclef import CLIPS, SOURCES, annotations
from harness import Results

import seasight
from seasight.boxes import CORNERS, Boxes, iou
from seasight.media.video import frame_times

MOST_FRAMES, TUNING = 10, "--tuning" in sys.argv
ROCK = 10.0, 195.0, 50.0, 230.0


def spoilt(truth: pl.DataFrame, rng: np.random.Generator) -> pl.DataFrame:
    rows = [(*row, rng.uniform(0.4, 1)) for row in truth["file", "frame", *CORNERS].rows() if rng.random() >= 0.25]
    for number, clip in enumerate(truth["file"].unique().sort()):
        for frame in range(len(frame_times(CLIPS / clip))):
            if rng.random() < 0.1:
                corner = rng.uniform(0, [280, 200])
                rows.append((clip, frame, *corner, *(corner + rng.uniform(15, 40, 2)), rng.uniform(0.3, 0.9)))
            if number % 2 and rng.random() < 0.7:
                rows.append((clip, frame, *(ROCK + rng.normal(0, 0.5, 4)), rng.uniform(0.4, 0.9)))
    schema = {"file": str, "frame": int, **dict.fromkeys((*CORNERS, "score"), float)}
    return pl.DataFrame(rows, schema, orient="row").with_columns(pl.lit("fish").alias("class"))


def as_boxes(table: pl.DataFrame) -> Boxes:
    return Boxes.of(table.select(CORNERS).to_numpy(), [0] * len(table), ("fish",))


def review(survey: seasight.Survey, clip: str, truth: pl.DataFrame) -> tuple[int, int]:
    """The MaxN that the reviewer saw, and in how many frames. They reject the rock in a frame where it has a box."""
    seen = looked = 0
    while looked < MOST_FRAMES and len(peaks := survey.peaks(clip)):
        frame = peaks["frame"][0]
        fish, shown = as_boxes(truth.filter(frame=frame)), survey.frame(clip, frame).boxes
        is_rock = iou(as_boxes(shown), Boxes.of(ROCK, [0], ("fish",)))[:, 0] > 0.7
        if is_rock.any():
            survey.reject(shown.filter(is_rock)["animal"], whole_deployment=True)
        survey.check(clip, frame, fish)
        seen, looked = max(seen, len(fish)), looked + 1
    return seen, looked


with Results("peaks_tuning" if TUNING else "peaks") as results, tempfile.TemporaryDirectory() as scratch:
    truth = annotations()
    truth = truth.filter(pl.col("file").str.slice(0, 4).is_in(SOURCES[::2])) if TUNING else truth
    spoilt(truth, np.random.default_rng(int(TUNING))).write_csv(boxes := Path(scratch, "boxes.csv"))
    for fps, name in ((0, "every frame"), (5, "5 frames a second")):
        files = [CLIPS / clip for clip in truth["file"].unique()]
        survey, rows = seasight.survey(files, Path(scratch, name), boxes=boxes, fps=fps), []
        for clip, unreviewed in survey.counts["file", "count"].rows():
            own = truth.filter(file=clip)
            sampled = own.join(survey.timeline(clip, "fish"), "frame", "semi")
            true, reachable = (table["frame"].value_counts()["count"].max() or 0 for table in (own, sampled))
            rows.append((clip[:4] not in SOURCES[::2], true, reachable, unreviewed, *review(survey, clip, own)))
        clips = pl.DataFrame(rows, ["is_new", "true", "reachable", "unreviewed", "seen", "looked"], orient="row")
        results.add(f"{name}: clips", len(clips))
        results.add(f"{name}: true MaxN without review", (clips["unreviewed"] == clips["true"]).mean())
        results.add(f"{name}: true MaxN with review", (clips["seen"] == clips["true"]).mean(), least=0.9)
        results.add(f"{name}: true MaxN is in a sampled frame", (clips["reachable"] == clips["true"]).mean())
        results.add(f"{name}: frames looked at in a clip", clips["looked"].mean())
        if len(new := clips.filter("is_new")):
            results.add(f"{name}: true MaxN with review, in clips not tuned on", (new["seen"] == new["true"]).mean())
