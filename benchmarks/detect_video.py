"""`detect` on 1080p video at 5 frames a second, beside Ultralytics at the same stride."""

import floors
import peers
from harness import Results
from inputs import RATE, VIDEOS, stills, video

import seasight
from seasight.media.sampling import DEFAULT_FPS

with Results("detect_video") as results:
    sample = stills("1080p", 40)
    best = {
        "as installed": peers.fastest(peers.as_installed(), sample),
        "exported": peers.fastest(peers.exports(384), sample),
    }
    for kind in VIDEOS:
        source = video(kind, 64)
        own = peers.ours(source)
        results.add(f"{kind}: Seasight, seconds", own.process)
        for how, setting in best.items():
            peer = peers.theirs(setting, source, vid_stride=round(RATE / DEFAULT_FPS))
            assert peer.frames == own.frames
            results.add(f"{kind}: Ultralytics {how}, seconds", peer.process)
            results.add(f"{kind}: ratio to {how}, command line", peer.process / own.process, least=2)
            results.add(f"{kind}: ratio to {how}, Python call", peer.call / own.call)
        floors.describe(results.add, kind, own.call / own.frames, floors.floor(video(kind, 32), seasight.Detector()))
