"""Every parser, on damaged files and under a cap on time and memory: each is read, or refused in words."""

import faulthandler
import json
import random
import re
import sys
from contextlib import suppress
from pathlib import Path

import cards
import numpy as np
import pytest
from annotation_files import ON_VIDEO, ONE_FISH, coco, write
from PIL import Image
from videos import encode, numbered

import seasight
from seasight import SeasightError
from seasight.counting.extents import read_regions, read_size
from seasight.datasets.eventmeasure import read_points
from seasight.datasets.palettes import read_palette
from seasight.datasets.predictions import read_predictions
from seasight.domains import label_files
from seasight.domains.scheme import load_scheme
from seasight.surveys.edits.review_sheet import ReviewSheet
from seasight.surveys.intake.dates import read_date
from seasight.surveys.intake.sheet import read_rows, read_user_sheet
from seasight.workflows.data import read_pictures

HANG_SECONDS, SPARE_BYTES = 60, 2 << 30
ODD = ["", "-1", "1e999", "NaN", "9" * 30, "null", "[]", "{}", '""', "true", "0", "é", "[" * 2000, "1.5", '"a"', "../"]
ODD += ["999999999", "9" * 5000, "\0", "\n", '"', "*a", "1e30"]

LABELS = "0 0.375 0.375 0.25 0.25\n0 0.1 0.1 0.3 0.1 0.3 0.4 0.1 0.4\n"
YAML = "path: .\ntrain: train/images\nval: [train/images]\nnc: 1\nnames: {0: fish}\n"
SHEET = "file,site,start,end,area (m2),lat,lon,date,classes,min_size,ignore,time_lapse\n"
SHEET += 'a.mp4,North,0:02:30,1:02:30,0.25,-16.5,145.25,2024-03-25 09:30 UTC+8,fish,20px,"0,0,30,60px; top 5%",no\n'
POINTS = "OpCode\tFilename\tFrame\tFamily\tGenus\tSpecies\tNumber\nD1\ta.avi\t5\tLabridae\tCoris\tjulis\t2\n"
REVIEW = "file,frame,class,true_count,is_animal,motionless_box\na.mp4,3,fish,2,yes,1 2 30 40\n"
RESULTS = [{"image_id": 1, "category_id": 1, "bbox": [100, 50, 100, 50], "score": 0.5}]
SCHEME = (Path(seasight.__file__).parent / "domains/schemes/default.yaml").read_text("utf-8")


def annotations(file):
    assert all(np.isfinite(sample.boxes.xyxy).all() for sample in read_pictures(file, None).samples)


def predictions(file):
    truth = seasight.read_dataset(write("truth.json", coco({"bbox": [100, 50, 100, 50]})))
    read_predictions(file if file.suffix == ".json" else file.parent, truth)


def labels(file):
    sheet = label_files.read_labels(file)
    label_files.levels(sheet, strict=False), label_files.measurements(sheet)


def with_yolo(other):
    def read(_):
        write(*other)
        annotations("data.yaml")

    return read


CASES = {name: (*case, annotations) for name, case in ONE_FISH.items()}
CASES |= {f"{name} on video": (*case, annotations) for name, case in ON_VIDEO.items()}
CASES |= {
    "YOLO labels": ("train/labels/b.txt", LABELS, with_yolo(("data.yaml", YAML))),
    "YOLO data.yaml": ("data.yaml", YAML + "kpt_shape: [2, 2]\n", with_yolo(("train/labels/b.txt", LABELS[:24]))),
    "YOLO predictions": ("found/a.txt", "0 0.375 0.375 0.25 0.25 0.9\n", predictions),
    "COCO results": ("found.json", RESULTS, predictions),
    "EventMeasure": ("points.txt", POINTS, read_points),
    "sheet": ("sheet.csv", SHEET, lambda file: read_rows(read_user_sheet(file), needs_dates=True)),
    "review.csv": ("review.csv", REVIEW, lambda file: ReviewSheet.read(file.parent).check()),
    "palette": ("palette.csv", "class,r,g,b\nfish,255,0,0\nvoid,0,0,0\n", read_palette),
    "label map": ("labelmap.txt", "background:0,0,0::\nfish:255,0,0::\n", read_palette),
    "labels": ("labels.csv", "file,tenengrad,visibility_category\na.jpg,20.5,low\n", labels),
    "scheme": ("scheme.yaml", SCHEME, load_scheme),
    "regions": ("text", "0,0,300,60px; bottom 10%", lambda file: read_regions(file.read_text("utf-8"))),
    "size": ("text", "2.5%", lambda file: read_size(file.read_text("utf-8"))),
}


@pytest.fixture(autouse=True)
def capped(tmp_path, monkeypatch):
    """A folder of footage to work in. Only Linux enforces the cap on memory."""
    monkeypatch.chdir(tmp_path)
    for name in ("10.jpg", "a.jpg"):
        Image.new("RGB", (400, 200)).save(name)
    cards.still(Path("train/images/b.jpg"), 0)
    if sys.platform == "linux":
        import resource

        limits = resource.getrlimit(resource.RLIMIT_DATA)
        used = 1024 * int(re.search(r"VmData:\s*(\d+)", Path("/proc/self/status").read_text())[1])
        resource.setrlimit(resource.RLIMIT_DATA, (used + SPARE_BYTES, limits[1]))
    yield
    faulthandler.cancel_dump_traceback_later()
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, limits)


def mutated(text, chance):
    """With a number or word swapped for an odd one, or a piece cut out or repeated."""
    start, end = chance.choice([found.span() for found in re.finditer(r"[\w.]+|$", text)])
    far = min(end + chance.randrange(40), len(text))
    return chance.choice(
        [*[text[:start] + chance.choice(ODD) + text[end:]] * 5, text[:start] + text[far:], text[:far] + text[start:]]
    )


@pytest.mark.parametrize("rounds", [15, pytest.param(300, marks=pytest.mark.slow)])
@pytest.mark.parametrize("case", CASES)
def test_a_damaged_file_is_read_or_refused_in_words(case, rounds):
    name, content, read = CASES[case]
    if case.endswith("on video"):
        encode(Path("clip.mp4"), map(numbered, range(30)))
    read(write(name, content))
    text, chance = content if isinstance(content, str) else json.dumps(content), random.Random(rounds)
    for _ in range(rounds):
        damaged = mutated(text, chance)
        file = write(name, mutated(damaged, chance) if chance.random() < 0.5 else damaged)
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=sys.__stderr__)
        with suppress(SeasightError):
            read(file)


def test_an_endless_minute_is_no_date():
    assert read_date(f"2024-03-25 09:{'9' * 30}") is None
