"""Choosing which of a video's packets to decode, and numbering its frames without decoding them.

Nothing here seeks: a file is read in order, so a missing or wrong index does no harm. A run is the packets from one
key frame to the next.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain, pairwise

import av

_KEY_SIZE = 1.5
_MAX_GROUP = 600  # packets held at once, where key frames are far apart

type Packet = av.Packet[av.VideoStream]


class Place(Enum):
    """Where a frame lies. In a stretch of short runs, the key frames stand for those between them."""

    ANYWHERE = auto()
    KEY = auto()
    BETWEEN_KEYS = auto()


@dataclass(frozen=True, eq=False)
class Step:
    """One packet to decode, with the number of its frame. The decoder may drop a `spare` one that no other needs."""

    packet: Packet
    number: int
    spare: bool
    place: Place

    @property
    def pts(self) -> int:
        return self.packet.pts or 0


@dataclass(frozen=True, eq=False)
class Run:
    """The steps of one run.

    Attributes:
        stands_alone: It needs no other run, and no other needs it.
        follows_on: The packet before its first was decoded too.
    """

    steps: list[Step]
    stands_alone: bool
    follows_on: bool


def plan(
    packets: Iterable[Packet], wanted: Callable[[int, Place], bool], whole_keys: Callable[[], bool], short: float
) -> Iterator[Run]:
    """The packets to decode. In each run, those after the last wanted one are left out.

    Args:
        packets: One per frame, each with its `pts`.
        wanted: Is asked once about each timestamp, in order.
        whole_keys: Whether the key frames are known by now to be whole pictures.
        short: A run is short if its timestamps span less than this.
    """
    leans_back = has_changed = follows_on = False
    for run, following in pairwise(chain(_numbered(packets, wanted, short), [[]])):
        is_leaned_on = _leans_back(following, whole_keys())
        last_wanted = max((position for position, step in enumerate(run) if not step.spare), default=-1)
        steps = run if is_leaned_on else run[: last_wanted + 1]
        # Joined recordings can change their coding, which only a decoder that gets this very packet knows of.
        has_changed = has_changed or run[0].packet.has_sidedata("new_extradata")
        if steps:
            starts_whole = steps[0].packet.is_keyframe and all(step.pts >= steps[0].pts for step in steps)
            yield Run(steps, starts_whole and not (leans_back or is_leaned_on or has_changed), follows_on)
        leans_back = is_leaned_on
        follows_on = len(steps) == len(run)


def _leans_back(run: list[Step], whole_keys: bool) -> bool:
    """Whether the wanted frames of a run may need the run before."""
    if not run or not run[0].packet.is_keyframe:
        return bool(run)
    # Low-latency encoders refresh the picture over a whole run, and their key frames are no larger than the rest.
    gradual = not whole_keys and any(run[0].packet.size < _KEY_SIZE * step.packet.size for step in run[1:])
    return any(not step.spare and (gradual or step.number < run[0].number) for step in run)


def _numbered(packets: Iterable[Packet], wanted: Callable[[int, Place], bool], short: float) -> Iterator[list[Step]]:
    count = 0
    for run, by_key in _marked(_runs(packets), short):
        shown = sorted({packet.pts or 0 for packet in run if not packet.is_discard})
        places = dict.fromkeys(shown, Place.BETWEEN_KEYS if by_key else Place.ANYWHERE)
        if by_key:
            places[run[0].pts or 0] = Place.KEY
        steps = {pts: (count + i, not wanted(pts, places[pts]), places[pts]) for i, pts in enumerate(shown)}
        yield [Step(packet, *steps.get(packet.pts or 0, (count, True, Place.ANYWHERE))) for packet in run]
        count += len(shown)


def _marked(runs: Iterator[list[Packet]], short: float) -> Iterator[tuple[list[Packet], bool]]:
    """Each run, and whether its key frame stands for it: the run is short, and so are those beside it.

    One short run among long ones, as at a cut or at the file's end, is sampled like them.
    """

    def is_short(run: list[Packet]) -> bool:
        stamps = [packet.pts or 0 for packet in run]
        return not run or max(stamps) - min(stamps) < short

    before: list[Packet] = []
    for run, following in pairwise(chain(runs, [[]])):
        shows_key = run[0].is_keyframe and not run[0].is_discard
        has_others = bool(before or following) and max(len(before), len(run)) > 1
        yield run, shows_key and has_others and all(map(is_short, (before, run, following)))
        before = run


def _runs(packets: Iterable[Packet]) -> Iterator[list[Packet]]:
    """Runs of packets, such that every frame of one shows before any frame of the next."""
    run: list[Packet] = []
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
