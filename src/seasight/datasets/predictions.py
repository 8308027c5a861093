"""Any detector's predictions, joined to a data set's images and classes."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from seasight.boxes import Boxes
from seasight.datasets import coco
from seasight.datasets.dataset import Dataset, Sample
from seasight.datasets.formats import read_file
from seasight.datasets.frames import on_frames
from seasight.datasets.names import join_names
from seasight.datasets.reading import Reading
from seasight.datasets.writing import require_sizes
from seasight.datasets.yolo_labels import read_boxes
from seasight.errors import SeasightError
from seasight.files import files_under, read_lines, relative_name


@dataclass(frozen=True, eq=False)
class Predictions:
    """Boxes by the name of the data set's image, in its classes, and notes on those that found no place."""

    boxes: dict[str, Boxes]
    notes: list[str]


def read_predictions(path: Path, truth: Dataset) -> Predictions:
    """Read COCO results, a COCO file with scores, Seasight's or VIAME's CSV, or a folder of YOLO prediction files."""
    if path.is_dir():
        return _from_yolo(path, truth)
    if path.suffix.lower() == ".json" and (results := coco.read_results(path)):
        return _from_results(results, truth, path)
    found = read_file(path, Reading(path.parent, search=False))
    return by_name(_on_pictures(found.samples, truth, path), truth, str(path))


def _on_pictures(samples: Sequence[Sample], truth: Dataset, file: Path) -> dict[str, Boxes]:
    """Boxes by name, with a video's on the data set's frames of it. Those on frames without annotations are dropped."""
    annotated, given = defaultdict[str, list[Sample]](list), defaultdict[str, list[Sample]](list)
    for sample in (sample for sample in truth.samples if not sample.is_still):
        annotated[sample.name.rpartition("/")[0]].append(sample)
    for sample in samples:
        given[sample.name].append(sample)
    videos = list(annotated)
    boxes = dict[str, Boxes]()
    fits = {file.stem: [0]} if len(videos) == 1 and list(given) == [file.stem] else join_names(given, videos)
    for name, own in given.items():
        if len(fits[name]) == 1:
            boxes |= on_frames(own, annotated[videos[fits[name][0]]], file)
        else:
            boxes[name] = Boxes.joined([sample.boxes for sample in own])
    return boxes


def by_name(boxes: Mapping[str, Boxes], truth: Dataset, source: str) -> Predictions:
    """Join by file name and class name."""
    classes = next(iter(boxes.values())).classes if boxes else ()
    positions = _images_named(list(boxes), truth, source)
    class_of = _classes_named(classes, truth)
    _refuse_other_names(class_of, truth, source)
    return _joined(list(boxes.items()), positions, class_of, truth, source)


def _refuse_other_names(class_of: Mapping[str, int | None], truth: Dataset, source: str) -> None:
    """If each side has a class that the other lacks, they may be one animal, which would then score 0."""
    annotated = {position for sample in truth.samples for position in set(sample.boxes.class_id.tolist())}
    lacking = [truth.classes[position] for position in sorted(annotated - set(class_of.values()))]
    unknown = [name for name, position in class_of.items() if position is None]
    if lacking and unknown and len(unknown) < len(class_of):
        raise SeasightError(
            f"{source} has {', '.join(unknown[:8])}, which the data set lacks, and the data set has "
            f"{', '.join(lacking[:8])}, which it lacks. Give one animal one name, as by `seasight convert DATA "
            f'new.json --to coco --rename "{lacking[0]}={unknown[0]}"`, or leave classes out with its --classes.'
        )


def _classes_named(names: Sequence[str], truth: Dataset) -> dict[str, int | None]:
    """The position of each class in the data set's, in any letter case if none is spelled alike."""
    exact = {name: i for i, name in enumerate(truth.classes)}
    loose = {name.casefold(): i for name, i in exact.items()}
    return {name: exact.get(name, loose.get(name.casefold())) for name in names}


def _images_named(names: Sequence[str], truth: Dataset, source: str) -> list[int | None]:
    """The sample that each name means. Of namesakes in several splits, that is the one in the first split listed."""
    fits = join_names(names, [sample.name for sample in truth.samples])
    positions: list[int | None] = []
    for name in names:
        rivals = [p for p in fits[name] if truth.samples[p].split == truth.samples[min(fits[name])].split]
        if len(rivals) > 1:
            first, second = (truth.samples[p].name for p in rivals[:2])
            raise SeasightError(f"{source} names {name}, which could be {first} or {second}. Add the folder.")
        positions.append(rivals[0] if rivals else None)
    return positions


def _from_results(results: coco.Results, truth: Dataset, file: Path) -> Predictions:
    """Ids are the ground truth's if it has any that fit; else they are file names without their ending."""
    by_id: dict[str | None, int] = {}
    for position, sample in enumerate(truth.samples):
        by_id.setdefault(sample.id, position)
    named = any(name for _, name in results.images)
    if not named and any(image_id in by_id for image_id, _ in results.images):
        positions = [by_id.get(image_id) for image_id, _ in results.images]
    else:
        # Ultralytics turns 0001.jpg into id 1.
        stems = {str(int(stem)): stem for s in truth.samples[::-1] if (stem := Path(s.name).stem).isdecimal()}
        positions = _images_named(
            [name or stems.get(image_id, image_id) for image_id, name in results.images], truth, str(file)
        )
    ids = results.boxes[0].classes if results.boxes else ()
    class_of = truth.class_ids or _numbered_classes(ids, truth.classes, named, file)
    _refuse_shifted(ids, class_of, file)
    items = [(name or image_id, boxes) for (image_id, name), boxes in zip(results.images, results.boxes, strict=True)]
    return _joined(items, positions, {key: class_of.get(key) for key in ids}, truth, str(file))


def _refuse_shifted(ids: Sequence[str], known: Collection[str], file: Path) -> None:
    """Ids that count from 1 against a ground truth that counts from 0 would mostly fit, each to the wrong class."""
    if len(ids) > 1 and not set(ids) <= set(known) and all(key.isdecimal() for key in ids):
        for shift in (-1, 1):
            if all(str(int(key) + shift) in known for key in ids):
                raise SeasightError(
                    f"The category ids in {file} seem to be one too {'high' if shift < 0 else 'low'} for the data set. "
                    "Correct them, or add 'images' and 'categories' lists, so that names can be joined."
                )


def _numbered_classes(
    ids: Sequence[str], classes: tuple[str, ...], from_ultralytics: bool, file: Path
) -> dict[str, int]:
    """Category ids for a data set that has none: positions in its list of classes, from 0 or from 1."""
    from_zero = "0" in ids
    from_one = str(len(classes)) in ids or from_ultralytics
    if any(key.isdecimal() for key in ids) and not (from_zero or from_one):
        raise SeasightError(
            f"The category ids in {file} could count the classes from 0 or from 1. "
            "Add a 'categories' list, or convert the data set to COCO and use its ids."
        )
    return {str(i + (not from_zero)): i for i in range(len(classes))} | {
        name: i for i, name in enumerate(classes) if not name.isdecimal()
    }


def _from_yolo(folder: Path, truth: Dataset) -> Predictions:
    files = [file for file in files_under(folder, {".txt"}) if file.name != "classes.txt"]
    if not files:
        raise SeasightError(f"{folder} holds no YOLO prediction files. Name their folder, or a .json or .csv file.")
    require_sizes(truth, "Reading YOLO predictions")
    names = [relative_name(file.with_suffix(".jpg"), folder).removeprefix("labels/") for file in files]
    positions = _images_named(names, truth, str(folder))
    listed = folder / "classes.txt"
    classes = tuple(read_lines(listed)) if listed.is_file() else truth.classes
    items = [
        (file.name, read_boxes(file, (1, 1) if p is None else truth.samples[p].size, classes, scored=True))
        for file, p in zip(files, positions, strict=True)
    ]
    class_of = _classes_named(classes, truth)
    _refuse_other_names(class_of, truth, str(folder))
    return _joined(items, positions, class_of, truth, str(folder))


def _joined(
    items: Sequence[tuple[str, Boxes]],
    positions: Sequence[int | None],
    class_of: Mapping[str, int | None],
    truth: Dataset,
    source: str,
) -> Predictions:
    new_class = np.array([-1 if position is None else position for position in class_of.values()], np.int64)
    placed: dict[str, Boxes] = {}
    lost_images: Counter[str] = Counter()
    lost_classes: Counter[str] = Counter()
    for (name, boxes), position in zip(items, positions, strict=True):
        if position is None:
            lost_images[name] += len(boxes)
            continue
        if not (known := new_class[boxes.class_id] >= 0).all():
            lost_classes.update(boxes[~known].class_name)
            boxes = boxes[known]
        boxes = replace(boxes, class_id=new_class[boxes.class_id], classes=truth.classes)
        image = truth.samples[position].name
        placed[image] = Boxes.joined([placed[image], boxes]) if image in placed else boxes
    notes = []
    for lost, kind, example in (
        (+lost_images, "images", truth.samples[0].name),
        (lost_classes, "classes", ", ".join(truth.classes[:8])),
    ):
        listed = ", ".join(list(lost)[:5]) + (f" and {len(lost) - 5:,} more" if len(lost) > 5 else "")
        if lost and not any(map(len, placed.values())):
            raise SeasightError(
                f"No prediction of {source} fits the data set. Its {kind} are {listed}, and the data set has {example}."
            )
        if lost:
            notes.append(
                f"{lost.total():,} predictions of {Path(source).name} were left out, "
                f"because the data set lacks their {kind}: {listed}."
            )
    return Predictions(placed, notes)
