import numpy as np
import pytest
from hypothesis import given, settings
from oracles import coco_precision
from strategies import CLASSES, surveys

from seasight import Boxes
from seasight.evaluation import average_precision, best_threshold, match, precision_recall


@settings(max_examples=200)
@given(surveys())
def test_average_precision_equals_pycocotools(pairs):
    truths, detections = zip(*pairs, strict=True)
    expected = coco_precision(truths, detections).mean(axis=1).T
    np.testing.assert_allclose(average_precision(match(truths, detections)), np.where(expected < 0, np.nan, expected))


def test_threshold_parts_true_from_false():
    truth = Boxes.of([[0, 0, 9, 9], [20, 0, 29, 9]], [0, 0], CLASSES)
    found = Boxes.of([[0, 0, 9, 9], [20, 0, 29, 9], [40, 0, 49, 9]], [0, 0, 0], CLASSES, [0.9, 0.6, 0.2])
    matches = match([truth], [found])
    assert best_threshold(matches) == pytest.approx(0.4, abs=0.011)
    assert precision_recall(matches, 0.1) == (2 / 3, 1)
    assert precision_recall(matches, 0.7) == (1, 0.5)


def test_a_little_f1_is_given_up_for_the_right_count():
    """Of 100 animals, 80 are sure. The next 20 boxes hold 7 more: F1 falls from 0.889 to 0.87, for a true count."""
    places = np.arange(113)[:, None] * [20, 0, 20, 0] + [0, 0, 9, 9]
    truth = Boxes.of(places[:100], [0] * 100, CLASSES)
    found = Boxes.of([*places[:87], *places[100:]], [0] * 100, CLASSES, [0.8] * 80 + [0.3] * 20)
    matches = match([truth], [found])
    assert 0.3 < best_threshold(matches) == best_threshold(matches, 0.01) < 0.8
    assert best_threshold(matches, 0.02) < 0.3
