"""The model that a survey's settings name, as a row of its record."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from seasight.detection.detector import Detector
from seasight.detection.manifest import MANIFEST_FILE, Manifest
from seasight.detection.models import model_files
from seasight.surveys.observing import METHOD
from seasight.surveys.record import Record
from seasight.surveys.record.rows import NETWORK, NO_MODEL, Model
from seasight.surveys.record.settings import Settings

_KEY = "kind = ? AND digest = ? AND tile IS ? AND processor = ? AND method = ?"
# Release 0.2 wrote neither. With them, its `seabed` would be another model, and every survey would need its drives.
_NO_EFFECT = re.compile(rb'  "swimming": \[\],\n|  "common_names": \{[^}]*\},\n')


@dataclass(eq=False)
class Network:
    """A detector that is loaded when it is first needed. A survey with nothing to detect does without."""

    settings: Settings

    @cached_property
    def detector(self) -> Detector:
        return Detector(self.settings.model, self.settings.conf, self.settings.tile, self.settings.device)

    def row(self, record: Record) -> Model:
        """The record's row for this model, with these tiles, on this kind of processor."""
        tile = self.settings.tile
        if tile == 0 and not self.detector.manifest.swimming:
            tile = None  # such a model takes no tiles by itself, so its results serve
        return stored_model(
            record,
            kind=NETWORK,
            digest=model_digest(self.settings.model),
            tile=tile,
            processor="gpu" if self.detector.pipeline.batch else "cpu",
            path=self.settings.model,
            **described(self.detector.manifest),
        )


def described(manifest: Manifest) -> dict[str, Any]:
    """The columns of `Model` that a detector gives of itself."""
    return {
        "name": manifest.name,
        "conf": manifest.conf,
        "classes": list(manifest.classes),
        "uncountable": list(manifest.uncountable),
        "precision": manifest.validation.precision if manifest.validation else None,
        "credit": manifest.training.credit if manifest.training else "",
    }


def model_digest(model: str) -> str:
    """The SHA-256 of the files that running a model reads, less the parts of its manifest that change no result."""
    digest = hashlib.sha256()
    for file in model_files(model):
        digest.update(_NO_EFFECT.sub(b"", file.read_bytes()) if file.name == MANIFEST_FILE else file.read_bytes())
    return digest.hexdigest()


def no_model(record: Record) -> Model:
    """The row for a survey in which people draw all the boxes."""
    return stored_model(record, kind=NO_MODEL, name=NO_MODEL, conf=0.0)


def stored_model(record: Record, **columns: Any) -> Model:
    """The row of whatever computes the same results as this, with its description brought up to date."""
    columns.setdefault("method", METHOD)
    new = Model(**columns)
    for row in record.read(Model, _KEY, new.kind, new.digest, new.tile, new.processor, new.method):
        record.change(row, **columns)
        return row
    return record.add(new)
