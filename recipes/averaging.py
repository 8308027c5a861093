"""The mean of a model and of one that was trained on from it (Wortsman et al., 2022), as a model of its own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import seasight
from seasight.datasets.splitting import leak_free_parts
from seasight.detection.manifest import CARD_FILE, Manifest
from seasight.files import write_text
from seasight.network.model import Network
from seasight.report.card import model_card
from seasight.training.conditions import Measured
from seasight.training.options import Options
from seasight.training.publish import Finish, publish
from seasight.training.recipes import recipe_for
from seasight.training.start import read_start


def average(runs: Sequence[Path], data: seasight.Dataset, out: Path, credit: str, **facts: Any) -> None:
    """Write the mean of the last two runs' weights, in 8 bits too, with a threshold and scores of its own.

    Args:
        runs: `nano` models, each trained on from the one before.
        facts: More of the manifest.
    """
    records, model = [Manifest.read(run).training for run in runs], Manifest.read(runs[-1]).model_copy(update=facts)
    after, network = model.training, Network(model.classes, model.stages.yolo, None, False)
    one, other = (read_start(run).weights for run in runs[-2:])
    network.load_state_dict({name: (one[name].float() + other[name].float()) / 2 for name in one})
    totals = {"views": sum(r.views for r in records), "minutes": round(sum(r.minutes for r in records), 1)}
    model.training = after.model_copy(update=totals | {"start": records[0].start, "credit": credit, "trials": {}})
    model.name, model.int8, parts = out.name, False, leak_free_parts(data, after.seed, [])
    recipe = recipe_for(Options(preset="nano", int8=True), parts.training, "cpu", model.stages.yolo)
    levels = Measured.of(parts.validation).levels
    objects = [result.training_objects for result in model.validation.classes.values()]
    finish = Finish(recipe, parts.validation, levels, [], parts.training, objects, parts.held_out, None, [])
    out.mkdir(exist_ok=True)
    publish(network.eval(), None, model, out, finish).write(out)
    write_text(out / CARD_FILE, model_card(model))
