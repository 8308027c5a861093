import json
import re
import shutil
import subprocess
import sys

import cv2
import numpy as np
import polars as pl
import pytest
from PIL import Image
from pycocotools.coco import COCO

import seasight
from seasight.counting.flags import flag
from seasight.detection.manifest import Conditions
from seasight.detection.models import locate_model
from seasight.evaluation import match, precision_recall

ADDED = ["animal", "model_class", "source"]


def test_tables_agree(photos, tmp_path):
    Image.new("RGB", (640, 480), (2, 3, 3)).save(photos / "night.png")
    result = seasight.survey(photos, tmp_path / "out")
    detections, counts, domains = (pl.read_csv(tmp_path / f"out/{n}.csv") for n in ("detections", "counts", "domains"))
    assert detections.columns == ["file", "frame", "time", "x1", "y1", "x2", "y2", "class", "score", *ADDED]
    assert len(counts) == 4 * 4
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
    assert sum(len(s.boxes) for s in seasight.read_dataset(tmp_path / "out/exports/viame/images.csv").samples) == len(
        result.detections
    )
    assert seasight.media.image_size(tmp_path / "out/exports/images/0.jpg") == (960, 540)


def test_an_unseen_combination_is_flagged():
    examples = [[level, level / 4] for level in range(20, 200, 2)]
    ranges = {"median_luminance": (20, 200), "rms_contrast": (5, 50)}
    seen = Conditions(working_size=960, ranges=ranges, examples=examples, reach=0.5)
    table = flag(pl.DataFrame({"median_luminance": [100.0, 20.0, 10.0], "rms_contrast": [26.0, 49.0, 6.0]}), seen)
    assert table["flagged"].to_list() == [False, True, True]
    assert table["flag_reason"][1].endswith("than the training images most like it")
    assert table["flag_reason"][2] == "darker than the training images"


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


@pytest.mark.slow
def test_users_text_stays_text(photos, tmp_path, browser):
    model = shutil.copytree(locate_model("seabed"), tmp_path / "model")
    manifest = json.loads((model / "model.json").read_text())
    manifest["classes"] = ["=1+1", "b", "c", "<script>document.body.remove()</script>"]
    (model / "model.json").write_text(json.dumps(manifest))
    (photos / "0.jpg").rename(photos / '@"><b id=x>.jpg')
    result = seasight.survey(photos, tmp_path / "out", model=model)
    counts = pl.read_csv(tmp_path / "out/counts.csv")
    assert "'=1+1" in counts["class"]
    assert "'@\"><b id=x>.jpg" in counts["file"]
    page = browser(result.report)
    assert "&lt;script&gt;document.body" in page
    assert "<script" not in page
    assert '<b id="x">' not in page
    assert len(re.findall('<img src="data:image/jpeg', page)) == 3
    assert len(re.findall("<img alt=", page)) == result.detections["class"].value_counts()["count"].clip(0, 11).sum()
    assert page.count("<rect") == len(result.detections)
    assert not re.search('(src|href)="(?!data:|#)', page)


@pytest.mark.slow
def test_the_report_does_not_grow_with_the_survey(tmp_path):
    result = seasight.survey([np.full((40, 640, 3), i, np.uint8) for i in range(100)], tmp_path)
    assert 12 <= result.report.read_text(encoding="utf-8").count("<img") <= 48


def test_coco_output_loads_in_pycocotools(cli, photos, tmp_path):
    assert cli("detect", photos, "--out", tmp_path / "found.json", "--conf", 0.6).returncode == 0
    found = COCO(tmp_path / "found.json")
    assert [image["file_name"] for image in found.imgs.values()] == ["0.jpg", "1.jpg", "2.jpg"]
    assert [box["score"] for box in found.anns.values()] == seasight.detect(photos, conf=0.6).table["score"].to_list()
    assert min(box["score"] for box in found.anns.values()) >= 0.6


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("survey nowhere --out o", "nowhere does not exist"),
        ("survey photos --out o --model nothing", "no model nothing"),
        ("survey photos --out photos/0.jpg", "is a file"),
        ("survey empty --out o", "holds no images"),
        ("detect photos --out o.xlsx", ".csv or .json"),
        ("detect photos --out o.csv --conf 50", "from 0 to 1"),
        ("train photos --out o", "not a data set"),
    ],
)
@pytest.mark.slow
def test_a_mistake_gets_one_line(cli, photos, tmp_path, arguments, cause):
    (tmp_path / "empty").mkdir()
    run = cli(*arguments.split(), cwd=tmp_path)
    assert run.returncode == 1
    assert len(run.stderr.splitlines()) == 1
    assert cause in run.stderr
    assert not (tmp_path / "o").exists()


@pytest.mark.slow
def test_demo_finds_most_of_its_animals(cli, tmp_path):
    run = cli("demo", "--out", tmp_path)
    assert run.returncode == 0
    assert "synthetic" in run.stderr
    assert "These images are synthetic" in (tmp_path / "report.html").read_text(encoding="utf-8")
    truth, found = seasight.read_dataset(tmp_path / "synthetic"), seasight.detect(tmp_path / "synthetic")
    assert len(found.table) == len(pl.read_csv(tmp_path / "detections.csv").filter(pl.col("time").is_null()))
    assert run.stderr.splitlines()[-1].endswith(f"seasight review {tmp_path}")
    assert pl.read_csv(tmp_path / "deployments.csv")["site"].to_list() == ["Outer reef"]
    assert precision_recall(match([s.boxes for s in truth.samples], [s.boxes for s in found.samples]), 0)[1] > 0.7


def test_detect_loads_only_what_it_uses(photos, tmp_path):
    unused = {"polars", "yaml", "msgspec", "openvino_telemetry", "multiprocessing", "scipy", "av"}
    code = f"import atexit, sys, seasight.cli; atexit.register(lambda: print({unused} & set(sys.modules)));"
    command = [sys.executable, "-c", f"{code} seasight.cli.main()", "detect", photos / "0.jpg", "--out", "boxes.csv"]
    assert subprocess.check_output(command, text=True, cwd=tmp_path).strip() == "set()"


def test_help_loads_no_heavy_library():
    code = "import sys, seasight.cli; print(sorted({'numpy', 'cv2', 'polars', 'openvino', 'torch'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
