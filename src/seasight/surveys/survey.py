"""A survey as scripts and the review page see it: its tables, a person's edits, and estimates."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from seasight.boxes import Boxes
from seasight.errors import Failure, SeasightError, log
from seasight.files import PathLike, existing
from seasight.notebook import Shown
from seasight.outputs import has_changed
from seasight.surveys.edits.editor import Editor
from seasight.surveys.looking import Looking
from seasight.surveys.opening import holds_survey, open_record
from seasight.surveys.record import FILE, history
from seasight.surveys.record.draws import read_rounds
from seasight.surveys.record.view import View

if TYPE_CHECKING:
    import polars as pl

    from seasight.surveys.estimation.totals import Estimation

_TABLES = ("detections", "counts", "samples", "domains", "deployments", "motionless")


class Survey(Looking, Shown):
    """A survey's folder. `docs/survey.md` describes the tables, which are read when they are first used.

    Each edit is saved at once, under the `reviewer`'s name, and returns its number for `undo`. A box is given as its
    left, top, right and bottom edges in pixels. A still image has frame 0.

    Attributes:
        report: The path of `report.html`.
        new_failures: Of the `failures`, those in the files that the call to `survey` was given or worked on.
    """

    def __init__(self, folder: Path, reviewer: str | None = None, new_failures: Sequence[Failure] = ()) -> None:
        self.folder = folder
        self.report = folder / "report.html"
        self.reviewer = reviewer or history.login_name()
        self.new_failures = tuple(new_failures)
        self._tables = dict[str, Any]()
        self._has_unwritten_edits = False

    def __repr__(self) -> str:
        return f"Survey({str(self.folder)!r})"

    @property
    def detections(self) -> "pl.DataFrame":
        """A row per box."""
        return self._table("detections")

    @property
    def counts(self) -> "pl.DataFrame":
        """A row per image or deployment and class, zeros included."""
        return self._table("counts")

    @property
    def samples(self) -> "pl.DataFrame":
        """A row per image or deployment, with the user's columns and a column per class."""
        return self._table("samples")

    @property
    def domains(self) -> "pl.DataFrame":
        """A row per frame, with its conditions, and whether it is `flagged`."""
        return self._table("domains")

    @property
    def deployments(self) -> "pl.DataFrame":
        """The same for each deployment."""
        return self._table("deployments")

    @property
    def motionless(self) -> "pl.DataFrame":
        """A row per thing that never moves, as a rock does. It counts once you `name` its `animal`; or `reject` it."""
        return self._table("motionless")

    @property
    def failures(self) -> tuple[Failure, ...]:
        """What could not be read. It is in none of the tables."""
        return tuple(Failure(*row) for row in self._table("unreadable").rows())

    @property
    def edits(self) -> "pl.DataFrame":
        """Every edit that was ever made: `edit, action, who, at, file, frame, name, count, undoes, undone`."""
        import polars as pl

        sql = """
            SELECT edits.id, action, who, at, footage.name, frame, edits.name, count, undoes
            FROM edits LEFT JOIN footage ON footage.id = edits.footage ORDER BY edits.id
        """
        schema = {"edit": int, "action": str, "who": str, "at": str, "file": str, "frame": int, "name": str}
        with open_record(self.folder) as record:
            table = pl.DataFrame(record.query(sql), schema | {"count": int, "undoes": int}, orient="row")
            return table.with_columns(undone=pl.col("edit").is_in(list(history.undone(record))))

    def check(self, file: str, frame: int, boxes: Boxes) -> int:
        """Say that these are all the animals in a frame. There may be none."""
        with self._editing() as editor:
            return editor.check(editor.spot(file, frame), boxes)

    def add(self, file: str, frame: int, box: ArrayLike, name: str) -> int:
        """Add one animal of this class to a frame."""
        with self._editing() as editor:
            return editor.add(editor.spot(file, frame), box, name)

    def move(self, file: str, frame: int, box: ArrayLike, to: ArrayLike) -> int:
        """Move or resize one box."""
        with self._editing() as editor:
            return editor.move(editor.spot(file, frame), box, to)

    def delete(self, file: str, frame: int, box: ArrayLike) -> int:
        """Delete one box."""
        with self._editing() as editor:
            return editor.change(editor.spot(file, frame), box, None)

    def rename(self, file: str, frame: int, box: ArrayLike, name: str) -> int:
        """Give one box another class."""
        with self._editing() as editor:
            return editor.change(editor.spot(file, frame), box, name or "")

    def name(self, animals: Iterable[str], name: str) -> int:
        """Give animals a class, in all their frames. They are values of the `animal` column of `detections`."""
        with self._editing() as editor:
            return editor.name(animals, name)

    def reject(self, animals: Iterable[str], whole_deployment: bool | None = None) -> int:
        """Say that these are no animals.

        Args:
            whole_deployment: Also drop the model's boxes in the same place at any other time, as for a rock. By
                default this is done for a track that keeps its place for a second or more.
        """
        with self._editing() as editor:
            return editor.reject(animals, whole_deployment)

    def split(self, animal: str, file: str, frame: int) -> int:
        """Say that a track has jumped: from this frame on, it follows another animal, which gets an id of its own."""
        with self._editing() as editor:
            return editor.split(animal, editor.spot(file, frame))

    def merge(self, old: str, new: str) -> int:
        """Change a name that people gave, everywhere. If the `new` one is in use too, the two become one."""
        with self._editing() as editor:
            return editor.merge(old, new)

    def undo(self, edit: int | None = None) -> int:
        """Take back an edit: by default the reviewer's latest. Undoing the number that this returns redoes it."""
        with self._editing() as editor:
            return editor.undo(edit)

    def sample(self, n: int, seed: int | None = None) -> "pl.DataFrame":
        """Draw `n` more frames at random, and return their `file` and `frame`. `check` them in this order.

        The draw is kept in the record. The same `seed` gives the same frames from the same survey.
        """
        from seasight.surveys.estimation.reading import draw_sample

        with open_record(self.folder) as record:
            return draw_sample(record, self.reviewer, n, seed)

    @property
    def is_sampled(self) -> bool:
        """Whether any frames have been drawn."""
        with open_record(self.folder) as record:
            return bool(read_rounds(record))

    def to_check(self) -> "pl.DataFrame":
        """The `file` and `frame` of those that were drawn and are not checked yet, in order."""
        with self._estimating() as estimation:
            return estimation.named(estimation.latest.waiting)

    @property
    def draws(self) -> "pl.DataFrame":
        """The random frames that the estimates rest on: `file, frame`, and each one's `chance` of being among them."""
        with self._estimating() as estimation:
            draws = estimation.series.draws.filter("is_random")
            return estimation.named(draws).with_columns(chance=estimation.series.checked.chance[draws["row"]])

    def estimate(self, by: str | Sequence[str] | None = None) -> "pl.DataFrame":
        """Each class's total, mean per frame and density, with 95% intervals. `docs/estimates.md` has the columns.

        An interval is for the count that a careful person would reach in all the survey's frames.

        Args:
            by: Give them for each value of these: columns of the user's sheet, `"deployment"`, `"file"`,
                `"visibility"`, `"illumination"` or `"color"`.
        """
        with self._estimating() as estimation:
            if held_back := estimation.latest.held_back:
                file, frame = estimation.named(estimation.latest.waiting[:1]).row(0)
                log.warning("%d frames count as random only once you check frame %d of %s.", held_back, frame, file)
            return estimation.table(estimation.columns.named(by))

    def difference(self, by: str, first: object = None, second: object = None) -> "pl.DataFrame":
        """Each class's mean per frame in one group less that in another, with a 95% interval.

        Args:
            by: A column, as in `estimate`.
            first, second: Two of its values. By default, every pair is compared.
        """
        from seasight.surveys.estimation.differences import differences

        with self._estimating() as estimation:
            pair = [value for value in (first, second) if value is not None]
            return differences(estimation, estimation.columns.named([by])[0], pair)

    def accuracy(self) -> "pl.DataFrame":
        """The model's precision, recall and count bias in the random frames: overall, and in each kind of water."""
        from seasight.surveys.estimation.accuracy import accuracy

        with self._estimating() as estimation:
            return accuracy(estimation)

    @property
    def is_behind(self) -> bool:
        """Whether anyone has made edits that the tables in the folder do not show yet."""
        from seasight.surveys.tables.population import has_unwritten_edits

        if not (self.folder / FILE).exists():
            return False
        with open_record(self.folder) as record:
            return has_unwritten_edits(record)

    @property
    def has_current_tables(self) -> bool:
        """Whether the tables were written by this release, for the footage and the settings as they are."""
        from seasight.surveys.tables.population import listed_pieces

        with open_record(self.folder) as record:
            return listed_pieces(record) is not None

    def write(self) -> None:
        """Bring the tables, the report and the exports up to date. It needs no footage."""
        from seasight.surveys.writing import write_outputs

        with open_record(self.folder) as record:
            write_outputs(record, self.reviewer, namer=self._live.namer)
        self._tables = {}
        self._has_unwritten_edits = False

    def load(self) -> None:
        """Read all the tables now, so that they stay as they are if the survey changes."""
        for name in (*_TABLES, "unreadable"):
            self._table(name)

    @contextmanager
    def _editing(self) -> Iterator[Editor]:
        with open_record(self.folder) as record:
            yield Editor(View.of(record), self.reviewer)
        self._has_unwritten_edits = True

    @contextmanager
    def _estimating(self) -> Iterator["Estimation"]:
        from seasight.surveys.estimation.reading import read_estimation

        with open_record(self.folder) as record:
            yield read_estimation(record, self.reviewer)

    def _table(self, name: str) -> "pl.DataFrame":
        import polars as pl

        from seasight.surveys.tables.reading import read_table
        from seasight.surveys.tables.small import DEPLOYMENTS
        from seasight.surveys.tables.suspects import SUSPECTS

        if self._has_unwritten_edits:
            self.write()
        if name in self._tables:
            return self._tables[name]
        if name == "deployments" and "maxn" not in self.counts.columns:
            return pl.DataFrame(schema=DEPLOYMENTS)
        if name == "motionless" and "maxn_with_motionless" not in self.counts.columns:
            return pl.DataFrame(schema=SUSPECTS)
        if not (self.folder / f"{name}.csv").exists() or has_changed(self.folder, f"{name}.csv") or self.is_behind:
            self.write()
        return self._tables.setdefault(name, read_table(self.folder, name))

    def _parts(self) -> dict[str, Any]:
        tables = [name for name in _TABLES if (self.folder / f"{name}.csv").exists()]
        return {name: getattr(self, name) for name in (*tables, "failures", "report")}


def read_survey(folder: PathLike, reviewer: str | None = None) -> Survey:
    """The survey in a folder. Edits are made in the `reviewer`'s name: by default, the one that they log in with."""
    if not holds_survey(path := existing(folder)):
        raise SeasightError(f"{folder} holds no survey. Make one with: seasight survey FOOTAGE --out {folder}")
    if (path / FILE).exists():
        with open_record(path):  # one of a newer format is refused here
            pass
    return Survey(path, reviewer)
