"""Boxes drawn into a frame's pixels, for files that are opened outside a report."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from seasight.boxes import Boxes
from seasight.media import Frame, Pixels
from seasight.report.thumbnails import class_colour


def drawn(frame: Frame, boxes: Boxes, tracks: Sequence[int] | None = None) -> Pixels:
    """The frame with each box's outline, class and score, or its track number in place of the score."""
    image = Image.fromarray(frame.pixels)
    unit = max(max(image.size) / 800, 1)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(round(11 * unit))
    corners = boxes.rescaled(frame.size, image.size).xyxy.tolist()
    for i, (left, top, right, bottom) in enumerate(corners):
        colour = class_colour(boxes.class_id[i])
        text = f"{boxes.classes[boxes.class_id[i]]} " + (f"{boxes.score[i]:.2f}" if tracks is None else f"#{tracks[i]}")
        pen.rectangle((left, top, right, bottom), outline=colour, width=round(unit))
        place = min(left, image.width - font.getlength(text)), top - 14 * unit if top > 14 * unit else bottom
        pen.text(place, text, colour, font, stroke_width=1, stroke_fill="black")
    return np.asarray(image)
