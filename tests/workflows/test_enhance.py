import cv2
import numpy as np
import pytest
from PIL import Image
from transcription import direct_msrcr

import seasight
from seasight import SeasightError, msrcr


@pytest.mark.parametrize("gain", ["percentile", "maximum"])
@pytest.mark.parametrize("size", [(480, 270), (203, 333), (100, 60)])
def test_equals_the_direct_formula(scenes, size, gain):
    pixels = cv2.resize(scenes[1].pixels, size, interpolation=cv2.INTER_AREA)
    assert cv2.PSNR(msrcr(pixels, gain), direct_msrcr(pixels, gain)) >= 45


@pytest.mark.parametrize("shape", [(1, 1), (1, 700), (90, 3), (48, 64)])
@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255), (0, 140, 200)])
def test_a_featureless_frame_becomes_mid_grey(shape, colour):
    result = msrcr(np.full((*shape, 3), colour, np.uint8))
    assert result.shape == (*shape, 3)
    assert set(np.unique(result)) <= {127, 128}


def test_open_water_does_not_become_noise():
    water = np.random.default_rng(0).normal((60, 140, 180), 1, (120, 160, 3)).round().astype(np.uint8)
    assert msrcr(water).std() < 15


def test_the_cast_goes(scenes):
    before, after = (np.ptp(pixels.mean(axis=(0, 1))) for pixels in (scenes[2].pixels, msrcr(scenes[2].pixels)))
    assert after < before / 3


def test_files_are_named_like_their_inputs_which_stay_untouched(cli, photos, tmp_path):
    (photos / "deep").mkdir()
    Image.open(photos / "0.jpg").save(photos / "deep/0.TIF")
    (photos / "cut.jpg").touch()
    assert cli("enhance", photos, "--out", tmp_path / "out").returncode == 1
    written = sorted(path.relative_to(tmp_path / "out").as_posix() for path in (tmp_path / "out").rglob("*.*"))
    assert written == [".seasight-files", "0.jpg", "1.jpg", "2.jpg", "deep/0.TIF", "report.html"]
    with Image.open(tmp_path / "out/deep/0.TIF") as result, Image.open(photos / "deep/0.TIF") as original:
        np.testing.assert_array_equal(result, msrcr(np.asarray(original)))
    with pytest.raises(SeasightError, match="one of the inputs"):
        seasight.enhance(photos, photos)
