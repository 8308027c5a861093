"""Species from a few examples, in a survey whose truth is known."""

import shutil
import sqlite3
import zipfile
from contextlib import closing
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import polars as pl
import pytest
from reef import RED, ROCK, STRIPED, YELLOW, film, kinds_of, look

import seasight
from seasight import Boxes, SeasightError
from seasight.boxes import iou
from seasight.surveys import running
from seasight.surveys.observing import observe


def stored(folder, sql):
    with closing(sqlite3.connect(folder / "survey.sqlite")) as record:
        return record.execute(sql).fetchall()


def test_names_spread_to_look_alikes_and_are_never_a_persons_word(reef):
    reef.teach()
    boxes = kinds_of(reef.survey.detections, reef.truth)
    named = [*reef.ids(YELLOW)[-2:], *reef.ids(STRIPED)[-2:]]
    assert set(boxes.filter(source="person")["animal"]) == set(named)
    alike = boxes.filter(pl.col("kind").is_in([YELLOW, STRIPED]), ~pl.col("animal").is_in(named))
    assert alike["class"].equals(alike["kind"], check_names=False)
    assert alike.select("source", "model_class", "score").unique().rows() == [("suggested", "fish", 0.9)]
    assert alike["confidence"].is_between(0.5, 0.99).all()
    unlike = boxes.filter(pl.col("kind").is_in([RED, ROCK]))
    assert unlike.select("class", "source", "confidence").unique().rows() == [("fish", "model", None)]


def test_a_species_waits_in_a_deployment_until_a_person_confirms_it_there(reef):
    reef.teach()
    columns = "sample", "richness", "waiting_species", "fish", YELLOW, STRIPED
    assert reef.survey.samples[columns].rows() == [
        ("a.mp4", 2, None, 2, 3, 2),
        ("b.mp4", 0, f"{STRIPED}; {YELLOW}", 4, 0, 0),
    ]
    assert (reef.cell("b.mp4", STRIPED), reef.cell("b.mp4", STRIPED, "waiting")) == (0, 3)
    waiting = reef.survey.peaks("b.mp4").filter(reason="species not confirmed here")
    assert sorted(waiting["class"]) == [STRIPED, YELLOW]

    reef.survey.name(waiting.filter(pl.col("class") == STRIPED)["animal"], STRIPED)
    assert reef.survey.samples[columns].row(1) == ("b.mp4", 1, YELLOW, 2, 0, 3)
    assert reef.survey.counts_now()["count"].equals(reef.survey.counts["count"])


def test_the_tables_tell_a_named_peak_from_a_suggested_one(reef):
    reef.teach()
    columns = "count", "named_by", "maxn_named", "first_arrival", "mean_count"
    assert [reef.cell("a.mp4", YELLOW, column) for column in columns] == [3, "suggestions", 1, 0, 0.25]
    peak = reef.survey.peaks("a.mp4", YELLOW).row(0, named=True)
    reef.survey.check(peak["file"], peak["frame"], reef.survey.boxes(peak["file"], peak["frame"]))
    assert [reef.cell("a.mp4", YELLOW, column) for column in (*columns[:3], "review")] == [3, "person", 3, "at least"]
    page = reef.survey.report.read_text(encoding="utf-8")
    assert "≥\N{NO-BREAK SPACE}3</td>" in page
    assert "2*</td>" in page
    assert "2&nbsp;waiting" in page


def test_exports_have_only_confirmed_species(reef, tmp_path):
    (tmp_path / "list.csv").write_text(
        f"Species,Family,AphiaID\n{YELLOW},Acanthuridae,219683\n{STRIPED},Pomacentridae,"
    )
    (tmp_path / "sheet.csv").write_text("file,latitude,longitude,date\na.mp4,1,2,2026-01-02\nb.mp4,1,3,2026-01-02")
    reef.teach()
    files = {"species": tmp_path / "list.csv", "darwin_core": tmp_path / "list.csv", "metadata": tmp_path / "sheet.csv"}
    seasight.survey(out=reef.folder, export=["viame", "globalarchive"], **files)
    exports = reef.folder / "exports"
    assert YELLOW in (exports / "viame/a.mp4.csv").read_text()
    assert YELLOW not in (exports / "viame/b.mp4.csv").read_text()
    found = pl.read_csv(exports / "occurrences.csv").sort("scientificName")
    assert found["scientificName", "scientificNameID", "decimalLongitude", "organismQuantity"].rows() == [
        (STRIPED, None, 2, 2),
        (YELLOW, "urn:lsid:marinespecies.org:taxname:219683", 2, 3),
    ]
    assert "named by their likeness" in found["identificationRemarks"][1]
    assert zipfile.ZipFile(exports / "darwin-core.zip").read("occurrence.csv").count(b"\n") == 3
    counts = pl.read_csv(exports / "globalarchive/out_count.csv").filter(pl.col("family") != "Unknown")
    assert sorted(counts["opcode", "family", "genus", "species", "count"].rows()) == [
        ("a.mp4", "Acanthuridae", "Zebrasoma", "flavescens", 3),
        ("a.mp4", "Pomacentridae", "Dascyllus", "aruanus", 2),
    ]
    summary = pl.read_csv(reef.folder / "species-found.csv").filter(name=YELLOW)
    assert summary["worms_id", "present_in", "waiting_in", "named", "suggested"].row(0) == (219683, 1, 1, 2, 6)


def test_rejected_rocks_suggest_the_rest_for_rejection_but_only_a_person_takes_them_out(reef):
    reef.teach()
    reef.survey.reject(reef.ids(ROCK)[:3])
    rocks = reef.survey.suggestions().filter(suggestion="not an animal")
    assert sorted(rocks["animal"]) == sorted([reef.ids(ROCK)[3], *reef.ids(ROCK, "b.mp4")])
    left = kinds_of(reef.survey.detections, reef.truth).filter(kind=ROCK)
    assert left["class", "source"].unique().rows() == [("fish", "model")]
    assert pl.read_csv(reef.folder / "suggestions.csv").filter(suggestion="not an animal").height == 2
    reef.survey.name(rocks["animal"], rocks["suggestion"][0])
    assert ROCK not in kinds_of(reef.survey.detections, reef.truth)["kind"]
    assert "not an animal" not in reef.survey.classes


def test_rejections_alone_put_only_rocks_in_doubt(reef):
    reef.survey.reject(reef.ids(ROCK)[:3])
    assert sorted(reef.survey.suggestions()["animal"]) == sorted([reef.ids(ROCK)[3], *reef.ids(ROCK, "b.mp4")])


@pytest.mark.slow
def test_rejecting_false_boxes_leaves_most_real_animals_undoubted(real, tmp_path):
    samples = seasight.read_dataset(real / "urpc").split("val").samples
    survey = seasight.survey([sample.path for sample in samples], tmp_path)
    truth = {sample.path.name: sample.boxes for sample in samples}
    overlaps = {
        animal: iou(Boxes.of([corners], [0], ["box"]), truth[file]).max(initial=0)
        for animal, file, *corners in survey.animals().select("animal", "file", "x1", "y1", "x2", "y2").rows()
    }
    false = [animal for animal, overlap in overlaps.items() if overlap < 0.05]
    true = [animal for animal, overlap in overlaps.items() if overlap >= 0.5]
    survey.reject(false[::2])
    doubted = survey.suggestions().filter(suggestion="not an animal")["animal"].to_list()
    assert np.isin(true, doubted).mean() < 0.2 < np.isin(false[1::2], doubted).mean()


@pytest.mark.slow
def test_many_examples_of_one_real_species_leave_the_others_in_doubt(real, tmp_path):
    samples = seasight.read_dataset(real / "urpc").split("val").samples
    truth = pl.concat(s.boxes.table.with_columns(file=pl.lit(s.path.name), frame=0) for s in samples)
    truth = truth.rename({"class": "kind"}).with_columns(pl.lit("fish").alias("class"))
    truth.drop("kind", "frame").write_csv(tmp_path / "boxes.csv")
    survey = seasight.survey([sample.path for sample in samples], tmp_path / "out", boxes=tmp_path / "boxes.csv")
    kinds = {file: own for (file,), own in truth.group_by("file")}
    is_starfish = {}
    for animal, file, x1, y1 in survey.animals().select("animal", "file", "x1", "y1").rows():
        nearest = ((kinds[file]["x1"] - x1).abs() + (kinds[file]["y1"] - y1).abs()).arg_min()
        is_starfish[animal] = kinds[file]["kind"][nearest] == "starfish"
    starfish = [animal for animal in is_starfish if is_starfish[animal]]
    others = [animal for animal in is_starfish if not is_starfish[animal]]
    survey.name(starfish[::3], "Asterina pectinifera")
    sure = survey.suggestions().filter(pl.col("confidence") >= 0.7)["animal"].to_list()
    assert np.isin(others, sure).mean() < 0.15
    assert np.isin(starfish[1::3], sure).mean() > 0.7


def test_the_questions_find_the_rare_species_early_and_end_with_the_true_maxn(reef):
    asked = []
    while len(question := kinds_of(reef.survey.to_name(1), reef.truth)) and len(asked) < 10:
        asked.append(kind := question["kind"][0])
        reef.survey.name(question["animal"], "not an animal" if kind == ROCK else kind)
    assert set(asked[:5]) == {YELLOW, STRIPED, RED, ROCK}
    assert reef.survey.samples[YELLOW, STRIPED, RED, "richness"].rows() == [(3, 2, 0, 2), (2, 3, 1, 3)]


def test_every_open_animal_is_asked_for_once(reef):
    reef.teach()
    asked = reef.survey.to_name(100)
    assert asked.columns[:8] == ["animal", "file", "frame", "x1", "y1", "x2", "y2", "class"]
    assert asked["animal"].n_unique() == len(asked) == len(reef.animals) - 4
    assert reef.survey.to_name(0).is_empty()
    reef.survey.name(asked["animal"], "fish")
    assert reef.survey.to_name(5).is_empty()
    assert reef.survey.suggestions().is_empty()


def test_look_alikes_and_crops_need_no_footage(reef):
    first, *others = [*reef.ids(STRIPED), *reef.ids(STRIPED, "b.mp4")]
    assert sorted(reef.survey.look_alikes(first, len(others))["animal"]) == sorted(others)
    crop = reef.survey.crop(reef.ids(YELLOW)[0])
    np.testing.assert_allclose(crop[len(crop) // 2, len(crop) // 2], (240, 220, 20), atol=25)


def test_undoing_every_answer_gives_the_first_tables_back(reef):
    names = "detections.csv", "counts.csv", "samples.csv"
    before = [(reef.folder / name).read_bytes() for name in names]
    edits = reef.teach()
    reef.survey.write()
    for edit in edits:
        reef.survey.undo(edit)
    reef.survey.write()
    assert [(reef.folder / name).read_bytes() for name in names] == before
    assert not (reef.folder / "suggestions.csv").exists()


def test_an_answer_in_one_deployment_changes_the_rows_of_another(reef):
    reef.survey.name(reef.ids(YELLOW)[:3], YELLOW)
    assert STRIPED not in reef.survey.detections["class"]
    reef.survey.name(reef.ids(STRIPED)[:3], STRIPED)
    assert STRIPED in reef.survey.detections.filter(file="b.mp4")["class"]
    assert reef.survey.frame("b.mp4", 0).boxes["class"].to_list() == [YELLOW, YELLOW, STRIPED]


def test_names_can_be_changed_and_merged_and_that_undone(reef):
    reef.survey.name(reef.ids(YELLOW)[:2], "yellow tang")
    reef.survey.name(reef.ids(YELLOW)[2:], YELLOW)
    reef.survey.check("b.mp4", 0, Boxes.of([[20, 4, 60, 44]], [0], ("Yellow Tang",)))
    merge = reef.survey.merge("YELLOW TANG", YELLOW.lower())
    assert list(reef.survey.classes) == ["fish", YELLOW]
    assert (reef.cell("a.mp4", YELLOW), reef.cell("a.mp4", YELLOW, "named_by")) == (3, "person")
    assert seasight.read_dataset(reef.folder).classes == ("fish", YELLOW)
    assert reef.survey.estimate().filter(pl.col("class") == YELLOW)["seen"].item() == 1
    reef.survey.name(reef.ids(RED, "b.mp4"), "yellow tang")  # a merge says nothing of later answers
    assert reef.cell("b.mp4", "yellow tang") == 1
    reef.survey.undo(merge)
    assert reef.cell("a.mp4", "yellow tang", "maxn_named") == 2
    for old in ("fish", "unheard of"):
        with pytest.raises(SeasightError, match=old):
            reef.survey.merge(old, YELLOW)


def test_a_name_can_change_its_letter_case_or_become_that_of_a_later_list(reef, tmp_path):
    reef.survey.name(reef.ids(YELLOW)[:1], "yellow tang")
    reef.survey.merge("yellow tang", "Yellow Tang")
    reef.survey.name(reef.ids(YELLOW)[1:2], "yellow tang")
    assert list(reef.survey.classes) == ["fish", "Yellow Tang"]
    (tmp_path / "list.csv").write_text(f"species,common name\n{YELLOW},Yellow tang")
    seasight.survey(out=reef.folder, species=tmp_path / "list.csv")
    reef.survey.merge("Yellow Tang", YELLOW)
    reef.survey.name(reef.ids(YELLOW)[2:3], "yellow tangs")
    assert list(reef.survey.classes) == ["fish", YELLOW]


def test_a_split_makes_two_animals_and_outlasts_another_threshold(reef):
    animal = reef.ids(RED, "b.mp4")[0]

    def lengths():
        boxes = kinds_of(seasight.read_survey(reef.folder).detections, reef.truth).filter(kind=RED)
        return boxes.group_by("animal", "class", maintain_order=True).len()["class", "len"].rows()

    with pytest.raises(SeasightError, match="first frame"):
        reef.survey.split(animal, "b.mp4", 40)
    split = reef.survey.split(animal, "b.mp4", 44)
    reef.survey.name([animal], "fish")
    second = kinds_of(reef.survey.to_name(100), reef.truth).filter(kind=RED)
    reef.survey.name(second["animal"], RED)
    assert lengths() == [("fish", 2), (RED, 3)]
    seasight.survey(out=reef.folder, conf=0.6)
    assert lengths() == [("fish", 2), (RED, 3)]
    reef.survey.undo(split)
    assert kinds_of(reef.survey.detections, reef.truth).filter(kind=RED)["animal"].n_unique() == 1


def test_accepting_a_frame_of_plain_fish_names_nothing_and_its_animals_are_asked_for(reef):
    reef.survey.check("b.mp4", 0, reef.survey.boxes("b.mp4", 0))
    assert "confidence" not in reef.survey.detections.columns
    reef.teach()
    assert reef.survey.boxes("b.mp4", 0).class_name == ["fish"] * 3
    assert reef.survey.boxes("b.mp4", 2).class_name == [YELLOW, YELLOW, STRIPED]
    assert set(reef.survey.frame("b.mp4", 0).boxes["animal"]) <= set(reef.survey.to_name(100)["animal"])


@pytest.mark.slow
def test_a_new_card_and_a_new_survey_get_suggestions_at_once(reef, tmp_path):
    reef.teach()
    truth = film(tmp_path / "card/c.mp4", [[STRIPED, YELLOW, RED]], seed=7)
    truth.drop("kind").write_csv(tmp_path / "c.csv")
    more = seasight.survey(tmp_path / "card", reef.folder, boxes=tmp_path / "c.csv")
    assert more.boxes("c.mp4", 0).class_name == [STRIPED, YELLOW, "fish"]

    truth.drop("kind").with_columns(pl.lit("Teleost").alias("class")).write_csv(tmp_path / "other.csv")
    seasight.survey(tmp_path / "card", tmp_path / "new", boxes=tmp_path / "other.csv", names_from=reef.folder)
    shutil.rmtree(reef.folder)
    new = seasight.survey(out=tmp_path / "new")
    assert new.boxes("c.mp4", 0).class_name == [STRIPED, YELLOW, "Teleost"]
    assert new.samples["richness", "waiting_species", "Teleost"].row(0) == (0, f"{STRIPED}; {YELLOW}", 3)
    assert YELLOW not in new.samples.columns
    assert set(seasight.survey(out=tmp_path / "new", reset=["names-from"]).detections["source"]) == {"model"}


@pytest.mark.slow
def test_a_survey_without_crops_can_be_named_and_gets_them_from_its_footage(reef, caplog):
    with closing(sqlite3.connect(reef.folder / "survey.sqlite")) as record:
        record.executescript("DROP TABLE vectors; DROP TABLE crops;")
    shutil.rmtree(reef.folder / ".seasight-frames")
    reef.survey = seasight.read_survey(reef.folder)
    reef.teach()
    assert len(reef.survey.to_name(3)) == 3
    assert reef.survey.naming_progress() == {"answered": 4, "suggested": 0, "unnamed": 18, "without_crop": 18}
    seasight.survey(out=reef.folder, crops=True)
    assert "No crops until the footage is plugged in: a.mp4" in caplog.text
    again = seasight.survey(reef.root / "unplugged", reef.folder, crops=True)
    assert again.naming_progress() == {"answered": 4, "suggested": 12, "unnamed": 6, "without_crop": 0}
    assert again.boxes("b.mp4", 0).class_name == [YELLOW, YELLOW, STRIPED]


def test_forgotten_footage_leaves_no_pictures_and_no_examples(reef):
    reef.teach()
    survey = seasight.forget(reef.folder, "a.mp4")
    assert set(survey.detections["class"]) == {"fish"}
    assert "richness" not in survey.samples.columns
    assert stored(reef.folder, "SELECT DISTINCT name FROM crops JOIN footage USING (analysis)") == [("b.mp4",)]


def test_in_stills_each_class_is_told_apart_by_itself_and_each_image_waits_for_its_own_answer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("stills").mkdir()
    rng, rows = np.random.default_rng(0), []
    for i in range(6):
        cv2.imwrite(f"stills/{i}.png", np.hstack([look(kind, rng) for kind in (YELLOW, STRIPED, YELLOW)])[..., ::-1])
        rows += [
            (f"{i}.png", 40 * j, 0, 40 * j + 40, 40, name, 0.9) for j, name in enumerate(["fish", "fish", "sponge"])
        ]
    pl.DataFrame(rows, ["file", "x1", "y1", "x2", "y2", "class", "score"], orient="row").write_csv("boxes.csv")
    survey = seasight.survey("stills", "out", boxes="boxes.csv")
    for still in ("0.png", "1.png"):
        survey.rename(still, 0, [0, 0, 40, 40], YELLOW)
        survey.rename(still, 0, [40, 0, 80, 40], STRIPED)
    assert survey.boxes("5.png").class_name == [YELLOW, STRIPED, "sponge"]
    assert survey.samples["fish", YELLOW, "sponge", "richness"].rows() == [(0, 1, 1, 2)] * 2 + [(2, 0, 1, 0)] * 4
    survey.check("5.png", 0, survey.boxes("5.png")[1:])
    assert survey.samples["fish", YELLOW, STRIPED, "richness"].row(5) == (0, 0, 1, 2)
    assert "5.png" not in survey.to_name(100)["file"]


@pytest.mark.slow
def test_frames_to_draw_come_from_every_deployment_and_training_holds_one_out(filmed, tmp_path):
    from seasight.workflows.data import read_for_training

    survey = seasight.survey(filmed[0] / "unplugged", tmp_path / "out", model="none")
    frames = survey.to_draw(6)
    assert sorted(frames["file"]) == ["a.mp4"] * 3 + ["b.mp4"] * 3
    assert frames.sort("frame").select(pl.col("frame").diff().over("file").min()).item() >= 10
    for file, frame in frames[:4].rows():
        survey.check(file, frame, Boxes.of([[10, 10, 50, 50]], [0], ("fish",)))
    assert sorted(survey.to_draw(2).rows()) == sorted(frames[4:].rows())
    splits = {(sample.name[:5], sample.split) for sample in read_for_training(survey.folder, None, 0).samples}
    assert sorted(split for _, split in splits) == ["train", "val"]
    assert {sample.split for sample in seasight.read_dataset(survey.folder).samples} == {None}


def test_a_box_that_is_given_twice_is_not_asked_for_again_and_again(tmp_path):
    truth = film(tmp_path / "a.mp4", [[YELLOW, RED]])
    pl.concat([truth, truth.filter(frame=4, kind=RED)]).drop("kind").write_csv(tmp_path / "boxes.csv")
    survey = seasight.survey(tmp_path / "a.mp4", tmp_path / "out", boxes=tmp_path / "boxes.csv")
    for _ in range(3):
        for animal, kind in kinds_of(survey.to_name(1), truth)["animal", "kind"].rows():
            survey.name([animal], kind)
    assert survey.to_name(1).is_empty()
    assert set(survey.detections["source"]) == {"person"}


@pytest.mark.slow
def test_a_track_that_jumps_to_another_species_is_cut_also_in_a_resumed_run(tmp_path, monkeypatch):
    truth = film(tmp_path / "a.mp4", [[YELLOW, ROCK], [RED]], changes={ROCK: STRIPED})
    truth.drop("kind").write_csv(boxes := tmp_path / "boxes.csv")
    whole = seasight.survey(tmp_path / "a.mp4", tmp_path / "whole", boxes=boxes)
    animals = kinds_of(whole.detections, truth).group_by("animal", maintain_order=True).agg(pl.col("kind").unique())
    assert animals["kind"].to_list() == [[YELLOW], [ROCK], [STRIPED], [RED]]

    def stopped(*given):
        yield from islice(observe(*given), 2)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(running, "observe", stopped)
        seasight.survey(tmp_path / "a.mp4", tmp_path / "resumed", boxes=boxes)
    resumed = seasight.survey(out=tmp_path / "resumed")
    assert resumed.detections.equals(whole.detections)
    assert stored(resumed.folder, "SELECT frame, box FROM vectors") == stored(
        whole.folder, "SELECT frame, box FROM vectors"
    )
