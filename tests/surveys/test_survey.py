import cv2
import numpy as np
import polars as pl
import pytest
from PIL import Image
from polars.testing import assert_frame_equal

import seasight
from seasight.evaluation import match, precision_recall

ADDED = ["animal", "model_class", "source"]


def test_tables_agree(photos, scenes, tmp_path):
    Image.new("RGB", (640, 480), (2, 3, 3)).save(photos / "night.png")
    result = seasight.survey(photos, tmp_path / "out")
    detections, counts, domains = (pl.read_csv(tmp_path / f"out/{n}.csv") for n in ("detections", "counts", "domains"))
    assert detections.columns == ["file", "frame", "time", "x1", "y1", "x2", "y2", "class", "score", *ADDED]
    assert len(counts) == 4 * 4
    assert min(precision_recall(match([scenes[0].boxes], [result.boxes("0.jpg", 0)]), 0)) > 0.6
    for file, name, count in counts.drop_nulls().rows():
        assert count == len(detections.filter(file=file, **{"class": name}))
    assert counts.filter(file="night.png")["count"].to_list() == [None] * 4
    assert domains["color_category"].to_list()[1:3] == ["blue", "green"]
    night = domains.row(3, named=True)
    assert (night["illumination_category"], night["visibility_category"], night["flagged"]) == (
        "dark",
        "low",
        True,
    )
    assert "all black" in night["flag_reason"]
    assert not domains["flagged"][0]
    assert result.detections.drop(ADDED).equals(seasight.detect(photos).table)


def test_flags_density_and_the_shortlist(photos, scenes, tmp_path):
    Image.fromarray(cv2.GaussianBlur(scenes[0].pixels, (0, 0), 8)).save(photos / "blurred.jpg")
    (tmp_path / "areas.csv").write_text("Image File;Area (m2)\n0.JPG;0,5\n1;\n")
    result = seasight.survey(photos, tmp_path / "out", metadata=tmp_path / "areas.csv", export="images,viame")
    *_, blurred = result.domains.to_dicts()
    assert "blurrier" in blurred["flag_reason"]
    counts = result.counts
    assert counts["density"].to_list() == [*(2 * counts["count"][:4]), *[None] * 12]
    (picture,) = pl.read_csv(tmp_path / "out/to-annotate.csv").filter(pl.col("reason").str.contains("than"))["picture"]
    (sample,) = seasight.read_dataset((tmp_path / "out" / picture).with_name("model-labelled.json")).samples
    assert sample.path.read_bytes() == (photos / sample.name[3:]).read_bytes()
    exported = pl.concat(
        s.boxes.table for s in seasight.read_dataset(tmp_path / "out/exports/viame/images.csv").samples
    )
    assert_frame_equal(exported, result.detections.select(exported.columns), abs_tol=0.01)
    drawn, plain = (
        np.asarray(Image.open(folder / "0.jpg"), int) for folder in (tmp_path / "out/exports/images", photos)
    )
    changed = np.abs(drawn - plain).max(axis=2) > 15  # JPEG weakens a thin line
    corners = result.detections.filter(file="0.jpg")["x1", "y1", "x2", "y2"].to_numpy().round().astype(int)
    assert len(corners)
    for left, top, right, bottom in corners:
        assert changed[top:bottom, max(left - 2, 0) : left + 3].any(axis=1).mean() > 0.8
        assert changed[top:bottom, right - 3 : right + 2].any(axis=1).mean() > 0.8
    assert changed.mean() < 0.1


@pytest.mark.slow
def test_detect_and_survey_see_the_same_pixels(scenes, tmp_path):
    Image.fromarray(scenes[0].pixels).resize((1280, 720)).save(tmp_path / "a.jpg")
    assert (
        seasight.survey(tmp_path / "a.jpg", tmp_path)
        .detections.drop(ADDED)
        .equals(seasight.detect(tmp_path / "a.jpg").table)
    )


@pytest.mark.slow
def test_an_unreadable_image_is_named_and_is_not_a_zero(cli, photos, tmp_path):
    (photos / "cut.jpg").write_bytes((photos / "0.jpg").read_bytes()[:9000])
    (photos / "notes.txt").write_text("dive 3")
    run = cli("survey", photos, "--out", tmp_path / "out")
    assert (run.returncode, run.stdout) == (1, "")
    assert "cut.jpg" in run.stderr
    assert "Traceback" not in run.stderr
    assert set(pl.read_csv(tmp_path / "out/counts.csv")["file"]) == {"0.jpg", "1.jpg", "2.jpg"}
    assert pl.read_csv(tmp_path / "out/unreadable.csv")["file"].to_list() == ["cut.jpg"]
    assert "cut.jpg" in (tmp_path / "out/report.html").read_text(encoding="utf-8")


def test_a_survey_of_only_unreadable_images(tmp_path):
    (tmp_path / "a.jpg").touch()
    result = seasight.survey(tmp_path, tmp_path / "out")
    assert (len(result.counts), len(result.domains), len(result.failures)) == (0, 0, 1)
    assert "No image could be read" in result.report.read_text(encoding="utf-8")
