"""Applying a scheme to a table of measurements. No pixels are read."""

import operator
from collections.abc import Iterable

import polars as pl

from seasight.domains.factors import LEVELS, UNKNOWN, level_column
from seasight.domains.scheme import Rule, Scheme, Term, columns_of

_SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def grade(table: pl.DataFrame, scheme: Scheme, factors: Iterable[str] = LEVELS) -> pl.DataFrame:
    """Add the scores, the levels and the scheme's name. A factor is `unknown` where a value that it needs is null."""
    scores = {name: score(terms) for name, terms in scheme.scores.items() if terms.keys() <= set(table.columns)}
    table = table.with_columns(**scores)
    levels = {}
    for factor in factors:
        choices = [rules[factor] for rules in (scheme.depth_maps, scheme.factors) if factor in rules]
        usable = [level(rules) for rules in choices if set(columns_of(rules)) <= set(table.columns)]
        levels[level_column(factor)] = pl.coalesce(*usable, pl.lit(UNKNOWN))
    return table.with_columns(**levels, scheme=pl.lit(scheme.label), working_size=pl.lit(scheme.working_size, pl.Int64))


def score(terms: dict[str, Term]) -> pl.Expr:
    """The weighted sum of normalised measurements."""
    return pl.sum_horizontal([term.weight * normalised(name, term) for name, term in terms.items()], ignore_nulls=False)


def normalised(name: str, term: Term) -> pl.Expr:
    """A measurement on the scale from 0 to 1."""
    value = pl.col(name).log1p() if term.log else pl.col(name)
    return ((value - term.low) / (term.high - term.low)).clip(0, 1)


def level(rules: list[Rule]) -> pl.Expr:
    """The level of the first rule that holds; null where any column that the rules read is."""
    result = pl.lit(rules[-1].level)
    for rule in reversed(rules[:-1]):
        holds = (
            _SIGNS[c.sign](pl.col(c.column).abs() if c.absolute else pl.col(c.column), c.threshold)
            for c in rule.comparisons
        )
        result = pl.when(*holds).then(pl.lit(rule.level)).otherwise(result)
    return pl.when(True, *(pl.col(name).is_not_null() for name in columns_of(rules))).then(result)
