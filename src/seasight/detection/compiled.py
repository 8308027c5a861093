"""What is slow to work out about a network, kept in the user's cache folder: above all, its compiled forms."""

import hashlib
import io
import json
import platform
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from seasight.detection.runtime import CORE, ov
from seasight.files import atomic
from seasight.version import __version__

_MOST_FILES = 20
_DIGEST_BYTES = 32


def cached(identity: object, settings: dict[str, Any], compile_it: Callable[[], Any]) -> Any:
    """What `compile_it` gives, or gave before for this `identity`, these settings and this kind of processor."""
    file = _file_for(identity, settings)
    if content := _read(file):
        with suppress(RuntimeError):
            return CORE.import_model(io.BytesIO(content), "CPU", settings)
    compiled = compile_it()
    _write(file, compiled.export_model().getvalue())
    return compiled


def remembered(identity: object, work_out: Callable[[], Any]) -> Any:
    """The same for a value that JSON can hold."""
    file = _file_for(identity)
    if not (content := _read(file)):
        content = json.dumps(work_out()).encode()
        _write(file, content)
    return json.loads(content)


def _file_for(*identity: object) -> Path:
    processor = [CORE.get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    circumstances = platform.machine(), processor, ov.__version__, __version__
    key = hashlib.sha256(repr((identity, circumstances)).encode()).hexdigest()
    return user_cache_path("seasight") / f"{key[:32]}.compiled"


def _read(file: Path) -> bytes | None:
    """None if the file is missing or damaged. A damaged network could give wrong boxes."""
    with suppress(OSError), file.open("rb") as stream:
        digest, content = stream.read(_DIGEST_BYTES), stream.read()
        if hashlib.sha256(content).digest() == digest:
            return content
    return None


def _write(file: Path, content: bytes) -> None:
    with suppress(OSError):
        with atomic(file) as temporary:
            temporary.write_bytes(hashlib.sha256(content).digest() + content)
        for old in sorted(file.parent.glob("*.compiled"), key=lambda other: other.stat().st_mtime)[:-_MOST_FILES]:
            old.unlink()
