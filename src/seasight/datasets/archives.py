"""Data sets that come as a ZIP file."""

import atexit
import shutil
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path

from seasight.errors import UnreadableError

_MAX_RATIO, _ALWAYS_ALLOWED = 100, 100_000_000


def unpack(file: Path) -> Path:
    """A temporary folder with the archive's files, which lasts as long as the process."""
    folder = Path(tempfile.mkdtemp(prefix="seasight-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    try:
        with _opened(file) as archive:
            size = sum(member.file_size for member in archive.infolist())
            if size > max(_MAX_RATIO * file.stat().st_size, _ALWAYS_ALLOWED) or size > shutil.disk_usage(folder).free:
                raise UnreadableError(
                    file, f"it unpacks to {size / 1e9:.1f} GB, too much to do unasked; unpack it yourself"
                )
            archive.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, UnicodeError, RuntimeError, EOFError) as error:
        raise UnreadableError(file, f"it cannot be unpacked here ({error}); unpack it yourself") from None
    return folder


def _opened(file: Path) -> zipfile.ZipFile:
    """Names that are not marked as UTF-8 are UTF-8 from macOS, and in the old code page of DOS from Explorer."""
    try:
        return zipfile.ZipFile(file, metadata_encoding="utf-8")
    except UnicodeError:
        return zipfile.ZipFile(file, metadata_encoding="oem" if sys.platform == "win32" else "cp850")
