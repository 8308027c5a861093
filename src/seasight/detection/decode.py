"""From a YOLO head's output to boxes on the full-size frame."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.detection.letterbox import Letterbox


def decode(output: NDArray[Any], view: Letterbox, classes: tuple[str, ...], conf: float, nms_iou: float) -> Boxes:
    """Threshold and suppress a dense head's `(4 + classes, anchors)` output: centre, size, class scores.

    Each anchor proposes its best class. There is no cap on the number of boxes, and no time limit.
    """
    best = output[4:].max(axis=0)
    kept = np.flatnonzero(best >= np.float64(conf))
    centre, extent = output[:2, kept].T, output[2:4, kept].T
    corners = np.hstack([centre - extent / 2, centre + extent / 2])
    boxes = Boxes.of(corners, output[4:, kept].argmax(axis=0), classes, best[kept])
    return _on_frame(suppress(boxes, nms_iou), view)


def decode_rows(output: NDArray[Any], view: Letterbox, classes: tuple[str, ...], conf: float) -> Boxes:
    """Threshold an end-to-end head's `(boxes, 6)` output: corners, score, class."""
    rows = output[output[:, 4] >= np.float64(conf)]
    return _on_frame(Boxes.of(rows[:, :4], rows[:, 5], classes, rows[:, 4]), view)


def suppress(boxes: Boxes, max_iou: float) -> Boxes:
    """Greedy non-maximum suppression within each class. The survivors come best first."""
    kept = cv2.dnn.NMSBoxesBatched(boxes.xywh, boxes.score, boxes.class_id, 0.0, max_iou)  # type: ignore[arg-type]
    return boxes[np.asarray(kept, np.int64)]


def _on_frame(boxes: Boxes, view: Letterbox) -> Boxes:
    """Undo the letterbox. Digits that the network's precision cannot vouch for are dropped."""
    corners = (boxes.xyxy - np.tile(view.offset, 2)) * np.tile(np.divide(view.size, view.inner), 2)
    return Boxes.of(corners.round(2), boxes.class_id, boxes.classes, boxes.score.round(6)).clipped(view.size)
