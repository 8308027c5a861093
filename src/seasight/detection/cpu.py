"""The CPU back end: an ONNX network run by OpenVINO."""

import hashlib
import math
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from seasight.detection.compiled import cached
from seasight.detection.letterbox import STRIDE
from seasight.detection.runtime import CORE, FULL_PRECISION, ov, widen_weights
from seasight.errors import UnreadableError
from seasight.media import Pixels
from seasight.parallel import core_count
from seasight.version import __version__

# A network is compiled for each input shape, and each keeps its own copy of the weights.
_MAX_COMPILED, _MAX_HEAVY_COMPILED = 16, 4
_HEAVY = 8e6  # weights
_USUAL_SHAPES = (9 / 16, 2 / 3, 3 / 4)

# OpenVINO's bindings let go of the interpreter lock while they set themselves up on first use. A second thread that
# arrives then waits for that with the lock in hand, and neither goes on. So a process's first run is made alone.
_first_run, _has_run = threading.Lock(), threading.Event()


class CpuNetwork:
    """A network from RGB pixels to its raw outputs. Threads may call it at once.

    OpenVINO picks the precision: bfloat16 or half where the processor has it.

    Args:
        keep: Keep what is compiled for the usual shapes on disk, for later runs.
    """

    def __init__(self, file: Path, keep: bool = False) -> None:
        try:
            model = CORE.read_model(file)
        except RuntimeError:
            raise UnreadableError(file, "it is missing, or is not a whole ONNX or OpenVINO network") from None
        shape = model.input(0).partial_shape
        if len(model.inputs) != 1 or not shape.compatible(ov.PartialShape([1, 3, -1, -1])):
            raise UnreadableError(file, "it is not a box detector that takes one RGB image at a time")
        info = model.get_rt_info()
        self.metadata: dict[str, str] = (
            {key: str(value.value) for key, value in info["framework"].items()} if "framework" in info else {}
        )
        self.canvas: tuple[int, int] | None = (
            (shape[3].get_length(), shape[2].get_length()) if shape[2].is_static else None
        )
        """The (width, height) that the network insists on, if any."""
        self.normalisation: tuple[Sequence[float], Sequence[float]] | None = None
        """The mean and deviation of each channel, from 0 to 1, if the network wants them taken out. Set it first."""
        self.output_names = [min(output.names, default="") for output in model.outputs]
        self.output_ranks = [len(o.partial_shape) if o.partial_shape.rank.is_static else 3 for o in model.outputs]
        self._model, kinds = model, [(op.get_type_name(), op) for op in model.get_ops()]
        # A network that picks its own best boxes would give their corners in 16 bits, up to four pixels out.
        self.picks = any(kind in {"TopK", "NonMaxSuppression"} for kind, _ in kinds)
        # The refiner's mean squares can pass the largest half-precision number.
        overflows = len(model.outputs) > 1 and CORE.get_property("CPU", "INFERENCE_PRECISION_HINT") == ov.Type.f16
        self._precision = FULL_PRECISION if self.picks or overflows else {}
        self._to_widen = all(kind != "FakeQuantize" for kind, _ in kinds)  # 8-bit arithmetic needs its 8-bit weights
        weights = sum(math.prod(op.shape) for kind, op in kinds if kind == "Constant")
        self._heavy = self.canvas is None and weights > _HEAVY
        parts = [file, file.with_suffix(".bin")] if file.suffix == ".xml" else [file]
        self._digests = [hashlib.sha256(part.read_bytes()).hexdigest() for part in parts] if keep else None
        self._compiled: dict[tuple[int, int, bool], tuple[Any, threading.local]] = {}
        self._lock = threading.Lock()

    def __call__(self, pixels: Pixels, *, alone: bool) -> list[NDArray[Any]]:
        """Run one image: on all cores if it comes `alone`, else on one, beside other threads' images."""
        if not _has_run.is_set():
            with _first_run:
                output = self._run(pixels, alone)
                _has_run.set()
                return output
        return self._run(pixels, alone)

    def _run(self, pixels: Pixels, alone: bool) -> list[NDArray[Any]]:
        height, width = pixels.shape[:2]
        # The shape alone decides, never the order of the images: a network of no fixed shape rounds otherwise.
        key = (height, width, alone) if _is_usual(height, width) or not self._heavy else (-1, -1, alone)
        with self._lock:  # the latest goes last, and the first is forgotten
            entry = self._compiled.pop(key) if key in self._compiled else (self._compile(*key), threading.local())
            compiled, own = self._compiled[key] = entry
            if len(self._compiled) > (_MAX_HEAVY_COMPILED if self._heavy else _MAX_COMPILED):
                del self._compiled[next(iter(self._compiled))]
        if not hasattr(own, "request"):
            own.request = compiled.create_infer_request()
        return [output[0] for output in own.request.infer(pixels[None], share_inputs=True).to_tuple()]

    def _compile(self, height: int, width: int, alone: bool) -> Any:
        settings: dict[str, Any] = {
            "NUM_STREAMS": str(1 if alone else core_count()),
            "INFERENCE_NUM_THREADS": core_count(),
            "ENABLE_HYPER_THREADING": not alone,
            "ENABLE_CPU_PINNING": False,
            **self._precision,
        }

        def compile_it() -> Any:
            if self._to_widen:
                widen_weights(self._model)
                self._to_widen = False
            model = self._model.clone()
            model.reshape([1, 3, height, width])
            steps = ov.preprocess.PrePostProcessor(model)
            steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
            steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255)
            if self.normalisation:
                steps.input().preprocess().mean(list(self.normalisation[0])).scale(list(self.normalisation[1]))
            steps.input().model().set_layout(ov.Layout("NCHW"))
            return CORE.compile_model(steps.build(), "CPU", settings)

        if self._digests and height > 0 and _is_usual(height, width):
            return cached((self._digests, height, width, __version__), settings, compile_it)
        return compile_it()


def _is_usual(height: int, width: int) -> bool:
    return any(abs(height - share * width) < STRIDE for share in _USUAL_SHAPES)
