"""The part of `Survey` that shows a person what to check. Nothing here changes the survey, or writes its tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING

from seasight.boxes import Boxes
from seasight.errors import SeasightError
from seasight.surveys.edits.editor import NOT_AN_ANIMAL, Editor
from seasight.surveys.opening import open_record
from seasight.surveys.record import crops
from seasight.surveys.record.rows import NO_MODEL
from seasight.surveys.record.view import View

if TYPE_CHECKING:
    import polars as pl

    from seasight.media import Pixels
    from seasight.surveys.live import FrameState, Live

_OF_VIDEO = {"deployment": str, "frames": int, "complete": bool}


class Looking:
    """A frame is given by its file's name in the tables, and its number. A still image has frame 0."""

    folder: Path
    reviewer: str

    @property
    def classes(self) -> dict[str, str]:
        """The model's classes and those that people have used, each with its common name, or else its own."""
        with self._viewing() as view:
            names = [*view.classes(), *crops.carried_names(view.record)]
            return {name: view.settings.common_names.get(name, name) for name in names if name != NOT_AN_ANIMAL}

    @property
    def model_classes(self) -> list[str]:
        """Of the `classes`, the model's own."""
        with self._viewing() as view:
            return view.model.classes

    def file_ids(self, files: "pl.Series | list[str]") -> list[int]:
        """The number that the record has for each of these files."""
        with self._viewing() as view:
            sql = "SELECT name, id FROM footage WHERE name IN (SELECT value FROM json_each(?))"
            numbers = dict(view.record.query(sql, list(set(files))))
        return [numbers[file] for file in files]

    def file_of(self, number: int) -> str:
        """The reverse of `file_ids`, for one file."""
        with self._viewing() as view:
            if name := view.record.value("SELECT name FROM footage WHERE id = ? AND NOT forgotten", number):
                return name
        raise SeasightError("That file is not in this survey.")

    def boxes(self, file: str, frame: int = 0) -> Boxes:
        """The boxes in a frame as they stand, after all edits and within the limits. Motionless ones are among them."""
        from seasight.surveys.record.results import as_boxes

        table = self.frame(file, frame).boxes
        return as_boxes(table, tuple(dict.fromkeys([*self.classes, *table["class"]])))

    def frame(self, file: str, frame: int = 0) -> "FrameState":
        """All that is known of a frame: its boxes with their animals, the model's faint boxes, and who checked it."""
        with self._viewing() as view:
            return self._live.frame(view, Editor(view, self.reviewer).spot(file, frame))

    def picture(self, file: str, frame: int = 0) -> "Pixels":
        """A frame at its full size, as an RGB array. Its footage must be plugged in."""
        from seasight.surveys.playback import picture_of

        with self._viewing() as view:
            return picture_of(view.record, Editor(view, self.reviewer).spot(file, frame)).pixels

    def play(self, file: str, frame: int, seconds: float = 2, size: int = 960) -> list[tuple[int, float, "Pixels"]]:
        """The video for so many `seconds` on each side of a frame: each picture's frame, time from it, and pixels."""
        from seasight.surveys.playback import pictures_around

        with self._viewing() as view:
            pictures = pictures_around(view.record, Editor(view, self.reviewer).spot(file, frame), seconds, size)
            return [(number, time, picture.pixels) for number, time, picture in pictures]

    def counts_now(self, quick: bool = False) -> "pl.DataFrame":
        """`counts` with every column that it can have, and each row's `sample`, without writing the tables.

        Args:
            quick: Count again only what has been edited. The rest may keep the suggestions that it last had.
        """
        return self.tables_now(quick)[0]

    def samples_now(self, quick: bool = False) -> "pl.DataFrame":
        """The same for `samples`. A still has no number of `frames`."""
        return self.tables_now(quick)[1]

    def tables_now(self, quick: bool = False) -> tuple["pl.DataFrame", "pl.DataFrame"]:
        """`counts_now` and `samples_now` together, in the time of one."""
        import polars as pl

        with self._viewing() as view:
            small = self._live.small_tables(view, quick)
        samples = pl.concat([small.samples, pl.DataFrame(schema=_OF_VIDEO)], how="diagonal")
        return small.every_count.drop("is_listed"), samples

    def peaks(self, deployment: str, name: str | None = None) -> "pl.DataFrame":
        """The next frames to check in a deployment, for one class or all. Ask again after each, until none is left.

        Things that never move come first, and then species that are waiting, each with an `animal` to name or reject.
        Then come the frames that could beat the highest count `seen`, the likeliest first, each with its `count` and
        the `reason`.
        """
        from seasight.surveys.live import deployment_named
        from seasight.surveys.tables.peaks import peaks_of

        with self._viewing() as view:
            return peaks_of(self._live.counted(view, deployment_named(view, deployment)), view, name)

    def timeline(self, deployment: str, name: str) -> "pl.DataFrame":
        """A class's `count` in each frame of a deployment: `file, frame, time, count`, and whether it is `checked`."""
        from seasight.surveys.live import deployment_named

        with self._viewing() as view:
            counted = self._live.counted(view, deployment_named(view, deployment))
        classes, frames = counted.found.classes, counted.found.frames
        counts = counted.best[:, classes.index(name)] if name in classes else 0
        return frames.select("file", "frame", time="deployment_time", count=counts, checked="checked")

    def animals(self) -> "pl.DataFrame":
        """A row for each `animal`: its class, its `site`, and the `file`, `frame` and corners of its surest box."""
        with self._viewing() as view:
            return self._live.animals(view)

    def to_draw(self, n: int = 10) -> "pl.DataFrame":
        """The `file` and `frame` of varied frames to `check` next, so that a model can learn from them."""
        from seasight.surveys.tables.varied import varied_frames

        with self._viewing() as view:
            return varied_frames(view, _how_many(n))

    def to_name(self, n: int = 10) -> "pl.DataFrame":
        """The animals that it is most useful to `name` next, the best first. Ask again after each answer, or few.

        Each has its `animal`, the `file`, `frame` and corners of its clearest box, and the best `class` known. One that
        resembles a named or rejected animal has that `suggestion` too, with its `confidence` from 0 to 1.
        """
        from seasight.surveys.names.tables import animals_table

        with self._viewing() as view:
            naming = self._live.namer.naming(view)
            return animals_table(naming, naming.to_name(_how_many(n)))

    def look_alikes(self, animal: str, n: int = 40) -> "pl.DataFrame":
        """The same for the unnamed animals that are most like one, the likest first."""
        from seasight.surveys.names.tables import animals_table

        with self._viewing() as view:
            naming = self._live.namer.naming(view)
            if (row := naming.pool.row_of(animal)) is None:
                raise SeasightError(f"The model has no animal '{animal}'. Take it from the present detections.csv.")
            return animals_table(naming, naming.look_alikes(row, _how_many(n)))

    def suggestions(self) -> "pl.DataFrame":
        """The same for every animal that has a suggestion, the least sure first. To accept one, `name` it so."""
        from seasight.surveys.names.tables import suggestions_table

        with self._viewing() as view:
            return suggestions_table(self._live.namer.naming(view))

    def naming_progress(self) -> dict[str, int]:
        """How many of the model's animals are `answered`, `suggested`, `unnamed`, and `without_crop`."""
        with self._viewing() as view:
            return self._live.namer.naming(view).progress()

    def suggested_counts(self) -> dict[str, int]:
        """How many animals have each of the `suggestions`."""
        with self._viewing() as view:
            return self._live.namer.naming(view).suggested_counts()

    def crop(self, animal: str) -> "Pixels | None":
        """An animal's clearest picture, as an RGB array, if the record has one. It needs no footage."""
        with self._viewing() as view:
            return self._live.namer.pool(view).picture(view.record, animal)

    @property
    def species(self) -> "pl.DataFrame":
        """The user's species list: `name, common_name, family, genus, worms_id`."""
        from seasight.surveys.names.tables import species_list

        with self._viewing() as view:
            return species_list(view)

    @property
    def has_model(self) -> bool:
        """Whether a model or another tool gives the boxes. Otherwise people draw them all."""
        with self._viewing() as view:
            return view.model.kind != NO_MODEL

    @cached_property
    def _live(self) -> "Live":
        from seasight.surveys.live import Live  # it loads Polars, and a survey opens without that

        return Live()

    @contextmanager
    def _viewing(self) -> Iterator[View]:
        with open_record(self.folder) as record:
            yield View.of(record)


def _how_many(n: int) -> int:
    if not isinstance(n, Integral) or n < 0:
        raise SeasightError(f"Ask for a whole number from 0, not {n!r}.")
    return int(n)
