import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from transcription import direct_appearance

from seasight.domains.appearance import APPEARANCE_MEASUREMENTS, appearance


@pytest.mark.slow
@given(st.integers(10, 70), st.integers(10, 70), st.integers(0, 2**16), st.sampled_from([0.1, 1, 3]))
def test_equals_the_direct_formulas(height, width, seed, blur):
    pixels = cv2.GaussianBlur(np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8), (0, 0), blur)
    measured = appearance(pixels)
    assert tuple(measured) == APPEARANCE_MEASUREMENTS
    for name, expected in direct_appearance(pixels).items():
        assert measured[name] == pytest.approx(expected, rel=1e-6, abs=1e-8), name


@pytest.mark.parametrize("name", ["tenengrad", "laplacian_variance", "rms_contrast", "high_frequency_energy_ratio"])
def test_more_blur_scores_lower(scenes, name):
    values = [appearance(cv2.GaussianBlur(scenes[0].pixels, (0, 0), sigma))[name] for sigma in (0.5, 1, 2)]
    assert values[0] > values[1] > values[2]


@pytest.mark.parametrize("shape", [(1, 1), (1, 50), (50, 1), (9, 9), (64, 48)])
@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255), (0, 0, 255), (255, 0, 0)])
def test_flat_images_give_finite_values(shape, colour):
    measured = appearance(np.full((*shape, 3), colour, np.uint8))
    assert np.isfinite(list(measured.values())).all()
    assert measured["tenengrad"] == measured["rms_contrast"] == 0
    assert measured["high_frequency_energy_ratio"] == pytest.approx(0, abs=1e-12)
