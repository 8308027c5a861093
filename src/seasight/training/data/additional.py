"""Images from outside the data set: annotated elsewhere, known to be empty, or labelled by a teacher.

They are only learnt from. No score, threshold or range of conditions comes from them.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from operator import length_hint
from pathlib import Path
from typing import Any

import numpy as np

from seasight.boxes import Boxes
from seasight.datasets import Sample, read_dataset
from seasight.datasets.duplicates import Floats, fingerprint, has_duplicate
from seasight.datasets.names import spellings
from seasight.errors import Failure, SeasightError, log
from seasight.media import Frame, find_sources, map_frames
from seasight.media.deployments import Footage
from seasight.media.sampling import Sampling
from seasight.training.config import TrainingConfig
from seasight.training.data.images import ImageStore, annotations
from seasight.training.data.teacher import Teacher

FPS = 1.0
MOST_FRAMES = 20_000  # of each kind of footage. Each takes about 0.7 MB of disk

_BoxesOf = Callable[[Any, Frame], Boxes]


def add_additional(
    store: ImageStore, config: TrainingConfig, teacher: Teacher | None, reserved: Floats
) -> dict[str, int]:
    """Add the images that the configuration names, and count each kind. `reserved` are fingerprints to keep out."""
    classes = store.boxes[0].classes
    counts = {}
    kinds: dict[str, tuple[Iterable[Any], _BoxesOf]] = {
        "extra": (_annotated(config.extra, classes, store.failures), annotations),
        "empty": (_frames(config.empty, MOST_FRAMES), lambda *_: Boxes.of([], [], classes)),
    }
    if teacher:
        footage = _frames(config.unlabelled, min(teacher.capacity, MOST_FRAMES))
        kinds["unlabelled"] = footage, lambda source, frame: teacher.boxes(f"{source.path} {source.frame}", frame)

    def prepared_by(boxes_of: _BoxesOf, source: Any, frame: Frame) -> tuple[Any, Boxes] | None:
        is_new = not has_duplicate(fingerprint(frame.pixels), reserved)
        return store.prepared(frame, boxes_of(source, frame)) if is_new else None

    size = max(store.long_side, teacher.decode_size if teacher else 0)
    for kind, (sources, boxes_of) in kinds.items():
        before = len(store)
        seen = 0
        for _, prepared in map_frames(partial(prepared_by, boxes_of), sources, size, store.failures, f"Reading {kind}"):
            seen += 1
            if prepared:
                store.add(None, *prepared)
        if added := len(store) - before:
            log.info("%d %s images are added.", added, kind)
            counts[kind] = added
        if seen > added:
            log.warning(
                "%d %s images are left out: they have near-duplicates in validation or test.", seen - added, kind
            )
    return counts


def _annotated(sets: Sequence[Path], classes: tuple[str, ...], failures: list[Failure]) -> list[Sample]:
    """Every image of these data sets, whatever its split, with its boxes of the model's classes."""
    samples = list[Sample]()
    for path in sets:
        dataset = read_dataset(path)
        dataset.require_images()
        if not (same := spellings(dataset.classes, classes)):
            raise SeasightError(
                f"--extra {path} has none of the classes {', '.join(classes)}. Rename its own with `seasight convert`."
            )
        if unused := [name for name in dataset.classes if name not in same]:
            log.warning("In %s, these classes are taken as background: %s.", path, ", ".join(unused))
        if lacking := [name for name in classes if name not in same.values()]:
            log.warning("%s has no class %s, so its images are taken to show none.", path, ", ".join(lacking))
        failures += dataset.failures
        samples += [replace(s, boxes=s.boxes.with_classes(classes)) for s in dataset.renamed(same).samples]
    return samples


def _frames(media: Sequence[Path], most: float) -> Footage | list[Any]:
    """Stills, and a frame of video each second; or an even spread of them, if they are more than `most`."""
    if not media:
        return []
    sources = find_sources(media)
    footage = Footage(sources, Sampling(FPS))
    if (share := most / max(length_hint(footage), 1)) < 1:
        log.info("Of %d frames in %s, about %d are used.", length_hint(footage), media[0], most)
        footage = Footage(sources, Sampling(FPS * share))
        kept = np.linspace(0, len(footage.stills) - 1, math.ceil(share * len(footage.stills))).astype(int)
        footage.stills = [footage.stills[i] for i in kept]
    return footage
