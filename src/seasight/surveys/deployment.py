"""One deployment's tracks and counts."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.boxes import tally
from seasight.counting.counts import Counts
from seasight.counting.maxn import Peaks, frames_to_confirm, peaks, steady_counts
from seasight.counting.tracks import Tracker
from seasight.counting.trust import RECALL, commonest, overall_recall
from seasight.domains.factors import APPEARANCE, level_column
from seasight.media.deployments import Deployment
from seasight.surveys.review import Review, video_id
from seasight.surveys.stretch import Stretch

_PEAKS, _SECONDS_PER_PEAK = 3, 300  # to review at a time

COUNTS = {
    "file": pl.String,
    "class": pl.String,
    "count": pl.Int64,
    "present": pl.Boolean,
    "density": pl.Float64,
    "deployment": pl.String,
    "maxn": pl.Int64,
    "maxn_time": pl.Float64,
    "maxn_file": pl.String,
    "maxn_frame": pl.Int64,
    "maxn_verified": pl.Int64,
    "review": pl.String,
    "maxn_any_frame": pl.Int64,
    "mean_count": pl.Float64,
    "first_arrival": pl.Float64,
    "frames": pl.Int64,
    "complete": pl.Boolean,
}
DEPLOYMENTS = {
    "deployment": pl.String,
    "chapters": pl.Int64,
    "start": pl.Float64,
    "end": pl.Float64,
    "frames": pl.Int64,
    "complete": pl.Boolean,
    "maxn_all_classes": pl.Int64,
    **dict.fromkeys(map(level_column, APPEARANCE), pl.String),
    "flagged_share": pl.Float64,
    "flagged": pl.Boolean,
    "flag_reason": pl.String,
    **dict.fromkeys(RECALL, pl.Float64),
    "recall_note": pl.String,
}
_FLAGGED_SHARE = 0.25  # about a twentieth of ordinary frames are flagged


@dataclass(frozen=True, eq=False)
class Counted:
    """A deployment, followed from frame to frame.

    Attributes:
        track: Of each of the stretch's boxes.
        steady: Each frame's count of boxes that can be believed.
        peaks: Of each class.
    """

    deployment: Deployment
    stretch: Stretch
    track: NDArray[np.int64]
    steady: Counts
    peaks: list[Peaks]

    @classmethod
    def of(cls, deployment: Deployment, stretch: Stretch, review: Review, confirm: int | None) -> Self:
        """Track the animals across all chapters. A box counts if it is `confirm`ed in this many frames."""
        times, boxes, tracker = stretch.frames["deployment_time"].to_numpy(), stretch.boxes, Tracker()
        frames = zip(boxes.grouped(stretch.owner, len(times)), times.tolist(), strict=True)
        track = np.concatenate([np.zeros(0, np.int64), *(tracker(*frame)[0] for frame in frames)])
        rate = max(chapter.rate for chapter in deployment.chapters)
        need = confirm or frames_to_confirm(min(deployment.sampling.fps or rate, rate))
        confirmed = np.bincount(track)[track] >= need
        tracked = tally(stretch.owner[confirmed], boxes.class_id[confirmed], *stretch.counts.shape)
        steady = steady_counts(stretch.counts, tracked, need)
        most = min(1 + int(np.ptp(times) // _SECONDS_PER_PEAK), _PEAKS) if len(times) else 0
        found = [
            peaks(steady[:, i], times, _entered(deployment, stretch, review, name), most)
            for i, name in enumerate(boxes.classes)
        ]
        return cls(deployment, stretch, track, steady, found)

    def counts(self, uncountable: Collection[str]) -> pl.DataFrame:
        """A row per class; none if no frame could be read."""
        frames, rows = self.stretch.frames, []
        for i, name in enumerate(self.stretch.boxes.classes if len(frames) else ()):
            steady, raw, checked = self.steady[:, i], self.stretch.counts[:, i], self.peaks[i]
            best = int(steady[checked.open[0]]) if checked.open else checked.verified or 0
            row: dict[str, Any] = {"file": self.stretch.jobs[0].source.name, "class": name, "present": best > 0}
            row |= {"deployment": self.deployment.name, "review": checked.status}
            row |= {"frames": len(frames), "complete": not self.stretch.failures}
            if steady.any():
                row["first_arrival"] = frames["deployment_time"][int((steady > 0).argmax())]
            if name not in uncountable:
                row |= {"count": best, "maxn": steady.max(), "maxn_verified": checked.verified}
                row |= {"maxn_any_frame": raw.max(), "mean_count": round(raw.mean(), 6)}
                if steady.any():
                    place = frames["deployment_time", "file", "frame"].row(int(steady.argmax()))
                    row |= zip(("maxn_time", "maxn_file", "maxn_frame"), place, strict=True)
            rows.append(row)
        return pl.DataFrame(rows, COUNTS)

    def summary(self, uncountable: Collection[str]) -> dict[str, Any]:
        """Its row of `deployments.csv`."""
        frames = self.stretch.frames
        row: dict[str, Any] = {"deployment": self.deployment.name, "chapters": len(self.deployment.chapters)}
        row |= {"frames": len(frames), "complete": not self.stretch.failures}
        if len(frames):
            countable = [name not in uncountable for name in self.stretch.boxes.classes]
            share = frames["flagged"].to_numpy().mean()
            row |= {"start": frames["deployment_time"][0], "end": frames["deployment_time"][-1]}
            row |= {"maxn_all_classes": self.steady[:, countable].sum(axis=1).max()}
            row |= {level_column(factor): commonest(frames[level_column(factor)]) for factor in APPEARANCE}
            row |= {"flagged_share": round(share, 4), "flagged": bool(share >= _FLAGGED_SHARE)}
            row |= {"flag_reason": commonest(frames["flag_reason"])} | overall_recall(frames)
        return dict.fromkeys(DEPLOYMENTS) | row


def _entered(deployment: Deployment, stretch: Stretch, review: Review, name: str) -> dict[float, int]:
    """A class's true counts by deployment time. Those outside the deployment's start and end do not count."""
    entered, window = {}, deployment.sampling
    for job, chapter in zip(stretch.jobs, deployment.chapters, strict=True):
        for frame, count in review.entries.get((video_id(job), name), {}).items():
            sampled = stretch.frames.filter(file=job.source.name, frame=frame)["deployment_time"]
            time = sampled[0] if len(sampled) else chapter.offset + frame / (chapter.rate or 1)
            if len(sampled) or window.start <= time < window.end:
                entered[time] = count
    return entered
