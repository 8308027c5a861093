"""Adding files to a survey. A file is known by its content, and keeps its first name for good."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from seasight.errors import log, some
from seasight.files import as_text, numbered
from seasight.media import Source
from seasight.parallel import thread_map
from seasight.surveys.intake.identity import Identity, identify, shows_the_same
from seasight.surveys.record import Record, results
from seasight.surveys.record.locating import folded_parts, locate
from seasight.surveys.record.rows import Analysis, Footage


@dataclass(eq=False)
class Arrival:
    """A file that the user has given, and the footage that it is, if the survey knows it."""

    source: Source
    identity: Identity
    footage: Footage | None = None

    @property
    def path(self) -> str | None:
        return as_text(self.source.image) if isinstance(self.source.image, Path) else None


def recognise(record: Record, sources: Sequence[Source]) -> list[Arrival]:
    """Read what each file is, without changing the record. Of a file and its copies, one is kept."""
    known = record.read(Footage)
    by_digest = {file.digest: file for file in known}
    by_path = defaultdict(list)
    by_file_name = defaultdict(list)
    for file in known:
        by_path[file.path].append(file)
        if file.digest is None:
            by_file_name[folded_parts(file.name)[-1]].append(file)

    def arrival_of(source: Source) -> Arrival:
        identity = identify(source, by_path.get(as_text(source.path), ()))
        return Arrival(source, identity, by_digest.get(identity.digest))

    arrivals = _without_copies(list(thread_map(arrival_of, sources)))
    claimed = {arrival.footage for arrival in arrivals}
    for arrival in arrivals:
        if arrival.footage or not arrival.path:
            continue
        for file in [*by_path.get(arrival.path, ()), *by_file_name.get(folded_parts(arrival.path)[-1], ())]:
            if file not in claimed and _could_be(file, arrival) and shows_the_same(record, file, arrival.source):
                arrival.footage = file
                claimed.add(file)
                break
    return arrivals


def register(record: Record, arrivals: Sequence[Arrival]) -> dict[int, Source]:
    """Add the new files, and note where the known ones lie now. Returns the sources by their footage's id."""
    if moved := [a.source.name for a in arrivals if a.footage and a.footage.path not in {None, a.path}]:
        log.info("Already in the survey, from another place: %s.", some(moved))
    if returned := [a.footage.name for a in arrivals if a.footage and a.footage.forgotten]:
        log.warning("Forgotten before, and now in the survey again: %s.", some(returned))
    for arrival in arrivals:
        if arrival.footage:
            _update(record, arrival.footage, arrival)
    _drop_opened_folders(record, arrivals)
    known = record.read(Footage)
    _join_folders(record, known, arrivals)
    new = [arrival for arrival in arrivals if arrival.footage is None]
    folders = _folder_numbers(record, known, new)
    for arrival, name in zip(new, _names(known, new), strict=True):
        footage = Footage(
            name=name,
            is_video=arrival.source.is_video,
            tag=arrival.identity.digest[:12],
            origin=arrival.path or name,
            folder=folders[_parent(arrival.path)],
            path=arrival.path,
            relative_path=_relative(arrival.path, record.folder),
            **arrival.identity.columns(),
        )
        arrival.footage = record.add(footage)
    return {arrival.footage.id: arrival.source for arrival in arrivals if arrival.footage}


def _drop_opened_folders(record: Record, arrivals: Sequence[Arrival]) -> None:
    """A folder that could not be listed stands among the footage, as unreadable, until its files come."""
    for file in record.read(Footage, "bytes IS NULL AND path NOT NULL AND NOT forgotten"):
        if any((arrival.path or "").startswith(f"{file.path}{os.sep}") for arrival in arrivals):
            record.change(file, forgotten=True)


def _without_copies(arrivals: list[Arrival]) -> list[Arrival]:
    kept = dict[str, Arrival]()
    copies = []
    for arrival in sorted(arrivals, key=lambda a: not (a.footage and a.footage.path == a.path)):
        first = kept.setdefault(arrival.identity.digest, arrival)
        if first is not arrival and (first.path != arrival.path or not first.path):
            copies.append(f"{arrival.source.name} (a copy of {first.source.name})")
    if copies:
        log.warning("Copies are counted once: %s.", some(copies))
    return [arrival for arrival in arrivals if kept[arrival.identity.digest] is arrival]


def _could_be(footage: Footage, arrival: Arrival) -> bool:
    """A survey of format 2 kept only a file's name, and perhaps the start of its fingerprint."""
    if footage.digest:
        return footage.is_video == arrival.source.is_video
    return (arrival.identity.fingerprint or "").startswith(footage.fingerprint or "")


def _update(record: Record, footage: Footage, arrival: Arrival) -> None:
    columns = arrival.identity.columns()
    if footage.digest not in {None, arrival.identity.digest}:
        record.query("DELETE FROM pictures WHERE footage = ?", footage.id)
        is_longer = footage.seconds != arrival.identity.seconds
        outdated = "footage = ? AND (? OR id IN (SELECT analysis FROM faults))"
        results.discard(record, [row.id for row in record.read(Analysis, outdated, footage.id, is_longer)])
    if footage.digest is None:  # from format 2, which tried again what it could not open
        results.discard(record, [row.id for row in record.read(Analysis, "footage = ? AND NOT frames", footage.id)])
        _keep_end(record, footage, arrival.identity)
    place = {"path": arrival.path, "relative_path": _relative(arrival.path, record.folder)}
    record.change(footage, forgotten=False, **place, **columns)


def _keep_end(record: Record, footage: Footage, identity: Identity) -> None:
    """Format 2 did not store a deployment's own end. It shows now, if the video goes on past its last frame."""
    whole = "footage = ? AND offset IS NULL AND frames AND id NOT IN (SELECT analysis FROM faults)"
    for analysis in record.read(Analysis, whole, footage.id):
        step = max(1 / (analysis.fps or identity.rate or 1), 1 / (identity.rate or 1))
        end = round((analysis.reached or 0) + step, 3)
        if end + step + 0.5 < min(identity.seconds, analysis.end or identity.seconds):
            record.change(analysis, end=end)
            offset = record.value("SELECT offset FROM chapters WHERE footage = ?", footage.id) or 0
            sql = "INSERT INTO facts SELECT ?1, coalesce(max(position), 0) + 1, 'end', ?2 FROM facts WHERE footage = ?1"
            record.query(sql, footage.id, f"{offset + end:.10g}")


def _join_folders(record: Record, known: Sequence[Footage], arrivals: Sequence[Arrival]) -> None:
    """Files that were taken to be from two folders may turn out to lie in one. Those with namesakes stay apart."""
    together = defaultdict[str, set[int]](set)
    members = defaultdict[int, list[Footage]](list)
    for arrival in arrivals:
        if arrival.footage and arrival.path:
            together[_parent(arrival.path)].add(arrival.footage.folder)
    for file in known:
        members[file.folder].append(file)
    for numbers in (numbers for numbers in together.values() if len(numbers) > 1):
        files = [file for number in numbers for file in members[number]]
        names = [folded_parts(file.origin)[-1] for file in files if file.is_video and not file.forgotten]
        for file in files if len(set(names)) == len(names) else ():
            record.change(file, folder=min(numbers))


def _folder_numbers(record: Record, known: Sequence[Footage], new: Sequence[Arrival]) -> dict[str, int]:
    """A folder keeps its number while it holds a known file. Another card under the same path gets a new one."""
    numbers = dict[str, int]()
    wanted = dict.fromkeys(_parent(arrival.path) for arrival in new)
    for file in known:
        if (parent := _parent(file.path)) in wanted and parent not in numbers and locate(file, record.folder):
            numbers[parent] = file.folder
    highest = max((file.folder for file in known), default=0)
    for number, parent in enumerate(wanted, highest + 1):
        numbers.setdefault(parent, number)
    return numbers


def _names(known: Sequence[Footage], new: Sequence[Arrival]) -> list[str]:
    """Each file's path from the folder that the user gave. Names that clash get folders above that, or a number."""
    owners = {file.name.casefold(): file.origin for file in known}
    names = [arrival.source.name for arrival in new]
    while True:
        uses = Counter(name.casefold() for name in names)
        longer = list(names)
        for i, (name, arrival) in enumerate(zip(names, new, strict=True)):
            if uses[name.casefold()] > 1:
                longer[i] = _with_folder(name, arrival.path)
            elif name.casefold() in owners:
                longer[i] = _told_apart(name, arrival.path, owners[name.casefold()])
        if longer == names:
            break
        names = longer
    for i, (name, arrival) in enumerate(zip(names, new, strict=True)):
        if name.casefold() in owners:
            names[i] = next(other for other in numbered(arrival.source.name) if other.casefold() not in owners)
        owners[names[i].casefold()] = ""
    pairs = zip((arrival.source.name for arrival in new), names, strict=True)
    if renamed := [f"{name} (for {given})" for given, name in pairs if name != given]:
        log.info("Other footage has the same name, so the tables say %s.", some(renamed))
    return names


def _with_folder(name: str, path: str | None) -> str:
    """The name with one more of its path's folders in front, if there is one."""
    steps = [step.strip("\\/:") for step in Path(path or name).parts]
    return "/".join(filter(None, steps[-name.count("/") - 2 :]))


def _told_apart(name: str, path: str | None, rival: str) -> str:
    """The name with the fewest folders that the rival's path does not end in too."""
    longer = name
    theirs = folded_parts(rival.replace(":", ""))
    while theirs[-len(own := folded_parts(longer)) :] == own or longer == name:
        if (extended := _with_folder(longer, path)) == longer:
            return name
        longer = extended
    return longer


def _parent(path: str | None) -> str:
    return os.path.dirname(path or "")  # noqa: PTH120


def _relative(path: str | None, folder: Path) -> str | None:
    with suppress(ValueError):  # they are on two drives
        return path and os.path.relpath(path, folder).replace(os.sep, "/")
    return None
