"""Random seasons, played against a simple model: no edit is lost, and the tables are those of one clean run."""

import contextlib
import itertools
import os
import random
import sqlite3
from pathlib import Path

import pytest
from cards import drawn, still, tables, urchin, video

import seasight
from seasight import SeasightError
from seasight.surveys.record import Record

CARDS = {
    "a": {"a1.jpg": 1, "a2.jpg": 3, "a.mp4": 512},
    "b": {"b1.jpg": 6, "GX010001.MP4": 544, "GX020001.MP4": 552},
    "c": {"c1.jpg": 7, "c2.jpg": 8},
}
OPTIONS = {"conf": [0.3, 0.55, 0.75], "tile": [200, 300], "fps": [2, 2.5, 5], "start": [0, 0.4], "confirm": [1, 4]}


class Killed(BaseException):
    pass


class Season:
    """What a user has done, and so what the survey must hold.

    Attributes:
        places: Where each card is plugged in, if it is.
        edits: Each one's number, file, frame, and the boxes that it says are all, or are among all.
    """

    def __init__(self, seed, monkeypatch):
        self.rng, self.monkeypatch, self.drives = random.Random(seed), monkeypatch, itertools.count()
        self.places, self.surveyed, self.options, self.edits, self.undone = {}, set(), {}, [], set()
        for card, files in CARDS.items():
            for name, number in files.items():
                still(Path(card, name), number) if number < 512 else video(Path(card, name), number, 8)
            self.places[card] = Path(card)
        self.stored = dict(self.places)
        self.add()

    def add(self):
        card = self.rng.choice(list(CARDS))
        self.plug_in(card)
        self.surveyed.add(card)
        self.run(self.places[card])

    def move(self):
        self.plug_in(self.rng.choice(list(CARDS)), afresh=True)

    def unplug(self):
        card = self.rng.choice(list(CARDS))
        self.plug_in(card, afresh=True)
        self.places[card] = None

    def forget(self):
        if len(self.surveyed) > 1:
            self.surveyed.remove(card := self.rng.choice(sorted(self.surveyed)))
            seasight.forget("out", [name for name in CARDS[card] if name != "GX020001.MP4"])

    def change(self):
        name = self.rng.choice(list(OPTIONS))
        self.options[name] = self.rng.choice(OPTIONS[name])
        self.run(None, **{name: self.options[name]})

    def edit(self):
        survey, rng = seasight.read_survey("out"), self.rng
        file = rng.choice([name for card in sorted(self.surveyed) for name in CARDS[card]])
        frame, box = (
            0 if file.endswith("jpg") else rng.randrange(2, 8),
            [rng.uniform(0, 9), 70, rng.uniform(20, 40), 90],
        )
        present, animals = survey.boxes(file, frame), survey.detections["animal"].to_list()
        action = rng.choice(["check", "add", *(["move", "delete", "rename"] if len(present) else [])])
        if animals and rng.random() < 0.3:
            chosen = [rng.choice(animals)]
            number = survey.reject(chosen) if rng.random() < 0.5 else survey.name(chosen, "cod")
            self.edits.append((number, None, None, None))
        elif action == "check":
            boxes = [box, urchin(0)][: rng.randrange(3)]
            self.edits.append((survey.check(file, frame, drawn(*boxes)), file, frame, ("all", boxes)))
        elif action == "add":
            self.edits.append((survey.add(file, frame, box, "octopus"), file, frame, ("among", [box])))
        else:
            more = {"move": [box], "delete": [], "rename": ["scallop"]}[action]
            number = getattr(survey, action)(file, frame, rng.choice(present.xyxy.tolist()), *more)
            self.edits.append((number, file, frame, ("among", [box]) if action == "move" else None))

    def undo(self):
        if standing := [edit[0] for edit in self.edits if edit[0] not in self.undone]:
            self.undone.add(number := self.rng.choice(standing))
            seasight.read_survey("out").undo(number)

    def plug_in(self, card, afresh=False):
        if afresh:
            self.stored[card] = self.stored[card].rename(f"drive {next(self.drives)}")
        self.places[card] = self.stored[card]

    def run(self, media, **options):
        """One command. It may be killed first: from some moment on, nothing reaches the record or replaces a file."""
        if self.rng.random() < 0.4:
            left = itertools.count(self.rng.randrange(160), -1)

            def dying(function):
                def call(*given):
                    if next(left) <= 0:
                        raise Killed
                    return function(*given)

                return call

            with self.monkeypatch.context() as patch, contextlib.suppress(Killed, SeasightError):
                for owner, name in ((Record, "query"), (Record, "for_each"), (os, "replace")):
                    patch.setattr(owner, name, dying(getattr(owner, name)))
                seasight.survey(media, "out", **options)
        try:
            seasight.survey(media, "out", load=False, **options)
        except SeasightError as error:
            if "not plugged in" not in str(error):
                raise

    def assert_no_edit_is_lost(self):
        survey, latest = seasight.read_survey("out"), {}
        stored = survey.edits.filter(survey.edits["action"] != "undo")
        assert stored["edit", "undone"].rows() == [(edit[0], edit[0] in self.undone) for edit in self.edits]
        for number, file, frame, claim in self.edits:
            if number not in self.undone:
                latest = latest | {(file, frame): claim} if file else {}  # an edit of animals may touch any frame
        for (file, frame), claim in latest.items():
            if claim and any(file in CARDS[card] for card in self.surveyed):
                found = survey.boxes(file, frame)
                mine = found[found.by_person].xyxy.tolist()
                assert all(box in mine for box in claim[1])
                assert claim[0] == "among" or len(found) == len(claim[1])


def copy_edits(source, target):
    with contextlib.closing(sqlite3.connect(target / "survey.sqlite")) as record, record:
        record.execute("ATTACH ? AS old", [str(source / "survey.sqlite")])
        new_id = "(SELECT new.id FROM footage AS new JOIN old.footage AS f USING (name) WHERE f.id = t.footage)"
        columns = "id, action, who, at, {}, frame, time, name, count, cells, undoes".format(new_id)  # noqa: UP032
        record.execute(f"INSERT INTO edits SELECT {columns} FROM old.edits AS t")
        columns = f"edit, animal, role, {new_id} AS own, frame, time, x1, y1, x2, y2, class"
        record.execute(f"INSERT INTO edit_boxes SELECT {columns} FROM old.edit_boxes AS t WHERE own NOT NULL")


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 12))])
@pytest.mark.slow
def test_a_random_season(seed, known_answers, monkeypatch):
    season = Season(seed, monkeypatch)
    steps = [season.add] * 3 + [season.edit] * 5 + [season.change] * 3
    for _ in range(25):
        season.rng.choice([*steps, season.move, season.unplug, season.forget, season.undo])()
        season.assert_no_edit_is_lost()
    cards = [season.stored[card] for card in sorted(season.surveyed)]
    for card in cards:
        season.run(card)
    seasight.survey(cards, "clean", **season.options)
    copy_edits(Path("out"), Path("clean"))
    seasight.survey(out="clean")
    assert tables(Path("out")) == tables(Path("clean"))
