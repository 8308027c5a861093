"""Recognising the formats in a file or folder."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

import numpy as np

from seasight.boxes import Boxes, iou
from seasight.datasets import biigle, coco, cvat, dive, label_studio, labelme, masks, table, viame, voc, yolo
from seasight.datasets.archives import unpack
from seasight.datasets.dataset import Dataset, Sample, split_of
from seasight.datasets.reading import Options, Reading, is_drawn_copy
from seasight.errors import Failure, SeasightError, UnreadableError, log, some
from seasight.files import PathLike, existing, files_under, is_hidden, relative_name
from seasight.media import IMAGE_SUFFIXES, MEDIA_SUFFIXES, image_size


class Format(Protocol):
    """A module that reads annotation files."""

    SUFFIXES: set[str]

    def recognises(self, file: Path) -> bool: ...

    def read(self, files: Sequence[Path], reading: Reading) -> Iterator[Dataset]: ...


# Where a folder describes its images in two formats, the earlier one is read.
_FORMATS: dict[str, Format] = {
    "YOLO": yolo,
    "Label Studio": label_studio,  # before COCO, some of whose keys it may have
    "COCO": coco,
    "CVAT": cvat,
    "VOC": voc,
    "LabelMe": labelme,
    "BIIGLE": biigle,
    "CSV": table,
    "VIAME": viame,
    "DIVE": dive,
}
_USUAL: dict[str, Format] = {".json": coco, ".xml": voc, ".yaml": yolo, ".yml": yolo}  # they say what is wrong
_LIST_ONLY_BOXES = (voc, labelme, biigle, table, viame, dive)
_ANNOTATION_SUFFIXES = {suffix for module in _FORMATS.values() for suffix in module.SUFFIXES}
_ANNOTATION_FOLDER = re.compile(r"annot|(?<![a-z])anns?\b|label|^box$", re.IGNORECASE)
_SAME_BOX = 0.8  # IoU
_RUOD_SUBSETS = {"Environmet_ANN", "Environment_ANN"}  # RUOD's extra test sets, spelled as published


def read_dataset(path: Path, options: Options | None = None) -> Dataset:
    """Read a data set from its folder, its annotation file or a ZIP file. The format is recognised."""
    options = options or Options()
    if options.voc_origin not in {0, 1} or (options.point_size is not None and not options.point_size > 0):
        raise SeasightError("--voc-origin is 0 or 1, and --point-size is above 0.")
    if (dataset := recognise(existing(path), options)) is None:
        raise _unknown(path)
    return dataset


def recognise(path: Path, options: Options) -> Dataset | None:
    """The data set at `path`, or None if there are no annotations in a known format."""
    root = path if path.is_dir() else path.parent
    if path.is_file() and path.suffix.lower() == ".zip":
        path = unpack(path)
        root = path if files_under(path, MEDIA_SUFFIXES) else root
    elif _ANNOTATION_FOLDER.search(root.name) and not files_under(root, MEDIA_SUFFIXES, locked=[]):
        root = root.parent
    reading = Reading(options.images or root, options)
    if path.is_dir():
        parts = list(_parts(path, reading))
    else:
        footage = path.suffix.lower() in MEDIA_SUFFIXES
        parts = [] if footage else [(_format_of(path), read_file(path, reading))]
    if not parts:
        return None
    if not any(part.samples or part.failures for _, part in parts):
        raise UnreadableError(path, "it lists no images or boxes")
    dataset = Dataset.merged([part for _, part in parts])
    dataset = _with_unlisted(dataset, [part for module, part in parts if module in _LIST_ONLY_BOXES], options)
    dataset.log_losses()
    return dataset


def read_file(file: Path, reading: Reading) -> Dataset:
    """Read one annotation file."""
    return next(_format_of(file).read([file], reading))


def _format_of(file: Path) -> Format:
    fitting = [module for module in _FORMATS.values() if file.suffix.lower() in module.SUFFIXES] or [
        biigle,
        table,
        viame,
    ]
    if module := next((module for module in fitting if module.recognises(file)), _USUAL.get(file.suffix.lower())):
        return module
    raise _unknown(file) if file.stat().st_size else UnreadableError(file, "it is empty")


def _unknown(data: PathLike) -> SeasightError:
    return SeasightError(
        f"{data} is not a data set that Seasight knows. It reads YOLO, COCO, Pascal VOC, CVAT, LabelMe, Label Studio, "
        "VIAME, DIVE and BIIGLE annotations, masks/ beside images/, and a CSV file with file, x1, y1, x2, y2 and class."
    )


def _parts(folder: Path, reading: Reading) -> Iterator[tuple[Format | None, Dataset]]:
    """The data sets in a folder and below it, such as one for each site. No image is read in two formats."""
    everything = files_under(folder, IMAGE_SUFFIXES | _ANNOTATION_SUFFIXES)
    images = [file for file in everything if file.suffix.lower() in IMAGE_SUFFIXES and not is_drawn_copy(file)]
    files = [
        file
        for file in everything
        if file.suffix.lower() in _ANNOTATION_SUFFIXES and file.parent.name not in _RUOD_SUBSETS
    ]
    own = [f for f in files if f.parent == folder and f.suffix.lower() in yolo.SUFFIXES and yolo.recognises(f)]
    if len(own) > 1:
        raise SeasightError(f"{folder} holds {' and '.join(file.name for file in own)}. Name the one to use.")
    covered = _Covered(reading.root)
    for name, module in _FORMATS.items():
        found = [file for file in files if file.suffix.lower() in module.SUFFIXES and module.recognises(file)]
        taken = set(found)
        files = [file for file in files if file not in taken]
        if covered.formats and (own or (images and covered.formats.keys() >= set(images))):
            with suppress(SeasightError):  # these are read only to be compared
                covered.fresh(name, [part for part in module.read(found, reading) if not part.scored])
        else:
            parts = _annotations(name, list(module.read(own or found, reading)))
            yield from ((module, part) for part in covered.fresh(name, parts))
    if own:
        return
    pairs = [pair for pair in masks.find(images) if pair[0].is_relative_to(folder) and pair[0] != folder]
    annotated = {parent for path in covered.formats for parent in path.parents}
    with_masks = list(masks.read([pair for pair in pairs if pair[0] not in annotated], reading))
    yield from ((None, part) for part in covered.fresh("mask", with_masks))
    elsewhere = [image for image in images if covered.formats.get(image, "YOLO") not in {"YOLO", "mask"}]
    if bare := yolo.read_bare(folder, [image for image in images if image not in covered.formats]):
        yield from ((None, part) for part in covered.fresh("YOLO", [bare]))
    with suppress(SeasightError):
        covered.fresh("YOLO", list(filter(None, [yolo.read_bare(folder, elsewhere)])))


@dataclass(eq=False)
class _Covered:
    """The format in which each image has been read so far, and its samples."""

    root: Path
    formats: dict[Path, str] = field(default_factory=dict)
    samples: dict[tuple[Path, int | None], Sample] = field(default_factory=dict)

    def fresh(self, name: str, parts: Sequence[Dataset]) -> list[Dataset]:
        """Those whose images no earlier format has covered. Of the rest, it says how they differ from what was read."""
        kept = [part for part in parts if not any(sample.path in self.formats for sample in part.samples)]
        passed_over = set(parts) - set(kept)
        if again := [sample for part in parts if part in passed_over for sample in part.samples]:
            first = next(self.formats[sample.path] for sample in again if sample.path in self.formats)
            differing = [sample.name for sample in again if not self._agrees(sample)]
            verdict = (
                f"They differ on {some(differing)}. Name a file or folder to choose" if differing else "They agree"
            )
            log.warning("The %s annotations were read, and those in %s form passed over. %s.", first, name, verdict)
        for part in kept:
            self.formats |= {self.root / failure.file: name for failure in part.failures}
            self.formats |= {sample.path: name for sample in part.samples}
            self.samples |= {(sample.path, sample.frame): sample for sample in part.samples}
        return kept

    def _agrees(self, sample: Sample) -> bool:
        """Tools round differently, and YOLO's classes may have no names."""
        other = self.samples.get((sample.path, sample.frame))
        if other is None or len(other.boxes) != len(sample.boxes):
            return False
        alike = iou(sample.boxes, other.boxes) > _SAME_BOX
        if set(sample.boxes.classes) & set(other.boxes.classes):
            alike &= np.equal.outer(np.array(sample.boxes.class_name, str), np.array(other.boxes.class_name, str))
        return bool(alike.any(axis=1).all())


def _annotations(name: str, parts: list[Dataset]) -> list[Dataset]:
    """Without the detections that lie in a folder. Some tools keep the scores of boxes that a person accepted."""
    parts = [part for part in parts if part.samples or part.failures]
    certain = {sample.path for part in parts if not part.scored for sample in part.samples}
    kept = [
        p
        for p in parts
        if not p.scored
        or (name in {"VIAME", "DIVE", "VOC", "LabelMe"} and certain.isdisjoint(s.path for s in p.samples))
    ]
    if len(kept) < len(parts):
        log.warning("%s files with scores were taken for detections, and passed over. Name one to read it.", name)
    return kept


def _with_unlisted(dataset: Dataset, parts: list[Dataset], options: Options) -> Dataset:
    """Deal with the images beside those of formats that cannot tell an empty image from one not yet annotated."""
    root = dataset.root
    assert root is not None
    known = {sample.path for sample in dataset.samples} | {root / failure.file for failure in dataset.failures}
    failed = {Path(failure.file).stem for failure in dataset.failures}
    stills = (sample for part in parts for sample in part.samples if sample.is_still)
    folders = sorted(filter(Path.is_dir, {sample.path.parent for sample in stills}))
    files = (file for folder in folders for file in sorted(folder.iterdir()) if file.suffix.lower() in IMAGE_SUFFIXES)
    unlisted = [file for file in files if file not in known and file.stem not in failed and not is_hidden(file.name)]
    if unlisted and not options.unlisted_empty:
        log.warning(
            "%d images, such as %s, have no annotations and are left out. If they were checked and show nothing, "
            "convert with --unlisted-empty.",
            len(unlisted),
            unlisted[0].name,
        )
        return dataset
    samples, failures = list(dataset.samples), list(dataset.failures)
    for file in unlisted:
        name = relative_name(file, root)
        try:
            samples.append(
                Sample(name, file, image_size(file), Boxes.of([], [], dataset.classes), split_of(name, root))
            )
        except UnreadableError as error:
            failures.append(Failure(name, error.reason))
    return replace(dataset, samples=tuple(samples), failures=tuple(failures))
