"""Finding footage: by the name that a user gives it, and on the drives that are plugged in."""

import hashlib
import operator
import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path, PurePosixPath

from seasight.datasets.names import parts
from seasight.surveys.record.rows import Footage

_BLOCK_BYTES = 4096


def fingerprint(file: Path) -> str:
    """A digest of a file's size, start, middle and end. Darwin Core's ids come from it, so it must never change."""
    with file.open("rb", buffering=0) as stream:
        size = os.fstat(stream.fileno()).st_size
        digest = hashlib.sha256(str(size).encode())
        for start in (0, size // 2, max(size - _BLOCK_BYTES, 0)):
            stream.seek(start)
            digest.update(stream.read(_BLOCK_BYTES))
    return digest.hexdigest()


def locate(footage: Footage, folder: Path) -> Path | None:
    """The file, if it is where it was last or first seen, or has moved along with the survey's `folder`."""
    for place in (footage.path, footage.relative_path, footage.path and footage.origin):
        with suppress(OSError):
            if place and fingerprint(file := Path(os.path.normpath(folder / place))) == footage.fingerprint:
                return file
    return None


def folded_parts(path: str) -> tuple[str, ...]:
    """A path's folders and file name, without their letter case."""
    return parts(path.casefold())


class FootageIndex:
    """Footage by the ends of its names and paths, in any letter case."""

    def __init__(self, footage: Iterable[Footage]) -> None:
        self._files, self._folders = defaultdict(list), defaultdict(list)
        for file in footage:
            for path in {folded_parts(place) for place in (file.name, file.origin, file.path) if place}:
                for name in {path[-1], PurePosixPath(path[-1]).stem}:
                    self._files[name].append((file, path))
                for depth, folder in enumerate(path[:-1], 1):
                    self._folders[folder].append((file, path[:depth], len(path) - depth))

    def files(self, written: str) -> list[Footage]:
        """The files that a name could mean. It may lack folders and the extension, or have more folders."""
        wanted = folded_parts(written)
        if not wanted:
            return []
        rivals = self._files.get(wanted[-1], [])
        if found := [file for file, path in rivals if _ends_with(path[:-1], wanted[:-1])]:
            return list(dict.fromkeys(found))
        if not _is_absolute(written):
            return []
        # A path from another computer fits the files that share most of its last folders.
        shared = [(_shared_ending(path[:-1], wanted[:-1]), file) for file, path in rivals]
        most = max((length for length, _ in shared), default=0)
        return list(dict.fromkeys(file for length, file in shared if length == most))

    def under(self, written: str) -> dict[Footage, int]:
        """The files in a folder and below it, each with how far below: 1 if it lies in the folder itself."""
        wanted = folded_parts(written)
        found = dict[Footage, int]()
        for file, folders, depth in self._folders.get(wanted[-1], ()) if wanted else ():
            if _ends_with(folders, wanted):
                found[file] = min(depth, found.get(file, depth))
        return found


def _ends_with(path: tuple[str, ...], ending: tuple[str, ...]) -> bool:
    return _shared_ending(path, ending) == len(ending)


def _shared_ending(a: tuple[str, ...], b: tuple[str, ...]) -> int:
    return sum(1 for _ in takewhile(bool, map(operator.eq, reversed(a), reversed(b))))


def _is_absolute(written: str) -> bool:
    return written.startswith(("/", "\\")) or written[1:2] == ":"
