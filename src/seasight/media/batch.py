"""Running one job on many images, across the cores."""

from collections.abc import Callable, Iterable, Iterator
from operator import length_hint
from typing import Any, Protocol, TypeVar

from tqdm import tqdm

from seasight.errors import Failure, log
from seasight.media.frames import Frame
from seasight.memory import reused_memory
from seasight.parallel import thread_map


class Loadable(Protocol):
    """Something that decodes to a frame: a `Source`, a `VideoFrame`, or a data set's `Sample`."""

    def load(self, long_side: int | None = None) -> Frame | Failure: ...


S = TypeVar("S", bound=Loadable)
R = TypeVar("R")


def map_frames(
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


def each_frame(
    work: Callable[[S, Frame], R], sources: Iterable[S], long_side: int | None, threads: int | None = None
) -> Iterator[tuple[S, R | Failure]]:
    """Each source with what `work` makes of its frame, or why it has none, in order.

    Each core takes whole frames, so one frame's decoding overlaps another's network and post-processing.
    """

    def job(source: S) -> tuple[S, R | Failure]:
        frame = source.load(long_side)
        return source, frame if isinstance(frame, Failure) else work(source, frame)

    with reused_memory():
        yield from thread_map(job, sources, threads)


def progress(title: str, total: int | None) -> "tqdm[Any]":
    """A bar with the time remaining, shown on a terminal only."""
    return tqdm(desc=title, total=total, unit="frame", disable=None, leave=False, delay=0.5, smoothing=0.02)
