"""Whether estimates are unbiased, their intervals hold, and a checked frame is worth more than one counted by eye.

Usage: estimates.py OZFISH [--validation]. The annotations stand for the person. With `--validation` it uses the
validation images and other simulated surveys, on which the design was chosen.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from harness import DATA, Results

import seasight
from seasight.boxes import FAINT, Boxes
from seasight.counting.design import belief, chances, draw, draw_weights
from seasight.counting.estimators import Checked, Corrected, Grouping, Totals, difference

DRAWS, SIZES, USUAL = 1000, (20, 40, 100), 40
TUNING = "--validation" in sys.argv
SPLIT = "val" if TUNING else "test"


@dataclass(frozen=True)
class World:
    """`(frames, classes)` true counts, and the model's soft counts and doubt."""

    name: str
    classes: Sequence[str]
    true: np.ndarray
    soft: np.ndarray
    doubt: np.ndarray
    is_real: bool = False


def real(name: str, model: str, samples: Sequence[seasight.Sample]) -> World:
    detector = seasight.Detector(model)
    found = {s.path: s.boxes for s in seasight.detect([s.path for s in samples], model=model, conf=FAINT).samples}

    def summed(boxes: Boxes, values: np.ndarray) -> np.ndarray:
        return np.bincount(boxes.with_classes(detector.classes).class_id, values, len(detector.classes))

    beliefs = [(found[s.path], belief(found[s.path].score, detector.conf)) for s in samples]
    true = np.array([summed(s.boxes, np.ones(len(s.boxes))) for s in samples])
    soft, doubt = np.array([summed(b, p) for b, p in beliefs]), np.array([summed(b, p * (1 - p)) for b, p in beliefs])
    return World(name, detector.classes, true, soft, doubt, is_real=True)


def worlds() -> Iterator[World]:
    yield real("URPC", "seabed", seasight.read_dataset(DATA / "urpc").split(SPLIT).samples)
    yield real("OzFish", "fish", seasight.read_dataset(sys.argv[1]).split(SPLIT).samples)
    if not TUNING:
        frames = seasight.read_dataset(DATA / "fish/luderick").samples
        yield real("luderick", "fish", [s for s in frames if s.path.name.startswith(("C2_", "04C4_"))])
    rng, frames = np.random.default_rng(5 if TUNING else 6), 2000

    def clumped(mean: float, size: float) -> np.ndarray:
        return rng.negative_binomial(size, size / (size + mean), (frames, 1))

    def simulated(name: str, classes: Sequence[str], true: np.ndarray, found: np.ndarray) -> World:
        return World(name, classes, true.astype(float), 0.85 * found, 0.12 * found)

    true = np.hstack([clumped(3, 0.8), clumped(0.06, 0.5)])
    found = rng.binomial(true, 0.75) + rng.poisson([0.3, 0.02], true.shape)
    yield simulated("a rare class", ["common", "rare"], true, found)
    true, recall = clumped(3, 0.8), np.where(rng.random((frames, 1)) < 0.3, 0, 0.9)
    yield simulated("blind in murky water", ["all"], true, rng.binomial(true, recall) + rng.poisson(0.1, true.shape))
    yield simulated("a useless model", ["all"], true, rng.permutation(rng.binomial(true, 0.8)))


def figures(world: World, size: int, sites: int = 1, by_eye: bool = False) -> np.ndarray:
    """`(draws, classes, 3, sites)` totals, lows and highs. `by_eye` is an even draw, without the model."""
    (frames, classes), rng = world.true.shape, np.random.default_rng(size)
    soft, doubt = (np.zeros_like(values) if by_eye else values for values in (world.soft, world.doubt))
    nothing, (frame, class_id) = np.zeros(frames, bool), np.nonzero(soft)
    weights = draw_weights(frame, class_id, (soft + 2 * doubt)[frame, class_id], nothing)
    site, found = np.arange(frames) * sites // frames, []
    for _ in range(DRAWS):
        drawn = draw(size, weights, rng.random(frames), nothing)
        random = np.isin(np.arange(frames), drawn.frames)
        checked = Checked(chances([(weights, drawn.threshold, drawn.threshold)], frames)[1], random, random)
        each = [Corrected.of(checked, world.true[:, c] * random, soft[:, c], doubt[:, c]) for c in range(classes)]
        grouping = Grouping(checked, site, sites)
        found.append([(t.total, t.low, t.high) for t in (Totals.of(one, grouping) for one in each)])
    return np.array(found)


def coverage(low: np.ndarray, high: np.ndarray, true: np.ndarray | float) -> float:
    """Of the intervals that were given."""
    return float(((low <= true + 1e-9) & (true - 1e-9 <= high))[np.isfinite(high)].mean())


def plain_variance(true: np.ndarray, size: int) -> float:
    """Of the total from a simple random sample."""
    return len(true) ** 2 * (1 - size / len(true)) * true.var(ddof=1) / size


def by_site(results: Results, world: World) -> None:
    """Two sites, which are the first and the second half of the frames."""
    found, site = figures(world, USUAL, sites=2), np.arange(len(world.true)) * 2 // len(world.true)
    true = np.array([world.true[site == i].sum(axis=0) for i in range(2)]).T
    results.add(f"{world.name}: coverage by site", coverage(found[:, :, 1], found[:, :, 2], true))
    _, low, high = difference(*found.transpose(3, 2, 0, 1))
    results.add(f"{world.name}: coverage of the difference", coverage(low, high, true[:, 0] - true[:, 1]))


with Results("estimates_validation" if TUNING else "estimates") as results:
    gains, widths, textbook = [], [], []
    for world in worlds():
        sizes = [size for size in SIZES if size < len(world.true)]
        found, by_eye = {size: figures(world, size)[..., 0] for size in sizes}, figures(world, USUAL, by_eye=True)
        for c, name in enumerate(world.classes):
            label, true, (total, low, high) = f"{world.name}, {name}", world.true[:, c], found[USUAL][:, c].T
            errors, plain = total - true.sum(), plain_variance(true, USUAL)
            results.add(f"{label}: bias, in %", 100 * errors.mean() / true.sum())
            results.add(f"{label}: bias, in simulation errors", errors.mean() / errors.std() * DRAWS**0.5, -3, 3)
            for size in sizes:
                results.add(f"{label}: coverage at {size}", coverage(*found[size][:, c, 1:].T, true.sum()), least=0.93)
            gain, width = plain / np.mean(errors**2), np.mean(high - low)
            results.add(f"{label}: gain", gain, least=1 / 1.5 if "useless" in world.name else None)
            results.add(f"{label}: half the width, in %", 50 * width / true.sum())
            results.add(f"{label}: coverage by eye", coverage(*by_eye[:, c, 1:, 0].T, true.sum()))
            results.add(f"{label}: width over that by eye", ratio := width / np.diff(by_eye[:, c, 1:, 0]).mean())
            if world.is_real:
                gains.append(gain)
                widths.append(ratio)
                textbook.append(width / (2 * 1.96 * plain**0.5))
        by_site(results, world)
    results.add("real sets: gain, geometric mean", np.exp(np.log(gains).mean()), least=4)
    results.add("real sets: width over that by eye, mean", np.mean(widths), most=0.5)
    results.add("real sets: width over ±1.96 true standard errors by eye, mean", np.mean(textbook))
