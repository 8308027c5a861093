"""Routes that change the survey. Each answers only once its edit is in the record."""

from typing import Annotated, Any, Literal

import numpy as np
import polars as pl
from fastapi import APIRouter
from pydantic import BaseModel, Field, FiniteFloat, StringConstraints

from seasight.boxes import CORNERS, Boxes
from seasight.errors import SeasightError
from seasight.review.session import Current
from seasight.surveys.survey import Survey

router = APIRouter()

_Corners = tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]
_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
_Number = Annotated[int, Field(ge=0, lt=2**40)]
_NOWHERE = 0.0, 0.0, 0.0, 0.0


class FrameEdit(BaseModel):
    """`shown` and `names` are the boxes that the person accepts, for a check. A split is of an `animal`."""

    action: Literal["check", "add", "move", "delete", "rename", "split"]
    reviewer: _Name
    id: _Number
    frame: _Number
    box: _Corners = _NOWHERE
    to: _Corners = _NOWHERE
    name: _Name | None = None
    shown: list[_Corners] = []
    names: list[str] | None = None
    animal: str = ""


class AnimalsEdit(BaseModel):
    """Without a `name`, they are no animals."""

    reviewer: _Name
    animals: list[str]
    name: _Name | None = None
    whole_deployment: bool | None = None


class Merge(BaseModel):
    reviewer: _Name
    old: _Name
    new: _Name


class Undo(BaseModel):
    reviewer: _Name
    edit: _Number | None = None


class Draw(BaseModel):
    frames: int


@router.post("/api/edits/frame")
def edit_frame(session: Current, edit: FrameEdit) -> dict[str, int]:
    with session.editing(edit.reviewer) as survey:
        place = survey.file_of(edit.id), edit.frame
        match edit.action:
            case "check":
                return {"edit": survey.check(*place, _accepted(survey, *place, edit.shown, edit.names))}
            case "add":
                return {"edit": survey.add(*place, edit.box, edit.name or "")}
            case "move":
                return {"edit": survey.move(*place, edit.box, edit.to)}
            case "delete":
                return {"edit": survey.delete(*place, edit.box)}
            case "rename":
                return {"edit": survey.rename(*place, edit.box, edit.name or "")}
            case "split":
                return {"edit": survey.split(edit.animal, *place)}


@router.post("/api/edits/merge")
def merge(session: Current, edit: Merge) -> dict[str, int]:
    with session.editing(edit.reviewer) as survey:
        return {"edit": survey.merge(edit.old, edit.new)}


@router.post("/api/edits/animals")
def edit_animals(session: Current, edit: AnimalsEdit) -> dict[str, int]:
    with session.editing(edit.reviewer) as survey:
        if edit.name:
            return {"edit": survey.name(edit.animals, edit.name)}
        return {"edit": survey.reject(edit.animals, edit.whole_deployment)}


@router.post("/api/edits/undo")
def undo(session: Current, request: Undo) -> dict[str, Any]:
    """Also says what was taken back or brought back, and where."""
    with session.editing(request.reviewer) as survey:
        number = survey.undo(request.edit)
        edits = survey.edits
    target = edits.row(by_predicate=pl.col("edit") == number, named=True)
    while target["undoes"]:
        target = edits.row(by_predicate=pl.col("edit") == target["undoes"], named=True)
    place = {"id": survey.file_ids([target["file"]])[0], "frame": target["frame"]} if target["file"] else None
    return {"edit": number, "action": target["action"], "file": target["file"], "place": place}


@router.post("/api/edits/draw")
def draw(session: Current, request: Draw) -> dict[str, int]:
    return {"drawn": len(session.survey.sample(request.frames))}


def _accepted(survey: Survey, file: str, frame: int, shown: list[_Corners], names: list[str] | None) -> Boxes:
    """The frame's boxes that count, provided that they and their names are those which the person saw."""
    table = survey.frame(file, frame).boxes.filter(~pl.col("motionless"))
    table = table.sort(CORNERS)
    corners = table.select(CORNERS).rows()
    order = sorted(range(len(shown)), key=shown.__getitem__)
    is_same = len(corners) == len(shown) and np.allclose(corners, sorted(shown), atol=0.01)
    if not is_same or (names is not None and len(names) != len(shown)):
        raise SeasightError("This frame's boxes have changed, perhaps in another tab. Look at it again.")
    # Suggestions move with every answer. The person vouches for the names that were on their screen.
    seen = table["class"] if names is None else [names[position] for position in order]
    return Boxes.of(corners, range(len(table)), tuple(seen))
