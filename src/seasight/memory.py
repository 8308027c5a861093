"""Keeping the allocator from slowing down loops over large arrays."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_TRIM_THRESHOLD, _TOP_PAD, _MMAP_THRESHOLD, _MMAP_MAX = -1, -2, -3, -4
_REUSING = {_MMAP_MAX: 0, _TRIM_THRESHOLD: 2**31 - 1, _TOP_PAD: 64 << 20}
# Where glibc's own tuning ends up in a program with large arrays.
_USUAL = {_MMAP_MAX: 65536, _TRIM_THRESHOLD: 64 << 20, _TOP_PAD: 128 << 10, _MMAP_THRESHOLD: 32 << 20}


_owns_process = False


def own_process() -> None:
    """Say that the process is Seasight's. In another program, the allocator could not be put back as it was."""
    global _owns_process
    _owns_process = True


@contextmanager
def reused_memory() -> Iterator[None]:
    """Keep glibc from handing each large array back to the kernel: refilling those pages costs up to a quarter."""
    if not _owns_process or platform.libc_ver()[0] != "glibc":
        yield
        return
    libc = ctypes.CDLL(None)
    for option, value in _REUSING.items():
        libc.mallopt(option, value)
    try:
        yield
    finally:
        for option, value in _USUAL.items():
            libc.mallopt(option, value)
        libc.malloc_trim(0)
