"""Pointing a user who chose no model to a bundled one that knows their water."""

import polars as pl

from seasight.counting.flags import flag
from seasight.detection.manifest import Manifest
from seasight.detection.models import locate_model
from seasight.domains.conditions import SURVEY_MEASUREMENTS
from seasight.report.survey import Digest
from seasight.surveys.record import Record
from seasight.surveys.record.settings import Settings

_OTHERS = ("fish", "reef")  # in the order in which they are offered
_FEW = 0.25
_FRAMES = 2000  # to judge by


def better_model(record: Record, digest: Digest) -> str:
    """A line of advice if the default model flags most frames and another would flag few. Otherwise nothing."""
    settings = Settings.in_force(record)
    total = digest.stills + digest.frames
    if settings.model != Settings.model or settings.boxes or 2 * digest.flagged <= total:
        return ""
    frames = _some_frames(record, total)
    offers = []
    for name in _OTHERS:
        manifest = Manifest.read(locate_model(name))
        share = flag(frames, manifest.conditions)["flagged"].sum() / len(frames)
        if share <= _FEW:
            offers.append(f"--model {name} finds {', '.join(manifest.classes)}, and would flag {share:.0%}")
    if not offers:
        return ""
    cause = (
        f"The {settings.model} model does not know this water: {digest.flagged / total:.0%} of the frames are flagged"
    )
    return f"{cause}. Try another: {'; '.join(offers)}."


def _some_frames(record: Record, total: int) -> pl.DataFrame:
    """The measurements of frames that are spread evenly through the survey."""
    sql = f"""
        SELECT {", ".join(SURVEY_MEASUREMENTS)} FROM (
            SELECT analysis, frame, row_number() OVER () - 1 AS position FROM conditions
            WHERE analysis IN (SELECT analysis FROM footage WHERE NOT forgotten AND NOT spare)
        ) JOIN conditions USING (analysis, frame) WHERE position % ? = 0
    """
    rows = record.query(sql, max(total // _FRAMES, 1))
    return pl.DataFrame(rows, dict.fromkeys(SURVEY_MEASUREMENTS, pl.Float64), orient="row")
