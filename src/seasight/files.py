"""Finding input files and writing output files."""

import hashlib
import os
import shutil
import uuid
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path, PurePosixPath

from seasight.errors import SeasightError, UnreadableError

PathLike = str | os.PathLike[str]

PICTURES_MARK = ".seasight-pictures"
_SYSTEM_FOLDERS = {
    *("__macosx", "lost+found"),
    *("$recycle.bin", "recycler", "system volume information"),
    *("@eadir", "#recycle", "#snapshot", "@recycle", "@recently-snapshot"),  # Synology's and QNAP's
}
_WHOLE_BYTES = 32 << 20
_BLOCKS = 256
_BLOCK_BYTES = 16 << 10


def existing(path: PathLike) -> Path:
    """The absolute form of a path that must exist. Links are kept, so names stay the user's."""
    found = Path(os.path.abspath(Path(path).expanduser()))  # noqa: PTH100
    if not found.exists():
        raise SeasightError(f"{path} does not exist. Check the path.")
    return found


def output_folder(path: PathLike) -> Path:
    """The absolute form of a folder that can be written to or made. Checked first, so that no work is lost."""
    folder = Path(path).expanduser().absolute()
    nearest = next(place for place in (folder, *folder.parents) if place.exists())
    if not nearest.is_dir():
        raise SeasightError(f"{nearest} is a file, not a folder. Choose another --out.")
    if not os.access(nearest, os.W_OK):
        raise SeasightError(f"{nearest} cannot be written to. Choose another --out.")
    return folder


def output_file(path: PathLike, *suffixes: str) -> Path:
    """The absolute form of a file that can be written, and whose ending names a known format."""
    file = Path(path).expanduser()
    if file.suffix.lower() not in suffixes or file.is_dir():
        raise SeasightError(f"{path} must be a file whose name ends in {' or '.join(suffixes)}.")
    return output_folder(file.parent) / file.name


def refuse_overwriting(out: PathLike | None, inputs: Iterable[PathLike]) -> None:
    """Stop if the output is one of the inputs."""
    if out is not None and any(Path(out).expanduser().resolve() == existing(path).resolve() for path in inputs):
        raise SeasightError(f"{out} is an input, and inputs are never altered. Write to another place.")


def is_hidden(name: str) -> bool:
    """Whether a file or folder is an operating system's litter, such as macOS's `._a.jpg`."""
    return name.startswith(".") or name.lower() in _SYSTEM_FOLDERS


def files_under(folder: Path, suffixes: Collection[str] | None, locked: list[Path] | None = None) -> list[Path]:
    """Files with one of the suffixes in any letter case, or all for None, in a folder and below it, sorted.

    A folder of pictures that Seasight drew is passed over. Linked folders are followed, each once. A folder that
    cannot be listed is added to `locked`, or without that list raises `PermissionError`.
    """
    found: list[Path] = []
    seen: set[Path] = set()
    pending = [folder]
    while pending:
        current = pending.pop()
        if (real := current.resolve()) in seen:
            continue
        seen.add(real)
        try:
            entries = sorted(os.scandir(current), key=lambda entry: entry.name, reverse=True)
        except PermissionError:
            if locked is None:
                raise
            locked.append(current)
            continue
        for entry in entries if current == folder or all(entry.name != PICTURES_MARK for entry in entries) else ():
            if is_hidden(entry.name):
                continue
            path = Path(entry.path)
            if entry.is_dir():
                pending.append(path)
            elif suffixes is None or path.suffix.lower() in suffixes:
                found.append(path)
    return sorted(found, key=str)


def content_digest(file: Path) -> str:
    """A SHA-256 of a file's content. Of a file over 32 MB it covers the size, and 4 MB spread evenly through it."""
    with file.open("rb", buffering=0) as stream:
        size = os.fstat(stream.fileno()).st_size
        if size <= _WHOLE_BYTES:
            return hashlib.sha256(stream.readall()).hexdigest()
        digest = hashlib.sha256(str(size).encode())
        for block in range(_BLOCKS):
            stream.seek(block * (size - _BLOCK_BYTES) // (_BLOCKS - 1))
            digest.update(stream.read(_BLOCK_BYTES))
        return digest.hexdigest()


def numbered(name: str) -> Iterator[str]:
    """`a.jpg`, `a (2).jpg`, `a (3).jpg` and so on."""
    path = PurePosixPath(name)
    yield name
    for number in count(2):
        yield str(path.with_name(f"{path.stem} ({number}){path.suffix}"))


def relative_name(path: Path, root: Path) -> str:
    """How outputs name a file: its path from `root` with forward slashes, as valid Unicode.

    On Windows, a file on another drive has no such path, and is named in full.
    """
    name = str(path).removeprefix(f"{root}{os.sep}")  # the usual case, at a tenth of relpath's cost
    if name == str(path) and _drive(path) == _drive(root):
        name = os.path.relpath(path, root)
    return as_text(name.replace(os.sep, "/"))


def common_folder(folders: Sequence[Path]) -> Path:
    """The deepest folder that holds them all; or, if they are on several drives, all those on the first one's."""
    return Path(os.path.commonpath([folder for folder in folders if _drive(folder) == _drive(folders[0])]))


def _drive(path: Path) -> str:
    return path.absolute().drive.lower()


def as_text(path: PathLike) -> str:
    """A path as valid Unicode, which a file's name need not be."""
    return os.fsencode(path).decode("utf-8", "backslashreplace")


def temporary_beside(path: Path) -> Path:
    """A hidden path with the same ending, which is short however long the name."""
    return path.with_name(f".seasight-{uuid.uuid4().hex[:12]}.tmp{path.suffix[:10]}")


def remove_temporaries(folder: Path) -> None:
    """Delete the half-written files that a killed run left in a folder. No other run may be writing there."""
    for file in folder.glob(f".seasight-{'[0-9a-f]' * 12}.tmp*"):
        if file.is_file():
            file.unlink()


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = temporary_beside(path)
    try:
        yield temporary
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """Yield a temporary folder that becomes `path` only if the block succeeds. `path` must be new or empty."""
    if path.exists() and any(path.iterdir()):
        raise SeasightError(f"{path} is not empty, and old files there would mix with the new. Name a new folder.")
    temporary = temporary_beside(path)
    temporary.mkdir(parents=True)
    try:
        yield temporary
        if path.exists():
            path.rmdir()
        temporary.rename(path)
    finally:
        shutil.rmtree(temporary, ignore_errors=True)


def read_start(path: Path) -> str:
    """The beginning of any file as text, to recognise its format by. It never fails on the encoding."""
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        return stream.read(50_000).replace("\0", "").lstrip("\ufffd")


def read_text(path: Path) -> str:
    """The text of a UTF-8 file, with or without a byte-order mark."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise UnreadableError(path, "it is not UTF-8 text; save it as UTF-8 (in Excel, 'CSV UTF-8')") from None
    except OSError as error:
        raise UnreadableError(path, str(error.strerror)) from None


def read_lines(path: Path) -> list[str]:
    """The lines of a list, such as one of classes: trimmed, and without the empty ones."""
    return [line.strip() for line in read_text(path).splitlines() if line.strip()]


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 text atomically."""
    with atomic(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="")
