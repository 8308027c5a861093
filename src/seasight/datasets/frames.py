"""Annotations on video, as pictures to learn from and to score."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import NO_TRACK, Boxes
from seasight.datasets.dataset import UNKNOWN_SIZE, Dataset, Sample
from seasight.errors import Failure, SeasightError, UnreadableError, log


def frame_name(video: str, frame: int) -> str:
    """A frame is named like an image in a folder, which is its video."""
    return f"{video}/{frame:07}.jpg"


def frame_numbers(samples: Sequence[Sample], times: Sequence[float]) -> NDArray[np.int64]:
    """The frame that each sample means, among a video's `times`. Where it has a time too, that decides."""
    clock = np.array(times)
    step = np.diff(clock).max(initial=0)
    numbers = np.array([sample.frame or 0 for sample in samples], np.int64)
    seconds = np.array([np.nan if sample.time is None else sample.time for sample in samples])
    if len(clock) > 1:
        numbers = np.where(np.isnan(seconds), numbers, np.searchsorted((clock[1:] + clock[:-1]) / 2, seconds))
        if ((numbers < 0) | (numbers >= len(clock)) | (seconds > clock[-1] + 2 * step)).any():
            cause = "boxes are given past its last frame, so they may be another video's"
            raise UnreadableError(samples[0].name, cause)
    return numbers


def on_frames(predicted: Sequence[Sample], annotated: Sequence[Sample], file: Path) -> dict[str, Boxes]:
    """The boxes that a `file` predicts on one video, for each of its `annotated` pictures."""
    from seasight.media.video import frame_times  # PyAV is slow to load

    numbers = frame_numbers(predicted, frame_times(annotated[0].path))
    found = dict(zip(numbers.tolist(), predicted, strict=True))
    seen = np.unique(numbers)
    step = np.diff(seen).min() if len(seen) > 1 else 1
    lists_empty = any(not len(sample.boxes) for sample in predicted)
    for sample in (sample for sample in annotated if sample.frame not in found):
        if lists_empty or np.abs(seen - (sample.frame or 0)).min() < step - 1:
            raise SeasightError(
                f"{file} passes over annotated frames, such as {sample.name}, which would count as missed. "
                "Predict on every frame, or give the detector as --model."
            )
    nothing = predicted[0].boxes[:0]
    return {sample.name: found[sample.frame].boxes if sample.frame in found else nothing for sample in annotated}


def as_pictures(dataset: Dataset) -> Dataset:
    """The data set with each annotated frame of a video as a picture of its own: named, sized and placed exactly."""
    by_video = defaultdict[Path, list[Sample]](list)
    for sample in dataset.samples:
        if not sample.is_still and sample.name != frame_name(sample.name.rpartition("/")[0], sample.frame or 0):
            by_video[sample.path].append(sample)
    if not by_video:
        return dataset
    if not any(path.is_file() for path in by_video):
        name = next(iter(by_video.values()))[0].name
        raise SeasightError(f"The video {name} was not found. Give its folder as --images.")
    samples = [sample for sample in dataset.samples if sample.path not in by_video]
    failures = list(dataset.failures)
    for own in by_video.values():
        try:
            samples += _pictures(own)
        except UnreadableError as error:
            failures.append(Failure(own[0].name, error.reason))
            log.error("%s", failures[-1])
    return replace(dataset, samples=tuple(samples), failures=tuple(failures))


def _pictures(samples: list[Sample]) -> list[Sample]:
    from seasight.media.video import frame_times, video_size  # PyAV is slow to load

    first = samples[0]
    times = frame_times(first.path)
    size = video_size(first.path)
    if first.size not in {UNKNOWN_SIZE, size}:
        raise UnreadableError(
            first.path, "it is {}×{} pixels, but its annotations are for {}×{}".format(*size, *first.size)
        )
    by_frame = defaultdict[int, list[Boxes]](list)
    for number, sample in zip(frame_numbers(samples, times).tolist(), samples, strict=True):
        by_frame[number].append(sample.boxes)
    return [
        Sample(frame_name(first.name, number), first.path, size, _once(parts), first.split, None, number, times[number])
        for number, parts in sorted(by_frame.items())
    ]


def _once(parts: list[Boxes]) -> Boxes:
    """The boxes of moments that fall in one frame, with each track's first alone."""
    boxes = Boxes.joined(parts)
    is_first = np.zeros(len(boxes), bool)
    is_first[np.unique(boxes.track, return_index=True)[1]] = True
    return boxes[is_first | (boxes.track == NO_TRACK)]
