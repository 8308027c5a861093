"""What the small tables and the report need of a group of frames, in a size that does not grow with its length."""

from dataclasses import dataclass, field
from typing import Any, Self

from seasight.report.timeline import Timeline
from seasight.surveys.record.view import View
from seasight.surveys.tables.counts import LEVELS, Counted, SampleCounts, still_counts
from seasight.surveys.tables.findings import Findings
from seasight.surveys.tables.highlights import Candidate, rankings
from seasight.surveys.tables.suspects import Suspect, suspects


@dataclass
class Summary:
    """A deployment or some stills, summed up.

    Attributes:
        conditions: Each combination of levels and flag, with its number of frames as `len`.
        left_out: The numbers of boxes that the limits leave out, by their reason.
    """

    samples: list[SampleCounts]
    conditions: list[dict[str, Any]]
    rankings: dict[str, list[Candidate]]
    left_out: dict[int, int]
    timeline: Timeline | None = None
    peaks: list[Candidate] = field(default_factory=list)
    suspects: list[Suspect] = field(default_factory=list)

    @classmethod
    def of(cls, found: Findings, view: View) -> Self:
        sampled = found.frames.filter("sampled")
        conditions = sampled.group_by(*LEVELS, "flag_reason", maintain_order=True).len()
        shared = conditions.to_dicts(), rankings(found), found.left_out
        if found.group.deployment is None:
            return cls(list(still_counts(found, view.model.classes)), *shared)
        counted = Counted.of(found, view)
        timeline = Timeline.of(found.frames, counted.best, found.classes) if len(sampled) else None
        return cls([counted.sample(view)], *shared, timeline, _peaks(counted, view), suspects(found))


def _peaks(counted: Counted, view: View) -> list[Candidate]:
    """The frame that sets each class's MaxN, with that class's boxes."""
    found = counted.found
    peaks = []
    for class_id, name in enumerate(found.classes):
        if (counts := counted.best[:, class_id]).any():
            boxes = found.boxes_in(row := int(counts.argmax()))
            caption = f"{view.label(name)}, MaxN {counts[row]}"
            caption += ", counted by a person" if counted.seen[row, class_id] else ""
            peaks.append(Candidate.of(found, row, boxes[boxes.class_id == class_id], caption=caption))
    return peaks
