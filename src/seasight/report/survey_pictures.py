"""The survey report's thumbnails and crops. Each frame is decoded once for both."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from seasight.boxes import MODEL, PERSON, SUGGESTED, Boxes
from seasight.errors import Failure
from seasight.media import Frame, Pixels, resize
from seasight.media.batch import Loadable, each_frame
from seasight.report.thumbnails import Thumbnail, jpeg_address, spread, thumbnail

_CROP, _CROPS_PER_CLASS, _CLASSES_WITH_CROPS = 96, 11, 20
_MARGIN = 1.4


@dataclass(frozen=True, eq=False)
class Pick:
    """A frame to show, with its row of conditions and its boxes. It has no `source` if its footage is unplugged."""

    source: Loadable | None
    row: dict[str, Any]
    boxes: Boxes
    caption: str = ""


@dataclass(frozen=True)
class Crop:
    """One detection, cut out with a margin."""

    address: str
    caption: str
    score: float
    file: str


def pictures(
    shown: Sequence[Pick], others: Sequence[Pick]
) -> tuple[dict[Loadable | None, Thumbnail], dict[int, list[Crop]]]:
    """Thumbnails of the `shown` frames; and by class, crops from all the frames, from the best score to the worst."""
    by_class: dict[int, dict[Any, tuple[Pick, int]]] = defaultdict(dict)
    for pick in (*shown, *others):
        for i, class_id in enumerate(pick.boxes.class_id.tolist() if pick.source else ()):
            by_class[class_id].setdefault((pick.row["file"], pick.row["frame"], *pick.boxes.xyxy[i]), (pick, i))
    wanted: dict[Loadable, list[tuple[Pick, int]]] = {pick.source: [] for pick in shown if pick.source}
    thumbed = set(wanted)
    for class_id in sorted(by_class, key=lambda class_id: -len(by_class[class_id]))[:_CLASSES_WITH_CROPS]:
        ranked = sorted(by_class[class_id].values(), key=lambda pair: -pair[0].boxes.score[pair[1]])
        for pick, i in spread(ranked, _CROPS_PER_CLASS):
            assert pick.source
            wanted.setdefault(pick.source, []).append((pick, i))

    def work(source: Loadable, frame: Frame) -> tuple[Thumbnail | None, list[tuple[int, Crop]]]:
        cut = [(int(pick.boxes.class_id[i]), _crop(frame, pick, i)) for pick, i in wanted[source]]
        return thumbnail(frame) if source in thumbed else None, cut

    thumbnails = dict[Loadable | None, Thumbnail]()
    crops = defaultdict(list)
    for source, result in each_frame(work, wanted, None):
        if not isinstance(result, Failure):
            thumbnails |= {source: result[0]} if result[0] else {}
            for class_id, crop in result[1]:
                crops[class_id].append(crop)
    return thumbnails, {i: sorted(crops[i], key=lambda crop: -crop.score) for i in sorted(crops)}


def cut_out(frame: Frame, box: ArrayLike, length: int) -> Pixels:
    """A square around a box with a margin, scaled to this `length` of side."""
    size = np.array(frame.pixels.shape[1::-1])
    corners = np.reshape(box, (2, 2)) * size / frame.size
    side = int(np.clip(_MARGIN * np.ptp(corners, axis=0).max(), 1, size.min()))
    left, top = (corners.mean(axis=0) - side / 2).clip(0, size - side).astype(int)
    return np.ascontiguousarray(resize(frame.pixels[top : top + side, left : left + side], (length, length)))


def _crop(frame: Frame, pick: Pick, index: int) -> Crop:
    score = float(pick.boxes.score[index])
    caption = {MODEL: f"{score:.2f}", PERSON: "by eye", SUGGESTED: SUGGESTED}[pick.boxes.source[index]]
    return Crop(jpeg_address(cut_out(frame, pick.boxes.xyxy[index], _CROP)), caption, score, pick.row["file"])
