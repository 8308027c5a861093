"""Choosing which of a video's packets to decode, and numbering its frames without decoding them.

Nothing here seeks: a file is read in order, so a missing or wrong index does no harm.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

import av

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


def plan(packets: Iterable["av.Packet[av.VideoStream]"], wanted: Callable[[int], bool]) -> Iterator[Step]:
    """The packets to decode. Runs from one key frame to the next that hold no wanted frame are left out.

    Args:
        packets: One per frame, each with its `pts`.
        wanted: Is asked once about each timestamp, in order.
    """
    for run, following in pairwise(chain(_numbered(packets, wanted), [[]])):
        # Frames that show before their run's key frame are predicted from the run before.
        leaned_on = following and (
            not following[0].packet.is_keyframe
            or any(not step.spare and step.number < following[0].number for step in following)
        )
        if leaned_on or not run[0].packet.is_keyframe or not all(step.spare for step in run):
            yield from run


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
