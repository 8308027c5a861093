"""`evaluate` at the paper's size and at ten times that, beside pycocotools' one overall figure, as whole processes."""

import sys
import tempfile
from pathlib import Path

from harness import SEASIGHT, Results, timed

# Made in a process of its own, whose memory then does not count towards the others' peaks.
MAKE = """
import sys; from pathlib import Path; sys.path.insert(0, sys.argv[1])
from simulation import World, simulate, write_survey
survey = simulate(World(murk=0.5, objects=9.04, false_boxes=37.2), int(sys.argv[3]), seed=1)
write_survey(survey, Path(sys.argv[2]))
print(sum(map(len, survey.truths)), sum(map(len, survey.models[0])))
"""
PEER = """
import sys; from pycocotools.coco import COCO; from pycocotools.cocoeval import COCOeval
truth = COCO(sys.argv[1]); run = COCOeval(truth, truth.loadRes(sys.argv[2]), "bbox")
run.evaluate(); run.accumulate(); run.summarize(); print(run.stats[0])
"""


def evaluation(folder: Path, images: int, runs: int) -> tuple[float, float]:
    objects, detections = timed(sys.executable, "-c", MAKE, Path(__file__).parent, folder, images).output.split()
    inputs = folder / "truth.json", "--predictions", folder / "model0.json", "--labels", folder / "labels.csv"
    run = timed(SEASIGHT, "evaluate", *inputs, "--out", folder / "out", runs=runs)
    results.add(f"{images} images, {objects} objects, {detections} detections, seconds", run.seconds)
    return run.seconds, run.megabytes


with Results("evaluation_speed") as results, tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    seconds, megabytes = evaluation(folder, 12_050, runs=3)
    results.add("peak MB", megabytes, most=2000)
    peer = timed(sys.executable, "-c", PEER, folder / "truth.json", folder / "model0.json")
    results.add("pycocotools, seconds", peer.seconds)
    results.add("ratio", peer.seconds / seconds, least=2)
    row = next(line for line in (folder / "out/metrics.csv").read_text().splitlines() if ",map50_95," in line)
    results.add("difference in mAP50-95", abs(float(row.split(",")[4]) - float(peer.output.split()[-1])), most=1e-6)
    large_seconds, large_megabytes = evaluation(folder, 120_500, runs=1)
    results.add("time at ten times the size, times", large_seconds / seconds, most=12)
    results.add("memory at ten times the size, times", large_megabytes / megabytes, most=12)
