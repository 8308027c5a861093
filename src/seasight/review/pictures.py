"""Routes for pictures. Footage is asked for by its number in the record, never by a path."""

import base64
from typing import Annotated

import numpy as np
import simplejpeg
from fastapi import APIRouter, Query, Response

from seasight.media import Frame, Pixels
from seasight.optics.msrcr import msrcr
from seasight.report.survey_pictures import cut_out
from seasight.review.session import Current, Number, Session, as_json

router = APIRouter()

_CROP = 160
_Pixel = Annotated[float, Query(gt=-1e6, lt=1e6)]


@router.get("/pictures/{file}/{frame}")
def picture(session: Current, file: Number, frame: Number, enhanced: bool = False) -> Response:
    pixels = _pixels(session, file, frame)
    return _jpeg_response(msrcr(pixels) if enhanced else pixels)


@router.get("/crops/{file}/{frame}")
def crop(
    session: Current, file: Number, frame: Number, x1: _Pixel, y1: _Pixel, x2: _Pixel, y2: _Pixel, animal: str = ""
) -> Response:
    """The record's picture of an animal; or if it has none, this box from the footage."""
    if (stored := session.survey.crop(animal)) is not None:
        return _jpeg_response(stored)
    pixels = _pixels(session, file, frame)
    return _jpeg_response(cut_out(Frame(pixels, (pixels.shape[1], pixels.shape[0])), [x1, y1, x2, y2], _CROP))


@router.get("/api/clips/{file}/{frame}")
def clip(session: Current, file: Number, frame: Number, enhanced: bool = False) -> Response:
    """The neighbouring seconds, as pictures, since a browser cannot play every codec."""
    pictures = session.survey.play(session.survey.file_of(file), frame)
    jpegs = [(time, _jpeg(msrcr(pixels) if enhanced else pixels, 80)) for _, time, pixels in pictures]
    return as_json([{"time": time, "jpeg": base64.b64encode(jpeg).decode()} for time, jpeg in jpegs])


def _pixels(session: Session, file: int, frame: int) -> Pixels:
    name = session.survey.file_of(file)
    return session.pictures.get((file, frame), lambda: session.survey.picture(name, frame))


def _jpeg(pixels: Pixels, quality: int) -> bytes:
    return simplejpeg.encode_jpeg(np.ascontiguousarray(pixels), quality, colorsubsampling="420")


def _jpeg_response(pixels: Pixels) -> Response:
    return Response(_jpeg(pixels, 92), media_type="image/jpeg")
