"""Find and count animals in underwater images, and know in which conditions the counts hold."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from seasight.version import __version__ as __version__

if TYPE_CHECKING:
    from seasight.boxes import Boxes as Boxes
    from seasight.datasets import Dataset as Dataset
    from seasight.datasets import Sample as Sample
    from seasight.datasets.adapters import to_supervision as to_supervision
    from seasight.detection.detector import Detector as Detector
    from seasight.domains.scheme import Scheme as Scheme
    from seasight.domains.scheme import load_scheme as load_scheme
    from seasight.errors import Failure as Failure
    from seasight.errors import SeasightError as SeasightError
    from seasight.optics.msrcr import msrcr as msrcr
    from seasight.surveys.survey import Survey as Survey
    from seasight.surveys.survey import read_survey as read_survey
    from seasight.workflows.calibrate import Calibration as Calibration
    from seasight.workflows.calibrate import calibrate as calibrate
    from seasight.workflows.check import Audit as Audit
    from seasight.workflows.check import check as check
    from seasight.workflows.compare import compare as compare
    from seasight.workflows.convert import convert as convert
    from seasight.workflows.data import read_dataset as read_dataset
    from seasight.workflows.demo import demo as demo
    from seasight.workflows.detect import Detections as Detections
    from seasight.workflows.detect import detect as detect
    from seasight.workflows.enhance import Enhanced as Enhanced
    from seasight.workflows.enhance import enhance as enhance
    from seasight.workflows.evaluate import Evaluation as Evaluation
    from seasight.workflows.evaluate import evaluate as evaluate
    from seasight.workflows.forget import forget as forget
    from seasight.workflows.label import Labels as Labels
    from seasight.workflows.label import label as label
    from seasight.workflows.split import split as split
    from seasight.workflows.study import Study as Study
    from seasight.workflows.study import study as study
    from seasight.workflows.survey import survey as survey
    from seasight.workflows.train import TrainedModel as TrainedModel
    from seasight.workflows.train import train as train
    from seasight.workflows.watch import Sighting as Sighting
    from seasight.workflows.watch import watch as watch

# Names load on first use, so that a command pays only for the libraries it needs.
_MODULES = {
    "boxes": ["Boxes"],
    "datasets": ["Dataset", "Sample"],
    "datasets.adapters": ["to_supervision"],
    "detection.detector": ["Detector"],
    "domains.scheme": ["Scheme", "load_scheme"],
    "errors": ["Failure", "SeasightError"],
    "optics.msrcr": ["msrcr"],
    "surveys.survey": ["Survey", "read_survey"],
    "workflows.calibrate": ["Calibration", "calibrate"],
    "workflows.check": ["Audit", "check"],
    "workflows.compare": ["compare"],
    "workflows.convert": ["convert"],
    "workflows.data": ["read_dataset"],
    "workflows.demo": ["demo"],
    "workflows.detect": ["Detections", "detect"],
    "workflows.enhance": ["Enhanced", "enhance"],
    "workflows.evaluate": ["Evaluation", "evaluate"],
    "workflows.forget": ["forget"],
    "workflows.label": ["Labels", "label"],
    "workflows.split": ["split"],
    "workflows.study": ["Study", "study"],
    "workflows.survey": ["survey"],
    "workflows.train": ["TrainedModel", "train"],
    "workflows.watch": ["Sighting", "watch"],
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'seasight' has no attribute '{name}'")
    return getattr(import_module(f"seasight.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
