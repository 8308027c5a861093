"""A survey in a few lines, for the terminal."""

import polars as pl

from seasight.errors import some
from seasight.report.survey import Digest

_CLASSES, _RULES = 8, 4


def summary_lines(digest: Digest) -> list[str]:
    """What was counted, and what was left out."""
    lines = []
    count = pl.col("count")
    for is_video, title, figure in ((False, "In the images", count.sum()), (True, "Highest MaxN", count.max())):
        found = digest.counts.filter(count > 0, is_video=is_video).group_by("class").agg(figure)
        listed = [f"{digest.label(name)} {number:,}" for name, number in found.sort(-count, "class").rows()]
        if listed:
            lines.append(f"{title}: {', '.join(listed[:_CLASSES])}{', and more' if listed[_CLASSES:] else ''}.")
    if digest.estimates and len(sure := digest.estimates.overall.drop_nulls("high")[:_CLASSES]):
        totals = sure["class", "total", "low", "high"].rows()
        listed = [f"{digest.label(name)} {total:,.0f} ({low:,.0f} to {high:,.0f})" for name, total, low, high in totals]
        lines.append(f"Estimated totals, from the checked frames: {', '.join(listed)}.")
    if rules := digest.left_out.sentences(digest.common_names):
        more = ["The report has the rest."] if rules[_RULES:] else []
        lines.append(" ".join(["Left out:", *rules[:_RULES], *more, digest.left_out.totals()]))
    for reason, number in digest.reasons(uncounted=True):
        lines.append(f"Frames with {reason}: {number:,}. Count those by eye.")
    if digest.like_time_lapse:
        lines.append(
            f"The frames seem not to follow on from each other in {some(digest.like_time_lapse)}. "
            "For a time-lapse, add --time-lapse, or a time_lapse column to your sheet."
        )
    if digest.motionless:
        lines.append(
            f"Things that never move, and are not counted: {digest.motionless:,}. "
            "If one is an animal, say so in `seasight review`."
        )
    if digest.waiting:
        lines.append(
            f"Species that are suggested in a deployment or image, and not counted there yet: {digest.waiting:,}. "
            "Confirm them in `seasight review`."
        )
    return lines
