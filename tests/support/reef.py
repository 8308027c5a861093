"""A rendered reef with three species and rocks, all of which another tool has called fish."""

import cv2
import numpy as np
import polars as pl
from videos import encode

RATE, SIZE = 10, (320, 240)
YELLOW, STRIPED, RED, ROCK = "Zebrasoma flavescens", "Dascyllus aruanus", "Myripristis kuntee", "rock"


def look(kind, rng):
    """A 40 × 40 picture of one animal, in plain water."""
    tile = np.full((40, 40, 3), (30, 90, 130), np.uint8)
    if kind == ROCK:
        return cv2.resize(rng.integers(60, 120, (8, 8, 1), np.uint8), (40, 40))[..., None].repeat(3, axis=2)
    colour = {YELLOW: (240, 220, 20), STRIPED: (245, 245, 245), RED: (210, 30, 40)}[kind]
    colour = (np.array(colour) + rng.integers(-10, 10, 3)).tolist()
    cv2.ellipse(tile, (22, 20), (16, {YELLOW: 16, STRIPED: 12, RED: 7}[kind] + rng.integers(2)), 0, 0, 360, colour, -1)
    cv2.fillPoly(tile, [np.array([(0, 10), (9, 20), (0, 30)])], colour)
    for x in (13, 22, 31) if kind == STRIPED else ():
        cv2.line(tile, (x, 8), (x, 32), (10, 10, 10), 3)
    return tile


def film(file, shifts, seed=0, changes=None):
    """A video in which each shift of up to five animals swims by for a second, and is followed by three empty ones.

    Returns a row for each box, with its true `kind`. `changes` are the kinds that others replace, part of the way.
    """
    rng, frames, rows = np.random.default_rng(seed), [], []
    for kinds in shifts:
        looks = [look(kind, rng) for kind in kinds]
        for step in range(4 * RATE):
            if changes and step == 6:
                looks = [
                    look(changes[kind], rng) if kind in changes else own for kind, own in zip(kinds, looks, strict=True)
                ]
                kinds = [changes.get(kind, kind) for kind in kinds]
            pixels = np.full((*SIZE[::-1], 3), (30, 90, 130), np.uint8)
            for lane, kind in enumerate(kinds if step < RATE else ()):
                x, y = 20 + 40 * (lane % 2) + 8 * step, 4 + 47 * lane
                pixels[y : y + 40, x : x + 40] = looks[lane]
                rows.append((file.name, len(frames), x, y, x + 40, y + 40, "fish", 0.9, kind))
            frames.append(pixels)
    encode(file, frames, RATE, options={"preset": "ultrafast", "crf": "14"})
    return pl.DataFrame(rows, ["file", "frame", "x1", "y1", "x2", "y2", "class", "score", "kind"], orient="row")


def kinds_of(table, truth):
    """A table of boxes, with the true `kind` of each."""
    place = ["file", "frame", "x1", "y1"]
    return table.join(truth.select(*place, "kind").cast({"x1": float, "y1": float}), place, maintain_order="left")
