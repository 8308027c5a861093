"""Commands that run or make a model."""

from pathlib import Path
from typing import Annotated

from typer import Option

import seasight
from seasight.cli.app import (
    Conf,
    Data,
    Folder,
    Images,
    Media,
    Model,
    app,
    finish,
)


@app.command()
def survey(media: Media, out: Folder, model: Model = "seabed", conf: Conf = None) -> None:
    """Write detections, counts, imaging conditions and a report."""
    finish(seasight.survey(media, out, model=model, conf=conf).failures)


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
) -> None:
    """Write the boxes that a model finds."""
    finish(seasight.detect(media, out, model=model, conf=conf).failures)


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
    seed: Annotated[int, Option(metavar="N", min=0, help="For the starting weights and the augmentation.")] = 0,
    images: Images = None,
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
        images=images,
    )
    finish(model.failures)
