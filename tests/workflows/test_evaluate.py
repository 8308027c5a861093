import json
import shutil
from xml.etree import ElementTree

import polars as pl
import pytest
from simulation import World, simulate, write_survey

import seasight
from seasight import SeasightError
from seasight.detection.models import locate_model
from seasight.report.evaluation_tables import arrows
from seasight.report.grids import Cell, Grid


def overall(result, metric="map50"):
    return result.metrics.filter(factor="all", metric=metric)["value"][0]


def scored(folder, boxes, results, names=("a.jpg",)):
    """Evaluate COCO results against boxes of one class in the first image. Every id counts from 0."""
    truth = {
        "images": [{"id": i, "file_name": name, "width": 4000, "height": 100} for i, name in enumerate(names)],
        "categories": [{"id": 0, "name": "urchin"}],
        "annotations": [{"id": i, "image_id": 0, "category_id": 0, "bbox": box} for i, box in enumerate(boxes)],
    }
    (folder / "truth.json").write_text(json.dumps(truth))
    (folder / "found.json").write_text(json.dumps(results))
    (folder / "labels.csv").write_text("image_file,visibility_category\n" + "".join(f"{name},low\n" for name in names))
    return seasight.evaluate(folder / "truth.json", predictions=folder / "found.json", labels=folder / "labels.csv")


def result(box, **changes):
    return {"image_id": 0, "category_id": 0, "bbox": box, "score": 0.9} | changes


@pytest.mark.parametrize("count", [2, 200])
def test_perfect_boxes_score_one_whatever_their_ids_and_number(tmp_path, count):
    boxes = [[20 * i, 0, 10, 10] for i in range(count)]
    assert overall(scored(tmp_path, boxes, list(map(result, boxes))), "map50_95") == 1


def test_no_predictions_score_zero(tmp_path):
    evaluation = scored(tmp_path, [[0, 0, 9, 9]], [])
    assert (overall(evaluation), overall(evaluation, "precision"), overall(evaluation, "count_bias")) == (0, None, -1)


def test_predictions_without_a_place_are_reported(tmp_path):
    box = [0, 0, 9, 9]
    evaluation = scored(tmp_path, [box], [result(box), result(box, image_id=7), *[result(box, category_id=5)] * 2])
    assert overall(evaluation) == 1
    assert [note.split()[0] + note.rpartition("their")[2] for note in evaluation.notes[:2]] == [
        "1 images: 7.",
        "2 classes: 5.",
    ]
    with pytest.raises(SeasightError, match="No prediction"):
        scored(tmp_path, [box], [result(box, image_id=7)])


def test_ids_that_are_off_by_one_and_scores_in_per_cent_are_refused(tmp_path):
    write_survey(simulate(World(), 20, seed=0), tmp_path)
    rows = json.loads((tmp_path / "model0.json").read_text())
    for change, cause in (
        (lambda r: {"category_id": r["category_id"] - 1}, "one too low"),
        (lambda r: {"score": 90}, "Scale them"),
    ):
        (tmp_path / "model0.json").write_text(json.dumps([row | change(row) for row in rows]))
        with pytest.raises(SeasightError, match=cause):
            seasight.evaluate(tmp_path / "truth.json", predictions=tmp_path / "model0.json")


def test_a_coco_file_with_its_own_ids_joins_by_name(tmp_path):
    found = {
        "images": [
            {"id": 0, "file_name": "/x/b.jpg", "width": 9, "height": 9},
            {"id": 1, "file_name": "/x/a.jpg", "width": 9, "height": 9},
        ],
        "categories": [{"id": 0, "name": "fish"}, {"id": 1, "name": "Urchin"}],
        "annotations": [result([0, 0, 9, 9], image_id=1, category_id=1)],
    }
    assert overall(scored(tmp_path, [[0, 0, 9, 9]], found, ("a.jpg", "b.jpg"))) == 1


@pytest.mark.parametrize("form", ["csv", "yolo", "ultralytics", "stems"])
def test_every_form_of_predictions_joins_a_yolo_data_set(small_yolo, tmp_path, form):
    samples = seasight.read_dataset(small_yolo).split("val").samples
    boxes = [
        (s.path, box, kind)
        for s in samples
        for box, kind in zip(s.boxes.xywh.tolist(), s.boxes.class_id.tolist(), strict=True)
    ]
    file = tmp_path / {"csv": "found.csv", "yolo": "labels"}.get(form, "found.json")
    if form == "csv":
        rows = (f"{p.name};{samples[0].boxes.classes[k]};{x};{y};{x + w};{y + h};0.9\n" for p, (x, y, w, h), k in boxes)
        file.write_text("File;Class;x1;y1;x2;y2;Score\n" + "".join(rows).replace("0.9\n", "0,9\n"))
    elif form == "yolo":
        for label in shutil.copytree(small_yolo / "labels/val", file).iterdir():
            label.write_text(label.read_text().replace("\n", " 0.9\n"))
    else:
        shift = form == "ultralytics"
        rows = [
            result(b, image_id=int(p.stem), category_id=k + shift) | ({"file_name": p.name} if shift else {})
            for p, b, k in boxes
        ]
        file.write_text(json.dumps(rows))
    assert overall(seasight.evaluate(small_yolo, predictions=file, split="valid")) == 1
    with pytest.raises(SeasightError, match="--split val"):
        seasight.evaluate(small_yolo, predictions=file)


def test_yolo_predictions_without_scores_are_refused(small_yolo):
    with pytest.raises(SeasightError, match="save_conf"):
        seasight.evaluate(small_yolo, predictions=small_yolo / "labels/test")


@pytest.mark.slow
def test_a_model_on_one_folder_with_an_unreadable_image(small_yolo, tmp_path, browser):
    data = shutil.copytree(small_yolo, tmp_path / "data")
    cut = data / "images/val/16.jpg"
    cut.write_bytes(cut.read_bytes()[:1000])
    evaluation = seasight.evaluate(data, tmp_path / "out", model="seabed", split="val")
    assert [failure.file for failure in evaluation.failures] == ["images/val/16.jpg"]
    assert evaluation.metrics["images"][0] == 5
    assert {"visibility", "layout", "background"} < set(evaluation.metrics["factor"])
    page = browser(tmp_path / "out/report.html")
    assert "The worst images" in page
    assert "16.jpg" in page


@pytest.mark.slow
def test_the_command_needs_no_images_and_writes_everything(cli, tmp_path, browser):
    write_survey(simulate(World(murk=1.5, dive=5), 300, seed=0, skills=(0, 0.5)), tmp_path)
    sites = pl.read_csv(tmp_path / "labels.csv").select(
        Image="image_file",
        Site=pl.when(pl.col("dive") % 2 == 0).then(pl.lit("=1+1")).otherwise(pl.lit("<script>$a_b$")),
    )
    sites.write_csv(tmp_path / "sites.csv", separator=";")
    arguments = (
        "truth.json --predictions model0.json --predictions model1.json --labels labels.csv --metadata sites.csv"
    )
    run = cli("evaluate", *arguments.split(), "--group", "Dive", "--out", "out", cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    out = tmp_path / "out"
    metrics = pl.read_csv(out / "metrics.csv")
    assert metrics.columns[:9] == ["factor", "level", "class", "metric", "value", "low", "high", "images", "objects"]
    assert not metrics.select("factor", "level", "class", "metric", "model").is_duplicated().any()
    assert metrics.filter((pl.col("low") > pl.col("value")) | (pl.col("high") < pl.col("value"))).is_empty()
    assert set(metrics.filter(factor="site")["level"]) == {"'=1+1", "<script>$a_b$"}
    assert metrics["groups"][0] == 60
    assert {file.suffix for file in (out / "tables").glob("extremes.*")} == {".csv", ".md", ".tex"}
    figures = [ElementTree.parse(file) for file in (out / "figures").iterdir()]
    assert any("site <script>$a_b$" in figure.getroot().itertext() for figure in figures)
    page = browser(out / "report.html")
    assert page.index("visibility rather than low") < page.index("<table")
    assert "Models side by side" in page
    assert "<script" not in page


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"predictions": ()}, "nothing to evaluate"),
        ({"split": "val"}, "no split 'val'"),
        ({"group": "boat"}, "no column boat"),
        ({"factors": ["depth"]}, "no column depth"),
    ],
)
def test_a_mistake_names_its_cause(tmp_path, options, cause):
    write_survey(simulate(World(), 20, seed=0), tmp_path)
    with pytest.raises(SeasightError, match=cause):
        seasight.evaluate(
            tmp_path / "truth.json",
            **{"predictions": tmp_path / "model0.json", "labels": tmp_path / "labels.csv"} | options,
        )


@pytest.mark.parametrize(
    ("value", "expected"), [(0.836, "↓↓"), (0.935, "↑↑"), (0.863, "↓"), (0.796, "↓↓↓"), (0.873, "↑"), (0.868, "")]
)
def test_arrows_are_those_of_the_papers_table(value, expected):
    assert arrows(value, 0.868) == expected


def test_exports_keep_text_as_text():
    grid = Grid(["a_b", "n"], [[Cell("=x|<b>&\\"), Cell("0.5", "0.4 to 0.6", "↑", strong=True)]], 1)
    assert grid.csv() == "a_b,n\n'=x|<b>&\\,0.5 ↑ (0.4 to 0.6)\n"
    assert grid.markdown().splitlines()[2] == r"| =x\|\<b\>\&\\ | **0.5 ↑ (0.4 to 0.6)** |"
    assert r"=x\textbar{}\textless{}b\textgreater{}\&\textbackslash{} & \textbf{0.5 $\uparrow$" in grid.latex()


@pytest.mark.parametrize(("scheme", "decodings"), [("default", 1), ("paper", 2)])
@pytest.mark.slow
def test_models_and_labels_share_a_decoding_unless_that_would_change_the_pixels(
    small_yolo, tmp_path, monkeypatch, scheme, decodings
):
    test = seasight.read_dataset(small_yolo).split("test")
    seasight.label(test, tmp_path / "alone.csv", scheme=scheme)
    loaded, load = [], seasight.Sample.load
    monkeypatch.setattr(seasight.Sample, "load", lambda *given: loaded.append(given[0]) or load(*given))
    seasight.evaluate(test, model=["seabed", locate_model("seabed")], scheme=scheme)
    assert len(loaded) == decodings * len(test)
    seasight.evaluate(test, tmp_path, model="seabed", scheme=scheme)
    assert (tmp_path / "labels.csv").read_text() == (tmp_path / "alone.csv").read_text()
