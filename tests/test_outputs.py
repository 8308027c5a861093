"""Inside an output folder, only what Seasight wrote is replaced or deleted."""

import os
from pathlib import Path

import pytest
from cards import counts, still, tables, video

import seasight
from seasight import SeasightError
from seasight.outputs import OutputFolder
from seasight.parallel import thread_map

pytestmark = pytest.mark.usefixtures("known_answers")


@pytest.mark.parametrize(
    ("command", "mine"),
    [
        (lambda data: seasight.survey("card", "out"), "counts.csv"),
        (lambda data: seasight.survey("card", "out"), "survey.json"),
        (lambda data: seasight.survey("card", "out", export="images"), "exports/images/a.jpg"),
        (lambda data: seasight.enhance("card", "out"), "a.jpg"),
        (lambda data: seasight.check("card", "out"), "report.html"),
        (lambda data: seasight.evaluate(data, "out", model="seabed"), "report.html"),
        (lambda data: seasight.train(data, "out"), "network.onnx"),
        (lambda data: seasight.demo("out"), "synthetic/truth.json"),
    ],
)
def test_a_users_file_stops_the_command(small_yolo, command, mine):
    still(Path("card/a.jpg"), 1), (file := Path("out", mine)).parent.mkdir(parents=True)
    file.write_text("the only copy")
    with pytest.raises(SeasightError, match=r"not written by Seasight|Seasight did not write"):
        command(small_yolo)
    assert file.read_text() == "the only copy"


def test_a_table_that_was_worked_on_is_set_aside():
    still(Path("card/a.jpg"), 3)
    seasight.survey("card", "out", export="images")
    for name in ("counts.csv", "exports/notes.txt", "exports/images/a.jpg"):
        Path("out", name).write_text("my work")
    assert counts(seasight.survey(out="out", export="none")) == {"a.jpg": 3}
    for name in ("earlier/counts.csv", "exports/notes.txt", "exports/images/a.jpg"):
        assert Path("out", name).read_text() == "my work"


def test_a_locked_table_leaves_all_the_old_ones(monkeypatch):
    still(Path("card/a.jpg"), 3)
    survey, replace = seasight.survey("card", "out"), os.replace
    before = tables(Path("out"))

    def as_on_windows(source, target):
        if Path(target).name == "counts.csv":
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    survey.reject(survey.detections["animal"])
    for write in (survey.write, lambda: seasight.survey(out="out", conf=0.8)):
        with pytest.raises(SeasightError, match=r"counts\.csv is open in another program"):
            write()
    assert tables(Path("out")) == before


def test_a_long_name_is_exported():
    still(Path(f"card/{'é' * 120}.jpg"), 1), video(Path(f"card/{'a' * 250}.mp4"), 512)
    seasight.survey("card", "out", export="images,video,viame,mot")
    assert [len(list(Path("out/exports", kind).iterdir())) for kind in ("images", "video", "viame", "mot")] == [
        1,
        1,
        2,
        1,
    ]


def test_a_frame_too_large_for_the_memory_is_one_failure(monkeypatch):
    still(Path("card/a.jpg"), 1), still(Path("card/b.jpg"), 2)
    load = seasight.media.Source.load

    def short_of_memory(source, *size):
        if source.name == "a.jpg":
            raise MemoryError
        return load(source, *size)

    monkeypatch.setattr(seasight.media.Source, "load", short_of_memory)
    survey = seasight.survey("card", "out")
    assert (counts(survey), survey.failures[0].file) == ({"b.jpg": 2}, "a.jpg")


def test_a_locked_folder_is_named_and_the_rest_is_finished(monkeypatch):
    still(Path("card/a.jpg"), 1), still(Path("card/private/b.jpg"), 2), Path("card/lost+found").mkdir()
    scandir = os.scandir

    def locked(folder):
        if Path(folder).name in {"private", "lost+found"}:
            raise PermissionError(13, "Permission denied")
        return scandir(folder)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", locked)
        survey = seasight.survey("card", "out")
    assert (counts(survey), [failure.file for failure in survey.failures]) == ({"a.jpg": 1}, ["private"])
    assert seasight.survey("card", "out").failures == ()


def test_threads_share_a_folder():
    folder = OutputFolder("out")
    list(thread_map(lambda i: folder.write_text(f"deep/{i}.txt", str(i)), range(200), 8))
    OutputFolder("out").remove_others("deep", ["deep/7.txt"])
    assert [file.name for file in Path("out/deep").iterdir()] == ["7.txt"]
