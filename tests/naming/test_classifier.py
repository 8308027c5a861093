"""The arithmetic of naming, against scikit-learn and plain loops."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seasight import Boxes
from seasight.naming import classifier
from seasight.naming.classifier import Classifier
from seasight.naming.crops import Chooser
from seasight.naming.packing import DIMENSIONS, unit_vectors
from seasight.naming.questions import fullest_frames

ORIGIN = np.zeros(DIMENSIONS, np.float32)


def clusters(labels, seed=0):
    centres = np.random.default_rng(0).normal(size=(50, DIMENSIONS))
    return unit_vectors(centres[labels] + 0.7 * np.random.default_rng(seed + 1).normal(size=(len(labels), DIMENSIONS)))


def test_its_scores_are_kernel_ridge_regression():
    kernel_ridge = pytest.importorskip("sklearn.kernel_ridge")
    labels = np.arange(40) % 4
    examples, animals = clusters(labels), clusters(np.arange(30) % 5, seed=1)
    oracle = kernel_ridge.KernelRidge(classifier.RIDGE, kernel="rbf", gamma=classifier.SHARPNESS / 2)
    expected = oracle.fit(examples, np.eye(4)[labels]).predict(animals)
    np.testing.assert_allclose(Classifier.fit(examples, labels, 4, ORIGIN).likeness(animals)[0].T, expected, atol=2e-3)


def test_a_rare_name_is_learnt_among_thousands_of_examples_and_a_stranger_gets_none():
    labels = np.array([0] * 3000 + [3] * 2 + [1] * 3000)
    chances = Classifier.fit(clusters(labels), labels, 4, ORIGIN).chances(clusters(np.array([0, 1, 3, 9]), 1), 0)
    assert chances[:3].argmax(axis=1).tolist() == [0, 1, 3]
    assert chances[:3].max(axis=1).min() > 0.5 > chances[3].max()
    assert not chances[:, 2].any()
    assert (chances.sum(axis=1) <= 1).all()


def test_examples_of_one_kind_among_many_are_narrow_and_a_fair_sample_is_not():
    kinds = np.arange(400) % 8
    animals = clusters(kinds)
    fair, chosen = np.arange(24), np.arange(24) * 8

    def narrowness(rows):
        fitted = Classifier.fit(animals[rows], kinds[rows], 8, ORIGIN)
        return fitted.narrowness(animals, np.setdiff1d(np.arange(400), rows))

    assert narrowness(fair) < 0.2
    assert narrowness(chosen) == 1


@given(st.sets(st.tuples(st.integers(0, 12), st.integers(0, 5)), min_size=1))
def test_every_frames_animals_are_together_in_one_of_the_fullest(boxes):
    def in_view(number):
        return {track for frame, track in boxes if frame == number}

    fullest = [in_view(number) for number in fullest_frames(*np.array(list(boxes)).T)]
    assert all(any(in_view(frame) <= together for together in fullest) for frame, _ in boxes)


def test_a_long_pass_costs_few_crops_and_its_closest_moment_is_pictured():
    chooser, pictured, crops = Chooser(0.5, is_tracked=True), [], 0
    for frame in range(300):
        side = 100 - abs(frame - 150) / 2
        boxes = Boxes.of([[200, 200, 200 + side, 200 + side], [9, 9, 30, 30]], [0, 0], ("fish",), [0.9, 0.2])
        choices = chooser(boxes, (640, 480), frame / 5)
        assert [choice.box for choice in choices] in ([], [0])
        crops += len(choices)
        pictured += [side for choice in choices if choice.is_pictured]
    assert crops <= 12
    assert pictured[-1] > 70
