"""Random, augmented pictures from the training images: whole frames, or windows around the objects."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import Any, NamedTuple, Protocol

import cv2
import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.detection.letterbox import PADDING, STRIDE
from seasight.detection.manifest import VARIED_VIEW
from seasight.media import Pixels
from seasight.network.ultralytics_parts import Compose, Instances, Mosaic, RandomFlip, RandomHSV, RandomPerspective
from seasight.training.data.features import FeatureMap, FeatureStore
from seasight.training.data.images import ImageStore
from seasight.training.data.simulated_camera import simulate_camera
from seasight.training.data.simulated_water import simulate_water

Pair = NDArray[np.float64]

# Ultralytics' defaults. Its hue shift is symmetric, so it serves RGB as well as BGR.
_RECOLOUR = RandomHSV(hgain=0.015, sgain=0.7, vgain=0.4)


class Augmented(NamedTuple):
    """A picture, its boxes, and a frozen branch's features of it if they were made beforehand."""

    pixels: Pixels
    boxes: Boxes
    features: Sequence[FeatureMap] = ()


class Augmenter(Protocol):
    """A source of training pictures, all of one size. They draw on `random` and NumPy's global generator."""

    size: tuple[int, int]

    def __call__(self) -> Augmented: ...

    def weigh(self, weights: NDArray[np.float64]) -> None:
        """Draw each stored image with these weights from now on."""


class Frames:
    """Whole images under Ultralytics' default augmentation, as a square mosaic of four or one at a time."""

    cache = "ram"  # tells Mosaic that any image can be had

    def __init__(self, store: ImageStore, mosaic: bool, stride: int = STRIDE, water: bool = False) -> None:
        long_side = store.long_side
        self.store, self.water = store, water
        self.weigh(np.ones(len(store)))
        self.size = (long_side + -long_side % stride,) * 2 if mosaic else usual_size(store, stride)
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

    def weigh(self, weights: NDArray[np.float64]) -> None:
        self._weights = np.cumsum(weights).tolist()

    def __call__(self) -> Augmented:
        labels = self._augment(self.get_image_and_label(0))
        labels["instances"].convert_bbox("xyxy")
        class_id, score = labels["cls"].T
        return Augmented(
            labels["img"], Boxes.of(labels["instances"].bboxes, class_id, self.store.boxes[0].classes, score)
        )

    def get_image_and_label(self, _: int) -> dict[str, Any]:
        """An image as Ultralytics' transforms ask for it. They would draw evenly, so their choice is passed over."""
        index = _drawn(self._weights)
        pixels = self.store.pixels(index)
        boxes = self.store.boxes[index]
        boxes = boxes[~boxes.crowd]
        outlines = np.zeros((0, 1, 2), np.float32)
        return {
            "img": simulate_water(pixels) if self.water else pixels,
            "im_file": "",
            "ori_shape": pixels.shape[:2],
            "cls": np.column_stack([boxes.class_id, boxes.score]),
            "instances": Instances(boxes.xyxy.astype(np.float32), outlines, bbox_format="xyxy", normalized=False),
        }


class Windows:
    """Crops at about the scale of inference, most of them around an object: four in a mosaic, or one.

    Seabed frames are mostly empty, and a convolutional network's cost is its area, so small mosaics teach
    several times as many objects for the same work. Rare classes are drawn more often than they occur.

    With `features`, those are cropped along with the pixels. Scaled or mirrored, they are only roughly those of the
    scaled or mirrored picture, so they are scaled less, and some crops are only moved, by whole cells.
    """

    ON_OBJECT, SINGLE_ON_OBJECT = 0.75, 0.3
    MAX_ZOOM, MAX_FEATURE_ZOOM = 1.6, 1.3
    MAX_ASPECT = 1.15
    MIN_VISIBLE = 0.25
    ONLY_MOVED = 0.6
    UPSIDE_DOWN = 0.25

    def __init__(
        self,
        store: ImageStore,
        size: tuple[int, int],
        mosaic: bool,
        features: FeatureStore | None = None,
        water: bool = False,
    ) -> None:
        self.store, self.size, self.mosaic, self.features, self.water = store, size, mosaic, features, water
        self._cell = max(stride for stride, _ in features.layout) if features else 1
        self._targets = [boxes[~boxes.crowd] for boxes in store.boxes]
        self._objects = [(i, j) for i, boxes in enumerate(self._targets) for j in range(len(boxes))]
        self.weigh(np.ones(len(store)))

    def weigh(self, weights: NDArray[np.float64]) -> None:
        boxes = Boxes.joined(self._targets)
        per_object = np.repeat(weights, [len(part) for part in self._targets]) * boxes.score
        rarity = np.bincount(boxes.class_id, per_object)[boxes.class_id] ** -0.5
        self._image_weights, self._object_weights = np.cumsum(weights).tolist(), np.cumsum(per_object * rarity).tolist()

    def __call__(self) -> Augmented:
        canvas = np.empty((*self.size[::-1], 3), np.uint8)
        parts = []
        features = self.features.blank(self.size) if self.features else []
        columns, rows = (self._edges(side) for side in self.size)
        for (left, right), (top, bottom) in product(pairwise(columns), pairwise(rows)):
            size = right - left, bottom - top
            index, scale, shift = self._placement(size)
            canvas[top:bottom, left:right], boxes = self._crop(index, scale, shift, size)
            parts.append(replace(boxes, xyxy=boxes.xyxy + np.array([left, top, left, top])))
            if self.features:
                self.features.paint(features, (left, top, right, bottom), index, scale, shift)
        return Augmented(canvas, Boxes.joined(parts), features)

    def _edges(self, side: int) -> list[int]:
        """Of the crops, along one side of the picture."""
        return [0, self._cell * round(side * random.uniform(0.3, 0.7) / self._cell), side] if self.mosaic else [0, side]

    def _placement(self, size: tuple[int, int]) -> tuple[int, Pair, Pair]:
        """An image, and the scale and shift that take its points into a crop of this size."""
        index, focus = self._focus()
        only_moved = bool(self.features) and random.random() < self.ONLY_MOVED
        aspect = self.MAX_ASPECT ** random.uniform(-1, 1)
        zoom = self._zoom()
        scale = np.ones(2) if only_moved else zoom * np.array([aspect, 1 / aspect])
        span = size / scale
        spare = self.store.sizes[index] - span
        start = focus - span * [random.uniform(0.15, 0.85), random.uniform(0.15, 0.85)]
        start = start.clip(np.minimum(spare, 0), np.maximum(spare, 0))
        if self.features and only_moved:
            offset = self.features.offset(index)
            return index, scale, offset - ((start + offset) / self._cell).round() * self._cell
        mirrored = np.array([random.random() < 0.5, not self.features and random.random() < self.UPSIDE_DOWN])
        scale = np.where(mirrored, -scale, scale)
        return index, scale, -scale * (start + span * mirrored)

    def _zoom(self) -> float:
        return (self.MAX_FEATURE_ZOOM if self.features else self.MAX_ZOOM) ** random.uniform(-1, 1)

    def _crop(self, index: int, scale: Pair, shift: Pair, size: tuple[int, int]) -> tuple[Pixels, Boxes]:
        # Box coordinates count pixel edges, and OpenCV's count pixel centres.
        matrix = np.column_stack([np.diag(scale), shift + (scale - 1) / 2])
        pixels = cv2.warpAffine(self.store.pixels(index), matrix, size, borderValue=(PADDING,) * 3)
        source = self._targets[index]
        corners = np.sort(source.xyxy.reshape(-1, 2, 2) * scale + shift, axis=1)
        boxes = Boxes.of(corners.clip(0, size), source.class_id, source.classes, source.score)
        visible = boxes.area > self.MIN_VISIBLE * source.area * abs(scale.prod())
        pixels = _RECOLOUR({"img": pixels})["img"]
        return simulate_water(pixels) if self.water else pixels, boxes[visible]

    def _focus(self) -> tuple[int, Pair]:
        """An image, and the point in it to crop around."""
        if random.random() < (self.ON_OBJECT if self.mosaic else self.SINGLE_ON_OBJECT):
            index, row = self._objects[_drawn(self._object_weights)]
            return index, self._targets[index].xyxy[row].reshape(2, 2).mean(axis=0)
        index = _drawn(self._image_weights)
        return index, np.array([random.uniform(0, side) for side in self.store.sizes[index]])


class NewSiteWindows(Windows):
    """For sites that the data does not show: mosaics and single crops, at many scales, as other cameras would see them.

    An image with a hundred animals is drawn ten times as often as one with a single animal, not a hundred times.
    """

    ON_OBJECT, SINGLE_ON_OBJECT = 0.6, 0.5
    UPSIDE_DOWN = 0.1
    MOSAICS = 0.6
    ZOOMS, SINGLE_ZOOMS = (0.45, 1.5), (0.8, 2.2)
    LEAST_SIDE = 4  # pixels. A smaller animal is not learnt from

    def __init__(self, store: ImageStore, stride: int, water: bool) -> None:
        side = max(round(VARIED_VIEW * store.long_side / stride), 2) * stride
        super().__init__(store, (side, side), True, None, water)

    def __call__(self) -> Augmented:
        self.mosaic = random.random() < self.MOSAICS
        pixels, boxes, _ = super().__call__()
        return Augmented(pixels, boxes[boxes.xywh[:, 2:].max(axis=1, initial=0) >= self.LEAST_SIDE])

    def weigh(self, weights: NDArray[np.float64]) -> None:
        animals = np.array([boxes.score.sum() for boxes in self._targets])
        super().weigh(weights / np.sqrt(animals.clip(1)))
        self._image_weights = np.cumsum(weights).tolist()

    def _zoom(self) -> float:
        least, most = self.ZOOMS if self.mosaic else self.SINGLE_ZOOMS
        return least * (most / least) ** random.random()

    def _crop(self, index: int, scale: Pair, shift: Pair, size: tuple[int, int]) -> tuple[Pixels, Boxes]:
        pixels, boxes = super()._crop(index, scale, shift, size)
        return simulate_camera(pixels), boxes


def _drawn(cumulative_weights: list[float]) -> int:
    return random.choices(range(len(cumulative_weights)), cum_weights=cumulative_weights)[0]


def usual_size(store: ImageStore, stride: int) -> tuple[int, int]:
    """A (width, height) in whole strides that holds most of the images."""
    width, height = (np.ceil(np.percentile(store.sizes, 75, axis=0) / stride).clip(2).astype(int) * stride).tolist()
    return width, height


def window_side(store: ImageStore, stride: int = STRIDE) -> int | None:
    """A window in which nearly all objects fit a crop, or None if they are too large to gain from one."""
    long_side = store.long_side
    extents = np.concatenate([boxes.xywh[~boxes.crowd, 2:].max(axis=1, initial=0) for boxes in store.boxes])
    side = max(int(np.ceil(3 * np.percentile(extents, 90) / stride)), long_side // 2 // stride) * stride
    return side if 2 * stride <= side <= 0.75 * long_side else None
