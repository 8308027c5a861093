"""A school of small fish is counted in tiles, or its frame is flagged."""

import json
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image
from videos import encode

import seasight
from seasight import Detector, SeasightError
from seasight.detection.manifest import Manifest
from seasight.detection.models import locate_model
from seasight.detection.pipeline import Pipeline
from seasight.detection.uncounted import CAPPED, TOO_DENSE, TOO_SMALL
from seasight.media import load_frame
from seasight.media.sampling import Sampling
from seasight.media.video import read_video

OWN = {"classes": ("fish", "rock"), "swimming": ("fish",), "image_size": 480, "conf": 0.2, "refiner": None}
MODEL = Manifest.read(locate_model("fish")).model_copy(update=OWN)


def head(corners, scores):
    """A YOLO head's output, for rows of left, top, width and height."""
    corners = np.reshape(corners, (-1, 4))
    return [np.hstack([corners[:, :2] + corners[:, 2:] / 2, corners[:, 2:], np.reshape(scores, (-1, 2))]).T]


@pytest.fixture
def use(monkeypatch, tmp_path):
    """Give every detector a network and a manifest."""
    monkeypatch.chdir(tmp_path)
    return lambda *given, **named: monkeypatch.setattr(
        "seasight.detection.detector.open_model", lambda *_: Pipeline(*given, **named)
    )


@pytest.fixture
def passes(use):
    """A network that takes white spots for fish, and red ones for rocks. The list gains an item for each pass.

    It is sure of those from 12 of its pixels up. Smaller ones are faint, and are drawn no smaller than 9.
    """
    seen = []

    def network(pixels, alone):
        seen.append(pixels.shape)
        spots = cv2.connectedComponentsWithStats((pixels[..., 0] > 160).astype(np.uint8))[2][1:, :4]
        is_fish = pixels[spots[:, 1] + spots[:, 3] // 2, spots[:, 0] + spots[:, 2] // 2, 1] > 160
        score = np.where(spots[:, 2:].min(axis=1) >= 12, 0.9, 0.06)
        spots[:, 2:] = spots[:, 2:].clip(9)
        return head(spots, np.column_stack([score * is_fish, score * ~is_fish]))

    use(MODEL, network)
    return seen


def school(number, side, size=(1920, 1080), colour=(255, 255, 255)):
    """Square fish, and below them one large fish and one large rock."""
    pixels = np.full((*size[::-1], 3), (20, 90, 120), np.uint8)
    for i in range(number):
        left, top = 40 + size[0] // 16 * (i % 15), 40 + size[1] // 9 * (i // 15)
        pixels[top : top + side, left : left + side] = colour
    pixels[-180:-20, 300:560], pixels[-180:-20, 700:860] = 255, (255, 0, 0)
    return pixels


@pytest.mark.parametrize(
    ("pixels", "tile", "fish", "side", "uncounted"),
    [
        ((60, 32), None, 61, 864, None),
        ((60, 16), None, 61, 480, None),  # the first tiles are too large
        ((60, 8), None, 1, 480, TOO_SMALL),  # even at full size
        ((60, 32), 0, 1, None, TOO_SMALL),
        ((60, 32), 640, 61, 640, None),
        ((60, 16), 1280, 1, 1280, TOO_SMALL),
        ((24, 32), None, 1, None, None),  # too few to be a school
        ((60, 64), None, 61, None, None),
        ((60, 32, (1920, 1080), (255, 0, 0)), None, 1, None, None),  # pebbles
    ],
)
def test_a_school_is_counted_or_named(passes, pixels, tile, fish, side, uncounted):
    look = Detector(tile=tile).look(load_frame(school(*pixels)), alone=True)
    assert (look.boxes.counts(), look.tile, look.uncounted) == ({"fish": fish, "rock": 1}, side, uncounted)
    assert (len(passes) == 1) == (side is None)


def test_a_frame_with_no_more_pixels_than_the_network_is_only_flagged(passes):
    look = Detector().look(load_frame(cv2.resize(school(60, 32), (480, 270))), alone=True)
    assert (look.tile, look.uncounted, len(passes)) == (None, TOO_SMALL, 1)


def test_the_threshold_changes_only_which_boxes_are_kept(passes):
    low, high = (Detector(conf=conf).look(load_frame(school(60, 32)), alone=True) for conf in (0.001, 0.8))
    assert low.tile == high.tile == 864
    assert low.boxes[low.boxes.score >= 0.8].table.equals(high.boxes.table)


def test_a_crowd_that_the_model_cannot_tell_apart_is_flagged(use):
    for step, score, expected in ((12, 0.1, TOO_DENSE), (12, 0.9, None), (22, 0.1, None)):
        corners = [(10 + step * (i % 20), 10 + 25 * (i // 20), 20, 20) for i in range(120)]
        output = head(corners, [[score, 0]] * 120)
        use(MODEL, lambda pixels, alone, output=output: output)
        look = Detector().look(load_frame(school(0, 0)), alone=True, faint=True)
        assert (len(look.boxes), look.uncounted) == (120, expected)


def test_a_frame_at_a_models_cap_is_flagged(use):
    for last, expected in ((0.9, True), (0.1, False)):
        rows = np.array([[0, 0, 90, 90, 0.9, 0], [100, 0, 190, 90, last, 0]], np.float32)
        use(MODEL, lambda pixels, alone, rows=rows: [rows], gives_rows=True)
        assert (seasight.survey(school(0, 0), f"out{last}").domains["flag_reason"][0] == CAPPED) == expected


def test_a_reduced_frame_gives_all_its_pixels_without_its_file(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(school(60, 8)).save(tmp_path / "a.jpg", exif=exif)
    video = encode(tmp_path / "a.mp4", [school(60, 8)])
    (picture,) = read_video("a", video, Sampling())
    reduced = load_frame(tmp_path / "a.jpg", 480), picture.load(480)
    whole = load_frame(tmp_path / "a.jpg"), picture.load()
    (tmp_path / "a.jpg").unlink()
    video.unlink()
    for small, large in zip(reduced, whole, strict=True):
        assert max(small.pixels.shape) == 480
        assert np.array_equal(small.in_full().pixels, large.pixels)


@pytest.mark.slow
def test_detect_survey_and_watch_agree(passes, caplog):
    frames = [school(3, 64)] * 4 + [school(60, 16)] * 3 + [school(60, 8)]
    encode(Path("card/a.mp4"), frames, rate=5, options={"crf": "5"})
    Image.fromarray(frames[4]).save("card/b.jpg", quality=98, subsampling=0)
    found, survey = seasight.detect("card").table, seasight.survey("card", "out")
    assert f"Frames with {TOO_SMALL}: 1, in a.mp4." in caplog.text
    assert survey.detections[found.columns].sort(found.columns).equals(found.sort(found.columns))
    assert survey.samples["fish"].to_list() == [61, 61]
    assert survey.domains.filter(flag_reason=TOO_SMALL)["file", "frame"].rows() == [("a.mp4", 7)]
    assert survey.deployments["flagged", "flag_reason", "uncounted_frames"].rows() == [(True, TOO_SMALL, 1)]
    assert "could not count all the animals in 1 frame." in survey.report.read_text("utf-8")
    counted, flagged = seasight.watch([frames[4], frames[7]], fps=5)
    assert (len(counted.boxes), flagged.conditions["flag_reason"]) == (62, TOO_SMALL)


def test_one_school_flags_a_deployment_whose_water_is_known(passes, use):
    network = Detector().pipeline.network
    anything = MODEL.conditions.model_copy(update={"ranges": {"median_luminance": (0, 255)}, "examples": []})
    use(MODEL.model_copy(update={"conditions": anything}), network)
    encode(Path("card/a.mp4"), [school(3, 64)] * 4 + [school(60, 32)], rate=5)
    assert seasight.survey("card", "out").deployments["flagged"].to_list() == [False]
    survey = seasight.survey(out="out", tile=0)
    assert survey.deployments["flagged", "flagged_share"].rows() == [(True, 0.2)]
    assert "not tested in water" not in survey.report.read_text("utf-8")


def test_what_changes_no_box_needs_no_footage(known_answers):
    model = shutil.copytree(locate_model("seabed"), "model")
    manifest = json.loads(Path("model/model.json").read_text())
    earlier = {name: value for name, value in manifest.items() if name not in {"swimming", "common_names"}}
    Path("model/model.json").write_bytes(json.dumps(earlier, indent=2).encode())
    seasight.survey(school(0, 0), "out", model=model)
    Path("model/model.json").write_bytes(json.dumps(manifest, indent=2).encode())
    survey = seasight.survey(out="out", model=model, tile=0)
    assert len(known_answers) == 1
    assert "sea urchin" in survey.report.read_text("utf-8")


@pytest.mark.parametrize("tile", [-1, 64])
def test_a_tile_too_small_is_refused(tile):
    with pytest.raises(SeasightError, match="or 0 for none"):
        Detector(tile=tile)
