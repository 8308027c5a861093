"""Fish at a site that was not learnt from: luderick in seagrass, by pycocotools.

Usage: new_site.py OUT, the folder that `recipes/fish.py` wrote. Its first two runs never saw luderick.
"""

import sys
from pathlib import Path

from harness import DATA, Results
from scoring import scored

import seasight
from seasight.evaluation.metrics import LOWEST_SCORE

MODELS = {  # and the least AP50
    "the first run": (Path(sys.argv[1], "first"), None),
    "the second run, with --new-sites": (Path(sys.argv[1], "second"), 0.7),
    "reef": ("reef", None),
}

with Results("new_site") as results:
    truth = seasight.read_dataset(DATA / "fish/luderick")
    truth = truth.renamed({truth.classes[0]: "fish"})
    for name, (model, least) in MODELS.items():
        found = seasight.detect([sample.path for sample in truth.samples], model=model, conf=LOWEST_SCORE)
        boxes = [sample.boxes.with_classes(truth.classes) for sample in found.samples]
        results.add(f"{name}: AP50", scored(truth, boxes).stats[1], least=least)
        counted = (seasight.Boxes.joined(boxes).score >= seasight.Detector(model).conf).sum()
        results.add(f"{name}: boxes over annotated fish", counted / sum(len(each.boxes) for each in truth.samples))
