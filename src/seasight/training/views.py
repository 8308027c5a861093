"""Random, augmented views of the training images. Each kind of view gives one picture and its boxes per call."""

import random
from typing import Any, Protocol

import cv2
import numpy as np

from seasight.boxes import Boxes
from seasight.detection.letterbox import PADDING, STRIDE
from seasight.media import Pixels
from seasight.network.contained import Compose, Instances, Mosaic, RandomFlip, RandomHSV, RandomPerspective
from seasight.training.store import ImageStore

# Ultralytics' defaults. Its hue shift is symmetric, so it serves RGB as well as BGR.
_RECOLOUR = RandomHSV(hgain=0.015, sgain=0.7, vgain=0.4)


class Views(Protocol):
    """A source of training pictures, all of one size. They draw on `random` and NumPy's global generator."""

    size: tuple[int, int]

    def __call__(self) -> tuple[Pixels, Boxes]: ...


class FrameViews:
    """Whole images under Ultralytics' default augmentation, as a square mosaic of four or one at a time."""

    cache = "ram"  # tells Mosaic that any image can be had

    def __init__(self, store: ImageStore, long_side: int, mosaic: bool) -> None:
        self.store = store
        typical = np.ceil(np.percentile(store.sizes, 75, axis=0) / STRIDE).astype(int) * STRIDE
        width, height = typical.clip(2 * STRIDE).tolist()
        self.size = (long_side, long_side) if mosaic else (width, height)
        self._augment = Compose(
            [
                Mosaic(self, imgsz=long_side, p=float(mosaic)),
                RandomPerspective(translate=0.1, scale=0.5, size=self.size),
                _RECOLOUR,
                RandomFlip(direction="horizontal", p=0.5),
            ]
        )

    def __len__(self) -> int:
        return len(self.store)

    def __call__(self) -> tuple[Pixels, Boxes]:
        view = self._augment(self.get_image_and_label(random.randrange(len(self))))
        view["instances"].convert_bbox("xyxy")
        return view["img"], Boxes.of(view["instances"].bboxes, view["cls"][:, 0], self.store.boxes[0].classes)

    def get_image_and_label(self, index: int) -> dict[str, Any]:
        """One image as Ultralytics' transforms ask for it."""
        pixels, boxes = self.store.pixels(index), self.store.boxes[index]
        boxes = boxes[~boxes.crowd]
        outlines = np.zeros((0, 1, 2), np.float32)
        return {
            "img": pixels,
            "im_file": "",
            "ori_shape": pixels.shape[:2],
            "cls": boxes.class_id[:, None],
            "instances": Instances(boxes.xyxy.astype(np.float32), outlines, bbox_format="xyxy", normalized=False),
        }


class WindowViews:
    """A small square of four crops, at about the scale of inference, most of them around an object.

    Seabed frames are mostly empty, and a convolutional network's cost is its area, so these teach
    several times as many objects for the same work. Rare classes are drawn more often than they occur.
    """

    ON_OBJECT = 0.75
    MAX_ZOOM = 1.6
    MAX_STRETCH = 1.15
    MIN_VISIBLE = 0.25

    def __init__(self, store: ImageStore, side: int) -> None:
        self.store, self.side, self.size = store, side, (side, side)
        self._targets = [boxes[~boxes.crowd] for boxes in store.boxes]
        self._objects = [(i, j) for i, boxes in enumerate(self._targets) for j in range(len(boxes))]
        class_id = np.concatenate([boxes.class_id for boxes in self._targets])
        self._odds = np.cumsum(np.bincount(class_id)[class_id] ** -0.5).tolist()

    def __call__(self) -> tuple[Pixels, Boxes]:
        canvas = np.empty((self.side, self.side, 3), np.uint8)
        x, y = (round(self.side * random.uniform(0.3, 0.7)) for _ in range(2))
        corners, class_id = [], []
        for left, right in ((0, x), (x, self.side)):
            for top, bottom in ((0, y), (y, self.side)):
                canvas[top:bottom, left:right], boxes = self._crop((right - left, bottom - top))
                corners.append(boxes.xyxy + np.array([left, top, left, top]))
                class_id.append(boxes.class_id)
        return canvas, Boxes.of(np.concatenate(corners), np.concatenate(class_id), boxes.classes)

    def _crop(self, size: tuple[int, int]) -> tuple[Pixels, Boxes]:
        index, focus = self._focus()
        stretch = self.MAX_STRETCH ** random.uniform(-1, 1)
        scale = self.MAX_ZOOM ** random.uniform(-1, 1) * np.array([stretch, 1 / stretch])
        span = size / scale
        spare = self.store.sizes[index] - span
        start = focus - span * [random.uniform(0.15, 0.85), random.uniform(0.15, 0.85)]
        start = start.clip(np.minimum(spare, 0), np.maximum(spare, 0))
        mirrored = np.array([random.random() < 0.5, random.random() < 0.25])
        scale = np.where(mirrored, -scale, scale)
        shift = -scale * (start + span * mirrored)
        # Box coordinates count pixel edges, and OpenCV's count pixel centres.
        matrix = np.column_stack([np.diag(scale), shift + (scale - 1) / 2])
        pixels = cv2.warpAffine(self.store.pixels(index), matrix, size, borderValue=(PADDING,) * 3)
        source = self._targets[index]
        corners = np.sort(source.xyxy.reshape(-1, 2, 2) * scale + shift, axis=1)
        boxes = Boxes.of(corners.clip(0, size), source.class_id, source.classes)
        visible = boxes.area > self.MIN_VISIBLE * source.area * abs(scale.prod())
        return _RECOLOUR({"img": pixels})["img"], boxes[visible]

    def _focus(self) -> tuple[int, np.ndarray[Any, Any]]:
        """An image, and the point in it to crop around."""
        if random.random() < self.ON_OBJECT:
            index, row = random.choices(self._objects, cum_weights=self._odds)[0]
            return index, self._targets[index].xyxy[row].reshape(2, 2).mean(axis=0)
        index = random.randrange(len(self.store))
        return index, np.array([random.uniform(0, side) for side in self.store.sizes[index]])


def window_side(store: ImageStore, long_side: int) -> int | None:
    """A window in which nearly all objects fit a crop, or None if they are too large to gain from one."""
    extents = np.concatenate([boxes.xywh[~boxes.crowd, 2:].max(axis=1, initial=0) for boxes in store.boxes])
    side = max(int(np.ceil(3 * np.percentile(extents, 90) / STRIDE)) * STRIDE, long_side // 2 // STRIDE * STRIDE)
    return side if 2 * STRIDE <= side <= 0.75 * long_side else None
