"""`label` beside a direct, sequential transcription of the paper, as whole processes on plain JPEGs."""

import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from harness import DATA, HERE, SEASIGHT, Results, timed

from seasight.media import image_size

FRAMES = {"1080p": 600, "4K": 200}
TARGETS = {"paper": 6, "default": 30}

with Results("label_speed") as results, tempfile.TemporaryDirectory() as scratch:
    files = {
        "1080p": [f for f in sorted((DATA / "domain-reference/images").iterdir()) if image_size(f) == (1920, 1080)],
        "4K": sorted((DATA / "stills-4k").iterdir()),
    }
    totals = dict.fromkeys(("transcription", *TARGETS), 0.0)
    for name, count in FRAMES.items():
        folder = Path(scratch, name)
        folder.mkdir()
        for i, file in enumerate(islice(cycle(files[name]), count)):
            (folder / f"{i:04}.jpg").symlink_to(file)
        peer = timed(sys.executable, HERE / "transcription.py", folder).seconds
        results.add(f"{count} {name} frames, transcription, ms per frame", 1000 * peer / count)
        totals["transcription"] += peer
        for scheme, target in TARGETS.items():
            own = timed(
                SEASIGHT, "label", folder, "--out", Path(scratch, "labels.csv"), "--scheme", scheme, runs=3
            ).seconds
            results.add(f"{count} {name} frames, {scheme}, ms per frame", 1000 * own / count)
            results.add(f"{count} {name} frames, {scheme}, ratio", peer / own, least=target)
            totals[scheme] += own
    for scheme, target in TARGETS.items():
        results.add(f"all frames, {scheme}, ratio", totals["transcription"] / totals[scheme], least=target)
