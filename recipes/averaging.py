"""The mean of a model and of one that was trained on from it (Wortsman et al., 2022), as a model of its own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import seasight
from seasight.datasets.splitting import leak_free_parts
from seasight.detection.gpu import pytorch_network
from seasight.detection.manifest import CARD_FILE, Manifest
from seasight.export.model_folder import export_model
from seasight.files import write_text
from seasight.report.card import model_card
from seasight.training.config import TrainingConfig
from seasight.training.data.conditions import Measured
from seasight.training.starting_weights import read_start
from seasight.training.trainer import Trained


def average(runs: Sequence[Path], data: seasight.Dataset, out: Path, config: TrainingConfig, **facts: Any) -> None:
    """Write the mean of the last two runs' weights, with a threshold and scores of its own.

    Args:
        runs: Models, each trained on from the one before.
        config: Its `int8`, `compact` and `credit` are used.
        facts: More of the manifest.
    """
    records = [Manifest.read(run).training for run in runs]
    model = Manifest.read(runs[-1])
    network = pytorch_network(runs[-1], model)
    one, other = (read_start(run).weights for run in runs[-2:])
    network.transfer({name: (one[name].float() + other[name].float()) / 2 for name in one}, same_classes=True)
    totals = {"views": sum(r.views for r in records), "minutes": round(sum(r.minutes for r in records), 1)}
    made = {"start": records[0].start, "credit": config.credit, "compact": config.compact, "trials": {}}
    options = model.training.config | config.model_dump(include={"int8", "compact", "credit"})
    training = model.training.model_copy(update=totals | made | {"config": options})
    model = model.model_copy(update=facts | {"name": out.name, "int8": False, "training": training})
    parts = leak_free_parts(data, training.seed, [])
    levels = Measured.of(parts.validation).levels
    objects = [result.training_objects for result in model.validation.classes.values()]
    out.mkdir(exist_ok=True)
    export_model(Trained(config, network, None, model, parts, parts.validation, levels, [], objects, [], []), out)
    write_text(out / CARD_FILE, model_card(model))
