"""What 8 bits, the refiner and exporting do to the three-stage models that `three_stage.py` times."""

import peers
from harness import DATA, Results
from scoring import detected, pytorch_pipeline, scored

import seasight
from seasight.detection.models import open_folder
from seasight.evaluation.metrics import LOWEST_SCORE

with Results("three_stage_accuracy") as results:
    test = seasight.read_dataset(DATA / "urpc").split("test")
    for branch in ("resnet50", "resnet50-half"):
        model = peers.three_stage(branch)
        manifest = seasight.Detector(model).manifest
        int8, refiner = (manifest.training.trials[name] for name in ("int8", "refiner"))
        results.add(f"{branch}: validation mAP50 lost to 8 bits", int8.before - int8.after, most=0.01)
        results.add(f"{branch}: validation mAP50 gained by the refiner", refiner.after - refiner.before)
        results.add(f"{branch}: the refiner's trees", manifest.refiner.trees)
        exported, pytorch = (
            scored(test, [pipeline(sample.load(), LOWEST_SCORE, alone=True) for sample in test.samples]).stats[1]
            for pipeline in (open_folder(model, manifest.model_copy(update={"int8": False})), pytorch_pipeline(model))
        )
        results.add(f"{branch}: test mAP50, PyTorch", pytorch)
        results.add(f"{branch}: test mAP50, exported", exported)
        results.add(f"{branch}: test mAP50, difference", abs(exported - pytorch), most=0.005)
        results.add(f"{branch}: test mAP50, as timed", detected(test, model).stats[1])
