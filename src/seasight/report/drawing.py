"""Boxes drawn into a frame's pixels, for files that are opened outside a report."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from seasight.boxes import NO_TRACK, PERSON, Boxes
from seasight.media import Frame, Pixels
from seasight.report.thumbnails import IGNORED_COLOUR, class_colour, region_boxes


def drawn(frame: Frame, boxes: Boxes, ignored: Sequence[str] = ()) -> Pixels:
    """The frame with each box's outline and class, and its track number or else a model's score.

    The `ignored` regions, as `Limits` writes them, are outlined too.
    """
    image = Image.fromarray(frame.pixels)
    unit = max(max(image.size) / 800, 1)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(round(11 * unit))
    for region in region_boxes(ignored, frame.size).rescaled(frame.size, image.size).xyxy.tolist():
        pen.rectangle(region, outline=IGNORED_COLOUR, width=round(unit))
        pen.text(
            (region[0] + 3 * unit, region[1]), "ignored", IGNORED_COLOUR, font, stroke_width=1, stroke_fill="black"
        )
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
