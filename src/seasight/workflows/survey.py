"""`survey`: images in; detections, counts, conditions and a report out."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from seasight.counting.counts import count_table
from seasight.counting.flags import flag
from seasight.detection.detector import Detector
from seasight.domains.appearance import APPEARANCE_MEASUREMENTS, appearance
from seasight.domains.factors import APPEARANCE
from seasight.domains.grading import grade
from seasight.domains.scheme import load_scheme
from seasight.errors import Failure, log
from seasight.files import PathLike, output_folder, write_text
from seasight.media import Frame, Media, Source, find_sources
from seasight.report.survey import survey_page
from seasight.tables import write_csv
from seasight.version import __version__
from seasight.workflows.detect import run_detector

FORMAT = 1


@dataclass(frozen=True, eq=False)
class Survey:
    """A survey's tables, as they were written.

    Attributes:
        detections: A row per box.
        counts: A row per image and class, zeros included.
        domains: A row per image, with its conditions and whether it is `flagged`.
        failures: The images that could not be read. They are in none of the tables.
        report: The path of `report.html`.
    """

    detections: pl.DataFrame
    counts: pl.DataFrame
    domains: pl.DataFrame
    failures: tuple[Failure, ...]
    report: Path


def survey(media: Media, out: PathLike, *, model: PathLike = "seabed", conf: float | None = None) -> Survey:
    """Count animals in images, measure the imaging conditions, and write the tables and a report.

    Args:
        media: An image file, a folder, an RGB array, or a list of them.
        out: The folder to write to. An earlier survey's files there are replaced.
        model: `"seabed"`, a model folder, or an Ultralytics `.pt` or `.onnx` file.
        conf: Count boxes that score at least this. The default is the model's own.
    """
    folder, sources = output_folder(out), find_sources(media)
    return run_survey(sources, folder, Detector(model, conf), synthetic=False)


def run_survey(sources: Sequence[Source], folder: Path, detector: Detector, synthetic: bool) -> Survey:
    """Survey the sources. Each is decoded once, for the detector and the measurements alike."""
    scheme = load_scheme("default")
    size = scheme.working_size
    assert size is not None
    measured: dict[str, tuple[float, ...]] = {}

    def measure(name: str, frame: Frame) -> None:
        values = appearance(frame.at(size))
        measured[name] = tuple(values[column] for column in APPEARANCE_MEASUREMENTS)

    found = run_detector(detector, sources, measure, size)
    schema = {"file": pl.String, "frame": pl.Int64, "time": pl.Float64} | dict.fromkeys(
        APPEARANCE_MEASUREMENTS, pl.Float64
    )
    table = pl.DataFrame([(s.name, s.frame, s.time, *measured[s.name]) for s in found.samples], schema, orient="row")
    domains = flag(grade(table, scheme, APPEARANCE), detector.manifest.conditions)
    result = Survey(found.table, count_table(found), domains, found.failures, folder / "report.html")
    unreadable = pl.DataFrame(list(found.failures), {"file": pl.String, "reason": pl.String})
    tables = {
        "detections": result.detections,
        "counts": result.counts,
        "domains": domains,
        "unreadable": unreadable,
    }
    for name, content in tables.items():
        write_csv(content, folder / f"{name}.csv")
    settings = {
        "model": detector.manifest.name,
        "conf": detector.conf,
        "scheme": scheme.label,
        "synthetic": synthetic,
    }
    write_text(
        folder / "survey.json",
        json.dumps({"format": FORMAT, "seasight": __version__} | settings, indent=2) + "\n",
    )
    page = survey_page(found, sources, result.counts, domains, detector.manifest, detector.conf, synthetic)
    write_text(result.report, page)
    flagged = domains["flagged"].sum()
    log.info("Images: %d, detections: %d, flagged images: %d.", len(found), len(result.detections), flagged)
    log.info("Open %s", result.report)
    return result
