"""Drawing frames for a person to check, each with a known chance.

This is sequential Poisson sampling (Ohlsson, 1998), also called priority sampling (Duffield, Lund and Thorup, 2007).
Each frame has a weight and a uniform random number, and frames are drawn in the order of their keys: the number over
the weight. However many of the first are checked, a frame's chance of being one is its weight times the next key.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Weights = NDArray[np.uint8]

USUAL_WEIGHT = 20  # weights are whole numbers from a quarter of this up to 255
_WORST_COST = 1.2  # the variance over an even draw's, if the model's boxes turn out to mean nothing
_POWER = 1.5  # the variance of a frame's error grows about as this power of its count
_FLAGGED = 0.5  # what a flag adds to a frame's weight, in mean weights


def belief(score: ArrayLike, conf: float) -> Floats:
    """How much of an animal a box is, from 0 to 1: a half at the threshold. The sum over a frame is its soft count."""
    ramp = np.interp(np.asarray(score, float), [0, conf, 1], [0, 0.5, 1])
    return ramp**2 * (3 - 2 * ramp)


def draw_weights(frame: NDArray[np.int64], class_id: NDArray[np.int64], size: Floats, flagged: Mask) -> Weights:
    """Each frame's weight: higher where the model sees more or is less sure. A rare class counts as much as any.

    Args:
        frame, class_id, size: For each frame and class with boxes, their soft count plus twice their doubt.
        flagged: For every frame.
    """
    usual = np.bincount(class_id, size) / len(flagged) + 0.05
    need = np.sqrt(np.bincount(frame, (size / usual[class_id]) ** _POWER, len(flagged)))
    need = (need / need.mean() if need.any() else need) + _FLAGGED * flagged
    some = need[:: len(need) // 20_000 + 1]
    floors = np.geomspace(0.01, 100, 100)
    costs = np.array([(some + floor).mean() * (1 / (some + floor)).mean() for floor in floors])
    weights = need + floors[np.argmax(costs <= _WORST_COST)]
    return (USUAL_WEIGHT * weights / weights.mean()).round().clip(USUAL_WEIGHT / 4, 255).astype(np.uint8)


class Draw(NamedTuple):
    """Frames in the order of their `keys`. The `threshold` is the key of the `next` frame, which was not drawn."""

    frames: NDArray[np.intp]
    keys: Floats
    threshold: float
    next: int | None


def random_numbers(passed: Floats, drawn: ArrayLike, were_next: ArrayLike, rng: np.random.Generator) -> Floats:
    """Each frame's number, as far as earlier rounds have left it open. Footage that is new gets the lowest.

    Args:
        passed: Each frame's chance of having been drawn. The number of one that was not lies above that.
        drawn, were_next: Positions of frames. One that was `next` in a round has shown its number, and keeps it.
    """
    numbers = passed + (1 - passed) * rng.random(len(passed))
    numbers[np.asarray(were_next, np.intp)] = passed[np.asarray(were_next, np.intp)]
    numbers[np.asarray(drawn, np.intp)] = np.inf
    return numbers


def draw(count: int, weights: Weights, numbers: Floats, known: Mask) -> Draw:
    """Draw frames until `count` of them are not `known` already."""
    keys = numbers / weights
    open_frames = np.flatnonzero(~known & np.isfinite(keys))
    after = int(open_frames[np.argpartition(keys[open_frames], count)[count]]) if count < len(open_frames) else None
    threshold = 1.0 if after is None else float(keys[after])  # no key reaches 1
    frames = np.flatnonzero(keys < threshold)
    frames = frames[np.argsort(keys[frames])]
    return Draw(frames, keys[frames], threshold, after)


def chances(rounds: Iterable[tuple[Weights, float, float]], frames: int) -> tuple[Floats, Floats]:
    """Each frame's chance of having been drawn, and of having been drawn and then checked.

    Where the weights change between rounds, as with another model, these can be out by up to one draw in the sample.

    Args:
        rounds: The weights of each, which are 0 for frames that it did not have; its threshold; and the key up to
            which its frames have been checked.
    """
    drawn, checked = np.zeros(frames), np.zeros(frames)
    for weights, threshold, reached in rounds:
        checked += (np.minimum(weights * reached, 1) - drawn).clip(0)
        drawn = np.maximum(drawn, np.minimum(weights * threshold, 1))
    return drawn, checked
