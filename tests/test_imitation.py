"""A student that imitates its teacher's whole answer, and the views for new sites."""

import copy

import numpy as np
import pytest
import torch

import seasight
from seasight import Boxes, SeasightError
from seasight.detection.gpu import pytorch_network
from seasight.network.hardware import Hardware
from seasight.network.model import Network
from seasight.training.batches import seed_everything
from seasight.training.cameras import other_camera
from seasight.training.imitation import Imitation, unexplained
from seasight.training.store import ImageStore
from seasight.training.views import VariedViews

pytestmark = pytest.mark.slow

CPU = Hardware.choose("cpu")


def test_what_is_unexplained_is_one_less_the_r_squared_of_least_squares():
    torch.manual_seed(0)
    student = torch.randn(4, 6, 10, 10)
    teacher = torch.nn.functional.conv2d(student, torch.randn(9, 6, 1, 1)) + 2 * torch.randn(4, 9, 10, 10) + 5
    known, wanted = (maps.permute(0, 2, 3, 1).flatten(0, 2).numpy() for maps in (student, teacher))
    residuals = np.linalg.lstsq(np.column_stack([known, np.ones(400)]), wanted)[1]
    assert unexplained(student, teacher).item() == pytest.approx(
        np.mean(residuals / 400 / wanted.var(axis=0)), abs=1e-3
    )


def test_imitation_alone_moves_a_student_to_the_teachers_answer(nano, small_yolo):
    """The student lists the classes in another order, and has another architecture."""
    teacher = pytorch_network(nano.folder, nano.manifest)
    samples = seasight.read_dataset(small_yolo).samples[:4]
    images = CPU.images(torch.from_numpy(np.stack([sample.load().pixels for sample in samples])))
    seed_everything(0)
    student = Network(nano.manifest.classes[::-1], "mobile")
    imitation, optimiser = Imitation(copy.deepcopy(teacher), student, CPU), torch.optim.Adam(student.parameters(), 0.01)
    for _ in range(200):
        optimiser.zero_grad()
        imitation(images, student(images)).backward()
        optimiser.step()
    with torch.no_grad():
        wanted, found = (network.eval()(images)[0].mT.flatten(0, 1) for network in (teacher, student))
    sure = wanted[:, 4:].amax(dim=1) > 0.5
    assert sure.sum() > 10
    assert (found[sure, 4:].flip(1).argmax(dim=1) == wanted[sure, 4:].argmax(dim=1)).float().mean() > 0.9
    assert (found[sure, :4] - wanted[sure, :4]).abs().median() < 2


def test_a_teacher_that_sees_other_pictures_only_labels(nano):
    student = Network(nano.manifest.classes, "mobile")
    assert Imitation.of(nano.folder, student, None, CPU)
    assert Imitation.of(nano.folder, student, "percentile", CPU) is None
    assert Imitation.of(nano.folder, Network(nano.manifest.classes, "yolov8n-p2"), None, CPU) is None


def test_another_camera_moves_nothing():
    seed_everything(0)
    pixels = np.full((61, 83, 3), 40, np.uint8)
    pixels[20:40, 30:60] = 200
    for seen in (other_camera(pixels)[..., 1] for _ in range(200)):
        rows, columns = np.nonzero(seen > (int(seen[30, 45]) + int(seen[5, 5])) / 2)
        assert (rows.mean(), columns.mean()) == pytest.approx((29.5, 44.5), abs=1)


def test_a_crowded_image_is_drawn_by_the_root_of_its_number(tmp_path):
    store = ImageStore(tmp_path / "pixels", 96)
    for kind, count in enumerate((1, 100)):
        boxes = Boxes.of([[30, 30, 60, 60]] * count, [0] * count, ("fish",))
        store.add(None, np.full((96, 96, 3), kind, np.uint8), boxes)
    views = VariedViews(store, 32, False)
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
