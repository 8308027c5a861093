"""The limits that hold for each file: the survey's options, and what the user's sheet says of its deployment."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache

from seasight.counting.limits import Limits
from seasight.datasets.names import listed_classes
from seasight.surveys.record.database import Record
from seasight.surveys.record.settings import Settings

CLASSES, MIN_SIZE, IGNORE = LIMIT_FACTS = ("--classes", "--min-size", "--ignore")
"""The headings of these facts. No column of a sheet can have one, so none of the user's is taken for them."""

TIME_LAPSE = "--time-lapse"
"""A fact of the same kind: `yes` or `no`."""

_FACTS = """
    WITH files AS (SELECT value AS id FROM json_each(?1)),
    kin AS (
        SELECT id, id AS other FROM files
        UNION SELECT id, others.footage FROM files JOIN chapters AS own ON own.footage = id
            JOIN chapters AS others USING (deployment)
    )
    SELECT id, heading, value FROM kin JOIN facts ON footage = other
    WHERE heading IN (SELECT value FROM json_each(?2)) AND value NOT NULL
"""


def limits_of(record: Record, settings: Settings, classes: list[str], footage: Collection[int]) -> Mapping[int, Limits]:
    """By the footage's id. A sheet's classes and size take the place of the options; its regions are added to them."""
    facts = defaultdict[int, dict[str, str]](dict)
    for number, heading, value in record.query(_FACTS, list(footage), list(LIMIT_FACTS)):
        facts[number][heading] = value

    @cache
    def limits(own_classes: str | None, own_size: str | None, own_regions: str | None) -> Limits:
        names = listed_classes(own_classes, classes, settings.common_names) if own_classes else settings.classes
        return Limits.read(names, own_size or settings.min_size, [*settings.ignore, own_regions or ""])

    return {number: limits(*map(facts[number].get, LIMIT_FACTS)) for number in footage}
