"""Commands that make models."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

import seasight
from seasight.cli.app import Device, Folder, Images, app, finish


@app.command(add_help_option=False, context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def train(context: Context) -> None:
    """Train a model on annotated images."""
    from seasight.cli.train_options import command  # its options load libraries that other commands load later

    with command.make_context("train", context.args, context.parent) as own:
        command.invoke(own)


@app.command()
def study(
    file: Annotated[str, Argument(metavar="STUDY", help="A study file, three-stage-paper or domain-paper.")],
    out: Folder,
    data: Annotated[Path | None, Option("--data", metavar="DATA", help="In place of the file's data set.")] = None,
    device: Device = "auto",
    images: Images = None,
) -> None:
    """Train and test configurations over several seeds, and tabulate them. Run it again to resume."""
    finish(seasight.study(file, out, data=data, device=device, images=images).failures)
