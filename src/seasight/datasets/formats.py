"""Recognising the formats in a file or folder."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from seasight.boxes import Boxes
from seasight.datasets import biigle, coco, masks, table, viame, voc, yolo
from seasight.datasets.archives import unpack
from seasight.datasets.dataset import Dataset, Sample, split_of
from seasight.datasets.reading import Options, Reading
from seasight.errors import Failure, SeasightError, UnreadableError, log
from seasight.files import PathLike, existing, files_under, is_hidden, relative_name
from seasight.media import IMAGE_SUFFIXES, MEDIA_SUFFIXES, image_size


class Format(Protocol):
    """A module that reads annotation files."""

    SUFFIXES: set[str]

    def recognises(self, file: Path) -> bool: ...

    def read(self, files: Sequence[Path], reading: Reading) -> Iterator[Dataset]: ...


# Where a folder describes its images in two formats, the earlier one is read.
_FORMATS: dict[str, Format] = {"YOLO": yolo, "COCO": coco, "VOC": voc, "BIIGLE": biigle, "CSV": table, "VIAME": viame}
_LIST_ONLY_BOXES = (voc, biigle, table, viame)
_ANNOTATION_SUFFIXES = {suffix for module in _FORMATS.values() for suffix in module.SUFFIXES}
_ANNOTATION_FOLDER = re.compile(r"annot|(?<![a-z])anns?\b|label|^box$", re.IGNORECASE)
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
        root = path if files_under(path, IMAGE_SUFFIXES) else root
    elif _ANNOTATION_FOLDER.search(root.name) and not files_under(root, IMAGE_SUFFIXES, locked=[]):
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
    if len(fitting) == 1 or (fitting := [module for module in fitting if module.recognises(file)]):
        return fitting[0]
    raise _unknown(file) if file.stat().st_size else UnreadableError(file, "it is empty")


def _unknown(data: PathLike) -> SeasightError:
    return SeasightError(
        f"{data} is not a data set that Seasight knows. It reads YOLO, COCO, Pascal VOC, VIAME and BIIGLE "
        "annotations, masks/ beside images/, and a CSV file with file, x1, y1, x2, y2 and class."
    )


def _parts(folder: Path, reading: Reading) -> Iterator[tuple[Format | None, Dataset]]:
    """The data sets in a folder and below it, such as one for each site. No image is read in two formats."""
    everything = files_under(folder, IMAGE_SUFFIXES | _ANNOTATION_SUFFIXES)
    images = [file for file in everything if file.suffix.lower() in IMAGE_SUFFIXES]
    files = [
        file
        for file in everything
        if file.suffix.lower() in _ANNOTATION_SUFFIXES and file.parent.name not in _RUOD_SUBSETS
    ]
    if own := [
        file
        for file in files
        if file.parent == folder and file.suffix.lower() in yolo.SUFFIXES and yolo.recognises(file)
    ]:
        if len(own) > 1:
            raise SeasightError(f"{folder} holds {' and '.join(file.name for file in own)}. Name the one to use.")
        yield yolo, read_file(own[0], reading)
        return
    covered: set[Path] = set()

    def fresh(name: str, module: Format | None, parts: Sequence[Dataset]) -> Iterator[tuple[Format | None, Dataset]]:
        before = set(covered)
        for part in parts:
            if any(sample.path in before for sample in part.samples):
                log.warning("Annotations in %s form were passed over: another format covers their images.", name)
            else:
                covered.update(sample.path for sample in part.samples)
                covered.update(reading.root / failure.file for failure in part.failures)
                yield module, part

    for name, module in _FORMATS.items():
        if not (images and covered.issuperset(images)):
            found = [file for file in files if file.suffix.lower() in module.SUFFIXES and module.recognises(file)]
            taken = set(found)
            files = [file for file in files if file not in taken]
            yield from fresh(name, module, _annotations(name, list(module.read(found, reading))))
    pairs = [pair for pair in masks.find(images) if pair[0].is_relative_to(folder) and pair[0] != folder]
    annotated = {parent for path in covered for parent in path.parents}
    yield from fresh("mask", None, list(masks.read([pair for pair in pairs if pair[0] not in annotated], reading)))
    if bare := yolo.read_bare(folder, [image for image in images if image not in covered]):
        yield from fresh("YOLO", None, [bare])


def _annotations(name: str, parts: list[Dataset]) -> list[Dataset]:
    """Without the detections that lie in a folder. VIAME's and VOC's own annotations may carry scores too."""
    parts = [part for part in parts if part.samples or part.failures]
    certain = {sample.path for part in parts if not part.scored for sample in part.samples}
    kept = [
        p for p in parts if not p.scored or (name in {"VIAME", "VOC"} and certain.isdisjoint(s.path for s in p.samples))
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
    folders = sorted(filter(Path.is_dir, {sample.path.parent for part in parts for sample in part.samples}))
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
