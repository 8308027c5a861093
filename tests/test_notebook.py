import sys
from base64 import b64encode
from inspect import signature
from typing import get_type_hints
from xml.etree import ElementTree

import numpy as np
import pytest

import seasight
from seasight import Boxes, SeasightError

BOXES = Boxes.of([[1, 2, 30, 40], [5, 5, 9, 9]], [1, 1], ("a", "<b>"), [0.9, 0.4])


def test_boxes_convert_to_a_table_and_to_supervision():
    pytest.importorskip("supervision")
    assert BOXES.table.row(0) == (1, 2, 30, 40, "<b>", 0.9)
    assert repr(BOXES) == "Boxes(2 <b>)"
    found = seasight.to_supervision(BOXES)
    assert (found.area.tolist(), found["class_name"].tolist()) == (BOXES.area.tolist(), ["<b>", "<b>"])
    np.testing.assert_allclose(found.confidence, BOXES.score)
    assert len(seasight.to_supervision(BOXES[:0])) == 0


def test_a_missing_extra_gets_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "supervision", None)
    with pytest.raises(SeasightError, match=r'pip install "\.\[supervision\]"'):
        seasight.to_supervision(BOXES)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no < in a name")
@pytest.mark.slow
def test_results_show_their_tables_and_users_text_stays_text(photos, small_yolo, tmp_path):
    (photos / "0.jpg").rename(photos / "<i>.jpg")
    (photos / "<u>.jpg").write_bytes(b"\xff\xd8\xff")
    for result in (seasight.survey(photos, tmp_path / "out"), seasight.detect(photos), seasight.label(photos)):
        page = result._repr_html_()
        assert "&lt;i&gt;.jpg" in page
        assert "Cannot read &lt;u&gt;.jpg" in page
    assert "&lt;b&gt;" in BOXES._repr_html_()
    evaluation = seasight.evaluate(small_yolo, tmp_path / "scores", model="seabed", split="all", resamples=100)
    whole = evaluation.metrics.filter(factor="all", metric="map50", **{"class": "all"})
    assert evaluation.by_level().row(0) == whole["factor", "level", "images", "objects", "value", "low", "high"].row(0)
    assert "seabed_high" in evaluation._repr_html_()
    assert b64encode(evaluation.figures[0].read_bytes()).decode() in evaluation._repr_html_()
    assert {ElementTree.parse(file).getroot().tag for file in evaluation.figures} == {"{http://www.w3.org/2000/svg}svg"}
    assert f"{whole['value'][0]:.3f}" in evaluation.report.read_text("utf-8")


@pytest.mark.parametrize("name", sorted(set(seasight.__all__) - {"to_supervision"}))
def test_every_public_name_is_typed_and_documented(name):
    public = getattr(seasight, name)
    assert public.__doc__
    assert not public.__doc__.startswith(f"{name}(")  # which is what a dataclass writes for itself
    if not isinstance(public, type):
        assert get_type_hints(public).keys() == {*signature(public).parameters, "return"}
