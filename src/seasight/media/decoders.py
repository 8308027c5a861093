"""Turning runs of packets into pictures, on every core.

A camera's runs stand alone, so each core decodes whole runs with a decoder of its own. Any other run goes through one
decoder, in order, which has a few threads.
"""

import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from itertools import chain, groupby
from typing import Any, NamedTuple

import av
import numpy as np
from av.codec.hwaccel import HWAccel, hwdevices_available

from seasight.media.packets import Run, Step
from seasight.parallel import thread_map

NO_HARDWARE = "SEASIGHT_SOFTWARE_DECODING"
_HARDWARE = {"darwin": "videotoolbox", "win32": "d3d11va"}.get(sys.platform, "cuda")
_CAMERA_CODECS = {"h264", "hevc"}
_MOST_HELD = 8  # pictures of one run, which wait in memory until all are decoded
_ZEROS = bytes(4096)  # what a failing card gives for a block that it cannot read


class Decoded(NamedTuple):
    """What a decoder gave for one step; or, without a step, all that it still held.

    Attributes:
        pictures: None after an error.
        ends_run: All the pictures of a run that stands alone have now been given.
    """

    step: Step | None
    pictures: list[av.VideoFrame] | None
    ends_run: bool = False


def in_order(stream: Any, runs: Iterable[Run]) -> Iterator[Decoded]:
    """Through the stream's own decoder, which is left ready for a key frame."""
    for position, run in enumerate(runs):
        if position and not run.follows_on:  # or it would take the pictures of an open group for late, and drop them
            yield _emptied(stream)
        yield from (Decoded(step, _decode(stream, step)) for step in run.steps)
    yield _emptied(stream)


def _emptied(stream: Any) -> Decoded:
    held = _decode(stream, None)
    stream.codec_context.flush_buffers()
    return Decoded(None, held)


def on_all_cores(stream: Any, runs: Iterable[Run], reopen: Callable[..., Any]) -> Iterator[Decoded]:
    """The same pictures, but for some that are not wanted. `reopen` takes `av.open`'s options, and opens the file."""
    codec = stream.codec_context.codec
    is_known = codec.name in _CAMERA_CODECS or codec.intra_only  # others hold state from run to run

    def can_share(run: Run) -> bool:
        return is_known and run.stands_alone and sum(not step.spare for step in run.steps) <= _MOST_HELD

    with ExitStack() as files:
        pool = _Pool(lambda **options: files.enter_context(reopen(**options)).streams[stream.index], codec.name)
        for is_shared, some in groupby(runs, can_share):
            if is_shared:
                with closing(thread_map(pool.decode, some, ahead=1)) as results:  # before the files close
                    yield from chain.from_iterable(results)
            else:
                yield from in_order(stream, some)


class _Pool:
    """Decoders for one file's runs, made as threads need them.

    The computer's video hardware takes HEVC, if it gives just the pictures that software does for a first run. It does
    not take H.264, since it would paint over damage that the software decoder reports.
    """

    def __init__(self, open_stream: Callable[..., Any], codec: str) -> None:
        self._open_stream = open_stream
        self._lock = threading.Lock()
        self._idle: dict[bool, list[Any]] = {False: [], True: []}
        is_offered = codec == "hevc" and _HARDWARE in hwdevices_available() and not os.environ.get(NO_HARDWARE)
        self._use_hardware: bool | None = None if is_offered else False

    def decode(self, run: Run) -> list[Decoded]:
        """Threads may call this at once."""
        with self._lock:
            if self._use_hardware is None:
                expected = self._through(run, hardware=False)
                found = self._in_hardware(run)
                self._use_hardware = found is not None and _are_the_same(found, expected)
                return expected
        return (self._use_hardware and self._in_hardware(run)) or self._through(run, hardware=False)

    def _in_hardware(self, run: Run) -> list[Decoded] | None:
        """None if anything went wrong: software then says whether the file is at fault."""
        with suppress(av.FFmpegError, RuntimeError):
            decoded = self._through(run, hardware=True)
            missing = {step.pts for step in run.steps if not step.spare} - {each.pts for each in _pictures(decoded)}
            if not missing and all(each.pictures is not None for each in decoded):
                return decoded
        return None

    def _through(self, run: Run, hardware: bool) -> list[Decoded]:
        try:
            stream = self._idle[hardware].pop()
        except IndexError:
            stream = self._open_stream(hwaccel=HWAccel(_HARDWARE, allow_software_fallback=False) if hardware else None)
            stream.codec_context.thread_count = 1
        spare = {step.pts for step in run.steps if step.spare}
        decoded = []
        for step, pictures, _ in in_order(stream, [run]):
            kept = pictures and [p for p in pictures if p.pts not in spare or p.key_frame or p.is_corrupt]
            decoded.append(Decoded(step, kept, ends_run=step is None))
        self._idle[hardware].append(stream)
        return decoded


def _pictures(decoded: list[Decoded]) -> list[av.VideoFrame]:
    return [picture for each in decoded for picture in each.pictures or ()]


def _are_the_same(found: list[Decoded], expected: list[Decoded]) -> bool:
    """Hardware lays out its pixels in another way, so they are compared as they will be seen."""

    def seen(picture: av.VideoFrame) -> tuple[object, ...]:
        pixels = np.ascontiguousarray(picture.to_ndarray(format="rgb24", width=picture.width // 2))
        return picture.pts, picture.rotation, picture.color_trc, picture.color_range, pixels.tobytes()

    return list(map(seen, _pictures(found))) == list(map(seen, _pictures(expected)))


def _decode(stream: Any, step: Step | None) -> list[av.VideoFrame] | None:
    codec = stream.codec_context
    codec.skip_frame = "NONREF" if step and step.spare else "DEFAULT"
    if step and (step.packet.is_corrupt or _is_wiped(step, stream)):
        return None
    try:
        return codec.decode(step.packet if step else None)
    except av.FFmpegError:
        return None


def _is_wiped(step: Step, stream: Any) -> bool:
    """Decoders mostly take a block of zeros for a picture. In MP4, only the all-intra profiles are padded with any."""
    codec = stream.codec_context
    is_unpadded = stream.container.format.name.startswith("mov") and "Intra" not in (codec.profile or "")
    return codec.name in _CAMERA_CODECS and is_unpadded and _ZEROS in bytes(step.packet).rstrip(b"\0")
