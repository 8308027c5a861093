"""`demo`, on its rendered scenes."""

import polars as pl
import pytest

import seasight
from seasight.evaluation import match, precision_recall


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
