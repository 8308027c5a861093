"""A survey's report."""

import json
import re
import shutil

import numpy as np
import polars as pl
import pytest

import seasight
from seasight.detection.models import locate_model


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
