"""Laying videos end to end as deployments, by GoPro's names and by the user's sheet."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from natsort import natsorted, ns

from seasight.datasets.names import first_spellings, parts
from seasight.errors import SeasightError, log, some
from seasight.files import numbered
from seasight.media.clock import clock
from seasight.media.deployments import chapter_of, describe_gap, offsets, starts_too_late
from seasight.media.sampling import Sampling
from seasight.surveys.intake.sheet import Facts
from seasight.surveys.record import Record
from seasight.surveys.record.limiting import LIMIT_FACTS, TIME_LAPSE
from seasight.surveys.record.rows import Chapter, Deployment, Footage, endless
from seasight.surveys.record.settings import Settings

_SIDE = re.compile(r"(?<![a-z])(l|r)(?:eft|ight)?(?![a-z])", re.IGNORECASE)
_END_LEEWAY = 1  # seconds: a length that is read off a player is rounded
_PLACES = ("site", "location", "campaign", "campaignid")  # within each of these, drops may be numbered afresh


@dataclass(eq=False)
class Layout:
    """Deployments by name, chapters by their footage's id, and the footage of stereo pairs' second cameras."""

    deployments: dict[str, Deployment] = field(default_factory=dict)
    chapters: dict[int, Chapter] = field(default_factory=dict)
    spare: set[int] = field(default_factory=set)

    @classmethod
    def read(cls, record: Record) -> Self:
        """The one that the tables follow."""
        return cls(
            {row.name: row for row in record.read(Deployment)},
            {row.footage: row for row in record.read(Chapter)},
            {number for (number,) in record.query("SELECT id FROM footage WHERE spare")},
        )

    def add(self, footage: Sequence[Footage], facts: Mapping[int, Facts], settings: Settings) -> Self:
        """Lay out more footage, in deployments of its own. A time-lapse video gets none, like a still."""
        recordings = _recordings(footage, facts)
        self.spare |= {file.id for each in _second_cameras(recordings) for file in each.files}
        for name, joined in _joined([each for each in recordings if each.files[0].is_video]):
            counted = _first_camera(name, joined)
            self.spare |= {file.id for each in set(joined) - set(counted) for file in each.files}
            counted = [each for each in counted if each.files[0].id not in self.spare]
            if counted and not _is_time_lapse(name, counted, settings):
                self._add_deployment(name, counted, settings)
        return self

    def store(self, record: Record, footage: Sequence[Footage]) -> None:
        """Make this the one that the tables follow, and say what is odd about the deployments that are new."""
        before = Layout.read(record)
        record.query("DELETE FROM chapters")
        record.query("DELETE FROM deployments")
        for row in (*self.deployments.values(), *self.chapters.values()):
            record.add(row)
        for file in footage:
            record.change(file, spare=file.id in self.spare)
        for name, deployment in self.deployments.items():
            if deployment.gap and not deployment.fault and deployment != before.deployments.get(name):
                log.warning("%s.", deployment.gap)
        if spare := [file.name for file in footage if file.id in self.spare and file.id not in before.spare]:
            log.warning("The second camera of a stereo pair is not counted, nor are edits on it: %s.", some(spare))

    def _add_deployment(self, name: str, recordings: Sequence["_Recording"], settings: Settings) -> None:
        name = next(free for free in numbered(name) if free not in self.deployments)
        files = [file for each in recordings for file in each.files]
        start, end = (_agreed(name, recordings, heading) for heading in ("start", "end"))
        first, last = settings.start if start is None else float(start), settings.end if end is None else float(end)
        if endless(last) <= first:
            raise SeasightError(f"The end of {name} must come after its start. Check the metadata.")
        for heading in LIMIT_FACTS:
            _agreed(name, recordings, heading)
        seconds = [file.seconds for file in files]
        gaps = [
            describe_gap([_file_name(f) for f in each.files], [f.seconds for f in each.files]) for each in recordings
        ]
        gaps.append(describe_gap([name] * len(files), seconds) if len(recordings) > 1 else None)
        gaps += [f"{file.name} is forgotten, so {name} is not whole" for file in files if file.forgotten]
        if last and all(seconds) and sum(seconds) < last - _END_LEEWAY:
            gaps.append(f"{name} lasts {clock(sum(seconds))}, so it stops before its end at {clock(last)}")
        fault = starts_too_late(Sampling.at(settings.fps, first, endless(last)), seconds)
        gap = next(filter(None, gaps), None)
        self.deployments[name] = Deployment(name=name, start=first, end=last, gap=gap, fault=fault)
        for position, (file, offset) in enumerate(zip(files, offsets(seconds), strict=True)):
            self.chapters[file.id] = Chapter(footage=file.id, deployment=name, position=position, offset=offset)


@dataclass(eq=False)
class _Recording:
    """What a camera wrote from one press of its button, with the facts of each file."""

    files: list[Footage]
    facts: list[Facts]

    @property
    def name(self) -> str:
        return next(file.name for file in self.files if not file.forgotten)

    @property
    def side(self) -> str | None:
        """`l` or `r`, if the sheet's `camera` says which."""
        found = _SIDE.search(self.fact("camera") or "")
        return found[1].lower() if found else None

    def fact(self, heading: str) -> str | None:
        return next(filter(None, (facts.get(heading) for facts in self.facts)), None)


def _recordings(footage: Sequence[Footage], facts: Mapping[int, Facts]) -> list[_Recording]:
    """A forgotten chapter stays, to hold its time, unless it is the last."""
    chapters = defaultdict[object, list[Footage]](list)
    for file in sorted(footage, key=lambda file: file.forgotten):
        shared, number = chapter_of(_file_name(file)) if file.is_video else ((), 1)
        key: object = (file.folder, shared) if len(shared) > 1 else file.id
        if any(chapter_of(_file_name(other))[1] == number for other in chapters.get(key, ())):
            key = file.id
        chapters[key].append(file)
    recordings = []
    for files in chapters.values():
        files.sort(key=lambda file: chapter_of(_file_name(file))[1])
        while files and files[-1].forgotten:
            files.pop()
        if files:
            recordings.append(_Recording(files, [facts.get(file.id, {}) for file in files]))
    return recordings


def _second_cameras(recordings: Sequence[_Recording]) -> list[_Recording]:
    """Where the sheet names no deployments, a right camera is the second if a left one was at the same site."""
    loose = [each for each in recordings if not (each.files[0].is_video and each.fact("deployment"))]
    sites = {(each.fact("site"), each.fact("deployment")) for each in loose if each.side == "l"}
    return [each for each in loose if each.side == "r" and (each.fact("site"), each.fact("deployment")) in sites]


def _joined(recordings: Sequence[_Recording]) -> list[tuple[str, list[_Recording]]]:
    """The recordings of each deployment, in natural order. Drop 1 at two sites is two deployments."""
    named = defaultdict[str, list[_Recording]](list)
    alone = []
    for each in natsorted(recordings, key=lambda each: parts(each.files[0].origin), alg=ns.IGNORECASE):
        if name := _agreed(each.name, [each], "deployment"):
            named[name.casefold()].append(each)
        else:
            alone.append((each.name, [each]))
    joined = []
    for namesakes in named.values():
        name = namesakes[0].fact("deployment")
        apart = defaultdict[str, list[_Recording]](list)
        for each, label in zip(namesakes, _distinctions(namesakes), strict=True):
            apart[label].append(each)
        joined += [(f"{name} ({label})" if label else f"{name}", own) for label, own in apart.items()]
    return [*joined, *alone]


def _distinctions(namesakes: Sequence[_Recording]) -> list[str]:
    """The place or day in which recordings with one deployment's name differ, if they do."""
    for heading in _PLACES:
        places = [each.fact(heading) or "" for each in namesakes]
        spelled = first_spellings(places)
        if len(set(spelled.values()) - {""}) > 1:
            return [spelled[place] for place in places]
    days = [(each.fact("date") or "")[:10] for each in namesakes]
    in_one_folder = len({each.files[0].folder for each in namesakes}) == 1  # as when a camera runs past midnight
    return days if len(set(days) - {""}) > 1 and not in_one_folder else [""] * len(namesakes)


def _first_camera(name: str, recordings: list[_Recording]) -> list[_Recording]:
    """One camera's recordings: the left one's, by the sheet or else by the files' names."""
    cameras = {each: each.side or (each.fact("camera") or "").casefold() for each in recordings}
    if not any(cameras.values()):
        sides = {each: "".join(_SIDE.findall(each.name)[-1:]).lower() for each in recordings}
        if set(sides.values()) == {"l", "r"}:
            cameras = sides
        elif len({_file_name(each.files[0]).casefold() for each in recordings}) < len(recordings):
            raise SeasightError(
                f"{name} has files of the same name, as from a stereo pair. Add a camera column to the sheet: "
                "left and right for a pair, or one value for files that follow each other."
            )
    named = natsorted(filter(None, cameras.values()))
    first = "l" if "l" in named else next(iter(named), "")
    return [each for each in recordings if cameras[each] in {first, ""}]


def _is_time_lapse(name: str, recordings: Sequence[_Recording], settings: Settings) -> bool:
    said = _agreed(name, recordings, TIME_LAPSE)
    return settings.time_lapse if said is None else said == "yes"


def _agreed(name: str, recordings: Sequence[_Recording], heading: str) -> str | None:
    """A fact that any file's row may give for all of them."""
    values = {value for each in recordings for facts in each.facts if (value := facts.get(heading))}
    if len({value.casefold() for value in values}) > 1:
        raise SeasightError(f"The chapters of {name} differ in their {heading}. Give one, for the whole recording.")
    return min(values, default=None)


def _file_name(footage: Footage) -> str:
    """As the camera called it."""
    return parts(footage.origin)[-1]
