"""A survey of rendered fish whose truth is known."""

import shutil

import polars as pl
import pytest
from reef import RED, ROCK, STRIPED, YELLOW, film, kinds_of

import seasight

SHIFTS = {
    "a.mp4": [[YELLOW] * 3 + [STRIPED], [STRIPED, STRIPED, YELLOW], [ROCK, ROCK, YELLOW], [STRIPED, ROCK], [ROCK]],
    "b.mp4": [[YELLOW, YELLOW, STRIPED], [RED, STRIPED, STRIPED, STRIPED], [ROCK, YELLOW]],
}


@pytest.fixture(scope="module")
def filmed(tmp_path_factory):
    root = tmp_path_factory.mktemp("reef")
    truth = pl.concat(film(root / "drops" / name, shifts, seed) for seed, (name, shifts) in enumerate(SHIFTS.items()))
    truth.drop("kind").write_csv(root / "boxes.csv")
    seasight.survey(root / "drops", root / "out", boxes=root / "boxes.csv")
    shutil.move(root / "drops", root / "unplugged")
    return root, truth


class Reef:
    """A copy of the survey, whose footage is unplugged."""

    def __init__(self, filmed, folder):
        (self.root, self.truth), self.folder = filmed, folder
        shutil.copytree(self.root / "out", folder)
        self.survey = seasight.read_survey(folder, "Ana")
        self.animals = kinds_of(self.survey.animals(), self.truth)

    def ids(self, kind, file="a.mp4"):
        return self.animals.filter(kind=kind, file=file)["animal"].to_list()

    def teach(self):
        """Two of each species in the first drop."""
        return [self.survey.name(self.ids(kind)[-2:], kind) for kind in (YELLOW, STRIPED)]

    def cell(self, drop, name, column="count"):
        return self.survey.counts.filter(deployment=drop, **{"class": name})[column].item()


@pytest.fixture
def reef(filmed, tmp_path):
    return Reef(filmed, tmp_path / "out")
