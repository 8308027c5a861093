"""An output folder. Inside one, only what Seasight wrote is ever replaced or deleted.

The folder keeps a list of the files that were written to it, each with a digest of its content. A file that is not
on the list is the user's, and stops the command. One that has been changed since is moved to `earlier/`.
"""

import hashlib
import json
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from seasight.errors import SeasightError, log
from seasight.files import (
    PICTURES_MARK,
    PathLike,
    content_digest,
    is_hidden,
    numbered,
    output_folder,
    remove_temporaries,
    temporary_beside,
    write_text,
)

LIST_FILE = ".seasight-files"
EARLIER = "earlier"
_BEING_WRITTEN, _INHERITED = "*", "?"
_LONGEST_NAME = 255  # bytes, on most file systems


@dataclass(frozen=True)
class Written:
    """A file on the list.

    Attributes:
        digests: Of its content now and before, since a kill can come between listing a file and replacing it.
        recipe: What it was made from, in the writer's own terms.
    """

    digests: tuple[str, ...]
    recipe: str


class OutputFolder:
    """Writes and deletes files by their names in a folder, with forward slashes. Threads may share it.

    Args:
        used_before: Seasight is known to have written here. If the list is missing, the files that are in the way
            are then moved to `earlier/`, and do not stop the command. A report of Seasight's shows this too.
    """

    def __init__(self, path: PathLike, used_before: bool = False) -> None:
        self.path = output_folder(path)
        self._list = self.path / LIST_FILE
        self._lock = threading.Lock()
        self._has_told = False
        self._unlisted_before, self._written = read_list(self.path)
        if not self._list.exists() and (used_before or is_report(self.path / "report.html")):
            self._unlisted_before = time.time()

    def __truediv__(self, name: str) -> Path:
        return self.path / _fitting(name)

    def has(self, name: str, recipe: str = "") -> bool:
        """Whether the file is there, and was made by this recipe."""
        written = self._written.get(_fitting(name))
        return written is not None and written.recipe == recipe and (self / name).exists()

    def made_by(self, recipe: str) -> Path | None:
        """Any unchanged file that this recipe made."""
        names = [name for name, written in list(self._written.items()) if written.recipe == recipe]
        return next((self / name for name in names if self.is_unchanged(name)), None)

    def is_unchanged(self, name: str) -> bool:
        """Whether the file is there, just as Seasight wrote it."""
        written = self._written.get(_fitting(name))
        file = self / name
        if written is None or not file.is_file():
            return False
        return written.digests[0] == _BEING_WRITTEN or content_digest(file) in written.digests

    def require_free(self, *names: str) -> None:
        """Stop if any of these files is the user's, or is open in another program. Call it before long work."""
        for name in names:
            file = self / name
            if not file.exists():
                continue
            if file.is_dir() or (_fitting(name) not in self._written and file.stat().st_mtime > self._unlisted_before):
                raise SeasightError(
                    f"{file} was not written by Seasight, and is in the way. Move it, or choose another --out."
                )
            _move(file, file)  # on Windows, this fails as replacing it would

    @contextmanager
    def files(self, *names: str, recipe: str = "") -> Iterator[list[Path]]:
        """Yield temporary paths, which replace these files only if the block succeeds and all can be replaced."""
        self.require_free(*names)
        temporaries = [temporary_beside(self / name) for name in names]
        try:
            for temporary in temporaries:
                temporary.parent.mkdir(parents=True, exist_ok=True)
            yield temporaries
            self.require_free(*names)
            for name, temporary in zip(names, temporaries, strict=True):
                if temporary.exists():
                    self._replace(name, temporary, recipe)
        finally:
            for temporary in temporaries:
                temporary.unlink(missing_ok=True)

    @contextmanager
    def file(self, name: str, recipe: str = "") -> Iterator[Path]:
        """`files`, for one. The temporary path has the same ending."""
        with self.files(name, recipe=recipe) as (temporary,):
            yield temporary

    def write_text(self, name: str, text: str, recipe: str = "") -> Path:
        """Write UTF-8 text."""
        with self.file(name, recipe) as temporary:
            temporary.write_text(text, encoding="utf-8", newline="")
        return self / name

    @contextmanager
    def reserved(self, *names: str) -> Iterator[None]:
        """Let the block write these files in place. What a killed run left of them is still known as Seasight's."""
        self.require_free(*names)
        for name in names:
            if (self / name).exists() and not self.is_unchanged(name):
                self.set_aside(name)
            self._note(name, _BEING_WRITTEN, "")
        yield
        for name in names:
            self._note(name, content_digest(self / name) if (self / name).exists() else "", "")

    def mark_pictures(self, name: str) -> None:
        """Make a folder for pictures, marked so that a later search for footage passes over it."""
        folder = self / name
        if (folder / PICTURES_MARK).exists():
            return
        for entry in folder.iterdir() if folder.is_dir() else ():
            inside = f"{name}/{entry.name}"
            if not is_hidden(entry.name) and not any(f"{own}/".startswith(f"{inside}/") for own in list(self._written)):
                raise SeasightError(f"{folder} holds files that Seasight did not write. Choose another --out.")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / PICTURES_MARK).touch()

    def inherit(self, name: str, recipe: str) -> None:
        """List a file that an earlier release wrote. It may have been worked on since, so it is never deleted."""
        self._note(name, _INHERITED, recipe)

    def retire(self, name: str, recipe: str) -> None:
        """Set an inherited file aside, unless it is still what this recipe would make."""
        written = self._written.get(name)
        if written and written.digests[0] == _INHERITED and written.recipe != recipe and (self / name).exists():
            self.set_aside(name)

    def remove(self, name: str) -> None:
        """Delete a file, if it is just as Seasight wrote it."""
        if self.is_unchanged(name):
            with suppress(PermissionError):  # it is open in another program, and goes next time
                (self / name).unlink()

    def remove_others(self, folder: str, kept: Collection[str]) -> None:
        """Delete what Seasight wrote in a folder, but for the `kept` files; and then the folders that are empty."""
        wanted = {_fitting(name) for name in kept}
        for path in sorted((self / folder).rglob("*"), reverse=True):
            name = path.relative_to(self.path).as_posix()
            if path.is_dir() and not any(path.iterdir()):
                path.rmdir()
            elif name not in wanted:
                self.remove(name)
        if (self / folder).is_dir() and [path.name for path in (self / folder).iterdir()] == [PICTURES_MARK]:
            (self / folder / PICTURES_MARK).unlink()
            (self / folder).rmdir()

    def tidy(self) -> None:
        """Delete what a killed run left half written, and shorten the list. No other run may be writing here."""
        remove_temporaries(self.path)
        self._written = {name: written for name, written in self._written.items() if (self.path / name).exists()}
        rows: list[object] = [self._unlisted_before]
        for name, written in self._written.items():
            rows += [[name, digest, written.recipe] for digest in reversed(written.digests)]
        write_text(self._list, "".join(f"\n{json.dumps(row)}" for row in rows))

    def _replace(self, name: str, temporary: Path, recipe: str) -> None:
        file = self / name
        digest = content_digest(temporary)
        if file.exists() and not self.is_unchanged(name) and content_digest(file) != digest:
            self.set_aside(name)
        self._note(name, digest, _BEING_WRITTEN if recipe else "")
        _move(temporary, file)
        if recipe:
            self._note(name, digest, recipe)

    def set_aside(self, name: str) -> None:
        """Move a file to `earlier/`."""
        self.mark_pictures(EARLIER)
        place = next(place for place in numbered(f"{EARLIER}/{name}") if not (self / place).exists())
        (self / place).parent.mkdir(parents=True, exist_ok=True)
        _move(self / name, self / place)
        self._note(place, "", "")
        if _fitting(name) in self._written:
            log.warning("%s is out of date, but may hold work of yours, so it is kept as %s.", name, self / place)
        elif not self._has_told:
            log.info("The files of an earlier run are kept in %s.", self / EARLIER)
            self._has_told = True

    def _note(self, name: str, digest: str, recipe: str) -> None:
        name = _fitting(name)
        with self._lock:
            self.path.mkdir(parents=True, exist_ok=True)
            with self._list.open("a", encoding="utf-8") as stream:
                if not stream.tell():
                    stream.write(json.dumps(self._unlisted_before))
                stream.write(f"\n{json.dumps([name, digest, recipe])}")
            _add(self._written, name, digest, recipe)


def read_list(folder: Path) -> tuple[float, dict[str, Written]]:
    """The time before which Seasight may have written here without listing it, and the files that it did list."""
    since = 0.0
    written = dict[str, Written]()
    file = folder / LIST_FILE
    for line in file.read_bytes().splitlines() if file.is_file() else ():
        with suppress(ValueError, TypeError):  # a kill can cut a line
            row = json.loads(line)
            if isinstance(row, list):
                _add(written, *row)
            else:
                since = float(row)
    return since, written


def _add(written: dict[str, Written], name: str, digest: str, recipe: str) -> None:
    before = written[name].digests if name in written else ()
    written[name] = Written(tuple(dict.fromkeys((digest, *before)))[:2], recipe)


def has_changed(folder: Path, name: str) -> bool:
    """Whether a file that Seasight listed has other content now."""
    written = read_list(folder)[1].get(name)
    return written is not None and content_digest(folder / name) not in written.digests


def is_report(page: Path) -> bool:
    """Whether a file is one of Seasight's pages."""
    return page.is_file() and b"<footer>Made by Seasight " in page.read_bytes()


def _move(source: Path, target: Path) -> None:
    try:
        source.replace(target)
    except PermissionError:
        raise SeasightError(
            f"{target} is open in another program, such as Excel. Close it, and run the same command again."
        ) from None


def _fitting(name: str) -> str:
    """A name that a file system takes. One that is too long keeps its start and its ending."""
    if len(name.encode()) <= _LONGEST_NAME:
        return name
    path = PurePosixPath(name)
    if len(path.name.encode()) <= _LONGEST_NAME:
        return name
    start = path.name.encode()[:200].decode(errors="ignore")
    return str(path.with_name(f"{start}-{hashlib.sha256(name.encode()).hexdigest()[:8]}{path.suffix[:10]}"))
