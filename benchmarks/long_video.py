"""The whole of `survey --model fish` on GoPro-like video, beside Ultralytics' fastest OpenVINO export.

The peer only detects, at 640 × 384. It is untrained, so it has no boxes to suppress, which
favours it. Each of Seasight's figures is the mean of a run before the peer's and one after it.
"""

import json
import statistics
import sys
import tempfile
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import peers
from gopro import Coding, key_frame_share, long_video
from harness import SEASIGHT, Results, timed
from inputs import stills

from seasight.media.sampling import DEFAULT_FPS
from seasight.media.video import video_length

_API = """
import json, sys, time
from seasight import survey
start = time.perf_counter()
survey(sys.argv[1], sys.argv[2], model="fish", fps=json.loads(sys.argv[3]))
print(time.perf_counter() - start)
"""


class Case(NamedTuple):
    coding: Coding
    seconds: int
    fps: int | None = None
    least: float | None = None
    slowed: Fraction = Fraction(1)


EVERY_30 = Coding(key_interval=30)
CASES = {
    "1080p, a key frame every 10": Case(Coding(), 300, least=3.5),
    "1080p, a key frame every 30, --fps 1": Case(EVERY_30, 300, fps=1, least=6),
    "the same at 29.97 frames a second": Case(EVERY_30, 48, fps=1, slowed=Fraction(1001, 1000)),
    "4K HEVC at 60, a key frame every 10": Case(Coding("libx265", (3840, 2160), 60, 100, 10, clip_seconds=4), 20),
}


def compare(results: Results, name: str, case: Case, peer: peers.Setting) -> None:
    video = long_video(case.coding, case.seconds, case.slowed)
    seconds = video_length(video)[0]
    with tempfile.TemporaryDirectory() as out:
        options = ("--fps", case.fps) if case.fps else ()
        command = timed(SEASIGHT, "survey", video, "--out", Path(out, "a"), "--model", "fish", *options)
        theirs = peers.theirs(peer, video, vid_stride=round(case.coding.rate / (case.fps or DEFAULT_FPS)))
        call = timed(sys.executable, "-c", _API, video, Path(out, "b"), json.dumps(case.fps))
    own = statistics.mean([command.seconds, call.seconds])
    results.add(f"{name}: seconds of video", seconds)
    results.add(f"{name}: key frames' share of the bits", key_frame_share(video))
    results.add(f"{name}: Seasight, times real time", seconds / own)
    results.add(f"{name}: Seasight, megabytes", command.megabytes)
    results.add(f"{name}: Ultralytics, times real time", seconds / theirs.process)
    results.add(f"{name}: ratio, whole process", theirs.process / own, least=case.least)
    results.add(f"{name}: ratio, Python call", theirs.call / float(call.output.split()[-1]))


if __name__ == "__main__":
    with Results("long_video") as results:
        fastest = peers.fastest(peers.exports(384, ("yolov8n-untrained", "yolo26n")), stills("1080p", 40))
        for name, case in CASES.items():
            compare(results, name, case, fastest)
