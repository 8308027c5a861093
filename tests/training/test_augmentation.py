"""Augmented pictures and their boxes."""

import sys

import numpy as np
import pytest
import torch
from PIL import Image

import seasight
from seasight import Boxes, Sample, SeasightError
from seasight.network.hardware import Hardware
from seasight.optics import WATERS, Camera, render_scene
from seasight.training.data import batches
from seasight.training.data.augmentation import Frames, NewSiteWindows, Windows, window_side
from seasight.training.data.batches import seed_everything
from seasight.training.data.images import ImageStore
from seasight.training.data.simulated_camera import simulate_camera
from seasight.training.data.simulated_water import simulate_water

pytestmark = pytest.mark.slow


def test_another_camera_moves_nothing():
    seed_everything(0)
    pixels = np.full((61, 83, 3), 40, np.uint8)
    pixels[20:40, 30:60] = 200
    for seen in (simulate_camera(pixels)[..., 1] for _ in range(200)):
        rows, columns = np.nonzero(seen > (int(seen[30, 45]) + int(seen[5, 5])) / 2)
        assert (rows.mean(), columns.mean()) == pytest.approx((29.5, 44.5), abs=1)


def test_a_crowded_image_is_drawn_by_the_root_of_its_number(tmp_path):
    store = ImageStore(tmp_path / "pixels", 96)
    for kind, count in enumerate((1, 100)):
        boxes = Boxes.of([[30, 30, 60, 60]] * count, [0] * count, ("fish",))
        store.add(None, np.full((96, 96, 3), kind, np.uint8), boxes)
    views = NewSiteWindows(store, 32, False)
    views.ON_OBJECT = 1
    seed_everything(0)
    assert np.mean([views._focus()[0] for _ in range(3000)]) == pytest.approx(10 / 11, abs=0.02)


def test_new_sites_is_on_the_card_and_needs_a_network_that_learns_whole(small_yolo, nano, tmp_path):
    options = {"new_sites": True, "report": False, "image_size": 128, "device": "cpu", "epochs": 2}
    model = seasight.train(small_yolo, tmp_path / "a", preset="nano", weights=nano.folder, **options)
    assert "for new sites" in (model.folder / "model-card.md").read_text("utf-8")
    assert [model.manifest.long_side_for((side, 20)) for side in (30, 50, 4000)] == [85, 100, 128]
    assert nano.manifest.long_side_for((30, 20)) == 128
    with pytest.raises(SeasightError, match="--no-frozen"):
        seasight.train(small_yolo, tmp_path / "b", **options)


@pytest.mark.parametrize("kind", ["windows", "mosaic", "single", "varied"])
def test_boxes_follow_the_pixels_through_augmentation(tmp_path, monkeypatch, kind):
    pixels = np.zeros((180, 320, 3), np.uint8)
    pixels[40:70, 200:250, 2] = 255
    Image.fromarray(pixels).save(tmp_path / "a.png")
    sample = Sample("a.png", tmp_path / "a.png", (320, 180), Boxes.of([200, 40, 250, 70], [0], ("blue",)))
    store = ImageStore(tmp_path / "pixels", 320).read([sample])
    assert window_side(store) == 160
    monkeypatch.setattr(
        "seasight.training.data.augmentation.simulate_camera", lambda pixels: pixels
    )  # it can turn blue to grey
    views = {
        "windows": Windows(store, (160, 160), True),
        "mosaic": Frames(store, mosaic=True),
        "single": Frames(store, mosaic=False),
        "varied": NewSiteWindows(store, 32, False),
    }[kind]
    seed_everything(0)
    covered = lit = 0
    for _ in range(40):
        picture, boxes, _ = views()
        assert picture.shape[1::-1] == views.size
        blueness = picture[..., 2].astype(int) - picture[..., 0]
        blue = blueness > blueness.max(initial=20) / 2
        inside = np.zeros_like(blue)
        for left, top, right, bottom in boxes.xyxy.round().astype(int):
            inside[top:bottom, left:right] = True
            assert blueness[top + 1 : bottom - 1, left + 1 : right - 1].min(initial=255) > 20
        covered, lit = covered + (blue & inside).sum(), lit + blue.sum()
    assert covered > 0.95 * lit


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked")
@pytest.mark.filterwarnings("ignore:This DataLoader will create", "ignore:.*fork")
def test_the_workers_that_feed_a_gpu_draw_different_views(small_yolo, tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "core_count", lambda: 3)
    store = ImageStore(tmp_path / "pixels", 128).read(seasight.read_dataset(small_yolo).samples)
    stream = batches.batches(Frames(store, mosaic=True), 2, Hardware(torch.device("mps"), False))
    assert len({next(stream)["img"].numpy().tobytes() for _ in range(4)}) == 4


def rendered(seed, animals=4):
    return render_scene(Camera(height=0.55, tilt=10, size=(128, 96)), WATERS["clear"], animals=animals, seed=seed)


@pytest.mark.parametrize("windows", [True, False])
def test_views_draw_by_the_odds_and_carry_belief(tmp_path, windows):
    store = ImageStore(tmp_path / "pixels", 64)
    for kind, belief in enumerate((1, 0.5)):
        store.add(None, np.zeros((64, 64, 3), np.uint8), Boxes.of([24, 24, 40, 40], [kind], ("a", "b"), [belief]))
    views = Windows(store, (64, 64), True) if windows else Frames(store, True)
    views.weigh(np.array([1e-9, 1]))
    seed_everything(0)
    boxes = Boxes.joined([views().boxes for _ in range(20)])
    assert (set(boxes.class_name), set(boxes.score)) == ({"b"}, {0.5})


def test_other_water_changes_half_of_the_pictures_and_hides_nothing():
    seed_everything(0)
    pixels = rendered(0).pixels
    changed = [seen for seen in (simulate_water(pixels) for _ in range(200)) if seen is not pixels]
    assert 80 < len(changed) < 120
    assert min(np.corrcoef(seen[..., 1].ravel(), pixels[..., 1].ravel())[0, 1] for seen in changed) > 0.6
    contrast = [seen[..., 1].std() / pixels[..., 1].std() for seen in changed]
    assert min(contrast) < 0.7 < 1.2 < max(contrast)
