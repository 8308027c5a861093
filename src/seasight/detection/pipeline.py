"""The three stages, from a frame to its boxes. The CPU, a GPU and training's validation differ only in the back end."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.detection.decode import Proposals, decode_rows, on_frame, propose, suppress
from seasight.detection.letterbox import Letterbox, letterbox, stretched
from seasight.detection.manifest import Manifest
from seasight.errors import log
from seasight.media import Frame, Pixels

PROPOSAL_SCORE = 0.01  # the refiner has learnt from no proposal below this


class Backend(Protocol):
    """Runs a network on one picture, and gives its outputs: the head's first."""

    def __call__(self, pixels: Pixels, *, alone: bool) -> list[NDArray[Any]]: ...


@dataclass(frozen=True, eq=False)
class Pipeline:
    """A model's stages. Threads may share it.

    Attributes:
        refiner: From features to the score r, if the model has stage 3.
        canvas: The (width, height) that the network insists on, if any.
        gives_rows: The network picks its own boxes, as some of Ultralytics' exports do.
        stretches: It takes frames stretched to its `canvas`, and not padded.
        batch: The pictures that a GPU takes at once; 0 on the CPU.
    """

    manifest: Manifest
    network: Backend
    refiner: Callable[[NDArray[np.float32]], NDArray[np.float64]] | None = None
    canvas: tuple[int, int] | None = None
    gives_rows: bool = False
    stretches: bool = False
    batch: int = 0

    def __call__(self, frame: Frame, conf: float, *, alone: bool) -> Boxes:
        """The boxes whose final score is at least `conf`, best first, on the full-size frame."""
        return self.run(frame, conf, alone=alone)[0]

    def run(self, frame: Frame, conf: float, *, alone: bool) -> tuple[Boxes, bool]:
        """The same, and whether a cap that is built into the network may have cut off boxes that count."""
        view = self.view(frame)
        outputs = self.network(view.pixels, alone=alone)
        return self.boxes(view, outputs, conf), self._is_capped(outputs, conf)

    def _is_capped(self, outputs: list[NDArray[Any]], conf: float) -> bool:
        return self.gives_rows and bool(outputs[0][:, 4].min(initial=1) >= max(conf, self.manifest.conf))

    def view(self, frame: Frame) -> Letterbox:
        """Stage 1: what the network is shown."""
        model = self.manifest
        if self.stretches and self.canvas:
            return stretched(frame, self.canvas)
        return letterbox(frame, model.long_side_for(frame.size), self.canvas, model.stride, model.stages.enhance)

    def boxes(self, view: Letterbox, outputs: list[NDArray[Any]], conf: float) -> Boxes:
        """Stage 3, if there is one, and suppression."""
        model = self.manifest
        if self.gives_rows:
            found = decode_rows(outputs[0], model.classes, conf)
            if self._is_capped(outputs, conf):
                log.warning(
                    "A frame reached the cap of %d boxes in %s. Use --tile, or export it with a higher cap.",
                    len(found),
                    model.name,
                )
            return on_frame(found, view)
        if self.refiner is None or model.refiner is None:
            found = propose(outputs[0], model.classes, conf).boxes
        else:
            # Refining only lowers a score, so those already under the threshold need no opinion.
            found, values = describe(propose(outputs[0], model.classes, PROPOSAL_SCORE), view, outputs, conf)
            found = rescored(found, self.refiner(values), model.refiner.filter)
            found = found[found.score >= conf]
        return on_frame(suppress(found, model.nms_iou), view)


def describe(
    proposals: Proposals, view: Letterbox, outputs: list[NDArray[Any]], least: float
) -> tuple[Boxes, NDArray[np.float32]]:
    """The proposals that score at `least` this, and their features."""
    from seasight.detection.features import features  # Numba is slow to load, and most models have no refiner

    rows = np.flatnonzero(proposals.boxes.score >= least)
    return proposals.boxes[rows], features(proposals, rows, view, outputs[1:])


def rescored(proposals: Boxes, opinion: NDArray[np.float64], least: float) -> Boxes:
    """The paper's filter and re-scoring: keep those whose r is at `least` this, with the score s × r."""
    return replace(proposals, score=proposals.score * opinion)[opinion >= least]
