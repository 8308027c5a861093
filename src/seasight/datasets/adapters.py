"""Boxes as other libraries hold them."""

from typing import TYPE_CHECKING

import numpy as np

from seasight.boxes import NO_TRACK, Boxes
from seasight.errors import needs_extra

if TYPE_CHECKING:
    from supervision import Detections


def to_supervision(boxes: Boxes) -> "Detections":
    """One image's boxes as `supervision.Detections`, with their `class_name`, for its annotators and trackers."""
    with needs_extra("supervision", "Converting to supervision"):
        from supervision import Detections
    return Detections(
        xyxy=boxes.xyxy.astype(np.float32),
        confidence=boxes.score.astype(np.float32),
        class_id=boxes.class_id.copy(),
        tracker_id=boxes.track.copy() if (boxes.track != NO_TRACK).any() else None,
        data={"class_name": np.array(boxes.class_name, str)},
    )
