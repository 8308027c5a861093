"""Suggestions for a survey's animals, and the next ones to ask about, as people's answers stand."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from seasight.naming import rejection
from seasight.naming.classifier import Classifier, centre_of
from seasight.naming.packing import DIMENSIONS, unpacked
from seasight.naming.questions import Question, most_useful
from seasight.surveys.edits.editor import NOT_AN_ANIMAL
from seasight.surveys.memo import Memo
from seasight.surveys.names.answers import AnswerReader, Answers
from seasight.surveys.names.pool import Pool, pool_state
from seasight.surveys.record import crops, history
from seasight.surveys.record.view import Group, View

LEAST_CONFIDENCE = 0.3  # below this, an animal keeps the model's class
LEAST_TO_REJECT = 0.5
_LEAST_AGAINST_THE_MODEL = 3  # examples of a name. With fewer, an urchin called an octopus is only a correction
SUGGESTED: dict[str, Any] = {"animal": pl.String, "suggestion": pl.String, "confidence": pl.Float64}
_EXAMPLES: dict[str, Any] = {"model_class": pl.String, "name": pl.String, "vector": pl.Array(pl.Float32, DIMENSIONS)}

Rows = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Naming:
    """The animals of each of the model's classes are told apart by themselves, so no urchin gets a fish's name.

    Attributes:
        examples: `model_class, name, vector` of the animals that have been named, here and in other surveys.
        broad: The model's classes that are no species. Leaving an animal in one, in a checked frame, names nothing.
        by_class: What no answer changes: each class's centre, and the ranks of its scores.
    """

    pool: Pool
    answers: Answers
    examples: pl.DataFrame
    model_classes: Collection[str]
    broad: Collection[str]
    by_class: Memo
    _fitted: Memo = field(default_factory=partial(Memo, 1024))

    @classmethod
    def of(cls, view: View, pool: Pool, answers: Answers, by_class: Memo) -> Self:
        classes = pool.table["model_class"]
        kept = pl.DataFrame({"row": np.flatnonzero(answers.is_kept)}, {"row": pl.Int64})
        kept = kept.with_columns(name=classes.gather(kept["row"])).filter(~pl.col("name").is_in(view.broad))
        named = pl.concat([kept, answers.names])
        named = named.filter(pool.table["has_vector"].gather(named["row"]))
        columns = classes.gather(named["row"]), named["name"], pool.vectors[named["row"].to_numpy()]
        own = pl.DataFrame(dict(zip(_EXAMPLES, columns, strict=True)), _EXAMPLES)
        return cls(pool, answers, pl.concat([_carried_over(view), own]), view.model.classes, view.broad, by_class)

    @cached_property
    def names(self) -> list[str]:
        """All that the examples are called."""
        return self.examples["name"].unique().sort().to_list()

    @cached_property
    def chances(self) -> NDArray[np.float32]:
        """For every animal, how likely each of the `names` is. What is left of 1 is for a name not yet given."""
        return self.chances_of(np.arange(len(self.pool)))

    def chances_of(self, rows: Rows) -> NDArray[np.float32]:
        """`chances`, of these animals alone."""
        chances = np.zeros((len(rows), len(self.names)), np.float32)
        position = np.full(len(self.pool), -1)
        position[rows] = np.arange(len(rows))
        for model_class in self.examples["model_class"].unique():
            members = self.pool.members.get(model_class, rows[:0])
            if len(own := members[position[members] >= 0]):
                chances[position[own]] = self._chances_in(model_class, own)
        return chances

    def suggestions(self, rows: Rows | None = None) -> pl.DataFrame:
        """`SUGGESTED`, with the pool's `row`, for those of these animals that resemble a named one. By default, all."""
        return self._all_suggestions if rows is None else self._suggestions(rows, self.chances_of(rows))

    @cached_property
    def _all_suggestions(self) -> pl.DataFrame:
        return self._suggestions(np.arange(len(self.pool)), self.chances)

    def _suggestions(self, rows: Rows, chances: NDArray[np.float32]) -> pl.DataFrame:
        label = self._labels(chances, rows)
        has_one = label >= 0
        return pl.DataFrame(
            {
                "row": rows[has_one],
                "animal": self.pool.table["animal"].gather(rows[has_one]),
                "suggestion": pl.Series(self.names, dtype=pl.String).gather(label[has_one]),
                "confidence": chances[has_one, label[has_one]].astype(float).round(2).clip(max=0.99),
            }
        )

    def names_for(self, group: Group) -> pl.DataFrame:
        """The suggestions that change a group's boxes. One for rejection waits for a person."""
        footage = [part.footage.id for part in group.parts]
        rows = self.pool.table["footage"].is_in(footage).arg_true().to_numpy().astype(np.intp)
        return self.suggestions(rows).filter(pl.col("suggestion") != NOT_AN_ANIMAL).select(*SUGGESTED)

    def to_name(self, count: int) -> Rows:
        """The rows of the animals that are most worth an answer, the best first."""
        table, answers = self.pool.table, self.answers
        named = answers.names.with_columns(label=pl.col("name").cast(pl.Enum(self._every_name)).to_physical())
        chances = np.pad(self.chances, ((0, 0), (0, len(self._every_name) - len(self.names))))
        chances[~answers.is_open] = 0
        chances[named["row"].to_numpy(), named["label"].to_numpy()] = 1
        label = self._labels(self.chances, np.arange(len(self.pool)))
        label[~(table["is_steady"] & ~table["motionless"]).to_numpy()] = -1
        label[named["row"].to_numpy()] = named["label"].to_numpy()
        is_broad = table["model_class"].is_in(self.broad).to_numpy()
        question = Question(
            vectors=self.pool.vectors,
            centre=self._centre(None),
            frames=table["frames"].to_numpy(),
            chances=chances,
            counted_as=label,
            is_species=np.array([name not in {NOT_AN_ANIMAL, *self.broad} for name in self._every_name], bool),
            is_open=answers.is_open & (is_broad | ~answers.is_kept),
            is_urgent=answers.is_kept & is_broad,
            moments=self.pool.moments,
        )
        return most_useful(question, count)

    def look_alikes(self, row: int, count: int) -> Rows:
        """The open animals of the same model class that are most like one, the likest first."""
        members = self.pool.members.get(self.pool.table["model_class"][row], np.zeros(0, np.intp))
        members = members[self.answers.is_open[members] & (members != row) & self.pool.vectors[row].any()]
        likeness = (self.pool.vectors @ self.pool.vectors[row])[members]
        return members[np.argsort(-likeness, kind="stable")[:count]]

    def rejection_evidence(self, model_class: str, rows: Rows) -> NDArray[np.float32]:
        """`rejection.evidence` for these animals of a class in which a person has rejected some."""
        members = self.pool.members[model_class]
        scores = self.pool.table["score"].to_numpy()
        ranks = self.by_class.get((model_class, "ranks"), lambda: rejection.score_ranks(scores[members]))

        def fit() -> Classifier:
            examples = self.examples.filter(model_class=model_class)
            vectors = examples["vector"].to_numpy()
            is_rejected = (examples["name"] == NOT_AN_ANIMAL).to_numpy()
            unnamed = members[rejection.sample_of(ranks)]
            unnamed = unnamed[self.answers.is_open[unnamed]]
            if model_class in self.broad:  # what is left in a checked frame has no species yet, but is an animal
                unnamed = np.union1d(unnamed, members[self.answers.is_kept[members]])
            others = np.vstack([vectors[~is_rejected], self.pool.vectors[unnamed]])
            return rejection.fit(vectors[is_rejected], others, self._centre(model_class))

        classifier = self._fitted.get((model_class, NOT_AN_ANIMAL), fit)
        return rejection.evidence(classifier, self.pool.vectors[rows], ranks[np.searchsorted(members, rows)])

    def suggested_counts(self) -> dict[str, int]:
        """How many animals have each suggestion."""
        return dict(self.suggestions()["suggestion"].value_counts().rows())

    def progress(self) -> dict[str, int]:
        """How many animals are `answered`, `suggested` and `unnamed`; and how many of the last are `without_crop`."""
        suggested = len(self.suggestions())
        is_open = self.answers.is_open
        return {
            "answered": len(self.answers.names),
            "suggested": suggested,
            "unnamed": int(is_open.sum()) - suggested,
            "without_crop": int((is_open & ~self.pool.table["has_vector"].to_numpy()).sum()),
        }

    @cached_property
    def _every_name(self) -> list[str]:
        """The `names`, and then those that were given only to animals without a vector."""
        return [*self.names, *sorted(set(self.answers.names["name"].unique()) - set(self.names))]

    def _labels(self, chances: NDArray[np.float32], rows: Rows) -> Rows:
        """The position of each animal's suggestion among the `names`, or -1. None is one of the model's classes."""
        if not self.names:
            return np.full(len(rows), -1)
        special = {NOT_AN_ANIMAL: LEAST_TO_REJECT} | dict.fromkeys(self.model_classes, np.inf)
        least = np.array([special.get(name, LEAST_CONFIDENCE) for name in self.names])
        label = chances.argmax(axis=1)
        best = chances[np.arange(len(rows)), label]
        of_a_new_name = 1 - chances.sum(axis=1)
        is_sure = (best >= least[label]) & (best >= of_a_new_name)
        return np.where(is_sure & self.answers.is_open[rows], label, -1)

    def _chances_in(self, model_class: str, rows: Rows) -> NDArray[np.float32]:
        examples = self.examples.filter(model_class=model_class)
        labels = examples["name"].cast(pl.Enum(self.names)).to_physical().to_numpy().astype(np.intp)
        vectors = examples["vector"].to_numpy()
        centre = self._centre(model_class)
        classifier = self._fitted.get(model_class, lambda: Classifier.fit(vectors, labels, len(self.names), centre))
        is_every_animal = len(rows) == len(self.pool)  # as with one class of the model's. It spares a large copy
        members = self.pool.members[model_class]
        narrowness = classifier.narrowness(self.pool.vectors, members[self.answers.is_open[members]])
        chances = classifier.chances(self.pool.vectors if is_every_animal else self.pool.vectors[rows], narrowness)
        if model_class not in self.broad:
            chances[:, np.bincount(labels, minlength=len(self.names)) < _LEAST_AGAINST_THE_MODEL] = 0
        if NOT_AN_ANIMAL in examples["name"]:
            column = self.names.index(NOT_AN_ANIMAL)
            doubted = np.flatnonzero(chances[:, column] >= LEAST_CONFIDENCE)
            against_the_rest = rejection.chances(self.rejection_evidence(model_class, rows[doubted]))
            chances[doubted, column] = np.minimum(chances[doubted, column], against_the_rest)
        return chances

    def _centre(self, model_class: str | None) -> NDArray[np.float32]:
        rows = self.pool.members[model_class] if model_class else slice(None)
        return self.by_class.get(model_class, lambda: centre_of(self.pool.vectors[rows]))


@dataclass(frozen=True, eq=False)
class Namer:
    """Keeps the pool from one answer to the next."""

    _pools: Memo = field(default_factory=partial(Memo, 1))
    _latest: Memo = field(default_factory=partial(Memo, 1))

    def naming(self, view: View) -> Naming:
        """As the record now stands."""
        pool, answers, by_class = self._kept(view)
        return self._latest.get((pool, _state(view)), lambda: Naming.of(view, pool, answers(view), by_class))

    def pool(self, view: View) -> Pool:
        """The model's animals."""
        return self._kept(view)[0]

    def _kept(self, view: View) -> tuple[Pool, AnswerReader, Memo]:
        def read() -> tuple[Pool, AnswerReader, Memo]:
            pool = Pool.read(view)
            return pool, AnswerReader(pool), Memo(1024)

        return self._pools.get(pool_state(view.record), read)

    def state(self, view: View) -> Hashable:
        """What changes whenever `names_in` can."""
        return (pool_state(view.record), _state(view)) if view.has_own_names else None

    def names_in(self, view: View) -> Callable[[Group], pl.DataFrame]:
        """`Naming.names_for`, which reads the record on first use. It costs nothing where all names are the model's."""
        naming = cache(partial(self.naming, view))
        return cache(lambda group: naming().names_for(group) if view.has_own_names else pl.DataFrame(schema=SUGGESTED))


def _state(view: View) -> tuple[int, str]:
    carried = crops.query(view.record, "examples", "SELECT count(*), total(length(name)), max(vector) FROM examples")
    return history.latest(view.record), repr(carried)


def _carried_over(view: View) -> pl.DataFrame:
    """Other surveys' examples. Those of a broad class serve this model's, whatever it is called."""
    rows = crops.query(view.record, "examples", "SELECT model_class, name, vector FROM examples ORDER BY rowid")
    vectors = unpacked(row[2] for row in rows)
    broad = next(iter(view.broad), None)
    merges = history.merges(view.record)
    names = [name and history.merged(name, 0, merges) for name in (row[1] or broad for row in rows)]
    table = pl.DataFrame(
        {"model_class": [row[0] or broad for row in rows], "name": names, "vector": vectors}, _EXAMPLES
    )
    return table.filter(pl.col("model_class").is_in(view.model.classes))
