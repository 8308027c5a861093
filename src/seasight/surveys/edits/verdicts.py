"""The rows of `review.csv` that ask whether a thing that never moves is an animal."""

from collections.abc import Mapping

import numpy as np

from seasight.errors import SeasightError
from seasight.surveys.edits.editor import Spot
from seasight.surveys.record.history import PLACE, TARGET
from seasight.surveys.record.rows import EditBox
from seasight.tables import ANSWERS

BOX, ANSWER, QUESTION = "motionless_box", "is_animal", "to_decide"


def verdict(row: Mapping[str, str], where: str = "") -> tuple[bool, str] | None:
    """A row's answer with its class, if it has one. `where` names its line, for a mistake."""
    if not row.get(BOX) or not (answer := row.get(ANSWER)):
        return None
    if answer.casefold() not in ANSWERS:
        raise SeasightError(f"{where} has '{answer}' for {ANSWER}. Enter yes or no, and anything else under notes.")
    try:
        _corners(row)
        np.int64(int(float(row["frame"].replace(",", "."))))
        return ANSWERS[answer.casefold()], " ".join(row["class"].split())
    except (KeyError, ValueError, OverflowError):
        raise SeasightError(f"{where} needs its frame, class and box as Seasight wrote them.") from None


def verdict_boxes(row: Mapping[str, str], spot: Spot, is_animal: bool) -> list[EditBox]:
    """The box that the person saw. If it is no animal, its place goes for the whole deployment."""
    box = EditBox(0, 0, TARGET, spot.footage.id, spot.frame, spot.time, *_corners(row), row["class"])
    return [box] if is_animal else [box, box._replace(role=PLACE)]


def _corners(row: Mapping[str, str]) -> tuple[float, float, float, float]:
    x1, y1, x2, y2 = map(float, row[BOX].split())
    return x1, y1, x2, y2
