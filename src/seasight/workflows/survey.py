"""`survey`: images and video in; detections, counts, conditions and a report out."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence

from seasight.datasets.names import classes_named
from seasight.detection.detector import Detector
from seasight.domains.scheme import load_scheme
from seasight.errors import SeasightError, log, needs_extra
from seasight.files import PathLike, existing, output_folder, refuse_overwriting, write_text
from seasight.media import Media, find_sources
from seasight.media.batch import progress
from seasight.media.deployments import Chapter
from seasight.media.sampling import DEFAULT_FPS, Moment, Sampling
from seasight.report.survey import survey_page
from seasight.surveys import exports
from seasight.surveys.darwin_core import DarwinCore
from seasight.surveys.journal import Journal, open_journal
from seasight.surveys.metadata import read_metadata
from seasight.surveys.observing import Event, Observation, observe
from seasight.surveys.output import (
    FORMAT,
    RECORD,
    Survey,
    clear_stale,
    read_record,
    read_survey,
    refuse_users_deployments,
)
from seasight.surveys.plan import Plan
from seasight.surveys.review import Review
from seasight.surveys.tabulating import TABLES, Tabulator
from seasight.version import __version__


def survey(
    media: Media,
    out: PathLike,
    *,
    model: PathLike = "seabed",
    conf: float | None = None,
    tile: int | None = None,
    fps: float = DEFAULT_FPS,
    start: Moment = None,
    end: Moment = None,
    metadata: PathLike | None = None,
    confirm: int | None = None,
    uncountable: Sequence[str] = (),
    export: Sequence[str] = (),
    darwin_core: PathLike | None = None,
    device: str = "cpu",
    ray: str | None = None,
    synthetic: bool = False,
    load: bool = True,
) -> Survey:
    """Count animals in images and video, measure the conditions, and write the tables and a report.

    Called again with the same `out`, it computes only what is missing, and takes in the counts in `review.csv`.

    Args:
        media: Image and video files, folders, or RGB arrays. For an endless feed, see `watch`.
        out: The folder to write to. An earlier survey's tables there are replaced.
        model: `"seabed"`, `"reef"`, a model folder, or an Ultralytics `.pt` or `.onnx` file.
        conf: Count boxes that score at least this. The default is the model's own.
        tile: Also look at overlapping tiles of this many pixels, for small animals in large frames.
        fps: Frames to look at in each second of video; 0 for all.
        start, end: Of every deployment, in seconds or as `"h:mm:ss"` into its recording.
        metadata: A CSV file with `file` and any of `deployment, start, end, area, latitude, longitude, date`.
        confirm: In how many sampled frames an animal must be seen to count in MaxN. The default is half a second's.
        uncountable: Classes that are only present or absent, besides those that the model names.
        export: Any of `"images"`, `"video"`, `"viame"` and `"mot"`.
        darwin_core: A CSV file of `class` and `scientificName`. Occurrences are then written too.
        device: `"cpu"`, `"cuda"`, `"cuda:N"`, `"mps"`, or `"auto"` for a GPU if there is one.
        ray: The address of a Ray cluster to do the work, or `"auto"` for the one that this machine is part of.
        synthetic: Say in the report that the images are not real.
        load: Read the tables into the result. A season's can be larger than memory.
    """
    folder, sampling, kinds = output_folder(out), Sampling.of(fps, start, end), exports.export_kinds(export)
    if confirm is not None and not 1 <= confirm <= 10_000:
        raise SeasightError(f"--confirm is a number of frames, from 1 to 10,000, not {confirm}.")
    for table in TABLES:
        refuse_overwriting(folder / f"{table}.csv", filter(None, (metadata, darwin_core)))
    sources, detector, scheme = find_sources(media), Detector(model, conf, tile, device), load_scheme("default")
    if ray and detector.pipeline.batch:
        raise SeasightError("A Ray cluster works on its CPUs. Leave out --device or --ray.")
    presence_only = {*detector.manifest.uncountable, *classes_named(uncountable, detector.classes)}
    facts = read_metadata(existing(metadata), sources, dated=bool(darwin_core)) if metadata else {}
    plan = Plan.of(sources, facts, sampling, model, detector)
    if plan.deployments:
        refuse_users_deployments(folder)
    remark = f"Detected by the {detector.manifest.name} model in Seasight {__version__}"
    darwin = DarwinCore.read(existing(darwin_core), detector.classes, plan.events(), remark) if darwin_core else None
    settings = {
        "format": FORMAT,
        "seasight": __version__,
        "model": detector.manifest.name,
        "model_sha256": plan.model_digest,
        "conf": detector.conf,
        "tile": tile,
        "scheme": scheme.label,
        "fps": sampling.fps,
        "start": sampling.start,
        "end": None if sampling.end == math.inf else sampling.end,
        "confirm": confirm,
        "uncountable": sorted(presence_only),
        "synthetic": synthetic,
        "deployments": len(plan.deployments),
    }
    with open_journal(folder) as journal:
        assert scheme.working_size
        earlier = read_record(folder)
        review = Review.read(folder, plan.videos, detector.classes)
        _fill(journal, plan, model, detector, scheme.working_size, ray)
        clear_stale(folder, earlier, settings)
        digest = Tabulator(plan, folder, detector, scheme, presence_only, confirm, kinds, darwin)(journal, review)
        write_text(folder / "report.html", survey_page(digest, detector, settings))
        write_text(folder / RECORD, json.dumps(settings, indent=2) + "\n")
    for failure in digest.failures:
        log.error("%s", failure)
    seen = f"Images: {digest.stills:,}" + f", video frames: {digest.frames:,}" * bool(plan.deployments)
    log.info("%s, flagged: %s. Open %s", seen, f"{digest.reasons.total():,}", folder / "report.html")
    return read_survey(folder) if load else Survey.empty(folder, digest.failures)


def _fill(journal: Journal, plan: Plan, model: PathLike, detector: Detector, size: int, ray: str | None) -> None:
    """Do the work that the journal lacks."""
    everything = [*plan.stills, *plan.videos]
    pending = journal.pending(everything)
    if len(pending) < len({job.key for job in everything}) or any(done for _, done in pending):
        log.info("Going on from an earlier run: %d of %d files are left.", len(pending), len(everything))
    jobs = [job for job, _ in pending]
    if ray and jobs:
        with needs_extra("ray", "--ray"):
            from seasight.surveys.cluster import observe_on_cluster
        events = observe_on_cluster(jobs, model, detector, size, ray)
    else:
        events = observe(jobs, detector, size)
    left = sum(max(job.footage.frames - done, 0) if isinstance(job.footage, Chapter) else 1 for job, done in pending)
    journal.record(_counted(events, left))


def _counted(events: Iterable[Event], total: int) -> Iterator[Event]:
    with progress("Surveying", total) as bar:
        for event in events:
            bar.update(isinstance(event, Observation))
            yield event
