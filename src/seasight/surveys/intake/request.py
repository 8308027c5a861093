"""One call of `survey`: its footage, its sheet and its options go into the record together, or not at all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from seasight.datasets.names import classes_named, listed_classes
from seasight.errors import SeasightError, log
from seasight.media import Source
from seasight.media.sampling import Sampling
from seasight.surveys.edits.review_sheet import ReviewSheet
from seasight.surveys.exports.darwin_core import require_places
from seasight.surveys.intake.facts import apply_sheet, clear_facts, stored_sheet
from seasight.surveys.intake.footage import recognise, register
from seasight.surveys.intake.imported import BoxFile
from seasight.surveys.intake.limits import require_sizes, with_known_classes
from seasight.surveys.intake.models import Network, no_model
from seasight.surveys.intake.sheet import read_rows, read_user_sheet
from seasight.surveys.intake.species import store_species
from seasight.surveys.intake.taxa import store_taxa
from seasight.surveys.names.carrying import carry_over
from seasight.surveys.plan import settle
from seasight.surveys.record import Record, crops, history
from seasight.surveys.record.rows import IMPORTED, NETWORK, NO_MODEL, Footage, Model
from seasight.surveys.record.settings import OPTIONS, Settings
from seasight.surveys.record.view import View
from seasight.surveys.running import Work, work_to_do

_OF_THE_MODEL = {"model", "boxes", "tile", "device"}


@dataclass(frozen=True, eq=False)
class Accepted:
    """The sources by their footage's id, and what is left to compute, with a detector or without."""

    given: dict[int, Source]
    work: Work
    network: Network | None


@dataclass(frozen=True, eq=False)
class Request:
    """`options` are those that were given, and `reset` those that go back to their defaults."""

    sources: Sequence[Source]
    options: Mapping[str, Any]
    reset: Sequence[str]
    on_cluster: bool

    def take_in(self, record: Record) -> Accepted:
        """Change the record. After a mistake it is as it was."""
        before = Settings.wanted(record)
        settings = self._settings(before)
        arrivals = recognise(record, self.sources)
        ReviewSheet.read(record.folder).check()  # a mistake in it is named now, and not after hours of work
        with record.writing():
            given = register(record, arrivals)
            self._read_sheet(record, settings, given)
            network = None if settings.boxes or settings.model == NO_MODEL else Network(settings)
            settings = self._with_model(record, settings, network, given)
            (model,) = record.read(Model, "id = ?", settings.model_id)
            classes = list(dict.fromkeys([*model.classes, *sorted(history.classes(record))]))
            if "uncountable" in self.options:
                names = listed_classes(settings.uncountable, classes, settings.common_names) or settings.uncountable
                settings = replace(settings, uncountable=classes_named(names, classes))
            settings = with_known_classes(record, settings, _every_class(record, model, classes), self.options)
            if (
                settings.darwin_core
                and settings.darwin_core != settings.species
                and Path(settings.darwin_core).exists()
            ):
                named = classes if "darwin_core" in self.options else ()
                settings = replace(settings, families=store_taxa(record, Path(settings.darwin_core), named))
            self._read_species(record, settings)
            settings.want(record)
            settle(record)
            if "darwin_core" in self.options:
                require_places(view := View.of(record), view.groups())
            require_sizes(record, settings)
            work = work_to_do(record, settings, given)
            if work and network and self.on_cluster and network.detector.pipeline.batch:
                raise SeasightError("A Ray cluster works on its CPUs. Leave out --device or --ray.")
        if before.model_id:
            _announce(before, settings)
        return Accepted(given, work, network)

    def _settings(self, before: Settings) -> Settings:
        changes = {name: getattr(Settings, name) for name in self.reset} | dict(self.options)
        if "model" in changes:
            changes.setdefault("boxes", None)
        settings = replace(before, **changes)
        Sampling.of(settings.fps, settings.start, settings.end)
        return settings

    def _read_sheet(self, record: Record, settings: Settings, given: Mapping[int, Source]) -> None:
        if "metadata" in self.reset:
            clear_facts(record)
        if not settings.metadata:
            return
        file = Path(settings.metadata)
        if not file.exists():
            log.info("%s is not there, so the survey's copy of it is used.", file)
        if sheet := read_user_sheet(file) if file.exists() else stored_sheet(record, file):
            rows = read_rows(sheet, needs_dates=bool(settings.darwin_core))
            apply_sheet(record, file, rows, given, is_new="metadata" in self.options)

    def _read_species(self, record: Record, settings: Settings) -> None:
        """The record keeps a copy, which serves while the file is away."""
        if "species" in self.reset:
            crops.query(record, "species", "DELETE FROM species")
        if settings.species and Path(settings.species).exists():
            store_species(record, Path(settings.species))
        if "names_from" in self.reset:
            crops.query(record, "examples", "DELETE FROM examples")
        if "names_from" in self.options:
            carry_over(record, Path(self.options["names_from"]))

    def _with_model(
        self, record: Record, settings: Settings, network: Network | None, given: Mapping[int, Source]
    ) -> Settings:
        """The settings with their row of `models`. A remembered detector is loaded only if there is work for it."""
        if network is None:
            settings = replace(settings, model_swimming=(), common_names={})
        if settings.boxes:
            if "boxes" in self.options:
                return replace(settings, model_id=BoxFile.read(Path(settings.boxes)).register(record, given).id)
            return _with_remembered_boxes(record, settings, given)
        if network is None:
            return replace(settings, model_id=no_model(record).id)
        is_named = _OF_THE_MODEL & {*self.options, *self.reset}
        if settings.model_id and not is_named and not work_to_do(record, settings, given):
            return settings
        known = next(iter(record.read(Model, "id = ? AND kind = ?", settings.model_id, NETWORK)), None)
        try:
            model = network.row(record)
        except SeasightError as error:
            if is_named or not known:
                raise
            raise SeasightError(f"The survey's model cannot be used. Give its place as --model. {error}") from None
        if known and known.path is None and known.digest != model.digest and not is_named:  # format 2 kept only a name
            raise SeasightError(f"The survey's model is not the {model.name} found here. Give its place as --model.")
        if known and known.id == model.id and known.conf != model.conf and settings.conf is None:
            network.settings = settings = replace(settings, conf=known.conf)  # format 2 knew only the one in use
            del network.detector
        elif known and known.digest != model.digest and settings.model == known.path:
            log.warning("The model %s is not the one that it was, so all the footage is surveyed again.", model.name)
        manifest = network.detector.manifest
        return replace(
            settings, model_id=model.id, model_swimming=manifest.swimming, common_names=manifest.common_names
        )


def _every_class(record: Record, model: Model, classes: Sequence[str]) -> list[str]:
    """Each card may have a file of boxes of its own, with other classes."""
    files = record.read(Model, "id IN (SELECT imported FROM footage)") if model.kind == IMPORTED else []
    return list(dict.fromkeys([*classes, *(name for file in files for name in file.classes)]))


def _with_remembered_boxes(record: Record, settings: Settings, given: Mapping[int, Source]) -> Settings:
    """A season's file of boxes serves the next card too. One card's does not, even if their files' names are alike."""
    lacking = "imported IS NULL AND id IN (SELECT value FROM json_each(?))"
    if not (new := record.read(Footage, lacking, list(given))):
        return settings
    if (file := Path(settings.boxes or "")).exists():
        boxes = BoxFile.read(file)
        served = record.read(Footage, "imported IN (SELECT id FROM models WHERE digest = ?)", boxes.digest)
        if boxes.names_of(new, boxes.unused_names(boxes.names_of(served))):
            return replace(settings, model_id=boxes.register(record, {each.id for each in new}).id)
    raise SeasightError(f"This survey has another tool's boxes. Give those for {new[0].name} as --boxes too.")


def _announce(before: Settings, after: Settings) -> None:
    if changes := before.changes_to(after):
        log.warning("Changed for the whole survey: %s.", "; ".join(changes))
    kept = [name for name in OPTIONS if getattr(after, name) == getattr(before, name) != getattr(Settings, name)]
    if remembered := after.described(kept):
        log.info("As before: %s.", " ".join(remembered))
