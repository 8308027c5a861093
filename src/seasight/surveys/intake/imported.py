"""Another tool's boxes, in place of a model's."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from seasight.boxes import Boxes
from seasight.datasets import Dataset, Sample, coco, read_dataset
from seasight.datasets.dataset import UNKNOWN_SIZE
from seasight.datasets.formats import read_file
from seasight.datasets.frames import frame_numbers
from seasight.datasets.names import first_spellings, join_names
from seasight.datasets.reading import Reading
from seasight.datasets.yolo_labels import read_boxes
from seasight.errors import Failure, SeasightError, log, some
from seasight.files import as_text, content_digest, files_under, read_lines, relative_name
from seasight.media import IMAGE_SUFFIXES
from seasight.surveys.intake.models import stored_model
from seasight.surveys.record import Record
from seasight.surveys.record.rows import IMPORTED, Footage, Model

_CONF = 0.25  # as for an Ultralytics file
_FRACTIONS = (1, 1)  # the size of an image whose boxes are given as fractions of it
_LEAST_STEP = 4  # frames, in which a peak frame can be told from a rounded step
_TABLES = {".csv", ".tsv", ".json"}


@dataclass(frozen=True, eq=False)
class BoxFile:
    """A file of boxes, or a folder of such files, with its frames by the names that it gives the footage."""

    path: Path
    digest: str
    classes: tuple[str, ...]
    frames: dict[str, list[Sample]]

    @classmethod
    def read(cls, path: Path) -> Self:
        """Read any format of annotations or predictions."""
        dataset = _dataset(path)
        frames = defaultdict(list)
        if dataset.failures:
            raise SeasightError(str(dataset.failures[0]))
        dataset = dataset.renamed(first_spellings(dataset.classes))
        for sample in dataset.samples:
            frames[sample.name].append(sample)
        files = files_under(path, {*_TABLES, ".txt", ".xml", ".yaml", ".png"}) if path.is_dir() else [path]
        digest = hashlib.sha256("".join(map(content_digest, files)).encode()).hexdigest()
        return cls(path, digest, dataset.classes, dict(frames))

    def register(self, record: Record, given: Collection[int]) -> Model:
        """Make this the source of boxes for the `given` footage, or else for all that it names."""
        earlier = [name for row in record.read(Model, "kind = ? ORDER BY id", IMPORTED) for name in row.classes]
        spelled = first_spellings([*earlier, *self.classes])
        model = stored_model(
            record,
            kind=IMPORTED,
            name=self.path.name,
            digest=self.digest,
            path=as_text(self.path),
            conf=_CONF,
            classes=[spelled[name] for name in self.classes],
        )
        footage = record.read(Footage, "NOT forgotten")
        at_same_path = {row.id for row in record.read(Model, "path = ?", model.path)}
        latest = max(at_same_path.intersection(file.imported for file in footage), default=None)
        if given or latest:  # its names mean this footage before any namesakes
            scope = [file for file in footage if (file.id in given if given else file.imported == latest)]
        else:
            scope = footage
        named = self.names_of(scope)
        in_scope = set(scope)
        others = [file for file in footage if file not in in_scope and (file.imported is None or not given)]
        named |= self.names_of(others, self.unused_names(named))
        if self.frames and not named:
            raise SeasightError(f"{self.path} names none of the footage: it has {some(self.frames)}.")
        # Its silence does not speak for footage that has another file's boxes, unless it is that file, edited.
        replaced = {file.imported for file in named} & at_same_path
        silent = [file for file in scope if file not in named and file.imported in {None, *replaced}]
        for file in (*named, *silent):
            record.change(file, imported=model.id)
        if silent and not self.lists_empty_frames:
            log.warning(
                "%s has no box for %s, so that counts as empty.", self.path.name, some([f.name for f in silent])
            )
        if strays := self.unused_names(named):
            log.warning("In %s, but not in the survey so far: %s.", self.path.name, some(strays))
        return model

    def boxes_of(self, names: Sequence[str], model: Model) -> list[Sample]:
        """The frames under these names, with their classes spelled as the survey has them."""
        samples = [sample for name in names for sample in self.frames[name]]
        return [replace(sample, boxes=replace(sample.boxes, classes=tuple(model.classes))) for sample in samples]

    @cached_property
    def lists_empty_frames(self) -> bool:
        """A file that has a place for an image without boxes says nothing of an image that it leaves out."""
        return any(not len(frame.boxes) for frames in self.frames.values() for frame in frames)

    def unused_names(self, named: Mapping[Footage, Sequence[str]]) -> list[str]:
        """Its names for other footage than this."""
        return sorted(self.frames.keys() - {name for names in named.values() for name in names})

    def names_of(self, footage: Sequence[Footage], among: Collection[str] | None = None) -> dict[Footage, list[str]]:
        """What this calls each file that it names."""
        written = sorted(self.frames if among is None else among)
        videos = [file for file in footage if file.is_video]
        if among is None and len(written) == len(videos) == 1 and written[0] == self.path.stem:
            return {videos[0]: written}  # VIAME does not name its video
        by_name = {file.name: file for file in footage}
        found = defaultdict(list)
        by_number = {str(int(stem)): file for file in footage if (stem := Path(file.name).stem).isdecimal()}
        fits = join_names(written, [file.path or file.name for file in footage])
        for name in written:
            if name in by_name:
                found[by_name[name]].append(name)
            elif len(fits[name]) > 1:
                first, second = (footage[position].name for position in fits[name][:2])
                raise SeasightError(f"{self.path} names {name}, which could be {first} or {second}. Add the folder.")
            elif fits[name] or name in by_number:  # Ultralytics turns 0001.jpg into id 1
                found[footage[fits[name][0]] if fits[name] else by_number[name]].append(name)
        return dict(found)


@dataclass(frozen=True, eq=False)
class GivenBoxes:
    """One file's boxes by frame number.

    Attributes:
        among: The times of the frames that the tool looked at, if it left some out.
    """

    frames: dict[int, Sample]
    among: tuple[float, ...] | None = None

    @classmethod
    def of(cls, samples: Sequence[Sample], times: Sequence[float]) -> Self:
        """Place boxes on a file's frames, which have these `times`. Where boxes have a time too, that decides."""
        frames = dict[int, Sample]()
        clock = np.array(times)
        for sample, number in zip(
            samples, frame_numbers(samples, times).clip(max=len(clock) - 1).tolist(), strict=True
        ):
            together = [frames[number].boxes, sample.boxes] if number in frames else [sample.boxes]
            frames[number] = replace(sample, boxes=Boxes.joined(together))
        looked_at = _looked_at(sorted(frames), len(clock))
        return cls(frames, None if len(looked_at) == len(clock) else tuple(clock[looked_at].tolist()))

    def __call__(self, frame: int, size: tuple[int, int]) -> Boxes | Failure:
        if (sample := self.frames.get(frame)) is None:
            return Boxes.of([], [], ())
        if sample.size in {UNKNOWN_SIZE, size}:
            return sample.boxes
        if sample.size != _FRACTIONS and abs(size[0] * sample.size[1] / (size[1] * sample.size[0]) - 1) > 0.02:
            return Failure(sample.name, "it is {}×{} pixels, but its boxes are for {}×{}".format(*size, *sample.size))
        return sample.boxes.rescaled(sample.size, size)


def _looked_at(boxed: list[int], frames: int) -> list[int]:
    """The frames that a tool must have seen. One with boxes on every sixth frame says nothing of the other five."""
    gaps = np.diff(boxed)
    if not len(gaps) or (shortest := _shortest_regular(gaps)) == 1:
        return list(range(frames))
    step = gaps[(gaps >= shortest) & (gaps <= shortest + 1)].mean()
    numbers = [np.arange(boxed[0], -0.5, -step), np.arange(boxed[-1], frames - 0.5, step)]
    for start, gap in zip(boxed, gaps.tolist(), strict=False):
        numbers.append(np.linspace(start, start + gap, max(round(gap / step), 1), endpoint=False))
    return np.unique(np.concatenate(numbers).round().astype(int)).tolist()


def _shortest_regular(gaps: NDArray[np.int64]) -> int:
    """Seasight's own peak frames each cut one of the usual gaps in two. Those few parts are no sign of the step."""
    usual = int(np.bincount(gaps).argmax())
    is_usual, is_part = np.abs(gaps - usual) <= 1, gaps < usual - 1
    is_finer_step = gaps.min() > 1 and not (gaps % gaps.min()).any()
    if usual >= _LEAST_STEP and is_usual.sum() > is_part.sum() and not is_finer_step:
        return usual - 1 if (gaps == usual - 1).sum() > (gaps == usual + 1).sum() else usual
    return int(gaps.min())


def _dataset(path: Path) -> Dataset:
    if path.suffix.lower() in {*_TABLES, ".txt"} and path.is_file():
        return _from_table(path)
    if path.is_dir() and not files_under(path, {*IMAGE_SUFFIXES, ".yaml", ".xml"}):
        if tables := files_under(path, _TABLES):
            return _together([(_from_table(file), file.parent) for file in tables], path)
        return _from_yolo(path)
    return read_dataset(path)


def _from_table(file: Path) -> Dataset:
    if file.suffix.lower() != ".json" or not (results := coco.read_results(file)):
        return read_file(file, Reading(file.parent, search=False))
    pairs = zip(results.images, results.boxes, strict=True)
    samples = tuple(Sample(name or number, file, UNKNOWN_SIZE, boxes) for (number, name), boxes in pairs)
    return Dataset(samples[0].boxes.classes if samples else (), samples)


def _together(parts: Sequence[tuple[Dataset, Path]], root: Path) -> Dataset:
    """A file in a folder of its own names footage in a folder like that."""
    classes = tuple(dict.fromkeys(name for part, _ in parts for name in part.classes))
    samples = []
    for part, folder in parts:
        for sample in part.samples:
            name = relative_name(folder / sample.name, root)
            samples.append(replace(sample, name=name, boxes=sample.boxes.with_classes(classes)))
    return Dataset(classes, tuple(samples), tuple(failure for part, _ in parts for failure in part.failures))


def _from_yolo(folder: Path) -> Dataset:
    listed = folder / "classes.txt"
    if not listed.is_file():
        raise SeasightError(f"{folder} holds no boxes that Seasight can read. YOLO's files need a classes.txt there.")
    classes = tuple(read_lines(listed))
    samples = []
    for file in files_under(folder, {".txt"}):
        if file != listed:
            name = relative_name(file.with_suffix(".jpg"), folder).removeprefix("labels/")
            samples.append(Sample(name, file, _FRACTIONS, read_boxes(file, _FRACTIONS, classes, scored=True)))
    return Dataset(classes, tuple(samples))
