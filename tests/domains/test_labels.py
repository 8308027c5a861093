import numpy as np
import polars as pl
import pytest
from hypothesis import given
from PIL import Image
from strategies import boxes
from transcription import direct_background

import seasight
from seasight import Boxes, SeasightError
from seasight.domains.factors import LEVELS
from seasight.domains.grading import grade
from seasight.domains.measurements import MEASUREMENTS, measure
from seasight.media import Frame

CATEGORIES = [f"{factor}_category" for factor in LEVELS]


def measured(pixels, found=None, size=None):
    return dict(zip(MEASUREMENTS, measure(Frame(pixels, pixels.shape[1::-1]), size, found, None), strict=True))


def levels(pixels, **options):
    return seasight.label(pixels, **options).table.row(0, named=True)


def test_published_measurements_give_the_published_scores_and_levels(real):
    file = real / "domain-reference/published.csv"
    published, ours = pl.read_csv(file, infer_schema_length=None), seasight.label(file, scheme="paper").table
    assert len(ours) == 56
    assert ours[CATEGORIES].equals(published[CATEGORIES])
    for score in ("visibility_score", "clutter_score"):
        np.testing.assert_allclose(ours[score], published[score], atol=1e-6)


def test_reference_images_give_the_published_measurements(real):
    ours = seasight.label(real / "domain-reference/images", scheme="paper").table
    published = ours[["image_file"]].join(
        pl.read_csv(real / "domain-reference/published.csv", infer_schema_length=None),
        "image_file",
        maintain_order="left",
    )
    assert len(published) == 18
    for name in (
        "tenengrad",
        "laplacian_variance",
        "rms_contrast",
        "median_luminance",
        "color_distortion",
        "blue_green_ratio",
        "brightness_gradient",
    ):
        tolerance = 1e-5 if name in ("color_distortion", "blue_green_ratio") else 1e-6  # these agree to five digits
        np.testing.assert_allclose(ours[name], published[name], rtol=tolerance, err_msg=name)
    for name in ("high_frequency_energy_ratio", "underexposure_ratio", "overexposure_ratio"):
        printed = np.where(published[name] < 1e-4, 5e-3 * published[name], 1e-8)  # small ones have three digits
        assert (np.abs(ours[name] - published[name]).to_numpy() <= printed).all(), name
    np.testing.assert_allclose(ours["visibility_score"], published["visibility_score"], atol=1e-6)
    assert ours[CATEGORIES[:3]].equals(published[CATEGORIES[:3]])


def test_reference_boxes_give_the_published_background(real):
    """These boxes are another annotation of the same animals, so their edges differ a little."""
    ours = seasight.label(real / "domain-reference", scheme="paper").table.filter(pl.col("object_count") > 0)
    published = pl.read_csv(real / "domain-reference/published.csv", infer_schema_length=None)
    both = ours.with_columns(pl.col("image_file").str.strip_prefix("images/")).join(published, "image_file")
    assert len(both) == 15
    assert both["object_count"].to_list() == both["object_count_right"].to_list()
    for name, tolerance in (
        ("bg_orb_keypoint_density", 0.005),
        ("bg_edge_density", 0.005),
        ("bg_laplacian_abs_mean", 0.003),
    ):
        assert (both[name] / both[f"{name}_right"] - 1).drop_nans().abs().median() < tolerance, name


def test_background_equals_the_direct_formulas(scenes):
    pixels = (scenes[0].pixels.astype(int) * 3 - 200).clip(0, 255).astype(np.uint8)
    expected = direct_background(pixels, scenes[0].boxes.xyxy.astype(int).tolist())
    assert min(map(abs, expected.values())) > 0
    assert {name: measured(pixels, scenes[0].boxes)[name] for name in expected} == pytest.approx(expected)


@given(boxes().filter(len))
def test_layout_equals_counting_pixels(found):
    masks = np.zeros((len(found), 200, 100), bool)
    for mask, (left, top, right, bottom) in zip(masks, found.xyxy.astype(int), strict=True):
        mask[top:bottom, left:right] = True
    cover = masks.sum(axis=0)
    values = measured(np.zeros((200, 100, 3), np.uint8), found)
    assert values["foreground_coverage"] == pytest.approx((cover > 0).mean())
    assert values["occlusion"] == pytest.approx((cover * (cover - 1) / 2).sum() / cover.sum())
    assert values["mean_object_scale"] == pytest.approx(masks.mean())
    assert values["large_object_ratio"] == pytest.approx((masks.mean(axis=(1, 2)) > 0.025).mean())


@pytest.mark.parametrize(
    ("factor", "values", "paper", "default"),
    [
        (
            "illumination",
            {"median_luminance": 112, "underexposure_ratio": 4e-4, "overexposure_ratio": 0},
            "dark",
            "medium",
        ),
        (
            "illumination",
            {"median_luminance": 112, "underexposure_ratio": 0.4, "overexposure_ratio": 0.01},
            "medium",
            "dark",
        ),
        (
            "illumination",
            {"median_luminance": 130, "underexposure_ratio": 0, "overexposure_ratio": 0.3},
            "bright",
            "bright",
        ),
        ("scale", {"small_object_ratio": 0.5, "large_object_ratio": 0.5, "mean_object_scale": 0.1}, "small", "small"),
        ("layout", {"object_count": 12, "foreground_coverage": 0, "occlusion": 0}, "crowded", "crowded"),
        (
            "perspective",
            {"bg_top_bottom_depth_diff": -3, "bg_depth_range_p90_p10": 4, "brightness_gradient": -54},
            "oblique",
            "oblique",
        ),
        (
            "perspective",
            {"bg_top_bottom_depth_diff": -3, "bg_depth_range_p90_p10": 4, "brightness_gradient": 54},
            "front",
            "front",
        ),
        ("perspective", {"brightness_gradient": 90}, "unknown", "unknown"),
    ],
)
def test_rules(factor, values, paper, default):
    tables = [grade(pl.DataFrame([values]), seasight.load_scheme(name)) for name in ("paper", "default")]
    assert [table[f"{factor}_category"].item() for table in tables] == [paper, default]


@pytest.mark.parametrize(
    ("colour", "paper", "default"),
    [
        ((120, 121, 122), "blue", "natural"),
        ((0, 0, 0), "natural", "natural"),
        ((30, 160, 120), "natural", "green"),
        ((10, 30, 45), "blue", "blue"),
        ((200, 120, 50), "green", "natural"),
    ],
)
def test_colour(colour, paper, default):
    pixels = np.full((20, 30, 3), colour, np.uint8)
    assert [levels(pixels, scheme=name)["color_category"] for name in ("paper", "default")] == [paper, default]


@pytest.mark.parametrize("scheme", ["paper", "default"])
@pytest.mark.parametrize("shape", [(1, 1), (2, 3), (1, 3000), (300, 70)])
@pytest.mark.parametrize("grey", [0, 255])
def test_odd_images_give_no_nan(scheme, shape, grey):
    pixels, size = np.full((*shape, 3), grey, np.uint8), seasight.load_scheme(scheme).working_size
    everything, nothing = Boxes.of([-5, -5, 9999, 9999], [0], ("a",)), Boxes.of([], [], ("a",))
    rows = [measured(pixels, found, size) for found in (None, nothing, everything)]
    assert np.isfinite([value for row in rows for value in row.values() if value is not None]).all()
    table = grade(pl.DataFrame(rows, dict.fromkeys(MEASUREMENTS, pl.Float64)), seasight.load_scheme(scheme))
    assert table["layout_category"].to_list() == ["unknown", "sparse", "crowded"]
    assert table["scale_category"].to_list() == ["unknown", "unknown", "large"]
    assert table["background_category"].to_list() == ["simple", "simple", "unknown"]


@pytest.mark.slow
def test_plain_images_have_no_layout_unless_a_model_stands_in(cli, photos, tmp_path):
    run = cli("label", photos, "--out", tmp_path / "labels.csv")
    assert (run.returncode, run.stderr.count("no annotations"), run.stderr.count("no depth")) == (0, 1, 1)
    plain = pl.read_csv(tmp_path / "labels.csv")
    assert set(plain["layout_category"]) == set(plain["perspective_category"]) == {"unknown"}
    assert "unknown" not in plain["background_category"]
    assert set(plain["scheme"]) == {"default"}
    table = seasight.label(photos, model="seabed").table
    assert table["object_count"].to_list() == [len(sample.boxes) for sample in seasight.detect(photos).samples]
    assert set(table["boxes_from"]) == {"model seabed"}


def test_survey_and_label_agree(photos, tmp_path):
    columns = ["visibility_score", *CATEGORIES[:3]]
    assert seasight.survey(photos, tmp_path).domains[columns].equals(seasight.label(photos).table[columns])


def test_a_saved_table_is_graded_again_without_pixels(photos, tmp_path):
    first = seasight.label(photos, tmp_path / "labels.csv").table
    for photo in photos.iterdir():
        photo.unlink()
    assert seasight.label(tmp_path / "labels.csv").table[first.columns].equals(first)
    scheme = tmp_path / "mine.yaml"
    seasight.load_scheme().save(scheme)
    scheme.write_text(scheme.read_text().replace("median_luminance < 100", "median_luminance < 250"))
    again = seasight.label(tmp_path / "labels.csv", scheme=scheme).table
    assert set(again["illumination_category"]) == {"dark"}
    assert again["scheme"][0].startswith("default@")
    with pytest.raises(SeasightError, match=r"measured at 960 pixels.*full size"):
        seasight.label(tmp_path / "labels.csv", scheme="paper")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1", "format: 2", "upgrade Seasight"),
        ("low: visibility_score", "murky: visibility_score", "'murky' is not a level"),
        ("visibility_score < 0.35", "clarity < 0.35", "'clarity'"),
        ("visibility_score < 0.35", "visibility_score is low", "not a comparison"),
        ("medium: otherwise", "medium: median_luminance > 0", "last rule"),
        ("high: 9.46", "high: 1", "less than high"),
        ("working_size", "size", "working_size"),
        ("scores:", "scores: [", "damaged"),
    ],
)
def test_a_bad_scheme_names_its_cause(tmp_path, old, new, cause):
    file = tmp_path / "mine.yaml"
    seasight.load_scheme().save(file)
    file.write_text(file.read_text().replace(old, new))
    with pytest.raises(SeasightError, match=cause):
        seasight.load_scheme(file)


@pytest.mark.slow
def test_report(cli, small_yolo, tmp_path, browser):
    assert cli("label", small_yolo, "--out", tmp_path / "labels.csv", "--report").returncode == 0
    page = browser(tmp_path / "labels.html")
    assert page.count("data:image/svg+xml") == 3
    assert "24 images" in page
    assert "Examples of scale" in page
    assert "Examples of perspective" not in page


def test_an_unreadable_image_gets_no_row(tmp_path):
    (tmp_path / "a.jpg").touch()
    labels = seasight.label(tmp_path, report=tmp_path / "page.html")
    assert (len(labels.table), len(labels.failures)) == (0, 1)
    Image.new("RGB", (8, 8)).save(tmp_path / "b.jpg")
    assert seasight.label(tmp_path, report=tmp_path / "page.html").table["image_file"].to_list() == ["b.jpg"]
