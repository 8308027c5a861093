"""Simulated surveys whose truth is known: for the tests, and for the evaluation benchmarks."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl
from scipy.special import expit

from seasight import Boxes, Dataset, Sample
from seasight.datasets import coco
from seasight.domains.factors import LEVELS

CLASSES = ("urchin", "starfish", "cucumber", "scallop")
SIZE = (1920, 1080)
SHARES = (0.5, 0.3, 0.2)  # of each factor's three levels


@dataclass(frozen=True)
class World:
    """How surveys come about. With the defaults, no factor has any effect.

    Attributes:
        murk: How far low visibility lowers a true box's score, in logits.
        blue_is_clear: The chance that an image's colour copies its visibility.
        rare_trouble: How far the rarest class's scores fall in simple backgrounds.
        mix_shift: Whether crowded images hold mostly the hard class.
        dive: Images per dive. A dive shares its difficulty, and half of its factors.
    """

    murk: float = 0
    blue_is_clear: float = 0
    rare_trouble: float = 0
    mix_shift: bool = False
    dive: int = 1
    objects: float = 6
    false_boxes: float = 6
    class_shares: tuple[float, ...] = (0.55, 0.25, 0.16, 0.04)


@dataclass(frozen=True)
class Simulated:
    truths: list[Boxes]
    models: list[list[Boxes]]
    factors: dict[str, np.ndarray]
    unit: np.ndarray


def simulate(world: World, images: int, seed: int, skills: tuple[float, ...] = (0,)) -> Simulated:
    """A survey, with one set of detections for each skill. The models share each object's difficulty."""
    rng = np.random.default_rng(seed)
    unit = np.arange(images) // world.dive
    level = rng.choice(3, (len(LEVELS), images), p=SHARES)
    level[::2] = level[::2, unit * world.dive]
    level = dict(zip(LEVELS, level, strict=True))
    level["color"] = np.where(rng.random(images) < world.blue_is_clear, 2 - level["visibility"], level["color"])
    ease = rng.normal(0, 0.5, images) + rng.normal(0, 0.5, images)[unit]
    image = np.repeat(np.arange(images), rng.negative_binomial(2, 2 / (2 + world.objects), images))
    class_id = rng.choice(4, len(image), p=world.class_shares)
    if world.mix_shift:
        class_id[(level["layout"][image] == 2) & (rng.random(len(image)) < 0.7)] = 2
    corner, side = rng.uniform(0, 1000, (len(image), 2)) * [1.8, 1], rng.uniform(30, 80, (len(image), 1))
    truth = Boxes.of(np.hstack([corner, corner + side]).round(1), class_id, CLASSES)
    logit = np.array([1.6, 1.2, -0.2, 1.0])[class_id] + ease[image] + rng.normal(0, 1.2, len(image))
    logit -= world.murk * (level["visibility"][image] == 0)
    logit -= world.rare_trouble * ((level["background"][image] == 0) & (class_id == 3))
    models = []
    for skill in skills:
        score = expit(logit + skill + rng.normal(0, 0.7, len(image)))
        seen = score > 0.1
        hits = Boxes.of(truth.xyxy + side * rng.normal(0, 0.05, (len(image), 4)), class_id, CLASSES, score)[seen]
        where = np.repeat(np.arange(images), rng.poisson(world.false_boxes * np.exp(-0.5 * ease)))
        corner = rng.uniform(0, 1000, (len(where), 2)) * [1.8, 1]
        false_score = expit(rng.normal(-np.log(world.false_boxes), 1.4, len(where)))
        false = Boxes.of(
            np.hstack([corner, corner + 50]), rng.choice(4, len(where), p=world.class_shares), CLASSES, false_score
        )
        models.append(Boxes.joined([hits, false]).grouped(np.concatenate([image[seen], where]), images))
    factors = {factor: np.array(LEVELS[factor])[column] for factor, column in level.items()}
    return Simulated(truth.grouped(image, images), models, factors, unit)


def write_survey(survey: Simulated, folder: Path, size: tuple[int, int] = SIZE) -> None:
    """Write `truth.json`, `labels.csv` with a `dive` column, and a COCO results list `model<N>.json` per model."""
    names = [f"{i:06}.jpg" for i in range(len(survey.truths))]
    samples = (
        Sample(name, folder / name, size, boxes.rescaled(SIZE, size))
        for name, boxes in zip(names, survey.truths, strict=True)
    )
    coco.write(Dataset(CLASSES, tuple(samples)), folder / "truth.json")
    levels = {f"{factor}_category": column for factor, column in survey.factors.items()}
    pl.DataFrame({"image_file": names, "dive": survey.unit} | levels).write_csv(folder / "labels.csv")
    for number, found in enumerate(survey.models):
        boxes, image_id = Boxes.joined(found), np.repeat(np.arange(len(found)) + 1, [len(part) for part in found])
        rows = {
            "image_id": image_id,
            "category_id": boxes.class_id + 1,
            "bbox": boxes.rescaled(SIZE, size).xywh.round(2),
            "score": boxes.score.round(5),
        }
        pl.DataFrame(rows).write_json(folder / f"model{number}.json")
