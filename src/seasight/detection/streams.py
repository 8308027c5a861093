"""Running a compiled network from many threads."""

import threading
from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray

from seasight.parallel import core_count

# OpenVINO's bindings let go of the interpreter lock while they set themselves up on first use. A second thread that
# arrives then waits for that with the lock in hand, and neither goes on. So a process's first run is made alone.
_first_run = threading.Lock()
_has_run = threading.Event()
_compiling = threading.Lock()  # compilations for several shapes read and change one model


def stream_settings(alone: bool) -> dict[str, Any]:
    """How to compile a network: with all the cores for an input that comes `alone`, else with one for each input."""
    return {
        "NUM_STREAMS": str(1 if alone else core_count()),
        "INFERENCE_NUM_THREADS": core_count(),
        "ENABLE_HYPER_THREADING": not alone,
        "ENABLE_CPU_PINNING": False,
    }


class Streams:
    """A network from a batch to its outputs, which is compiled on first use. Each thread has its own request."""

    def __init__(self, compile_it: Callable[[], Any]) -> None:
        self._compile_it = compile_it
        self._own = threading.local()
        self._compiled: Any = None

    def __call__(self, batch: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        if _has_run.is_set():
            return self._run(batch)
        with _first_run:
            outputs = self._run(batch)
            _has_run.set()
            return outputs

    def _run(self, batch: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        if not hasattr(self._own, "request"):
            with _compiling:
                self._compiled = self._compiled or self._compile_it()
                self._own.request = self._compiled.create_infer_request()
        return self._own.request.infer(batch, share_inputs=True).to_tuple()
