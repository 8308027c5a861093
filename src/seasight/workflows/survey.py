"""`survey`: images and video in; detections, counts, conditions and a report out."""

import math
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from seasight.boxes import check_conf
from seasight.counting.extents import read_regions, read_size
from seasight.counting.maxn import check_confirm
from seasight.detection.models import locate_model
from seasight.errors import SeasightError, log, some
from seasight.files import PathLike, existing, output_folder, refuse_overwriting
from seasight.media import Media
from seasight.media.sampling import Moment, Sampling, seconds_of
from seasight.media.sources import find_inputs
from seasight.outputs import OutputFolder
from seasight.report.survey_summary import summary_lines
from seasight.surveys import running
from seasight.surveys.advice import better_model
from seasight.surveys.exports.files import export_kinds
from seasight.surveys.intake.limits import name_stray_regions
from seasight.surveys.intake.request import Request
from seasight.surveys.names.recropping import cut_missing_crops
from seasight.surveys.opening import holds_survey, open_record
from seasight.surveys.plan import settle
from seasight.surveys.record import FILE, Record
from seasight.surveys.record.history import login_name
from seasight.surveys.record.locks import RUN_LOCK, sole_run
from seasight.surveys.record.rows import NO_MODEL, Footage
from seasight.surveys.record.settings import OPTIONS, Settings
from seasight.surveys.survey import Survey
from seasight.surveys.writing import ALWAYS, DEPLOYMENTS_FILE, write_outputs


def survey(
    media: Media | None = None,
    out: PathLike | None = None,
    *,
    model: PathLike | None = None,
    boxes: PathLike | None = None,
    conf: float | None = None,
    tile: int | None = None,
    fps: float | None = None,
    start: Moment = None,
    end: Moment = None,
    time_lapse: bool | None = None,
    metadata: PathLike | None = None,
    confirm: int | None = None,
    uncountable: Sequence[str] | None = None,
    classes: str | Sequence[str] | None = None,
    min_size: str | float | None = None,
    ignore: str | Sequence[Any] | None = None,
    swimming: str | Sequence[str] | None = None,
    export: Sequence[str] | None = None,
    darwin_core: PathLike | None = None,
    species: PathLike | None = None,
    names_from: PathLike | None = None,
    crops: bool = False,
    device: str | None = None,
    reset: Sequence[str] = (),
    ray: str | None = None,
    synthetic: bool | None = None,
    load: bool = True,
) -> Survey:
    """Add images and video to the survey in `out`, count the animals, and write the tables and a report.

    The survey keeps all that it was given before, and computes only what is missing. An option that is left out keeps
    its last value.

    Args:
        media: Image and video files, folders, or RGB arrays. Without any, the tables are written from the record.
        out: The survey's folder.
        model: `"seabed"`, which is the default, `"fish"`, `"reef"`, a model folder, an Ultralytics `.pt` or `.onnx`
            file, or `"none"` if people will draw the boxes.
        boxes: Another tool's boxes for this footage, in any format that Seasight reads, in place of a model's.
        conf: Count boxes that score at least this. The default is the model's own.
        tile: Also look at overlapping tiles of this many pixels, for small animals in large frames. By default, the
            frames that show a school of small fish are tiled, at a size that suits it. 0 is for no tiles at all.
        fps: Frames to look at in each second of video, or 0 for all. The default is the key frames if they come often,
            or else 5 a second; and then every frame around the fullest of those.
        start, end: Of every deployment, in seconds or as `"h:mm:ss"` into its recording.
        time_lapse: Count every frame of the videos as a still image, since they were taken far apart.
        metadata: The user's sheet, as CSV or a workbook, with a row for each file, folder or deployment.
        confirm: In how many sampled frames an animal must be seen to count in MaxN. The default is half a second's.
        uncountable: Classes that are only present or absent, besides those that the model names.
        classes: Count only these of the model's classes, or `"all"`.
        min_size: Leave out boxes whose longer side is under this: `"20px"`, or `"2%"` of the frame's width. 0 for none.
        ignore: Leave out boxes that lie mostly in these regions. Each is a left, top, right and bottom, as in
            `[0, 0, 300, 60]` for pixels or `"40,70,60,100%"`, or a strip such as `"bottom 10%"`. `[]` for none.
        swimming: The classes in which a box that never moves waits for a person before it counts, `"all"` or
            `"none"`. The default is the model's own, or else a class called fish.
        export: Any of `"images"`, `"video"`, `"viame"`, `"mot"` and `"globalarchive"`.
        darwin_core: A table of `class` and `scientificName`. A Darwin Core Archive is then written too.
        species: A list of the species that may occur, from which names are completed and spelled.
        names_from: Another survey's folder. The animals that were named there serve as examples here.
        crops: Cut out the animals that have no crop to be named by, as in a survey from before release 0.5.
        device: `"cpu"`, `"cuda"`, `"cuda:N"`, `"mps"`, or `"auto"` for a GPU if there is one.
        reset: The names of options that go back to their defaults.
        ray: The address of a Ray cluster to do the work, or `"auto"` for the one that this machine is part of.
        synthetic: Say in the report that the images are not real.
        load: Read the tables now. Otherwise each is read when it is used: a season's can be larger than memory.

    Raises:
        SeasightError: Also after all that could be done, if new settings need footage that is not plugged in.
    """
    if out is None:
        raise SeasightError("A survey needs a folder. Give it as out.")
    folder = output_folder(os.path.abspath(Path(out).expanduser()))  # noqa: PTH100
    options = _checked({name: value for name, value in locals().items() if name in {*OPTIONS, "synthetic"}})
    for name in (*ALWAYS, DEPLOYMENTS_FILE):
        refuse_overwriting(folder / name, filter(None, (metadata, darwin_core, boxes, species)))
    sources = [source for _, found in ([] if media is None else find_inputs(media)) for source in found]
    if not (is_old := holds_survey(folder)) and not sources:
        raise SeasightError(f"{out} holds no survey yet. Name some images, videos or folders.")
    outputs = OutputFolder(folder, used_before=is_old or (folder / ".survey.sqlite").exists())
    outputs.require_free(*ALWAYS, *([DEPLOYMENTS_FILE] if any(source.is_video for source in sources) else []))
    request = Request(sources, options, _option_names(reset), on_cluster=bool(ray))
    with _leaving_nothing_after_a_mistake(folder), sole_run(folder):
        with open_record(folder) if holds_survey(folder) else Record.create(folder) as record:
            accepted = request.take_in(record)
        if not is_old:
            outputs.tidy()
        with Record.open(folder) as record:
            if accepted.work:
                running.run(record, accepted.work, accepted.network, ray)
            waited_for = settle(record)
            if crops:
                cut_missing_crops(record)
            changes = Settings.in_force(record).changes_to(Settings.wanted(record))
            digest = write_outputs(record, login_name(), accepted.given)
            name_stray_regions(record)
            advice = "" if "model" in options else better_model(record, digest)
            touched = {*accepted.given, *(need.footage.id for need, _ in accepted.work)}
            names = {file.name for file in record.read(Footage) if file.id in touched}
    new_failures = [failure for failure in digest.failures if failure.file in names]
    for failure in new_failures:
        log.error("%s", failure)
    if earlier := sorted({failure.file for failure in digest.failures} - names):
        log.warning("Not counted in full, from earlier runs: %s. See unreadable.csv.", some(earlier))
    if waited_for:
        raise _drives_needed(waited_for, changes)
    for line in summary_lines(digest):
        log.info("%s", line)
    seen = f"Images: {digest.stills:,}" + (f", video frames: {digest.frames:,}" if digest.deployments else "")
    log.info("%s, flagged: %s. Open %s", seen, f"{digest.flagged:,}", folder / "report.html")
    if advice:
        log.warning("%s", advice)
    result = Survey(folder, new_failures=new_failures)
    if load:
        result.load()
    return result


def _checked(options: dict[str, Any]) -> dict[str, Any]:
    """The options that were given, as `Settings` has them."""
    given = {name: value for name, value in options.items() if value is not None}
    check_conf(given.get("conf"))
    check_confirm(given.get("confirm"))
    Sampling.of(given.get("fps", 0), given.get("start"), given.get("end"))
    if "model" in given and "boxes" in given:
        raise SeasightError("--boxes takes the place of a model. Leave out --model or --boxes.")
    readers: dict[str, Any] = {
        "model": _model_name,
        "conf": float,
        "fps": float,
        "time_lapse": bool,
        "start": lambda moment: float(seconds_of("start", moment, 0)),
        "end": lambda moment: None if moment == math.inf else float(seconds_of("end", moment, 0)),
        "export": export_kinds,
        "uncountable": _names,
        "classes": _names,
        "min_size": lambda written: str(size) if (size := read_size(written)) else None,
        "ignore": lambda written: tuple(map(str, read_regions(written))),
        "swimming": lambda names: tuple(name for name in _names(names) if name.strip().lower() not in {"", "none"}),
        "device": lambda name: name.strip().lower(),
        **dict.fromkeys(
            ("boxes", "metadata", "darwin_core", "species", "names_from"), lambda path: str(existing(path))
        ),
    }
    return {name: readers[name](value) if name in readers else value for name, value in given.items()}


def _names(names: str | Sequence[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _model_name(model: PathLike) -> str:
    """A bundled model by its name, which holds wherever Seasight is installed; any other by its whole path."""
    if isinstance(model, str) and model.strip().lower() == NO_MODEL:
        return NO_MODEL
    path = locate_model(model)
    return path.name if path != Path(model).expanduser().absolute() else str(path)


def _option_names(written: str | Sequence[str]) -> list[str]:
    text = " ".join([written] if isinstance(written, str) else written).replace(",", " ").lower()
    names = [name.strip("-").replace("-", "_") for name in text.split()]
    if unknown := [name for name in names if name not in OPTIONS]:
        raise SeasightError(f"--reset takes any of {', '.join(OPTIONS).replace('_', '-')}, and not {unknown[0]}.")
    return names


@contextmanager
def _leaving_nothing_after_a_mistake(folder: Path) -> Iterator[None]:
    """Take away the folders that were made for a survey which never came to be."""
    made = [place for place in (folder, *folder.parents) if not place.exists()]
    try:
        yield
    except SeasightError:
        with suppress(OSError):
            if made and os.listdir(folder) == [RUN_LOCK] and not (folder / FILE).exists():  # noqa: PTH208
                (folder / RUN_LOCK).unlink()
                for place in made:
                    place.rmdir()
        raise


def _drives_needed(footage: Sequence[Footage], changes: Sequence[str]) -> SeasightError:
    places = Counter(str(Path(file.path).parent) if file.path else file.name for file in footage)
    listed = ", ".join(f"{place} ({count} files)" if count > 1 else place for place, count in places.most_common(6))
    more = f", and {len(places) - 6} more" if len(places) > 6 else ""
    return SeasightError(
        f"Changing {'; '.join(changes) or 'what is surveyed'} needs footage that is not plugged in: {listed}{more}. "
        "Run `seasight survey` with each drive in turn, forget that footage, or change back. "
        "Until then the tables keep the old settings."
    )
