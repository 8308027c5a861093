"""Ten minutes of `seasight train` with no other option, timed as a whole process, then scored on the test split.

Name a folder to keep the models in.
"""

import sys
import tempfile
from pathlib import Path

from harness import DATA, SEASIGHT, Results, timed
from scoring import detected

import seasight

with Results("default_preset") as results, tempfile.TemporaryDirectory() as scratch:
    for name, target in (("suim", 0.52), ("urpc", 0.62)):
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch, name)
        run = timed(SEASIGHT, "train", DATA / name, "--out", folder, "--minutes", 10, "--device", "cpu")
        print(run.output, flush=True)
        test, model = (
            detected(seasight.read_dataset(DATA / name).split("test"), folder),
            seasight.Detector(folder).manifest,
        )
        results.add(f"{name}, seconds", run.seconds, most=600)
        results.add(f"{name}, peak megabytes", run.megabytes)
        results.add(f"{name}, test mAP50", test.stats[1], least=target)
        results.add(f"{name}, test mAP50-95", test.stats[0])
        results.add(f"{name}, validation mAP50", model.validation.map50)
        results.add(f"{name}, image size", model.image_size)
        results.add(f"{name}, images per second", model.speed.images_per_second)
