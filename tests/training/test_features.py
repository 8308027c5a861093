"""A frozen branch's stored feature maps."""

import numpy as np
import pytest
from PIL import Image

from seasight import Boxes, Sample
from seasight.training.data.augmentation import Windows
from seasight.training.data.batches import seed_everything
from seasight.training.data.features import FeatureStore
from seasight.training.data.images import ImageStore


def pooling(pixels, *, alone):
    """A branch whose maps are the mean colour in each cell."""
    height, width, _ = pixels.shape
    return [pixels.reshape(height // s, s, width // s, s, 3).mean(axis=(1, 3), dtype=np.float32) for s in (8, 16)]


@pytest.fixture
def ramps(tmp_path):
    samples = []
    for i, (width, height) in enumerate([(320, 180), (200, 320), (320, 240)]):
        x, y = np.meshgrid(np.linspace(0, 250, width), np.linspace(0, 250, height))
        Image.fromarray(np.dstack([x, y, np.full_like(x, 80 * i)]).astype(np.uint8)).save(tmp_path / f"{i}.png")
        boxes = Boxes.of([90, 80, 120, 100], [0], ("a",))
        samples.append(Sample(f"{i}.png", tmp_path / f"{i}.png", (width, height), boxes))
    return ImageStore(tmp_path / "pixels", 320).read(samples)


@pytest.mark.parametrize("mosaic", [True, False])
def test_maps_follow_the_pixels_through_augmentation(ramps, tmp_path, monkeypatch, mosaic):
    monkeypatch.setattr("seasight.training.data.augmentation._RECOLOUR", lambda view: view)
    maps = FeatureStore(tmp_path / "maps", ramps.with_copies(5), [(8, 3), (16, 3)], 32)
    maps.fill(pooling, np.inf, 1)
    views = Windows(maps.images, (128, 96), mosaic, maps)
    seed_everything(0)
    for view in (views() for _ in range(40)):
        for moved, direct in zip(view.features, pooling(view.pixels, alone=True), strict=True):
            assert np.median(np.abs(moved - direct), axis=(0, 1)).max() < 1.3  # a pixel is about one grey level


def test_a_copys_boxes_hold_what_the_originals_do(ramps):
    store = ramps.with_copies(15)
    for index, boxes in enumerate(store.boxes):
        left, top, right, bottom = boxes.xyxy[0].round().astype(int)
        inside = store.pixels(index)[top:bottom, left:right].mean(axis=(0, 1))
        np.testing.assert_allclose(inside, ramps.pixels(index % 3)[80:100, 90:120].mean(axis=(0, 1)), atol=1.5)
    assert len(set(store.sizes)) == 15


def test_maps_survive_a_kill_in_mid_write(ramps, tmp_path):
    maps = FeatureStore(tmp_path / "maps", ramps, [(8, 3), (16, 3)], 32)
    maps.fill(pooling, deadline=0, least=2)
    assert maps.count == 2
    maps.file.write_bytes(maps.file.read_bytes()[:-10])
    assert maps.count == 1
    maps.fill(pooling, np.inf, 1)
    np.testing.assert_allclose(maps.whole(2)[1][1:-1, :, 2], 160, atol=1.5)
