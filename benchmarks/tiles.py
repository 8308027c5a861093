"""Tiled detection on 4K frames beside SAHI: the same YOLOv8n, 32 tiles of 640 pixels, and the whole frame."""

import floors
import peers
from harness import Results
from inputs import stills

import seasight
from seasight.evaluation import match, precision_recall
from seasight.media import Frame, load_frame

TILE, FRAMES, VIEWS = 640, 12, 32 + 0.6

with Results("tiles") as results:
    source, model = stills("4K", FRAMES), peers.as_onnx("yolov8n")
    own, detector = peers.ours(source, model=model, tile=TILE), seasight.Detector(model)
    results.add("Seasight, seconds", own.process)
    settings = {
        "as installed": peers.fastest(peers.as_installed(("yolov8n",)), stills("640x480", 40)),
        "exported": (peers.exported("yolov8n", TILE, 32), {"batch": 1}),
    }
    runs = {how: peers.theirs(setting, source, "sliced", tile=TILE) for how, setting in settings.items()}
    for how, peer in runs.items():
        results.add(f"SAHI {how}, seconds", peer.process)
        results.add(f"ratio to {how}, command line", peer.process / own.process)
        results.add(f"ratio to {how}, Python call", peer.call / own.call)
    found = [sample.boxes for sample in seasight.detect(source, model=model, tile=TILE, conf=0.1).samples]
    sure = [boxes[boxes.score >= 0.5] for boxes in runs["as installed"].found(detector.classes)]
    results.add("share of SAHI's boxes from 0.5 that Seasight finds", precision_recall(match(sure, found), 0)[1])
    tile = Frame(load_frame(min(source.iterdir())).pixels[:TILE, :TILE], (TILE, TILE))
    least = floors.per_item(load_frame, source.iterdir()), VIEWS * floors.network_seconds(detector, tile)
    floors.describe(results.add, "a frame", own.call / FRAMES, least)
    results.add("with seabed, seconds", peers.ours(source, tile=TILE).process)
