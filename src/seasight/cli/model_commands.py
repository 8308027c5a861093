"""Commands that run a model."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import seasight
from seasight.cli.app import (
    Classes,
    Conf,
    Device,
    End,
    Folder,
    Fps,
    Ignore,
    Media,
    MinSize,
    Model,
    Start,
    Tile,
    app,
    finish,
)


@app.command()
def survey(
    out: Annotated[Path, Option(metavar="DIR", help="The survey's folder.")],
    media: Annotated[
        list[Path] | None, Argument(metavar="[MEDIA]...", help="Images, videos, or folders of them, to add.")
    ] = None,
    model: Annotated[
        str | None,
        Option(metavar="M", help="seabed, fish, reef, a model folder, a .pt or .onnx file, or none. [default: seabed]"),
    ] = None,
    boxes: Annotated[Path | None, Option(metavar="FILE", help="Another tool's boxes, in place of a model's.")] = None,
    conf: Conf = None,
    tile: Tile = None,
    fps: Annotated[
        float | None,
        Option(metavar="N", help="Frames a second of video; 0 for all. [default: 3 to 5, and all around the peaks]"),
    ] = None,
    start: Start = None,
    end: End = None,
    time_lapse: Annotated[
        bool | None, Option("--time-lapse/--no-time-lapse", help="Count every frame of the videos as a still image.")
    ] = None,
    metadata: Annotated[
        Path | None, Option(metavar="FILE", help="Your sheet, as CSV or .xlsx: sites, deployments and own columns.")
    ] = None,
    confirm: Annotated[
        int | None, Option(metavar="N", help="Frames in which an animal must be seen. [default: half a second's]")
    ] = None,
    uncountable: Annotated[
        str | None, Option(metavar="A,B", help="Classes that are only present or absent, such as reef.")
    ] = None,
    classes: Classes = None,
    min_size: MinSize = None,
    ignore: Ignore = None,
    swimming: Annotated[
        str | None,
        Option(metavar="A,B", help="Classes in which a box that never moves is suspect, all, or none. [default: fish]"),
    ] = None,
    export: Annotated[
        list[str] | None, Option(metavar="KIND", help="Also write images, video, viame, mot or globalarchive.")
    ] = None,
    darwin_core: Annotated[
        Path | None, Option(metavar="TAXA.csv", help="Write a Darwin Core Archive, given each class's scientificName.")
    ] = None,
    species: Annotated[
        Path | None, Option(metavar="FILE", help="Your species list, from which names are completed.")
    ] = None,
    names_from: Annotated[
        Path | None, Option(metavar="DIR", help="Another survey, whose named animals serve as examples here.")
    ] = None,
    crops: Annotated[
        bool, Option("--crops", help="Cut out the animals that have no crop yet, as in an older survey.")
    ] = False,
    device: Annotated[
        str | None, Option(metavar="D", help="cpu, cuda, cuda:N, mps, or auto for a GPU. [default: cpu]")
    ] = None,
    reset: Annotated[
        str, Option(metavar="A,B", help="Options that go back to their defaults, such as conf,tile.")
    ] = "",
    ray: Annotated[str | None, Option(metavar="[ADDRESS]", help="Do the work on a running Ray cluster.")] = None,
) -> None:
    """Add footage to a survey, and write its counts and report. Options that are left out keep their last values."""
    media, export, classes, ignore = media or None, export or None, classes or None, ignore or None
    finish(seasight.survey(**locals(), load=False).new_failures)


@app.command()
def review(
    folder: Annotated[Path, Argument(metavar="DIR", help="The survey's folder.")],
    reviewer: Annotated[str | None, Option(metavar="NAME", help="Who is checking. [default: your login name]")] = None,
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="[default: any that is free]")] = 0,
    browser: Annotated[bool, Option(help="Open the page in your browser.")] = True,
) -> None:
    """Open a survey in your browser: name its species, and check its peaks and a random sample."""
    from seasight.review.server import serve

    serve(seasight.read_survey(folder, reviewer), port, browser)


@app.command()
def forget(
    folder: Annotated[Path, Argument(metavar="DIR", help="The survey's folder.")],
    names: Annotated[list[str], Argument(metavar="NAME...", help="Files, folders or deployments.")],
) -> None:
    """Take footage out of a survey's results. People's edits are kept, and no footage is deleted."""
    seasight.forget(folder, names)


@app.command()
def compare(
    folder: Annotated[Path, Argument(metavar="DIR", help="The survey's folder.")],
    points: Annotated[Path, Argument(metavar="POINTS", help="EventMeasure's export of points.")],
    out: Annotated[Path, Option(metavar="FILE.csv", help="Where to write the table.")],
) -> None:
    """Set a survey's MaxN beside that of the same drops in EventMeasure."""
    seasight.compare(folder, points, out)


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
    classes: Classes = None,
    min_size: MinSize = None,
    ignore: Ignore = None,
    device: Device = "cpu",
) -> None:
    """Write the boxes that a model finds."""
    finish(seasight.detect(**locals()).failures)
