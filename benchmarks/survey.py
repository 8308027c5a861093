"""`survey` as a whole process: on 1080p video, beside `detect`, and its memory. Then its false alarms on real clips.

One kind of video has B-frames. The other has none, at an action camera's rate, so that every frame must be decoded.
"""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

import numpy as np
import polars as pl
from harness import DATA, SEASIGHT, Results, Timing, timed
from inputs import RATE, VIDEOS, stills, video

import seasight
from seasight.media import find_sources
from seasight.media.deployments import Footage
from seasight.media.sampling import Sampling
from seasight.media.writing import write_video
from seasight.surveys.observing import Job, Observation, observe


def survey(media: Path, *options: object) -> Timing:
    with tempfile.TemporaryDirectory() as out:
        return timed(SEASIGHT, "survey", media, "--out", out, *options)


def beside_detect(results: Results, name: str, media: Path, scratch: Path) -> float:
    own, plain = survey(media).seconds, timed(SEASIGHT, "detect", media, "--out", scratch / "a.csv").seconds
    results.add(f"{name}: detect, seconds", plain)
    results.add(f"{name}: survey, seconds", own)
    results.add(f"{name}: survey over detect", own / plain, most=1.5)
    return own


def memory(results: Results, name: str, small: Timing, large: Timing) -> None:
    results.add(f"{name}: megabytes at 1,000 frames", small.megabytes, most=1000)
    results.add(f"{name}: megabytes at 10,000 frames", large.megabytes, most=1000)
    results.add(f"{name}: growth", large.megabytes / small.megabytes, most=1.15)


def large_report(results: Results, scratch: Path) -> None:
    """Tables and report for ten deployments of 10,000 frames. A real clip's results stand in for detecting."""
    real = Footage(find_sources(min((DATA / "video").glob("*.mp4"))), Sampling()).chapters[0]
    replay = [e for e in observe([Job.of(real, "")], seasight.Detector(), 960) if isinstance(e, Observation)]

    def replayed(jobs: list[Job], *_: object) -> Iterator[Observation]:
        for job in jobs:
            yield from (replay[i % len(replay)]._replace(key=job.key, frame=i, time=i / 5) for i in range(10_000))

    (folder := scratch / "season").mkdir()
    for i in range(10):
        write_video(((n / 5, np.full((36, 48, 3), i, np.uint8)) for n in range(10_000)), folder / f"{i}.mp4")
    with mock.patch("seasight.workflows.survey.observe", replayed):
        start = time.perf_counter()
        report = seasight.survey(folder, scratch / "season-out", load=False).report
    results.add("100,000 frames: journal, tracks, tables and report, seconds", time.perf_counter() - start)
    results.add("100,000 frames: report, megabytes", report.stat().st_size / 1e6)


with Results("survey") as results, tempfile.TemporaryDirectory() as folder:
    scratch = Path(folder)
    for name in VIDEOS:
        seconds = beside_detect(results, f"two minutes of 1080p at {name}", video(name, 120), scratch)
        results.add(f"two minutes of 1080p at {name}: times real time", 120 / seconds, least=5)
    beside_detect(results, "1,000 stills", stills("URPC", 1000), scratch)
    memory(results, "stills", survey(stills("URPC", 1000)), survey(stills("URPC", 10_000)))
    videos = (video("20 Mbit/s", seconds) for seconds in (40, 336))
    memory(
        results,
        "1080p",
        *(survey(v, "--fps", 0, "--end", n / RATE) for v, n in zip(videos, (1000, 10_000), strict=True)),
    )
    large_report(results, scratch)
    for clip in sorted((DATA / "video").glob("*.mp4")):
        timed(SEASIGHT, "survey", clip, "--out", out := scratch / clip.stem)
        boxes, deployment = (pl.read_csv(out / f"{name}.csv") for name in ("detections", "deployments"))
        minutes = deployment["frames"][0] / 5 / 60
        results.add(f"{clip.stem}: boxes a minute", len(boxes) / minutes)
        results.add(
            f"{clip.stem}: confirmed tracks a minute", (boxes["track"].value_counts()["count"] >= 3).sum() / minutes
        )
        results.add(f"{clip.stem}: share of frames flagged", deployment["flagged_share"][0])
