"""Joining the image names that one file uses to those that exist elsewhere."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from seasight.errors import SeasightError
from seasight.media import MEDIA_SUFFIXES

_Key = tuple[str, ...]


def parts(name: str) -> _Key:
    """A path's folders and file name, whichever system wrote it. macOS spells accents apart from their letters."""
    plain = unicodedata.normalize("NFC", name.strip()).replace("\\", "/")
    return tuple(part for part in plain.split("/") if part not in {"", "."})


def classes_named(written: str | Iterable[str], classes: Sequence[str]) -> tuple[str, ...]:
    """The classes that a user lists, in any letter case, one by one or parted by commas."""
    names = _parted(written, classes)
    spelled = spellings(names, classes)
    if unknown := [name for name in names if name not in spelled]:
        raise SeasightError(f"There is no class '{unknown[0]}'. The classes are {', '.join(classes) or 'not known'}.")
    return tuple(dict.fromkeys(spelled.values()))


def listed_classes(written: str | Iterable[str], classes: Sequence[str], common: Mapping[str, str]) -> tuple[str, ...]:
    """The same with `common` names too, and none for `all`. A name that means no class stays as it was written."""
    names = _parted(written, classes)
    spelled = spellings(names, classes, common)
    if not spelled and [_folded(name) for name in names] == ["all"]:
        return ()
    return tuple(dict.fromkeys(spelled.get(name, name) for name in names))


def with_common_name(name: str, common: Mapping[str, str]) -> str:
    """A class as people read it: `echinus (sea urchin)`."""
    return f"{name} ({common[name]})" if name in common else name


def _parted(written: str | Iterable[str], classes: Sequence[str]) -> list[str]:
    names: list[str] = []
    for item in [written] if isinstance(written, str) else written:
        names += [item] if item in classes else re.split(r"[,;\n]", item)
    return [name.strip() for name in names if name.strip()]


def spellings(
    written: Iterable[str], classes: Sequence[str], common: Mapping[str, str] | None = None
) -> dict[str, str]:
    """The class that each written name means, in any letter case, or by its `common` name. Others are left out."""
    folded = dict[str, str]()
    for name, other in (common or {}).items():
        folded |= dict.fromkeys(map(_folded, (other, f"{other}s", with_common_name(name, {name: other}))), name)
    folded |= {_folded(name): name for name in classes}
    return {name: name if name in classes else folded[_folded(name)] for name in written if _folded(name) in folded}


def first_spellings(names: Iterable[str]) -> dict[str, str]:
    """Each name as it was first spelled, of those that differ only in letter case."""
    first = dict[str, str]()
    return {name: first.setdefault(_folded(name), name) for name in names}


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def join_names(written: Iterable[str], known: Sequence[str]) -> dict[str, list[int]]:
    """For each written name, the positions of the known names that fit it best: none, one, or several if ambiguous.

    Names fit by the ends of their paths, so moved folders and stale absolute paths still join. Letter case and
    then the extension are disregarded only if nothing fits with them. A known name goes to the written name
    that fits it best: `a/1.jpg` does not get `b/1.jpg` when `b/1.jpg` is written too.
    """
    exact: dict[str, list[int]] = defaultdict(list)
    for position, name in enumerate(known):
        exact[name].append(position)
    result = {name: exact.get(name, []) for name in written}
    owners = {positions[0]: name for name, positions in result.items() if positions}
    for looseness in range(3):
        if not (missing := [name for name, positions in result.items() if not positions]):
            break
        index: dict[_Key, list[int]] = defaultdict(list)
        for position, name in enumerate(known):
            for ending in _endings(name, looseness):
                index[ending].append(position)
        claims: dict[int, list[tuple[int, str]]] = defaultdict(list)
        for name in missing:
            key = next((key for key in _endings(name, looseness) if key in index), ())
            if len(index.get(key, ())) > 1:
                result[name] = index[key]
            elif key and (index[key][0] not in owners or parts(owners[index[key][0]]) == parts(name)):
                claims[index[key][0]].append((len(key), name))
        for position, rivals in claims.items():
            longest = max(rivals)[0]
            best = [name for length, name in rivals if length == longest]
            if len({parts(name) for name in best}) == 1:
                result.update({name: [position] for name in best})
                owners[position] = best[0]
    return _without_strangers(result, known)


def rows_for(known: Sequence[str], written: Iterable[str], file: Path) -> list[int | None]:
    """For each known name, its row among the distinct names that are written in a file, if it has one."""
    rows: list[int | None] = [None] * len(known)
    for row, (name, positions) in enumerate(join_names(written, known).items()):
        if len(positions) > 1:
            first, second = (known[position] for position in positions[:2])
            raise SeasightError(f"{file} names {name}, which could be {first} or {second}. Add the folder.")
        if positions:
            rows[positions[0]] = row
    if all(row is None for row in rows):
        raise SeasightError(f"{file} names none of the files, such as {known[0]}. Check its column of names.")
    return rows


def _without_strangers(result: dict[str, list[int]], known: Sequence[str]) -> dict[str, list[int]]:
    """Undo the join of `b/2.jpg` to `a/2.jpg` where others, such as `a/1.jpg`, show what that folder is called."""
    pairs = {
        name: (parts(name.casefold())[:-1], parts(known[found[0]].casefold())[:-1])
        for name, found in result.items()
        if len(found) == 1
    }
    named = {folder for written, folder in pairs.values() if written and written[-1:] == folder[-1:]}
    strangers = {
        name for name, (written, folder) in pairs.items() if written and folder in named and written[-1] != folder[-1]
    }
    return result | {name: [] for name in strangers}


def _endings(name: str, looseness: int) -> Iterator[_Key]:
    """The ends of a path, longest first: as written, then in lower case, then without the extension too."""
    path = parts(name.casefold() if looseness else name)
    if path and looseness > 1:
        stem, _, suffix = path[-1].rpartition(".")
        path = (*path[:-1], stem if f".{suffix}" in MEDIA_SUFFIXES else path[-1])
    return (path[start:] for start in range(len(path)))
