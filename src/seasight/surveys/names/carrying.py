"""Starting from another survey's examples. They are copied, so that survey need not stay at hand."""

from pathlib import Path

from seasight.errors import SeasightError, log
from seasight.naming.packing import as_bytes
from seasight.surveys.edits.editor import NOT_AN_ANIMAL
from seasight.surveys.names.suggesting import Namer
from seasight.surveys.opening import holds_survey, open_record
from seasight.surveys.record import FILE, Record, crops
from seasight.surveys.record.view import View


def carry_over(record: Record, source: Path) -> None:
    """Copy a survey's examples, in place of any taken from it before; and its species list, if this one has none."""
    folder = source.parent if source.name == FILE else source
    if not holds_survey(folder):
        raise SeasightError(f"--names-from takes the folder of a survey, and {source} holds none.")
    if folder.samefile(record.folder):
        raise SeasightError("--names-from takes another survey's folder. A survey always uses its own names.")
    with open_record(folder) as old:
        view = View.of(old)
        examples = Namer().naming(view).examples
        species = crops.read_species(old)
    names = set(examples["name"]) - {NOT_AN_ANIMAL, *view.model.classes}
    if examples.is_empty():
        raise SeasightError(
            f"The survey in {folder} has no named animal with a crop. Name some in `seasight review`; "
            "or if it is from before release 0.5, run `seasight survey --crops` on it first."
        )
    origin = str(folder.resolve())
    vectors = as_bytes(examples["vector"].to_numpy())
    rows = []
    for (model_class, name), vector in zip(examples["model_class", "name"].rows(), vectors, strict=True):
        own = [None if each in view.broad else each for each in (model_class, name)]
        rows.append((origin, *own, vector.tobytes()))
    crops.query(record, "examples", "DELETE FROM examples WHERE survey = ?", origin)
    crops.add_rows(record, "examples", rows)
    if not crops.read_species(record):
        crops.add_rows(record, "species", list(species.values()))
    log.info("Took %s examples of %d names from %s.", f"{len(rows):,}", len(names), folder.resolve().name)
