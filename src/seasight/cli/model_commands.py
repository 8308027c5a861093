"""Commands that run a model."""

from pathlib import Path
from typing import Annotated

from typer import Option

import seasight
from seasight.cli.app import Conf, Device, End, Folder, Fps, Media, Model, Start, Tile, Uncountable, app, finish


@app.command()
def survey(
    media: Media,
    out: Folder,
    model: Model = "seabed",
    conf: Conf = None,
    tile: Tile = None,
    fps: Fps = 5,
    start: Start = None,
    end: End = None,
    metadata: Annotated[
        Path | None, Option(metavar="FILE.csv", help="Per file: deployment, start, end, area, place and date.")
    ] = None,
    confirm: Annotated[
        int | None, Option(metavar="N", help="Frames in which an animal must be seen. [default: half a second's]")
    ] = None,
    uncountable: Uncountable = "",
    export: Annotated[
        list[str] | None, Option(metavar="KIND", help="Also write images, video, viame or mot. Part several by commas.")
    ] = None,
    darwin_core: Annotated[
        Path | None, Option(metavar="TAXA.csv", help="Write occurrences, given each class's scientificName.")
    ] = None,
    device: Device = "cpu",
    ray: Annotated[str | None, Option(metavar="[ADDRESS]", help="Do the work on a running Ray cluster.")] = None,
) -> None:
    """Write detections, counts, imaging conditions and a report. Run it again to resume, or to add files."""
    export = export or []
    finish(seasight.survey(**locals(), load=False).failures)


@app.command()
def demo(out: Folder = Path("demo")) -> None:
    """Render a small synthetic survey, and run `survey` on it."""
    finish(seasight.demo(out).failures)


@app.command()
def detect(
    media: Media,
    out: Annotated[Path, Option(metavar="FILE", help="A .csv table, or a .json file in COCO form.")],
    model: Model = "seabed",
    conf: Conf = None,
    tile: Tile = None,
    fps: Fps = 5,
    start: Start = None,
    end: End = None,
    device: Device = "cpu",
) -> None:
    """Write the boxes that a model finds."""
    finish(seasight.detect(**locals()).failures)
