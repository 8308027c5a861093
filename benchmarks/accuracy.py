"""The bundled model on the URPC test split, by pycocotools at its own defaults, exported and in PyTorch."""

from dataclasses import replace

from harness import DATA, Results
from scoring import pytorch_pipeline, scored

import seasight
from seasight.evaluation.metrics import LOWEST_SCORE

with Results("accuracy") as results:
    test = seasight.read_dataset(DATA / "urpc").split("test")
    detections = seasight.detect([sample.path for sample in test.samples], conf=LOWEST_SCORE)
    exported = scored(test, [sample.boxes for sample in detections.samples])
    find = pytorch_pipeline("seabed")
    pytorch = scored(test, [find(sample.load(), LOWEST_SCORE, alone=True) for sample in test.samples])
    results.add("mAP50, exported", exported.stats[1], least=0.5)
    results.add("mAP50-95, exported", exported.stats[0])
    results.add("mAP50, PyTorch", pytorch.stats[1])
    results.add("mAP50, difference", abs(exported.stats[1] - pytorch.stats[1]), most=0.005)
    urpc = seasight.read_dataset(DATA / "urpc")
    twins = seasight.check(urpc).duplicates.filter(first_split="train", second_split="test")["second"].to_list()
    clean = [i for i, sample in enumerate(test.samples) if sample.name not in twins]
    rest = scored(
        replace(test, samples=tuple(test.samples[i] for i in clean)), [detections.samples[i].boxes for i in clean]
    )
    results.add(f"mAP50, exported, on the {len(clean)} images without a twin in train", rest.stats[1])
    for position, name in enumerate(test.classes):
        results.add(f"AP50, {name}", exported.eval["precision"][0, :, position, 0, 2].mean())
