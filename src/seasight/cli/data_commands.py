"""Commands on data sets."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import seasight
from seasight.cli.app import Data, Folder, Images, Labels, Link, Metadata, app, finish
from seasight.errors import SeasightError


@app.command()
def convert(
    data: Annotated[list[Path], Argument(metavar="DATA...", help="One data set, or several to merge.")],
    out: Annotated[Path, Argument(metavar="OUT", help="A file, or a new folder for yolo and voc.")],
    to: Annotated[
        str, Option(metavar="FORMAT", help="coco, coco-results, yolo, yolo-predictions, voc, viame, biigle or csv.")
    ],
    rename: Annotated[list[str] | None, Option(metavar="OLD=NEW", help="Rename a class. Repeat for more.")] = None,
    classes: Annotated[list[str] | None, Option(metavar="A,B", help="Keep only these classes, after renaming.")] = None,
    drop_emptied: Annotated[bool, Option("--drop-emptied", help="Leave out images that lose all their boxes.")] = False,
    predictions: Annotated[Path | None, Option(metavar="FILE", help="Write these in place of the annotations.")] = None,
    link: Link = False,
    images: Images = None,
    palette: Annotated[Path | None, Option(metavar="FILE", help="What the colours or numbers in masks mean.")] = None,
    voc_origin: Annotated[int, Option(metavar="N", help="The number of the first pixel in VOC files.")] = 1,
    point_size: Annotated[float | None, Option(metavar="N", help="Make BIIGLE's points boxes of this side.")] = None,
    stored_pixels: Annotated[bool, Option("--stored-pixels", help="The boxes ignore EXIF rotation.")] = False,
    unlisted_empty: Annotated[
        bool, Option("--unlisted-empty", help="Images without annotations show nothing.")
    ] = False,
) -> None:
    """Convert, merge, and select or rename classes."""
    given = locals()
    given["classes"] = [name.strip() for listed in classes or () for name in listed.split(",")]
    given["rename"] = dict(map(_old_and_new, rename or ()))
    finish(seasight.convert(**given).failures)


@app.command()
def check(data: Data, out: Folder, images: Images = None) -> None:
    """Audit a data set: files, boxes, names, balance and near-duplicates."""
    finish(seasight.check(data, out, images=images).failures)


@app.command()
def split(
    data: Data,
    out: Annotated[
        Path, Option("--out", metavar="OUT", help="A .json or .csv file, or a new folder for a YOLO data set.")
    ],
    to: Annotated[str | None, Option(metavar="FORMAT", help="coco, csv, yolo or voc. [default: by OUT]")] = None,
    ratios: Annotated[str, Option(metavar="A/B/C", help="The sizes of train, val and test.")] = "80/10/10",
    group: Annotated[
        str | None, Option(metavar="NAME", help="Keep this column's images, or each folder's, together.")
    ] = None,
    hold_out: Annotated[str | None, Option(metavar="FACTOR=LEVEL", help="Make this level the test split.")] = None,
    labels: Labels = None,
    metadata: Metadata = None,
    seed: Annotated[int, Option(metavar="N", min=0, help="Another seed gives another split.")] = 0,
    link: Link = False,
    images: Images = None,
) -> None:
    """Make balanced splits that share no near-duplicate and no group."""
    given = locals()
    given["ratios"] = [float(size) for size in re.findall(r"-?\d*\.?\d+", ratios)]
    finish(seasight.split(**given).failures)


def _old_and_new(text: str) -> tuple[str, str]:
    if not (found := re.fullmatch(r"(.+?)=(.+)", text)):
        raise SeasightError(f"--rename takes OLD=NEW, not '{text}'.")
    return found[1].strip(), found[2].strip()
