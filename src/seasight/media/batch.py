"""Running one job on many images, across the cores."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

from tqdm import tqdm

from seasight.errors import Failure, log
from seasight.media.frames import Frame
from seasight.memory import reused_memory
from seasight.parallel import thread_map


class Loadable(Protocol):
    """Something that decodes to a frame: a `Source`, or a data set's `Sample`."""

    def load(self, long_side: int | None = None) -> Frame | Failure: ...


S = TypeVar("S", bound=Loadable)
R = TypeVar("R")


def map_frames(
    work: Callable[[S, Frame], R],
    sources: Sequence[S],
    long_side: int | None,
    failures: list[Failure],
    title: str,
) -> Iterator[tuple[S, R]]:
    """Decode each source and pass it to `work`, yielding results in order, with a progress bar on a terminal.

    Each core takes whole images, so one image's decoding overlaps another's network and post-processing.
    An image that cannot be read yields nothing: it is logged and added to `failures`.
    """

    def job(source: S) -> R | Failure:
        frame = source.load(long_side)
        return frame if isinstance(frame, Failure) else work(source, frame)

    with (
        reused_memory(),
        tqdm(desc=title, total=len(sources), unit="image", disable=None, leave=False, delay=0.5) as bar,
    ):
        for source, result in zip(sources, thread_map(job, sources), strict=True):
            bar.update()
            if isinstance(result, Failure):
                log.error("%s", result)
                failures.append(result)
            else:
                yield source, result
