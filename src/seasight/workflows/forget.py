"""`forget`: taking footage out of a survey's results."""

import os
from collections.abc import Sequence
from pathlib import Path

from seasight.errors import SeasightError, log, some
from seasight.files import PathLike, as_text
from seasight.surveys.intake.facts import read_facts
from seasight.surveys.opening import open_record
from seasight.surveys.plan import settle
from seasight.surveys.record import Record, crops
from seasight.surveys.record.locating import FootageIndex
from seasight.surveys.record.locks import sole_run
from seasight.surveys.record.rows import Chapter, Footage
from seasight.surveys.survey import Survey, read_survey
from seasight.surveys.writing import write_outputs


def forget(folder: PathLike, names: PathLike | Sequence[PathLike]) -> Survey:
    """Take files, folders or deployments out of a survey, and write its tables again. No footage is deleted.

    People's edits stay in the record, and count again if the footage is given to `survey` once more.

    Args:
        names: As the tables have them, or as paths. A deployment goes with all its chapters.
    """
    survey = read_survey(folder)
    with sole_run(survey.folder), open_record(survey.folder) as record:
        listed = [names] if isinstance(names, str | os.PathLike) else names
        footage = record.read(Footage, "NOT forgotten")
        index = FootageIndex(footage)
        files = dict.fromkeys(file for name in listed for file in _named(record, footage, index, as_text(name)))
        if not files:
            raise SeasightError("Name the files, folders or deployments to forget.")
        with record.writing():
            for file in files:
                record.change(file, forgotten=True)
                record.query("DELETE FROM pictures WHERE footage = ?", file.id)
                own = "SELECT id FROM analyses WHERE footage = ?"
                crops.query(record, "crops", f"DELETE FROM crops WHERE analysis IN ({own})", file.id)
            settle(record)
        log.info(
            "Forgot %s. Footage that is given to `survey` again comes back with its edits.",
            some([f.name for f in files]),
        )
        write_outputs(record, survey.reviewer)
    return survey


def _named(record: Record, footage: Sequence[Footage], index: FootageIndex, name: str) -> list[Footage]:
    """A name in the tables comes first, then a path, then the end of a path."""
    deployment = {row.footage for row in record.read(Chapter, "deployment = ? COLLATE NOCASE", name.strip())}
    if deployment:
        return [file for file in footage if file.id in deployment] + _second_cameras(record, footage, deployment)
    if exact := [file for file in footage if file.name == name]:
        return exact
    path = as_text(os.path.abspath(os.path.expanduser(name)))  # noqa: PTH100, PTH111
    if at_path := [file for file in footage if f"{file.path}{os.sep}".startswith(f"{path.rstrip(os.sep)}{os.sep}")]:
        first_at = dict[str | None, Footage]()
        for file in at_path:  # two cards may have been under one drive letter
            if (first := first_at.setdefault(file.path, file)) is not file:
                raise _ambiguous(name, first.name, file.name)
        return at_path
    if inside := [file for file in footage if file.name.startswith(f"{name.rstrip('/')}/")]:
        return inside
    if len(files := index.files(name)) > 1:
        raise _ambiguous(name, files[0].name, files[1].name)
    under = index.under(name)
    folders = sorted({str(Path(*Path(file.path or file.name).parts[:-depth])) for file, depth in under.items()})
    if not files and len(folders) > 1:
        raise _ambiguous(name, *folders[:2])
    if not files and not under:
        raise SeasightError(f"The survey has no file, folder or deployment called {name}. See samples.csv.")
    return files or list(under)


def _second_cameras(record: Record, footage: Sequence[Footage], deployment: set[int]) -> list[Footage]:
    facts = read_facts(record)
    keys = {file.id: tuple(facts.get(file.id, {}).get(key) for key in ("deployment", "site")) for file in footage}
    own = {keys[number] for number in deployment if keys.get(number, (None,))[0]}
    return [file for file in footage if file.spare and keys[file.id] in own]


def _ambiguous(name: str, first: str, second: str) -> SeasightError:
    return SeasightError(f"{name} could be {first} or {second}. Name the one to forget in full.")
