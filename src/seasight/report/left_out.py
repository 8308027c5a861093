"""What a survey's limits leave out, in words that a methods section can take over."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from seasight.counting.limits import IGNORED, OTHER_CLASS, TOO_SMALL, Limits
from seasight.datasets.names import with_common_name

_REASONS = {OTHER_CLASS: "of other classes", TOO_SMALL: "too small", IGNORED: "in ignored regions"}
_NAMED = 3


@dataclass(frozen=True, eq=False)
class LeftOut:
    """The limits in a survey of this many `samples`, by a model of these `classes`.

    Attributes:
        limits: Each set that is in use, with the names of its stills and deployments.
        boxes: How many are left out for each reason.
    """

    limits: Mapping[Limits, Sequence[str]]
    boxes: Mapping[int, int]
    samples: int
    classes: Sequence[str]

    @classmethod
    def of(cls, by_sample: Mapping[str, Limits], boxes: Iterable[Mapping[int, int]], classes: Sequence[str]) -> Self:
        names = defaultdict(list)
        total = Counter[int]()
        for name, limits in by_sample.items():
            if limits:
                names[limits].append(name)
        for own in boxes:
            total.update(own)
        return cls(names, total, len(by_sample), classes)

    def sentences(self, common: Mapping[str, str]) -> list[str]:
        """One for each rule, with where it holds. Those that hold most widely come first."""
        rules = defaultdict[str, list[str]](list)
        for limits, names in self.limits.items():
            if others := [with_common_name(name, common) for name in self.classes if not limits.has_class(name)]:
                rules[f"The class{'es' if others[1:] else ''} {', '.join(others)}"] += names
            if limits.min_size:
                rules[f"Boxes whose longer side is under {limits.min_size.describe()}"] += names
            for region in limits.ignore:
                rules[f"Boxes that lie mostly in {region.describe()}"] += names
        widest_first = sorted(rules, key=lambda rule: -len(rules[rule]))
        return [f"{rule}{self._where(rules[rule])}." for rule in widest_first]

    def totals(self) -> str:
        """How many boxes that comes to."""
        parts = [f"{self.boxes[reason]:,} {words}" for reason, words in _REASONS.items() if self.boxes.get(reason)]
        return f"Boxes left out: {', '.join(parts) or 'none'}."

    def _where(self, names: Sequence[str]) -> str:
        if len(names) == self.samples:
            return ""
        more = f" and {len(names) - _NAMED:,} more" if names[_NAMED:] else ""
        return f", in {', '.join(names[:_NAMED])}{more}"
