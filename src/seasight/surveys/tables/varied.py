"""Frames for a person to draw on, so that a model can be trained: from every deployment, and unlike each other."""

import zlib
from collections import Counter
from collections.abc import Iterator

import numpy as np
import polars as pl

from seasight.counting.flags import is_blank
from seasight.domains.conditions import SURVEY_MEASUREMENTS
from seasight.surveys.record import history, results
from seasight.surveys.record.view import Group, View

_STILLS_PER_DEPLOYMENT = 50  # which get as many turns as one deployment does
_PLACE = 2.0  # the weight of a frame's place in its deployment, against all its conditions together


def varied_frames(view: View, count: int) -> pl.DataFrame:
    """Their `file` and `frame`. Deployments take turns, and those with the fewest checked frames go first."""
    groups = sorted(view.groups(), key=lambda group: zlib.crc32(group.parts[0].footage.tag.encode()))
    turns = Counter({group: len(_checked(group)) for group in groups})
    streams = {group: _varied(view, group) for group in groups}
    rows = list[tuple[str, int]]()
    shares = {group: _share(group) for group in groups}
    while streams and len(rows) < count:
        group = min(streams, key=lambda group: (turns[group] + 0.5) / shares[group])
        if row := next(streams[group], None):
            rows.append(row)
            turns[group] += 1
        else:
            del streams[group]
    return pl.DataFrame(rows, {"file": pl.String, "frame": pl.Int64}, orient="row")


def _share(group: Group) -> float:
    frames = sum(part.analysis.frames for part in group.parts if part.analysis)
    return 1 if group.deployment else max(frames, 1) / _STILLS_PER_DEPLOYMENT


def _checked(group: Group) -> set[tuple[int, int | None]]:
    """The position of each checked frame's file in the group, and its number."""
    edits = ((position, edit) for position, part in enumerate(group.parts) for edit in part.edits)
    return {(position, edit.frame) for position, edit in edits if edit.action == history.CHECK}


def _varied(view: View, group: Group) -> Iterator[tuple[str, int]]:
    """As in k-means++, a frame's chance grows with its distance from those taken. Its luck is its own, and lasts."""
    frames = results.read_frames(view.record, group).filter("regular", ~is_blank().fill_null(False))
    if frames.is_empty():
        return
    places = frames["part", "frame"].rows()
    checked = _checked(group)
    ranks = frames.select(pl.col(SURVEY_MEASUREMENTS).rank() / pl.len()).fill_null(0.5).to_numpy()
    points = np.column_stack([ranks / np.sqrt(ranks.shape[1]), np.linspace(0, _PLACE, len(frames))])
    luck = np.random.default_rng(list(group.parts[0].footage.tag.encode())).exponential(size=len(frames))
    distance = np.full(len(frames), 100.0)
    taken = [row for row, place in enumerate(places) if place in checked]
    while True:
        for row in taken:
            distance = np.minimum(distance, np.square(points - points[row]).sum(axis=1))
        if not distance.any():
            return
        taken = [int((distance**2 / luck).argmax())]
        part, frame = places[taken[0]]
        yield group.parts[part].footage.name, frame
