"""Compiled networks kept on disk, in the user's cache folder. Loading one takes a quarter of the time."""

import hashlib
import io
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from platformdirs import user_cache_path

from seasight.detection.runtime import CORE, ov
from seasight.files import atomic

_MOST_FILES = 12


def cached(identity: object, settings: dict[str, Any], compile_it: Callable[[], Any]) -> Any:
    """What `compile_it` gives, or gave before for this `identity`, these settings and this kind of processor."""
    processor = [CORE.get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    key = hashlib.sha256(repr((identity, settings, processor, ov.__version__)).encode()).hexdigest()
    file = user_cache_path("seasight") / f"{key[:32]}.compiled"
    with suppress(OSError, RuntimeError):
        content = file.read_bytes()
        if hashlib.sha256(content[32:]).digest() == content[:32]:  # a damaged one could give wrong boxes
            return CORE.import_model(io.BytesIO(content[32:]), "CPU", settings)
    compiled = compile_it()
    with suppress(OSError):
        content = compiled.export_model().getvalue()
        with atomic(file) as temporary:
            temporary.write_bytes(hashlib.sha256(content).digest() + content)
        for old in sorted(file.parent.glob("*.compiled"), key=lambda other: other.stat().st_mtime)[:-_MOST_FILES]:
            old.unlink()
    return compiled
