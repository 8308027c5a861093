"""Time every feature beside its peer. Name some of the paths to run only those."""

import subprocess
import sys

from harness import HERE

PATHS = {
    "start-up": "start_up",
    "stills": "detect_stills",
    "video": "detect_video",
    "long-video": "long_video",
    "three-stage": "three_stage",
    "tiles": "tiles",
    "training": "training",
    "label": "label_speed",
    "evaluate": "evaluation_speed",
    "enhance": "enhancement",
    "survey": "survey",
    "season": "season",
    "gpu": "gpu",
}

if unknown := set(sys.argv[1:]) - PATHS.keys():
    sys.exit(f"There is no path '{min(unknown)}'. Choose from {', '.join(PATHS)}.")
missed = []
for path in sys.argv[1:] or PATHS:
    print(f"\n{path}", flush=True)
    if subprocess.run([sys.executable, HERE / f"{PATHS[path]}.py"], check=False).returncode:
        missed.append(path)
sys.exit(f"\nA target was missed, or a run failed, in: {', '.join(missed)}." if missed else 0)
