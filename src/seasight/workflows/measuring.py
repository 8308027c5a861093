"""Measuring the frames of a data set or of footage, for the commands that need their domain levels."""

from collections.abc import Callable, Collection, Iterable, Sequence
from operator import length_hint
from typing import Any

import polars as pl

from seasight.boxes import Boxes
from seasight.datasets import Dataset, Sample
from seasight.domains.depth_maps import find_depth_maps, read_depth_map
from seasight.domains.factors import LEVELS, UNKNOWN, level_column
from seasight.domains.geometry import Depth
from seasight.domains.grading import grade
from seasight.domains.label_files import KEY
from seasight.domains.measurements import MEASUREMENTS, measure
from seasight.domains.scheme import Scheme, load_scheme
from seasight.errors import Failure, UnreadableError, log, needs_extra
from seasight.files import PathLike, existing
from seasight.media import Frame, Source, map_frames
from seasight.media.batch import Loadable
from seasight.media.deployments import Footage

DepthSource = Callable[[str, Frame], tuple[Depth | None, str]]
Row = tuple[Any, ...]


def no_depth(name: str, frame: Frame) -> tuple[None, str]:
    """The `DepthSource` where there is none."""
    return None, "none"


def depth_source(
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


def measure_all(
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
        decode_size = decode_size and detector.decode_size_with(decode_size)

    def work(source: Any, frame: Frame) -> Row:
        if not detector:
            return measured_row(scheme, source, frame, depth_of)
        found = detector.find(frame, alone=length_hint(sources) == 1), f"model {detector.manifest.name}"
        return measured_row(scheme, source, frame, depth_of, found)

    results: list[tuple[Loadable, Row]] = list(map_frames(work, sources, decode_size, failures, "Labelling"))
    return measured_table(row for _, row in results), {row[0]: source for source, row in results}


def measured_row(
    scheme: Scheme, source: Any, frame: Frame, depth_of: DepthSource = no_depth, found: tuple[Boxes, str] | None = None
) -> Row:
    """One frame's row. Its boxes are a sample's own, or else any that were `found`, with their origin."""
    if isinstance(source, Sample):
        found = source.boxes, "annotations" if source.boxes.by_person.all() else "predictions"
    (boxes, origin), (depth, depth_origin) = found or (None, "none"), depth_of(source.name, frame)
    name = source.name if source.time is None else f"{source.name}#{source.frame}"
    return name, *measure(frame, scheme.working_size, boxes, depth), origin, depth_origin, source.frame, source.time


def measured_table(rows: Iterable[Row]) -> pl.DataFrame:
    """The rows as a table. Only video has `frame` and `time`."""
    schema: dict[str, Any] = {KEY: pl.String} | dict.fromkeys(MEASUREMENTS, pl.Float64)
    schema |= {"boxes_from": pl.String, "depth_from": pl.String, "frame": pl.Int64, "time": pl.Float64}
    table = pl.DataFrame(list(rows), schema, orient="row").cast({"object_count": pl.Int64})
    return table if table["time"].count() else table.drop("frame", "time")


def measured_levels(dataset: Dataset, skipped: Collection[str], name: PathLike = "default") -> dict[str, list[str]]:
    """Each image's level of each factor under a scheme, quietly. The `skipped` images have `unknown`."""
    scheme = load_scheme(name)
    sources = [sample for sample in dataset.samples if sample.name not in skipped]
    frames = sources if dataset.classes else [Source(sample.name, sample.path) for sample in sources]
    table = grade(measure_all(frames, scheme, None, no_depth, [])[0], scheme)
    return level_columns(table, [sample.name for sample in dataset.samples])


def level_columns(table: pl.DataFrame, names: Sequence[str]) -> dict[str, list[str]]:
    """Each named image's level of each factor in a table of labels; `unknown` if it has no row."""
    rows = pl.DataFrame({KEY: names}, {KEY: pl.String}).join(table, KEY, "left", maintain_order="left")
    return {factor: rows[level_column(factor)].fill_null(UNKNOWN).to_list() for factor in LEVELS}
