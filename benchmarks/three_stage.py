"""The whole three-stage pipeline beside stock YOLOv8n, on 1080p JPEGs.

The first model has the paper's inference path: MSRCR, YOLOv8n with ResNet-50 and CBAM at 640 pixels, and the refiner.
The second runs the branch at half the resolution.
"""

import floors
import peers
from harness import Results
from inputs import stills

import seasight

FRAMES = 400

with Results("three_stage") as results:
    source = stills("1080p", FRAMES)
    peer = peers.theirs(peers.fastest(peers.as_installed(("yolov8n",)), stills("1080p", 40)), source)
    results.add("Ultralytics YOLOv8n, seconds", peer.process)
    for branch in ("resnet50", "resnet50-half"):
        model = peers.three_stage(branch)
        peers.ours(stills("1080p", 2), model=model)  # a second use finds its compiled network
        own = peers.ours(source, model=model)
        results.add(f"{branch}: seconds", own.process)
        results.add(f"{branch}: ratio, command line", peer.process / own.process)
        results.add(f"{branch}: ratio, Python call", peer.call / own.call)
        floors.describe(results.add, branch, own.call / FRAMES, floors.floor(source, seasight.Detector(model)))
