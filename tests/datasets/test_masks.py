from collections import Counter

import numpy as np
import pytest
from PIL import Image

from seasight import SeasightError, read_dataset


def make(root, mask, suffix="png"):
    for folder in ("images", "masks"):
        (root / "TEST" / folder).mkdir(parents=True)
    Image.new("RGB", (640, 480)).save(root / "TEST/images/a.jpg")
    Image.fromarray(mask).save(root / f"TEST/masks/a.{suffix}")
    return root


@pytest.mark.parametrize("suffix", ["png", "bmp"])
@pytest.mark.parametrize("height", [480, 535])
def test_patches_become_boxes(tmp_path, suffix, height):
    mask = np.zeros((height, 640, 3), np.uint8)
    mask[400:] = 255  # sea floor
    mask[10:20, 10:20] = (240, 250, 30)  # an impure fish,
    mask[20:30, 20:30] = (255, 255, 0)  # joined at a corner
    mask[300:305, 50:55] = (0, 0, 255)  # 25 pixels of diver
    mask[100:104, 100:106] = (255, 0, 0)  # a speck of 24
    (sample,) = read_dataset(make(tmp_path, mask, suffix)).samples
    assert (sample.split, sample.boxes.class_name) == ("test", ["diver", "fish"])
    assert sample.boxes.xyxy.tolist() == [[50, 300, 55, 305], [10, 10, 30, 30]]


def test_an_image_without_a_mask_is_a_failure(tmp_path):
    make(tmp_path, np.full((480, 640, 3), (255, 0, 0), np.uint8))
    Image.new("RGB", (640, 480)).save(tmp_path / "TEST/images/b.jpg")
    assert [failure.file for failure in read_dataset(tmp_path).failures] == ["TEST/images/b.jpg"]


def test_masks_in_another_palette_are_not_read_as_empty(tmp_path):
    with pytest.raises(SeasightError, match="SUIM"):
        read_dataset(make(tmp_path, np.full((480, 640), 3, np.uint8)))


@pytest.mark.slow
def test_suim(real):
    dataset = read_dataset(real / "suim")
    assert sum(len(sample.boxes) for sample in dataset.split("train").samples) == 11855
    test = Counter(name for sample in dataset.split("test").samples for name in sample.boxes.class_name)
    assert test == {"diver": 58, "plant": 71, "wreck": 39, "robot": 17, "reef": 160, "fish": 416}
