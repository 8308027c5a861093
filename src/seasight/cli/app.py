"""The application, and the arguments that mean the same in every command."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from seasight.errors import Failure, log
from seasight.version import __version__

app = typer.Typer(
    help="Find and count animals in underwater images and video, and know in which conditions the counts hold.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Media = Annotated[list[Path], Argument(metavar="MEDIA...", help="Images, videos, or folders of them.")]
Data = Annotated[Path, Argument(metavar="DATA", help="A data set in any known format: its folder or annotation file.")]
Folder = Annotated[Path, Option(metavar="DIR", help="The folder to write to.")]
Model = Annotated[str, Option(metavar="M", help="seabed, fish, reef, a model folder, or a .pt or .onnx file.")]
Conf = Annotated[float | None, Option(metavar="C", help="Keep boxes that score at least this. [default: the model's]")]

Device = Annotated[str, Option(metavar="D", help="cpu, cuda, cuda:N, mps, or auto for a GPU if there is one.")]
Tile = Annotated[
    int | None,
    Option(metavar="N", help="Also look at tiles of N pixels, for small animals; 0 for none. [default: for schools]"),
]
Fps = Annotated[float, Option(metavar="N", help="Frames to take from each second of video; 0 for all.")]
Start = Annotated[str | None, Option(metavar="T", help="Where each deployment starts: seconds, m:ss or h:mm:ss.")]
End = Annotated[str | None, Option(metavar="T", help="Where each deployment ends.")]
Classes = Annotated[list[str] | None, Option(metavar="A,B", help="Keep only these classes. [default: all]")]
MinSize = Annotated[
    str | None, Option(metavar="S", help="Leave out boxes shorter than this: 20px, or 2% of the frame's width.")
]
Ignore = Annotated[
    list[str] | None,
    Option(metavar="REGION", help='Leave out boxes in a region: left,top,right,bottom in px or %, or "bottom 10%".'),
]

Scheme = Annotated[str, Option(metavar="S", help="default, paper, or a scheme file.")]
Images = Annotated[Path | None, Option(metavar="DIR", help="The images' folder, if the annotations are not near it.")]
Measurable = Annotated[Path, Argument(metavar="DATA", help="A data set, plain images, or a table that `label` wrote.")]

Labels = Annotated[Path | None, Option(metavar="FILE.csv", help="Domain labels. [default: measure them]")]
Metadata = Annotated[Path | None, Option(metavar="FILE.csv", help="Your own columns, such as site or dive.")]
Link = Annotated[bool, Option("--link", help="Link to the images instead of copying them.")]


def finish(failures: Sequence[Failure]) -> None:
    """End with a failing status if any file could not be read."""
    if count := len({failure.file for failure in failures}):
        log.error("%d of the files could not be read in full. The results leave out what is missing.", count)
        raise typer.Exit(1)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"seasight {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, Option("--version", callback=_show_version, help="Show the version and exit.")] = False,
) -> None:
    pass
