"""Writing the tables again after an edit: only what changed is computed, and the result is the same."""

import shutil

import pytest
from reef import RED, ROCK, STRIPED, YELLOW

import seasight
from seasight import Boxes
from seasight.surveys.edits.replay import Replay
from seasight.surveys.record import results


@pytest.mark.slow
def test_each_write_gives_what_a_write_from_nothing_does(reef, tmp_path):
    survey, box = reef.survey, Boxes.of([[5, 5, 30, 30]], [0], (RED,))
    steps = [
        reef.teach,
        lambda: survey.name(reef.ids(YELLOW)[:1], YELLOW),  # which changes only confidences in the other drop
        lambda: survey.name(reef.ids(RED, "b.mp4"), RED),
        lambda: survey.check("b.mp4", 1, box),  # a frame that was not sampled
        lambda: survey.name(reef.ids(ROCK)[:2], "sponge"),
        lambda: survey.reject(reef.ids(STRIPED, "b.mp4")[:1]),
        lambda: survey.merge(YELLOW, "damsel"),
        survey.undo,
        lambda: seasight.survey(out=reef.folder, min_size="10px"),
    ]
    for number, step in enumerate(steps):
        step()
        survey.write()
        ignored = shutil.ignore_patterns(".seasight-cache.json", ".seasight-frames")
        fresh = shutil.copytree(reef.folder, tmp_path / f"{number}/out", ignore=ignored)
        seasight.read_survey(fresh).write()
        for file in [*reef.folder.glob("*.csv"), survey.report]:
            assert file.read_bytes() == (fresh / file.name).read_bytes(), (number, file.name)


def test_an_answer_reads_no_boxes_from_the_record_and_replays_only_its_own_deployment(reef, monkeypatch):
    reef.teach()
    reef.survey.name(reef.ids(RED, "b.mp4"), RED)
    reef.survey.write()
    reef.survey.name(reef.ids(ROCK)[:2], "sponge")
    replayed, apply = [], Replay.apply
    monkeypatch.setattr(Replay, "apply", lambda self, *edit: (replayed.append(edit[0].name), apply(self, *edit)))
    for reader in ("read_frames", "read_boxes"):
        monkeypatch.delattr(results, reader)
    reef.survey.write()
    assert replayed == [YELLOW, STRIPED, "sponge"]
    assert "sponge" in reef.survey.detections.filter(file="b.mp4")["class"]


def test_damaged_pieces_are_made_again(reef):
    reef.teach()
    before = reef.survey.detections
    (reef.folder / "detections.csv").unlink()
    for kind in ("frames.parquet", "boxes.parquet", "ids.parquet", "pool.parquet", "edited"):
        for file in (reef.folder / ".seasight-frames").glob(f"*.{kind}"):
            file.write_bytes(file.read_bytes()[:100])
    assert seasight.read_survey(reef.folder).detections.equals(before)
