"""The configuration, and what each preset makes of it."""

import pytest

import seasight
from seasight import Boxes, Sample
from seasight.detection.manifest import Manifest, Stages
from seasight.detection.models import locate_model
from seasight.training.config import TrainingConfig
from seasight.training.data.images import suitable_size
from seasight.training.presets import with_preset


def sample(side, size=(1920, 1080)):
    return Sample("a.jpg", None, size, Boxes.of([0, 0, side, side], [0], ("a",)))


def recipe(device="cpu", **options):
    return with_preset(TrainingConfig.of(**options), device, 448)


def test_the_paper_preset_is_the_papers_recipe():
    paper = recipe(preset="Paper")
    assert paper.stages == Stages(enhance="percentile", yolo="yolov8n", branch="resnet50", attention=True)
    assert (paper.image_size, paper.batch, paper.optimiser, paper.frozen, paper.windows) == (
        640,
        16,
        "sgd",
        False,
        False,
    )
    assert (paper.refiner, paper.refiner_filter, paper.nms_iou) == (True, 0.5, 0.45)


@pytest.mark.parametrize(("option", "on"), [("enhance", True), ("branch", "resnet50"), ("attention", True)])
def test_each_stage_switches_alone(option, on):
    paper, nano = recipe(preset="paper").stages, recipe(preset="nano").stages
    without = recipe(preset="paper", **{option: "none" if option == "branch" else False}).stages
    assert without == paper.model_copy(update={option: getattr(nano, option)})
    assert recipe(preset="nano", **{option: on}).stages == nano.model_copy(update={option: getattr(paper, option)})


def test_the_default_freezes_its_branch_except_on_cuda():
    assert [(r.frozen, r.refiner) for r in (recipe(), recipe("cuda"))] == [(True, False), (False, False)]
    assert [recipe(refiner=wanted).refiner for wanted in (True, False)] == [True, False]


@pytest.mark.parametrize(
    ("side", "size", "expected"),
    [(600, (1920, 1080), 448), (138, (1920, 1080), 640), (20, (3840, 2160), 960), (20, (300, 200), 288)],
)
def test_the_image_size_suits_the_objects(side, size, expected):
    assert suitable_size([sample(side, size)]) == expected


@pytest.mark.parametrize("name", ["seabed", "fish", "reef"])
def test_a_bundled_models_preset_is_how_it_was_made(name):
    config, model = recipe(preset=name), Manifest.read(locate_model(name))
    assert (config.weights, config.stages, config.image_size, config.int8) == (
        name,
        model.stages,
        model.image_size,
        model.int8,
    )
    for option in ("frozen", "domain_aware", "new_sites"):
        assert getattr(config, option) == getattr(model.training, option)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, {"minutes": 30, "epochs": None, "image_size": 448}),
        ({"epochs": 3}, {"minutes": None, "epochs": 3}),
        ({"minutes": "5", "epochs": "3"}, {"minutes": 5, "epochs": 3}),
        ({"preset": "paper"}, {"minutes": None, "epochs": 300}),
        ({"preset": "paper", "minutes": 5}, {"minutes": 5, "epochs": None}),
        ({"branch": "None"}, {"yolo": "yolov8n", "attention": False, "frozen": False, "image_size": 640}),
        ({"branch": None, "frozen": None}, {"branch": "dinov2", "frozen": True}),
        ({"frozen": False}, {"frozen": False, "image_size": 448}),
        ({"grid_search": True, "gain": "maximum"}, {"refiner": True, "enhance": True}),
        ({"preset": "fish", "new_sites": False, "weights": "published"}, {"new_sites": False, "weights": "published"}),
    ],
)
def test_a_users_options_come_before_the_presets(options, expected):
    assert recipe(**options).model_dump(include=set(expected)) == expected


def test_every_option_is_in_the_help_of_the_function_and_of_the_command(cli):
    page = cli("train", "--help").stdout
    for name, field in TrainingConfig.model_fields.items():
        assert f"{name}: {field.description}" in seasight.train.__doc__
        assert f"--{name.replace('_', '-')} " in page
