"""The least time that a path could take on all cores: its decoding alone, plus its network alone."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

import seasight
from seasight.media import Frame, Pixels, find_sources
from seasight.media.deployments import Footage
from seasight.media.sampling import Sampling
from seasight.memory import own_process, reused_memory
from seasight.parallel import core_count, thread_map

own_process()


def per_item(work: Callable, items: Iterable) -> float:
    with reused_memory():
        start = time.perf_counter()
        count = sum(1 for _ in thread_map(work, items))
        return (time.perf_counter() - start) / count


def run_seconds(network: Callable, pixels: Pixels) -> float:
    return min(per_item(lambda _: network(pixels, alone=False), range(16 * core_count())) for _ in range(3))


def network_seconds(detector: seasight.Detector, frame: Frame) -> float:
    return run_seconds(detector.pipeline.network, detector.pipeline.view(frame).pixels)


def floor(media: Path, detector: seasight.Detector) -> tuple[float, float]:
    """The seconds of decoding and of the network, for each sampled frame."""
    footage = Footage(find_sources(media)[:400], Sampling())
    decoding = per_item(lambda source: source.load(detector.decode_size), footage)
    return decoding, network_seconds(detector, next(iter(footage)).load(detector.decode_size))


def describe(add: Callable, name: str, seconds: float, least: tuple[float, float]) -> None:
    """Record a floor beside the seconds that a frame took."""
    add(f"{name}: decoding alone, ms", 1000 * least[0])
    add(f"{name}: network alone, ms", 1000 * least[1])
    add(f"{name}: time over the floor", seconds / sum(least))
