"""Filling the templates. In HTML every value is escaped; in Markdown, users' text goes through the `text` filter."""

import re
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from seasight.version import __version__


def markdown_text(text: str) -> str:
    """Text that Markdown shows as it is, on one line."""
    return re.sub(r"([\\`*_\[\]<>|&$~])", r"\\\1", " ".join(text.split()))


_TEMPLATES = Environment(
    loader=PackageLoader("seasight.report"),
    autoescape=select_autoescape(["html"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.globals["version"] = __version__
_TEMPLATES.filters["text"] = markdown_text
_TEMPLATES.filters["count"] = "{:,}".format
_TEMPLATES.filters["percent"] = "{:.0%}".format
_TEMPLATES.filters["plural"] = lambda number, noun: f"{number:,} {noun}{'' if number == 1 else 's'}"


def render(template: str, **values: Any) -> str:
    """The text of one of the package's templates."""
    return _TEMPLATES.get_template(template).render(values)
