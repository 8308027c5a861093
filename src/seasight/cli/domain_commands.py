"""Commands on imaging conditions."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

import seasight
from seasight.cli.app import (
    Data,
    Device,
    End,
    Folder,
    Fps,
    Images,
    Labels,
    Measurable,
    Media,
    Metadata,
    Scheme,
    Start,
    app,
    finish,
)
from seasight.errors import SeasightError


@app.command()
def label(
    data: Measurable,
    out: Annotated[Path, Option(metavar="FILE.csv", help="The table to write.")],
    scheme: Scheme = "default",
    model: Annotated[
        str | None, Option(metavar="M", help="For plain images: its boxes stand in for annotations.")
    ] = None,
    depth: Annotated[Path | None, Option(metavar="DIR", help="Depth maps, named like the images.")] = None,
    inverse_depth: Annotated[bool, Option("--inverse-depth", help="The maps hold disparity, not distance.")] = False,
    depth_model: Annotated[
        str | None, Option(metavar="M", help="Depth Anything V2: small, a hub name or a folder.")
    ] = None,
    report: Annotated[bool, Option("--report", help="Also write FILE.html, with charts and example images.")] = False,
    images: Images = None,
    fps: Fps = 5,
    start: Start = None,
    end: End = None,
) -> None:
    """Give each image a level of the eight domain factors."""
    given = locals()
    given["report"] = _page_beside(out) if report else None
    finish(seasight.label(**given).failures)


def _page_beside(table: Path) -> Path:
    from seasight.outputs import is_report

    page = table.with_suffix(".html")
    if page.exists() and not is_report(page):
        raise SeasightError(f"{page} was not written by Seasight, and is in the way. Move it, or choose another --out.")
    return page


@app.command()
def calibrate(
    data: Measurable,
    out: Annotated[Path, Option(metavar="FILE.yaml", help="The scheme to write.")],
    labels: Annotated[Path | None, Option(metavar="FILE.csv", help="Your own levels for about 100 images.")] = None,
    scheme: Annotated[str, Option(metavar="S", help="The scheme to start from.")] = "default",
) -> None:
    """Fit a scheme to your images and your own labels."""
    finish(seasight.calibrate(data, out, labels=labels, scheme=scheme).failures)


@app.command()
def evaluate(
    data: Data,
    out: Folder,
    predictions: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A detector's output. Repeat to compare.")
    ] = None,
    model: Annotated[list[str] | None, Option(metavar="M", help="A model to run. Repeat to compare.")] = None,
    labels: Labels = None,
    metadata: Metadata = None,
    factors: Annotated[
        list[str] | None, Option("--factor", metavar="NAME", help="Use only this factor. Repeat for more.")
    ] = None,
    group: Annotated[
        str | None, Option(metavar="NAME", help="Resample by this column (the dive), or by folder.")
    ] = None,
    split: Annotated[str | None, Option(metavar="S", help="train, val, test or all. [default: test, else val]")] = None,
    conf: Annotated[
        float | None, Option(metavar="C", help="For precision, recall and counts. [default: the model's, or 0.5]")
    ] = None,
    scheme: Scheme = "default",
    resamples: Annotated[int, Option(metavar="N", min=0, help="For the bootstrap.")] = 1000,
    seed: Annotated[int, Option(metavar="N", min=0, help="For the bootstrap.")] = 0,
    device: Device = "cpu",
    images: Images = None,
) -> None:
    """Show where a detector fails, and whether the gaps are real."""
    predictions, model, factors = predictions or [], model or [], factors or []
    finish(seasight.evaluate(**locals()).failures)


@app.command()
def enhance(
    media: Media,
    out: Folder,
    gain: Annotated[Literal["percentile", "maximum"], Option(help="maximum is the paper's equation 6.")] = "percentile",
    fps: Fps = 0,
    start: Start = None,
    end: End = None,
) -> None:
    """Take the lighting and colour cast out of images and video."""
    finish(seasight.enhance(**locals()).failures)
