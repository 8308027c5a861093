"""The parts of `fish`'s card that `train` cannot know: its results by source, and what it has not been tried on."""

from pathlib import Path

from fish_data import FishData

import seasight
from seasight.detection.manifest import CARD_FILE, Manifest
from seasight.evaluation import mean_ap, precision_recall
from seasight.evaluation.metrics import LOWEST_SCORE
from seasight.files import write_text
from seasight.report.card import model_card
from seasight.training.loop.validation import match_best

_HELD_OUT = {
    "OzFish": ("test", "Baited cameras; other deployments"),
    "DeepFish": ("val", "Four other habitats, which helped to choose the threshold"),
    "luderick": (
        "test",
        "Other cameras in the same seagrass. Distant fish have no box, so finding them counts as false",
    ),
    "SUIM": ("test", "Photographs. Fish that touch have one box"),
}
_HEAD = """
## By source

None of these images was learnt from. They are scored through `detect`, with up to 300 boxes each.

| Source | Images | Fish | AP50 | Precision | Recall | Count bias | What was held out |
|---|---|---|---|---|---|---|---|
"""
_UNTESTED = """
## Not tested on

Kelp, temperate and polar reefs, rivers and lakes, aquaria, night footage, trawls, sonar, fish on deck, and larvae.
Sharks and rays are in its one class, but the data does not tell them apart, so they have no score of their own.
Nor has it been shown seals, turtles or squid as things to pass over.
"""


def write_card(model: Path, data: FishData) -> None:
    """This is the only place where the test splits are scored."""
    manifest, rows = Manifest.read(model), []
    for name, (split, note) in _HELD_OUT.items():
        truth = data.sources[name].split(split).samples
        found = seasight.detect([sample.path for sample in truth], model=model, conf=LOWEST_SCORE)
        boxes = {sample.path: sample.boxes for sample in found.samples}
        matches = match_best([sample.boxes for sample in truth], [boxes[sample.path] for sample in truth])
        precision, recall = precision_recall(matches, manifest.conf)
        figures = f"{mean_ap(matches)[0]:.3f} | {precision:.2f} | {recall:.2f} | {recall / precision - 1:+.0%}"
        rows.append(f"| {name} | {len(truth)} | {matches.objects.sum():,} | {figures} | {note} |\n")
    write_text(model / CARD_FILE, model_card(manifest) + _HEAD + "".join(rows) + _UNTESTED)
