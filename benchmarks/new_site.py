"""The bundled models that find fish, at a site that neither has learnt from: luderick in seagrass, by pycocotools."""

from harness import DATA, Results
from scoring import scored

import seasight
from seasight.evaluation.metrics import LOWEST_SCORE

with Results("new_site") as results:
    truth = seasight.read_dataset(DATA / "fish/luderick")
    truth = truth.renamed({truth.classes[0]: "fish"})
    for model, least in (("fish", 0.7), ("reef", None)):
        found = seasight.detect([sample.path for sample in truth.samples], model=model, conf=LOWEST_SCORE)
        boxes = [sample.boxes.with_classes(truth.classes) for sample in found.samples]
        results.add(f"{model}: AP50", scored(truth, boxes).stats[1], least=least)
        counted = (seasight.Boxes.joined(boxes).score >= seasight.Detector(model).conf).sum()
        results.add(f"{model}: boxes over annotated fish", counted / sum(len(each.boxes) for each in truth.samples))
