"""Train the bundled `fish` model. Run it again to resume. docs/models.md says where to get the data."""

from functools import partial
from pathlib import Path

import typer
from averaging import average
from fish_card import write_card
from fish_data import FishData

import seasight
from seasight import Dataset
from seasight.cli.running import show_messages
from seasight.datasets import coco
from seasight.training.config import TrainingConfig

CREDIT = (
    "OzFish (Australian Institute of Marine Science and partners; CC BY 3.0 AU). DeepFish (Saleh et al., 2020; its "
    "repository is MIT, and the boxes are from a re-upload marked CC BY 4.0, not confirmed at the source). Luderick in "
    "seagrass (Ditria et al., Global Wetlands Project; CC BY 4.0). The training part of SUIM (Islam et al., 2020), "
    "which carries no licence of its own. The extra images are river herring in fishways, from the MIT River Herring "
    "project's repository; those who uploaded them marked them MIT or CC BY 4.0, and did not say who filmed them. "
    "The empty images are the training part of URPC. It was trained in three runs, each going on from the one before, "
    "and its weights are the mean of the last two."
)
DEEPFISH_REPEATS = 3  # OzFish has twenty times its boxes, and the first run cuts most pictures around a box


def main(ozfish: Path, deepfish: Path, luderick: Path, suim: Path, herring: Path, urpc: Path, out: Path) -> None:
    """Only the third run sees luderick, so the second shows how the recipe fares at a new site."""
    show_messages()
    data = FishData.read(ozfish, deepfish, luderick, suim, herring, urpc, out)
    runs = first, second, third = out / "first", out / "second", out / "third"
    train = partial(seasight.train, preset="fish", empty=data.empty, int8=False, report=False)
    if not (first / "model.json").exists():
        coco.write(data.sources["DeepFish"].split("train"), out / "deepfish.json")
        coco.write(seasight.read_dataset(suim).split("train").selected(["fish"]), out / "suim.json")
        extra = [out / "suim.json", *[out / "deepfish.json"] * DEEPFISH_REPEATS]
        both = Dataset.merged([data.sources["OzFish"], data.sources["DeepFish"]])
        train(both, first, weights="published", new_sites=False, minutes=75, extra=extra)
    if not (second / "model.json").exists():
        train(data.annotated(without="luderick"), second, weights=first, minutes=35, extra=data.herring)
    if not (third / "model.json").exists():
        train(data.annotated(), third, weights=second, minutes=80, extra=data.herring)
    average(runs, data.annotated(), out / "fish", TrainingConfig(int8=True, credit=CREDIT), swimming=("fish",))
    write_card(out / "fish", data)


if __name__ == "__main__":
    typer.run(main)
