"""Train the bundled `seabed` model. Run it again to resume. docs/models.md says where to get the data."""

from pathlib import Path

import typer
from extra_urpc import prepare

import seasight
from seasight.cli.running import show_messages

CREDIT = (
    "images from the Underwater Robot Professional Contest (URPC), with the boxes of Roboflow 100's "
    "underwater-objects set, which are reported to be CC BY 4.0 (not confirmed at the source). The extra images are "
    "more of that set, as recoloured by a third party. The empty images are the training part of SUIM (Islam et al., "
    "2020), which carries no licence of its own."
)


def main(urpc: Path, recoloured: Path, suim: Path, out: Path) -> None:
    show_messages()
    dataset = seasight.read_dataset(urpc)
    seasight.train(
        dataset,
        out / "seabed",
        preset="nano",
        yolo="mobile",
        epochs=32,
        extra=prepare(recoloured, dataset, out / "extra"),
        empty=suim / "train_val" / "images",
        domain_aware=True,
        int8=True,
        credit=CREDIT,
        report=False,
    )


typer.run(main)
