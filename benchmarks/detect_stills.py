"""`detect` with `seabed` beside Ultralytics, as installed and exported, after a check that accuracy is no lower."""

import statistics
import time
from functools import cache
from pathlib import Path

import floors
import peers
from harness import DATA, Results
from inputs import stills
from scoring import detected, scored

import seasight
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.media import load_frame

# Kind, frames, the network's height, and the targets beside Ultralytics as installed and exported.
CASES = [
    ("1080p", 1, 384, None, None),
    ("1080p", 600, 384, 4, 2.5),
    ("4K", 300, 384, 4, 2.5),
    ("camera", 60, 480, None, None),
    ("640x480", 10_000, 480, 0, 1.5),
]


@cache
def best(height: int) -> dict[str, peers.Setting]:
    source = stills("1080p" if height == 384 else "640x480", 40)
    installed = peers.fastest(peers.as_installed(), source)
    return {"as installed": installed, "exported": peers.fastest(peers.exports(height), source)}


def accuracy() -> None:
    test = seasight.read_dataset(DATA / "urpc").split("test")
    found = peers.theirs((peers.checkpoint("yolov8n"), {}), DATA / "urpc/test/images", conf=LOWEST_SCORE)
    peer = scored(test, found.found(test.classes)).stats[1]
    results.add("test mAP50, Ultralytics' YOLOv8n", peer)
    results.add("test mAP50, its weights in Seasight", detected(test, peers.as_onnx("yolov8n")).stats[1], peer - 0.01)
    results.add("test mAP50, seabed", detected(test, "seabed").stats[1], least=peer)


def compare(kind: str, count: int, height: int, *targets: float | None) -> None:
    name, source = f"{count} x {kind}", stills(kind, count)
    peers.ours(stills(kind, 2 if count > 1 else 1))  # a second use finds its compiled network
    own = peers.ours(source)
    results.add(f"{name}: Seasight, seconds", own.process)
    for (how, setting), target in zip(best(height).items(), targets, strict=True):
        if target != 0:
            peer = peers.theirs(setting, source)
            assert peer.frames == own.frames == count
            results.add(f"{name}: Ultralytics {how}, seconds", peer.process)
            results.add(f"{name}: ratio to {how}, command line", peer.process / own.process, least=target)
            results.add(f"{name}: ratio to {how}, Python call", peer.call / own.call)
    if count > 1:
        floors.describe(results.add, name, own.call / count, floors.floor(source, seasight.Detector()))
    if (kind, count) == ("1080p", 600):
        same = peers.ours(source, model=peers.as_onnx("yolov8n"))
        results.add(f"{name}: ratio to exported, with the peer's YOLOv8n", peer.process / same.process)


def latency(kind: str, height: int) -> None:
    image: Path = min(stills(kind, 1).iterdir())
    detector, pixels, seconds = seasight.Detector(), load_frame(image).pixels, []
    for _ in range(100):
        start = time.perf_counter()
        detector(pixels)
        seconds.append(time.perf_counter() - start)
    own, peer = statistics.median(seconds), peers.ask("latency", model=best(height)["exported"][0], image=image)[1]
    results.add(f"one {kind} array: Seasight, ms", 1000 * own)
    results.add(f"one {kind} array: ratio to exported", peer / own, least=1)


with Results("detect_stills") as results:
    accuracy()
    for case in CASES:
        compare(*case)
    for case in (("640x480", 480), ("1080p", 384), ("4K", 384)):
        latency(*case)
