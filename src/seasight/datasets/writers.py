"""Choosing the function that writes a format."""

from collections.abc import Callable
from pathlib import Path

from seasight.datasets import biigle, coco, table, viame, voc, yolo
from seasight.datasets.dataset import Dataset
from seasight.datasets.frames import as_pictures
from seasight.errors import SeasightError
from seasight.files import PathLike, output_file, output_folder

WRITERS = ("coco", "coco-results", "yolo", "yolo-predictions", "voc", "viame", "biigle", "csv")


def format_for(out: PathLike, to: str | None) -> str:
    """A format that keeps splits: the one named, or else the one that the output's ending suggests."""
    name = (to or {".json": "coco", ".csv": "csv"}.get(Path(out).suffix.lower(), "yolo")).lower()
    if name not in {"coco", "csv", "yolo", "voc"}:
        raise SeasightError(f"The format '{to}' cannot hold splits. Choose coco, csv, yolo or voc.")
    return name


def writer(out: PathLike, to: str, link: bool = False) -> Callable[[Dataset], None]:
    """A function that writes a data set to `out`. The format and the place are checked now, before any work."""
    files = {
        "coco": coco.write,
        "coco-results": coco.write_results,
        "biigle": biigle.write,
        "viame": viame.write,
        "csv": table.write,
    }
    if (name := to.lower()) in files:
        file = output_file(out, ".csv" if name in {"viame", "csv"} else ".json")
        return lambda dataset: files[name](dataset, file)
    if name not in WRITERS:
        raise SeasightError(f"There is no format '{to}' to write. Choose {', '.join(WRITERS)}.")
    folder = output_folder(out)
    if name == "yolo-predictions":
        return lambda dataset: yolo.write_predictions(dataset, folder)
    return lambda dataset: (yolo if name == "yolo" else voc).write(as_pictures(dataset), folder, link)
