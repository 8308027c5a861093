"""A model's card, in Markdown."""

from seasight.detection.manifest import TRIAL_NAMES, Manifest
from seasight.evaluation.findings import describe
from seasight.report.pages import render


def model_card(manifest: Manifest) -> str:
    """What a model finds, how it was trained, how it scored, and in which conditions."""
    return render("model-card.md", model=manifest, trials=TRIAL_NAMES, describe=describe)
