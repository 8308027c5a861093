"""What tiling by default does: for schools of a known number, and to OzFish's own frames.

Usage: schools.py OZFISH, the folder with its `images/`, `train.json` and `valid.json`. The test split is not read.
The constants were chosen on the validation frames, a quarter of the training frames, and schools like these.
"""

import sys
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np
from harness import Results
from made_schools import fish_shapes, school

import seasight
from seasight.datasets import Sample
from seasight.detection.detector import Look
from seasight.evaluation import match, precision_recall
from seasight.media import Frame, Pixels, load_frame, map_frames, resize
from seasight.parallel import thread_map

FISH = 300
# Validation frames with few fish of their own, by what lies behind the school.
WATERS = {"open water": ("G000260_R-avi-82546.jpg", "G000133_L-avi-55835.jpg"), "reef": ("G000152_L-avi-6363.jpg",)}
SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
SCHOOLS = [(6, 3), (10, 3), (14, 3), (20, 3), (40, 2), (40, 1), (40, 0.7), (80, 0.7)]  # length, and spacing in lengths
DETECTORS = {"--tile 0": seasight.Detector("fish", tile=0), "default": seasight.Detector("fish")}


def looks(frame: Frame) -> dict[str, Look]:
    """Without tiles, and by default. A frame that the default does not tile is the same in both."""
    default = DETECTORS["default"].look(frame, alone=False)
    return {"--tile 0": DETECTORS["--tile 0"].look(frame, alone=False) if default.tile else default, "default": default}


def add_school(
    results: Results, label: str, waters: Sequence[Pixels], shapes: Sequence[np.ndarray], kind: tuple[int, float]
) -> None:
    """The count is of the boxes among the pasted fish, so that the frame's own fish are left out."""

    def counted(seed: int) -> dict[str, tuple[int, bool]]:
        pixels, truth = school(waters[seed], shapes, FISH, *kind, seed)
        low, high, found = truth.xyxy[:, :2].min(axis=0), truth.xyxy[:, 2:].max(axis=0), {}
        for how, look in looks(load_frame(pixels)).items():
            centres = (look.boxes.xyxy[:, :2] + look.boxes.xyxy[:, 2:]) / 2
            found[how] = ((low < centres) & (centres < high)).all(axis=1).sum(), bool(look.uncounted)
        return found

    runs = list(thread_map(counted, range(len(waters))))
    for how in DETECTORS:
        counts, flags = zip(*(run[how] for run in runs), strict=True)
        results.add(f"{label}, {how}: mean count of {FISH}", np.mean(counts))
        results.add(f"{label}, {how}: frames flagged, of {len(runs)}", sum(flags))


def add_real(results: Results, split: str, samples: Sequence[Sample]) -> None:
    size = DETECTORS["default"].decode_size
    seen = list(map_frames(lambda _, frame: looks(frame), samples, size, [], split))
    tiled = [(sample, own) for sample, own in seen if own["default"].tile]
    results.add(f"{split}: frames", len(seen))
    results.add(f"{split}: frames tiled", len(tiled))
    results.add(f"{split}: frames flagged", sum(bool(own["default"].uncounted) for _, own in seen))
    for which, rows in {"all frames": seen, "tiled frames": tiled}.items():
        truth, before = [sample.boxes for sample, _ in rows], None
        for how in DETECTORS if rows else ():
            found = [own[how].boxes for _, own in rows]
            precision, recall = precision_recall(match(truth, found), 0)
            errors = np.array([len(ours) - len(theirs) for ours, theirs in zip(found, truth, strict=True)])
            label, f1 = f"{split}, {which}, {how}", 2 * precision * recall / (precision + recall)
            results.add(f"{label}: precision", precision)
            results.add(f"{label}: recall", recall)
            results.add(f"{label}: F1", f1, least=before - 0.01 if before and rows is seen else None)
            results.add(f"{label}: count over the annotated", 1 + errors.sum() / sum(map(len, truth)))
            results.add(f"{label}: mean absolute error of the count", np.abs(errors).mean())
            before = f1


with Results("schools") as results:
    valid, train = (seasight.read_dataset(Path(sys.argv[1], f"{name}.json")).samples for name in ("valid", "train"))
    add_real(results, "validation", valid)
    add_real(results, "training", train)
    shapes = fish_shapes(valid)
    for (behind, files), (name, size) in product(WATERS.items(), SIZES.items()):
        waters = [resize(load_frame(Path(sys.argv[1], "images", file)).pixels, size) for file in files]
        for kind in SCHOOLS:
            add_school(results, f"{behind}, {name}, {kind[0]} px, {kind[1]:g} lengths apart", waters, shapes, kind)
