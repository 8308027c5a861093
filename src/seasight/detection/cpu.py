"""The CPU back end: an ONNX network run by OpenVINO."""

import hashlib
import math
import threading
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from seasight.detection.compiled import cached, remembered
from seasight.detection.letterbox import STRIDE
from seasight.detection.runtime import CORE, FULL_PRECISION, ov, widen_weights
from seasight.detection.streams import Streams, stream_settings
from seasight.errors import UnreadableError
from seasight.media import Pixels

# A network is compiled for each input shape, and each keeps its own copy of the weights.
_MAX_COMPILED, _MAX_HEAVY_COMPILED = 16, 4
_HEAVY = 8e6  # weights
_USUAL_SHAPES = (9 / 16, 2 / 3, 3 / 4)
_DAMAGED = "it is missing, or is not a whole ONNX or OpenVINO network"


class CpuNetwork:
    """A network from RGB pixels to its raw outputs. Threads may call it at once.

    OpenVINO picks the precision: bfloat16 or half where the processor has it.

    Args:
        keep: Keep what is compiled for the usual shapes on disk, for later runs.
    """

    def __init__(self, file: Path, keep: bool = False) -> None:
        self._file = file
        self._digests = _digests_of(file) if keep else None
        traits = remembered(self._digests, self._traits) if keep else self._traits()
        self.metadata: dict[str, str] = traits["metadata"]
        self.canvas: tuple[int, int] | None = traits["canvas"] and tuple(traits["canvas"])
        """The (width, height) that the network insists on, if any."""
        self.normalisation: tuple[Sequence[float], Sequence[float]] | None = None
        """The mean and deviation of each channel, from 0 to 1, if the network wants them taken out. Set it first."""
        self.output_names: list[str] = traits["output_names"]
        self.output_ranks: list[int] = traits["output_ranks"]
        # A network that picks its own best boxes would give their corners in 16 bits, up to four pixels out.
        self.selects_boxes: bool = traits["picks"]
        # The refiner's mean squares can pass the largest half-precision number.
        is_half = CORE.get_property("CPU", "INFERENCE_PRECISION_HINT") == ov.Type.f16
        overflows = len(self.output_names) > 1 and is_half
        self._precision = FULL_PRECISION if self.selects_boxes or overflows else {}
        self._to_widen = not traits["is_quantised"]  # 8-bit arithmetic needs its 8-bit weights
        self._heavy = self.canvas is None and traits["weights"] > _HEAVY
        self._compiled: dict[tuple[int, int, bool], Streams] = {}
        self._lock = threading.Lock()

    @cached_property
    def _model(self) -> Any:
        """It is read only if something is not in the cache."""
        if self._digests and self._digests != _digests_of(self._file):
            raise UnreadableError(self._file, "it has changed since the model was opened; open the model again")
        try:
            return CORE.read_model(self._file)
        except RuntimeError:
            raise UnreadableError(self._file, _DAMAGED) from None

    def _traits(self) -> dict[str, Any]:
        model = self._model
        shape = model.input(0).partial_shape
        info = model.get_rt_info()
        if len(model.inputs) != 1 or not shape.compatible(ov.PartialShape([1, 3, -1, -1])):
            raise UnreadableError(self._file, "it is not a box detector that takes one RGB image at a time")
        metadata = info["framework"].items() if "framework" in info else ()
        kinds = [(op.get_type_name(), op) for op in model.get_ops()]
        return {
            "metadata": {key: str(value.value) for key, value in metadata},
            "canvas": (shape[3].get_length(), shape[2].get_length()) if shape[2].is_static else None,
            "output_names": [min(output.names, default="") for output in model.outputs],
            "output_ranks": [len(o.partial_shape) if o.partial_shape.rank.is_static else 3 for o in model.outputs],
            "picks": any(kind in {"TopK", "NonMaxSuppression"} for kind, _ in kinds),
            "is_quantised": any(kind == "FakeQuantize" for kind, _ in kinds),
            "weights": sum(math.prod(op.shape) for kind, op in kinds if kind == "Constant"),
        }

    def __call__(self, pixels: Pixels, *, alone: bool) -> list[NDArray[Any]]:
        """Run one image: on all cores if it comes `alone`, else on one, beside other threads' images."""
        height, width = pixels.shape[:2]
        # The shape alone decides, never the order of the images: a network of no fixed shape rounds otherwise.
        key = (height, width, alone) if _is_usual(height, width) or not self._heavy else (-1, -1, alone)
        with self._lock:  # the latest goes last, and the first is forgotten
            streams = self._compiled.pop(key, None) or Streams(partial(self._compile, *key))
            self._compiled[key] = streams
            if len(self._compiled) > (_MAX_HEAVY_COMPILED if self._heavy else _MAX_COMPILED):
                del self._compiled[next(iter(self._compiled))]
        return [output[0] for output in streams(pixels[None])]

    def _compile(self, height: int, width: int, alone: bool) -> Any:
        settings = stream_settings(alone) | self._precision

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
            return cached((self._digests, height, width), settings, compile_it)
        return compile_it()


def _digests_of(file: Path) -> list[str]:
    parts = [file, file.with_suffix(".bin")] if file.suffix == ".xml" else [file]
    try:
        return [hashlib.sha256(part.read_bytes()).hexdigest() for part in parts]
    except OSError:
        raise UnreadableError(file, _DAMAGED) from None


def _is_usual(height: int, width: int) -> bool:
    return any(abs(height - share * width) < STRIDE for share in _USUAL_SHAPES)
