"""People's edits: what each does to the tables, and that it outlives the boxes that it was made on."""

import shutil
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from cards import ROCK, counts, drawn, still, tables, urchin, video
from videos import number_on

import seasight
from seasight import SeasightError
from seasight.surveys.record.locating import fingerprint

pytestmark = pytest.mark.usefixtures("known_answers")
NEW = [100.0, 60.0, 115.0, 80.0]


@pytest.fixture
def quadrat():
    still(Path("card/a.jpg"), 3), still(Path("card/b.jpg"), 1)
    seasight.survey("card", "out")
    return seasight.read_survey("out", reviewer="Ana")


@pytest.fixture
def drop():
    """Six seconds in two chapters. The rock is seen in frames 0 to 9 and 21 to 29, as two tracks."""
    video(Path("card/GX010001.MP4"), 512, 15), video(Path("card/GX020001.MP4"), 527, 15)
    return seasight.survey("card", "out")


def rows(survey, file="a.jpg"):
    return sorted(survey.detections.filter(file=file)["x1", "class", "model_class", "source"].rows())


def animals(survey, name):
    return survey.detections.filter(pl.col("class") == name)["animal"].unique(maintain_order=True).to_list()


MODELS = [(5, "echinus", "echinus", "model"), (30, "echinus", "echinus", "model"), (55, "echinus", "echinus", "model")]
EDITS = {
    "check": (
        lambda survey: survey.check("a.jpg", 0, drawn(urchin(1), NEW)),
        [(30, "echinus", "echinus", "person"), (100, "echinus", None, "person")],
    ),
    "add": (lambda survey: survey.add("a.jpg", 0, NEW, "Octopus"), [*MODELS, (100, "Octopus", None, "person")]),
    "move": (
        lambda survey: survey.move("a.jpg", 0, urchin(2), NEW),
        [*MODELS[:2], (100, "echinus", "echinus", "person")],
    ),
    "delete": (lambda survey: survey.delete("a.jpg", 0, urchin(2)), MODELS[:2]),
    "rename": (
        lambda survey: survey.rename("a.jpg", 0, urchin(2), " STARFISH"),
        [*MODELS[:2], (55, "starfish", "echinus", "person")],
    ),
    "name": (
        lambda survey: survey.name(animals(survey, "echinus")[2:3], "Diadema"),
        [*MODELS[:2], (55, "Diadema", "echinus", "person")],
    ),
    "reject": (lambda survey: survey.reject(animals(survey, "echinus")[2:3]), MODELS[:2]),
}


@pytest.mark.parametrize("action", EDITS)
@pytest.mark.slow
def test_an_edit_counts_outlives_the_model_and_is_undone(quadrat, action):
    edit, expected = EDITS[action]
    before, number = tables(Path("out")), edit(quadrat)
    assert rows(quadrat) == expected
    assert quadrat.boxes("a.jpg").counts()["echinus"] == counts(quadrat)["a.jpg"]
    assert quadrat.edits["edit", "action", "who"].rows() == [(number, action, "Ana")]

    def classes(found):
        return [(name, source) for _, name, _, source in found]

    assert classes(rows(seasight.survey(out="out", tile=200))) == classes(expected)
    by_person = [(row[0], row[1]) for row in expected if row[3] == "person"]
    assert [row[:2] for row in rows(seasight.survey(out="out", conf=0.95))] == by_person
    seasight.survey(out="out", reset="conf,tile")
    undoing = quadrat.undo()
    quadrat.write()
    assert tables(Path("out")) == before
    quadrat.undo(undoing)
    assert rows(quadrat) == expected


def test_an_added_animal_is_not_counted_twice_when_a_model_finds_it(quadrat):
    seasight.survey(out="out", conf=0.8)
    quadrat.add("a.jpg", 0, np.add(urchin(1), 2), "echinus")
    assert counts(quadrat)["a.jpg"] == 2
    assert counts(seasight.survey(out="out", conf=0.6))["a.jpg"] == 2


def test_an_animal_added_on_top_of_another_is_one_more(quadrat):
    quadrat.add("a.jpg", 0, np.add(urchin(1), 2), "echinus")
    assert counts(quadrat)["a.jpg"] == counts(seasight.survey(out="out", tile=200))["a.jpg"] == 4


def test_a_name_is_a_class_of_every_sample(quadrat):
    quadrat.name(animals(quadrat, "echinus")[:1], "Diadema")
    assert counts(quadrat, "Diadema") == {"a.jpg": 1, "b.jpg": 0}
    assert quadrat.boxes("a.jpg").class_name == ["Diadema", "echinus", "echinus"]


def test_edits_build_on_each_other(quadrat):
    quadrat.add("a.jpg", 0, NEW, "octopus")
    quadrat.move("a.jpg", 0, NEW, ROCK)
    quadrat.name(animals(quadrat, "octopus"), "Octopus cyanea")
    quadrat.delete("a.jpg", 0, urchin(0))
    assert rows(quadrat) == [*MODELS[1:], (120, "Octopus cyanea", None, "person")]
    quadrat.reject(animals(quadrat, "Octopus cyanea"))
    assert rows(quadrat) == MODELS[1:]


def test_a_class_that_the_model_cannot_see_is_no_zero_elsewhere(quadrat):
    quadrat.add("a.jpg", 0, NEW, "octopus")
    assert counts(quadrat, "octopus") == {"a.jpg": 1, "b.jpg": None}
    quadrat.check("b.jpg", 0, drawn(urchin(0)))
    assert counts(quadrat, "octopus") == {"a.jpg": 1, "b.jpg": 0}
    assert counts(quadrat, column="review") == {"a.jpg": None, "b.jpg": "checked"}


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda survey: survey.check("c.jpg", 0, drawn()), "not in this survey"),
        (lambda survey: survey.check("a.jpg", 1, drawn()), "has no frame 1"),
        (lambda survey: survey.check("a.jpg", 0, [urchin(0)]), "as a seasight.Boxes"),
        (lambda survey: survey.add("a.jpg", 0, [500, 500, 600, 600], "echinus"), "no area inside"),
        (lambda survey: survey.add("a.jpg", 0, [0, 0, np.nan, 9], "echinus"), "no area inside"),
        (lambda survey: survey.add("a.jpg", 0, NEW, " "), "needs a name"),
        (lambda survey: survey.delete("a.jpg", 0, NEW), "no such box"),
        (lambda survey: survey.name(["fish 3"], "cod"), "no animal 'fish 3'"),
        (lambda survey: survey.undo(), "no edit to undo"),
    ],
)
def test_a_mistaken_edit_is_refused(quadrat, edit, cause):
    with pytest.raises(SeasightError, match=cause):
        edit(quadrat)
    assert quadrat.edits.is_empty()


def test_one_action_rejects_a_rock_for_the_whole_deployment(drop):
    rocks = animals(drop, "echinus")
    assert len(rocks) == 2
    drop.reject(rocks[:1])
    row = drop.counts.row(0, named=True)
    assert (row["count"], row["maxn"], row["mean_count"], row["first_arrival"]) == (0, 1, 0, None)
    assert counts(seasight.survey(out="out", fps=2, tile=200)) == {"GX010001.MP4": 0}
    assert set(drop.peaks("GX010001.MP4")["class"]) == {"starfish"}
    drop.undo()
    seasight.survey(out="out", reset="fps,tile")
    drop.reject(rocks[:1], whole_deployment=False)
    assert animals(drop, "echinus") == rocks[1:]


@pytest.mark.slow
def test_a_name_follows_its_animal_through_chapters_and_samplings(drop):
    seasight.survey(out="out", fps=2.5)
    survey = seasight.read_survey("out")
    survey.name(animals(survey, "starfish"), "Linckia")
    assert survey.detections.filter(pl.col("class") == "Linckia")["source"].to_list() == ["person"] * 15
    survey = seasight.survey(out="out", fps=5, tile=200)
    found = survey.detections.filter(model_class="starfish")
    assert found["class"].to_list() == ["Linckia"] * 30
    assert found["source"][-1] == "suggested"  # nobody has seen the frame after the path's last
    assert survey.counts["class", "count", "maxn"].rows()[3:] == [("starfish", 0, 1), ("Linckia", 1, None)]
    survey = seasight.survey(out="out", conf=0.95)
    assert len(animals(survey, "Linckia")) == counts(survey, "Linckia")["GX010001.MP4"] == 1
    survey.reject(animals(survey, "Linckia"))
    assert survey.detections.is_empty()


@pytest.mark.slow
def test_a_check_speaks_for_its_frame_alone(drop):
    drop.check("GX010001.MP4", 3, drawn())
    columns = "count", "maxn_seen", "review"
    assert drop.counts[columns].row(0) == (1, 0, "partly checked")
    drop.check("GX020001.MP4", 1, drawn(urchin(0), urchin(1)))
    assert drop.counts[(*columns, "count_time", "maxn")].row(0) == (2, 2, "at least", 3.2, 1)
    seen = drop.counts["maxn_seen_file", "maxn_seen_frame", "checked_by"].row(0)
    assert seen == ("GX020001.MP4", 1, drop.reviewer)
    survey = seasight.survey(out="out", fps=1)  # which samples neither frame
    assert survey.counts[(*columns, "frames")].row(0) == (2, 2, "at least", 6)
    assert seasight.survey(out="out", end=3).counts["count"][0] == 1


def test_darwin_core_says_what_a_person_did(drop):
    still(Path("card/a.jpg"), 3)
    Path("m.csv").write_text("folder,lat,lon,date\ncard,-20,115,2024-03-25 09:30 UTC+8\n")
    Path("taxa.csv").write_text("class,scientificName\nechinus,Echinoidea\n")
    survey = seasight.survey("card", "out", metadata="m.csv", darwin_core="taxa.csv")
    Path("m.csv").unlink(), Path("taxa.csv").unlink()
    survey.check("a.jpg", 0, drawn(NEW)), survey.check("GX010001.MP4", 3, drawn(NEW, ROCK)), survey.write()
    found = pl.read_csv("out/exports/occurrences.csv")
    assert found["eventDate", "organismQuantity", "identificationVerificationStatus"].rows() == [
        ("2024-03-25T09:30:00+08:00", 1, "ValidatedByHuman"),
        ("2024-03-25T09:30:00+08:00", 2, "PredictedByMachine"),
    ]
    assert found["identificationRemarks"][1].endswith("counted 2 in one frame, so MaxN is at least that")


def test_entries_of_an_old_review_sheet_are_edits(drop):
    assert counts(enter("GX010001.MP4,3,echinus,4,")) == {"GX010001.MP4": 4}
    assert counts(seasight.survey(out="out")) == {"GX010001.MP4": 4}
    drop.undo(1)
    assert counts(drop) == {"GX010001.MP4": 1}


def test_an_old_review_sheet_stays_until_its_video_comes(drop):
    enter("later.mp4,3,echinus,4,")
    assert counts(seasight.survey(video(Path("more/later.mp4"), 700), "out"))["later.mp4"] == 4
    assert not Path("out/review.csv").exists()


def test_tables_show_the_edits_of_a_program_that_was_killed(drop):
    drop.check("GX010001.MP4", 3, drawn(urchin(0), urchin(1)))
    assert counts(seasight.read_survey("out")) == {"GX010001.MP4": 2}


def enter(*rows):
    Path("out/review.csv").write_text("file,frame,class,true_count,video_id\n" + "\n".join(rows))
    return seasight.survey(out="out")


def test_an_entry_whose_class_is_corrected_counts_once(drop, caplog):
    enter("GX010001.MP4,3,echinus,9,")
    assert enter("GX010001.MP4,3,starfish,9,").counts["count"].to_list() == [1, 0, 0, 9]
    assert "9 echinus in frame 3 of GX010001.MP4 is withdrawn" in caplog.text
    assert enter().counts["count"].to_list() == [1, 0, 0, 9]


def test_a_copied_row_is_not_credited_to_the_wrong_video(drop):
    video_id = "v" + fingerprint(Path("card/GX010001.MP4"))[:10]
    with pytest.raises(SeasightError, match=r"has the video_id of GX010001\.MP4"):
        enter(f"GX020001.MP4,3,echinus,9,{video_id}")


def test_an_entry_keeps_in_step_with_later_edits(drop):
    survey = enter("GX010001.MP4,3,echinus,1,", "GX010001.MP4,3,starfish,3,")
    survey.name(animals(survey, "starfish"), "Linckia"), survey.reject(animals(survey, "echinus"))
    assert survey.counts["count"].to_list() == [0, 0, 0, 2, 1]


@pytest.mark.slow
def test_checked_frames_are_a_data_set_without_the_footage(drop, cli):
    still(Path("card/a.jpg"), 3), still(Path("card/b.jpg"), 1)
    survey = seasight.survey("card", "out", fps=1)
    with pytest.raises(SeasightError, match="has been checked"):
        seasight.read_dataset("out")
    survey.check("a.jpg", 0, drawn(urchin(0), NEW)), survey.check("GX020001.MP4", 2, drawn())
    survey.rename("a.jpg", 0, NEW, "starfish"), survey.write()
    shutil.rmtree("card")
    photo, frame = seasight.read_dataset("out").samples
    assert (photo.name, photo.boxes.class_name, len(frame.boxes)) == ("a.jpg", ["echinus", "starfish"], 0)
    assert number_on(frame.load().pixels) == 529
    assert cli("convert", "out", "mine", "--to", "yolo").returncode == 0
    assert sum(len(sample.boxes) for sample in seasight.read_dataset("mine").samples) == 2
    assert seasight.evaluate("out", "scores", model="seabed").report.exists()


@pytest.mark.slow
def test_without_a_model_only_what_people_saw_is_counted(known_answers):
    still(Path("card/a.jpg"), 3), still(Path("card/b.jpg"), 1), video(Path("card/c.mp4"), 512)
    survey = seasight.survey("card", "out", model="none")
    assert (len(survey.counts), len(survey.samples), len(survey.domains), known_answers) == (0, 3, 12, [])
    survey.check("a.jpg", 0, drawn(NEW, name="octopus"))
    assert counts(survey, "octopus") == {"a.jpg": 1, "b.jpg": None, "c.mp4": None}
    survey.check("c.mp4", 4, drawn(NEW, ROCK, name="Octopus"))
    assert survey.counts["count", "maxn", "mean_count", "review"].row(2) == (2, None, None, "at least")
    survey = seasight.survey(out="out", model="seabed")
    assert (counts(survey), counts(survey, "octopus")["a.jpg"]) == ({"a.jpg": 0, "b.jpg": 1, "c.mp4": 1}, 1)
