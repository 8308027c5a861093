"""The commands: arguments in, one API call. The API loads lazily, which keeps `--help` quick."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import seasight
from seasight.errors import Failure, log

app = typer.Typer(
    help="Find and count animals in underwater images, and know in which conditions the counts hold.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Media = Annotated[list[Path], Argument(metavar="MEDIA...", help="Images, or folders of images.")]
Data = Annotated[Path, Argument(metavar="DATA", help="A YOLO, COCO or SUIM data set: its folder or annotation file.")]
Folder = Annotated[Path, Option(metavar="DIR", help="The folder to write to.")]
Model = Annotated[str, Option(metavar="M", help="seabed, a model folder, or an Ultralytics .pt or .onnx file.")]
Conf = Annotated[float | None, Option(metavar="C", help="Keep boxes that score at least this. [default: the model's]")]

Scheme = Annotated[str, Option(metavar="S", help="default, paper, or a scheme file.")]
Images = Annotated[Path | None, Option(metavar="DIR", help="The images' folder, if the annotations are not near it.")]
Measurable = Annotated[Path, Argument(metavar="DATA", help="A data set, plain images, or a table that `label` wrote.")]


def _finish(failures: Sequence[Failure]) -> None:
    if failures:
        log.error("%d of the files could not be read. The results leave them out.", len(failures))
        raise typer.Exit(1)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"seasight {seasight.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, Option("--version", callback=_show_version, help="Show the version and exit.")] = False,
) -> None:
    pass


@app.command()
def survey(media: Media, out: Folder, model: Model = "seabed", conf: Conf = None) -> None:
    """Write detections, counts, imaging conditions and a report."""
    _finish(seasight.survey(media, out, model=model, conf=conf).failures)


@app.command()
def demo(out: Folder = Path("demo")) -> None:
    """Render a small synthetic survey, and run `survey` on it."""
    _finish(seasight.demo(out).failures)


@app.command()
def detect(
    media: Media,
    out: Annotated[Path, Option(metavar="FILE", help="A .csv table, or a .json file in COCO form.")],
    model: Model = "seabed",
    conf: Conf = None,
) -> None:
    """Write the boxes that a model finds."""
    _finish(seasight.detect(media, out, model=model, conf=conf).failures)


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
) -> None:
    """Give each image a level of the eight domain factors."""
    labels = seasight.label(
        data,
        out,
        scheme=scheme,
        model=model,
        depth=depth,
        inverse_depth=inverse_depth,
        depth_model=depth_model,
        report=out.with_suffix(".html") if report else None,
        images=images,
    )
    _finish(labels.failures)


@app.command()
def calibrate(
    data: Measurable,
    out: Annotated[Path, Option(metavar="FILE.yaml", help="The scheme to write.")],
    labels: Annotated[Path | None, Option(metavar="FILE.csv", help="Your own levels for about 100 images.")] = None,
    scheme: Annotated[str, Option(metavar="S", help="The scheme to start from.")] = "default",
) -> None:
    """Fit a scheme to your images and your own labels."""
    _finish(seasight.calibrate(data, out, labels=labels, scheme=scheme).failures)


@app.command()
def evaluate(
    data: Data,
    out: Folder,
    predictions: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A detector's output. Repeat to compare.")
    ] = None,
    model: Annotated[list[str] | None, Option(metavar="M", help="A model to run. Repeat to compare.")] = None,
    labels: Annotated[Path | None, Option(metavar="FILE.csv", help="Domain labels. [default: measure them]")] = None,
    metadata: Annotated[Path | None, Option(metavar="FILE.csv", help="Your own columns, as further factors.")] = None,
    factor: Annotated[list[str] | None, Option(metavar="NAME", help="Use only this factor. Repeat for more.")] = None,
    group: Annotated[
        str | None, Option(metavar="NAME", help="Resample by this column (the dive), or by folder.")
    ] = None,
    split: Annotated[str | None, Option(metavar="S", help="train, val, test or all. [default: test, else val]")] = None,
    conf: Annotated[
        float | None, Option(metavar="C", help="For precision, recall and counts. [default: the model's, or 0.5]")
    ] = None,
    scheme: Scheme = "default",
    resamples: Annotated[int, Option(metavar="N", help="For the bootstrap.")] = 1000,
    seed: Annotated[int, Option(metavar="N", help="For the bootstrap.")] = 0,
    images: Images = None,
) -> None:
    """Show where a detector fails, and whether the gaps are real."""
    result = seasight.evaluate(
        data,
        out,
        predictions=predictions or (),
        model=model or (),
        labels=labels,
        metadata=metadata,
        factors=factor or (),
        group=group,
        split=split,
        conf=conf,
        scheme=scheme,
        resamples=resamples,
        seed=seed,
        images=images,
    )
    _finish(result.failures)


@app.command()
def train(
    data: Data,
    out: Folder,
    preset: Annotated[str, Option(metavar="P", help="nano is YOLOv8n.")] = "nano",
    minutes: Annotated[float | None, Option(metavar="N", help="The time for everything. [default: 30]")] = None,
    epochs: Annotated[int | None, Option(metavar="N", help="Stop after N pictures per training image.")] = None,
    weights: Annotated[
        str | None,
        Option(metavar="W", help="Start from a YOLOv8n .pt file, a model, or 'scratch'. [default: COCO weights]"),
    ] = None,
    image_size: Annotated[int, Option(metavar="N", help="The long side at which the network sees images.")] = 640,
    windows: Annotated[bool, Option(help="On a CPU, train mostly on small windows around small objects.")] = True,
    device: Annotated[str, Option(metavar="D", help="auto, cpu, mps, cuda or cuda:N.")] = "auto",
    seed: Annotated[int, Option(metavar="N", help="For the starting weights and the augmentation.")] = 0,
    credit: Annotated[str, Option(metavar="TEXT", help="Who made the data, for the model card.")] = "",
) -> None:
    """Train a model on annotated images. Run it again to resume."""
    model = seasight.train(
        data,
        out,
        preset=preset,
        minutes=minutes,
        epochs=epochs,
        weights=weights,
        image_size=image_size,
        windows=windows,
        device=device,
        seed=seed,
        credit=credit,
    )
    _finish(model.failures)
