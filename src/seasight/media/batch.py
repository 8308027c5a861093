"""Running one job on many images, across the cores."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from operator import length_hint
from typing import Any, Protocol

import cv2

from seasight.errors import Failure, log
from seasight.media.frames import Frame
from seasight.memory import reused_memory
from seasight.parallel import thread_map
from seasight.progress import Bar


class Loadable(Protocol):
    """Something that decodes to a frame: a `Source`, a `VideoFrame`, or a data set's `Sample`."""

    @property
    def name(self) -> str: ...

    def load(self, long_side: int | None = None) -> Frame | Failure: ...


def map_frames[S: Loadable, R](
    work: Callable[[S, Frame], R],
    sources: Iterable[S],
    long_side: int | None,
    failures: list[Failure],
    title: str,
    threads: int | None = None,
) -> Iterator[tuple[S, R]]:
    """Decode each source and pass it to `work`, yielding results in order, with a progress bar on a terminal.

    A frame that cannot be read yields nothing: it is logged and added to `failures`.
    """
    with progress(title, length_hint(sources) or None) as bar:
        for source, result in each_frame(work, sources, long_side, threads):
            bar.update()
            if isinstance(result, Failure):
                log.error("%s", result)
                failures.append(result)
            else:
                yield source, result


def map_jobs[S: Loadable](
    jobs: Sequence[tuple[int | None, Callable[[S, Frame], Any]]],
    sources: Sequence[S],
    failures: list[Failure],
    title: str,
    threads: int | None = None,
) -> list[dict[S, Any]]:
    """Each job's result for each source that can be read. Jobs that name the same long side share one decoding."""
    results: list[dict[S, Any]] = [{} for _ in jobs]
    for size in dict.fromkeys(size for size, _ in jobs):
        sharing = [(work, kept) for (own, work), kept in zip(jobs, results, strict=True) if own == size]

        def all_of(source: S, frame: Frame, sharing: Any = sharing) -> None:
            for work, kept in sharing:
                kept[source] = work(source, frame)

        sources = [source for source, _ in map_frames(all_of, sources, size, failures, title, threads)]
    return [{source: kept[source] for source in sources} for kept in results]


def each_frame[S: Loadable, R](
    work: Callable[[S, Frame], R], sources: Iterable[S], long_side: int | None, threads: int | None = None
) -> Iterator[tuple[S, R | Failure]]:
    """Each source with what `work` makes of its frame, or why it has none, in order.

    Each core takes whole frames, so one frame's decoding overlaps another's network and post-processing.
    """

    def job(source: S) -> tuple[S, R | Failure]:
        try:
            frame = source.load(long_side)
            return source, frame if isinstance(frame, Failure) else work(source, frame)
        except (MemoryError, cv2.error) as error:
            if isinstance(error, cv2.error) and error.code != cv2.Error.StsNoMem:
                raise
            return source, Failure(source.name, "it is too large for the free memory; close other programs, or cut it")

    with reused_memory(), nullcontext() if length_hint(sources) == 1 else _without_opencvs_threads():
        yield from thread_map(job, sources, threads)


@contextmanager
def _without_opencvs_threads() -> Iterator[None]:
    """They only get in the way while every core has a frame of its own."""
    usual = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        yield
    finally:
        cv2.setNumThreads(usual)


def progress(title: str, total: int | None) -> Bar:
    """A bar with the time remaining, shown on a terminal only."""
    return Bar(desc=title, total=total, unit="frame", disable=None, leave=False, delay=0.5, smoothing=0.02)
