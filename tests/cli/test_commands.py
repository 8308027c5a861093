"""The command line: one line for a mistake, and a quick start."""

import subprocess
import sys

import pytest
from pycocotools.coco import COCO

import seasight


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


def test_detect_loads_only_what_it_uses(photos, tmp_path):
    unused = {"polars", "yaml", "msgspec", "openvino_telemetry", "multiprocessing", "scipy", "av"}
    code = f"import atexit, sys, seasight.cli; atexit.register(lambda: print({unused} & set(sys.modules)));"
    command = [sys.executable, "-c", f"{code} seasight.cli.main()", "detect", photos / "0.jpg", "--out", "boxes.csv"]
    assert subprocess.check_output(command, text=True, cwd=tmp_path).strip() == "set()"


def test_help_loads_no_heavy_library():
    code = "import sys, seasight.cli; print(sorted({'numpy', 'cv2', 'polars', 'openvino', 'torch'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
