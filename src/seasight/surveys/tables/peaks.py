"""The frames of one deployment that a person should check next."""

from typing import Any

import polars as pl

from seasight.boxes import MODEL
from seasight.counting.peaks import Expected, next_frames
from seasight.surveys.record.view import View
from seasight.surveys.tables.counts import Counted
from seasight.surveys.tables.findings import Findings
from seasight.surveys.tables.suspects import suspects

MOTIONLESS, HIGHER, NEAR_MISS = "never moves", "the model counts more", "near miss"
WAITING = "species not confirmed here"
PEAKS: dict[str, Any] = {
    **dict.fromkeys(("deployment", "class", "file"), pl.String),
    "frame": pl.Int64,
    "time": pl.Float64,
    **dict.fromkeys(("count", "seen"), pl.Int64),
    **dict.fromkeys(("reason", "animal"), pl.String),
}
_LISTED = 8  # frames of a class, at a time
_NEAR_MISS_FRAMES, _PER_CLASS = 8, 2  # once so many frames are checked, near misses are no longer offered


def peaks_of(counted: Counted, view: View, only: str | None = None) -> pl.DataFrame:
    """Things that never move; the surest animal of each species that is waiting; then each class's likeliest frames.

    Classes with only near misses come last.
    """
    found = counted.found
    assert found.group.deployment
    frames = found.frames
    rows = list[dict[str, Any]]()
    for suspect in suspects(found):
        place = {"time": suspect.frame.row["deployment_time"], "reason": MOTIONLESS}
        rows.append({name: suspect.row[name] for name in ("class", "file", "frame", "animal")} | place)
    rows += _waiting(found)
    evidence = _evidence(counted, view.conf)
    times = frames["deployment_time"].to_numpy()
    has_time = frames["checked"].sum() < _NEAR_MISS_FRAMES + _PER_CLASS * evidence["class"].n_unique()
    is_settled = counted.best.max(axis=0, initial=0) <= (counted.best * counted.seen).max(axis=0, initial=0)
    for i, name in sorted(enumerate(found.classes), key=lambda pair: is_settled[pair[0]]):
        if name in view.uncountable or only not in {None, name}:
            continue
        counts, seen = counted.best[:, i], counted.seen[:, i]
        expected = Expected.of(evidence.filter(pl.col("class") == name), len(frames))
        highest = int(counts[seen].max()) if seen.any() else None
        for row in next_frames(counts, expected, times, seen, _LISTED, has_time):
            place = {"class": name, "file": frames["file"][row], "frame": frames["frame"][row], "time": times[row]}
            reason = HIGHER if counts[row] > (highest or 0) else NEAR_MISS
            rows.append(place | {"count": int(counts[row]), "seen": highest, "reason": reason})
    table = pl.DataFrame(rows, PEAKS).with_columns(deployment=pl.lit(found.group.deployment.name))
    return table if only is None else table.filter(pl.col("class") == only)


def _waiting(found: Findings) -> list[dict[str, Any]]:
    area = (pl.col("x2") - pl.col("x1")) * (pl.col("y2") - pl.col("y1"))
    boxes = found.listed.filter("is_waiting").sort("confidence", area, descending=True, maintain_order=True)
    boxes = boxes.unique("class", keep="first", maintain_order=True)
    places = found.frames.select("file", "frame", time="deployment_time")[boxes["row"]]
    return places.hstack(boxes["class", "animal"]).with_columns(reason=pl.lit(WAITING)).to_dicts()


def _evidence(counted: Counted, conf: float) -> pl.DataFrame:
    """The boxes as they stand, and faint ones. In a checked frame they are the model's, to tell how far it was out."""
    found = counted.found
    is_checked = pl.col("row").is_in(found.frames["checked"].arg_true().implode())
    standing = found.table.select(
        "row", "track", "class", is_sure=(pl.col("source") != MODEL) & pl.col("confidence").is_null()
    )
    names = standing.drop_nulls("track").unique("track", keep="first").select("track", named="class")
    proposed = found.proposed.filter(is_checked | (pl.col("score") < conf)).join(names, "track", "left")
    proposed = proposed.filter(is_checked | pl.col("track").is_null() | pl.col("named").is_not_null())
    kept = standing.filter(is_checked).select("row", "track", is_kept=True).unique()
    proposed = proposed.join(kept, ["row", "track"], "left").select(
        "row",
        "track",
        pl.coalesce("named", "class").alias("class"),
        is_sure=False,
        is_faint=pl.col("score") < conf,
        is_disproved=(pl.col("score") >= conf) & pl.col("is_kept").is_null(),
    )
    return pl.concat([standing.filter(~is_checked).with_columns(is_faint=False, is_disproved=False), proposed])
