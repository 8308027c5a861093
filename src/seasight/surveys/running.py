"""Computing the results that a survey lacks, for the footage that is plugged in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import polars as pl

from seasight.boxes import FAINT
from seasight.counting.gaps import Scan
from seasight.datasets import Sample
from seasight.errors import SeasightError, UnreadableError, log, needs_extra, some
from seasight.media import Source
from seasight.media.batch import progress
from seasight.media.deployments import Chapter
from seasight.naming.crops import Chooser
from seasight.surveys.intake.imported import BoxFile, GivenBoxes
from seasight.surveys.intake.models import Network
from seasight.surveys.observing import Event, Fault, Job, Observation, observe
from seasight.surveys.plan import Need, Plan
from seasight.surveys.record import Record, results
from seasight.surveys.record.locating import locate
from seasight.surveys.record.rows import Footage, Model
from seasight.surveys.record.settings import Settings
from seasight.surveys.storing import store_events

Work = list[tuple[Need, Source]]


def work_to_do(record: Record, settings: Settings, given: Mapping[int, Source]) -> Work:
    """The files that lack results and are at hand. One that could not be read is tried again if it is `given`."""
    work = []
    for need in Plan.of(record, settings, record.read(Footage)).needs:
        file = need.footage
        if need.is_met or need.model is None:
            continue
        if file.id in given:
            work.append((need, replace(given[file.id], name=file.name)))
        elif (need.would_be_lost or not need.has_faults) and (path := locate(file, record.folder)):
            work.append((need, Source(file.name, path)))
    return sorted(work, key=lambda pair: pair[0].footage.is_video)


def run(record: Record, work: Work, network: Network | None, ray: str | None) -> None:
    """Do the work, with a detector or without."""
    if begun := [source.name for need, source in work if need.analysis and need.analysis.frames]:
        log.info("Going on from where an earlier run stopped, in %s.", some(begun))
    with record.writing():
        for need, _ in work:
            need.analysis = need.analysis or record.add(need.new_analysis())
            record.query("DELETE FROM faults WHERE analysis = ? AND NOT lasting", need.analysis.id)
    jobs = [_job(record, need, source) for need, source in work]
    left = sum(job.footage.frames if isinstance(job.footage, Chapter) else 1 for job in jobs)
    left -= sum(need.analysis.frames for need, _ in work if need.analysis)
    if network is None:
        events = _with_given_boxes(record, work, jobs)
    elif ray:
        with needs_extra("ray", "--ray"):
            from seasight.surveys.cluster import observe_on_cluster
        events = observe_on_cluster(jobs, network.settings.model, network.detector, ray)
    else:
        events = observe(jobs, network.detector)
    store_events(record, _counted(events, left), network.detector.manifest if network else None)


def _job(record: Record, need: Need, source: Source) -> Job:
    assert need.analysis
    file, scan = need.footage, None
    footage = Chapter(source, 0, file.seconds, file.rate, need.sampling) if file.is_video else source
    if need.analysis.by_default:
        (model,) = record.read(Model, "id = ?", need.model)
        # At the model's own threshold, so that the same frames serve for any other.
        scan = Scan(max(model.conf, FAINT), model.uncountable)
    job = Job(need.analysis.id, footage, Chooser(need.conf, need.is_tracked), need.analysis.reached, scan=scan)
    if need.is_tracked and need.analysis.frames:
        _catch_up(record, job)
    return job


def _catch_up(record: Record, job: Job) -> None:
    """Show a job the frames of a stopped run, so that it goes on to choose what an unbroken run would."""
    sql = "SELECT analysis, frame, time, width, height FROM frames WHERE analysis = ? AND regular ORDER BY frame"
    rows = record.query(sql, job.analysis)
    table = results.read_boxes(record, pl.DataFrame([row[:2] for row in rows], ["analysis", "frame"], orient="row"), 0)
    boxes = results.as_boxes(table.with_columns(track="given_track"), tuple(table["class"].unique()))
    for (_, frame, time, width, height), own in zip(rows, boxes.grouped(table["row"], len(rows)), strict=True):
        job.chooser(own, (width, height), time)
        if job.scan:
            job.scan.add(frame, time, own)


def _with_given_boxes(record: Record, work: Work, jobs: Sequence[Job]) -> Iterator[Event]:
    """`observe` with each file's own file of boxes, or with none."""
    by_model = defaultdict(list)
    for (need, _), job in zip(work, jobs, strict=True):
        by_model[need.model].append((need.footage, job))
    for model in record.read(Model, "id IN (SELECT value FROM json_each(?))", list(by_model)):
        if model.path is None:
            yield from observe([job for _, job in by_model[model.id]], None)
            continue
        if not Path(model.path).exists() or (boxes := BoxFile.read(Path(model.path))).digest != model.digest:
            raise SeasightError(f"{model.path} has been moved or changed. Give it again as --boxes, with its footage.")
        names = boxes.names_of(record.read(Footage, "imported = ? AND NOT forgotten", model.id))
        own = {file.id: boxes.boxes_of(written, model) for file, written in names.items()}
        faults = list[Fault]()
        yield from observe(_with_boxes(by_model[model.id], boxes, own, faults), None)
        yield from faults


def _with_boxes(
    jobs: Iterable[tuple[Footage, Job]], boxes: BoxFile, own: Mapping[int, Sequence[Sample]], faults: list[Fault]
) -> Iterator[Job]:
    """The jobs, each with its `own` boxes. Those that the file does not fit become `faults`."""
    for file, job in jobs:
        samples = own.get(file.id, ())
        if not samples and boxes.lists_empty_frames:
            faults.append(Fault(job.analysis, "the file of boxes does not list it", lasting=False))
        elif not isinstance(chapter := job.footage, Chapter):
            yield replace(job, given=GivenBoxes.of(samples, [0.0]))
        else:
            from seasight.media.video import frame_times  # PyAV is slow to load

            try:
                given = GivenBoxes.of(samples, frame_times(chapter.source.path) or [0.0])
            except UnreadableError as error:
                faults.append(Fault(job.analysis, error.reason, lasting=False))
                continue
            assert chapter.sampling
            if given.among is None:
                yield replace(job, given=given)
            else:  # the other tool has chosen the frames
                sampling = replace(chapter.sampling, among=given.among, by_default=False)
                yield replace(job, given=given, footage=replace(chapter, sampling=sampling), scan=None)


def _counted(events: Iterable[Event], total: int) -> Iterator[Event]:
    with progress("Surveying", max(total, 0)) as bar:
        for event in events:
            bar.update(isinstance(event, Observation))
            yield event
