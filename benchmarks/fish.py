"""`fish` on OzFish's test deployments, by pycocotools; and its network's cost beside YOLOv8n's OpenVINO exports.

Usage: fish.py OZFISH. The peer is untrained, since its weights do not change its time. Both networks are run in the
same way, a frame on each core, in rounds that take turns.
"""

import sys
from pathlib import Path

import numpy as np
import peers
from floors import run_seconds
from harness import Results
from scoring import scored

import seasight
from seasight.detection.cpu import CpuNetwork
from seasight.detection.letterbox import letterbox
from seasight.evaluation.metrics import LOWEST_SCORE

MOST_BOXES = 300  # some frames hold over a hundred fish
EXPORTS = {  # the input's height, the bits, and the most that `fish` may cost beside it
    "640 × 640, as by default": (640, 32, 1),
    "640 × 384": (384, 32, 1),
    "640 × 384, in 8 bits": (384, 8, None),
}

with Results("fish") as results:
    test, fish = seasight.read_dataset(sys.argv[1]).split("test"), seasight.Detector("fish")
    paths = [sample.path for sample in test.samples]
    found = {sample.path: sample.boxes for sample in seasight.detect(paths, model="fish", conf=LOWEST_SCORE).samples}
    results.add("OzFish test: AP50", scored(test, [found[path] for path in paths], MOST_BOXES).stats[1], least=0.68)
    counted, annotated = len(seasight.detect(paths, model="fish").table), sum(len(s.boxes) for s in test.samples)
    results.add("OzFish test: count over the annotated", counted / annotated, least=0.85, most=1.15)

    frame = test.samples[0].load()
    runs = {"fish": (fish.pipeline.network, fish.pipeline.view(frame).pixels)}
    for name, (height, bits, _) in EXPORTS.items():
        network = CpuNetwork(next(Path(peers.exported("yolov8n-untrained", height, bits)).glob("*.xml")))
        runs[name] = network, letterbox(frame, 640, network.canvas).pixels
    own, *others = np.min([[run_seconds(*run) for run in runs.values()] for _ in range(3)], axis=0)
    results.add("the network, ms a frame", 1000 * own)
    for (name, (*_, most)), seconds in zip(EXPORTS.items(), others, strict=True):
        results.add(f"over YOLOv8n at {name}", own / seconds, most=most)
