"""A scheme: the working size, ranges, weights and thresholds that turn measurements into levels."""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, model_serializer, model_validator

from seasight.domains.factors import LEVELS
from seasight.domains.measurements import MEASUREMENTS
from seasight.errors import SeasightError
from seasight.files import PathLike, write_text
from seasight.stored import read_stored

FORMAT = 1
_BUNDLED = Path(__file__).parent / "schemes"
_TEST = re.compile(r"(?:abs\(\s*(\w+)\s*\)|(\w+))\s*(<=|>=|<|>)\s*(\S+)")


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Term(_Part):
    """One measurement in a score: `weight × clip((f(x) − low) / (high − low), 0, 1)`, f being log1p if `log`."""

    weight: Annotated[FiniteFloat, Field(ge=0)]
    log: bool = False
    low: FiniteFloat
    high: FiniteFloat

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.low >= self.high:
            raise ValueError("low must be less than high")
        return self


class Comparison(_Part):
    """A column, or its absolute value, against a threshold."""

    column: str
    absolute: bool
    sign: Literal["<", "<=", ">", ">="]
    threshold: FiniteFloat

    def __str__(self) -> str:
        return f"{f'abs({self.column})' if self.absolute else self.column} {self.sign} {self.threshold:.12g}"


class Rule(_Part):
    """A level, given where all the comparisons hold. A file spells it `level: a < 1 and abs(b) > 2`."""

    level: str
    comparisons: tuple[Comparison, ...]

    @model_validator(mode="before")
    @classmethod
    def _parse(cls, written: Any) -> Any:
        if not isinstance(written, dict) or len(written) != 1:
            return written
        ((level, text),) = written.items()
        text = str(text).strip().lower()
        comparisons = []
        for clause in [] if text == "otherwise" else re.split(r"\s+and\s+", text):
            if not (found := _TEST.fullmatch(clause)):
                raise ValueError(f"'{clause}' is not a comparison such as 'visibility_score < 0.35'")
            inner, plain, sign, number = found.groups()
            comparisons.append({"column": inner or plain, "absolute": bool(inner), "sign": sign, "threshold": number})
        return {"level": str(level).lower(), "comparisons": comparisons}

    @model_serializer
    def _spell(self) -> dict[str, str]:
        return {self.level: " and ".join(map(str, self.comparisons)) or "otherwise"}


class Scheme(_Part):
    """See `docs/domains.md` for the file.

    Attributes:
        working_size: The long side at which images are measured; None for each file's own size.
        scores: Weighted sums of measurements, which rules can use as columns.
        factors: Each factor's rules, of which the first that holds gives the level.
        depth_maps: Rules that take the place of a factor's for images with a user's own depth map.
    """

    format: int = FORMAT
    name: str
    working_size: Annotated[int, Field(ge=64, le=8192)] | None
    scores: dict[str, Annotated[dict[str, Term], Field(min_length=1)]]
    factors: dict[str, list[Rule]]
    depth_maps: dict[str, list[Rule]] = {}

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for score, terms in self.scores.items():
            if not re.fullmatch(r"[a-z]\w*_score", score):
                raise ValueError(f"a score's name ends in _score, which '{score}' does not")
            if strange := terms.keys() - set(MEASUREMENTS):
                raise ValueError(f"{score} uses '{min(strange)}', which is not a measurement")
        for factor, rules in [*self.factors.items(), *self.depth_maps.items()]:
            if factor not in LEVELS:
                raise ValueError(f"'{factor}' is not one of the factors: {', '.join(LEVELS)}")
            if [not rule.comparisons for rule in rules] != [False] * (len(rules) - 1) + [True]:
                raise ValueError(f"the last rule of {factor}, and no other, must be 'level: otherwise'")
            if strange := {rule.level for rule in rules} - set(LEVELS[factor]):
                raise ValueError(f"'{min(strange)}' is not a level of {factor}: {', '.join(LEVELS[factor])}")
            if strange := set(columns_of(rules)) - {*MEASUREMENTS, *self.scores}:
                raise ValueError(f"{factor} uses '{min(strange)}', which is neither a measurement nor a score")
        return self

    @property
    def label(self) -> str:
        """What outputs call the scheme. Any but a bundled one carries a digest, so that an edit shows."""
        if self.name in _bundled_names() and self == load_scheme(self.name):
            return self.name
        return f"{self.name}@{hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:8]}"

    def save(self, file: PathLike) -> None:
        """Write the scheme as YAML."""
        write_text(Path(file), yaml.safe_dump(self.model_dump(), sort_keys=False, allow_unicode=True, width=120))


def columns_of(rules: list[Rule]) -> list[str]:
    """The columns that some rules read."""
    return list(dict.fromkeys(comparison.column for rule in rules for comparison in rule.comparisons))


def load_scheme(scheme: PathLike | Scheme = "default") -> Scheme:
    """The scheme `"default"` or `"paper"`, or the one in a YAML file."""
    if isinstance(scheme, Scheme):
        return scheme
    if isinstance(scheme, str) and scheme.lower() in _bundled_names():
        return _bundled(scheme.lower()).model_copy(deep=True)
    if not (file := Path(scheme).expanduser()).is_file():
        raise SeasightError(f"There is no scheme {scheme}. Name {', '.join(_bundled_names())} or a scheme file.")
    return read_stored(file, Scheme, FORMAT, yaml.safe_load)


@cache
def _bundled(name: str) -> Scheme:
    return read_stored(_BUNDLED / f"{name}.yaml", Scheme, FORMAT, yaml.safe_load)


def _bundled_names() -> list[str]:
    return sorted(file.stem for file in _BUNDLED.glob("*.yaml"))
