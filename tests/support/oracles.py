"""Independent implementations that the tests compare Seasight with."""

import contextlib
import io

from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval


def coco_precision(truths, detections):
    """pycocotools' precision by IoU, recall level and class, with no cap on detections; -1 for an absent class."""

    def coco(images, scored):
        rows = [
            {"image_id": i, "category_id": int(kind), "bbox": box.tolist(), "area": box[2] * box[3]}
            | ({"score": score, "iscrowd": 0} if scored else {"iscrowd": int(crowd)})
            for i, boxes in enumerate(images)
            for box, kind, score, crowd in zip(boxes.xywh, boxes.class_id, boxes.score, boxes.crowd, strict=True)
        ]
        result = COCO()
        result.dataset = {
            "images": [{"id": i} for i in range(len(images))],
            "categories": [{"id": i} for i in range(len(images[0].classes))],
            "annotations": [row | {"id": i} for i, row in enumerate(rows, 1)],
        }
        result.createIndex()
        return result

    with contextlib.redirect_stdout(io.StringIO()):
        evaluation = COCOeval(coco(truths, False), coco(detections, True), "bbox")
        evaluation.params.maxDets = [10**6]
        evaluation.params.areaRng, evaluation.params.areaRngLbl = [[0, 1e10]], ["all"]
        evaluation.evaluate()
        evaluation.accumulate()
    return evaluation.eval["precision"][..., 0, 0]


def coco_map(truths, detections):
    """mAP50 and mAP50-95."""
    precision = coco_precision(truths, detections)
    return precision[0][precision[0] >= 0].mean(), precision[precision >= 0].mean()
