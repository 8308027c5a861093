"""Text that a camera burns into its pictures, such as a clock. Its sharp edges would pass for clear water."""

import cv2
import numpy as np

from seasight.media import Pixels

_BAND = 0.2  # of the height, at the top and at the bottom, in which text is sought
_STEP = 70  # grey levels, across two pixels
_EDGES = 16  # such steps in a row of pixels that runs through some letters
_LINE_HEIGHTS = 5, 48  # pixels
_MARGIN = 5  # rows beside a line of text, which must be plain and are cut off with it
_PLAIN = 0.15  # of the line's edges


def rows_without_text(rgb: Pixels) -> slice:
    """The rows of a picture at the working size that lie between any lines of text near its top and its bottom."""
    band = int(_BAND * len(rgb))
    if band <= _LINE_HEIGHTS[0] or rgb.shape[1] <= _EDGES:
        return slice(0, len(rgb))
    top, bottom = (_edges(rows) for rows in (rgb[:band], rgb[-band:]))
    return slice(_end_of_text(top), len(rgb) - _end_of_text(bottom[::-1]))


def _edges(rgb: Pixels) -> Pixels:
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    return np.count_nonzero(cv2.absdiff(grey[:, 2:], grey[:, :-2]) >= _STEP, axis=1)


def _end_of_text(edges: Pixels) -> int:
    """The row after the last line of text, or 0. Coral and ripples have sharp edges too, but no plain rows near."""
    end = 0
    for first, last in np.flatnonzero(np.diff(edges >= _EDGES, prepend=False, append=False)).reshape(-1, 2).tolist():
        beside = edges[max(first - _MARGIN, 0) : first], edges[last : last + _MARGIN]
        plain = all(rows.min() <= _PLAIN * np.median(edges[first:last]) for rows in beside if len(rows))
        if _LINE_HEIGHTS[0] <= last - first <= _LINE_HEIGHTS[1] and last < len(edges) and plain:
            end = last + _MARGIN
    return end
