"""`survey` as a whole process: on 1080p video, beside `detect`, and its memory. Then its false alarms on real clips.

The video is a pan across real 4K stills with sensor noise added, as H.264 at 30 frames a second. One kind has
B-frames at 20 Mbit/s; the other has none, at an action camera's 45 Mbit/s, so that every frame must be decoded.
"""

import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from unittest import mock

import av
import numpy as np
import polars as pl
from harness import DATA, SEASIGHT, Results, Timing, timed

import seasight
from seasight.media import find_sources, load_frame, resize
from seasight.media.deployments import Footage
from seasight.media.sampling import Sampling
from seasight.media.writing import write_video
from seasight.surveys.observing import Job, Observation, observe

RATE, CLIP_SECONDS = 30, 8
KINDS = {"20 Mbit/s": {"b": "20M", "bf": "3"}, "45 Mbit/s without B-frames": {"b": "45M", "bf": "0"}}


def encode(file: Path, options: dict[str, str]) -> Path:
    noise = np.random.default_rng(0).normal(0, 3, (1400, 2200, 3)).astype(np.int16)
    with av.open(str(file), "w") as container:
        stream = container.add_stream("libx264", RATE, options | {"g": "30", "preset": "veryfast"})
        stream.width, stream.height = 1920, 1080
        for still in sorted((DATA / "stills-4k").iterdir())[: CLIP_SECONDS // 2]:
            scene = resize(load_frame(still).pixels, (2240, 1260))
            for i in range(2 * RATE):
                pixels = scene[2 * i :, 4 * i :][:1080, :1920] + noise[i * 37 % 300 :, i * 91 % 280 :][:1080, :1920]
                container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels.clip(0, 255).astype(np.uint8), "rgb24")))
        container.mux(stream.encode(None))
    return file


def repeated(clip: Path, times: int) -> Path:
    file = clip.with_stem(f"{clip.stem}-{times}")
    with av.open(str(file), "w") as target:
        for turn in range(times):
            with av.open(str(clip)) as source:
                video = source.streams.video[0]
                stream = target.streams.video[0] if turn else target.add_stream_from_template(video)
                shift = round(turn * CLIP_SECONDS / video.time_base)
                for packet in (packet for packet in source.demux(video) if packet.size):
                    packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                    target.mux(packet)
    return file


def copies(folder: Path, count: int) -> Path:
    """URPC's images over and over. Each has its own time of change, or the survey would do it only once."""
    folder.mkdir()
    for i, image in enumerate(islice(cycle(sorted((DATA / "urpc/train/images").iterdir())), count)):
        os.utime(shutil.copyfile(image, folder / f"{i}.jpg"), (i, i))
    return folder


def survey(media: Path, *options: object) -> Timing:
    with tempfile.TemporaryDirectory() as out:
        return timed(SEASIGHT, "survey", media, "--out", out, *options)


def beside_detect(results: Results, name: str, media: Path, scratch: Path) -> float:
    rounds = [
        (survey(media).seconds, timed(SEASIGHT, "detect", media, "--out", scratch / "a.csv").seconds) for _ in range(3)
    ]
    own, plain = map(statistics.median, zip(*rounds, strict=True))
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
    clips = {name: encode(scratch / f"{i}.mp4", options) for i, (name, options) in enumerate(KINDS.items())}
    for name, clip in clips.items():
        seconds = beside_detect(results, f"two minutes of 1080p at {name}", repeated(clip, 15), scratch)
        results.add(f"two minutes of 1080p at {name}: times real time", 15 * CLIP_SECONDS / seconds, least=5)
    beside_detect(results, "1,000 stills", few := copies(scratch / "few", 1000), scratch)
    memory(results, "stills", survey(few), survey(copies(scratch / "many", 10_000)))
    videos = (repeated(clips["20 Mbit/s"], times) for times in (5, 42))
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
