"""`label`: the domain labels of a data set or of plain images."""

import os
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from operator import length_hint
from pathlib import Path
from typing import Any, cast

import polars as pl

from seasight.boxes import Boxes
from seasight.datasets import Dataset, Sample
from seasight.datasets.formats import recognise
from seasight.datasets.reading import Options
from seasight.domains import label_files
from seasight.domains.depth_maps import find_depth_maps, read_depth_map
from seasight.domains.factors import LEVELS, UNKNOWN, level_column
from seasight.domains.geometry import Depth
from seasight.domains.grading import grade
from seasight.domains.label_files import KEY
from seasight.domains.measurements import MEASUREMENTS, measure
from seasight.domains.scheme import Scheme, load_scheme
from seasight.domains.unknowns import unknown_reasons
from seasight.errors import Failure, SeasightError, UnreadableError, log, needs_extra
from seasight.files import PathLike, existing, output_file, refuse_overwriting, write_text
from seasight.media import Frame, Media, Source, find_sources, map_frames
from seasight.media.batch import Loadable
from seasight.media.deployments import Footage
from seasight.media.sampling import DEFAULT_FPS, Moment, Sampling
from seasight.tables import write_csv


@dataclass(frozen=True, eq=False)
class Labels:
    """Domain labels.

    Attributes:
        table: A row per image: `image_file`, the measurements, the scores and the levels.
        scheme: What turned the measurements into levels.
        notes: Why factors are `unknown`, each reason once.
        failures: The files that could not be read.
    """

    table: pl.DataFrame
    scheme: Scheme
    notes: tuple[str, ...]
    failures: tuple[Failure, ...]

    def shares(self) -> pl.DataFrame:
        """`factor, level, images, share`."""
        rows = [
            (factor, level, int((self.table[level_column(factor)] == level).sum()))
            for factor, levels in LEVELS.items()
            for level in (*levels, UNKNOWN)
        ]
        table = pl.DataFrame(rows, ["factor", "level", "images"], orient="row")
        return table.with_columns(share=pl.col("images") / max(len(self.table), 1))


def label(
    data: Media | Dataset,
    out: PathLike | None = None,
    *,
    scheme: PathLike | Scheme = "default",
    model: PathLike | None = None,
    depth: PathLike | None = None,
    inverse_depth: bool = False,
    depth_model: PathLike | None = None,
    report: PathLike | None = None,
    images: PathLike | None = None,
    fps: float = DEFAULT_FPS,
    start: Moment = None,
    end: Moment = None,
) -> Labels:
    """Measure each image, and give it a level of each of the eight domain factors.

    Args:
        data: A data set; plain images and video (files, folders or RGB arrays); or a table that `label` wrote, which is
            graded again without reading any pixels.
        out: A `.csv` file to write.
        scheme: `"default"`, `"paper"`, or a scheme file.
        model: For plain images, a detector whose boxes stand in for annotations.
        depth: A folder of depth maps named like the images.
        inverse_depth: The maps hold disparity or inverse depth, not distance.
        depth_model: Depth Anything V2, for images without a map: `"small"`, a hub name or a folder.
        report: An `.html` file to write, with the shares, histograms and examples of the levels.
        images: The folder of the images, if an annotation file is not near them.
        fps, start, end: As in `survey`. A video's frame is named like `clip.mp4#120`, and has `frame` and `time`.
    """
    file = None if out is None else output_file(out, ".csv")
    page = None if report is None else output_file(report, ".html")
    chosen = load_scheme(scheme)
    path = existing(data) if isinstance(data, str | os.PathLike) else None
    refuse_overwriting(file, [path] if path else [])
    sources: Sequence[Source | Sample] = ()
    measured: dict[str, Loadable] = {}
    failures: list[Failure] = []
    if path and label_files.is_label_table(path):
        if model or depth or depth_model:
            raise SeasightError("A saved table has no pixels for --model or depth. Name the images instead.")
        table = _saved_measurements(path, chosen)
    else:
        dataset = (
            data
            if isinstance(data, Dataset)
            else path and recognise(path, Options(None if images is None else existing(images)))
        )
        if isinstance(dataset, Dataset):
            dataset.require_images()
            sources, failures = dataset.samples, list(dataset.failures)
        else:
            sources = find_sources(cast(Media, data))
        depth_of = _depth_source(sources, depth, inverse_depth, depth_model, failures)
        frames = (
            sources
            if isinstance(dataset, Dataset)
            else Footage(cast(list[Source], sources), Sampling.of(fps, start, end))
        )
        table, measured = _measure(frames, chosen, model, depth_of, failures)
    table = grade(table, chosen)
    labels = Labels(table, chosen, tuple(unknown_reasons(table, chosen)), tuple(failures))
    for note in labels.notes:
        log.warning("%s", note)
    if file:
        write_csv(table, file)
        log.info("Wrote %s (images: %d, scheme: %s).", out, len(table), chosen.label)
    if page:
        from seasight.report.domains import domains_page  # the charting library is slow to load

        write_text(page, domains_page(table, labels.shares(), chosen, measured, labels.notes, labels.failures))
        log.info("Open %s", page)
    return labels


def measured_levels(dataset: Dataset, skipped: Collection[str]) -> dict[str, list[str]]:
    """Each image's level of each factor under the default scheme, quietly. The `skipped` images have `unknown`."""
    scheme, sources = load_scheme(), [sample for sample in dataset.samples if sample.name not in skipped]
    table = grade(
        _measure(
            sources if dataset.classes else [Source(s.name, s.path) for s in sources],
            scheme,
            None,
            lambda *_: (None, "none"),
            [],
        )[0],
        scheme,
    )
    return level_columns(table, [sample.name for sample in dataset.samples])


def level_columns(table: pl.DataFrame, names: Sequence[str]) -> dict[str, list[str]]:
    """Each named image's level of each factor in a table of labels; `unknown` if it has no row."""
    rows = pl.DataFrame({KEY: names}, {KEY: pl.String}).join(table, KEY, "left", maintain_order="left")
    return {factor: rows[level_column(factor)].fill_null(UNKNOWN).to_list() for factor in LEVELS}


def _saved_measurements(file: Path, scheme: Scheme) -> pl.DataFrame:
    table = label_files.measurements(label_files.read_labels(file))
    sizes = set(table["working_size"]) if "working_size" in table.columns else {None}
    if other := sizes - {scheme.working_size}:
        saved, wanted = (f"{size:g} pixels" if size else "full size" for size in (other.pop(), scheme.working_size))
        raise SeasightError(
            f"{file} was measured at {saved}, and the scheme {scheme.name} works at {wanted}. "
            "Choose a --scheme of that size, or label the images again."
        )
    return table


DepthSource = Callable[[str, Frame], tuple[Depth | None, str]]


def _depth_source(
    sources: Sequence[Source | Sample],
    folder: PathLike | None,
    inverse: bool,
    model: PathLike | None,
    failures: list[Failure],
) -> DepthSource:
    """A function that gives an image's depth, and where it came from."""
    maps = find_depth_maps(existing(folder), [source.name for source in sources]) if folder and sources else {}
    network = None
    if model:
        with needs_extra("depth", "--depth-model"):
            from seasight.network.depth import DepthNetwork
        network = DepthNetwork(model)

    def depth_of(name: str, frame: Frame) -> tuple[Depth | None, str]:
        if name not in maps:
            return (network(frame.pixels), network.name) if network else (None, "none")
        try:
            return read_depth_map(maps[name], frame.size, inverse), "map"
        except UnreadableError as error:
            log.error("%s", error)
            failures.append(Failure(str(maps[name]), error.reason))
            return None, "none"

    return depth_of


def _measure(
    sources: Sequence[Source | Sample] | Footage,
    scheme: Scheme,
    model: PathLike | None,
    depth_of: DepthSource,
    failures: list[Failure],
) -> tuple[pl.DataFrame, dict[str, Loadable]]:
    """The table of measurements, and what each of its rows was measured on."""
    detector, decode_size = None, scheme.working_size
    if model and not isinstance(sources, Footage) and any(isinstance(source, Sample) for source in sources):
        log.warning("The data set has its own boxes, so --model is not used.")
    elif model:
        from seasight.detection.detector import Detector  # OpenVINO is slow to load

        detector = Detector(model)
        decode_size = decode_size and max(decode_size, detector.manifest.decode_size)

    def work(source: Any, frame: Frame) -> tuple[object, ...]:
        boxes: Boxes | None = None
        origin = "none"
        if isinstance(source, Sample):
            boxes, origin = source.boxes, "annotations" if (source.boxes.score == 1).all() else "predictions"
        elif detector:
            boxes, origin = detector.find(frame, alone=length_hint(sources) == 1), f"model {detector.manifest.name}"
        depth, depth_origin = depth_of(source.name, frame)
        name = source.name if source.time is None else f"{source.name}#{source.frame}"
        return name, *measure(frame, scheme.working_size, boxes, depth), origin, depth_origin, source.frame, source.time

    results: list[tuple[Loadable, Any]] = list(map_frames(work, sources, decode_size, failures, "Labelling"))
    schema: dict[str, Any] = {KEY: pl.String} | dict.fromkeys(MEASUREMENTS, pl.Float64)
    schema |= {"boxes_from": pl.String, "depth_from": pl.String, "frame": pl.Int64, "time": pl.Float64}
    table = pl.DataFrame([row for _, row in results], schema, orient="row").cast({"object_count": pl.Int64})
    return table if table["time"].count() else table.drop("frame", "time"), {row[0]: source for source, row in results}
