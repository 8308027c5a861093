"""Commands that make models."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import seasight
from seasight.cli.app import Data, Device, Folder, Images, Uncountable, app, finish


@app.command()
def train(
    data: Data,
    out: Folder,
    preset: Annotated[
        str, Option(metavar="P", help="default learns fastest, nano runs fastest, paper is the three-stage detector.")
    ] = "default",
    minutes: Annotated[float | None, Option(metavar="N", help="The time for everything. [default: 30]")] = None,
    epochs: Annotated[int | None, Option(metavar="N", help="Stop after N pictures per training image.")] = None,
    weights: Annotated[
        str | None, Option(metavar="W", help="Start from an Ultralytics .pt file, a model, or 'scratch'.")
    ] = None,
    yolo: Annotated[str | None, Option(metavar="NAME", help="mobile, or Ultralytics', such as yolo26n.")] = None,
    enhance: Annotated[bool | None, Option(help="Stage 1: MSRCR.")] = None,
    gain: Annotated[str, Option(metavar="G", help="MSRCR's: percentile, or the paper's maximum.")] = "percentile",
    branch: Annotated[str | None, Option(metavar="B", help="dinov2[-short|-base], resnet50[-half] or none.")] = None,
    branch_weights: Annotated[
        Path | None, Option(metavar="FILE", help="The branch's model.safetensors, in place of a download.")
    ] = None,
    frozen: Annotated[bool | None, Option(help="The branch does not learn, and runs once per image.")] = None,
    attention: Annotated[bool | None, Option(help="CBAM on P4 and P5.")] = None,
    refiner: Annotated[bool | None, Option(help="Stage 3: LightGBM, taught by a fifth of the images.")] = None,
    grid_search: Annotated[bool, Option("--grid-search", help="Search the paper's LightGBM settings.")] = False,
    int8: Annotated[bool | None, Option(help="Quantise, if that costs under 0.01 mAP50.")] = None,
    compact: Annotated[bool, Option("--compact", help="Store the weights in 8 bits.")] = False,
    image_size: Annotated[int | None, Option(metavar="N", help="The long side at which images are seen.")] = None,
    batch: Annotated[int | None, Option(metavar="N", help="Pictures per step.")] = None,
    windows: Annotated[bool | None, Option(help="Train mostly on small windows around small objects.")] = None,
    domain_aware: Annotated[bool, Option(help="Favour weak domain levels, and add simulated water.")] = False,
    new_sites: Annotated[bool, Option(help="Vary sizes and cameras widely, for footage unlike the data.")] = False,
    extra: Annotated[
        list[Path] | None, Option(metavar="DATA", help="A data set from elsewhere, to learn from.")
    ] = None,
    empty: Annotated[list[Path] | None, Option(metavar="MEDIA", help="Footage that shows none of the classes.")] = None,
    teacher: Annotated[str | None, Option(metavar="M", help="A slower, better model to distil.")] = None,
    unlabelled: Annotated[list[Path] | None, Option(metavar="MEDIA", help="Footage for the teacher to label.")] = None,
    device: Device = "auto",
    seed: Annotated[int, Option(metavar="N", help="For the starting weights and the augmentation.")] = 0,
    images: Images = None,
    credit: Annotated[str, Option(metavar="TEXT", help="Who made the data, for the model card.")] = "",
    uncountable: Uncountable = "",
    report: Annotated[bool, Option(help="End by evaluating the model.")] = True,
) -> None:
    """Train a model on annotated images. Run it again to resume. The preset chooses what you leave out."""
    finish(seasight.train(**locals()).failures)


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
