"""The survey report."""

from typing import Any

import polars as pl

from seasight.detection.detector import Detector
from seasight.domains.factors import APPEARANCE, LEVELS
from seasight.media.clock import clock
from seasight.report.colours import SERIES
from seasight.report.pages import render
from seasight.report.survey_digest import TIMELINES, Digest
from seasight.report.survey_pictures import Pick, pictures
from seasight.report.thumbnails import class_colour, class_marks

_ROWS, _COLUMNS = 1000, 12  # of the table of MaxN
_LEVEL_COLOURS = {
    **{"low": "#7a6a53", "moderate": "#bdb298", "high": "#ece7d8"},
    **{"dark": "#2f3a40", "medium": "#a9b4b9", "bright": "#f7e9a8"},
    **{"blue": "#5b9bd5", "natural": "#d8c9b0", "green": "#6fb583"},
}


def survey_page(digest: Digest, detector: Detector, settings: dict[str, Any]) -> str:
    """One self-contained page, whose size does not grow with the number of frames."""
    small = "Every image" in digest.galleries and not digest.frames
    groups = {"The frames that set MaxN": digest.peaks, "Most worth a look": [] if small else digest.shortlist}
    groups |= digest.galleries
    shown = [pick for picks in groups.values() for pick in picks]
    thumbnails, crops = pictures(shown, digest.examples, detector.decode_size)

    def item(pick: Pick) -> dict[str, Any]:
        peak = pick in digest.peaks  # those have their boxes drawn in
        return pick.row | {
            "picture": thumbnails.get(pick.source),
            "marks": [] if peak else class_marks(pick.boxes),
            "pick": pick,
            "peak": peak,
        }

    sightings = {name: sum(name in d.counts for d in digest.deployments) for name in digest.classes}
    common = sorted((name for name in sightings if sightings[name]), key=lambda name: -sightings[name])
    return render(
        "survey.html",
        digest=digest,
        total=digest.stills + digest.frames,
        flagged=digest.reasons.total(),
        reasons=sorted(digest.reasons.items(), key=lambda pair: (-pair[1], pair[0])),
        recalls=sorted(digest.recalls.items(), key=lambda pair: (-pair[1], pair[0][-1])),
        classes=_classes(digest),
        columns=[name for name in digest.classes if name in common[:_COLUMNS]],
        more_columns=len(common[_COLUMNS:]),
        rows=_ROWS,
        timelines=TIMELINES,
        factors={factor: {level: digest.levels[factor, level] for level in LEVELS[factor]} for factor in APPEARANCE},
        galleries={title: [item(pick) for pick in picks] for title, picks in groups.items() if picks},
        crops=crops,
        colours=[class_colour(i) for i in range(len(digest.classes))],
        line_colours=[SERIES[i % len(SERIES)] for i in range(len(digest.classes))],
        level_colours=_LEVEL_COLOURS,
        model=detector.manifest,
        settings=settings,
        clock=clock,
    )


def _classes(digest: Digest) -> list[dict[str, Any]]:
    sums = pl.concat(digest.classes_in_stills).group_by("class").agg(pl.exclude("most").sum(), pl.col("most").max())
    by_name = {row["class"]: row for row in sums.to_dicts()}
    return [by_name[name] for name in digest.classes if name in by_name]
