"""`survey` as a whole process: on 1080p video, beside `detect`, and its memory. Then its false alarms on real clips.

One kind of video has B-frames. The other has none, at an action camera's rate, so that every frame must be decoded.
"""

import statistics
import tempfile
from pathlib import Path

import polars as pl
from harness import DATA, SEASIGHT, Results, Timing, timed
from inputs import RATE, VIDEOS, stills, video


def survey(media: Path, *options: object) -> Timing:
    with tempfile.TemporaryDirectory() as out:
        return timed(SEASIGHT, "survey", media, "--out", out, *options)


def beside_detect(results: Results, name: str, media: Path, scratch: Path, runs: int = 1) -> float:
    detect = SEASIGHT, "detect", media, "--out", scratch / "a.csv"
    own, plain = map(
        statistics.median,
        zip(*[(survey(media, "--fps", 5).seconds, timed(*detect).seconds) for _ in range(runs)], strict=True),
    )
    results.add(f"{name}: detect, seconds", plain)
    results.add(f"{name}: survey, seconds", own)
    results.add(f"{name}: survey over detect", own / plain, most=1.3)
    return own


def memory(results: Results, name: str, small: Timing, large: Timing) -> None:
    results.add(f"{name}: megabytes at 1,000 frames", small.megabytes, most=1000)
    results.add(f"{name}: megabytes at 10,000 frames", large.megabytes, most=1000)
    results.add(f"{name}: growth", large.megabytes / small.megabytes, most=1.15)


with Results("survey") as results, tempfile.TemporaryDirectory() as folder:
    scratch = Path(folder)
    for name in VIDEOS:
        seconds = beside_detect(results, f"two minutes of 1080p at {name}", video(name, 120), scratch)
        results.add(f"two minutes of 1080p at {name}: times real time", 120 / seconds, least=5)
    beside_detect(results, "1,000 stills", stills("URPC", 1000), scratch, runs=3)
    memory(results, "stills", survey(stills("URPC", 1000)), survey(stills("URPC", 10_000)))
    videos = (video("20 Mbit/s", seconds) for seconds in (40, 336))
    memory(
        results,
        "1080p",
        *(survey(v, "--fps", 0, "--end", n / RATE) for v, n in zip(videos, (1000, 10_000), strict=True)),
    )
    for clip in sorted((DATA / "video").glob("*.mp4")):
        timed(SEASIGHT, "survey", clip, "--out", out := scratch / clip.stem, "--fps", 5)
        boxes, deployment = (pl.read_csv(out / f"{name}.csv") for name in ("detections", "deployments"))
        minutes = deployment["frames"][0] / 5 / 60
        results.add(f"{clip.stem}: boxes a minute", len(boxes) / minutes)
        results.add(
            f"{clip.stem}: confirmed tracks a minute", (boxes["track"].value_counts()["count"] >= 3).sum() / minutes
        )
        results.add(f"{clip.stem}: share of frames flagged", deployment["flagged_share"][0])
