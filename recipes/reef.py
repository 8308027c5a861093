"""Train the bundled `reef` model. Run it again to resume. docs/models.md says where to get the data."""

from pathlib import Path

import typer

import seasight
from seasight.cli.running import show_messages

CREDIT = (
    "SUIM (Islam et al., IROS 2020), annotated by its authors. Their repository is MIT; the data carries no licence of "
    "its own. Each box surrounds one connected region of a mask, so fish that touch are one box, and a count of fish "
    "is too low in a school. `reef` is SUIM's reefs and invertebrates, `fish` its fish and other vertebrates. "
    "DINOv2 (Oquab et al., 2024) is Apache 2.0."
)


def main(suim: Path, out: Path) -> None:
    show_messages()
    model = seasight.train(
        suim,
        out / "reef",
        preset="reef",
        weights="published",
        epochs=20,
        compact=True,
        uncountable=["plant", "reef"],
        credit=CREDIT,
        report=False,
    )
    model.manifest.model_copy(update={"swimming": ("diver", "fish", "robot")}).write(model.folder)


typer.run(main)
