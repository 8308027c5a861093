"""Distillation: a slow, accurate model labels frames, and its scores become the student's targets."""

import json
import threading
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from seasight.boxes import Boxes, iou
from seasight.datasets import Sample
from seasight.datasets.names import spellings
from seasight.detection.detector import Detector
from seasight.detection.models import locate_model
from seasight.errors import SeasightError
from seasight.files import PathLike, read_text
from seasight.media import Frame, map_frames
from seasight.network.hardware import Hardware
from seasight.parallel import core_count
from seasight.training.data.images import annotations

_ANNOTATED = 0.3  # a teacher's box that overlaps an annotation this much is that object


class Teacher:
    """A model that knows all of the student's classes. What it finds is kept in `file`, for a run that is resumed.

    Attributes:
        capacity: The number of unlabelled frames that there is time for.
    """

    def __init__(self, model: PathLike, classes: tuple[str, ...], file: Path, hardware: Hardware) -> None:
        device = str(hardware.device) if hardware.device.type == "cuda" and locate_model(model).is_dir() else "cpu"
        self._detector = Detector(model, device=device)
        self._classes = classes
        self._file = file
        same = spellings(self._detector.classes, classes)
        if lacking := [name for name in classes if name not in same.values()]:
            known = ", ".join(self._detector.classes)
            raise SeasightError(f"The --teacher does not know '{lacking[0]}', only {known}. Train it on this data.")
        self._called = tuple(same.get(name, name) for name in self._detector.classes)
        lines = read_text(file).split("\n")[:-1] if file.exists() else []  # a kill can cut the last one
        file.write_text("".join(f"{line}\n" for line in lines))
        self._found = dict(map(json.loads, lines))
        self._lock = threading.Lock()
        self.decode_size = self._detector.manifest.decode_size
        self.capacity = float("inf")

    def frames_within(self, seconds: float, samples: Sequence[Sample]) -> float:
        """About how many frames it labels in this time, by a few of the samples."""
        some = [samples[i % len(samples)] for i in range(3 * core_count())]
        found = map_frames(lambda _, f: self._detector.find(f, alone=False), some * 2, self.decode_size, [], "Timing")
        moments = [time.monotonic() for _ in found]
        return seconds * len(some) / (moments[-1] - moments[len(some) - 1])

    def boxes(self, key: str, frame: Frame) -> Boxes:
        """Its boxes, faint ones too. Each score is how far to believe the box: a half at the teacher's threshold."""
        if key not in self._found:
            found = self._detector.find(frame, alone=False, faint=True)
            self._found[key] = np.column_stack([found.xyxy, found.class_id, found.score]).tolist()
            with self._lock, self._file.open("a") as stream:
                print(json.dumps([key, self._found[key]]), file=stream)
        rows = np.reshape(self._found[key], (-1, 6))
        belief = np.interp(rows[:, 5], [0, self._detector.conf, 1], [0, 0.5, 1.5]).clip(max=1)
        return Boxes.of(rows[:, :4], rows[:, 4], self._called, belief).with_classes(self._classes)

    def completed(self, sample: Sample, frame: Frame) -> Boxes:
        """A training image's annotations, and the teacher's boxes where there is none."""
        found = self.boxes(f"{sample.path} {sample.frame}", frame)
        given = annotations(sample, frame)
        return Boxes.joined([given, found[iou(found, given).max(axis=1, initial=0) < _ANNOTATED]])
