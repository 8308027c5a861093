"""The frames that people have checked, as a data set. Copies are kept in `checked/`, since cards get erased."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import PurePosixPath

import numpy as np

from seasight.boxes import MODEL, Boxes
from seasight.counting.limits import Limits
from seasight.datasets import Dataset, Sample
from seasight.datasets.splitting import class_strata, deal
from seasight.errors import Failure, SeasightError, UnreadableError, log, some
from seasight.media import image_size
from seasight.outputs import OutputFolder
from seasight.parallel import thread_map
from seasight.surveys.exports.pictures import Pictures
from seasight.surveys.exports.to_annotate import save_frame
from seasight.surveys.intake.facts import read_facts
from seasight.surveys.intake.sheet import Facts
from seasight.surveys.record import Record, history
from seasight.surveys.record.locks import sole_writer
from seasight.surveys.record.rows import Edit, Footage
from seasight.surveys.record.view import Group, View, footage_of
from seasight.surveys.tables.findings import Findings

FOLDER = "checked"
_VALIDATION = 0.2


def copy_checked(groups: Sequence[Group], pictures: Pictures, folder: OutputFolder) -> None:
    """Copy the checked frames that are at hand and have no copy yet."""

    @cache
    def times_of(footage: int) -> list[float]:
        from seasight.media.video import frame_times  # PyAV is slow to load

        return frame_times(file) if (file := pictures.file(footage)) else []

    jobs = []
    for footage, edit in (pair for group in groups for pair in _checks(group)):
        frame = edit.frame or 0
        name = f"{FOLDER}/{_name(footage, edit)}"
        if (folder / name).exists():
            continue
        sql = "SELECT time FROM frames WHERE analysis = ? AND frame = ?"
        time = pictures.record.value(sql, footage.analysis, frame) if footage.is_video else None
        if footage.is_video and time is None:
            time = next(iter(times_of(footage.id)[frame:]), edit.time)
        if source := pictures.original(footage.id, frame, time):
            jobs.append((source, name))
    if jobs:
        folder.mark_pictures(FOLDER)
    list(thread_map(lambda job: save_frame(job[0], folder, job[1]), jobs))


def checked_dataset(record: Record, seed: int | None = None) -> Dataset:
    """Each checked frame as an image, with its boxes as they stand.

    Args:
        seed: Hold out whole deployments for validation, if there are several, and choose them by this.
    """
    view = View.of(record)
    folder = OutputFolder(record.folder, used_before=True)
    groups = view.groups()
    with sole_writer(record.folder):
        copy_checked(groups, Pictures(record, footage_of(groups), {}), folder)
    root = view.record.folder / FOLDER
    classes = _classes(view, groups)
    samples = list[Sample | Failure]()
    facts = read_facts(record)
    dives = dict[str, str]()
    for group in groups:
        if not (checks := _checks(group)):
            continue
        found = Findings.read(view, group)
        rows = {place: row for row, place in enumerate(found.frames["footage", "frame"].rows())}
        for footage, edit in checks:
            name = _name(footage, edit)
            row = rows.get((footage.id, edit.frame))
            if not all(
                Limits.read(**edit.cells or {}).has_class(name) for name in classes if name in view.model.classes
            ):
                continue  # the person was not asked for all of these classes
            dives[name] = group.deployment.name if group.deployment else _dive(footage, facts.get(footage.id, {}))
            boxes = _as_drawn(view, edit) if row is None else found.boxes_in(row)
            boxes = boxes[boxes.source != MODEL].with_classes(classes)
            file = folder / f"{FOLDER}/{name}"
            try:
                samples.append(Sample(name, file, image_size(file), Boxes.of(boxes.xyxy, boxes.class_id, classes)))
            except UnreadableError:
                samples.append(Failure(name, f"its footage is not at {footage.path}; plug in its drive"))
    if not samples:
        raise SeasightError(
            f"No frame of the survey in {view.record.folder} has been checked, so it is no data set yet."
        )
    dataset = Dataset.collect(classes, samples, root)
    return dataset if seed is None else _split_by_dive(dataset, dives, seed)


def _dive(footage: Footage, facts: Facts) -> str:
    """What a still shares with those that must stay on its side of a split."""
    return facts.get("deployment") or facts.get("site") or f"folder {footage.folder}"


def _split_by_dive(dataset: Dataset, dives: Mapping[str, str], seed: int) -> Dataset:
    with_boxes = sorted({dives[sample.name] for sample in dataset.samples if len(sample.boxes)})
    if len(with_boxes) < 2:
        return dataset
    dealt = [sample for sample in dataset.samples if dives[sample.name] in with_boxes]
    family = np.array([with_boxes.index(dives[sample.name]) for sample in dealt])
    is_held = deal(family, class_strata(dealt), (1 - _VALIDATION, _VALIDATION), seed) == 1
    held = {with_boxes[number] for number in family[is_held].tolist()}
    log.info("These are kept for validation, and not learnt from: %s.", some(sorted(held)))
    samples = (replace(sample, split="val" if dives[sample.name] in held else "train") for sample in dataset.samples)
    return replace(dataset, samples=tuple(samples))


def _classes(view: View, groups: Sequence[Group]) -> tuple[str, ...]:
    """The survey's classes, without those of the model that were left out whenever a frame was checked."""
    limits = {Limits.read(**edit.cells or {}) for group in groups for _, edit in _checks(group)}
    unasked = [name for name in view.model.classes if not any(own.has_class(name) for own in limits)]
    return tuple(name for name in view.classes() if name not in unasked)


def _checks(group: Group) -> list[tuple[Footage, Edit]]:
    """The latest check of each frame."""
    checks = []
    for part in group.parts:
        latest = {edit.frame or 0: edit for edit in part.edits if edit.action == history.CHECK}
        checks += [(part.footage, latest[frame]) for frame in sorted(latest)]
    return checks


def _name(footage: Footage, edit: Edit) -> str:
    if footage.is_video:
        return f"{footage.name}/{PurePosixPath(footage.name).stem[:60]}-{edit.frame:06}.jpg"
    return footage.name if footage.path or not footage.digest else f"{footage.name}.png"


def _as_drawn(view: View, edit: Edit) -> Boxes:
    """The boxes of a frame that now lies outside its deployment's start and end."""
    drawn = history.boxes_by_edit(view.record, [edit.footage or 0]).get(edit.id, [])
    names = tuple(history.merged(box.name, edit.id, history.merges(view.record)) for box in drawn)
    return Boxes.of([box.corners for box in drawn], range(len(drawn)), names)
