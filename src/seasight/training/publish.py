"""Turning a trained network into a model folder."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from seasight.datasets import Sample
from seasight.detection.detector import Detector
from seasight.detection.manifest import (
    NETWORK_FILE,
    WEIGHTS_FILE,
    ClassResult,
    Conditions,
    Manifest,
    Training,
    Validation,
)
from seasight.domains.appearance import CONDITIONS, appearance
from seasight.domains.scheme import load_scheme
from seasight.evaluation import average_precision, best_threshold, mean_ap, precision_recall
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.media import map_frames
from seasight.network.export import export_onnx, export_weights
from seasight.network.yolo import Network
from seasight.training.store import ImageStore
from seasight.training.validation import NMS_IOU, validate

_CONDITION_IMAGES = 2000
_RARE = 0.5  # per cent of the training images left outside each end of a range


def seen_conditions(samples: Sequence[Sample]) -> Conditions:
    """The range of appearance in the training images, or in an even spread of them if they are many."""
    size = load_scheme("default").working_size
    assert size is not None
    spread = samples[:: math.ceil(len(samples) / _CONDITION_IMAGES)]
    rows = [row for _, row in map_frames(lambda _, frame: appearance(frame.at(size)), spread, size, [], "Measuring")]
    ranges = {}
    for name in CONDITIONS:
        values = [row[name] for row in rows]
        low, high = (
            np.percentile(values, _RARE, method="lower"),
            np.percentile(values, 100 - _RARE, method="higher"),
        )
        ranges[name] = float(low), float(high)
    return Conditions(working_size=size, ranges=ranges)


def publish(
    network: Network,
    out: Path,
    images: ImageStore,
    validation: ImageStore,
    conditions: Conditions,
    training: Training,
    held_out: bool,
) -> Manifest:
    """Export the network, then choose its threshold by running the exported file on the validation images."""
    export_weights(network, out / WEIGHTS_FILE)
    export_onnx(network, out / NETWORK_FILE, half=True)
    detector = Detector(out / NETWORK_FILE, conf=LOWEST_SCORE)
    detector.manifest.nms_iou = NMS_IOU
    matches = validate(lambda frame: detector.find(frame, alone=True), validation)
    conf = best_threshold(matches)
    map50, map50_95 = mean_ap(matches)
    precision, recall = precision_recall(matches, conf)
    per_class = zip(
        detector.classes, images.objects(), matches.objects.sum(axis=0), average_precision(matches)[:, 0], strict=True
    )
    return Manifest(
        name=out.name,
        classes=detector.classes,
        image_size=detector.manifest.image_size,
        conf=conf,
        nms_iou=NMS_IOU,
        conditions=conditions,
        training=training,
        validation=Validation(
            images=len(validation),
            held_out=held_out,
            map50=round(map50, 4),
            map50_95=round(map50_95, 4),
            precision=round(precision, 4),
            recall=round(recall, 4),
            classes={
                name: ClassResult(training_objects=seen, validation_objects=count, ap50=round(ap, 4) if count else None)
                for name, seen, count, ap in per_class
            },
        ),
    )
