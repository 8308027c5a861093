"""Small cards of footage, and a detector that reads its answer from each frame's number."""

import numpy as np
import polars as pl
from PIL import Image
from videos import encode, number_on, numbered

from seasight import Boxes, Detector
from seasight.detection.detector import Look

SIZE = (160, 96)
ROCK = [120.0, 60.0, 150.0, 90.0]
TABLES = ("detections", "counts", "samples", "domains", "deployments", "unreadable")


def still(file, number):
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(numbered(number, SIZE)).save(file, quality=95)
    return file


def video(file, first, frames=10):
    """Five frames a second, numbered on from `first`. Numbers from 512 are for video."""
    return encode(file, [numbered(first + i, SIZE) for i in range(frames)], rate=5)


def urchin(position):
    return [5.0 + 25 * position, 30.0, 25.0 + 25 * position, 50.0]


def find(self, frame, *, alone, faint=False):
    """To stand in for `Detector.find`. With tiles it is another model, whose boxes lie a pixel to the right.

    A still shows `number % 4` urchins, scoring 0.9, 0.7 and 0.5. A video shows a starfish that swims to the right, and
    a rock that is taken for an urchin, except in eleven frames out of every thirty-two.
    """
    number = number_on(frame.pixels)
    if number < 512:
        rows = [(urchin(i), 0, 0.9 - 0.2 * i) for i in range(number % 4)]
    else:
        left = 3.0 * (number % 32)
        rows = [([left, 5.0, left + 30, 25.0], 3, 0.8)] + ([(ROCK, 0, 0.6)] if not 10 <= number % 32 <= 20 else [])
    corners = np.array([row[0] for row in rows]).reshape(-1, 4) + np.array([1, 0, 1, 0]) * bool(self.tile)
    return Boxes.of(corners, [row[1] for row in rows], self.classes, [row[2] for row in rows])


def stand_in(monkeypatch, find):
    """Make every detector give the boxes of this function, which is called like `Detector.find`."""
    monkeypatch.setattr(Detector, "look", lambda *given, **named: Look(find(*given, **named)))


def drawn(*boxes, name="echinus"):
    return Boxes.of(list(boxes), [0] * len(boxes), (name,))


def counts(survey, name="echinus", column="count"):
    return dict(survey.counts.filter(pl.col("class") == name)["file", column].rows())


def tables(folder):
    return {name: (folder / f"{name}.csv").read_text("utf-8") for name in TABLES if (folder / f"{name}.csv").exists()}
