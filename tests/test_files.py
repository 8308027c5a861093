"""The folders that Seasight writes pictures to."""

from pathlib import Path

from seasight.files import is_picture_folder, picture_folder


def test_a_picture_folder_that_another_thread_has_just_filled_is_not_refused(tmp_path, monkeypatch):
    def overtaken(folder):
        monkeypatch.undo()
        (picture_folder(folder) / "images").mkdir()
        return folder.iterdir()

    monkeypatch.setattr(Path, "iterdir", overtaken)
    assert is_picture_folder(picture_folder(tmp_path))
