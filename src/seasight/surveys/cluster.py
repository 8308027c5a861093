"""Running a survey's jobs on a Ray cluster. Every node must see the footage under the same path."""

import logging
import tempfile
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import ray

from seasight.detection.detector import Detector
from seasight.detection.models import model_files
from seasight.errors import SeasightError
from seasight.files import PathLike
from seasight.media.deployments import Chapter
from seasight.parallel import limit_cores
from seasight.surveys.observing import Event, Job, observe
from seasight.version import __version__

_STILLS_PER_TASK = 32
_EVENTS_PER_MESSAGE = 25
_RETRIES = 5


def observe_on_cluster(jobs: Sequence[Job], model: PathLike, detector: Detector, address: str) -> Iterator[Event]:
    """`observe`, with a task for each video and each batch of stills. A killed worker's task is run again.

    Seasight never starts a cluster: Ray's head node would contact cloud metadata services.
    """
    if address == "local":  # to Ray, this means starting one
        raise SeasightError("--ray joins a running cluster. Start one with `ray start`, or leave out --ray.")
    own = not ray.is_initialized()
    if own:
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (ConnectionError, ValueError) as error:
            cause = str(error).partition("\n")[0].rstrip(".")
            raise SeasightError(f"No Ray cluster answers at {address} ({cause}). Start one with `ray start`.") from None
    try:
        stills = [job for job in jobs if not isinstance(job.footage, Chapter)]
        batches = [[job] for job in jobs if isinstance(job.footage, Chapter)]
        batches += [stills[i : i + _STILLS_PER_TASK] for i in range(0, len(stills), _STILLS_PER_TASK)]
        files = ray.put(tuple((file.name, file.read_bytes()) for file in model_files(model)))
        task = ray.remote(num_cpus=1, max_retries=_RETRIES)(_work)
        waiting = (task.remote(batch, files, detector.conf, detector.tile, __version__) for batch in batches)
        yield from _gathered(waiting)
    except ray.exceptions.RayError as error:
        cause = str(getattr(error, "cause", error)).strip().partition("\n")[0].rstrip(".")
        raise SeasightError(
            f"The cluster failed ({cause}). What was done is kept; the same command will go on."
        ) from None
    finally:
        if own:
            ray.shutdown()


def _gathered(waiting: Iterator[Any]) -> Iterator[Event]:
    running: list[Any] = []
    while True:
        running += islice(waiting, max(2 * int(ray.cluster_resources().get("CPU", 1)) - len(running), 0))
        if not running:
            return
        for stream in ray.wait(running, timeout=10)[0]:
            if (message := next(stream, None)) is None:
                running.remove(stream)
            else:
                yield from ray.get(message)


def _work(
    jobs: list[Job], files: tuple[tuple[str, bytes], ...], conf: float, tile: int | None, version: str
) -> Iterator[list[Event]]:
    if version != __version__:
        raise SeasightError(f"a node has Seasight {__version__}, not {version}")
    limit_cores(1)
    events = observe(jobs, _detector(files, conf, tile)[0])
    while message := list(islice(events, _EVENTS_PER_MESSAGE)):
        yield message


@lru_cache(maxsize=1)
def _detector(files: tuple[tuple[str, bytes], ...], conf: float, tile: int | None) -> tuple[Detector, object]:
    """The model, from its files' content, and the folder that must last as long."""
    folder = tempfile.TemporaryDirectory(prefix="seasight-", ignore_cleanup_errors=True)
    for name, content in files:
        Path(folder.name, name).write_bytes(content)
    return Detector(Path(folder.name, files[0][0] if len(files) == 1 else ""), conf, tile), folder
