"""From a YOLO head's output to boxes on the full-size frame."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.detection.letterbox import Letterbox


@dataclass(frozen=True, eq=False)
class Proposals:
    """Boxes before suppression, in the pixels of the network's input, with their `(boxes, classes)` scores."""

    boxes: Boxes
    class_scores: NDArray[Any]


def propose(output: NDArray[Any], classes: tuple[str, ...], least: float) -> Proposals:
    """Threshold a dense head's `(4 + classes, anchors)` output: centre, size, class scores.

    Each anchor proposes its best class. There is no cap on the number of boxes.
    """
    best = output[4:].max(axis=0)
    kept = np.flatnonzero(best >= np.float64(least))
    centre, extent, scores = output[:2, kept].T, output[2:4, kept].T, output[4:, kept].T
    corners = np.hstack([centre - extent / 2, centre + extent / 2])
    return Proposals(Boxes.of(corners, scores.argmax(axis=1), classes, best[kept]), scores)


def decode_rows(output: NDArray[Any], classes: tuple[str, ...], least: float) -> Boxes:
    """Threshold an end-to-end head's `(boxes, 6)` output: corners, score, class."""
    rows = output[output[:, 4] >= np.float64(least)]
    return Boxes.of(rows[:, :4], rows[:, 5], classes, rows[:, 4])


def suppress(boxes: Boxes, max_iou: float) -> Boxes:
    """Greedy non-maximum suppression within each class. The survivors come best first. There is no time limit."""
    kept = cv2.dnn.NMSBoxesBatched(boxes.xywh, boxes.score, boxes.class_id, 0.0, max_iou)  # type: ignore[arg-type]
    return boxes[np.asarray(kept, np.int64)]


def on_frame(boxes: Boxes, view: Letterbox) -> Boxes:
    """Undo the letterbox. Digits that the network's precision cannot vouch for are dropped."""
    corners = (boxes.xyxy - np.tile(view.offset, 2)) * np.tile(np.divide(view.size, view.inner), 2)
    return Boxes.of(corners.round(2), boxes.class_id, boxes.classes, boxes.score.round(6)).clipped(view.size)
