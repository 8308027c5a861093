"""Train the bundled `seabed` model. Run it again to resume. docs/models.md says where to get the data."""

from functools import partial
from pathlib import Path

import typer
from averaging import average
from extra_urpc import prepare, restore

import seasight
from seasight.cli.running import show_messages
from seasight.training.config import TrainingConfig

CREDIT = (
    "images from the Underwater Robot Professional Contest (URPC), with the boxes of Roboflow 100's "
    "underwater-objects set, which are reported to be CC BY 4.0 (not confirmed at the source). The extra images are "
    "more of that set, as recoloured by a third party. The weights are the mean of two runs: the second went on from "
    "the first, with that recolouring undone by a model. The empty images are the training part of SUIM (Islam et al., "
    "2020), which carries no licence of its own."
)
COMMON_NAMES = {"echinus": "sea urchin", "holothurian": "sea cucumber"}


def main(urpc: Path, recoloured: Path, suim: Path, out: Path) -> None:
    show_messages()
    dataset = seasight.read_dataset(urpc)
    extra, first, second = prepare(recoloured, dataset, out / "extra"), out / "first", out / "second"
    empty = suim / "train_val" / "images"
    train = partial(seasight.train, dataset, preset="seabed", empty=empty, int8=False, report=False)
    if not (first / "model.json").exists():
        train(first, weights="published", epochs=32, extra=extra)
    if not (second / "model.json").exists():
        train(second, weights=first, epochs=26, extra=restore(extra, recoloured, dataset, out / "restored"))
    average(
        [first, second], dataset, out / "seabed", TrainingConfig(int8=True, credit=CREDIT), common_names=COMMON_NAMES
    )


typer.run(main)
