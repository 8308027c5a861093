"""Routes that read the survey."""

from typing import Annotated, Any

import polars as pl
from fastapi import APIRouter, Query, Response
from fastapi.responses import FileResponse

from seasight.errors import SeasightError
from seasight.outputs import read_list
from seasight.report.thumbnails import class_colour
from seasight.review.session import Current, Number, as_json
from seasight.surveys.survey import Survey
from seasight.surveys.tables.reading import read_table

router = APIRouter()

_MOST_ROWS = 500
_FRAMES_TO_DRAW = 20
_REPORT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'"


@router.get("/api/survey")
def about(session: Current) -> Response:
    survey = session.survey
    classes = []
    of_model = survey.model_classes
    for position, (name, label) in enumerate(survey.classes.items()):
        classes.append({"name": name, "label": label, "colour": class_colour(position), "isOfModel": name in of_model})
    about = {"name": survey.folder.resolve().name, "reviewer": survey.reviewer, "hasModel": survey.has_model}
    return as_json(about | {"classes": classes})


@router.get("/api/overview")
def overview(session: Current) -> Response:
    survey = session.survey
    counts, samples = survey.tables_now(quick=session.is_large)
    if "site" not in samples.columns:
        counts, samples = (table.with_columns(site=pl.lit(None, pl.String)) for table in (counts, samples))
    if "richness" not in samples.columns:
        samples = samples.with_columns(richness=pl.lit(None, pl.Int64))
    is_video = pl.col("frames").is_not_null()
    count = pl.col("count")
    peaks = counts.filter(is_video, (count > 0) | (pl.col("motionless") > 0) | (pl.col("waiting") > 0))
    stills = samples.filter(~is_video)
    totals = (
        counts.filter(~is_video).drop_nulls("count").group_by("site", "class", maintain_order=True).agg(count.sum())
    )
    sites = stills.group_by("site", maintain_order=True).agg(images=pl.len(), checked=pl.col("checked_frames").sum())
    return as_json(
        {
            "deployments": samples.filter(is_video)[
                "deployment", "site", "complete", "checked_frames", "richness"
            ].to_dicts(),
            "peaks": peaks[
                "deployment", "class", "count", "maxn_seen", "review", "motionless", "named_by", "waiting"
            ].to_dicts(),
            "sites": sites.to_dicts(),
            "totals": totals.to_dicts(),
            "hasModel": survey.has_model,
            "mayLag": session.is_large and survey.is_behind and counts["named_by"].is_in(["suggestions"]).any(),
            "isSampled": survey.is_sampled,
            "unreadable": len(read_table(survey.folder, "unreadable")),
            "files": _files(survey)[:_MOST_ROWS],
        }
    )


@router.get("/api/estimates")
def estimates(session: Current, by: str | None = None) -> Response:
    return as_json(session.survey.estimate(by).head(20 * _MOST_ROWS).to_dicts())


@router.get("/api/sample")
def sample(session: Current) -> Response:
    survey = session.survey
    return as_json(with_ids(survey, survey.to_check()).to_dicts() if survey.is_sampled else None)


@router.get("/api/images")
def images(session: Current, containing: str = "") -> Response:
    table = session.survey.samples_now(quick=True).filter(pl.col("frames").is_null())
    table = table.filter(pl.col("sample").str.to_lowercase().str.contains(containing.lower(), literal=True))
    frame = pl.when(pl.col("sample") != pl.col("file")).then(pl.col("sample").str.extract(r"(\d+)$")).cast(pl.Int64)
    rows = table.head(_MOST_ROWS).select("sample", "file", "flagged", "checked_frames", frame=frame.fill_null(0))
    return as_json({"total": len(table), "rows": with_ids(session.survey, rows).to_dicts()})


@router.get("/api/to-draw")
def to_draw(session: Current, more: Annotated[int, Query(ge=0, le=10_000)] = 0) -> Response:
    """The page asks for `more`, to leave out those that the person has passed over."""
    survey = session.survey
    rows = with_ids(survey, survey.to_draw(_FRAMES_TO_DRAW + more))
    return as_json({"rows": rows.to_dicts(), "checked": survey.samples_now(quick=True)["checked_frames"].sum()})


@router.get("/api/peaks")
def peaks(session: Current, deployment: str) -> Response:
    return as_json(with_ids(session.survey, session.survey.peaks(deployment)).to_dicts())


@router.get("/api/timeline")
def timeline(session: Current, deployment: str, name: str) -> Response:
    table = with_ids(session.survey, session.survey.timeline(deployment, name))
    return as_json(table.drop("file").to_dict(as_series=False))


@router.get("/api/frames/{file}/{frame}")
def frame(session: Current, file: Number, frame: Number) -> Response:
    survey = session.survey
    state = survey.frame(survey.file_of(file), frame)
    content: dict[str, Any] = vars(state) | {
        "id": file,
        "boxes": state.boxes.to_dicts(),
        "faint": state.faint.to_dicts(),
    }
    for side in ("before", "after"):
        if place := content[side]:
            content[side] = {"id": survey.file_ids([place[0]])[0], "frame": place[1]}
    return as_json(content)


@router.get("/files/{name:path}")
def file(session: Current, name: str) -> Response:
    """One of the survey's tables or exports, or its report, brought up to date."""
    session.write()
    if name not in _files(session.survey):
        raise SeasightError("The survey has no such file.")
    path = session.survey.folder / name
    if name == "report.html":
        return FileResponse(path, headers={"Content-Security-Policy": _REPORT_POLICY})
    return FileResponse(path, filename=path.name)


def with_ids(survey: Survey, table: pl.DataFrame) -> pl.DataFrame:
    """A table of frames, with the `id` of each one's file."""
    files = table["file"].unique().to_list()
    numbers = dict(zip(files, survey.file_ids(files), strict=True))
    return table.with_columns(id=pl.col("file").replace_strict(numbers, return_dtype=pl.Int64))


def _files(survey: Survey) -> list[str]:
    names = (name for name in read_list(survey.folder)[1] if "/" not in name or name.startswith("exports/"))
    shown = (name for name in names if not name.startswith("exports/images/") and (survey.folder / name).is_file())
    return sorted(shown, key=lambda name: (name.count("/"), name))
