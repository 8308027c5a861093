import numpy as np
import pytest
from hypothesis import given
from pycocotools import mask
from strategies import boxes

from seasight import Boxes
from seasight.boxes import iou

THREE = Boxes.of([[0, 0, 10, 10], [5, 5, 30, 20], [50, 0, 60, 10]], [0, 2, 0], ("a", "b", "c"), [0.9, 0.2, 0.6])


@pytest.mark.parametrize(
    ("index", "scores"),
    [
        (THREE.score > 0.5, [0.9, 0.6]),
        (1, [0.2]),
        (-1, [0.6]),
        (slice(2), [0.9, 0.2]),
        ([2, 0], [0.6, 0.9]),
        ([], []),
    ],
)
def test_index(index, scores):
    assert THREE[index].score.tolist() == scores


def test_counts_keep_zeros():
    assert THREE.counts() == {"a": 2, "b": 0, "c": 1}


def test_clipping_drops_boxes_outside():
    assert THREE.clipped((20, 15)).xyxy.tolist() == [[0, 0, 10, 10], [5, 5, 20, 15]]


def test_classes_are_joined_by_name():
    assert THREE.with_classes(("x", "c")).class_name == ["c"]


def test_grouping_keeps_order_and_empty_images():
    assert [part.score.tolist() for part in THREE.grouped([2, 0, 2], 4)] == [[0.2], [], [0.9, 0.6], []]


@pytest.mark.parametrize("class_id", [[0, 1], [3], [-1]])
def test_arrays_must_agree(class_id):
    with pytest.raises(ValueError, match="class"):
        Boxes.of([0, 0, 1, 1], class_id, ("a",))


@given(boxes().filter(len), boxes(crowds=True).filter(len))
def test_iou_equals_pycocotools(a, b):
    np.testing.assert_allclose(iou(a, b), mask.iou(a.xywh, b.xywh, b.crowd.astype(np.uint8)))
