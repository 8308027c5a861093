"""A survey's report."""

import json
import re
import shutil
from pathlib import Path

import cards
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


def test_checked_peaks_lead_and_have_a_methods_paragraph(known_answers):
    survey = seasight.survey(cards.video(Path("a.mp4"), 512), "out")
    assert "For your methods" not in survey.report.read_text("utf-8")
    survey.check("a.mp4", 0, cards.drawn(*map(cards.urchin, range(3))))
    survey.write()
    page = survey.report.read_text("utf-8")
    assert survey.counts.filter(pl.col("count") > 0)["class", "review"].rows() == [
        ("echinus", "at least"),
        ("starfish", "partly checked"),
    ]
    assert re.findall("<h2.*?>(.*?)</h2>", page)[0] == "MaxN per deployment"
    assert "Of the 2 values above zero, a person counted 1 in a frame" in page
    assert "The others rest on the software’s counts." in page
    survey.sample(3)
    survey.write()
    assert 'id="estimates"' in survey.report.read_text("utf-8")


def test_sites_whose_images_differ_in_area_are_compared_by_density(known_answers):
    rows = []
    for number in range(8):
        site, area = ("North", 0.25) if number < 4 else ("South", 0.5)
        rows.append(f"{cards.still(Path(f'card/{number}.jpg'), 4 * number + 2).name},{site},{area}\n")
    Path("sheet.csv").write_text("file,site,area\n" + "".join(rows))
    survey = seasight.survey("card", "out", metadata="sheet.csv", classes=["echinus"])
    for number in range(8):
        survey.check(f"{number}.jpg", 0, cards.drawn(*map(cards.urchin, range(2))))
    survey.write()
    row = re.search("<td>North minus South</td>(.*?)</tr>", survey.report.read_text("utf-8"), re.DOTALL)[1]
    *_, per_image, _, per_square_metre, _ = re.findall("<td.*?>(.*?)</td>", row)
    assert (float(per_image), float(per_square_metre)) == (0, 2 / 0.25 - 2 / 0.5)
