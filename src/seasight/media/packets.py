"""Choosing which of a video's packets to decode, and numbering its frames without decoding them.

Nothing here seeks: a file is read in order, so a missing or wrong index does no harm.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

import av

_KEY_SIZE = 1.5
_MAX_GROUP = 600  # packets held at once, where key frames are far apart


@dataclass(frozen=True, eq=False)
class Step:
    """One packet to decode, with the number of its frame. The decoder may drop a `spare` one that no other needs."""

    packet: "av.Packet[av.VideoStream]"
    number: int
    spare: bool

    @property
    def pts(self) -> int:
        return self.packet.pts or 0


def plan(
    packets: Iterable["av.Packet[av.VideoStream]"], wanted: Callable[[int], bool], whole_keys: Callable[[], bool]
) -> Iterator[Step]:
    """The packets to decode. From one key frame to the next, those after the last wanted one are left out.

    Args:
        packets: One per frame, each with its `pts`.
        wanted: Is asked once about each timestamp, in order.
        whole_keys: Whether the key frames are known by now to be whole pictures.
    """
    for run, following in pairwise(chain(_numbered(packets, wanted), [[]])):
        last_wanted = max((position for position, step in enumerate(run) if not step.spare), default=-1)
        yield from run if _leans_back(following, whole_keys()) else run[: last_wanted + 1]


def _leans_back(run: list[Step], whole_keys: bool) -> bool:
    """Whether the wanted frames of a run may need the run before."""
    if not run or not run[0].packet.is_keyframe:
        return bool(run)
    # Low-latency encoders refresh the picture over a whole run, and their key frames are no larger than the rest.
    gradual = not whole_keys and any(run[0].packet.size < _KEY_SIZE * step.packet.size for step in run[1:])
    return any(not step.spare and (gradual or step.number < run[0].number) for step in run)


def _numbered(packets: Iterable["av.Packet[av.VideoStream]"], wanted: Callable[[int], bool]) -> Iterator[list[Step]]:
    count = 0
    for run in _runs(packets):
        shown = sorted({packet.pts or 0 for packet in run if not packet.is_discard})
        steps = {pts: (count + position, not wanted(pts)) for position, pts in enumerate(shown)}
        yield [Step(packet, *steps.get(packet.pts or 0, (count, True))) for packet in run]
        count += len(shown)


def _runs(packets: Iterable["av.Packet[av.VideoStream]"]) -> Iterator[list["av.Packet[av.VideoStream]"]]:
    """Runs of packets, such that every frame of one shows before any frame of the next."""
    run: list[av.Packet[av.VideoStream]] = []
    latest = -math.inf
    for packet in packets:
        pts = packet.pts or 0
        if run and (packet.is_keyframe or (len(run) >= _MAX_GROUP and pts > latest)):
            yield run
            run = []
        run.append(packet)
        latest = max(latest, pts)
    if run:
        yield run
