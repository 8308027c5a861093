"""Boxes drawn into a frame's pixels, for files that are opened outside a report."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from seasight.boxes import NO_TRACK, PERSON, Boxes
from seasight.media import Frame, Pixels
from seasight.report.thumbnails import class_colour


def drawn(frame: Frame, boxes: Boxes) -> Pixels:
    """The frame with each box's outline and class, and its track number or else a model's score."""
    image = Image.fromarray(frame.pixels)
    unit = max(max(image.size) / 800, 1)
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(round(11 * unit))
    corners = boxes.rescaled(frame.size, image.size).xyxy.tolist()
    for i, (left, top, right, bottom) in enumerate(corners):
        colour = class_colour(boxes.class_id[i])
        text = boxes.classes[boxes.class_id[i]]
        if boxes.track[i] != NO_TRACK:
            text += f" #{boxes.track[i]}"
        elif boxes.source[i] != PERSON:
            text += f" {boxes.score[i]:.2f}"
        pen.rectangle((left, top, right, bottom), outline=colour, width=round(unit))
        place = min(left, image.width - font.getlength(text)), top - 14 * unit if top > 14 * unit else bottom
        pen.text(place, text, colour, font, stroke_width=1, stroke_fill="black")
    return np.asarray(image)
