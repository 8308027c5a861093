"""Filling the templates. In HTML and XML every value is escaped; in Markdown, users' text goes through `text`."""

import base64
import math
import re
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from seasight.version import __version__


def markdown_text(text: str) -> str:
    """Text that Markdown shows as it is, on one line."""
    return re.sub(r"([\\`*_\[\]<>|&$~])", r"\\\1", " ".join(text.split()))


def rounded(number: float, width: float) -> str:
    """With as many decimals as give the `width` of its interval two figures; or without one, the number three."""
    scale = width or abs(number) / 10 or 10
    return f"{number:z,.{max(1 - math.floor(math.log10(scale)), 0)}f}".replace("-", "−")


def sampling(fps: float | None) -> str:
    """A survey's regular frames, in words."""
    if fps is None:
        return "2.5 to 5 frames a second (the key frames, where they come that often)"
    return f"{fps:g} frames a second" if fps else "every frame"


_TEMPLATES = Environment(
    loader=PackageLoader("seasight.report"),
    autoescape=select_autoescape(["html", "xml"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.globals["version"] = __version__
_TEMPLATES.filters["text"] = markdown_text
_TEMPLATES.filters["count"] = "{:,}".format
_TEMPLATES.filters["rounded"] = rounded
_TEMPLATES.filters["sampling"] = sampling
_TEMPLATES.filters["percent"] = "{:.0%}".format
_TEMPLATES.filters["plural"] = lambda number, noun: f"{number:,} {noun}{'' if number == 1 else 's'}"


def svg_address(svg: str) -> str:
    """A data address, for an `<img>`."""
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def render(template: str, **values: Any) -> str:
    """The text of one of the package's templates."""
    return _TEMPLATES.get_template(template).render(values)
