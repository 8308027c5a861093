"""Filling the templates. Every value is escaped, so users' text stays text."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from seasight.version import __version__

_TEMPLATES = Environment(
    loader=PackageLoader("seasight.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.globals["version"] = __version__
_TEMPLATES.filters["count"] = "{:,}".format
_TEMPLATES.filters["percent"] = "{:.0%}".format
_TEMPLATES.filters["plural"] = lambda number, noun: f"{number:,} {noun}{'' if number == 1 else 's'}"


def render(template: str, **values: Any) -> str:
    """The text of one of the package's templates."""
    return _TEMPLATES.get_template(template).render(values)
