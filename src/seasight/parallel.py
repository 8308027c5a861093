"""Spreading work over the cores."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

_limit = 0


def limit_cores(count: int) -> None:
    """Use only this many cores from now on: the others are for a cluster's other workers."""
    global _limit
    _limit = count


def core_count() -> int:
    """The number of cores that this process may use."""
    if _limit:
        return _limit
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def thread_map[T, R](
    work: Callable[[T], R], items: Iterable[T], threads: int | None = None, ahead: int = 2
) -> Generator[R]:
    """`map` on threads, in order. It reads only so many items `ahead` for each thread, so memory stays flat."""
    threads = threads or core_count()
    pool = ThreadPoolExecutor(threads)
    running: deque[Future[R]] = deque()
    try:
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > ahead * threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
