"""`label`: the domain labels of a data set or of plain images."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import polars as pl

from seasight.datasets import Dataset, Sample
from seasight.datasets.reading import Options
from seasight.domains import label_files
from seasight.domains.factors import LEVELS, UNKNOWN, level_column
from seasight.domains.grading import grade
from seasight.domains.scheme import Scheme, load_scheme
from seasight.domains.unknowns import unknown_reasons
from seasight.errors import Failure, SeasightError, log
from seasight.files import PathLike, existing, output_file, refuse_overwriting, write_text
from seasight.media import Media, Source, find_sources
from seasight.media.batch import Loadable
from seasight.media.deployments import Footage
from seasight.media.sampling import DEFAULT_FPS, Moment, Sampling
from seasight.notebook import Shown
from seasight.tables import write_csv
from seasight.workflows.data import recognise
from seasight.workflows.measuring import depth_source, measure_all


@dataclass(frozen=True, eq=False)
class Labels(Shown):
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

    def _parts(self) -> dict[str, Any]:
        return {"shares()": self.shares().filter(pl.col("images") > 0)} | super()._parts()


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
            sources = dataset.samples
            failures = list(dataset.failures)
        else:
            sources = find_sources(cast(Media, data))
        depth_of = depth_source(sources, depth, inverse_depth, depth_model, failures)
        frames = (
            sources
            if isinstance(dataset, Dataset)
            else Footage(cast(list[Source], sources), Sampling.of(fps, start, end))
        )
        table, measured = measure_all(frames, chosen, model, depth_of, failures)
    labels = graded(table, chosen, failures)
    if file:
        write_csv(labels.table, file)
        log.info("Wrote %s (images: %d, scheme: %s).", file, len(labels.table), chosen.label)
    if page:
        from seasight.report.domains import domains_page  # the charting library is slow to load

        write_text(page, domains_page(labels.table, labels.shares(), chosen, measured, labels.notes, labels.failures))
        log.info("Open %s", page)
    return labels


def graded(measurements: pl.DataFrame, scheme: Scheme, failures: Sequence[Failure]) -> Labels:
    """The labels of measured images. It is logged why any factor is unknown."""
    table = grade(measurements, scheme)
    labels = Labels(table, scheme, tuple(unknown_reasons(table, scheme)), tuple(failures))
    for note in labels.notes:
        log.warning("%s", note)
    return labels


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
