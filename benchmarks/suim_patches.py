"""How far a score on SUIM depends on the smallest mask patch that counts as an object.

The model and its boxes are the same in every row. Only the truth changes.
"""

import math
from dataclasses import replace

import numpy as np
from harness import DATA, Results
from scoring import scored

import seasight
from seasight.boxes import iou
from seasight.datasets.masks import MIN_PIXELS, boxes_in_mask
from seasight.datasets.palettes import Suim
from seasight.evaluation.metrics import LOWEST_SCORE

LEAST_PATCHES = {"1 pixel": (1, 0), f"{MIN_PIXELS} pixels": (MIN_PIXELS, 0)}  # in pixels, and as a share of the frame
LEAST_PATCHES |= {f"{share:.1%} of the frame": (0, share) for share in (0.001, 0.01, 0.05)}

with Results("suim_patches") as results:
    test = seasight.read_dataset(DATA / "suim").split("test")
    masks = {mask.stem: mask for mask in (DATA / "suim/TEST/masks").iterdir()}
    detected = seasight.detect([sample.path for sample in test.samples], model="reef", conf=LOWEST_SCORE)
    found = [sample.boxes for sample in detected.samples]
    for name, (pixels, share) in LEAST_PATCHES.items():
        dropped, ignored = [], []
        for sample in test.samples:
            mask = masks[sample.path.stem]
            every = boxes_in_mask(mask, sample.size, Suim(), 1)
            large = boxes_in_mask(mask, sample.size, Suim(), max(pixels, share * math.prod(sample.size)))
            is_small = ~np.isclose(iou(every, large), 1).any(axis=1)
            dropped.append(replace(sample, boxes=large))
            ignored.append(replace(sample, boxes=replace(every, crowd=is_small)))
        results.add(f"from {name}: objects", sum(len(sample.boxes) for sample in dropped))
        for way, samples in (("are background", dropped), ("are ignored", ignored)):
            truth = replace(test, samples=tuple(samples))
            results.add(f"from {name}: mAP50 if smaller patches {way}", scored(truth, found).stats[1])
