"""Commands that run or make a model."""

from pathlib import Path
from typing import Annotated

from typer import Option

import seasight
from seasight.cli.app import (
    Conf,
    Folder,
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
